"""Crackers and cookies."""

from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.pantry._forms import cushion, embossed, heart, uneven
from mixcount_gen.assets.builtin.families.objects.food.pantry._skins import ACROSS, DOWN, mottle, skin, veins
from mixcount_gen.assets.modelling.curves import arc, circle, filleted, resampled, rounded_rectangle, spline
from mixcount_gen.assets.modelling.finishes import matte
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color, blurred, darker, mix, shaded, smoothstep
from mixcount_gen.assets.modelling.shapes import lathe, sphere
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Cutter = Literal["round", "square", "rectangle", "hexagon", "star", "heart"]
_FROM_CENTRE = 2 * np.hypot(ACROSS - 0.5, DOWN - 0.5)


def build(
    rng: Rng,
    form: Literal["cracker", "cutout", "sandwich", "drop"],
    color: Color,
    toast: Color,
    cutter: Cutter = "round",
    holes: tuple[int, int] = (0, 0),
    chips: tuple[Color, ...] = (),
) -> list[Part]:
    match form:
        case "cracker":
            return [_cracker(rng, color, toast, cutter, holes)]
        case "cutout":
            return [_cutout(rng, color, toast, cutter)]
        case "sandwich":
            return _sandwich(rng, color, toast)
        case "drop":
            return _drop(rng, color, toast, chips)


def _outline(cutter: Cutter) -> Array:
    corners = {
        "round": circle(1, 96),
        "square": rounded_rectangle(2, 2, 0.1),
        "rectangle": rounded_rectangle(2, 1.15, 0.08),
        "hexagon": filleted(circle(1, 6), 0.1, closed=True),
        "star": filleted(circle([1.1, 0.55] * 5, 10), 0.15, closed=True),
        "heart": heart(),
    }[cutter]
    return resampled(np.concatenate([corners, corners[:1]]), 97)[:-1]


def _flat(outline: Array, thickness: float) -> Mesh:
    top = [(1, 0.12), (0.985, 0.33), (0.95, 0.46), *((scale, 0.5) for scale in np.linspace(0.88, 0, 8))]
    profile = np.array(top) * (1, thickness)
    return cushion(outline, np.concatenate([profile[::-1] * (1, -1), profile]))


def _cracker(rng: Rng, color: Color, toast: Color, cutter: Cutter, holes: tuple[int, int]) -> Part:
    outline = _outline(cutter) * (1 + 0.016 * np.resize([1, 1, -1, -1], 96))[:, None]
    width, height = np.ptp(outline, axis=0)
    x, y = (np.linspace(0, 1, count + 2)[1:-1] for count in holes)
    from_hole = np.hypot(width * np.abs(ACROSS[..., None] - x).min(-1), height * np.abs(DOWN[..., None] - y).min(-1))
    pricks = smoothstep(from_hole, 0.05, 0.025)
    blisters = smoothstep(from_hole, 0, 0.25) * (1 + 0.3 * mottle(rng, 6, 0.2))
    colors = mix(color, toast, 0.5 * smoothstep(blisters, 0.7, 1.5) + 0.3 * _FROM_CENTRE**3 + 0.1 * mottle(rng, 20))
    colors = mix(mix(colors, darker(toast, 0.2), pricks), rgb("#f5f1e8"), smoothstep(mottle(rng, 70, 0.1), 2.5, 2.9))
    crust = skin(colors, blisters - pricks + 0.05 * mottle(rng, 50), 0.3, roughness=0.6)
    return uneven(rng, embossed(_flat(outline, 0.15), 0.015 * blisters), 0.012, 2.5).part(crust, crease=70)


def _cutout(rng: Rng, color: Color, toast: Color, cutter: Cutter) -> Part:
    crumb = mottle(rng, 45, 0.5)
    colors = shaded(mix(color, toast, 0.7 * _FROM_CENTRE**3 + 0.12 * mottle(rng, 5)), 0.06 * crumb)
    crust = skin(colors, crumb + 2 * mottle(rng, 8), 0.25, roughness=0.7)
    return uneven(rng, _flat(_outline(cutter), 0.27), 0.012, 1.2).part(crust, crease=70)


def _sandwich(rng: Rng, color: Color, toast: Color) -> list[Part]:
    angle = np.arctan2(DOWN - 0.5, ACROSS - 0.5)
    milling = (_FROM_CENTRE > 0.84) & (np.cos(40 * angle) > 0)
    beads = np.hypot((_FROM_CENTRE - 0.62) / 0.62, (angle % (np.pi / 8)) - np.pi / 16) < 0.11
    rosette = np.abs(_FROM_CENTRE - 0.33 - 0.1 * np.cos(8 * angle)) < 0.04
    stamp = blurred(milling | beads | rosette | (np.abs(_FROM_CENTRE - 0.78) < 0.02) | (_FROM_CENTRE < 0.12), 1.3)
    crumb = mottle(rng, 60)
    crust = skin(shaded(mix(toast, color, stamp), 0.06 * crumb), stamp + 0.05 * crumb, 0.55, roughness=0.62)
    wafer = _flat(circle(1, 64), 0.19)
    cream = uneven(rng, lathe([(0, -0.1), *arc(0.1, -90, 90, 6, (0.83, 0)), (0, 0.1)]), 0.008, 0.8)
    wafers = [wafer.turned(z=rng.uniform(0, 45)).moved(z=z).part(crust, crease=70) for z in (-0.18, 0.18)]
    return [*wafers, cream.part(matte(rgb("#f6f0df"), roughness=0.55))]


def _drop(rng: Rng, color: Color, toast: Color, chips: tuple[Color, ...]) -> list[Part]:
    """Return a drop cookie, with chips of each color."""
    profile = spline([(0, 0), (0.5, 0), (0.9, 0), (1, 0.09), (0.88, 0.23), (0.5, 0.33), (0, 0.36)], 30)
    cracks, crumb = veins(rng, 5, 0.16) * smoothstep(mottle(rng, 4), -0.6, 0.8), mottle(rng, 35, 0.5)
    dough = uneven(rng, embossed(cushion(circle(1, 56), profile), 0.013 * mottle(rng, 8, 0.1)), 0.02, 1.3)
    colors = mix(color, toast, 0.1 + 0.6 * _FROM_CENTRE**4 + 0.15 * mottle(rng, 7) + 0.45 * cracks)
    parts = [dough.part(skin(shaded(colors, 0.06 * crumb), crumb - 4 * cracks, 0.4, roughness=0.7), crease=80)]
    spots = _spread(rng, dough.vertices[np.hypot(*dough.vertices.T[:2]) < 0.84], 28)
    floor = dough.vertices[:, 2].min()  # the baking sheet flattens the chips underneath
    for number, chip in enumerate(chips):
        lumps = (uneven(rng, sphere(rng.uniform(0.09, 0.14), 10), 0.016, 0.25) for _ in spots)
        placed = (
            lump.scaled(z=0.4).moved(*spot) for lump, spot in zip(lumps, spots[number :: len(chips)], strict=False)
        )
        sunk = Mesh.joined(placed).warped(lambda points: np.maximum(points, (-np.inf, -np.inf, floor)))
        parts.append(sunk.part(matte(chip, roughness=0.38), crease=60))
    return parts


def _spread(rng: Rng, points: Array, count: int) -> Array:
    """Return `count` of the points, chosen at random but never crowded."""
    chosen = points[:1]
    while len(chosen) < count:
        candidates = rng.choice(points, 8)
        room = np.linalg.norm(candidates[:, None] - chosen, axis=-1).min(axis=1)
        chosen = np.vstack([chosen, candidates[room.argmax()]])
    return chosen
