"""Everyday names for measured colours."""

import cv2
import numpy as np

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import to_srgb

# Where each name begins on the hue circle, in degrees. Between two names, people disagree.
_HUES = {0: "red", 12: "", 19: "orange", 39: "", 44: "yellow", 63: "yellow-green", 80: "green"}
_HUES |= {165: "blue-green", 195: "blue", 246: "", 256: "purple", 300: "", 315: "pink", 338: "", 345: "red"}
_MAIN_SHARE, _PAIR_SHARE, _TRACE_SHARE = 0.6, 0.25, 0.08


def color_words(samples: Array) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the names of linear colours: the one or two that a person would give, if any, and others that show."""
    names, counts = np.unique(_names(samples), return_counts=True)
    shares = {str(names[i]): counts[i] / len(samples) for i in np.argsort(-counts, kind="stable") if names[i]}
    first, second = [*shares.values(), 0, 0][:2]
    is_pair = second >= _PAIR_SHARE and first + second >= _MAIN_SHARE
    named = 2 if is_pair else int(first >= _MAIN_SHARE)
    return tuple(shares)[:named], tuple(name for name in tuple(shares)[named:] if shares[name] >= _TRACE_SHARE)


def _names(samples: Array) -> Array:
    """Return the name of each colour, or '' where people would disagree."""
    hue, saturation, value = cv2.cvtColor(to_srgb(samples).astype(np.float32)[None], cv2.COLOR_RGB2HSV)[0].T
    by_hue = np.array(list(_HUES.values()))[np.digitize(hue, list(_HUES)) - 1]
    rules = [
        ((value < 0.14) | ((value < 0.24) & (saturation < 0.35)), "black"),
        ((saturation < 0.18) & (value > 0.72), "white"),
        ((saturation < 0.14) & (value > 0.33) & (value < 0.6), "gray"),
        ((saturation < 0.35) | (value < 0.2), ""),
        ((hue > 300) & (hue < 348) & (value < 0.4), "purple"),
        ((by_hue == "yellow-green") & (value < 0.7), "green"),
        ((hue > 12) & (hue < 42) & (value < 0.5), "brown"),
        (np.isin(by_hue, ["orange", "yellow", "pink"]) & (value < 0.6), ""),
        (np.isin(by_hue, ["red", "orange"]) & (saturation < 0.55), ""),
    ]
    return np.select([condition for condition, _ in rules], [name for _, name in rules], by_hue)
