"""Writing or renewing the catalog of a folder."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mixcount_gen.assets.prepare.cache import Cache
from mixcount_gen.assets.user.catalog_file import CATALOG_SUFFIXES, is_catalog, read_catalog, write_catalog
from mixcount_gen.assets.user.entry import IGNORE, Entry
from mixcount_gen.assets.user.folders import files_in, is_model
from mixcount_gen.assets.user.index import Fault, Indexed, index
from mixcount_gen.assets.user.listing import entries_in, merged
from mixcount_gen.assets.user.profiles import Profile, check_named_pairs
from mixcount_gen.assets.user.records import credit_of, profiled
from mixcount_gen.assets.user.unread import unread_among
from mixcount_gen.core.catalog import WordIndex
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.mesh import Detail


@dataclass(frozen=True)
class Survey:
    """The entries of a catalog, and what was found out about them."""

    entries: Sequence[Entry]
    assets: Sequence[Indexed]
    models: Sequence[tuple[Indexed, Profile]]
    faults: Sequence[Fault]

    @classmethod
    def of(cls, entries: Sequence[Entry], cache: Cache, progress: bool = False) -> "Survey":
        """Index the entries that are not ignored, and profile their models."""
        check_named_pairs(entries)
        results = index([entry for entry in entries if IGNORE not in entry.role], cache, Detail(), progress)
        assets = [result for result in results if isinstance(result, Indexed)]
        models = [asset for asset in assets if asset.entry.medium == "model"]
        faults = [result for result in results if isinstance(result, Fault)]
        return cls(entries, assets, list(zip(models, profiled(models, cache), strict=True)), faults)

    def write(self, path: Path) -> None:
        """Write the catalog, with what was found out in its empty cells."""
        found: dict[int, dict[str, Any]] = {
            id(asset.entry): {"role": (asset.entry.medium,), **credit_of(asset)} for asset in self.assets
        }
        for model, profile in self.models:
            found[id(model.entry)] |= _columns(profile)
        write_catalog(path, [(entry, found.get(id(entry), {})) for entry in self.entries])

    def kept_apart(self) -> Iterator[tuple[Entry, Entry, str]]:
        """Yield the pairs of objects that never share a scene, each with the reason."""
        objects = {
            number: (model, profile)
            for number, (model, profile) in enumerate(self.models)
            if "object" in (model.entry.role or profile.roles)
        }
        texts = WordIndex({number: profile.description for number, (_, profile) in objects.items()})
        reasons: dict[tuple[int, int], str] = {}
        for number, (_, profile) in objects.items():
            reason = f"'{profile.description.text.short}' could mean both"
            for other in texts.meant_by(profile.description.prompts) - {number}:
                reasons.setdefault((min(number, other), max(number, other)), reason)
            reasons |= {(other, number): "they look the same" for other in profile.near_duplicates if other < number}
        return (
            (objects[i][0].entry, objects[j][0].entry, why) for (i, j), why in sorted(reasons.items()) if i in objects
        )


def scan(folder: Path, out: Path, cache: Cache, provenance: Mapping[str, str], progress: bool = False) -> Survey:
    """Write or update the catalog of a folder, keeping the edits that it has.

    `provenance` is a licence and a credit for the folder's assets that name none.
    """
    if not is_catalog(out):
        raise BadInput(f"--out: {out} is not a catalog's name. End it in one of {', '.join(CATALOG_SUFFIXES)}.")
    if not folder.exists() or is_catalog(folder):
        raise BadInput(f"{folder} is not a folder. Name a folder of models, HDRIs or materials.")
    if not (found := entries_in(folder, warns=False)):
        raise BadInput(f"{folder} holds no models, HDRIs or materials.")
    entries, files = merged(read_catalog(out) if out.exists() else [], found), {entry.file for entry in found}
    survey = Survey.of(entries, cache, progress)
    unknown = {
        id(asset.entry): {key: value for key, value in provenance.items() if value and not credit_of(asset)[key]}
        for asset in survey.assets
        if asset.entry.file in files
    }
    if any(unknown.values()):
        survey = Survey.of([entry.model_copy(update=unknown.get(id(entry))) for entry in entries], cache)
    survey.write(out)
    return survey


def passed_over(folder: Path, survey: Survey) -> list[Path]:
    """Return the model files that were taken for collision meshes or for copies of others."""
    listed = {entry.file for entry in survey.entries}
    return [path for path in files_in(folder) if is_model(path) and path not in listed]


def unread(folder: Path) -> list[Path]:
    """Return the folder's files that may hold models, but are in formats that are not read."""
    return unread_among(files_in(folder))


def _columns(profile: Profile) -> dict[str, Any]:
    """Return the catalog's cells that follow from a profile."""
    description = profile.description
    return {
        "category": description.category,
        "role": profile.roles,
        "size_mm": profile.millimetres[0],
        "unit": profile.unit,
        "up": profile.up,
        "finish": profile.finish,
        "attributes": description.attributes,
        "plural": description.plural,
        **vars(description.text),
    }
