"""Gathering the catalog of a run from the sources that its config names."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from mixcount_gen.assets.builtin.library import builtin_records
from mixcount_gen.assets.prepare.cache import Cache
from mixcount_gen.assets.user.entry import Entry
from mixcount_gen.assets.user.folders import HDRI_SUFFIXES, MODEL_SUFFIXES
from mixcount_gen.assets.user.importing.blender.hdri import import_hdri
from mixcount_gen.assets.user.index import Fault, Indexed, index, raise_for_faults
from mixcount_gen.assets.user.listing import entries_in
from mixcount_gen.assets.user.material_maps import IMAGE_SUFFIXES
from mixcount_gen.assets.user.profiles import Profile, check_named_pairs
from mixcount_gen.assets.user.records import model_record, picture_record, placeholder_records, profiled
from mixcount_gen.assets.user.text.wording import describe_by_name
from mixcount_gen.config import BUILTIN, Config
from mixcount_gen.core.catalog import AssetRef, Catalog, Record
from mixcount_gen.core.errors import BadInput, first_few
from mixcount_gen.core.files import digest
from mixcount_gen.core.mesh import Detail, Model
from mixcount_gen.rendering.blender.runtime import bundled_hdris

_log = logging.getLogger(__name__)
_BUNDLED_HDRI_CREDIT = "Greg Zaal, Poly Haven (CC0), as shipped with Blender"
_MAX_NAMED = 8
Records = tuple[Record[Any], ...]


def open_catalog(config: Config, cache: Cache, progress: bool = False, added: Sequence[Record[Model]] = ()) -> Catalog:
    """Return the catalog of the config's sources, with the `added` objects."""
    sources = dict(config.assets) | ({"materials": config.ground.photo} if config.ground.photo else {})
    catalog = Catalog(**_gathered(sources, config, cache, progress))
    return replace(catalog, objects=_with_unique_ids([*catalog.objects, *added])) if added else catalog


def gather(kind: str, sources: Iterable[str], cache: Cache, progress: bool = False) -> Records:
    """Return the records of one kind of asset, in order of id."""
    return _gathered({kind: sources}, Config(), cache, progress)[kind]


def _gathered(sources: Mapping[str, Iterable[str]], config: Config, cache: Cache, progress: bool) -> dict[str, Records]:
    """Return the records of each kind. Users' files are indexed in one pass, and their models compared together."""
    records: dict[str, list[Record[Any]]] = {kind: [] for kind in sources}
    wanted: list[tuple[str, Entry]] = []
    distinct_sources = dict.fromkeys((kind, source) for kind in sources for source in sources[kind])
    for kind, source in distinct_sources:
        if source == BUILTIN:
            records[kind] += _builtin(kind)
        else:
            chosen, unread = _included(_entries(kind, Path(source)), _includes(config, kind), cache)
            wanted += [(kind, entry) for entry in chosen]
            records[kind] += unread
    detail = Detail.for_image(max(config.image.width.high, config.image.height.high))
    results = index([entry for _, entry in wanted], cache, detail, progress)
    raise_for_faults([result for result in results if isinstance(result, Fault)])
    assets = [(kind, result) for (kind, _), result in zip(wanted, results, strict=True) if isinstance(result, Indexed)]
    for kind, record in _user_records(assets, cache, keeps_scale=config.objects.sizes != "normalized"):
        records[kind].append(record)
    if empty_kind := next((kind for kind in sources if not records[kind]), None):
        raise BadInput(
            f"assets.{empty_kind}: none of its models can be used as such. To insist, set their role in a catalog."
        )
    return {kind: _with_unique_ids(records[kind]) for kind in records}


def _builtin(kind: str) -> Iterable[Record[Any]]:
    if kind != "hdris":
        return builtin_records(kind)
    return [
        Record(
            AssetRef(path.stem, digest(path)),
            describe_by_name(path.stem),
            partial(lambda path, _: import_hdri(path), path),
            credit=_BUNDLED_HDRI_CREDIT,
            family=path.stem,
        )
        for path in bundled_hdris()
    ]


def _entries(kind: str, source: Path) -> list[Entry]:
    """Return the source's entries that may serve as this kind of asset."""
    role, listed = kind.removesuffix("s"), entries_in(source, are_grounds=kind == "materials")
    check_named_pairs(listed)
    if not (entries := [entry for entry in listed if entry.may_be(role)]):
        suffixes = {"hdri": HDRI_SUFFIXES, "material": IMAGE_SUFFIXES}.get(role, MODEL_SUFFIXES)
        raise BadInput(
            f"assets.{kind}: {source} holds nothing to use. Name a folder of {', '.join(suffixes)} files, "
            f"or a catalog in which some have the role '{role}'."
        )
    return entries


def _includes(config: Config, kind: str) -> Sequence[str]:
    """Return the names by which the config selects assets of this kind."""
    return {"objects": config.classes.include, "containers": config.container.include}.get(kind, ())


def _included(entries: list[Entry], names: Sequence[str], cache: Cache) -> tuple[list[Entry], list[Record[Any]]]:
    """Return the entries that `names` may select, and placeholders for the rest, which the selection then drops."""
    if not names:
        return entries, []
    pairs = list(zip(entries, placeholder_records(entries, cache), strict=True))
    is_needed = [
        any(map(placeholder.answers_to, names)) or placeholder.answers_to("object") for _, placeholder in pairs
    ]
    return (
        [entry for (entry, _), needed in zip(pairs, is_needed, strict=True) if needed],
        [placeholder for (_, placeholder), needed in zip(pairs, is_needed, strict=True) if not needed],
    )


def _user_records(
    assets: Sequence[tuple[str, Indexed]], cache: Cache, keeps_scale: bool
) -> Iterator[tuple[str, Record[Any]]]:
    """Yield the kind and the record of each usable asset, and log what the user should know about them."""
    models = {
        (asset.entry.name, asset.file_record.digest): asset for _, asset in assets if asset.entry.medium == "model"
    }
    listed = list(models.values())
    profiles = dict(zip(models, profiled(listed, cache, keeps_scale), strict=True))
    warnings: dict[str, list[str]] = {}
    for kind, asset in assets:
        if asset.entry.medium != "model":
            yield kind, picture_record(asset)
            continue
        profile = profiles[asset.entry.name, asset.file_record.digest]
        is_used = kind.removesuffix("s") in (asset.entry.role or profile.roles)
        if is_used:
            yield kind, model_record(asset, profile, listed)
        for warning in _warnings(kind, profile, is_used):
            warnings.setdefault(warning, []).append(asset.entry.name)
    for warning, names in warnings.items():
        _log.warning("%s: %s.", first_few(names, _MAX_NAMED), warning)


def _warnings(kind: str, profile: Profile, is_used: bool) -> Iterable[str]:
    if is_used:
        return profile.notes
    reason = "it seems to be several things" if profile.is_group else "it has no open inside at least 9 cm wide"
    return [f"left out of the {kind}, as {reason}; a catalog can say otherwise"]


def _with_unique_ids(records: list[Record[Any]]) -> Records:
    """Return the records in order of id, without exact copies.

    Of assets that share a name, the first keeps it and the others add their hash to it.
    """
    by_id: dict[str, Record[Any]] = {}
    for record in {record.ref: record for record in records}.values():
        if record.ref.id in by_id:
            record = replace(record, ref=replace(record.ref, id=f"{record.ref.id}-{record.ref.digest[:8]}"))
        by_id[record.ref.id] = record
    return tuple(by_id[name] for name in sorted(by_id))
