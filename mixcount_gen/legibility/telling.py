"""Telling a class from a look-alike: which pixels would change, if the look-alike lay there in the object's place."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mixcount_gen.arrays import Array
from mixcount_gen.camera import Camera
from mixcount_gen.catalog import AssetRef, AssetStore
from mixcount_gen.legibility.samples import Samples, area_samples
from mixcount_gen.legibility.surfaces import Surfaces, model_surfaces, perceived, placed_surfaces
from mixcount_gen.model import Model
from mixcount_gen.raycast import parallel_rays
from mixcount_gen.scene import Placement, Scene

_MIN_TELLING_PIXELS = 40
_WHOLLY_TELLING = 0.7  # this share will do, however few pixels it is
_MIN_TELLING_SHARE = 0.04  # of what shows; less than that may be the grain of wood, or a scan's noise
_COLOR_DIFFERENCE = (0.04, 0.14)  # in Oklab, from one that goes unnoticed to one that is plain
_NORMAL_DIFFERENCE = (0.3, 0.7)  # about radians
_RELIEF_WEIGHT = 0.6  # shading shows less surely than colour or outline
_PLAIN_DEPTH_DIFFERENCE = 0.15  # in the object's lengths
_BACKDROP = 0.6  # behind glass
_RAYS_ACROSS = 32


def distinctness(shares: Array | float, pixels: Array | float) -> Array:
    """How much tells an object from a look-alike, over the least that must."""
    return shares / np.clip(_MIN_TELLING_PIXELS / np.maximum(pixels, 1), _MIN_TELLING_SHARE, _WHOLLY_TELLING)


def telling_shares(
    scene: Scene, swapped: Sequence[Placement], samples: Samples, seen: Surfaces, camera: Camera, store: AssetStore
) -> Array:
    """By id, the share of the samples that the `swapped` placements would change. It is 1 for the other objects."""
    other = placed_surfaces(swapped, samples.ids, samples.pixels, camera, store)
    return samples.mean(_differences(seen, other, scene.target_sizes[samples.ids], scene.effects.monochrome))


def can_be_mistaken_for(scene: Scene, instances: Array, asset: AssetRef, store: AssetStore) -> bool:
    """Whether some target that is large enough to count shows too little to rule out that it is this asset."""
    targets = scene.target_map(instances)
    samples, pixels = area_samples(targets), np.bincount(targets.ravel(), minlength=1 << 16)
    seen = placed_surfaces(scene.targets, samples.ids, samples.pixels, scene.camera, store)
    swapped = [replace(target, asset=asset, shape=0) for target in scene.targets]
    shares = telling_shares(scene, swapped, samples, seen, scene.camera, store)
    ids = np.unique(samples.ids)
    return bool(
        (distinctness(shares, pixels)[ids[pixels[ids] >= scene.rule.min_pixels]] < scene.rule.min_legibility).any()
    )


def telling_share(model: Model, lookalike: Model, direction: Array, monochrome: bool) -> float:
    """The share of a model's silhouette that tells it from a look-alike, seen along a direction in its own frame."""
    own, other = (view_of(each, direction) for each in (model, lookalike))
    is_hit = np.isfinite(own.distance)
    return float(_differences(own, other, 1.0, monochrome)[is_hit].sum() / max(is_hit.sum(), 1))


def view_of(model: Model, direction: Array) -> Surfaces:
    """What a grid of parallel rays meets."""
    return model_surfaces(model, parallel_rays(direction, _RAYS_ACROSS, width=1.2), direction)


def _differences(own: Surfaces, other: Surfaces, sizes: Array | float, monochrome: bool) -> Array:
    """For each ray, from 0 where the two look the same to 1 where they plainly differ."""
    colors = [perceived(each.color_over(_BACKDROP), monochrome) for each in (own, other)]
    by_color = np.interp(np.linalg.norm(colors[0] - colors[1], axis=1), _COLOR_DIFFERENCE, (0, 1))
    by_normal = np.interp(np.linalg.norm(own.normal - other.normal, axis=1), _NORMAL_DIFFERENCE, (0, 1))
    by_depth = abs(own.distance.clip(max=1e6) - other.distance.clip(max=1e6)) > _PLAIN_DEPTH_DIFFERENCE * sizes
    by_finish = np.maximum(abs(own.metallic - other.metallic), abs(own.transmitted - other.transmitted).max(axis=1))
    by_shading = _RELIEF_WEIGHT * np.maximum.reduce([by_normal, by_depth, by_finish > 0.5])
    return np.where(np.isinf(other.distance), 1, np.maximum(by_color, by_shading))
