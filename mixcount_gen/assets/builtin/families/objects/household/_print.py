"""Printed labels and packaging. Places and sizes are shares of the panel, with y running down."""

from typing import Literal

import cv2
import numpy as np

from mixcount_gen.assets.modelling.paint import blurred, darker, lettering, mix, shaded
from mixcount_gen.core.arrays import Array, Vec2, Vec3
from mixcount_gen.core.color import luminance, rgb
from mixcount_gen.core.random_streams import Rng

Design = Literal["wave", "stripes", "rays", "dots", "bands"]
PAPER, INK, GOLD = rgb("#f1eee4"), rgb("#17171a"), rgb("#d9ae4a")


class Panel:
    """A picture that is printed one ink at a time."""

    def __init__(self, width: float, height: float, color: Vec3) -> None:
        self.color = color
        self.is_pale = bool(luminance(color) > 0.5)
        self.ink = rgb("#1c2340") if self.is_pale else PAPER
        self.pixels = np.full((round(height), round(width), 3), color, np.float32)
        self.rows, self.columns = self.pixels.shape[:2]
        self.x, self.y = np.meshgrid(*((np.arange(count) + 0.5) / count for count in (self.columns, self.rows)))

    def fill(self, mask: Array, color: Vec3) -> None:
        self.pixels = mix(self.pixels, color, blurred(mask, 0.5))

    def rectangle(self, left: float, top: float, right: float, bottom: float) -> Array:
        return (self.x > left) & (self.x < right) & (self.y > top) & (self.y < bottom)

    def oval(self, centre: Vec2, width: float, height: float) -> Array:
        return np.hypot((self.x - centre[0]) / width, (self.y - centre[1]) / height) < 0.5

    def text(
        self, words: str, centre: Vec2, width: float, height: float, bold: float = 0.04, slant: float = 0
    ) -> Array:
        """Return a mask of one line of text, `height` tall, squeezed to `width` if it would be wider."""
        line = lettering((64, 48 * len(words) + 32), words, 0.7, bold=bold)
        left, top, wide, tall = cv2.boundingRect((line > 0.1).astype(np.uint8))
        down = height * self.rows / tall
        across = min(1.15 * down, width * self.columns / wide)
        linear = np.array([[across, -slant * down], [0, down]])
        shift = np.multiply(centre, (self.columns, self.rows)) - linear @ (left + wide / 2, top + tall / 2)
        smooth = blurred(line, 0.35 / min(across, down))
        return cv2.warpAffine(smooth, np.column_stack([linear, shift]), (self.columns, self.rows))

    def small_print(self, rng: Rng, left: float, top: float, right: float, bottom: float) -> Array:
        """Return a mask of lines of words that are too small to read."""
        words = rng.random((self.rows // 5 + 1, self.columns // 2 + 1)) > 0.22
        marks = words.repeat(5, axis=0).repeat(2, axis=1)[: self.rows, : self.columns]
        return 0.8 * marks * (np.arange(self.rows)[:, None] % 5 < 2) * self.rectangle(left, top, right, bottom)


def front(rng: Rng, width: float, height: float, color: Vec3, design: Design, title: str) -> Array:
    """Return the picture on the front of a product. Most of it keeps the colour that names the class."""
    panel = _backdrop(rng, width, height, color, design)
    line = min(0.19, 0.26 * width / height)  # the title's height
    middle, slant = rng.uniform(0.36, 0.44), rng.choice([0, 0.22])
    panel.fill(panel.oval((0.5, middle), 1.03, 2.3 * line), panel.ink if design == "dots" else GOLD)
    badge_ink, title_ink = (panel.ink, color) if design in ("rays", "bands") else (color, panel.ink)
    panel.fill(panel.oval((0.5, middle), 0.98, 2.1 * line), badge_ink)
    panel.fill(panel.text(title, (0.51, middle + 0.07 * line), 0.76, line, 0.05, slant), darker(color, 0.25))
    panel.fill(panel.text(title, (0.5, middle), 0.76, line, 0.05, slant), title_ink)
    slogan = rng.choice(["ORIGINAL", "CLASSIC", "PREMIUM", "EXTRA", "SELECT"])
    panel.fill(panel.rectangle(0.16, middle + 1.3 * line, 0.84, middle + 1.9 * line), panel.ink)
    panel.fill(panel.text(slogan, (0.5, middle + 1.6 * line), 0.6, 0.36 * line), color)
    panel.fill(panel.small_print(rng, 0.1, 0.92, 0.6, 0.97), panel.ink)
    _add_seal(panel, rng.choice(["NEW", "100%", "BEST"]))
    return panel.pixels


def facts(rng: Rng, width: float, height: float, color: Vec3) -> Array:
    """Return the picture on the side with the ingredients and the bar code."""
    panel = Panel(width, height, color)
    panel.fill(panel.small_print(rng, 0.14, 0.1, 0.86, 0.36), panel.ink)
    panel.fill(panel.rectangle(0.18, 0.42, 0.82, 0.66) | panel.rectangle(0.22, 0.72, 0.78, 0.88), PAPER)
    panel.fill(panel.small_print(rng, 0.23, 0.48, 0.77, 0.64) + panel.rectangle(0.23, 0.44, 0.77, 0.46), INK)
    panel.fill(panel.rectangle(0.27, 0.74, 0.73, 0.86) * (rng.random(panel.columns) > 0.45), INK)
    return panel.pixels


def _add_seal(panel: Panel, word: str) -> None:
    """Print a gold rosette in the lower right corner."""
    radius = 0.14 * min(panel.rows, panel.columns)
    across, down = radius / panel.columns, radius / panel.rows
    centre = 1 - 1.3 * across, 1 - 1.3 * down
    x, y = (panel.x - centre[0]) / across, (panel.y - centre[1]) / down
    panel.fill(np.hypot(x, y) < 0.92 + 0.08 * np.cos(14 * np.arctan2(y, x)), GOLD)
    panel.fill(panel.text(word, centre, 1.4 * across, 0.55 * down), INK)


def _backdrop(rng: Rng, width: float, height: float, color: Vec3, design: Design) -> Panel:
    panel = Panel(width, height, color)
    x, y, aspect = panel.x, panel.y, width / height
    panel.pixels = shaded(panel.pixels, (0.15 if panel.is_pale else 0.6) * (0.4 - y))
    if design == "wave":
        swell = y - 0.76 - 0.07 * np.sin(2 * np.pi * (x + rng.random()))
        panel.fill((abs(swell) < 0.04) | (abs(swell + 0.64) < 0.015), panel.ink)
        panel.fill(abs(swell - 0.075) < 0.014, GOLD)
    elif design == "stripes":
        panel.fill((3 * x + 3 * y / aspect) % 1 < 0.28, panel.ink)
    elif design == "dots":
        across, down = 4 * x, 4 * y / aspect
        panel.fill(np.hypot((across + np.floor(down) / 2) % 1 - 0.5, down % 1 - 0.5) < 0.23, panel.ink)
    elif design == "rays":
        panel.fill(0.3 * (np.sin(14 * np.arctan2((x - 0.5) * aspect, y - 0.4)) > 0.2), GOLD if panel.is_pale else PAPER)
    else:
        panel.fill(abs(abs(y - 0.5) - 0.39) < 0.015, GOLD)
        panel.fill(y < 0.08, panel.ink)
    return panel
