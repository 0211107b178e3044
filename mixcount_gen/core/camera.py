"""A pinhole camera in OpenCV's frame: x right, y down, z forward. The first pixel's centre is (0.5, 0.5)."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.spatial.transform import Rotation

from mixcount_gen.core.arrays import Array, Quaternion, Vec2, Vec3, quaternion, vec3

SENSOR_MM = 36.0


@dataclass(frozen=True)
class Camera:
    width: int
    height: int
    focal_px: float
    position: Vec3
    rotation_xyzw: Quaternion  # world from camera
    aperture: float = 0.0  # the lens's radius in metres; 0 keeps everything sharp
    focus_distance: float = 1.0
    principal_point: Vec2 | None = None  # by default, the picture's centre

    @property
    def K(self) -> Array:
        x, y = self.principal_point or (self.width / 2, self.height / 2)
        return np.array([[self.focal_px, 0, x], [0, self.focal_px, y], [0, 0, 1]])

    @cached_property
    def world_from_camera(self) -> Array:
        return pose_matrix(self.position, self.rotation_xyzw)

    @cached_property
    def camera_from_world(self) -> Array:
        return np.linalg.inv(self.world_from_camera)

    def pixels_of(self, points: Array) -> Array:
        """Return the (N, 2) x, y of points in the world. Those behind the camera land far outside the picture."""
        projected = transformed(self.K @ self.camera_from_world[:3], points)
        return projected[:, :2] / projected[:, 2:].clip(1e-9)

    def rays_through(self, pixels: Array) -> Array:
        """Return (N, 3) world directions, each of depth 1, through the centres of pixels given by column and row."""
        centres = np.column_stack([pixels + 0.5, np.ones(len(pixels))])
        return centres @ (self.world_from_camera[:3, :3] @ np.linalg.inv(self.K)).T

    def resized(self, factor: float) -> "Camera":
        """Return a camera with the same view and `factor` times as many pixels a side."""
        width, height = (int(np.ceil(side * factor)) for side in (self.width, self.height))
        centre = self.K[0, 2] * factor, self.K[1, 2] * factor
        return replace(self, width=width, height=height, focal_px=self.focal_px * factor, principal_point=centre)


def pose_matrix(position: Vec3, rotation_xyzw: Quaternion, scale: float = 1.0) -> Array:
    """Return the (4, 4) matrix that scales, rotates and then moves."""
    # Written out, as SciPy is slow over a single rotation, and a crowd has thousands.
    x, y, z, w = rotation_xyzw
    twice = 2 * scale / (x * x + y * y + z * z + w * w)
    return np.array(
        [
            [scale - twice * (y * y + z * z), twice * (x * y - z * w), twice * (x * z + y * w), position[0]],
            [twice * (x * y + z * w), scale - twice * (x * x + z * z), twice * (y * z - x * w), position[1]],
            [twice * (x * z - y * w), twice * (y * z + x * w), scale - twice * (x * x + y * y), position[2]],
            [0, 0, 0, 1],
        ]
    )


def transformed(matrix: Array, points: Array) -> Array:
    return points @ matrix[:3, :3].T + matrix[:3, 3]


def focal_px(millimetres: float, width: int, height: int) -> float:
    """Return in pixels the focal length of a lens on a full-frame sensor, whose longer side is the picture's."""
    return millimetres / SENSOR_MM * max(width, height)


def looking_down(elevation: float, azimuth: float = 0.0, roll: float = 0.0) -> Quaternion:
    """Return a camera's rotation, from degrees. At azimuth 0 it looks along +Y, at elevation 90 straight down."""
    return quaternion(Rotation.from_euler("ZXZ", [azimuth, -90 - elevation, roll], degrees=True).as_quat())


def framing(
    subject: Array,
    rotation_xyzw: Quaternion,
    width: int,
    height: int,
    focal_px: float,
    fill: float,
    offset: Vec2 = (0.0, 0.0),
    ahead: Array | None = None,
) -> Camera:
    """Return the nearest camera with the (N, 3) `subject` within `fill` of its picture, and `ahead` well in front.

    `offset` moves the subject from the centre, in half sides, and shrinks it as much as it takes to stay in view.
    """
    rotation = Rotation.from_quat(rotation_xyzw).as_matrix()
    points = subject @ rotation
    half_view = np.array([width, height]) / 2 / focal_px
    aim, slopes = np.multiply(offset, half_view), fill * (1 - np.abs(offset)) * half_view
    # Each edge of the picture is a plane. Slide it in until it touches a point; the camera goes where the planes meet.
    high = (points[:, :2] - (aim + slopes) * points[:, 2:]).max(axis=0)
    low = (points[:, :2] - (aim - slopes) * points[:, 2:]).min(axis=0)
    nearest = (points if ahead is None else np.concatenate([points, ahead @ rotation]))[:, 2].min()
    z = min(((low - high) / (2 * slopes)).min(), nearest - 0.15 * np.ptp(points, axis=0).max())
    position = vec3(rotation @ [*(low + high) / 2 + aim * z, z])
    return Camera(width, height, focal_px, position, rotation_xyzw, focus_distance=float(np.median(points[:, 2]) - z))
