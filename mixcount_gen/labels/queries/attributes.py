"""Queries that pick from a category by colour, material or size, and those that leave a colour or material out."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from mixcount_gen.core.catalog import Description, words
from mixcount_gen.labels.queries.phrase import Phrase, Subject, could_mean, opposed

# The values that everyone uses alike, each with those that it could be taken for.
_CLEAR_VALUES = {
    "color": {
        **{name: set[str]() for name in ("red", "green", "blue", "purple", "pink", "black")},
        "orange": {"gold", "copper"},
        "yellow": {"gold"},
        "brown": {"copper"},
        "white": {"silver", "clear"},
        "gray": {"silver", "clear"},
        "silver": {"gray", "white"},
        "gold": {"yellow", "orange"},
        "copper": {"orange", "brown"},
        "clear": {"white", "gray"},
    },
    "material": {
        "wood": set[str](),
        "glass": {"ceramic"},
        "plastic": {"rubber", "ceramic"},
        "rubber": {"plastic"},
        "ceramic": {"plastic", "glass"},
        "metal": {"steel", "brass", "copper"},
        "steel": {"metal"},
        "brass": set[str](),
        "copper": set[str](),
    },
}
_IN_BETWEEN = {"color": {"tan", "beige", "cream", "ivory", "amber", "burgundy"}}
_ADJECTIVES = {("material", "wood"): "wooden"} | {
    ("color", metal): f"{metal}-colored" for metal in ("gold", "silver", "copper")
}
_CLEAR_AREA_GAP = 1.25  # between the largest of the smaller objects and the smallest of the larger
_CLEAR_SIZE_GAP, _SAME_SIZE = 1.5, 1.2


def by_attribute(subject: Subject) -> Iterator[Phrase]:
    """Yield phrases such as 'red die' and 'die that is not red', where every class has a clear value."""
    if subject.scene.view.effects.monochrome:
        return
    for attribute, clear in _CLEAR_VALUES.items():
        values = {class_id: _sole_value(description, attribute) for class_id, description in subject.classes.items()}
        if not all(value in clear for value in values.values()):
            continue
        for value in dict.fromkeys(values.values()):
            others = [class_id for class_id in values if values[class_id] != value]
            if not any(values[other] in clear[value] or could_mean(value, subject.classes[other]) for other in others):
                chosen = [values[member.class_id] == value for member in subject.members]
                yield from _with_and_without(subject, attribute, value, chosen)


def _sole_value(description: Description, attribute: str) -> str:
    """Return a class's value of an attribute, or "" where it is not clear.

    It is unclear for a material that the text never names, and if the name has a second value: 'black and gold'.
    """
    value = description.attributes.get(attribute, "")
    is_said = attribute == "color" or any(word.startswith(value) for word in description.vocabulary)
    named = words(description.text.short) & (_CLEAR_VALUES[attribute].keys() | _IN_BETWEEN.get(attribute, set()))
    return value if is_said and named <= {value} else ""


def _with_and_without(subject: Subject, attribute: str, value: str, chosen: list[bool]) -> list[Phrase]:
    adjective = _ADJECTIVES.get((attribute, value), value)
    having = subject.before(attribute, adjective, chosen)
    lacking = f"not {adjective}" if attribute == "color" else f"not made of {value}"
    return opposed(having, subject.after("exclusion", lacking, [not is_chosen for is_chosen in chosen], as_clause=True))


def by_size(subject: Subject) -> Iterator[Phrase]:
    """Yield 'larger' and 'smaller' if the classes come in just two sizes, in the world and in the picture alike."""
    class_ids = np.array([member.class_id for member in subject.members])
    lengths = np.array([placement.size for placement in subject.placements])
    sizes = {class_id: float(np.median(lengths[class_ids == class_id])) for class_id in set(class_ids)}
    steps = [(high / low, high) for low, high in pairwise(sorted(sizes.values())) if high / low > _SAME_SIZE]
    if len(steps) != 1 or steps[0][0] < _CLEAR_SIZE_GAP:
        return
    is_large = np.array([sizes[class_id] >= steps[0][1] for class_id in class_ids])
    areas = np.array([member.amodal_pixels for member in subject.members])
    # Two classes of one length can still look like two sizes, if one is mostly wire.
    groups = [
        [np.median(areas[class_ids == class_id]) for class_id in set(class_ids[side])] for side in (is_large, ~is_large)
    ]
    look_alike_in_size = all(max(group) <= _SAME_SIZE**2 * min(group) for group in groups)
    if look_alike_in_size and areas[~is_large].max() * _CLEAR_AREA_GAP <= areas[is_large].min():
        larger = subject.before("size", "larger", is_large.tolist())
        yield from opposed(larger, subject.before("size", "smaller", (~is_large).tolist()))
