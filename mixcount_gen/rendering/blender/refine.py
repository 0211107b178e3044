"""Spending samples where they show: how many more the objects need, and adding them to the image."""

import cv2
import numpy as np

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import incident_light

_EFFORT = 2.75  # samples, as a mean over the image, for a sample whose variance is its mean squared, or more
_COST_OF_A_MISS = 0.06  # against a pixel that is shaded
_NEIGHBOURHOOD = (3, 3)


def samples_wanted(radiance: Array, albedo: Array, on_objects: Array, taken: int, max_samples: int) -> int:
    """Return how many more samples the objects get: few if they are matte and softly lit, many if they are small."""
    if not on_objects.any():
        return 0
    light = incident_light(radiance, albedo)  # so that print is not noise
    nearby = cv2.blur(light, _NEIGHBOURHOOD)[on_objects]
    variance = taken * np.mean(np.square((light[on_objects] - nearby) / np.maximum(nearby, 1e-6)))
    return min(round(_EFFORT * min(float(variance), 1) / (on_objects.mean() + _COST_OF_A_MISS)), max_samples)


def refined(whole: Array, objects: Array, cover: Array, share: float) -> Array:
    """Return the (H, W, C) image `whole`, mixed with a render of the objects alone that has this `share` of samples.

    That render is black but for the part `cover` of each pixel. At an edge the rest is taken from the pixels beside it,
    and where none of them is bare, as in a cranny or behind a veil, `whole` stands.
    """
    bare = (cover == 0).astype(np.float32)
    bare_nearby = cv2.blur(bare, _NEIGHBOURHOOD)
    behind = cv2.blur(whole * bare[..., None], _NEIGHBOURHOOD)
    is_known = (cover > 0.999) | ((cover > 0) & (bare_nearby > 0.01))
    rest = ((1 - cover[is_known]) / np.maximum(bare_nearby[is_known], 0.01))[:, None] * behind[is_known]
    mixed = whole.copy()
    mixed[is_known] += share * (objects[is_known] + rest - whole[is_known])
    return mixed
