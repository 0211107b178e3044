"""Whether a careful person could make out each target. It follows from geometry and albedo, never from the render."""

from mixcount_gen.labels.legibility.lookalikes import (
    can_be_mistaken_for,
    distinctness,
    distinguishing_share,
    distinguishing_shares_by_side,
    pixels_to_tell_apart,
)
from mixcount_gen.labels.legibility.measure import MIN_STROKE_PIXELS, measure_legibility
from mixcount_gen.labels.legibility.outlines import color_contrast, needed_contrast, separation_between_copies
from mixcount_gen.labels.legibility.strokes import stroke_widths
from mixcount_gen.labels.legibility.surfaces import perceived

__all__ = [
    "MIN_STROKE_PIXELS",
    "can_be_mistaken_for",
    "color_contrast",
    "distinctness",
    "distinguishing_share",
    "distinguishing_shares_by_side",
    "measure_legibility",
    "needed_contrast",
    "perceived",
    "pixels_to_tell_apart",
    "separation_between_copies",
    "stroke_widths",
]
