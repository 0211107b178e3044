"""Guessing, before anything is laid out, whether objects will fit in the picture and be legible there."""

from itertools import compress

import numpy as np

from mixcount_gen.compose.environments.environment import Environment
from mixcount_gen.compose.sampling.class_groups import widths
from mixcount_gen.compose.sampling.plan import ClassGroup, Plan
from mixcount_gen.config import Config
from mixcount_gen.core.camera import Camera
from mixcount_gen.core.catalog import AssetStore
from mixcount_gen.core.counting import CountingRule
from mixcount_gen.labels.legibility import (
    MIN_STROKE_PIXELS,
    distinctness,
    pixels_to_tell_apart,
    separation_from_its_like,
    telling_shares_by_side,
)

ROOM_TO_PART = 0.3  # the coverage at which objects need not touch
_MIN_LENGTHS_ACROSS = 1.5  # of the longest object
_ROOM_IN_AN_EMPTY_SCENE = 25  # objects
_FLOOR_SHARE = 0.45  # of the picture, under a camera that frames the objects
_MARGIN = 1.25  # on lengths, for the objects that lie farther off or partly hidden
_COMFORTABLE_WIDTH = 12  # pixels
_SURELY_MERGED = 0.9
_OFTEN_TOUCHING = 0.2  # the share of the floor that a class covers


def looks_feasible(plan: Plan, config: Config, store: AssetStore) -> bool:
    if not plan.count:
        return True
    scale, rule = pixels_per_metre(plan, store) / _MARGIN, config.visibility.rule
    room = np.prod(plan.environment.room_in_view(plan.camera.fixed)) if plan.camera.fixed else np.inf
    if floor_needed(plan, store) * plan.coverage > room * _densest(plan):
        return False
    if plan.layout.piles_up and merging_classes(plan, config, store):
        return False
    groups = {group.record.ref.id: group for group in plan.groups if group.count}
    return all(is_resolved(group, scale, rule, store) for group in groups.values()) and all(
        _can_be_told_from(groups[own], groups[other], scale, config, store)
        for own, others in plan.lookalikes.items()
        for other in others
    )


def has_specks(plan: Plan, store: AssetStore) -> bool:
    """Whether some class could be counted, but would be too small to recognise with ease."""
    return bool(widths(plan.groups, store).min() * pixels_per_metre(plan, store) < _COMFORTABLE_WIDTH)


def merging_classes(plan: Plan, config: Config, store: AssetStore) -> frozenset[str]:
    """The classes whose copies would often touch, and then could not be told from each other."""
    areas = widths(plan.groups, store) ** 2 * [group.count for group in plan.groups]
    scale = pixels_per_metre(plan, store)

    def merges(group: ClassGroup) -> bool:
        body = store.body(group.record.ref)
        separation = separation_from_its_like(body, body.stroke * group.size * scale)
        return separation < _SURELY_MERGED * config.visibility.min_legibility

    common = compress(plan.groups, areas * plan.coverage > _OFTEN_TOUCHING * areas.sum())
    return frozenset(group.record.ref.id for group in common if group.count > 1 and merges(group))


def floor_needed(plan: Plan, store: AssetStore) -> float:
    counts = [group.count if plan.count else _ROOM_IN_AN_EMPTY_SCENE / len(plan.groups) for group in plan.groups]
    return float(counts @ widths(plan.groups, store) ** 2 / plan.coverage)


def least_width(plan: Plan) -> float:
    longest = max(group.size for group in plan.groups)
    farthest = max((np.hypot(pose.x, pose.y) for group in plan.groups for pose in group.poses), default=0)
    return float(2 * farthest + _MIN_LENGTHS_ACROSS * longest)


def pixels_per_metre(plan: Plan, store: AssetStore) -> float:
    camera_plan = plan.camera
    if camera_plan.fixed:
        return camera_plan.fixed.focal_px / camera_plan.fixed.focus_distance
    floor = max(floor_needed(plan, store), least_width(plan) ** 2)
    return float(camera_plan.fill * np.sqrt(_FLOOR_SHARE * camera_plan.width * camera_plan.height / floor))


def longest_in_view(environment: Environment, camera: Camera) -> float:
    """Return the metres along the longest object that has room to lie under a fixed camera, any way round."""
    return min(environment.room_in_view(camera)) / (1 if environment.config.objects.across_border else 1.3)


def is_resolved(group: ClassGroup, scale: float, rule: CountingRule, store: AssetStore) -> bool:
    """Whether a copy, at so many pixels a metre, is large and thick enough to count."""
    body, length = store.body(group.record.ref), group.size * scale
    is_thick = body.stroke * length >= MIN_STROKE_PIXELS * rule.min_legibility
    return is_thick and body.footprint * length**2 >= rule.min_pixels


def _densest(plan: Plan) -> float:
    return max(plan.coverage, plan.layout.coverage[1])


def _can_be_told_from(own: ClassGroup, other: ClassGroup, scale: float, config: Config, store: AssetStore) -> bool:
    pixels = store.body(own.record.ref).footprint * (own.size * scale) ** 2
    share = max(telling_shares_by_side(own.record.ref, other.record.ref, config.image.monochrome, store))
    are_namesakes = own.record.description.shares_a_name_with(other.record.description)
    least = pixels_to_tell_apart(own.record.ref, other.record.ref, are_namesakes, config.image.monochrome, store)
    if pixels < least * config.visibility.min_legibility:
        return False
    return bool(distinctness(share, pixels, 0.0) >= _MARGIN * config.visibility.min_legibility)
