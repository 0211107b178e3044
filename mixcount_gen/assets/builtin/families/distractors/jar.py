"""Full jars with a lid and a label. What they hold is smooth, and shows through a shine of glass."""

from mixcount_gen.assets.builtin.families.distractors._surfaces import PAPER, SIZE, label, screw_cap
from mixcount_gen.assets.modelling.curves import filleted
from mixcount_gen.assets.modelling.finishes import Metal, metal
from mixcount_gen.assets.modelling.noise import clouds, coordinates
from mixcount_gen.assets.modelling.paint import Color, color_map, darker, mix, shaded, stripe
from mixcount_gen.assets.modelling.shapes import lathe
from mixcount_gen.assets.modelling.uv import wrapped
from mixcount_gen.core.arrays import Vec3
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color, lid: Color, words: str, height: float, checked: bool = False) -> list[Part]:
    side = [(0, 0), (42, 0), (42, height - 24), (35, height - 15), (35, height - 3), (0, height - 3)]
    body = wrapped(lathe(filleted(side, 9, steps=5), 64))
    _, y = coordinates(SIZE)
    # The glass looks dark where it is thick and where nothing is behind it.
    empty = stripe(y, 0, 0.34) + stripe(y, 1, 0.09)
    colors = mix(shaded(color, 0.1 * clouds(rng, SIZE, (12, 4), 0.6)), (0.1, 0.11, 0.09), 0.75 * empty)
    cap = screw_cap(38, height - 13, height).projected()
    return [
        body.part(Material(roughness=0.05, ior=1.7, color_map=color_map(colors))),
        label(rng, 42, 0.16 * height, 0.6 * height, words, darker(color, 0.6)),
        cap.part(_gingham(lid) if checked else metal(Metal(lid, 0.36))),
    ]


def _gingham(color: Vec3) -> Material:
    x, y = coordinates(256)
    return Material(
        roughness=0.3, color_map=color_map(mix(PAPER, color, (x * 16 // 1 % 2 + y * 16 // 1 % 2) ** 0.5 / 1.4))
    )
