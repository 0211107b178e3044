"""The entries of a source: a folder, one asset's file, or a catalog file."""

import logging
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from mixcount_gen.assets.user.catalog_file import CATALOG_SUFFIXES, is_catalog, read_catalog
from mixcount_gen.assets.user.entry import Entry
from mixcount_gen.assets.user.folders import HDRI_SUFFIXES, files_in, find_models, identity
from mixcount_gen.assets.user.material_maps import IMAGE_SUFFIXES, color_maps, role_of, set_name
from mixcount_gen.assets.user.provenance import Sidecars
from mixcount_gen.assets.user.text.names import has_a_noun
from mixcount_gen.assets.user.unread import ADVICE, unread_among
from mixcount_gen.core.errors import BadInput, first_few, listing

_log = logging.getLogger(__name__)
_MAX_NAMED = 8


def entries_in(source: Path, are_grounds: bool = False, warns: bool = True) -> list[Entry]:
    """A catalog at the top of a folder speaks for the files that it lists. `warns` logs those that are not read."""
    source = Path(os.path.normpath(source))  # as a catalog's paths are, so that the two can be compared
    if is_catalog(source):
        return read_catalog(source)
    own, files = own_catalog(source), files_in(source)
    entries = merged(read_catalog(own) if own else [], list(_found(source, files, are_grounds)))
    unread = [str(path) for path in unread_among(files)]
    if unread and not entries:
        raise BadInput(listing(f"{source} holds only files in formats that are not read. {ADVICE}", unread))
    if unread and warns:
        _log.warning("In formats that are not read: %s. %s", first_few(unread, _MAX_NAMED), ADVICE)
    return entries


def own_catalog(folder: Path) -> Path | None:
    return next(filter(Path.is_file, (folder / f"catalog{suffix}" for suffix in CATALOG_SUFFIXES)), None)


def merged(listed: Sequence[Entry], found: Sequence[Entry]) -> list[Entry]:
    known = {entry.file for entry in listed}
    return [*listed, *(entry for entry in found if entry.file not in known)]


def _found(source: Path, files: Sequence[Path], are_grounds: bool) -> Iterator[Entry]:
    sidecars, models = Sidecars(source, files), find_models(source, files)
    folders = {path: identity(path)[0] for path in models}
    hdris = [path for path in files if path.name.lower().endswith(HDRI_SUFFIXES)]
    others = {path: path.stem for path in hdris if not _is_a_map(path)}
    others |= {
        path: set_name(path) for path in _grounds(files, set(folders.values()), are_grounds or not (models or others))
    }
    for path, name in (models | others).items():
        if re.search("[\ud800-\udfff]", str(path)):
            raise BadInput(f"{str(path)!a} is not a name in UTF-8, so Blender cannot open it. Rename it.")
        about = sidecars.about(path, folders.get(path, path.parent))
        if (title := about.pop("title", "")) and not has_a_noun(name):
            name = f"{title} {name}"
        yield Entry.model_construct(None, file=path, name=name, **about)


def _is_a_map(picture: Path) -> bool:
    """A texture's normal or roughness map may be an EXR too."""
    return picture.suffix.lower() == ".exr" and role_of(picture) not in (None, "color", "metallic")


def _grounds(files: Sequence[Path], model_folders: set[Path], at_any_rate: bool) -> list[Path]:
    """Sets of maps that are not a model's or, if there are none, whatever pictures there are."""
    every = color_maps(files)
    free = [
        path for path in every if path.parent not in model_folders and not _is_in_texture_folder(path, model_folders)
    ]
    if free or not at_any_rate:
        return free
    return every or [path for path in files if path.suffix.lower() in IMAGE_SUFFIXES]


def _is_in_texture_folder(picture: Path, model_folders: set[Path]) -> bool:
    return picture.parent.name.lower().endswith(("textures", ".fbm")) and not model_folders.isdisjoint(
        picture.parents[1:3]
    )
