"""The part of a catalog that a run may use, and the part of that which each split may use."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from mixcount_gen.compose.sampling.classes import could_be_taken_for
from mixcount_gen.config.schema import Config, SplitSettings
from mixcount_gen.core.catalog import Catalog, Record, slug
from mixcount_gen.core.english import forms
from mixcount_gen.core.errors import BadInput, suggest
from mixcount_gen.core.files import digest
from mixcount_gen.core.mesh import Model
from mixcount_gen.core.splits import SPLITS

_log = logging.getLogger(__name__)
_SURROUNDINGS = ("containers", "distractors", "materials")


def selected(catalog: Catalog, config: Config) -> Catalog:
    """Return what the `include` lists and `classes.exclude` leave. Exclusion applies to the surroundings too."""
    settings = config.classes
    unwanted = [
        *_not_included("classes.include", settings.include, catalog.objects),
        *_not_included("container.include", config.container.include, catalog.containers),
        *_not_included("ground.include", () if config.ground.photo else config.ground.include, catalog.materials),
    ]
    everything = [record for kind in ("objects", *_SURROUNDINGS) for record in getattr(catalog, kind)]
    matches = _records_by_name(settings.exclude, everything)
    if unknown := [name for name, records in matches.items() if not records]:
        _log.warning("classes.exclude: %d of its names match nothing: %.200s", len(unknown), ", ".join(unknown))
    left = _without(catalog, set().union(unwanted, *matches.values()))
    if not left.objects or not left.materials:
        raise BadInput(
            f"classes.exclude: it leaves no {'ground' if left.objects else 'class to count'}. Exclude fewer."
        )
    return left


def _records_by_name(names: Sequence[str], records: Sequence[Record[Any]]) -> dict[str, set[Record[Any]]]:
    """Return the records that each name could mean, singular or plural. It errs wide: 'Nuts' has every hex nut."""
    with_word = defaultdict[str, set[Record[Any]]](set)
    for record in records if names else ():
        description = record.description
        phrases = (
            description.text.short,
            description.plural,
            description.category,
            description.category_plural,
            record.family,
            *description.aliases,
        )
        for parts in (slug(phrase).split("-") for phrase in phrases):
            for word in (*parts, "".join(parts)):  # 'paperclip' is a paper clip
                with_word[word].add(record)

    def called(name: str) -> set[Record[Any]]:
        parts = slug(name).split("-")
        by_word = [set[Record[Any]]().union(*(with_word[form] for form in forms(word))) for word in parts]
        as_one_word = (with_word[form] for form in forms("".join(parts)))
        return set.intersection(*by_word).union(*as_one_word, (record for record in records if record.answers_to(name)))

    return {name: called(name) if slug(name) else set() for name in names}


def _not_included(key: str, names: Sequence[str], records: Sequence[Record[Any]]) -> list[Record[Any]]:
    """Return the records that an `include` list leaves out. Raises `BadInput` for an unknown name."""
    for name in names:
        if not any(record.answers_to(name) for record in records):
            known = chain.from_iterable((record.ref.id, record.family, *record.tags) for record in records)
            raise BadInput(f"{key}: no id, category, family or tag is called '{name}'. {suggest(name, known)}")
    return [record for record in records if names and not any(map(record.answers_to, names))]


def by_split(catalog: Catalog, settings: SplitSettings, seed: int) -> dict[str, Catalog]:
    """Return a catalog for each split that has scenes. No split shows or names what is held out for another."""
    shares = {name: share for name, share in settings.weights.items() if share}
    if settings.hold_out == "none":
        return dict.fromkeys(shares, catalog)
    groups = sorted(_groups(catalog.objects, settings.hold_out), key=lambda group: digest(str(seed), group[0].ref.id))
    if len(groups) < len(shares):
        raise BadInput(
            f"splits.hold_out: {len(shares)} splits each need a {settings.hold_out} of their own, but the catalog has "
            f"{len(groups)}. Add to assets.objects, or set a split's share to 0."
        )
    spare = np.cumsum(list(shares.values())) / sum(shares.values()) * (len(groups) - len(shares))
    ends = (np.rint(spare).astype(int) + np.arange(1, len(shares) + 1)).tolist()
    classes_by_split = {
        name: set(chain(*groups[start:end])) for name, start, end in zip(shares, [0, *ends], ends, strict=False)
    }
    catalogs = {name: _without(catalog, _barred_from(catalog, classes_by_split, name)) for name in shares}
    if not all(split.materials for split in catalogs.values()):
        raise BadInput("splits.hold_out: every ground could be taken for a held-out class. Add to assets.materials.")
    return catalogs


def _groups(records: Sequence[Record[Model]], hold_out: str) -> list[list[Record[Model]]]:
    """Return the groups of classes that must stay in one split: those with one name, or that look the same."""
    together, first_with = DisjointSet(range(len(records))), dict[str, int]()
    for number, record in enumerate(records):
        name = record.description.category if hold_out == "category" else record.description.text.short
        for key in (name, record.ref.digest, *record.near_duplicates):
            together.merge(number, first_with.setdefault(key, number))
    return [[records[number] for number in sorted(subset)] for subset in together.subsets()]


def _barred_from(catalog: Catalog, classes_by_split: dict[str, set[Record[Model]]], split: str) -> set[Record[Any]]:
    """Return the other splits' classes, and the surroundings that could be taken for a held-out class."""
    held_out = [record for name in SPLITS[1:] if name != split for record in classes_by_split.get(name, ())]
    surroundings = (asset for kind in _SURROUNDINGS for asset in getattr(catalog, kind))
    leaks = {asset for asset in surroundings if any(could_be_taken_for(asset, record) for record in held_out)}
    return leaks | (set(catalog.objects) - classes_by_split[split])


def _without(catalog: Catalog, unwanted: set[Record[Any]]) -> Catalog:
    kinds = ("objects", *_SURROUNDINGS)
    return replace(
        catalog,
        **{kind: tuple(record for record in getattr(catalog, kind) if record not in unwanted) for kind in kinds},
    )
