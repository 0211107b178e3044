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
    """Return classes whose text fits nothing in the scene: first some like a target, then some unlike it."""
    target_class = pick(rng, plan.groups).record
    shuffled = in_random_order(rng, records)

    def is_absent(record: Record[Model]) -> bool:
        is_no_target = all(is_plainly_not(record, target, monochrome) for target in plan.targets)
        return is_no_target and not _names_the_surroundings(record, plan)

    similar = [
        *lookalikes(target_class, shuffled),
        *(record for record in shuffled if record.family == target_class.family),
    ]
    alike = list(islice(filter(is_absent, dict.fromkeys(similar)), _ALIKE_CANDIDATES))
    unlike = (record for record in shuffled if record.family != target_class.family and is_absent(record))
    return *alike, *islice(unlike, _UNLIKE_CANDIDATES)


def with_absent_class(scene: Scene, instances: Array, plan: Plan, store: AssetStore) -> Scene:
    """Return the scene with the plan's first absent class that no object, as it lies, could be mistaken for."""
    for record in plan.absent:
        # A relaxed plan has other surroundings than the candidates were chosen for.
        if not _names_the_surroundings(record, plan) and not can_be_mistaken_for(scene, instances, record.ref, store):
            return replace(scene, absent={record.ref.id: record.description})
    return scene


def is_plainly_not(absent: Record[Model], present: Record[Model], monochrome: bool) -> bool:
    """Return whether `absent` is another kind of object than `present`, or clearly differs in colour or shape."""
    asked, shown = absent.description, present.description
    if not can_share_a_scene(absent, present):
        return False
    if absent.family != present.family and not present.resembles(absent) and not asked.shares_a_name_with(shown):
        return True
    if (words(asked.text.concise) ^ words(shown.text.concise)) & _STATES:
        return False
    return _has_another_shape(asked, shown) or (not monochrome and _has_another_color(asked, shown))


def _names_the_surroundings(record: Record[Model], plan: Plan) -> bool:
    return any(could_be_taken_for(asset, record) for asset in plan.surroundings)


def _has_another_color(asked: Description, shown: Description) -> bool:
    named, present = words(asked.text.short) & _COLORS, words(f"{shown.text.short} {shown.text.concise}") & _COLORS
    present |= words(shown.attributes.get("color", "")) & _COLORS
    near = (shown.vocabulary & _COLORS).union(*(group for group in _NEAR_COLORS if group & present))
    return bool(present and named - near - _TOO_VAGUE)


def _has_another_shape(asked: Description, shown: Description) -> bool:
    named, present = words(asked.text.short), words(shown.attributes.get("shape", ""))
    named &= words(asked.attributes.get("shape", ""))
    shapes = [{shape for shape in _PLAIN_SHAPES if shape & shape_words} for shape_words in (named, present)]
    return asked.category == shown.category and all(shapes) and shapes[0].isdisjoint(shapes[1])
