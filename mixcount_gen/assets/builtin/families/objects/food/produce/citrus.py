"""Whole citrus fruit."""

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.produce._forms import lobes, posed, revolved
from mixcount_gen.assets.builtin.families.objects.food.produce._greenery import GREEN, blade, calyx, stalk
from mixcount_gen.assets.builtin.families.objects.food.produce._skin import Skin
from mixcount_gen.assets.modelling.curves import spline
from mixcount_gen.assets.modelling.noise import lopsided, lumps
from mixcount_gen.assets.modelling.paint import Color, mix, near, shaded, smoothstep
from mixcount_gen.core.arrays import Array, Vec3
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_SCAR, _BUTTON, _LEAF = rgb("#7d6232"), rgb("#69702c"), rgb("#24461a")


def build(
    rng: Rng,
    color: Color,
    blush: Color,
    stretch: float,
    tip: float,
    pits: int,
    furrows: float = 0.03,
    leaf: bool = False,
) -> list[Part]:
    rings = _body(rng, stretch * rng.uniform(0.95, 1.05), tip * rng.uniform(0.7, 1.2), furrows)
    parts = [_peel(rng, rings, color, blush, pits), calyx(rng, rings, 5, 0.1, 0.085, 0.05, _BUTTON)]
    if leaf:
        return [*parts, stalk(rng, rings, 0.24, [0.05, 0.035, 0.035], GREEN), _leaf(rng, rings[-1, 0])]
    parts.append(stalk(rng, rings, 0.04, [0.05, 0.04], _BUTTON))
    return posed(parts, y=-75, z=40) if stretch > 1 else posed(parts, x=15)


def _body(rng: Rng, stretch: float, tip: float, furrows: float) -> Array:
    from_tip = np.pi * (1 - np.cos(np.linspace(0, np.pi, 44))) / 2  # closer together at the two ends
    from_stalk = np.pi - from_tip
    reach = 1 + tip * (near(from_tip, 0.24) + 0.45 * near(from_stalk, 0.3))
    reach -= 0.04 * near(from_stalk, 0.14)
    rings = revolved(np.column_stack([np.sin(from_tip), -np.cos(from_tip) * reach * stretch]), 44, 48)
    near_stalk = (smoothstep(from_stalk, 0.05, 0.2) * smoothstep(from_stalk, 0.9, 0.15))[:, None]
    rings[..., 2] -= furrows * near_stalk * (1 - lobes(rng, rings, 9))
    return lopsided(rng, lopsided(rng, rings, 0.02), 0.005, 0.7)


def _peel(rng: Rng, rings: Array, color: Vec3, blush: Vec3, pits: int) -> Part:
    skin = Skin(rng, rings, 120_000)
    spacing = 3.6 / np.sqrt(pits)
    pitted = smoothstep(np.linalg.norm(skin.from_lattice(pits, 0.02), axis=-1), 0.5 * spacing, 0)
    pebbles, patches = skin.grain(1.7 * spacing), skin.mottle(1.8)
    sun = 0.4 + 0.4 * np.sin(skin.around + 2) * np.sin(np.pi * skin.along) + 0.22 * patches
    colors = shaded(mix(color, blush, sun + 0.08 * pitted), 0.03 * pebbles - 0.14 * pitted)
    scuffs = smoothstep(skin.mottle(0.9) + 0.5 * skin.grain((0.05, 0.05, 0.2)), 1.9, 2.8)
    scars = np.maximum.reduce([0.6 * scuffs, 0.75 * skin.spots(40, 0.022), smoothstep(skin.along, 0.02, 0.008)])
    return skin.part(mix(colors, _SCAR, scars), 0.3 + 0.3 * scars, spacing * (0.026 * pebbles - 0.1 * pitted))


def _leaf(rng: Rng, pole: Array) -> Part:
    path = [
        (0, 0, 0.12),
        (0.5, 0, 0.24),
        (1, rng.normal(0, 0.05), 0.14),
        (1.5, rng.normal(0, 0.15), rng.uniform(-0.3, 0)),
    ]
    midrib = spline(pole + path, 20)
    mesh = blade(midrib, np.array([0, 1, 0]), 0.56, fold=0.4)
    vertices = mesh.vertices
    on_midrib = smoothstep(np.abs(vertices[:, 1] - np.interp(vertices[:, 0], *midrib.T[:2])), 0.08, 0)
    colors = shaded(mix(_LEAF, GREEN, 0.6 * on_midrib), 0.15 * lumps(rng, vertices, 0.5))
    return mesh.warped(lambda points: lopsided(rng, points, 0.01, 0.5)).part(Material(roughness=0.38), colors, 35)
