"""Whether a careful person could make out each target. It follows from geometry and albedo, never from the render."""

from mixcount_gen.labels.legibility.lookalikes import (
    can_be_mistaken_for,
    distinctness,
    pixels_to_tell_apart,
    telling_share,
    telling_shares_by_side,
)
from mixcount_gen.labels.legibility.measure import MIN_STROKE_PIXELS, measure_legibility
from mixcount_gen.labels.legibility.outlines import color_contrast, needed_contrast, separation_from_its_like
from mixcount_gen.labels.legibility.strokes import stroke_widths
from mixcount_gen.labels.legibility.surfaces import perceived

__all__ = [
    "MIN_STROKE_PIXELS",
    "can_be_mistaken_for",
    "color_contrast",
    "distinctness",
    "measure_legibility",
    "needed_contrast",
    "perceived",
    "pixels_to_tell_apart",
    "separation_from_its_like",
    "stroke_widths",
    "telling_share",
    "telling_shares_by_side",
]
