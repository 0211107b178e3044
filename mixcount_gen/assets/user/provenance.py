"""The title, licence and credit that libraries put in or beside an asset's file."""

import html
import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from mixcount_gen.assets.user.references import GLTF_SUFFIXES, gltf_document

About = dict[str, str]  # any of title, category, licence and credit
_KEYS = {
    "title": ("title", "name", "category"),
    "licence": ("license", "licence"),
    "credit": ("author", "credit", "copyright"),
}
_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|.*CC[_-]?(BY|0))[^.]*(\.\d)?(\.txt|\.md)?", re.IGNORECASE)
_METADATA_FILES = ("metadata.json", "model.config", "model.sdf", "metadata.pbtxt")
# The categories of Google Scanned Objects that say what a thing is better than names such as `Grand_Prix` do.
_FUEL_CATEGORIES = {
    "Action Figures": "action figure",
    "Board Games": "board game",
    "Camera": "camera",
    "Hat": "hat",
    "Headphones": "headphones",
    "Keyboard": "keyboard",
    "Media Cases": "media case",
    "Mouse": "computer mouse",
    "Shoe": "shoe",
    "Stuffed Toys": "stuffed toy",
}
_CREATIVE_COMMONS = re.compile(
    r"CC[_ -]?0|(?:CC[_ -]?BY|Commons\s+Attribution|^Attribution)"
    r"(?P<terms>(?:[_ -]?(?:NC|ND|SA|NonCommercial|NoDeriv\w*|ShareAlike))*)[_ -]?(?P<version>\d\.\d)?",
    re.IGNORECASE | re.MULTILINE,
)
_TERMS = {"NC": "nc|noncommercial", "ND": "nd|noderiv", "SA": "sa|sharealike"}
_MAX_TEXT_LENGTH = 300


class Sidecars:
    """The licence and metadata files of a source. A licence covers the folders below its own."""

    def __init__(self, source: Path, files: Sequence[Path]) -> None:
        self._source = source
        self._files: dict[Path, list[Path]] = defaultdict(list)
        for path in files:
            if path.name in _METADATA_FILES or _LICENCE_FILE.fullmatch(path.name):
                self._files[path.parent].append(path)

    def about(self, asset: Path, own_folder: Path) -> About:
        """Return what the files beside and above an asset say about it."""
        found: About = {}
        for folder in asset.parents if self._files else ():
            for path in self._files.get(folder, ()):
                if path.name not in _METADATA_FILES:
                    found = {"licence": _licence_in(path)} | found
                elif folder == own_folder:
                    found |= _metadata_in(path)
            if folder == self._source:
                break
        return found


def embedded_in(model: Path) -> About:
    """Return the title, licence and credit within a glTF, as Sketchfab and Objaverse write them."""
    asset = gltf_document(model)["asset"] if model.suffix.lower() in GLTF_SUFFIXES else {}
    extras = asset["extras"] if isinstance(asset.get("extras"), dict) else {}
    about = _known_fields(asset | extras)
    if "credit" in about and "source" in extras:
        about["credit"] += f", {extras['source']}"
    return about


def _licence_in(path: Path) -> str:
    if named := _creative_commons(path.stem):
        return named
    text = _text(path)[:4000]
    return _creative_commons(text) or " ".join(text.split())[:_MAX_TEXT_LENGTH]


def _metadata_in(path: Path) -> About:
    text = _text(path)
    if path.suffix == ".config":  # Gazebo's, as Google Scanned Objects have it
        author = re.search(r"<author>\s*<name>(.*?)</name>", text, re.DOTALL)
        return _known_fields({"author": author and html.unescape(author[1]), "licence": _creative_commons(text)})
    if path.suffix == ".sdf":
        comments = " ".join(" ".join(re.findall(r"<!--(.*?)-->", text, re.DOTALL)).split())
        return _known_fields({"licence": _creative_commons(comments)})
    if path.suffix == ".pbtxt":
        return _fuel_metadata(text)
    try:
        return _known_fields(dict(json.loads(text)))
    except (ValueError, TypeError, RecursionError):  # another program's file of that name says nothing about the asset
        return {}


def _fuel_metadata(text: str) -> About:
    """Return what Gazebo Fuel's `metadata.pbtxt` says."""
    fields = dict(re.findall(r'\b(copyright|license|first):\s*"((?:[^"\\]|\\.)*)"', text))
    licence = fields.get("license", "")
    about = _known_fields({"copyright": fields.get("copyright"), "licence": _creative_commons(licence) or licence})
    category = _FUEL_CATEGORIES.get(fields.get("first", ""))
    return about | {"category": category} if category else about


def _known_fields(values: Mapping[str, Any]) -> About:
    """Return the title, licence and credit among the values, under whichever key each is given."""
    texts = {
        key: " ".join(value.split())[:_MAX_TEXT_LENGTH]
        for key, value in values.items()
        if isinstance(value, str) and value
    }
    return {field: texts[key] for field, keys in _KEYS.items() for key in reversed(keys) if key in texts}


def _creative_commons(text: str) -> str:
    """Return the short name of the first Creative Commons licence that the text names, or ''."""
    match = _CREATIVE_COMMONS.search(text)
    if not match or match["terms"] is None:
        return "CC0" if match else ""
    terms = [name for name, spellings in _TERMS.items() if re.search(spellings, match["terms"], re.IGNORECASE)]
    return f"CC {'-'.join(['BY', *terms])} {match['version'] or ''}".strip()


def _text(path: Path) -> str:
    return path.read_text("utf-8-sig", errors="replace")
