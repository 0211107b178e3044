"""Fuses. A blade fuse's color is the standard one for the amperage stamped on it."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.electronics._components import TIN, filled, lead, lying, printed, wrap
from mixcount_gen.assets.modelling.curves import at_height, filleted
from mixcount_gen.assets.modelling.finishes import WHITE, glass, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color, color_map
from mixcount_gen.assets.modelling.shapes import box, slab, tube
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Style = Literal["standard", "mini", "glass", "ceramic"]


def build(rng: Rng, style: Style, color: Color, amps: int = 5, length: float = 20) -> list[Part]:
    if style == "standard":
        return _blade(color, amps, width=18.5, height=10, blade=5.2, spread=4.7)
    if style == "mini":
        return _blade(color, amps, width=10.6, height=7.5, blade=2.8, spread=3.7)
    cap = lying(filleted([(0, 0), (2.75, 0), (2.75, 5), (0, 5)], [0, 0.6, 0.15, 0])).moved(-length / 2)
    caps = Mesh.joined([cap, cap.turned(z=180)]).part(TIN)
    return [caps, *_barrel(color, length / 2 - 4.8, see_through=style == "glass")]


def _blade(color: Color, amps: int, width: float, height: float, blade: float, spread: float) -> list[Part]:
    """Return a blade fuse with its shoulders at y = 0, and its blades towards -Y."""
    housing = box(width, height, 3.6, 0.4, steps=2).moved(y=height / 2).solid()
    housing += box(2 * spread - blade - 0.4, 4, 3.2, 0.4, steps=2).solid()
    for z in (-2.1, 2.1):
        housing -= box(0.3 * width, 0.7 * height, 1.4, 0.3, steps=1).moved(y=0.42 * height, z=z).solid()
    half, tip = blade / 2, -7.2
    outline = [(-half, height - 1), (-half, tip + 1), (0.7 - half, tip), (half - 0.7, tip), (half, tip + 1)]
    prong = slab(np.array([*outline, (half, height - 1)]), 0.7, 0.15, steps=1)
    bends = np.array([(-1, 0.3), (-0.25, 0.3), (-0.15, 0.7), (0.15, 0.7), (0.25, 0.3), (1, 0.3)]) * (spread, height)
    conductor = Mesh.joined([prong.moved(-spread), prong.moved(spread), lead(at_height(bends), 0.3)])
    stamp = printed(filled(48, round(10 * width), color), (str(amps), 0.85, 0.5, 0.5))
    head = box(width + 0.7, 4.8, 2, 0.4, steps=2).projected().turned(x=-90).moved(y=height + 0.6)
    return [
        Mesh.of(housing).part(replace(plastic(color, roughness=0.12), transmission=0.7)),
        head.part(replace(plastic(WHITE), color_map=color_map(stamp))),
        conductor.part(TIN),
    ]


def _barrel(color: Color, reach: float, see_through: bool) -> list[Part]:
    outside = [(2.5, -reach), (2.5, reach)]
    if not see_through:
        side = printed(filled(96, round(24 * reach), color), ("10A\n250V", 0.26, 0.5, 0.5))
        return [lying(outside).part(replace(plastic(WHITE, roughness=0.55), color_map=color_map(wrap(side))))]
    pipe = lying([*outside, (2.1, reach), (2.1, -reach), outside[0]])
    wire = tube([(-reach, -0.7, -0.4), (0, 0.1, 0), (reach, 0.7, 0.4)], 0.2, sides=6)
    return [pipe.part(glass(color)), wire.part(replace(TIN, color=(0.16, 0.13, 0.11)))]
