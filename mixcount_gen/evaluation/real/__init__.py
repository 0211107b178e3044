"""Reading ground truth for real photographs, whose format is recognised from its content."""

import os
from pathlib import Path
from typing import Any

from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.parsing.tables import read_text
from mixcount_gen.evaluation.query import Query
from mixcount_gen.evaluation.reading import TABLE_SUFFIXES, checked, parse_json
from mixcount_gen.evaluation.real.counts import count_queries, read_count_table
from mixcount_gen.evaluation.real.dots import fsc147_queries, pairtally_queries
from mixcount_gen.evaluation.real.questions import label_queries
from mixcount_gen.evaluation.real.tool_exports import read_export

_FORMATS = "COCO, YOLO, Pascal VOC, CVAT XML or labelme"
_USUAL_NAMES = (
    "annotation_FSC147_384.json",
    "pairtally_annotations_simple.json",
    "annotations.json",
    "_annotations.coco.json",
    "counts.json",
    "counts.csv",
)
_USUAL_PLACES = (".", "annotations", "pairtally_dataset/annotations")
_IMAGE_FOLDERS = ("images_384_VarV2", "images", "../images_384_VarV2", "../images")


def real_queries(path: Path, images: Path | None) -> list[Query]:
    """Return the queries of a file of ground truth, or of a folder that holds some."""
    path = Path(os.path.normpath(path))
    images = images.expanduser().resolve() if images else None
    path = _usual_file(path) or path
    if (labelled := read_export(path, images)) is not None:
        return label_queries(labelled)
    if path.is_dir():
        raise BadInput(
            f"{path} holds no dataset.json, no labels in {_FORMATS}, and none of {', '.join(_USUAL_NAMES)}. "
            "Name the file of ground truth."
        )
    if path.suffix.lower() == ".zip":
        raise BadInput(f"{path} is an archive. Unpack it, and name its folder.")
    if path.suffix.lower() in (".xml", ".yaml", ".yml"):
        raise BadInput(f"{path} holds no labels that can be read. Export them as {_FORMATS}.")
    folders = (path.parent / name for name in _IMAGE_FOLDERS)
    return _benchmark_queries(path, images or next(filter(Path.is_dir, folders), path.parent).resolve())


def _usual_file(folder: Path) -> Path | None:
    """Return the file of ground truth that a folder holds under one of the usual names, if there is one."""
    paths = (folder / place / name for name in _USUAL_NAMES for place in _USUAL_PLACES)
    return next(filter(Path.is_file, paths), None)


def _benchmark_queries(path: Path, images: Path) -> list[Query]:
    """Return the queries of FSC-147, PairTally or a file of counts."""
    if path.suffix.lower() in TABLE_SUFFIXES:
        return count_queries(read_count_table(path), path, images)
    content = parse_json(read_text(path), path)
    if isinstance(content, list):  # as Label Studio's own JSON and CreateML are
        raise BadInput(f"{path} is a list, and cannot be read as ground truth. Export the labels as {_FORMATS}.")
    content = checked(dict[str, Any], content, path, "ground truth")
    first = next((entry for entry in content.values() if isinstance(entry, dict)), {})
    if "negative_points" in first:
        return pairtally_queries(content, path, images)
    if "box_examples_coordinates" in first:
        return fsc147_queries(content, path, images)
    return count_queries(content, path, images)
