"""The resting poses in which objects are laid down: those that show what tells them from their look-alikes."""

import numpy as np
from cachetools import LRUCache, cached
from scipy.spatial.transform import Rotation

from mixcount_gen.compose.sampling.plan import Plan
from mixcount_gen.core.arrays import Array, Vec3, vec3
from mixcount_gen.core.catalog import AssetRef, AssetStore
from mixcount_gen.core.scene import Placement
from mixcount_gen.labels.legibility import distinguishing_share

_MAX_ELEVATION_TO_SEE_A_SIDE = 72  # degrees: from higher up, a standing can shows only its lid
_SUFFICIENT_SHARE = 0.25  # of the silhouette, that differs from every look-alike
_MIN_FRACTION_OF_THE_BEST = 0.75  # where no pose shows that much, those near the best one will do


class RestingPoses:
    """Gives each object the resting poses in which the plan's camera can tell it from its look-alikes."""

    def __init__(self, plan: Plan, monochrome: bool, store: AssetStore) -> None:
        self._camera_plan, self._monochrome, self._store = plan.camera, monochrome, store
        records = {record.ref.id: record for record in plan.targets}
        self._lookalikes = {
            class_id: [records[other].ref for other in others if records[other].family == records[class_id].family]
            for class_id, others in plan.lookalikes.items()
        }
        self._known: dict[tuple[AssetRef, int], Array] = {}

    def __call__(self, placement: Placement) -> Array:
        """Return the object's poses as (N, 4) quaternions, xyzw."""
        key = placement.asset, placement.shape
        if key not in self._known:
            poses = self._store.resting_poses(*key, self._camera_plan.elevation < _MAX_ELEVATION_TO_SEE_A_SIDE)
            if self._lookalikes.get(placement.asset.id):
                distinct, repeats = np.unique(poses.round(1), axis=0, return_index=True, return_inverse=True)[1:]
                shares = np.array([self._distinguishing_share(placement, pose) for pose in poses[distinct]])[
                    repeats.ravel()
                ]
                poses = poses[shares >= min(_SUFFICIENT_SHARE, _MIN_FRACTION_OF_THE_BEST * shares.max())]
            self._known[key] = poses
        return self._known[key]

    def _distinguishing_share(self, placement: Placement, pose: Array) -> float:
        """Return the share of the object's silhouette, in this pose, that differs from its nearest look-alike."""
        direction = vec3(Rotation.from_quat(pose).inv().apply(-self._camera_plan.toward_camera))
        return min(
            _share_seen_along(direction, placement.asset, placement.shape, other, self._monochrome, self._store)
            for other in self._lookalikes[placement.asset.id]
        )


@cached(LRUCache(4096), key=lambda *arguments: arguments[:-1])  # a layout is tried many times over
def _share_seen_along(
    direction: Vec3, asset: AssetRef, shape: int, lookalike: AssetRef, monochrome: bool, store: AssetStore
) -> float:
    return distinguishing_share(store.model(asset, shape), store.model(lookalike), np.array(direction), monochrome)
