"""`dataset.json`: what decides a dataset's content, and its class table."""

import json
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cache
from itertools import count, islice
from pathlib import Path
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from mixcount_gen.config import Config
from mixcount_gen.config.schema import Section
from mixcount_gen.core.catalog import KINDS, AssetRef, Catalog, Description, Record, Variation
from mixcount_gen.core.counting import CountingRule
from mixcount_gen.core.errors import BadInput, MixCountError, first_fault, first_few
from mixcount_gen.core.files import digest
from mixcount_gen.core.splits import split_of
from mixcount_gen.dataset.paths import MAP_FILES
from mixcount_gen.labels.schema import CONTENT_VERSION, FORMAT_VERSION

RequestSummary = dict[str, str]  # by place, such as targets[0].count, the values that a recipe gave
_MAX_ASSETS_NAMED = 5
_RECORD_VALUES = TypeAdapter(tuple[AssetRef, Description, Variation])


class ClassRow(BaseModel):
    number: int
    id: str
    category: str


class _Versioned(BaseModel):
    format_version: int


class Manifest(_Versioned):
    settings: dict[str, Any]
    recipe: str
    catalog: dict[str, str]  # a fingerprint for each kind of asset
    classes: list[ClassRow]
    assets: dict[str, dict[str, str]]  # by kind and id, a short fingerprint that tells which one changed
    # Release 0.1.0 wrote none of the following.
    content_version: int = 1
    probes: list[RequestSummary | None] = []  # what the recipe asks of the first scenes; None where it raised
    adapted: dict[str, Any] = {}  # the usual value of each default that was adapted to the assets or other settings
    fingerprint: str = ""  # of all that decides the scenes' content; each scene repeats it
    view_changes: dict[str, Any] | None = (
        None  # the settings with which stored scenes were rendered again, if they were
    )

    @classmethod
    def of(
        cls, config: Config, catalog: Catalog, classes: Sequence[Record[Any]] = (), recipe: str = "default"
    ) -> "Manifest":
        identities = {kind: {record.ref.id: _identity(record) for record in getattr(catalog, kind)} for kind in KINDS}
        settings = config.content_settings()
        return cls(
            format_version=FORMAT_VERSION,
            content_version=CONTENT_VERSION,
            settings=settings,
            recipe=recipe,
            catalog={kind: digest(*by_id.values()) for kind, by_id in identities.items()},
            assets={kind: {id_: digest(text)[:8] for id_, text in by_id.items()} for kind, by_id in identities.items()},
            classes=[
                ClassRow(number=number, id=record.ref.id, category=record.description.category)
                for number, record in enumerate(classes)
            ],
            adapted={key: _defaults()[key] for key in _unusual(settings) if not config.is_given(key)},
        ).with_probes([])

    def with_probes(self, probes: list[RequestSummary | None]) -> "Manifest":
        # Settings at their defaults are left out, so that a release may add keys.
        content = [self.content_version, _unusual(self.settings), self.catalog, self.recipe, probes]
        content += [] if self.view_changes is None else [self.view_changes]
        return self.model_copy(update={"probes": probes, "fingerprint": digest(json.dumps(content, sort_keys=True))})

    def rendered_again(self, view_changes: Mapping[str, Any], settings: Mapping[str, Any]) -> "Manifest":
        """Return the manifest of this dataset's worlds under another view. `settings` are by dotted key."""
        nested = deepcopy(self.settings)
        for key, value in settings.items():
            section, name = key.split(".")
            nested[section][name] = value
        changes = {"generated at": self.generated_size, **(self.view_changes or {}), **view_changes}
        update = {"settings": nested, "content_version": CONTENT_VERSION, "view_changes": changes}
        return self.model_copy(update=update).with_probes(self.probes)

    @property
    def generated_size(self) -> dict[str, Any]:
        """The settings `image.width` and `image.height` of the run that made the worlds."""
        own = {f"image.{side}": self.settings["image"][side] for side in ("width", "height")}
        return (self.view_changes or {}).get("generated at", own)

    @property
    def is_current(self) -> bool:
        return self.content_version == CONTENT_VERSION

    @classmethod
    def read(cls, path: Path) -> "Manifest":
        if not path.is_file():
            raise BadInput(f"{path.parent} is not a dataset: it has no {path.name}. Name the folder that --out named.")
        try:
            if (version := _Versioned.model_validate_json(path.read_bytes()).format_version) > FORMAT_VERSION:
                raise BadInput(f"{path.parent} has format version {version}. Upgrade mixcount-gen to read it.")
            return cls.model_validate_json(path.read_bytes())
        except ValidationError as error:
            raise MixCountError(f"{path} is damaged: {first_fault(error)}.") from error

    @property
    def rule(self) -> CountingRule:
        given = self.settings["visibility"]
        return CountingRule(
            given["min_fraction"], given["min_pixels"], given.get("min_legibility", 0.0)
        )  # release 0.1.0 had none

    @property
    def outputs(self) -> frozenset[str]:
        """The maps that each scene has, of instances, classes, depth and normals."""
        return frozenset(name for name in MAP_FILES if self.settings["outputs"][name])

    def split_of(self, index: int) -> str:
        return split_of(self.settings["seed"], index, self.settings["splits"])

    @property
    def flat_settings(self) -> dict[str, Any]:
        return by_dotted_key(self.settings)

    def differences(self, new: "Manifest") -> Iterator[str]:
        """Yield whatever would make the new dataset's scenes unlike this one's."""
        if self.content_version != new.content_version:
            yield (
                f"its content version is {self.content_version}, and this release of mixcount-gen makes other scenes, "
                f"of version {new.content_version}"
            )
            return
        if self.view_changes != new.view_changes:
            yield f"its scenes are {_origin(self.view_changes)}, and the new ones {_origin(new.view_changes)}"
        before = self.flat_settings
        for key, value in new.flat_settings.items():
            if key not in before and key not in new.adapted:  # the key is newer than the dataset
                before[key] = _defaults()[key]
            if before.get(key, value) != value:
                yield f"{key} was {json.dumps(before[key])} and is now {json.dumps(value)}"
        if self.recipe != new.recipe:
            yield "it was made by another recipe"
        changes = map(request_change, count(), self.probes, new.probes)
        yield from islice(filter(None, changes), 1)
        for kind in KINDS:
            if self.catalog[kind] != new.catalog[kind]:
                yield f"assets.{kind}: {'; '.join(_changes(self.assets[kind], new.assets[kind]))}"


