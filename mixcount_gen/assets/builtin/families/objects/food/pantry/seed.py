"""Seeds and grains: a tapering body in one of several husks."""

from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.pantry._forms import embossed, pod, uneven
from mixcount_gen.assets.builtin.families.objects.food.pantry._skins import ACROSS, DOWN, FROM_SEAM, mottle, skin
from mixcount_gen.assets.modelling.curves import circle
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color, mix, near, shaded, smoothstep
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng


def build(
    rng: Rng,
    husk: Literal["striped", "rimmed", "kernel", "fibrous"],
    widths: list[float],
    depths: list[float],
    color: Color,
    marks: Color,
    squareness: float = 1,
) -> list[Part]:
    ring = circle(1, 40)
    section = np.sign(ring) * np.abs(ring) ** (1 / squareness)
    body = pod(list(rng.uniform(0.92, 1.08) * np.array(widths)), depths, section)
    add_husk = {"striped": _striped, "rimmed": _rimmed, "kernel": _kernel, "fibrous": _fibrous}[husk]
    return [add_husk(rng, uneven(rng, body, 0.02, 2.4), color, marks)]


def _striped(rng: Rng, body: Mesh, color: Color, marks: Color) -> Part:
    fibres = mottle(rng, (60, 2))
    stripes = smoothstep(np.cos(20 * np.pi * ACROSS) + 0.55 * mottle(rng, (25, 0.7)) + 0.25 * fibres, 0.5, 1.1)
    colors = mix(color, marks, 0.8 * stripes + smoothstep(FROM_SEAM, 0.04, 0.02))
    return body.part(skin(shaded(colors, 0.15 * fibres), fibres, 0.15, roughness=0.5), crease=80)


def _rimmed(rng: Rng, body: Mesh, color: Color, marks: Color) -> Part:
    furrow = near(FROM_SEAM - 0.09, 0.018)
    colors = mix(color, marks, 0.2 + 0.2 * mottle(rng, (6, 3), 0.6) + 0.5 * furrow)
    husk = skin(shaded(colors, 0.04 * mottle(rng, (50, 12))), mottle(rng, (30, 8)) - 4 * furrow, 0.14, roughness=0.55)
    return embossed(body, -0.018 * furrow).part(husk, crease=80)


def _kernel(rng: Rng, body: Mesh, color: Color, marks: Color) -> Part:
    germ = smoothstep(np.hypot((ACROSS - 0.25) / 0.08, (DOWN - 0.25) / 0.3), 1.15, 0.6)
    dent = smoothstep(DOWN, 0.84, 0.98)
    tip = smoothstep(DOWN + 0.015 * mottle(rng, (20, 3)), 0.22, 0.07)
    colors = mix(shaded(color, 0.08 * mottle(rng, (8, 2))), marks, 0.6 * germ + 0.3 * dent + tip)
    husk = skin(colors, mottle(rng, (16, 4)), 0.08, roughness=0.28)
    return embossed(body, -0.07 * germ - 0.07 * dent).part(husk, crease=80)


def _fibrous(rng: Rng, body: Mesh, color: Color, marks: Color) -> Part:
    ribs = mottle(rng, (18, 0.6), 0.2)
    colors = mix(color, marks, 0.25 + 0.15 * ribs + 0.15 * mottle(rng, 3) + smoothstep(DOWN, 0.12, 0))
    girth = np.ptp(body.vertices[:, 2])
    return embossed(body, 0.012 * girth * ribs).part(skin(colors, ribs, 0.3 * girth, roughness=0.48), crease=80)
