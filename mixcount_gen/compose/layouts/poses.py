"""The resting poses in which objects are laid down: those that show what tells them from their look-alikes."""

import numpy as np
from cachetools import LRUCache, cached
from scipy.spatial.transform import Rotation

from mixcount_gen.compose.sampling.plan import Plan
from mixcount_gen.core.arrays import Array, Vec3, vec3
from mixcount_gen.core.catalog import AssetRef, AssetStore
from mixcount_gen.core.scene import Placement
from mixcount_gen.labels.legibility import telling_share

_STEEPEST_VIEW_OF_A_SIDE = 72  # degrees: from higher up, a standing can shows only its lid
_ENOUGH_TELLING = 0.25  # of the silhouette
_OF_THE_BEST_POSE = 0.75  # will do too, where the difference is slight


class RestingPoses:
    def __init__(self, plan: Plan, monochrome: bool, store: AssetStore) -> None:
        self._camera_plan, self._monochrome, self._store = plan.camera, monochrome, store
        records = {record.ref.id: record for record in plan.targets}
        self._lookalikes = {
            own: [records[other].ref for other in others if records[other].family == records[own].family]
            for own, others in plan.lookalikes.items()
        }
        self._known: dict[tuple[AssetRef, int], Array] = {}

    def __call__(self, placement: Placement) -> Array:
        """(N, 4) rotations, xyzw."""
        if (key := (placement.asset, placement.shape)) not in self._known:
            poses = self._store.rests(*key, self._camera_plan.elevation < _STEEPEST_VIEW_OF_A_SIDE)
            if self._lookalikes.get(placement.asset.id):
                distinct, repeats = np.unique(poses.round(1), axis=0, return_index=True, return_inverse=True)[1:]
                shares = np.array([self._telling(placement, pose) for pose in poses[distinct]])[repeats.ravel()]
                poses = poses[shares >= min(_ENOUGH_TELLING, _OF_THE_BEST_POSE * shares.max())]
            self._known[key] = poses
        return self._known[key]

    def _telling(self, placement: Placement, pose: Array) -> float:
        direction = vec3(Rotation.from_quat(pose).inv().apply(-self._camera_plan.toward_camera))
        return min(
            _share_seen_along(direction, placement.asset, placement.shape, other, self._monochrome, self._store)
            for other in self._lookalikes[placement.asset.id]
        )


@cached(LRUCache(4096), key=lambda *arguments: arguments[:-1])  # a layout is tried many times over
def _share_seen_along(
    direction: Vec3, asset: AssetRef, shape: int, lookalike: AssetRef, monochrome: bool, store: AssetStore
) -> float:
    return telling_share(store.model(asset, shape), store.model(lookalike), np.array(direction), monochrome)
