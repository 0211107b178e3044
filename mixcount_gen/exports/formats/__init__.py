"""The registry of export formats. Each is imported when it is asked for, as each brings its own library."""

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from mixcount_gen.core.errors import BadInput, suggest

if TYPE_CHECKING:
    from mixcount_gen.exports.format import Format


@dataclass(frozen=True)
class _FormatEntry:
    module: str
    class_name: str
    options: tuple[str, ...] = ()  # those that it takes, besides the ones that every format does


_REGISTRY = {
    "coco": _FormatEntry("coco", "Coco"),
    "fsc147": _FormatEntry("fsc147", "Fsc147"),
    "countgd": _FormatEntry("countgd", "CountGD"),
    "countgd++": _FormatEntry("countgd_plus", "CountGDPlus"),
    "rec8k": _FormatEntry("rec8k", "Rec8k", ("sigma", "points_only")),
    "pairtally": _FormatEntry("pairtally", "PairTally"),
    "density": _FormatEntry("density", "Density", ("sigma",)),
    "dots": _FormatEntry("dots", "Dots"),
    "yolo": _FormatEntry("yolo", "Yolo", ("segment",)),
    "parquet": _FormatEntry("parquet", "Parquet", ("maps", "shard_scenes")),
    "webdataset": _FormatEntry("webdataset", "WebDataset", ("maps", "shard_scenes")),
    "vqa": _FormatEntry("vqa", "Vqa"),
}
FORMATS = tuple(_REGISTRY)


def format_called(name: str) -> "type[Format]":
    """Import the format of this name, and return its class."""
    if name not in _REGISTRY:
        raise BadInput(f"--format: there is none called '{name}'. {suggest(name, FORMATS)}")
    entry = _REGISTRY[name]
    return getattr(import_module(f"{__name__}.{entry.module}"), entry.class_name)


def formats_with(option: str) -> tuple[str, ...]:
    """Return the formats that an option is meant for, or none if it is for every format."""
    return tuple(name for name, entry in _REGISTRY.items() if option in entry.options)
