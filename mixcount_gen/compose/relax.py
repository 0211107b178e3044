"""Relaxing a plan that could not be met. Every change stays within what the settings and the recipe allow."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.compose.layouts import CLEAREST, LAYOUTS, TIGHTEST
from mixcount_gen.compose.sampling.class_groups import with_even_sizes
from mixcount_gen.compose.sampling.feasibility import NO_CONTACT_COVERAGE
from mixcount_gen.compose.sampling.plan import Plan
from mixcount_gen.compose.sampling.sampler import Sampler
from mixcount_gen.config import Config
from mixcount_gen.core.random_streams import Streams

Problem = Literal[
    "hidden",  # too little of a target shows
    "merged",  # it runs together with the targets that it touches
    "small",  # it is too few pixels large or thick
    "faint",  # it has too little contrast with its background
    "alike",  # it cannot be told from another class
    "unsettled",  # it still moves, is stuck, or lies where it should not
    "crowded",  # the layout found no room
]


def explain(problem: Problem, plan: Plan, config: Config) -> str:
    """Return a message that says why a scene failed, and which settings would solve it."""
    if plan.camera.fixed:
        setting = "camera.pose" if config.camera.pose else "camera.height"
        key = "the recipe's camera" if plan.request.camera else setting
        more_pixels = f"Bring {key} nearer, or raise camera.focal_px"
        more_room = f"Lower objects.count, or widen objects.region or the view from {key}"
    else:
        more_pixels = "Lower objects.count, or raise image.width and image.height"
        more_room = "Lower objects.count, or change layout"
    steeper = "" if plan.camera.elevation > 85 else " raise camera.elevation,"
    return {
        "hidden": f"some stay hidden. {more_room}; or lower visibility.min_fraction,{steeper} "
        "or set visibility.policy to natural",
        "merged": f"some cannot be told from those that they touch. {more_pixels}; "
        f"or set layout to {CLEAREST.name}, or lower visibility.min_legibility",
        "small": f"some are too small or thin to see. {more_pixels}; "
        "or lower visibility.min_pixels and visibility.min_legibility",
        "faint": f"some do not stand out from what they lie on. {more_pixels}; "
        "or change ground.include, ground.matched or container.include, or lower visibility.min_legibility",
        "alike": f"some look the same as another class. {more_pixels}; "
        "or change classes.include, or lower visibility.min_legibility",
        "unsettled": "some do not settle where they belong. Lower objects.count, or change layout or assets.containers",
        "crowded": f"they do not fit. {more_room}",
    }[problem]


def relax_plan(streams: Streams, plan: Plan, problem: Problem, failures: int, sampler: Sampler) -> Plan:
    """Return a plan in which the problem is less likely. The more `failures` so far, the more is changed."""
    config, request, catalog = sampler.config, plan.request, sampler.catalog_of(streams)
    may_use_tightest = request.layout is None and config.layout.get(TIGHTEST.name)
    may_use_clearest = request.layout is None and config.layout.get(CLEAREST.name)

    if problem == "faint":
        # A negative number gives random streams that no candidate plan has used.
        plan = plan.environment.with_clearer_background(replace(streams, candidate=-failures), plan, catalog)
    if problem == "merged" and plan.layout.piles_up and may_use_tightest:
        plan = plan.relaxing("layout", layout=TIGHTEST)

    # Every failure gives the targets either more pixels or more room.
    if (
        problem == "small"
        or (problem == "merged" and plan.layout.piles_up)
        or (problem in ("faint", "alike") and failures > 1)
    ):
        plan = _with_larger_targets(plan, sampler)
    else:
        max_coverage = NO_CONTACT_COVERAGE if problem == "merged" else np.inf
        plan = replace(plan, coverage=min(0.75 * plan.coverage, max_coverage))

    # Repeated failures also change the camera and the layout, and at last the containers.
    if problem in ("hidden", "merged") and failures > 1 and not request.elevation and not plan.camera.fixed:
        higher = config.camera.elevation.at_least((plan.camera.elevation + 2 * config.camera.elevation.high) / 3)
        plan = plan.relaxing("camera.elevation", camera=replace(plan.camera, elevation=higher))
    if problem == "crowded" and failures > 1 and may_use_tightest and plan.layout in LAYOUTS.values():
        plan = plan.relaxing("layout", layout=TIGHTEST)
    if problem == "merged" and failures > 1 and may_use_clearest and plan.layout.repair:
        plan = plan.relaxing("layout", layout=CLEAREST)
    if failures > 2 and request.containers is None and problem != "faint":
        container_count = int(config.container.count.low) if problem == "small" else len(plan.containers)
        rng = streams(f"shallower {failures}")
        plan = plan.environment.with_shallower_containers(
            rng, plan, catalog, min(container_count, len(plan.containers))
        )
    return plan


def _with_larger_targets(plan: Plan, sampler: Sampler) -> Plan:
    """Return the plan with the camera, sizes and coverage that give the smallest targets the most pixels."""
    if plan.camera.fixed:
        return plan
    settings, request = sampler.config.camera, plan.request
    elevation = request.elevation or settings.elevation.high
    plan = plan.relaxing("camera.elevation", camera=replace(plan.camera, elevation=elevation))
    focal_length = request.focal_length or settings.focal_length.high
    plan = plan.relaxing("camera.focal_length", camera=replace(plan.camera, focal_length=focal_length))
    if settings.off_center.low < settings.off_center.high:
        off_center = float(np.hypot(*plan.camera.offset))
        x, y = np.multiply(plan.camera.offset, settings.off_center.low / off_center if off_center else 1).tolist()
        plan = plan.relaxing("camera.off_center", camera=replace(plan.camera, offset=(x, y)))
    if request.targets is None:
        groups = with_even_sizes(plan.groups, 1.0, sampler.config.objects.sizes, sampler.store)
        plan = plan.relaxing("objects.sizes", groups=groups)
    camera_plan = replace(plan.camera, fill=max(plan.camera.fill, 0.99), context=0.0)
    return replace(plan, camera=camera_plan, coverage=plan.layout.coverage[1] * 0.8)
