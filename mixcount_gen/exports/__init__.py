"""Writing a dataset as the files that trainers read. Nothing here needs Blender."""

from importlib import import_module
from typing import TYPE_CHECKING

from mixcount_gen.exports.formats import FORMATS

if TYPE_CHECKING:
    from mixcount_gen.exports.job import export
    from mixcount_gen.exports.summary import Exported

__all__ = ["FORMATS", "Exported", "export"]
# These load on first use, so that `--help` can list the formats without importing NumPy.
_MODULE_BY_NAME = {"export": "job", "Exported": "summary"}


def __getattr__(name: str) -> object:
    if name not in _MODULE_BY_NAME:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULE_BY_NAME[name]}"), name)
