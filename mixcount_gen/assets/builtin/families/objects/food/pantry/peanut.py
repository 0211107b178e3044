"""Peanuts in the shell."""

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.pantry._forms import embossed, pod, uneven
from mixcount_gen.assets.builtin.families.objects.food.pantry._skins import ACROSS, DOWN, mottle, skin
from mixcount_gen.assets.modelling.curves import circle
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_RIBS = 18


def build(rng: Rng, color: Color, pits: Color, girths: list[float]) -> list[Part]:
    widths = list(np.array(girths) * rng.uniform(0.95, 1.05, len(girths)))
    bend = rng.uniform(0.04, 0.14)
    shell = pod(widths, widths, circle(1, 36), rows=48).warped(
        lambda points: points + np.outer(points[:, 0] ** 2, (0, bend, 0))
    )
    shell = embossed(shell, 0.05 * smoothstep(DOWN, 0.05, 0))

    # Ribs run from end to end, and rungs between them, out of step from one row to the next, leave pits.
    row = _RIBS * ACROSS + 0.16 * mottle(rng, (6, 4), 0.1)
    rung = 7 * len(girths) ** 0.6 * DOWN + rng.random(_RIBS)[np.floor(row).astype(int) % _RIBS]
    hollows = np.abs(np.sin(np.pi * row)) * np.abs(np.sin(np.pi * (rung + 0.2 * mottle(rng, 14, 0.1)))) ** 0.7
    colors = shaded(mix(color, pits, 0.5 * hollows**2 + 0.13 * mottle(rng, 4)), 0.05 * mottle(rng, 70))
    husk = skin(colors, 0.06 * mottle(rng, 60) - hollows, 0.42, roughness=0.75)
    return [uneven(rng, shell, 0.014, 1.2).part(husk, crease=80)]
