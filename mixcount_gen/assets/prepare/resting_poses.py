"""The ways in which a model lies still on level ground, found by dropping it."""

import numpy as np
from cachetools import LRUCache, cached
from scipy.spatial.transform import Rotation

from mixcount_gen.compose.physics import Simulation, Slab
from mixcount_gen.core.arrays import Array, Vec3, quaternion
from mixcount_gen.core.catalog import AssetRef, AssetStore
from mixcount_gen.core.scene import Placement

_DROPS = 16


def resting_poses(asset: AssetRef, shape: int, store: AssetStore) -> Array:
    """(N, 4) rotations, xyzw, each with the model's length along X. Likelier poses appear more often."""
    outline, unit = store.model(asset, shape).outline, float(np.sqrt(store.body(asset, shape).footprint))
    turns = Rotation.from_quat(np.random.default_rng(0).normal(size=(_DROPS, 4))).as_quat()
    simulation = Simulation([Slab((4.0 * _DROPS, 4.0 * _DROPS))], [], unit, store)
    simulation.release(
        Placement(n, "target", asset, 1.0, (3.0 * n, 0, 0.9), quaternion(turn), shape)
        for n, turn in enumerate(turns, 1)
    )
    settled, unsettled = simulation.settle(), simulation.unsettled()
    poses = [
        Rotation.from_quat(each.rotation_xyzw)
        for each in [each for each in settled if each.id not in unsettled] or settled
    ]
    heights = [np.ptp(pose.apply(outline.astype(float))[:, 2]) for pose in poses]
    poses = [
        pose for pose, height in zip(poses, heights, strict=True) if height < 1.6 * min(heights)
    ]  # not on its edge
    return np.array([_lengthwise(pose, outline).as_quat() for pose in poses])


@cached(LRUCache(256), key=lambda poses, up, may_stand: (poses.tobytes(), up, may_stand))
def lying_or_standing(poses: Array, up: Vec3, may_stand: bool) -> Array:
    """For an object that has an upright: on its side or, half of the time, on its base; never on its head."""
    lying = poses[abs(Rotation.from_quat(poses).apply(up)[:, 2]) < 0.5]
    standing = Rotation.align_vectors([(0, 0, 1)], [up])[0].as_quat()
    return np.vstack([lying, *[standing] * max(len(lying) * may_stand, not len(lying))])


def _lengthwise(pose: Rotation, outline: Array) -> Rotation:
    """Turned about Z to take the least room in a row."""
    turns = Rotation.from_rotvec(np.outer(np.radians(np.arange(0, 180, 2)), (0, 0, 1)))
    return turns[int(np.ptp((turns * pose).as_matrix()[:, 1] @ outline.T, axis=1).argmin())] * pose
