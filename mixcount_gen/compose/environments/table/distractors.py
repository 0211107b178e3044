"""Standing large objects around the site, where the picture's corners will be."""

import numpy as np

from mixcount_gen.compose.environments.site import Site
from mixcount_gen.compose.layouts.area import pushed_clear
from mixcount_gen.compose.sampling.plan import CameraPlan, Plan
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.camera import transformed
from mixcount_gen.core.catalog import AssetStore
from mixcount_gen.core.random_streams import Rng
from mixcount_gen.core.scene import Placement, standing

_BEARINGS = ((45, 135), (-45, -135), (0, 180), (90, -90))  # in the order of use; the far side hides nothing
_SIZES = (0.35, 0.7)  # in diameters of the site
_MIN_SIZE = 1.6  # in lengths of the longest target


def place_distractors(rng: Rng, plan: Plan, site: Site, store: AssetStore) -> list[Placement]:
    """Return the plan's distractors, each pushed outwards until it is clear of the site and the others."""
    bearings = np.radians([bearing + rng.uniform(-10, 10) for pair in _BEARINGS for bearing in rng.permutation(pair)])
    longest, first_id = max(group.size for group in plan.groups), plan.count + len(plan.containers) + 1
    taken = [np.concatenate([area.outline, area.rim]) for area in site.areas]
    placed = []
    for id_, (record, bearing) in enumerate(zip(plan.distractors, bearings, strict=False), start=first_id):
        size = max(float(np.clip(record.size or 0, *np.multiply(_SIZES, site.diameter))), _MIN_SIZE * longest)
        size = record.size if plan.camera.fixed and record.size else size
        upright = standing(id_, "distractor", record.ref, size, rng.uniform(0, 2 * np.pi), store)
        points = _with_what_it_hides(
            transformed(upright.world_from_model, store.model(record.ref).outline), plan.camera
        )
        step = np.array([np.cos(bearing), np.sin(bearing), 0]) * 0.02 * site.diameter
        offset = pushed_clear(points, taken, step)
        taken.append(points + offset)
        placed.append(upright.moved(offset))
    return placed


def _with_what_it_hides(points: Array, camera_plan: CameraPlan) -> Array:
    """Return an object's points, and points towards the end of the ground that it hides from the camera."""
    away = -camera_plan.toward_camera * (1, 1, 0) / camera_plan.toward_camera[2]
    return np.concatenate([points, points + 0.7 * np.outer(points[:, 2], away)])
