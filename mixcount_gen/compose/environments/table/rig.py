"""A camera that is fixed, as on a user's own rig, and the part of the table that it sees."""

from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from mixcount_gen.compose.layouts import Crowded
from mixcount_gen.compose.layouts.area import Area, ground_grid, outline_around
from mixcount_gen.compose.sampling.plan import CameraPlan, Plan
from mixcount_gen.config import schema
from mixcount_gen.core.arrays import Array, quaternion, vec3
from mixcount_gen.core.camera import Camera, focal_px, looking_down, transformed
from mixcount_gen.core.random_streams import Rng

_MAX_DISTANCE = 3.0  # in heights of the camera: past that, a slanted view's objects are too small to see


def fixed_camera(rng: Rng, camera_plan: CameraPlan, settings: schema.CameraSettings) -> Camera | None:
    """Return the camera that `camera.pose` or `camera.height` fixes, or None if neither is set."""
    if settings.pose:
        pose = np.array(settings.pose)
        position, rotation = pose[:3, 3], quaternion(Rotation.from_matrix(pose[:3, :3]).as_quat())
    elif settings.height:
        position = camera_plan.toward_camera * settings.height.real(rng) / camera_plan.toward_camera[2]
        rotation = looking_down(camera_plan.elevation, roll=camera_plan.roll)
    else:
        return None
    focal = settings.focal_px or focal_px(camera_plan.focal_length, camera_plan.width, camera_plan.height)
    camera = Camera(
        camera_plan.width, camera_plan.height, focal, vec3(position), rotation, principal_point=settings.principal_point
    )
    return focused_on_table(camera)


def focused_on_table(camera: Camera) -> Camera:
    """Return the camera focused where its axis meets the table."""
    return replace(camera, focus_distance=float(camera.position[2] / max(-camera.world_from_camera[2, 2], 0.1)))


def table_in_view(camera: Camera, settings: schema.ObjectSettings) -> tuple[Array, Array]:
    """Return the low and high (x, y) corners of a box around what the camera sees of `objects.region`."""
    pixels = np.array([[x, y, 1] for x in (0, camera.width) for y in (0, camera.height)])
    rays = pixels @ np.linalg.inv(camera.K).T @ camera.world_from_camera[:3, :3].T
    descents = np.maximum(-rays[:, 2], np.linalg.norm(rays[:, :2], axis=1) / _MAX_DISTANCE)
    corners = (camera.position + rays * camera.position[2] / descents[:, None])[:, :2]
    region = np.array(settings.region or (-np.inf, -np.inf, np.inf, np.inf))
    return np.maximum(corners.min(axis=0), region[:2]), np.minimum(corners.max(axis=0), region[2:])


def within_view(plan: Plan, settings: schema.ObjectSettings, container: Area | None = None) -> Area:
    """Return the part of the table, or of a container's floor, where objects are in view and in the region."""
    camera, half_length = plan.camera.fixed, max(group.size for group in plan.groups) / 2
    assert camera is not None
    low, high = table_in_view(camera, settings)
    spots, cell = (container.spots, container.cell) if container else ground_grid(low - half_length, high + half_length)
    if settings.region:
        region = np.reshape(settings.region, (2, 2))
        inset = np.minimum(1.1 * half_length, 0.45 * np.ptp(region, axis=0))
        spots = spots[((spots[:, :2] >= region[0] + inset) & (spots[:, :2] <= region[1] - inset)).all(axis=1)]
    pixels, depths = camera.pixels_of(spots), transformed(camera.camera_from_world, spots)[:, 2:].clip(1e-9)
    margin = (-0.6 if settings.across_border else 1.2) * half_length * camera.focal_px / depths
    spots = spots[((pixels >= margin) & (pixels <= (camera.width, camera.height) - margin)).all(axis=1)]
    if not len(spots):
        raise Crowded
    outline = outline_around(spots, cell + 0.1 * half_length)
    return replace(container, spots=spots) if container else Area(spots, cell, outline, outline)
