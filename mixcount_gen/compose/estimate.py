"""Finding the targets whose label a person could doubt, from Blender's maps or from a quick look by ray casts."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from mixcount_gen.arrays import Array
from mixcount_gen.camera import Camera
from mixcount_gen.catalog import AssetStore
from mixcount_gen.compose.plan import Plan
from mixcount_gen.compose.twins import of_doubtful_size
from mixcount_gen.counting import Sight
from mixcount_gen.raycast import Trace, overlaid, trace
from mixcount_gen.scene import Placement, Scene

_PIXELS_ACROSS = 14  # a small target, in the quick look
_SCALE_STEP = 1.1  # so that a slight change of focus leaves the quick look's camera as it was
_MARGIN = 0.05  # on the visible fraction, so that the full-size check seldom overrules the quick one


@dataclass(frozen=True, eq=False)
class Estimate:
    """Like a `Sight`, from fewer rays. Areas are in the pixels of the full-size picture."""

    camera: Camera  # at the low resolution
    instances: Array
    pixels: Array
    whole: Mapping[int, float]
    margin: float

    def amodal_pixels(self, id_: int) -> float:
        return self.whole.get(id_, 0)


@dataclass(frozen=True)
class Verdict:
    unclear: set[int]
    too_small: set[int]  # those of them that would hardly count even in the open


class Estimator:
    """Quick looks at one pile as it is mended. While the camera stays, only what has moved is looked at again."""

    def __init__(self, unit: float, store: AssetStore) -> None:
        self._unit, self._store = unit, store
        self._camera: Camera | None = None
        self._traces: dict[Placement, Trace | None] = {}

    def __call__(self, scene: Scene) -> Estimate:
        wanted = _PIXELS_ACROSS * scene.camera.focus_distance / (self._unit * scene.camera.focal_px)
        factor = min(1.0, float(_SCALE_STEP ** np.round(np.emath.logn(_SCALE_STEP, wanted))))
        coarse = replace(scene.camera.resized(factor), aperture=0.0, focus_distance=1.0)
        known, self._camera = self._traces if coarse == self._camera else {}, coarse
        self._traces = {
            each: known[each] if each in known else trace(each, coarse, self._store) for each in scene.placements
        }
        instances, silhouettes = overlaid(self._traces.values(), coarse)
        whole = {id_: silhouette.pixels / factor**2 for id_, silhouette in silhouettes.items()}
        pixels = np.bincount(instances.ravel(), minlength=1 << 16) / factor**2
        return Estimate(coarse, instances, pixels, whole, _MARGIN * (factor < 1))


def judge(scene: Scene, plan: Plan, seen: Sight | Estimate, is_exact: bool) -> Verdict:
    margin = seen.margin if isinstance(seen, Estimate) else 0
    rule = replace(scene.rule, min_fraction=min(scene.rule.min_fraction + margin, max(scene.rule.min_fraction, 0.99)))
    areas = {target.id: seen.amodal_pixels(target.id) for target in scene.targets}
    uncounted = {id_ for id_, area in areas.items() if is_exact and not rule.counts(seen.pixels[id_], area)}
    doubtful = of_doubtful_size(plan.size_twins, scene.targets, areas) if plan.size_twins else set()
    return Verdict(uncounted | doubtful, {id_ for id_ in uncounted if areas[id_] < 1.3 * rule.min_pixels})
