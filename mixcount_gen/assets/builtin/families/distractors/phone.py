"""Smartphones, face up or face down."""

import numpy as np

from mixcount_gen.assets.builtin.families.distractors._surfaces import SIZE, STEEL
from mixcount_gen.assets.modelling.curves import rounded_rectangle
from mixcount_gen.assets.modelling.finishes import metal, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import clouds, coordinates
from mixcount_gen.assets.modelling.paint import Color, color_map, lettering, mix, shaded, smoothstep, stripe
from mixcount_gen.assets.modelling.shapes import box, lathe, slab
from mixcount_gen.core.arrays import Vec3
from mixcount_gen.core.color import to_bytes
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_LENGTH, _WIDTH = 150, 73


def build(rng: Rng, color: Color, face_up: bool, wallpaper: Color | None = None) -> list[Part]:
    case = [slab(rounded_rectangle(_LENGTH, _WIDTH, 12), 9, 3, steps=4)]
    case += [box(length, 2, 3, 0.8).moved(x, side * _WIDTH / 2) for length, x, side in ((20, -28, -1), (12, -22, 1))]
    if face_up:
        screen = slab(rounded_rectangle(_LENGTH - 5, _WIDTH - 5, 9.5), 1, 0.3).turned(z=90).projected()
        return [
            Mesh.joined(case).part(plastic(color, 0.4)),
            screen.turned(z=90).moved(z=4.3).part(_screen(rng, wallpaper)),
        ]
    island = slab(rounded_rectangle(34, 20, 9), 3, 0.8).moved(-51, 20, 4.6)
    rings = [lathe([(6.8, 5), (6.8, 7.2), (5.4, 7.2), (5.4, 6.5)], 32).moved(x, 20) for x in (-58.5, -43.5)]
    return [
        Mesh.joined(case).part(plastic(color, 0.4)),
        island.part(Material((0.008, 0.008, 0.012), roughness=0.06)),
        Mesh.joined(rings).part(metal(STEEL)),
    ]


def _screen(rng: Rng, wallpaper: Vec3 | None) -> Material:
    """Return smeared glass that is dark or, with a wallpaper, shows the time."""
    x, y = coordinates(SIZE)
    colors = np.full((SIZE, SIZE // 2, 3), 0.006)
    if wallpaper:
        glow = shaded(wallpaper, 0.5 * np.sin(7 * y + 3 * x + 0.6 * clouds(rng, SIZE, 1.5, 0)) - 0.3)[:, ::2]
        shape = SIZE, SIZE // 2
        clock = lettering(shape, "10:24", 0.15, (0.5, 0.24)) + lettering(shape, "Tuesday", 0.04, (0.5, 0.13))
        lit = stripe(x, 0.5, 0.94) * stripe(y, 0.5, 0.965) * (1 - stripe(x, 0.5, 0.28) * stripe(y, 0.03, 0.05))
        colors = mix(colors, mix(glow, (0.9, 0.9, 0.9), clock), lit[:, ::2])
    smears = 0.06 + 0.16 * smoothstep(clouds(rng, SIZE, (4, 8), 0.7), 0, 2.5)
    return Material(roughness=1, color_map=color_map(colors), roughness_map=to_bytes(smears))
