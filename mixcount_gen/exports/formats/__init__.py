"""One module for each format, imported when it is asked for: each brings its own library."""

from importlib import import_module

from mixcount_gen.core.errors import BadInput, suggest
from mixcount_gen.exports.format import Format

_CLASS_BY_NAME = {
    "coco": "coco.Coco",
    "fsc147": "fsc147.Fsc147",
    "countgd": "countgd.CountGD",
    "countgd++": "countgd_plus.CountGDPlus",
    "rec8k": "rec8k.Rec8k",
    "pairtally": "pairtally.PairTally",
    "density": "density.Density",
    "dots": "dots.Dots",
    "yolo": "yolo.Yolo",
    "parquet": "parquet.Parquet",
    "webdataset": "webdataset.WebDataset",
    "vqa": "vqa.Vqa",
}
FORMATS = tuple(_CLASS_BY_NAME)


def format_called(name: str) -> type[Format]:
    if name not in FORMATS:
        raise BadInput(f"--format: there is none called '{name}'. {suggest(name, FORMATS)}")
    module, class_name = _CLASS_BY_NAME[name].split(".")
    return getattr(import_module(f"{__name__}.{module}"), class_name)
