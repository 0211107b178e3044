"""All that is known of each of a user's models, once they have been measured and compared with each other."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mixcount_gen.assets.user.appearance import Appearance
from mixcount_gen.assets.user.entry import Entry
from mixcount_gen.assets.user.likeness import compare
from mixcount_gen.assets.user.text.names import Name, parse_name
from mixcount_gen.assets.user.text.wording import describe_model, is_group
from mixcount_gen.assets.user.units import CAD_SUFFIXES, STEP_SUFFIXES, Size, is_wide_enough_to_fill, size_of
from mixcount_gen.core.catalog import Description, slug
from mixcount_gen.core.errors import BadInput, suggest

_MAX_LOOKALIKES = 24
_CLEAR_DIFFERENCE = 0.05  # between two lengths, in natural logarithms


@dataclass(frozen=True)
class Measured:
    """A model's entry, with what was measured of it."""

    entry: Entry
    title: str  # from within its file
    appearance: Appearance

    @property
    def name(self) -> Name:
        name = parse_name(self.entry.name)
        return name if name.words or not self.title else parse_name(self.title)

    @cached_property
    def size(self) -> Size:
        return size_of(self.entry, max(self.appearance.extents), self.appearance.metres_per_unit)

    @property
    def millimetres(self) -> list[float]:
        """Return the sides of its box, longest first."""
        scale = 1000 * (self.size.metres or 0) / max(self.appearance.extents)
        return [float(f"{side * scale:.4g}") for side in sorted(self.appearance.extents, reverse=True)]

    @property
    def is_exact(self) -> bool:
        """Return whether it is a manufactured part, whose size is part of what it is."""
        is_cad = self.entry.file.suffix.lower() in CAD_SUFFIXES
        has_stated_size = "size" in self.entry.attributes or parse_name(self.entry.short).size
        return bool(self.size.metres and (is_cad or self.appearance.finish or self.name.size or has_stated_size))


@dataclass(frozen=True)
class Profile:
    """What a catalog needs to know about a model: its text, roles, size and relations to the others."""

    description: Description
    roles: tuple[str, ...]
    size: float | None
    keeps_its_size: bool
    near_duplicates: tuple[int, ...]  # positions in the list of profiles
    lookalikes: tuple[int, ...]
    millimetres: tuple[float, ...]
    unit: str
    is_unit_assumed: bool
    up: str
    finish: str
    is_group: bool
    notes: tuple[str, ...]


def profiles(models: Sequence[Measured], keeps_scale: bool) -> list[Profile]:
    """Return a profile of each model. Without `keeps_scale`, all classes get one size, so size tells none apart."""
    sizes = [model.size.metres if keeps_scale else None for model in models]
    are_exact = [keeps_scale and model.is_exact for model in models]
    pairs = compare([model.appearance for model in models], sizes, are_exact)
    same = (pairs.near_duplicates | set(_named_pairs(models, "same_as"))) - set(_named_pairs(models, "differs_from"))
    descriptions = _descriptions(models, are_exact)
    # Classes that only size tells apart may meet if their text does too, and then neither may be rescaled.
    sized = _partners(
        {(i, j) for i, j in pairs.differ_in_size_alone if descriptions[i].text.short != descriptions[j].text.short}
    )
    duplicates, lookalikes = _partners(same), _partners(pairs.lookalikes - same)
    return [
        Profile(
            description,
            _roles(model),
            model.size.metres,
            are_exact[number] or bool(sized[number]),
            tuple(duplicates[number]),
            tuple(sorted(lookalikes[number], key=lambda other: abs(other - number))[:_MAX_LOOKALIKES]),
            tuple(model.millimetres),
            "" if model.entry.file.suffix.lower() in STEP_SUFFIXES else model.size.unit,
            model.size.is_assumed,
            model.appearance.up,
            model.appearance.finish,
            is_group(model.name, model.appearance),
            tuple(_notes(model)),
        )
        for number, (model, description) in enumerate(zip(models, descriptions, strict=True))
    ]


def _descriptions(models: Sequence[Measured], are_exact: Sequence[bool]) -> list[Description]:
    """Return each model's description. Parts that would share a text get as few dimensions as tell them apart."""

    def describe(model: Measured, sides: int) -> Description:
        return describe_model(
            model.entry, model.name, model.appearance, model.millimetres if model.is_exact else (), sides
        )

    descriptions, namesakes = [describe(model, 0) for model in models], defaultdict(list)
    for number in np.flatnonzero(are_exact).tolist():
        namesakes[descriptions[number].text.short].append(number)
    for group in namesakes.values():
        sides = np.log(np.maximum([models[number].millimetres for number in group], 1e-9), dtype=np.float32)
        differs = abs(sides[:, None] - sides) > _CLEAR_DIFFERENCE
        if differs.any():
            needed = int(differs.argmax(axis=2).max()) + 1
            for number in group:
                descriptions[number] = describe(models[number], needed)
    return descriptions


def _named_pairs(models: Sequence[Measured], field: str) -> Iterator[tuple[int, int]]:
    """Yield the pairs that `same_as` or `differs_from` names, skipping models that this run leaves out."""
    by_name = defaultdict(list)
    for number, model in enumerate(models):
        by_name[name_key(model.entry.name)].append(number)
    for number, model in enumerate(models):
        for name in getattr(model.entry, field):
            for other in by_name[name_key(name)]:
                if other != number:
                    yield min(number, other), max(number, other)


def check_named_pairs(entries: Sequence[Entry]) -> None:
    """Refuse a `same_as` or `differs_from` that names no entry."""
    if not any(entry.same_as or entry.differs_from for entry in entries):
        return
    names = {name_key(entry.name) for entry in entries}
    for entry in entries:
        for name in (*entry.same_as, *entry.differs_from):
            if name_key(name) not in names:
                raise BadInput(
                    f"The catalog compares '{entry.name}' with '{name}', which it does not list. {suggest(name, names)}"
                )


def name_key(name: str) -> str:
    return slug(name) if name.isascii() else name.casefold()


def _partners(pairs: set[tuple[int, int]]) -> Mapping[int, list[int]]:
    """Return, for each position, the positions that it is paired with."""
    partners = defaultdict(list)
    for first, second in sorted(pairs):
        partners[first].append(second)
        partners[second].append(first)
    return partners


def _roles(model: Measured) -> tuple[str, ...]:
    if is_group(model.name, model.appearance):
        return ("distractor",)
    can_be_filled = model.appearance.holds_things and is_wide_enough_to_fill(model.size, model.appearance.extents)
    return ("object", "container", "distractor") if can_be_filled else ("object", "distractor")


def _notes(model: Measured) -> Iterator[str]:
    yield from model.appearance.notes
    if model.size.doubt:
        yield model.size.doubt
    entry, name = model.entry, model.name
    is_numbered_part = model.appearance.finish and not name.words and (name.size or name.code)  # as "M6x20 steel part"
    if name.doubt and not (is_numbered_part or entry.category or entry.short):
        yield name.doubt
