"""Exactly labelled object-counting datasets, rendered with Blender."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mixcount_gen.compose.sampling.request import Pose as Pose
    from mixcount_gen.compose.sampling.request import SceneRequest as SceneRequest
    from mixcount_gen.compose.sampling.request import Target as Target
    from mixcount_gen.config import Config as Config
    from mixcount_gen.config import load_config as load_config
    from mixcount_gen.core.camera import Camera as Camera
    from mixcount_gen.core.camera import looking_down as looking_down
    from mixcount_gen.core.catalog import Catalog as Catalog
    from mixcount_gen.core.errors import BadInput as BadInput
    from mixcount_gen.core.errors import MixCountError as MixCountError
    from mixcount_gen.dataset import Dataset as Dataset
    from mixcount_gen.dataset import Sample as Sample
    from mixcount_gen.dataset import validate as validate
    from mixcount_gen.evaluation import Prediction as Prediction
    from mixcount_gen.evaluation import evaluate as evaluate
    from mixcount_gen.evaluation import read_queries as read_queries
    from mixcount_gen.exports import export as export
    from mixcount_gen.labels.density import density_map as density_map
    from mixcount_gen.report import contact_sheet as contact_sheet
    from mixcount_gen.report import draw_labels as draw_labels
    from mixcount_gen.report import write_report as write_report
    from mixcount_gen.run.allocation import Allocation as Allocation
    from mixcount_gen.run.estimate import estimate as estimate
    from mixcount_gen.run.generate import generate as generate
    from mixcount_gen.run.recipes import with_family as with_family
    from mixcount_gen.run.render import render as render
    from mixcount_gen.run.session import render_scene as render_scene
    from mixcount_gen.run.slurm import submit as submit
    from mixcount_gen.run.status import status as status

# Names load on first use, so that `--help` and a trainer's data loader pay only for what they touch.
_NAMES_BY_MODULE = {
    "core.camera": ("Camera", "looking_down"),
    "core.catalog": ("Catalog",),
    "compose.sampling.request": ("Pose", "SceneRequest", "Target"),
    "config": ("Config", "load_config"),
    "dataset": ("Dataset", "Sample", "validate"),
    "labels.density": ("density_map",),
    "core.errors": ("BadInput", "MixCountError"),
    "evaluation": ("Prediction", "evaluate", "read_queries"),
    "exports": ("export",),
    "report": ("contact_sheet", "draw_labels", "write_report"),
    "run.allocation": ("Allocation",),
    "run.estimate": ("estimate",),
    "run.generate": ("generate",),
    "run.recipes": ("with_family",),
    "run.render": ("render",),
    "run.slurm": ("submit",),
    "run.status": ("status",),
    "run.session": ("render_scene",),
}
__all__ = sorted(name for names in _NAMES_BY_MODULE.values() for name in names)


def __getattr__(name: str) -> object:
    for module, names in _NAMES_BY_MODULE.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
