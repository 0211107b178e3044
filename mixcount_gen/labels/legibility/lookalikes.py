"""Telling a class from a look-alike: which pixels would change, if the look-alike lay there in the object's place."""

from collections.abc import Set
from dataclasses import replace

import cv2
import numpy as np
from cachetools import LRUCache, cached

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.camera import Camera
from mixcount_gen.core.catalog import AssetRef, AssetStore
from mixcount_gen.core.mesh import Model
from mixcount_gen.core.scene import Scene
from mixcount_gen.labels.legibility.samples import Samples, area_samples
from mixcount_gen.labels.legibility.surfaces import Surfaces, model_surfaces, perceived, placed_surfaces
from mixcount_gen.rendering.raycast import parallel_rays

_MIN_TELLING_PIXELS = 50
_PIXELS_FOR_A_KIND, _PIXELS_FOR_A_VARIETY = 100, 320  # to tell a nut from a bean, and from another nut
_WHOLLY_TELLING = 0.7  # this share of what shows will do, however few pixels it is
_OF_THE_USUAL_SIDE = 0.5  # or it could be no more than the grain of wood
_MIN_SHARE, _AMPLE_SHARE = 0.01, 0.2
_COLOR_DIFFERENCE = (0.04, 0.14)  # in Oklab, from one that goes unnoticed to one that is plain
_NORMAL_DIFFERENCE = (0.3, 0.7)  # about radians
_PLAIN_DEPTH_DIFFERENCE = 0.15  # in the object's lengths
_OUTLINE_WEIGHT, _RELIEF_WEIGHT = 0.55, 0.45  # against colour: in another pose, a look-alike may have the same form
_MAX_SHARE_BESIDE = 0.1  # that comes from where the look-alike would be and the object is not
_REACH_BESIDE = 0.12  # in the widths of a usual object
_BACKDROP = 0.6  # behind glass
_RAYS_ACROSS = 40
_SIDES = np.concatenate([np.eye(3), -np.eye(3)])


class Comparison:
    """What shows of the targets in an instance map, ready to be compared with other assets in their places."""

    def __init__(self, scene: Scene, camera: Camera, targets: Array, store: AssetStore) -> None:
        self._scene, self._camera, self._store = scene, camera, store
        areas = np.bincount(targets.ravel())[1:]
        side = 2 * max(1, round(_REACH_BESIDE * np.sqrt(np.median(areas[areas > 0])))) + 1
        self.samples = area_samples(np.where(targets, targets, cv2.dilate(targets, np.ones((side, side), np.uint8))))
        self.is_on_target = targets[self.samples.pixels[:, 1], self.samples.pixels[:, 0]] > 0
        self.seen = placed_surfaces(scene.world.targets, self.samples.ids, self.samples.pixels, camera, store)

    def against(self, swaps: dict[AssetRef, AssetRef], namesakes: Set[AssetRef], pixels: Array) -> tuple[Array, Array]:
        """By id: the share of an object that tells it from its asset's swap, and how distinct that makes it.

        `namesakes` are the assets whose swap is the same kind of thing.
        """
        scene, samples, monochrome = self._scene, self.samples, self._scene.view.effects.monochrome
        targets = [target for target in scene.world.targets if target.asset in swaps]
        swapped = [replace(target, asset=swaps[target.asset], shape=0) for target in targets]
        other = placed_surfaces(swapped, samples.ids, samples.pixels, self._camera, self._store)
        ids, shares, usual_shares = [target.id for target in targets], np.ones(1 << 16), np.zeros(1 << 16)
        sizes = scene.world.target_sizes[samples.ids]
        shares[ids] = _telling_shares(samples, self.is_on_target, self.seen, other, sizes, monochrome)[ids]
        usual = {own: np.median(telling_shares_by_side(own, swaps[own], monochrome, self._store)) for own in swaps}
        usual_shares[ids] = [usual[target.asset] for target in targets]
        least_pixels = np.zeros(1 << 16)
        least = {own: pixels_to_tell_apart(own, swaps[own], own in namesakes, monochrome, self._store) for own in swaps}
        least_pixels[ids] = [least[target.asset] for target in targets]
        return shares, np.minimum(distinctness(shares, pixels, usual_shares), pixels / least_pixels.clip(1e-9))


