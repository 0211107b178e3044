"""Material inputs as values over a texture, and conversions from other shading models to metallic-roughness."""

from dataclasses import dataclass

import cv2
import numpy as np

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import from_srgb, luminance, to_bytes, to_srgb

_DIELECTRIC_REFLECTANCE = 0.04
_SHEEN_SHARE = 0.15


@dataclass(frozen=True, eq=False)
class Input:
    """A constant, times a picture if there is one."""

    factor: Array  # (3,)
    pixels: Array | None = None  # (H, W, 3) uint8
    is_srgb: bool = False

    @classmethod
    def of(cls, values: Array, is_srgb: bool = False) -> "Input":
        """Return the input for (H, W, 3) linear values, which is a constant if they are all the same."""
        if np.ptp(values, axis=(0, 1)).max() < 1e-3:
            return cls(values.mean(axis=(0, 1)))
        peak = max(1.0, values.max())
        return cls(np.full(3, peak), to_bytes(to_srgb(values / peak) if is_srgb else values / peak), is_srgb)

    def values(self) -> Array:
        """Return (H, W, 3) linear values, which for a constant is (1, 1, 3)."""
        levels = np.arange(256, dtype=np.float32) / 255
        linear = from_srgb(levels) if self.is_srgb else levels
        picture = np.ones((1, 1, 3)) if self.pixels is None else linear[self.pixels]
        return (picture * self.factor).astype(np.float32)

    def scalar(self) -> tuple[float, Array | None]:
        """Return the factor and the (H, W) map, which is None if it would be the same everywhere."""
        if self.pixels is None or self.pixels[..., 0].min() == self.pixels[..., 0].max():
            return float(np.clip(self.values()[0, 0, 0], 0, 1)), None
        return float(np.clip(self.factor[0], 0, 1)), self.pixels[..., 0].copy()


def from_specular_glossiness(diffuse: Input, specular: Input) -> tuple[Input, Input]:
    """Return the base colour and the metalness that reflect as much as these diffuse and specular colours do."""
    diffuse_color, specular_color = same_size(diffuse, specular)
    if specular.values().max() <= 2 * _DIELECTRIC_REFLECTANCE:
        return diffuse, Input(np.zeros(3))
    f0 = _DIELECTRIC_REFLECTANCE
    scattered = diffuse_color * (1 - specular_color.max(axis=2, keepdims=True)) / (1 - f0)
    # With base colour b and metalness m: scattered = b (1 - m), and specular = f0 (1 - m) + b m. Solve for m.
    linear = luminance(scattered) + luminance(specular_color) - 2 * f0
    constant = np.minimum(f0 - luminance(specular_color), 0)
    metallic = ((np.sqrt(linear**2 - 4 * f0 * constant) - linear) / (2 * f0)).clip(0, 1)[..., None]
    metallic = np.where(constant[..., None] < 0, metallic, 0)
    base = scattered + (specular_color - f0 * (1 - metallic)).clip(0)
    return Input.of(base.clip(0, 1), is_srgb=True), Input.of(metallic.repeat(3, axis=2))


def with_glow(color: Input, metallic: Input, emission: Input) -> tuple[Input, Input]:
    """Return the colour and metalness of paint that looks like the glowing surface. Objects give off no light here."""
    base, metal, glow = same_size(color, metallic, emission)
    brightness = np.maximum(base.max(axis=2, keepdims=True), glow.max(axis=2, keepdims=True)).clip(0, 1)
    seen = np.maximum((base + glow).max(axis=2, keepdims=True), 1e-6)
    paint = (base + glow) / seen * brightness
    return Input.of(paint, is_srgb=True), Input.of(metal * (1 - glow.max(axis=2, keepdims=True) / seen))


def with_sheen(color: Input, sheen: Input, weight: float) -> Input:
    """Return the colour that cloth has on average. Some velvets are black but for their sheen."""
    base, fuzz = same_size(color, sheen)
    return Input.of(base + (fuzz - base).clip(0) * weight * _SHEEN_SHARE, is_srgb=True)


def same_size(*inputs: Input) -> list[Array]:
    """Return the inputs' values, all at the size of the largest."""
    pictures = [source.values() for source in inputs]
    height, width = np.max([picture.shape[:2] for picture in pictures], axis=0).tolist()
    return [cv2.resize(picture, (width, height)) for picture in pictures]
