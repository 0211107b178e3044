"""Finding the targets whose label a person could doubt, from a full label pass or from a coarse one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from mixcount_gen.compose.relax import Problem
from mixcount_gen.compose.sampling.plan import Plan
from mixcount_gen.compose.sampling.size_twins import twins_of_ambiguous_size
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.camera import Camera
from mixcount_gen.core.catalog import AssetStore
from mixcount_gen.core.counting import LabelPass, Legibility
from mixcount_gen.core.scene import Placement, Scene
from mixcount_gen.labels.legibility import measure_legibility
from mixcount_gen.rendering.raycast import Trace, composite_traces, trace

ProblemsById = dict[int, Problem]  # what is wrong with each target that must be moved

_COARSE_PIXELS_ACROSS = 14  # a small target's width in the coarse labels
_SCALE_STEP = 1.1  # so that a slight change of focus leaves the coarse camera as it was
_COARSE_MARGIN = 0.05  # on the thresholds, so that the full label pass seldom overrules the coarse one


@dataclass(frozen=True, eq=False)
class CoarseLabels:
    """An estimate of a `LabelPass`, from fewer rays. Areas are in the pixels of the full-size picture."""

    camera: Camera  # at the low resolution
    instances: Array
    pixels: Array
    amodal_areas: Mapping[int, float]
    legibility: Mapping[int, Legibility]
    margin: float  # how much stricter `judge` is with these labels

    def amodal_pixels(self, id_: int) -> float:
        return self.amodal_areas.get(id_, 0)


class CoarseLabeller:
    """Makes coarse labels of one pile during its repair. While the camera stays, only what moved is traced again."""

    def __init__(self, unit: float, store: AssetStore) -> None:
        """Start with nothing traced. `unit` is a small target's width in metres, which sets the resolution."""
        self._unit, self._store = unit, store
        self._camera: Camera | None = None
        self._traces: dict[Placement, Trace | None] = {}

    def __call__(self, scene: Scene) -> CoarseLabels:
        camera = scene.view.camera
        wanted_factor = _COARSE_PIXELS_ACROSS * camera.focus_distance / (self._unit * camera.focal_px)
        factor = min(1.0, float(_SCALE_STEP ** np.round(np.emath.logn(_SCALE_STEP, wanted_factor))))
        coarse = replace(camera.resized(factor), aperture=0.0, focus_distance=1.0)
        known = self._traces if coarse == self._camera else {}
        self._camera = coarse
        self._traces = {
            placement: known[placement] if placement in known else trace(placement, coarse, self._store)
            for placement in scene.world.placements
        }
        instances, silhouettes = composite_traces(self._traces.values(), coarse)
        amodal_areas = {id_: silhouette.pixels / factor**2 for id_, silhouette in silhouettes.items()}
        pixels = np.bincount(instances.ravel(), minlength=1 << 16) / factor**2
        legibility = measure_legibility(scene, coarse, instances, silhouettes, self._store)
        margin = _COARSE_MARGIN if factor < 1 else 0.0
        return CoarseLabels(coarse, instances, pixels, amodal_areas, legibility, margin)


def judge(scene: Scene, plan: Plan, labels: LabelPass | CoarseLabels, is_exact: bool) -> ProblemsById:
    """Return the problem of each target that breaks the visibility policy.

    Under the exact policy, every target must count. Under the natural policy, a target may go uncounted, but only by
    being hidden or cut off by the border.
    """
    margin, rule = labels.margin if isinstance(labels, CoarseLabels) else 0, scene.rule
    min_fraction = min(rule.min_fraction + margin, max(rule.min_fraction, 0.99))
    areas = {target.id: labels.amodal_pixels(target.id) for target in scene.world.targets}
    problems: ProblemsById = {}
    for id_, area in areas.items():
        pixels, legibility = labels.pixels[id_], labels.legibility.get(id_)
        if not is_exact and not rule.is_in_plain_view(pixels, area) and (area or not _is_in_picture(scene, id_)):
            continue
        if pixels < rule.min_pixels:
            problems[id_] = "small" if area < 1.3 * rule.min_pixels else "hidden"
        elif pixels / area < min_fraction and is_exact:
            problems[id_] = "hidden"
        elif legibility and legibility.score < rule.min_legibility * (1 + margin):
            problems[id_] = _weakest_measure(legibility)
    ambiguous = twins_of_ambiguous_size(plan.size_twins, scene.world.targets, areas) if plan.size_twins else set()
    for id_ in ambiguous:
        problems.setdefault(id_, "hidden")
    return problems


def _weakest_measure(legibility: Legibility) -> Problem:
    """Return the problem that the lowest measure of legibility stands for."""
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
    """Return whether a target's centre is in the picture. One that covers no pixel is either outside it, or tiny."""
    pixel = scene.view.camera.pixels_of(np.array([scene.world.by_id[id_].position]))[0]
    return bool(((pixel >= 0) & (pixel < (scene.view.camera.width, scene.view.camera.height))).all())
