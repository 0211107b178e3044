"""How well each object's outline stands out from what lies beside it.

Contrasts are distances in Oklab, where black to white is 1.
"""

import numpy as np

from mixcount_gen.arrays import Array
from mixcount_gen.camera import Camera
from mixcount_gen.catalog import AssetStore
from mixcount_gen.legibility.samples import Samples, outline_samples
from mixcount_gen.legibility.surfaces import Surfaces, perceived, scene_surfaces
from mixcount_gen.scene import Scene

_CLEAR_SHARE = 0.45  # of the outline; the eye completes the rest
_MERGED_SHARE = 0.2  # of the outline, along which it may run into other targets
_MIN_CONTRAST = 0.04  # for a large object
_CONTRAST_TIMES_STROKE = 0.5  # a stroke half as wide needs twice the contrast
_SEPARATION_TIMES_STROKE = 0.8  # and more still to be parted from its like
_CLUTTER_TIMES_STROKE = 5.0  # a stroke of so many pixels must also outdo the variation of the ground around it
_STROKE_FOR_FULL_HUE = 6.0  # the eye, the denoiser and JPEG all blur hue more than lightness
_RELIEF_ON_BLACK, _RELIEF_BY_LIGHTNESS = 0.04, 0.14  # what shading gives to an edge between two like surfaces
_RELIEF_OF_GLASS = 0.45  # which casts little shadow
_FULL_STEP = 0.1  # in the object's lengths: a step in depth that casts a clear shadow
_METAL_DOUBT = 0.2  # metal is as light or dark as what it happens to mirror
_UNKNOWN_BACKDROP = 0.5


def needed_contrast(strokes: Array | float) -> Array:
    """For a stroke of so many pixels to be seen on a plain ground."""
    return _MIN_CONTRAST + _CONTRAST_TIMES_STROKE / np.maximum(strokes, 1)


def color_contrast(differences: Array, strokes: Array | float) -> Array:
    """What is seen of (N, 3) differences in Oklab, across strokes of so many pixels."""
    hue = np.linalg.norm(differences[:, 1:], axis=1) * np.clip(np.divide(strokes, _STROKE_FOR_FULL_HUE), 0.5, 1)
    return np.hypot(differences[:, 0], hue)


def outline_clarity(
    scene: Scene, camera: Camera, instances: Array, strokes: Array, store: AssetStore
) -> tuple[Array, Array]:
    """By id, how well an object stands out at all, and how well it stands apart from other targets. 1 will just do."""
    targets, strokes = scene.target_map(instances), strokes.clip(1)
    samples, neighbours = outline_samples(targets)
    is_bare = targets[neighbours[:, 1], neighbours[:, 0]] == 0
    inside = scene_surfaces(scene, samples.ids, samples.pixels, camera, store)
    outside = scene_surfaces(scene, instances[neighbours[:, 1], neighbours[:, 0]], neighbours, camera, store)
    beside = outside.color_over(_UNKNOWN_BACKDROP)
    behind = np.where(is_bare[:, None], beside, _UNKNOWN_BACKDROP)
    own, other = (perceived(colors, scene.effects.monochrome) for colors in (inside.color_over(behind), beside))

    differences = abs(own - other)
    doubt = _METAL_DOUBT * np.maximum(inside.metallic * own[:, 0], outside.metallic * other[:, 0])
    differences[:, 0] = (differences[:, 0] - doubt).clip(0)
    relief = _relief(inside, outside, np.maximum(own[:, 0], other[:, 0]), scene.target_sizes[samples.ids])
    contrast = np.hypot(color_contrast(differences, strokes[samples.ids]), relief)

    clutter = _spread(Samples(samples.ids[is_bare], neighbours[is_bare]), other[is_bare])
    to_stand_out = needed_contrast(strokes) + _CLUTTER_TIMES_STROKE * clutter / strokes
    to_stand_apart = _MIN_CONTRAST + _SEPARATION_TIMES_STROKE / strokes
    return (
        samples.quantile(contrast, 1 - _CLEAR_SHARE) / to_stand_out,
        samples.quantile(np.where(is_bare, np.inf, contrast), _MERGED_SHARE) / to_stand_apart,
    )


def _relief(inside: Surfaces, outside: Surfaces, lightness: Array, sizes: Array) -> Array:
    """The contrast that shading gives to a fold or a step, under any usual light."""
    step = abs(inside.distance.clip(max=1e6) - outside.distance.clip(max=1e6)) / sizes
    fold = np.linalg.norm(inside.normal - outside.normal, axis=1)
    full = _RELIEF_ON_BLACK + _RELIEF_BY_LIGHTNESS * lightness * np.where(inside.is_glass, _RELIEF_OF_GLASS, 1)
    return full * np.minimum(fold + step / _FULL_STEP, 1)


def _spread(samples: Samples, colors: Array) -> Array:
    """By id, the mean distance of the colours from their mean."""
    means = np.column_stack([samples.mean(channel) for channel in colors.T])
    return samples.mean(np.linalg.norm(colors - means[samples.ids], axis=1))
