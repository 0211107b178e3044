"""Choosing a class to ask about that is plainly not there."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from mixcount_gen.compose.sampling.classes import can_share_a_scene, could_be_taken_for, in_random_order, lookalikes
from mixcount_gen.compose.sampling.plan import Plan
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.catalog import AssetStore, Description, Record, words
from mixcount_gen.core.mesh import Model
from mixcount_gen.core.random_streams import Rng, pick
from mixcount_gen.core.scene import Scene
from mixcount_gen.labels.legibility import can_be_mistaken_for

_ALIKE_CANDIDATES, _UNLIKE_CANDIDATES = 2, 3
# Light and shade can turn any colour of a group into another of it.
_NEAR_COLORS = tuple(
    words(group)
    for group in (
        "red pink burgundy purple",
        "red orange amber copper brown rusty",
        "orange yellow amber gold golden brass tan beige copper",
        "yellow green",
        "blue purple",
        "white cream ivory beige pale tan yellow pink clear",
        "white gray silver steel clear",
        "silver steel gold golden brass copper",
        "black blackened dark gray silver steel",
        "black blackened dark brown burgundy purple",
        "brown tan beige pale wooden tortoiseshell",
    )
)
_COLORS = frozenset().union(*_NEAR_COLORS)
_TOO_VAGUE = words("dark pale clear wooden tortoiseshell")  # to set a class apart
_STATES = words(
    "ripe unripe overripe dried roast unroasted blanched stuffed open closed wrapped unwrapped empty rusty blackened"
)
_PLAIN_SHAPES = (words("round oval oblong"), words("square rectangular"), *map(words, ("triangular", "star", "heart")))


def absent_candidates(
    rng: Rng, plan: Plan, records: Sequence[Record[Model]], monochrome: bool
) -> tuple[Record[Model], ...]:
    """Classes whose text fits nothing in the scene: first some that are like a target, and then some that are not."""
    model = pick(rng, plan.groups).record
    shuffled = in_random_order(rng, records)

    def is_absent(record: Record[Model]) -> bool:
        is_no_target = all(is_plainly_not(record, target, monochrome) for target in plan.targets)
        return is_no_target and not _names_the_surroundings(record, plan)

    kin = [*lookalikes(model, shuffled), *(record for record in shuffled if record.family == model.family)]
    alike = list(islice(filter(is_absent, dict.fromkeys(kin)), _ALIKE_CANDIDATES))
    unlike = (record for record in shuffled if record.family != model.family and is_absent(record))
    return *alike, *islice(unlike, _UNLIKE_CANDIDATES)


def with_absent_class(scene: Scene, instances: Array, plan: Plan, store: AssetStore) -> Scene:
    """With the first of the plan's candidates that no object, as it lies, could be mistaken for."""
    for record in plan.absent:
        # A relaxed plan has other surroundings than the candidates were chosen for.
        if not _names_the_surroundings(record, plan) and not can_be_mistaken_for(scene, instances, record.ref, store):
            return replace(scene, absent={record.ref.id: record.description})
    return scene


def is_plainly_not(absent: Record[Model], present: Record[Model], monochrome: bool) -> bool:
    """Whether `absent` is another kind of thing or, if of one kind, has a colour or shape far from `present`'s."""
    asked, there = absent.description, present.description
    if not can_share_a_scene(absent, present):
        return False
    if absent.family != present.family and not present.resembles(absent) and not asked.shares_a_name_with(there):
        return True
    if (words(asked.text.concise) ^ words(there.text.concise)) & _STATES:
        return False
    return _has_another_shape(asked, there) or (not monochrome and _has_another_color(asked, there))


def _names_the_surroundings(record: Record[Model], plan: Plan) -> bool:
    return any(could_be_taken_for(thing, record) for thing in plan.surroundings)


def _has_another_color(asked: Description, there: Description) -> bool:
    named, present = words(asked.text.short) & _COLORS, words(f"{there.text.short} {there.text.concise}") & _COLORS
    present |= words(there.attributes.get("color", "")) & _COLORS
    near = (there.vocabulary & _COLORS).union(*(group for group in _NEAR_COLORS if group & present))
    return bool(present and named - near - _TOO_VAGUE)


def _has_another_shape(asked: Description, there: Description) -> bool:
    named, present = words(asked.text.short), words(there.attributes.get("shape", ""))
    named &= words(asked.attributes.get("shape", ""))
    shapes = [{shape for shape in _PLAIN_SHAPES if shape & own} for own in (named, present)]
    return asked.category == there.category and all(shapes) and shapes[0].isdisjoint(shapes[1])
