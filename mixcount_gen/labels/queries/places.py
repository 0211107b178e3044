"""Queries by where objects are and how they lie."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from mixcount_gen.core.arrays import unit
from mixcount_gen.labels.queries.phrase import Phrase, Subject, could_mean, opposed

_FLAT_CONTAINERS = ("plate", "platter", "sheet", "board", "saucer")
_HALVES = (("left", "right"), ("top", "bottom"))
_UPRIGHT, _LYING = np.cos(np.radians(15)), np.cos(np.radians(70))  # the height of an object's unit up axis
_POINTS_AWAY, _PIXELS_TO_SEE_A_POSE = np.cos(np.radians(30)), 800


def by_container(subject: Subject) -> Iterator[Phrase]:
    """Yield phrases for in and outside each container with an unambiguous name, unless an object is on a rim."""
    scene = subject.scene
    if any(placement.on_rim for placement in subject.placements):
        return
    containers = [placement for placement in scene.world.placements if placement.role == "container"]
    for container in containers:
        description = scene.world.descriptions[container.id]
        others = [*scene.world.classes.values(), *scene.world.descriptions.values()]
        others.remove(description)
        if not any(
            could_mean(description.category, other) or description.shares_a_name_with(other) for other in others
        ):
            inside = [placement.container == container.id for placement in subject.placements]
            # Beside a baking sheet, a square plate needs its colour too.
            name = (
                description.category
                if len(containers) == 1 or scene.view.effects.monochrome
                else description.text.short
            )
            is_flat = description.category.endswith(_FLAT_CONTAINERS)
            within, without = ("on", "not on") if is_flat else ("in", "outside")
            yield from opposed(
                subject.after("location", f"{within} the {name}", inside),
                subject.after(
                    "location", f"{without} the {name}", [not is_inside for is_inside in inside], as_clause=is_flat
                ),
            )


def by_half(subject: Subject) -> Iterator[Phrase]:
    """Yield phrases for the halves of the image, where no object crosses the line between them."""
    boxes, camera = np.array([member.amodal_box for member in subject.members]), subject.scene.view.camera
    for axis, (middle, (first, second)) in enumerate(zip((camera.width / 2, camera.height / 2), _HALVES, strict=True)):
        before, after = boxes[:, axis + 2] <= middle, boxes[:, axis] >= middle
        if (before | after).all():
            yield from opposed(
                subject.after("location", f"in the {first} half of the image", before.tolist()),
                subject.after("location", f"in the {second} half of the image", after.tolist()),
            )


def by_row(subject: Subject) -> Iterator[Phrase]:
    """Yield phrases for the first and last rows of one grid, where they are clearly the top and bottom ones."""
    scene = subject.scene
    if (
        any(target.row is None for target in scene.world.targets)
        or len({target.container for target in scene.world.targets}) > 1
    ):
        return
    rows = np.array([target.row for target in scene.world.targets])
    heights = scene.view.camera.pixels_of(np.array([target.position for target in scene.world.targets]))[:, 1]
    for name, row, downward in (("top", rows.min(), 1), ("bottom", rows.max(), -1)):
        in_row, rest = downward * heights[rows == row], downward * heights[rows != row]
        in_view = ((heights[rows == row] > 0) & (heights[rows == row] < scene.view.camera.height)).all()
        if len(in_row) > 1 and len(rest) and in_view and rest.min() - in_row.max() > 0.5 * np.ptp(in_row):
            chosen = [placement.row == row for placement in subject.placements]
            phrase = subject.after("location", f"in the {name} row", chosen)
            if phrase.counted:
                yield replace(
                    phrase,
                    opposite=subject.after(
                        "location", f"not in the {name} row", [not is_chosen for is_chosen in chosen]
                    ),
                )


def by_orientation(subject: Subject) -> Iterator[Phrase]:
    """Yield 'upright' and 'lying down', where every object is clearly one or the other."""
    if not all(description.up for description in subject.classes.values()):
        return
    axes = (
        placement.world_from_model[:3, :3] @ np.array(subject.classes[placement.asset.id].up)
        for placement in subject.placements
    )
    ups = unit(np.array(list(axes)))
    upright, lying = ups[:, 2] > _UPRIGHT, abs(ups[:, 2]) < _LYING
    # A small object that lies pointing away from the camera has the outline of a standing one.
    away = unit(
        (np.array([placement.position for placement in subject.placements]) - subject.scene.view.camera.position)
        * (1, 1, 0)
    )
    is_small = np.array([member.pixels for member in subject.members]) < _PIXELS_TO_SEE_A_POSE
    lying &= ~(is_small & ((ups * away).sum(axis=1) > _POINTS_AWAY))
    if (upright | lying).all():
        yield from opposed(
            subject.before("orientation", "upright", upright.tolist()),
            subject.after("orientation", "lying down", lying.tolist()),
        )
