"""Finding the targets whose label a person could doubt, from Blender's maps or from a quick look by ray casts."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from mixcount_gen.compose.relax import Problem
from mixcount_gen.compose.sampling.plan import Plan
from mixcount_gen.compose.sampling.size_twins import of_doubtful_size
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.camera import Camera
from mixcount_gen.core.catalog import AssetStore
from mixcount_gen.core.counting import LabelPass, Legibility
from mixcount_gen.core.scene import Placement, Scene
from mixcount_gen.labels.legibility import measure_legibility
from mixcount_gen.rendering.raycast import Trace, overlaid, trace

Verdict = dict[int, Problem]  # what is wrong with each target that must be moved

_PIXELS_ACROSS = 14  # a small target, in the quick look
_SCALE_STEP = 1.1  # so that a slight change of focus leaves the quick look's camera as it was
_MARGIN = 0.05  # on the visible fraction, so that the full-size check seldom overrules the quick one


@dataclass(frozen=True, eq=False)
class CoarseLabels:
    """Like a `LabelPass`, from fewer rays. Areas are in the pixels of the full-size picture."""

    camera: Camera  # at the low resolution
    instances: Array
    pixels: Array
    whole: Mapping[int, float]
    legibility: Mapping[int, Legibility]
    margin: float

    def amodal_pixels(self, id_: int) -> float:
        return self.whole.get(id_, 0)


class CoarseLabeller:
    """Quick looks at one pile as it is mended. While the camera stays, only what has moved is looked at again."""

    def __init__(self, unit: float, store: AssetStore) -> None:
        self._unit, self._store = unit, store
        self._camera: Camera | None = None
        self._traces: dict[Placement, Trace | None] = {}

    def __call__(self, scene: Scene) -> CoarseLabels:
        wanted = _PIXELS_ACROSS * scene.view.camera.focus_distance / (self._unit * scene.view.camera.focal_px)
        factor = min(1.0, float(_SCALE_STEP ** np.round(np.emath.logn(_SCALE_STEP, wanted))))
        coarse = replace(scene.view.camera.resized(factor), aperture=0.0, focus_distance=1.0)
        known, self._camera = self._traces if coarse == self._camera else {}, coarse
        self._traces = {
            each: known[each] if each in known else trace(each, coarse, self._store) for each in scene.world.placements
        }
        instances, silhouettes = overlaid(self._traces.values(), coarse)
        whole = {id_: silhouette.pixels / factor**2 for id_, silhouette in silhouettes.items()}
        pixels = np.bincount(instances.ravel(), minlength=1 << 16) / factor**2
        legibility = measure_legibility(scene, coarse, instances, silhouettes, self._store)
        return CoarseLabels(coarse, instances, pixels, whole, legibility, _MARGIN * (factor < 1))


def judge(scene: Scene, plan: Plan, seen: LabelPass | CoarseLabels, is_exact: bool) -> Verdict:
    """Under the natural policy, a target may go uncounted only by being hidden or cut off."""
    margin, rule = seen.margin if isinstance(seen, CoarseLabels) else 0, scene.rule
    least_fraction = min(rule.min_fraction + margin, max(rule.min_fraction, 0.99))
    areas = {target.id: seen.amodal_pixels(target.id) for target in scene.world.targets}
    verdict: Verdict = {}
    for id_, area in areas.items():
        pixels, legibility = seen.pixels[id_], seen.legibility.get(id_)
        if not is_exact and not rule.is_in_plain_view(pixels, area) and (area or not _is_in_picture(scene, id_)):
            continue
        if pixels < rule.min_pixels:
            verdict[id_] = "small" if area < 1.3 * rule.min_pixels else "hidden"
        elif pixels / area < least_fraction and is_exact:
            verdict[id_] = "hidden"
        elif legibility and legibility.score < rule.min_legibility * (1 + margin):
            verdict[id_] = _weakest(legibility)
    doubtful = of_doubtful_size(plan.size_twins, scene.world.targets, areas) if plan.size_twins else set()
    for id_ in doubtful:
        verdict.setdefault(id_, "hidden")
    return verdict


def _weakest(legibility: Legibility) -> Problem:
    measures: dict[Problem, float] = {
        "small": legibility.stroke,
        "merged": legibility.separation,
        "faint": legibility.outline,
        "alike": legibility.distinctness,
    }
    if legibility.extent < 1:  # which makes the other measures small too
        return "hidden"
    return min(measures, key=measures.__getitem__)


def _is_in_picture(scene: Scene, id_: int) -> bool:
    """For a target that covers no pixel's centre: it is either outside the picture, or a speck."""
    pixel = scene.view.camera.pixels_of(np.array([scene.world.by_id[id_].position]))[0]
    return bool(((pixel >= 0) & (pixel < (scene.view.camera.width, scene.view.camera.height))).all())
