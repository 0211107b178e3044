"""Tree nuts, shelled or whole."""

from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.pantry._forms import embossed, pod, uneven
from mixcount_gen.assets.builtin.families.objects.food.pantry._skins import DOWN, FROM_SEAM, mottle, skin, veins
from mixcount_gen.assets.modelling.curves import arc, circle
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Form = Literal["almond", "cashew", "hazelnut", "chestnut", "pecan", "walnut", "pistachio"]


def build(rng: Rng, form: Form, color: Color, marks: Color) -> list[Part]:
    builders = {
        "almond": _almond,
        "cashew": _cashew,
        "hazelnut": _hazelnut,
        "chestnut": _chestnut,
        "pecan": _pecan,
        "walnut": _walnut,
        "pistachio": _pistachio,
    }
    return builders[form](rng, color, marks)


def _almond(rng: Rng, color: Color, marks: Color) -> list[Part]:
    nut = pod([0.62, 0.6, 0.5, 0.24], [0.38, 0.36, 0.3, 0.14]).scaled(y=rng.uniform(0.92, 1.08))
    furrows = veins(rng, (22, 1.5), 0.45)
    colors = shaded(mix(color, marks, 0.6 * furrows + 0.12 * mottle(rng, 4)), 0.09 * mottle(rng, 70))
    peel = skin(colors, 0.35 * mottle(rng, (50, 30)) - furrows, 0.42, roughness=0.62)
    return [uneven(rng, nut, 0.02, 2).part(peel, crease=80)]


def _cashew(rng: Rng, color: Color, marks: Color) -> list[Part]:
    curl = rng.uniform(1.6, 1.95)

    def curled(points: Array) -> Array:
        x, y, z = points.T
        return np.column_stack([(0.62 + y) * np.sin(curl * x), (0.62 + y) * np.cos(curl * x), z])

    seam = smoothstep(FROM_SEAM, 0.012, 0)
    nut = pod([0.58, 0.38, 0.33, 0.42], [0.5, 0.33, 0.29, 0.36], rows=40).warped(curled)
    toast = 0.25 + 0.22 * mottle(rng, 3, 0.55) + 0.4 * seam + 0.4 * smoothstep(mottle(rng, 25), 2.2, 3)
    flesh = skin(mix(color, marks, toast), mottle(rng, (14, 4)) - 2 * seam, 0.12, roughness=0.48)
    return [uneven(rng, nut, 0.02, 1.6).part(flesh, crease=80)]


def _hazelnut(rng: Rng, color: Color, marks: Color) -> list[Part]:
    return _capped(rng, color, marks, [1.05, 0.98, 0.92, 0.75], depth=0.9, roughness=0.36)


def _chestnut(rng: Rng, color: Color, marks: Color) -> list[Part]:
    return _capped(rng, color, marks, [1.6, 1.25, 1.05, 0.8], depth=0.55, roughness=0.24)


def _capped(rng: Rng, color: Color, cap: Color, widths: list[float], depth: float, roughness: float) -> list[Part]:
    """Return a streaked shell with a point at one end, and at the other the pale scar where its husk held it."""
    streaks, grit = mottle(rng, (30, 1)), mottle(rng, 40)
    scar = smoothstep(DOWN + 0.012 * mottle(rng, (10, 1)), 0.71, 0.74)
    colors = mix(shaded(color, 0.2 * streaks + 0.12 * mottle(rng, 3)), shaded(cap, 0.15 * grit), scar)
    colors = mix(colors, cap, 0.6 * smoothstep(DOWN, 0.17, 0))
    nut = pod(widths, [depth * width for width in widths], rows=40)
    nut = embossed(nut, 0.12 * (1 - DOWN / 0.14).clip(0) ** 2 - 0.07 * smoothstep(DOWN, 0.75, 1))
    shell = skin(colors, streaks + 2 * scar * grit, 0.13, roughness)
    return [uneven(rng, nut, 0.025, 2.4).turned(z=50).part(shell, crease=80)]


def _pecan(rng: Rng, color: Color, marks: Color) -> list[Part]:
    girths = [0.58, 0.56, 0.52, 0.54, 0.42]
    nut = embossed(pod(girths, girths), 0.1 * smoothstep(np.abs(DOWN - 0.5), 0.42, 0.5))
    streaks = smoothstep(mottle(rng, (26, 3), 0.55) - 3 * DOWN, -0.3, 0.3)
    colors = shaded(mix(color, marks, 0.85 * streaks), 0.1 * mottle(rng, (8, 3), 0.7))
    return [uneven(rng, nut, 0.014, 2).part(skin(colors, mottle(rng, (20, 5)), 0.07, roughness=0.42), crease=80)]


def _walnut(rng: Rng, color: Color, marks: Color) -> list[Part]:
    lip, seam = smoothstep(FROM_SEAM, 0.04, 0.008), smoothstep(FROM_SEAM, 0.006, 0)
    furrows = veins(rng, (15, 5), 0.4) * (1 - lip)
    knobs = mottle(rng, (14, 8), 0.1) * (1 - lip)
    nut = pod([0.9, 0.8, 0.8, 0.72], [0.9, 0.82, 0.8, 0.7], circle(1, 64), rows=44)
    nut = embossed(nut, 0.075 * lip + 0.028 * knobs - 0.025 * furrows + 0.08 * smoothstep(DOWN, 0.08, 0))
    colors = mix(color, marks, 0.12 + 0.5 * furrows - 0.1 * knobs + seam)
    shell = skin(shaded(colors, 0.07 * mottle(rng, 60)), 0.7 * knobs - furrows - seam, 0.55, roughness=0.6)
    return [uneven(rng, nut, 0.014, 2).turned(x=-60).part(shell, crease=80)]


def _pistachio(rng: Rng, color: Color, marks: Color) -> list[Part]:
    hollow = np.concatenate([arc(1, 0, 180, 15), arc(0.88, 180, 0, 9)])
    half = pod([0.66, 0.62, 0.48], [0.56, 0.52, 0.38], hollow, rows=24)
    half = half.moved(x=0.9).turned(y=-rng.uniform(8, 12)).moved(x=-0.9, z=-0.04)  # hinged at the stem
    shells = uneven(rng, half, 0.01, 2), uneven(rng, half.turned(x=180), 0.01, 2)
    shell = skin(mix(color, marks, 0.25 + 0.2 * mottle(rng, (6, 2), 0.6)), mottle(rng, (30, 6)), 0.08, roughness=0.52)
    kernel = pod([0.5, 0.52, 0.46], [0.4, 0.48, 0.48], circle(1, 20), rows=16).scaled(x=0.86)
    colors = mix(rgb("#93a636"), rgb("#6e3f42"), smoothstep(mottle(rng, (5, 3), 0.6), -0.2, 0.8))
    peel = skin(colors, mottle(rng, (20, 6)), 0.25, roughness=0.6)
    return [
        kernel.turned(x=-55).part(peel, crease=80),
        *(valve.turned(x=-55).part(shell, crease=60) for valve in shells),
    ]
