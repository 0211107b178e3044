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
    entry: Entry
    title: str  # from within its file
    seen: Appearance

    @property
    def name(self) -> Name:
        own = parse_name(self.entry.name)
        return own if own.words or not self.title else parse_name(self.title)

    @cached_property
    def size(self) -> Size:
        return size_of(self.entry, max(self.seen.extents), self.seen.metres_per_unit)

    @property
    def millimetres(self) -> list[float]:
        """The sides of its box, longest first."""
        scale = 1000 * (self.size.metres or 0) / max(self.seen.extents)
        return [float(f"{side * scale:.4g}") for side in sorted(self.seen.extents, reverse=True)]

    @property
    def is_exact(self) -> bool:
        """Whether it is a made part, whose size is part of what it is."""
        is_cad = self.entry.file.suffix.lower() in CAD_SUFFIXES
        is_said = "size" in self.entry.attributes or parse_name(self.entry.short).size
        return bool(self.size.metres and (is_cad or self.seen.finish or self.name.size or is_said))


@dataclass(frozen=True)
class Profile:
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
    """Where a run gives every class one size, size tells no two apart."""
    sizes, are_exact = (
        [each.size.metres if keeps_scale else None for each in models],
        [keeps_scale and each.is_exact for each in models],
    )
    pairs = compare([each.seen for each in models], sizes, are_exact)
    same = (pairs.near_duplicates | set(_named_pairs(models, "same_as"))) - set(_named_pairs(models, "differs_from"))
    descriptions = _descriptions(models, are_exact)
    # Classes that only size tells apart may meet if their text does too, and then neither may be rescaled.
    sized = _partners(
        {(a, b) for a, b in pairs.differ_in_size_alone if descriptions[a].text.short != descriptions[b].text.short}
    )
    duplicates, lookalikes = _partners(same), _partners(pairs.lookalikes - same)
    return [
        Profile(
            description,
            _roles(each),
            each.size.metres,
            are_exact[number] or bool(sized[number]),
            tuple(duplicates[number]),
            tuple(sorted(lookalikes[number], key=lambda other: abs(other - number))[:_MAX_LOOKALIKES]),
            tuple(each.millimetres),
            "" if each.entry.file.suffix.lower() in STEP_SUFFIXES else each.size.unit,
            each.size.is_assumed,
            each.seen.up,
            each.seen.finish,
            is_group(each.name, each.seen),
            tuple(_notes(each)),
        )
        for number, (each, description) in enumerate(zip(models, descriptions, strict=True))
    ]


def _descriptions(models: Sequence[Measured], are_exact: Sequence[bool]) -> list[Description]:
    """Parts that would share a text are told apart by as few of their dimensions as will do it."""

    def describe(model: Measured, sides: int) -> Description:
        return describe_model(model.entry, model.name, model.seen, model.millimetres if model.is_exact else (), sides)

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
    """A name that is not among them may be that of a model which this run leaves out."""
    by_name = defaultdict(list)
    for number, model in enumerate(models):
        by_name[name_key(model.entry.name)].append(number)
    for number, model in enumerate(models):
        for other in (
            other for name in getattr(model.entry, field) for other in by_name[name_key(name)] if other != number
        ):
            yield min(number, other), max(number, other)


def check_named_pairs(entries: Sequence[Entry]) -> None:
    names = (
        {name_key(entry.name) for entry in entries}
        if any(each.same_as or each.differs_from for each in entries)
        else set()
    )
    for entry in entries:
        for name in (*entry.same_as, *entry.differs_from):
            if name_key(name) not in names:
                raise BadInput(
                    f"The catalog compares '{entry.name}' with '{name}', which it does not list. {suggest(name, names)}"
                )


def name_key(name: str) -> str:
    return slug(name) if name.isascii() else name.casefold()


def _partners(pairs: set[tuple[int, int]]) -> Mapping[int, list[int]]:
    partners = defaultdict(list)
    for a, b in sorted(pairs):
        partners[a].append(b)
        partners[b].append(a)
    return partners


def _roles(model: Measured) -> tuple[str, ...]:
    if is_group(model.name, model.seen):
        return ("distractor",)
    can_be_filled = model.seen.holds_things and is_wide_enough_to_fill(model.size, model.seen.extents)
    return ("object", "container", "distractor") if can_be_filled else ("object", "distractor")


def _notes(model: Measured) -> Iterator[str]:
    yield from model.seen.notes
    if model.size.doubt:
        yield model.size.doubt
    entry, name = model.entry, model.name
    is_numbered_part = model.seen.finish and not name.words and (name.size or name.code)  # as "M6x20 steel part"
    if name.doubt and not (is_numbered_part or entry.category or entry.short):
        yield name.doubt
