"""What a real camera adds to a picture. None of it moves a pixel, so the labels stay exact."""

import cv2
import numpy as np

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import luminance
from mixcount_gen.core.scene import Effects

_READ_NOISE = 0.01  # as the light whose shot noise would equal it
_PIVOT = 0.4  # the light that contrast leaves alone


def apply_camera_effects(light: Array, effects: Effects, seed: int) -> Array:
    """Return (H, W, 3) exposed linear light as the lens, the sensor and its processing leave it."""
    height, width = light.shape[:2]
    red, blue = effects.color_cast
    light = light * np.exp2(np.float32(effects.exposure) + np.array([red, 0, blue], np.float32))
    if effects.monochrome:
        light = luminance(light)[..., None]
    if effects.blur:
        light = np.atleast_3d(cv2.GaussianBlur(light.clip(max=4), (0, 0), effects.blur_sigma(width, height)))
    if effects.vignette:
        y, x = (np.linspace(-side, side, side, dtype=np.float32) for side in (height, width))
        light = light * (1 - effects.vignette * (x**2 + y[:, None] ** 2) / (width**2 + height**2))[..., None]
    if effects.noise:
        grain = np.random.default_rng(seed).standard_normal(light.shape, np.float32)
        light = (light + grain * effects.noise * np.sqrt(light + _READ_NOISE)).clip(0)
    if effects.contrast != 1:
        light = _PIVOT * (light.clip(0) / _PIVOT) ** effects.contrast
    return np.broadcast_to(light, (height, width, 3)).astype(np.float32)
