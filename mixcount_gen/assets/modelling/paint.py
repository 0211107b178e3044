"""Masks, colour mixing and the maps of a `Material`. Colours are linear until `color_map` encodes them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import cv2
import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw
from pydantic import BeforeValidator

from mixcount_gen.core.arrays import Array, Vec2, Vec3, unit
from mixcount_gen.core.color import luminance, rgb, to_bytes, to_srgb

Color = Annotated[Vec3, BeforeValidator(rgb)]  # a builder's parameter that its data writes as "#rrggbb"
_DARK_INK, _PALE_INK = rgb("#101012"), rgb("#f2f2ee")


def smoothstep(values: ArrayLike, start: float, end: float) -> Array:
    """Return 0 at `start`, rising smoothly to 1 at `end`, which may be the smaller of the two."""
    t = np.clip((np.asarray(values) - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


def stripe(place: Array, middle: float, width: float, softness: float = 0.002) -> Array:
    """Return a mask of a stripe whose edges fade over `softness` each way.

    The default softness suits a `place` that runs from 0 to 1 across a picture.
    """
    return smoothstep(np.abs(place - middle), width / 2 + softness, width / 2 - softness)


def near(distance: Array, width: float) -> Array:
    """Return a bell curve that is 1 where `distance` is 0, and about a third at `width`."""
    return np.exp(-np.square(distance / width))


def mix(under: ArrayLike, over: ArrayLike, share: ArrayLike) -> Array:
    """Return `over` painted on `under`. `share` is its opacity at each pixel or vertex."""
    weight = np.clip(np.asarray(share, np.float32), 0, 1)[..., None]
    return np.asarray(under, np.float32) * (1 - weight) + np.asarray(over, np.float32) * weight


def shaded(color: ArrayLike, amount: ArrayLike) -> Array:
    """Return `color` lightened or darkened at each pixel or vertex. An amount of 0.1 is about a tenth lighter."""
    return np.asarray(color, np.float32) * np.exp(np.asarray(amount, np.float32))[..., None]


def darker(color: Vec3, factor: float) -> Vec3:
    return color[0] * factor, color[1] * factor, color[2] * factor


def ink_on(color: ArrayLike, dark: Vec3 = _DARK_INK, pale: Vec3 = _PALE_INK, threshold: float = 0.33) -> Vec3:
    """Return the ink that shows on `color`: `dark` if its luminance is over `threshold`, and otherwise `pale`."""
    return dark if luminance(color) > threshold else pale


def color_map(linear: Array) -> Array:
    """Encode linear colours as an 8-bit sRGB image."""
    return to_bytes(to_srgb(linear))


def normal_map(heights: Array) -> Array:
    """Return the normal map of a tile of heights, which are in tile widths."""
    rows, columns = heights.shape
    right = (np.roll(heights, -1, 1) - np.roll(heights, 1, 1)) * columns / 2
    down = (np.roll(heights, -1, 0) - np.roll(heights, 1, 0)) * rows / 2
    return normal_map_of_slopes(right, down)


def normal_map_of_slopes(right: Array, down: Array) -> Array:
    """Return the normal map of a surface that rises this steeply towards the picture's right and its bottom."""
    return to_bytes(unit(np.dstack([-right, down, np.ones_like(right)])) / 2 + 0.5)


def blurred(picture: Array, pixels: float) -> Array:
    return cv2.GaussianBlur(picture.astype(np.float32), (0, 0), pixels)


@contextmanager
def drawing_on(mask: Array) -> Iterator[ImageDraw.ImageDraw]:
    """Draw smooth-edged marks with `fill=255` into a mask of 0 to 1. The pen's pixels are half the mask's."""
    sheet = Image.new("L", (2 * mask.shape[1], 2 * mask.shape[0]))
    yield ImageDraw.Draw(sheet)
    np.maximum(mask, np.asarray(sheet.reduce(2)) / 255, out=mask)


def lettering(shape: tuple[int, int], text: str, height: float, centre: Vec2 = (0.5, 0.5), bold: float = 0.02) -> Array:
    """Return a (rows, columns) mask of centred text.

    `height` and `centre` are fractions of the picture, with y running down.
    """
    mask = np.zeros(shape, np.float32)
    size, place = 2 * shape[0] * height, (2 * shape[1] * centre[0], 2 * shape[0] * centre[1])
    with drawing_on(mask) as pen:
        pen.text(place, text, fill=255, anchor="mm", align="center", font_size=size, stroke_width=round(size * bold))
    return mask
