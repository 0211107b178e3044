"""Worn paving bricks with sand and moss in the joints."""

from typing import Literal

from mixcount_gen.assets.builtin.families.materials._layouts import courses, herringbone
from mixcount_gen.assets.builtin.families.materials._maps import grit, inside, noise, surface
from mixcount_gen.assets.builtin.families.materials._wear import specks
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng

_SAND, _MOSS, _LIME = rgb("#6d6455"), rgb("#4a5530"), rgb("#b9b2a5")


def build(rng: Rng, color: Color, burnt: Color, pattern: Literal["herringbone", "running bond"]) -> Material:
    bricks = herringbone(3, 2) if pattern == "herringbone" else courses(5, 10, (0, 0.5))
    sand, clay = grit(rng), bricks.cut_from(rng, noise(rng, (12, 18), 1))
    chips = 0.002 * (noise(rng, 30, 0.75) - 0.7).clip(0)
    from_edge = bricks.from_edge(0.009) - 0.0033 - chips + 0.0003 * clay + bricks.tilts(rng, 0.014)
    crown, pits = smoothstep(from_edge, -0.002, 0.006), specks(rng, 1.1, 2.5)
    face = mix(color, burnt, 0.4 + 0.4 * bricks.random(rng) + 0.17 * bricks.cut_from(rng, noise(rng, 6)))
    face = mix(face, _LIME, 0.25 * smoothstep(noise(rng, 4, 1), 0, 2.5) + 0.3 * specks(rng, 0.8, 2.5))
    face = shaded(face, 0.14 * bricks.random(rng) + 0.1 * clay + 0.08 * sand - 0.6 * pits + 0.5 * (crown - 1))
    joint = shaded(mix(_SAND, _MOSS, noise(rng, 4)), 0.3 * sand - 0.7 * smoothstep(from_edge, -0.003, 0))
    heights = crown * (0.003 + bricks.tilts(rng, 0.015)) + 1.6e-4 * clay + 9e-5 * sand - 5e-4 * pits
    return surface(mix(joint, face, inside(from_edge)), 0.87, heights)
