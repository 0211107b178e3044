"""Checks for settings that are each valid, but contradict one another."""

from collections.abc import Iterator

import numpy as np

from mixcount_gen.config.schema import Config
from mixcount_gen.config.values import Draw
from mixcount_gen.core.arrays import Array

_NEED_A_FIXED_CAMERA = ("camera.focal_px", "camera.principal_point", "objects.region", "objects.across_border")
_OVERRIDDEN_BY = {
    "camera.elevation": ("camera.pose",),
    "camera.roll": ("camera.pose",),
    "camera.focal_length": ("camera.focal_px",),
    "camera.off_center": ("camera.height", "camera.pose"),
}


def conflicts(config: Config) -> Iterator[str]:
    """Yield an error message for each contradiction in the config."""
    camera, ground, region = config.camera, config.ground, config.objects.region
    if config.visibility.policy == "exact":
        for name in config.piling_layouts:
            yield f"layout: a {name} hides objects, so it cannot be exact. Set visibility.policy to natural."
        if camera.close_up:
            yield "camera.close_up: a crop cuts objects off, so it cannot be exact. Set visibility.policy to natural."
    if camera.height and camera.pose:
        yield "camera.height: camera.pose already says where the camera is. Keep one of the two."
    if camera.is_fixed and camera.close_up:
        yield "camera.close_up: a fixed camera cannot move in. Use objects.across_border."
    for key in _NEED_A_FIXED_CAMERA:
        if config.value_of(key) and not camera.is_fixed:
            yield f"{key}: needs a fixed camera. Set camera.height or camera.pose."
    if region and (region[0] >= region[2] or region[1] >= region[3]):
        yield f"objects.region: {list(region)} is empty. Write [x0, y0, x1, y1] in metres, the low corner first."
    if ground.photo and not ground.width:
        yield "ground.width: say how many metres of table ground.photo shows from left to right."
    for key, overriding_keys in _OVERRIDDEN_BY.items():
        for other in overriding_keys:
            if config.is_given(key) and config.value_of(key) not in (0, (), Draw(0, 0)) and config.value_of(other):
                yield f"{key}: {other} leaves it no effect. Remove one of the two, or set it to null."
    if camera.pose:
        yield from _pose_problems(np.array(camera.pose))


def _pose_problems(pose: Array) -> Iterator[str]:
    rotation = pose[:3, :3]
    if not np.allclose(rotation @ rotation.T, np.eye(3), atol=0.01) or np.linalg.det(rotation) < 0:
        yield "camera.pose: its first three rows and columns are not a rotation. Give the 4 x 4 world_from_camera."
    if pose[2, 3] <= 0 or pose[2, 2] > -0.1:
        yield "camera.pose: the camera must be above the table at z = 0 and look down at it, along its own +z."