def _origin(view_changes: Mapping[str, Any] | None) -> str:
    return "generated" if view_changes is None else f"rendered again with {json.dumps(view_changes)}"


def _changes(before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[str]:
    changed = {name for name in before.keys() & after.keys() if before[name] != after[name]}
    for verb, names in {"changed": changed, "added": after.keys() - before, "gone": before.keys() - after}.items():
        if names:
            yield f"{first_few(sorted(names), _MAX_ASSETS_NAMED)} {verb}"


def request_change(index: int, before: RequestSummary | None, after: RequestSummary | None) -> str | None:
    if before is None or after is None or before == after:
        return None
    changes = [
        f"{place} was {before.get(place, 'not given')} and is now {after.get(place, 'not given')}"
        for place in before | after
        if before.get(place) != after.get(place)
    ]
    return f"it was made by another recipe, or the recipe has changed: for scene {index}, {first_few(changes, 3)}"


def _identity(record: Record[Any]) -> str:
    """Return all that a record gives to a scene, as text. Defaults are left out, so that a release may add fields."""
    values = _RECORD_VALUES.dump_json((record.ref, record.description, record.variation), exclude_defaults=True)
    sets = (record.tags, record.near_duplicates, record.lookalikes)
    return json.dumps([values.decode(), record.size, record.credit, record.family, *map(sorted, sets)])


def by_dotted_key(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Return nested settings by dotted key."""
    sections = {name for name, value in Config() if isinstance(value, Section)}
    return {key: value for key, value in settings.items() if key not in sections} | {
        f"{section}.{name}": value
        for section in settings
        if section in sections
        for name, value in settings[section].items()
    }


@cache
def _defaults() -> dict[str, Any]:
    return by_dotted_key(Config().content_settings())


def _unusual(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Return the settings that are not at their defaults."""
    return {key: value for key, value in by_dotted_key(settings).items() if value != _defaults()[key]}
