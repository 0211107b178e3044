"""The parts of an export, as its folders and lists name them."""

import re
from pathlib import Path

_SPLIT = re.compile(
    r"(obj_)?((?P<train>train(ing)?)|(?P<val>val(id|idation)?)|(?P<test>test(ing)?))(_data|\d*)", re.IGNORECASE
)
_CONTENT_FOLDERS = {"annotations", "images", "jpegimages", "labels"}


def split_named(subset: str) -> str | None:
    """Return train, val or test for a subset such as `Validation`, `train2017` or `valid/day1`."""
    match = next(filter(None, map(_SPLIT.fullmatch, subset.split("/"))), None)
    if match is None:
        return None
    return next(split for split, word in match.groupdict().items() if word)


def export_root(folder: Path) -> Path:
    """Return the top of the export that a folder such as `valid/labels` belongs to."""
    while folder.name.lower() in _CONTENT_FOLDERS or split_named(folder.name):
        folder = folder.parent
    return folder


def subset_at(folder: Path, root: Path) -> str:
    """Return the subset of the files in a folder, of an export that was opened at `root`."""
    names = folder.relative_to(export_root(root)).parts
    return "/".join(name for name in names if name.lower() not in _CONTENT_FOLDERS)
