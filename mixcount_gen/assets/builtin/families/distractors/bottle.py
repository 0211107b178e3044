"""Closed bottles with paper labels."""

from mixcount_gen.assets.builtin.families.distractors._surfaces import label, screw_cap
from mixcount_gen.assets.modelling.curves import filleted
from mixcount_gen.assets.modelling.finishes import glass, plastic
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import lathe
from mixcount_gen.core.arrays import Vec2
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

# The outside from the foot to the mouth; where the label and the cap start and end.
_FORMS: dict[str, tuple[list[Vec2], Vec2, Vec2]] = {
    "wine": ([(37, 0), (37, 195), (14.5, 225), (14, 295)], (60, 160), (245, 298)),
    "apothecary": ([(38, 0), (38, 125), (14, 148), (14, 172)], (25, 102), (156, 178)),
    "drink": ([(34, 0), (34, 135), (17, 195), (17, 215)], (40, 112), (202, 220)),
}


def build(rng: Rng, form: str, color: Color, cap: Color, ink: Color, words: str, clear: bool = False) -> list[Part]:
    side, (bottom, top), cap_ends = _FORMS[form]
    (radius, _), (neck, height) = side[0], side[-1]
    body = lathe(filleted([(0, 0), *side, (0, height)], [0, 7, 20, 16, 1, 0], steps=7), 64)
    return [
        body.part(glass(color, 0.06) if clear else plastic(color, 0.12)),
        label(rng, radius, bottom, top, words, ink),
        screw_cap(neck + 1.5, *cap_ends).part(plastic(cap, 0.35)),
    ]