def distinctness(shares: Array | float, pixels: Array | float, usual_shares: Array | float) -> Array:
    """How much tells an object from a look-alike, over the least that must. `usual_shares` are over all its sides."""
    least_share = np.clip(_OF_THE_USUAL_SIDE * usual_shares, _MIN_SHARE, _AMPLE_SHARE)
    return shares / np.clip(_MIN_TELLING_PIXELS / np.maximum(pixels, 1), least_share, _WHOLLY_TELLING)


def pixels_to_tell_apart(
    own: AssetRef, other: AssetRef, are_namesakes: bool, monochrome: bool, store: AssetStore
) -> float:
    """How large an object must be. Where its main colour does not tell, its form or pattern must show."""
    colors = perceived(np.array([store.body(asset).colors[0] for asset in (own, other)]), monochrome)
    needed = _PIXELS_FOR_A_VARIETY if are_namesakes else _PIXELS_FOR_A_KIND
    return float(needed * (1 - _by_color(colors[:1], colors[1:])[0]))


def can_be_mistaken_for(scene: Scene, instances: Array, asset: AssetRef, store: AssetStore) -> bool:
    """Whether some target that is large enough to count shows too little to rule out that it is this asset."""
    targets = scene.world.target_map(instances)
    pixels = np.bincount(targets.ravel(), minlength=1 << 16)
    if not (ids := [target.id for target in scene.world.targets if pixels[target.id] >= scene.rule.min_pixels]):
        return False
    swaps = {target.asset: asset for target in scene.world.targets}
    distinct = Comparison(scene, scene.view.camera, targets, store).against(swaps, swaps.keys(), pixels)[1]
    return bool(distinct[ids].min() < scene.rule.min_legibility)


@cached(LRUCache(1024), key=lambda own, other, monochrome, _: (own.digest, other.digest, monochrome))
def telling_shares_by_side(own: AssetRef, other: AssetRef, monochrome: bool, store: AssetStore) -> list[float]:
    return [telling_share(store.model(own), store.model(other), direction, monochrome) for direction in _SIDES]


def telling_share(model: Model, lookalike: Model, direction: Array, monochrome: bool) -> float:
    """The share of a model's silhouette that tells it from a look-alike, seen along a direction in its own frame."""
    own, other = (view_of(each, direction) for each in (model, lookalike))
    samples = Samples(np.ones(len(own.distance), int), np.zeros((len(own.distance), 2)))
    return float(_telling_shares(samples, own.is_hit, own, other, 1.0, monochrome)[1])


def view_of(model: Model, direction: Array) -> Surfaces:
    """What a grid of parallel rays meets."""
    return model_surfaces(model, parallel_rays(direction, _RAYS_ACROSS, width=1.1), direction)


def _telling_shares(
    samples: Samples, is_shown: Array, own: Surfaces, other: Surfaces, sizes: Array | float, monochrome: bool
) -> Array:
    """By id. Samples where an object `is_shown` are compared; of the rest, those beside it where the other would be."""
    own_colors, other_colors = (perceived(each.color_over(_BACKDROP), monochrome) for each in (own, other))
    by_normal = np.interp(np.linalg.norm(own.normal - other.normal, axis=1), _NORMAL_DIFFERENCE, (0, 1))
    by_depth = abs(own.distance.clip(max=1e6) - other.distance.clip(max=1e6)) > _PLAIN_DEPTH_DIFFERENCE * sizes
    by_finish = np.maximum(abs(own.metallic - other.metallic), abs(own.transmitted - other.transmitted).max(axis=1))
    by_shading = _RELIEF_WEIGHT * np.maximum.reduce([by_normal, by_depth, by_finish > 0.5])
    on_both = np.maximum(_by_color(own_colors, other_colors), by_shading)
    overall = _by_color(samples.mean_color(own_colors, is_shown), samples.mean_color(other_colors, other.is_hit))
    differences = np.where(other.is_hit, on_both, np.maximum(_OUTLINE_WEIGHT, overall))
    shown = samples.mean(is_shown).clip(1e-9)
    beside = _OUTLINE_WEIGHT * samples.mean(other.is_hit & ~own.is_hit) / shown
    return (samples.mean(differences * is_shown) / shown + beside.clip(max=_MAX_SHARE_BESIDE)).clip(max=1)


def _by_color(own: Array, other: Array) -> Array:
    return np.interp(np.linalg.norm(own - other, axis=1), _COLOR_DIFFERENCE, (0, 1))
