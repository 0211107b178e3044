"""Textures and photographs from their files, reduced to the size that an image can show."""

import io
import re
import struct
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import cv2
import numpy as np
import OpenEXR
from PIL import ExifTags, Image, ImageOps

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import to_bytes, to_srgb
from mixcount_gen.core.errors import BadInput

MAX_TEXTURE_SIDE, MAX_HDRI_SIDE = 16_384, 32_768
PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff", ".bmp")
_SIDEWAYS_ORIENTATIONS = (5, 6, 7, 8)
_EXR_MAGIC = b"\x76\x2f\x31\x01"
_PILLOW_LIMIT_LOCK = threading.Lock()


def read_texture(content: bytes, name: str, max_side: int, is_color: bool, *, upright: bool = False) -> Array:
    """Return (H, W, 4) uint8, at most `max_side` a side. A colour comes as sRGB.

    A model's UVs address the pixels as stored, so only a picture that stands alone is turned `upright` by its EXIF.
    """
    with _decoding(name):
        is_exr = content.startswith(_EXR_MAGIC)
        pixels = _from_exr(content, name, is_color) if is_exr else _from_picture(content, name, upright)
    return reduced(pixels, max_side)


def read_photo(path: Path) -> Array:
    """Return a photograph as viewers show it, as (H, W, 3) uint8."""
    with _reading_photo(path):
        return read_texture(path.read_bytes(), path.name, MAX_TEXTURE_SIDE, is_color=True, upright=True)[..., :3]


def photo_size(path: Path) -> tuple[int, int]:
    """Return the width and height of what `read_photo` gives, from the file's header where that tells."""
    with _reading_photo(path), path.open("rb") as file, _decoding(path.name), _open_image(file) as image:
        if image.format == "TIFF":  # Pillow turns these itself, as it loads them
            image.load()
        is_sideways = image.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS_ORIENTATIONS
        return (image.height, image.width) if is_sideways else image.size


def photos_in(folder: Path) -> list[Path]:
    """Return the photographs that lie directly in a folder, in order of name."""
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in PHOTO_SUFFIXES)


def reduced(pixels: Array, max_side: int) -> Array:
    """Return the image shrunk to at most `max_side` pixels a side. A smaller one is returned as it is."""
    shrink = max_side / max(pixels.shape[:2])
    size = [max(1, round(side * shrink)) for side in pixels.shape[1::-1]]
    return cv2.resize(np.ascontiguousarray(pixels), size, interpolation=cv2.INTER_AREA) if shrink < 1 else pixels


def check_hdri_size(path: Path) -> None:
    """Refuse an HDRI whose header says that it is too large. An unreadable header is left to the decoder."""
    with path.open("rb") as file:
        head = file.read(1 << 16)
    radiance = re.search(rb"\n[-+]Y (\d+) [-+]X (\d+)\n", head)
    window = re.search(rb"dataWindow\0box2i\0.{4}(.{16})", head, re.DOTALL)
    sides = np.ptp(np.frombuffer(window[1], "<i4").reshape(2, 2), axis=0) + 1 if window else [0]
    if max(map(int, radiance.groups() if radiance else sides)) > MAX_HDRI_SIDE:
        raise _too_large(path.name, MAX_HDRI_SIDE)


@contextmanager
def _decoding(name: str) -> Iterator[None]:
    """Turn a decoder's errors into `BadInput`."""
    try:
        yield
    except Image.DecompressionBombError as error:
        raise _too_large(name, MAX_TEXTURE_SIDE) from error
    except (OSError, SyntaxError, ValueError, RuntimeError, IndexError, KeyError, struct.error) as error:
        raise BadInput(f"its picture {name} is damaged or cut short. Download or export it again.") from error


@contextmanager
def _reading_photo(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from error
    except BadInput as error:
        raise BadInput(f"{path.parent}: {error}") from error


@contextmanager
def _open_image(file: BinaryIO) -> Iterator[Image.Image]:
    """Open an image under this package's pixel limit, as Pillow's own is below what texture libraries hand out.

    Pillow has only one limit for the whole process, and checks it again while decoding, so it is restored afterwards.
    """
    with _PILLOW_LIMIT_LOCK:
        previous_limit, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, MAX_TEXTURE_SIDE**2
        try:
            with Image.open(file) as image:
                yield image
        finally:
            Image.MAX_IMAGE_PIXELS = previous_limit


def _from_picture(content: bytes, name: str, upright: bool) -> Array:
    with _open_image(io.BytesIO(content)) as image:
        if max(image.size) > MAX_TEXTURE_SIDE:
            raise _too_large(name, MAX_TEXTURE_SIDE)
        if upright:
            ImageOps.exif_transpose(image, in_place=True)
        eight_bit = Image.fromarray(to_bytes(np.array(image) / 65535)) if image.mode.startswith("I") else image
        return np.array(eight_bit.convert("RGBA"))


def _from_exr(content: bytes, name: str, is_color: bool) -> Array:
    low, high = OpenEXR.File(io.BytesIO(content), header_only=True).header()["dataWindow"]
    if max(high - low) >= MAX_TEXTURE_SIDE:
        raise _too_large(name, MAX_TEXTURE_SIDE)
    channels = OpenEXR.File(io.BytesIO(content), separate_channels=True).channels()
    rgb = np.dstack([channels.get(channel, next(iter(channels.values()))).pixels for channel in "RGB"]).astype(
        np.float32
    )
    alpha = channels["A"].pixels if "A" in channels else np.ones(rgb.shape[:2])
    return np.dstack([to_bytes(to_srgb(rgb) if is_color else rgb), to_bytes(alpha)])


def _too_large(name: str, limit: int) -> BadInput:
    return BadInput(f"its picture {name} is over the limit of {limit:,} pixels a side. Use a smaller one.")
