"""How well each object's outline stands out from what lies beside it.

Contrasts are distances in Oklab, where black to white is 1.
"""

import numpy as np

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.camera import Camera
from mixcount_gen.core.catalog import AssetStore
from mixcount_gen.core.mesh import Body
from mixcount_gen.core.scene import Scene
from mixcount_gen.labels.legibility.samples import Samples, outline_samples
from mixcount_gen.labels.legibility.surfaces import Surfaces, perceived, scene_surfaces

_CLEAR_SHARE = 0.45  # of the outline; the eye completes the rest
_MERGED_SHARE = 0.15  # of the outline, along which it may run into other targets
_MIN_CONTRAST = 0.04  # for a large object
_CONTRAST_TIMES_STROKE = 0.5  # a stroke half as wide needs twice the contrast
_SEPARATION_TIMES_STROKE = 0.75  # and more still to stand apart from its own copies
_MIN_GAP = 2  # pixels; objects that are nearer than this touch
_CLUTTER_WEIGHT, _PRINT_WEIGHT = 45.0, 2.0  # a busy ground hides thin things, and busy print hides where they meet
_MIRROR_CLUTTER = 0.08  # a metal floor is busy with what it mirrors
_STROKE_FOR_FULL_PRINT = 16.0  # on a thinner object, print blurs towards its mean colour
_STROKE_FOR_FULL_HUE = 6.0  # the eye, the denoiser and JPEG all blur hue more than lightness
_RELIEF_ON_BLACK, _RELIEF_BY_LIGHTNESS = 0.04, 0.14  # what shading gives to an edge between two like surfaces
_RELIEF_OF_GLASS, _RELIEF_OF_METAL = 0.3, 0.5  # which show their surroundings more than their shape
_FULL_STEP = 0.1  # in the object's lengths: a step in depth that casts a clear shadow
_METAL_DOUBT = 0.2  # metal and glass are as light or dark as what they happen to mirror
_MORE_FOR_MIRRORS = 0.6  # and their edges are the first that the denoiser loses
_UNKNOWN_BACKDROP = 0.5


def needed_contrast(strokes: Array | float, mirrors: Array | float) -> Array:
    """Return the contrast at which a stroke of so many pixels shows on a plain ground.

    `mirrors` is the share of the object that is metal or glass.
    """
    return _MIN_CONTRAST + _CONTRAST_TIMES_STROKE * (1 + _MORE_FOR_MIRRORS * mirrors) / np.maximum(strokes, 1)


def color_contrast(differences: Array, strokes: Array | float) -> Array:
    """Return the perceived contrast of (N, 3) differences in Oklab, across strokes of so many pixels."""
    hue = np.linalg.norm(differences[:, 1:], axis=1) * np.clip(np.divide(strokes, _STROKE_FOR_FULL_HUE), 0.5, 1)
    return np.hypot(differences[:, 0], hue)


def separation_between_copies(body: Body, stroke: float) -> float:
    """Return an estimate of how well touching copies, of this stroke in pixels, stand apart. 1 is enough."""
    colors = perceived(body.colors)
    relief = _full_relief(colors[0, 0], body.is_see_through, body.metallic)
    return float(relief / _needed_separation(max(stroke, 1), colors[:, 0].std()))


def outline_clarity(
    scene: Scene, camera: Camera, instances: Array, strokes: Array, store: AssetStore
) -> tuple[Array, Array]:
    """Return, by id, how well an object stands out at all, and how well from other targets. 1 is just enough."""
    targets, strokes = scene.world.target_map(instances), strokes.clip(1)
    samples, neighbours = outline_samples(
        targets, reach=max(1, round(_MIN_GAP * camera.focal_px / scene.view.camera.focal_px))
    )
    neighbour_ids = instances[neighbours[:, 1], neighbours[:, 0]]
    is_bare = targets[neighbours[:, 1], neighbours[:, 0]] == 0
    inside = scene_surfaces(scene, samples.ids, samples.pixels, camera, store)
    outside = scene_surfaces(scene, neighbour_ids, neighbours, camera, store)
    beside = outside.color_over(_UNKNOWN_BACKDROP)
    behind = np.where(is_bare[:, None], beside, _UNKNOWN_BACKDROP)
    inner, outer = (perceived(colors, scene.view.effects.monochrome) for colors in (inside.color_over(behind), beside))
    print_contrast = _spread(samples, inner)
    inner += (1 - strokes[samples.ids, None] / _STROKE_FOR_FULL_PRINT).clip(0) * (samples.mean_color(inner) - inner)

    differences = abs(inner - outer)
    mirrors = np.maximum(inside.metallic, inside.is_glass)
    doubt = _METAL_DOUBT * np.maximum(mirrors * inner[:, 0], outside.metallic * outer[:, 0])
    differences[:, 0] = (differences[:, 0] - doubt).clip(0)
    classes = _class_numbers(scene)
    differences[classes[samples.ids] == classes[neighbour_ids]] = 0  # a change of colour there could as well be print
    relief = _relief(inside, outside, np.maximum(inner[:, 0], outer[:, 0]), scene.world.target_sizes[samples.ids])
    contrast = np.hypot(color_contrast(differences, strokes[samples.ids]), relief)

    ground = Samples(samples.ids[is_bare], neighbours[is_bare])
    clutter = _spread(ground, outer[is_bare]) + _MIRROR_CLUTTER * ground.mean(outside.metallic[is_bare])
    to_stand_out = needed_contrast(strokes, samples.mean(mirrors)) + _CLUTTER_WEIGHT * clutter**2 / strokes
    to_stand_apart = _needed_separation(strokes, print_contrast)
    return (
        samples.quantile(contrast, 1 - _CLEAR_SHARE) / to_stand_out,
        samples.quantile(np.where(is_bare, np.inf, contrast), _MERGED_SHARE) / to_stand_apart,
    )


def _relief(inside: Surfaces, outside: Surfaces, lightness: Array, sizes: Array) -> Array:
    """Return the contrast that shading gives to a fold or a step, under any usual light."""
    step = abs(inside.distance.clip(max=1e6) - outside.distance.clip(max=1e6)) / sizes
    fold = np.linalg.norm(inside.normal - outside.normal, axis=1)
    return _full_relief(lightness, inside.is_glass, inside.metallic) * np.minimum(fold + step / _FULL_STEP, 1)


def _full_relief(lightness: Array, is_glass: Array | bool, metallic: Array | float) -> Array:
    finish = np.where(is_glass, _RELIEF_OF_GLASS, np.interp(metallic, (0, 1), (1, _RELIEF_OF_METAL)))
    return _RELIEF_ON_BLACK + _RELIEF_BY_LIGHTNESS * lightness * finish


def _needed_separation(strokes: Array | float, print_contrast: Array) -> Array:
    return _MIN_CONTRAST + (_SEPARATION_TIMES_STROKE + _PRINT_WEIGHT * print_contrast) / strokes


def _class_numbers(scene: Scene) -> Array:
    """Return, by id, a number for each target's model, and -1 for all other objects."""
    numbers = np.full(1 << 16, -1)
    digests = [target.asset.digest for target in scene.world.targets]
    numbers[[target.id for target in scene.world.targets]] = np.unique(digests, return_inverse=True)[1]
    return numbers


def _spread(samples: Samples, colors: Array) -> Array:
    """Return, by id, the mean distance of the colours from their mean."""
    return samples.mean(np.linalg.norm(colors - samples.mean_color(colors), axis=1))
