"""Easier plans, for when one cannot be met. Each stays within what the settings allow, and says what it changed."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.compose.layouts import CLEAREST, LAYOUTS, TIGHTEST
from mixcount_gen.compose.sampling.class_groups import evened
from mixcount_gen.compose.sampling.feasibility import ROOM_TO_PART
from mixcount_gen.compose.sampling.plan import Plan
from mixcount_gen.compose.sampling.sampler import Sampler
from mixcount_gen.config import Config
from mixcount_gen.core.random_streams import Streams

Problem = Literal["hidden", "merged", "small", "faint", "alike", "restless", "crowded"]


def explain(trouble: Problem, plan: Plan, config: Config) -> str:
    """Why a scene failed, and the keys that would mend it."""
    if plan.camera.fixed:
        key = "the recipe's camera" if plan.request.camera else "camera.pose" if config.camera.pose else "camera.height"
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
        "restless": "some do not settle where they belong. Lower objects.count, or change layout or assets.containers",
        "crowded": f"they do not fit. {more_room}",
    }[trouble]


def relax_plan(streams: Streams, plan: Plan, trouble: Problem, failures: int, sampler: Sampler) -> Plan:
    config, request, catalog = sampler.config, plan.request, sampler.catalog_of(streams)
    if trouble == "faint":
        plan = plan.environment.with_clearer_background(replace(streams, draft=-failures), plan, catalog)
    if trouble == "merged" and plan.layout.piles_up and request.layout is None and config.layout.get(TIGHTEST.name):
        plan = plan.relaxing("layout", layout=TIGHTEST)
    if (
        trouble == "small"
        or (trouble == "merged" and plan.layout.piles_up)
        or (trouble in ("faint", "alike") and failures > 1)
    ):
        plan = _enlarged(plan, sampler)
    else:
        plan = replace(plan, coverage=min(0.75 * plan.coverage, ROOM_TO_PART if trouble == "merged" else np.inf))
    if trouble in ("hidden", "merged") and failures > 1 and not request.elevation and not plan.camera.fixed:
        higher = config.camera.elevation.at_least((plan.camera.elevation + 2 * config.camera.elevation.high) / 3)
        plan = plan.relaxing("camera.elevation", camera=replace(plan.camera, elevation=higher))
    if trouble == "crowded" and failures > 1 and request.layout is None and plan.layout in LAYOUTS.values():
        plan = plan.relaxing("layout", layout=TIGHTEST) if config.layout.get(TIGHTEST.name) else plan
    if trouble == "merged" and failures > 1 and request.layout is None and config.layout.get(CLEAREST.name):
        plan = plan.relaxing("layout", layout=CLEAREST) if plan.layout.repair else plan
    if failures > 2 and request.containers is None and trouble != "faint":
        fewest = int(config.container.count.low) if trouble == "small" else len(plan.containers)
        rng = streams(f"shallower {failures}")
        plan = plan.environment.with_shallower_containers(rng, plan, catalog, min(fewest, len(plan.containers)))
    return plan


def _enlarged(plan: Plan, sampler: Sampler) -> Plan:
    """With the view and the sizes that give the smallest targets the most pixels."""
    if plan.camera.fixed:
        return plan
    camera, request = sampler.config.camera, plan.request
    off_center = float(np.hypot(*plan.camera.offset))
    x, y = np.multiply(plan.camera.offset, camera.off_center.low / off_center if off_center else 1).tolist()
    for key, change in {
        "camera.elevation": {"elevation": request.elevation or camera.elevation.high},
        "camera.focal_length": {"focal_length": request.focal_length or camera.focal_length.high},
        "camera.off_center": {
            "offset": (x, y) if camera.off_center.low < camera.off_center.high else plan.camera.offset
        },
    }.items():
        plan = plan.relaxing(key, camera=replace(plan.camera, **change))  # type: ignore[arg-type]
    if request.targets is None:
        groups = evened(plan.groups, 1.0, sampler.config.objects.sizes, sampler.store)
        plan = plan.relaxing("objects.sizes", groups=groups)
    camera_plan = replace(plan.camera, fill=max(plan.camera.fill, 0.99), context=0.0)
    return replace(plan, camera=camera_plan, coverage=plan.layout.coverage[1] * 0.8)
