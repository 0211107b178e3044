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
    distinguishing_shares_by_side,
    pixels_to_tell_apart,
    separation_between_copies,
)

NO_CONTACT_COVERAGE = 0.3  # the coverage at which objects need not touch
_MIN_LENGTHS_ACROSS = 1.5  # of the longest object
_ROOM_IN_AN_EMPTY_SCENE = 25  # objects
_FLOOR_SHARE = 0.45  # of the picture, under a camera that frames the objects
_MARGIN = 1.25  # on lengths, for the objects that lie farther off or partly hidden
_COMFORTABLE_WIDTH = 12  # pixels
_SURELY_MERGED = 0.9
_OFTEN_TOUCHING = 0.2  # the share of the floor that a class covers


def looks_feasible(plan: Plan, config: Config, store: AssetStore) -> bool:
    """Return whether the targets probably fit, are large enough to count, and can be told from each other."""
    if not plan.count:
        return True
    scale, rule = pixels_per_metre(plan, store) / _MARGIN, config.visibility.rule
    room = np.prod(plan.environment.room_in_view(plan.camera.fixed)) if plan.camera.fixed else np.inf
    if floor_needed(plan, store) * plan.coverage > room * _max_coverage(plan):
        return False
    if plan.layout.piles_up and merging_classes(plan, config, store):
        return False
    groups = {group.record.ref.id: group for group in plan.groups if group.count}
    return all(is_resolved(group, scale, rule, store) for group in groups.values()) and all(
        _can_tell_apart(groups[class_id], groups[other_id], scale, config, store)
        for class_id, others in plan.lookalikes.items()
        for other_id in others
    )


def has_tiny_class(plan: Plan, store: AssetStore) -> bool:
    """Return whether some class would be too small to recognise with ease, even if it can be counted."""
    return bool(widths(plan.groups, store).min() * pixels_per_metre(plan, store) < _COMFORTABLE_WIDTH)


def merging_classes(plan: Plan, config: Config, store: AssetStore) -> frozenset[str]:
    """Return the ids of the classes whose copies would often touch, and then could not be told apart."""
    areas = widths(plan.groups, store) ** 2 * [group.count for group in plan.groups]
    scale = pixels_per_metre(plan, store)

    def merges(group: ClassGroup) -> bool:
        body = store.body(group.record.ref)
        separation = separation_between_copies(body, body.stroke * group.size * scale)
        return separation < _SURELY_MERGED * config.visibility.min_legibility

    common = compress(plan.groups, areas * plan.coverage > _OFTEN_TOUCHING * areas.sum())
    return frozenset(group.record.ref.id for group in common if group.count > 1 and merges(group))


def floor_needed(plan: Plan, store: AssetStore) -> float:
    """Return the square metres of floor that give the targets the plan's coverage."""
    counts = [group.count if plan.count else _ROOM_IN_AN_EMPTY_SCENE / len(plan.groups) for group in plan.groups]
    return float(counts @ widths(plan.groups, store) ** 2 / plan.coverage)


def min_floor_width(plan: Plan) -> float:
    """Return the width, in metres, that the floor needs for its longest object and a recipe's poses."""
    longest = max(group.size for group in plan.groups)
    farthest = max((np.hypot(pose.x, pose.y) for group in plan.groups for pose in group.poses), default=0)
    return float(2 * farthest + _MIN_LENGTHS_ACROSS * longest)


def pixels_per_metre(plan: Plan, store: AssetStore) -> float:
    """Return an estimate of the picture's scale at the targets."""
    camera_plan = plan.camera
    if camera_plan.fixed:
        return camera_plan.fixed.focal_px / camera_plan.fixed.focus_distance
    floor = max(floor_needed(plan, store), min_floor_width(plan) ** 2)
    return float(camera_plan.fill * np.sqrt(_FLOOR_SHARE * camera_plan.width * camera_plan.height / floor))


def longest_in_view(environment: Environment, camera: Camera) -> float:
    """Return the metres along the longest object that has room to lie under a fixed camera, any way round."""
    return min(environment.room_in_view(camera)) / (1 if environment.config.objects.across_border else 1.3)


def is_resolved(group: ClassGroup, scale: float, rule: CountingRule, store: AssetStore) -> bool:
    """Return whether a copy, at `scale` pixels a metre, is large and thick enough to count."""
    body, length = store.body(group.record.ref), group.size * scale
    is_thick = body.stroke * length >= MIN_STROKE_PIXELS * rule.min_legibility
    return is_thick and body.footprint * length**2 >= rule.min_pixels


def _max_coverage(plan: Plan) -> float:
    return max(plan.coverage, plan.layout.coverage[1])


def _can_tell_apart(group: ClassGroup, other: ClassGroup, scale: float, config: Config, store: AssetStore) -> bool:
    pixels = store.body(group.record.ref).footprint * (group.size * scale) ** 2
    share = max(distinguishing_shares_by_side(group.record.ref, other.record.ref, config.image.monochrome, store))
    are_namesakes = group.record.description.shares_a_name_with(other.record.description)
    min_pixels = pixels_to_tell_apart(group.record.ref, other.record.ref, are_namesakes, config.image.monochrome, store)
    if pixels < min_pixels * config.visibility.min_legibility:
        return False
    return bool(distinctness(share, pixels, 0.0) >= _MARGIN * config.visibility.min_legibility)
