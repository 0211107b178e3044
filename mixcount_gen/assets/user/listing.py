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
    """Return the entries of a source. A catalog at the top of a folder overrides what is found for its files.

    With `warns`, files in formats that are not read are logged.
    """
    source = Path(os.path.normpath(source))  # as a catalog's paths are, so that the two can be compared
    if is_catalog(source):
        return read_catalog(source)
    catalog, files = catalog_in(source), files_in(source)
    entries = merged(read_catalog(catalog) if catalog else [], list(_found(source, files, are_grounds)))
    unread = [str(path) for path in unread_among(files)]
    if unread and not entries:
        raise BadInput(listing(f"{source} holds only files in formats that are not read. {ADVICE}", unread))
    if unread and warns:
        _log.warning("In formats that are not read: %s. %s", first_few(unread, _MAX_NAMED), ADVICE)
    return entries


def catalog_in(folder: Path) -> Path | None:
    """Return the catalog file at the top of a folder, if there is one."""
    return next(filter(Path.is_file, (folder / f"catalog{suffix}" for suffix in CATALOG_SUFFIXES)), None)


def merged(listed: Sequence[Entry], found: Sequence[Entry]) -> list[Entry]:
    """Return the listed entries, followed by the found ones whose files are not listed."""
    known = {entry.file for entry in listed}
    return [*listed, *(entry for entry in found if entry.file not in known)]


def _found(source: Path, files: Sequence[Path], are_grounds: bool) -> Iterator[Entry]:
    """Yield an entry for each model, HDRI and material among the files."""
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
    """Return whether an EXR is a texture's map, such as its normals or roughness, and so is no HDRI."""
    return picture.suffix.lower() == ".exr" and role_of(picture) not in (None, "color", "metallic")


def _grounds(files: Sequence[Path], model_folders: set[Path], is_required: bool) -> list[Path]:
    """Return the colour maps that belong to no model. If there are none and `is_required`, return any pictures."""
    all_maps = color_maps(files)
    standalone = [
        path for path in all_maps if path.parent not in model_folders and not _is_in_texture_folder(path, model_folders)
    ]
    if standalone or not is_required:
        return standalone
    return all_maps or [path for path in files if path.suffix.lower() in IMAGE_SUFFIXES]


def _is_in_texture_folder(picture: Path, model_folders: set[Path]) -> bool:
    return picture.parent.name.lower().endswith(("textures", ".fbm")) and not model_folders.isdisjoint(
        picture.parents[1:3]
    )
