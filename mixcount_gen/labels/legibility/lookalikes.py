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

_MIN_DISTINGUISHING_PIXELS = 50
_PIXELS_FOR_A_KIND, _PIXELS_FOR_A_VARIETY = 100, 320  # to tell a nut from a bean, and from another nut
_SUFFICIENT_SHARE = 0.7  # this share of what shows will do, however few pixels it is
_MIN_FRACTION_OF_USUAL = 0.5  # of what a usual side shows, or the difference could be no more than the grain of wood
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
        """Return, by id, the share of an object that differs from its asset's swap, and its distinctness.

        `namesakes` are the assets whose swap is the same kind of thing.
        """
        scene, samples, monochrome = self._scene, self.samples, self._scene.view.effects.monochrome
        targets = [target for target in scene.world.targets if target.asset in swaps]
        swapped = [replace(target, asset=swaps[target.asset], shape=0) for target in targets]
        other = placed_surfaces(swapped, samples.ids, samples.pixels, self._camera, self._store)
        ids, shares, usual_shares = [target.id for target in targets], np.ones(1 << 16), np.zeros(1 << 16)
        sizes = scene.world.target_sizes[samples.ids]
        shares[ids] = _distinguishing_shares(samples, self.is_on_target, self.seen, other, sizes, monochrome)[ids]
        usual = {
            asset: np.median(distinguishing_shares_by_side(asset, swaps[asset], monochrome, self._store))
            for asset in swaps
        }
        usual_shares[ids] = [usual[target.asset] for target in targets]
        min_pixels = np.zeros(1 << 16)
        min_pixels_by_asset = {
            asset: pixels_to_tell_apart(asset, swaps[asset], asset in namesakes, monochrome, self._store)
            for asset in swaps
        }
        min_pixels[ids] = [min_pixels_by_asset[target.asset] for target in targets]
        return shares, np.minimum(distinctness(shares, pixels, usual_shares), pixels / min_pixels.clip(1e-9))


def distinctness(shares: Array | float, pixels: Array | float, usual_shares: Array | float) -> Array:
    """Return the share of an object that differs from a look-alike, over the least share that must.

    `usual_shares` are the medians over all its sides.
    """
    min_share = np.clip(_MIN_FRACTION_OF_USUAL * usual_shares, _MIN_SHARE, _AMPLE_SHARE)
    return shares / np.clip(_MIN_DISTINGUISHING_PIXELS / np.maximum(pixels, 1), min_share, _SUFFICIENT_SHARE)


def pixels_to_tell_apart(
    original: AssetRef, other: AssetRef, are_namesakes: bool, monochrome: bool, store: AssetStore
) -> float:
    """Return the pixels that an object needs for its form or pattern to show, if its colour does not tell."""
    colors = perceived(np.array([store.body(asset).colors[0] for asset in (original, other)]), monochrome)
    needed = _PIXELS_FOR_A_VARIETY if are_namesakes else _PIXELS_FOR_A_KIND
    return float(needed * (1 - _color_difference(colors[:1], colors[1:])[0]))


def can_be_mistaken_for(scene: Scene, instances: Array, asset: AssetRef, store: AssetStore) -> bool:
    """Return whether some target that is large enough to count shows too little to rule out this asset."""
    targets = scene.world.target_map(instances)
    pixels = np.bincount(targets.ravel(), minlength=1 << 16)
    ids = [target.id for target in scene.world.targets if pixels[target.id] >= scene.rule.min_pixels]
    if not ids:
        return False
    swaps = {target.asset: asset for target in scene.world.targets}
    distinct = Comparison(scene, scene.view.camera, targets, store).against(swaps, swaps.keys(), pixels)[1]
    return bool(distinct[ids].min() < scene.rule.min_legibility)


@cached(LRUCache(1024), key=lambda asset, other, monochrome, _: (asset.digest, other.digest, monochrome))
def distinguishing_shares_by_side(asset: AssetRef, other: AssetRef, monochrome: bool, store: AssetStore) -> list[float]:
    """Return the `distinguishing_share` of an asset from each of its six sides."""
    return [distinguishing_share(store.model(asset), store.model(other), direction, monochrome) for direction in _SIDES]


def distinguishing_share(model: Model, lookalike: Model, direction: Array, monochrome: bool) -> float:
    """Return the share of a model's silhouette that differs from a look-alike, along a direction in its frame."""
    original, other = surfaces_along(model, direction), surfaces_along(lookalike, direction)
    samples = Samples(np.ones(len(original.distance), int), np.zeros((len(original.distance), 2)))
    return float(_distinguishing_shares(samples, original.is_hit, original, other, 1.0, monochrome)[1])


def surfaces_along(model: Model, direction: Array) -> Surfaces:
    """Return the surfaces of a model that a grid of parallel rays meets."""
    return model_surfaces(model, parallel_rays(direction, _RAYS_ACROSS, width=1.1), direction)


def _distinguishing_shares(
    samples: Samples, is_shown: Array, original: Surfaces, other: Surfaces, sizes: Array | float, monochrome: bool
) -> Array:
    """Return, by id, the share of an object that differs from the other surfaces.

    Samples where the object `is_shown` are compared. Those beside it add a little where the other would be.
    """
    original_colors, other_colors = (
        perceived(surfaces.color_over(_BACKDROP), monochrome) for surfaces in (original, other)
    )
    by_normal = np.interp(np.linalg.norm(original.normal - other.normal, axis=1), _NORMAL_DIFFERENCE, (0, 1))
    by_depth = abs(original.distance.clip(max=1e6) - other.distance.clip(max=1e6)) > _PLAIN_DEPTH_DIFFERENCE * sizes
    by_finish = np.maximum(
        abs(original.metallic - other.metallic), abs(original.transmitted - other.transmitted).max(axis=1)
    )
    by_shading = _RELIEF_WEIGHT * np.maximum.reduce([by_normal, by_depth, by_finish > 0.5])
    on_both = np.maximum(_color_difference(original_colors, other_colors), by_shading)
    overall = _color_difference(
        samples.mean_color(original_colors, is_shown), samples.mean_color(other_colors, other.is_hit)
    )
    differences = np.where(other.is_hit, on_both, np.maximum(_OUTLINE_WEIGHT, overall))
    shown = samples.mean(is_shown).clip(1e-9)
    beside = _OUTLINE_WEIGHT * samples.mean(other.is_hit & ~original.is_hit) / shown
    return (samples.mean(differences * is_shown) / shown + beside.clip(max=_MAX_SHARE_BESIDE)).clip(max=1)


def _color_difference(colors: Array, other_colors: Array) -> Array:
    """Return how noticeable each difference between Oklab colours is, from 0 to 1."""
    return np.interp(np.linalg.norm(colors - other_colors, axis=1), _COLOR_DIFFERENCE, (0, 1))
