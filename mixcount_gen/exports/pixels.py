"""Resizing pictures and maps without losing an object."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from mixcount_gen.core.arrays import Array, Vec2
from mixcount_gen.core.errors import BadInput
from mixcount_gen.labels.density import Size

_JPEG_SETTINGS = cv2.IMWRITE_JPEG_QUALITY, 95, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444


@dataclass(frozen=True)
class Letterbox:
    """An image of `size` that holds the picture, resized to `content`, at its top left. The rest is black."""

    content: Size
    size: Size

    def picture(self, pixels: Array) -> Array:
        """Return the picture resized and padded."""
        return self._padded(np.asarray(Image.fromarray(pixels).resize(self.content, Image.Resampling.LANCZOS)))

    def label_map(self, values: Array) -> Array:
        """Return the map resized and padded. Each new pixel takes the value under its centre."""
        rows, columns = (
            (2 * np.arange(new) + 1) * old // (2 * new)
            for new, old in zip(self.content[::-1], values.shape[:2], strict=True)
        )
        return self._padded(values[rows][:, columns])

    def _padded(self, values: Array) -> Array:
        right, below = np.subtract(self.size, self.content).tolist()
        return np.pad(values, [(0, below), (0, right), (0, 0)][: values.ndim])


def distinct_pixels(points: Sequence[Vec2], size: Size) -> list[tuple[int, int]]:
    """Return a different pixel for each point: the one under it or, if that is taken, the nearest free one."""
    width, height = size
    if len(points) > width * height:
        raise BadInput(f"--size: {len(points):,} objects do not fit in {width} x {height} pixels. Ask for more.")
    pixels = [(int(x), int(y)) for x, y in points]
    owners = {pixel: number for number, pixel in reversed(list(enumerate(pixels)))}
    for number, pixel in enumerate(pixels):
        reach = 1
        while owners[pixels[number]] != number:
            columns, rows = (
                range(max(0, pixel[axis] - reach), min(size[axis], pixel[axis] + reach + 1)) for axis in (0, 1)
            )
            if free := [(x, y) for y in rows for x in columns if (x, y) not in owners]:
                pixels[number] = free[np.square(np.add(free, 0.5) - points[number]).sum(axis=1).argmin()]
                owners[pixels[number]] = number
            reach += 1
    return pixels


def encoded(pixels: Array, extension: str) -> bytes:
    """Return the content of an `npy` file or, for RGB pixels, of a `jpg` or `png` file."""
    if extension == "npy":
        np.save(file := io.BytesIO(), pixels)
        return file.getvalue()
    settings = _JPEG_SETTINGS if extension == "jpg" else ()
    return cv2.imencode(f".{extension}", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), settings)[1].tobytes()
