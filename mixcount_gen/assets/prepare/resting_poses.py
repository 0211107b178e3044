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
    """Return (N, 4) rotations, xyzw, each with the model's length along X. Likelier poses appear more often."""
    outline, unit = store.model(asset, shape).outline, float(np.sqrt(store.body(asset, shape).footprint))
    turns = Rotation.from_quat(np.random.default_rng(0).normal(size=(_DROPS, 4))).as_quat()
    simulation = Simulation([Slab((4.0 * _DROPS, 4.0 * _DROPS))], [], unit, store)
    simulation.release(
        Placement(number, "target", asset, 1.0, (3.0 * number, 0, 0.9), quaternion(turn), shape)
        for number, turn in enumerate(turns, 1)
    )
    settled, unsettled = simulation.settle(), simulation.unsettled()
    at_rest = [placement for placement in settled if placement.id not in unsettled] or settled
    poses = [Rotation.from_quat(placement.rotation_xyzw) for placement in at_rest]
    heights = [np.ptp(pose.apply(outline.astype(float))[:, 2]) for pose in poses]
    # A much higher pose is one in which it balances on its edge.
    poses = [pose for pose, height in zip(poses, heights, strict=True) if height < 1.6 * min(heights)]
    return np.array([_lengthwise(pose, outline).as_quat() for pose in poses])


@cached(LRUCache(256), key=lambda poses, up, may_stand: (poses.tobytes(), up, may_stand))
def lying_or_standing(poses: Array, up: Vec3, may_stand: bool) -> Array:
    """Return the poses of an object that has an upright: on its side or, half of the time, on its base.

    It is never upside down. An object that cannot lie on its side always stands.
    """
    lying = poses[abs(Rotation.from_quat(poses).apply(up)[:, 2]) < 0.5]
    standing = Rotation.align_vectors([(0, 0, 1)], [up])[0].as_quat()
    if not len(lying):
        return np.vstack([standing])
    standing_count = len(lying) if may_stand else 0
    return np.vstack([lying, *[standing] * standing_count])


def _lengthwise(pose: Rotation, outline: Array) -> Rotation:
    """Return the pose turned about Z to take the least room in a row."""
    turns = Rotation.from_rotvec(np.outer(np.radians(np.arange(0, 180, 2)), (0, 0, 1)))
    return turns[int(np.ptp((turns * pose).as_matrix()[:, 1] @ outline.T, axis=1).argmin())] * pose
