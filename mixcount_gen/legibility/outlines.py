"""How well each object's outline stands out from what lies beside it."""

import numpy as np

from mixcount_gen.arrays import Array
from mixcount_gen.camera import Camera
from mixcount_gen.catalog import AssetStore
from mixcount_gen.legibility.samples import Samples, outline_samples
from mixcount_gen.legibility.surfaces import perceived, scene_surfaces
from mixcount_gen.scene import Scene

# Contrasts are distances in Oklab, where black to white is 1.
_CLEAR_SHARE = 0.4  # of the outline; the eye completes the rest
_MERGED_SHARE = 0.2  # of the outline, along which it may run into other targets
_MIN_CONTRAST = 0.04  # for a large object
_MIN_CONTRAST_TIMES_STROKE = 0.5  # a stroke half as wide needs twice the contrast
_CLUTTER_TIMES_STROKE = 3.0  # a stroke of so many pixels must also outdo the variation of the ground around it
_RELIEF_ON_BLACK, _RELIEF_BY_LIGHTNESS = 0.04, 0.14  # what shading gives to an edge between two like surfaces
_FULL_STEP = 0.1  # in the object's lengths: a step in depth that casts a clear shadow
_METAL_DOUBT = 0.15  # metal is as light or dark as what it happens to mirror


def outline_clarity(
    scene: Scene, camera: Camera, instances: Array, targets: Array, strokes: Array, store: AssetStore
) -> Array:
    """By id, the contrast along the clearest part of the outline, over the least that an object so wide needs."""
    samples, neighbours = outline_samples(targets)
    neighbour_ids = instances[neighbours[:, 1], neighbours[:, 0]]
    inside = scene_surfaces(scene, samples.ids, samples.pixels, camera, store)
    outside = scene_surfaces(scene, neighbour_ids, neighbours, camera, store)
    backdrop = outside.color_over(0.5)
    own, other = (perceived(colors, scene.effects.monochrome) for colors in (inside.color_over(backdrop), backdrop))

    difference = abs(own - other)
    doubt = _METAL_DOUBT * np.maximum(inside.metallic * own[:, 0], outside.metallic * other[:, 0])
    difference[:, 0] = (difference[:, 0] - doubt).clip(0)
    sizes = np.ones(1 << 16)
    sizes[[target.id for target in scene.targets]] = [target.size for target in scene.targets]
    step = abs(inside.distance.clip(max=1e6) - outside.distance.clip(max=1e6)) / sizes[samples.ids]
    fold = np.linalg.norm(inside.normal - outside.normal, axis=1)
    lightness = np.maximum(own[:, 0], other[:, 0])
    relief = (_RELIEF_ON_BLACK + _RELIEF_BY_LIGHTNESS * lightness) * np.minimum(fold + step / _FULL_STEP, 1)
    contrast = np.hypot(np.linalg.norm(difference, axis=1), relief)

    is_bare = targets[neighbours[:, 1], neighbours[:, 0]] == 0
    clutter = _spread(Samples(samples.ids[is_bare], neighbours[is_bare]), other[is_bare])
    needed = _MIN_CONTRAST + _MIN_CONTRAST_TIMES_STROKE / strokes.clip(1)
    stands_out = samples.quantile(contrast, 1 - _CLEAR_SHARE) / (
        needed + _CLUTTER_TIMES_STROKE * clutter / strokes.clip(1)
    )
    stands_apart = samples.quantile(np.where(is_bare, np.inf, contrast), _MERGED_SHARE) / needed
    return np.minimum(stands_out, stands_apart)


def _spread(samples: Samples, colors: Array) -> Array:
    """By id, the mean distance of the colours from their mean."""
    means = np.column_stack([samples.mean(channel) for channel in colors.T])
    return samples.mean(np.linalg.norm(colors - means[samples.ids], axis=1))
