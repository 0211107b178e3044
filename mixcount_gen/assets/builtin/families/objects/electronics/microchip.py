"""Integrated circuits, standing on their legs."""

from dataclasses import replace

import numpy as np

from mixcount_gen.assets.builtin.families.objects.electronics._components import GOLD, TIN, filled, printed
from mixcount_gen.assets.modelling.curves import circle, rounded_rectangle
from mixcount_gen.assets.modelling.finishes import WHITE, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color, color_map
from mixcount_gen.assets.modelling.shapes import box, loft, slab, wall
from mixcount_gen.core.arrays import Array, unit
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

# (distance out from the body, z, width) along a leg
_SHOULDER = [(out, z, 1.5) for out, z in [(-0.4, 0), (0.3, 0), (0.6, -0.15), (0.7, -0.5), (0.8, -2)]]
_THROUGH_HOLE = [*_SHOULDER, (0.85, -2.5, 0.55), (1.05, -5.2, 0.55), (1.08, -5.6, 0.3)]
_GULL_WING = [(out, z, 0.55) for out, z in [(-0.4, 0), (0.5, 0), (0.75, -0.2), (0.9, -1.1), (1.15, -1.3), (2, -1.3)]]


def build(rng: Rng, color: Color, pins: int, quad: bool = False, ceramic: bool = False) -> list[Part]:
    if quad:
        length = width = 1.2 * pins / 4 + 2
        height, turns, row = 2.0, [0, 90, 180, 270], _row(_GULL_WING, pins // 4, 1.2)
    else:
        length = 1.27 * pins - 0.5
        width = 13.8 if pins > 20 else 6.4
        height = 2.4 if ceramic else 3.4
        turns, row = [0, 180], _row(_THROUGH_HOLE, pins // 2, 2.54)
    legs = Mesh.joined(row.moved(y=width / 2).turned(z=turn) for turn in turns).part(GOLD if ceramic else TIN)
    body = _body(length, width, height, notched=not quad)
    if ceramic:
        lid = box(min(0.55 * length, 1.1 * width), 0.78 * width, 0.6, 0.2).moved(z=height / 2)
        return [body.part(plastic(color, roughness=0.45), crease=25), lid.part(GOLD), legs]
    code, lot = f"IC{rng.integers(100, 999)}N", f"{rng.integers(1000, 9999)} A"
    size = min(0.27, 0.19 * length / width)
    face = filled(96, round(96 * length / width), color)
    face = printed(face, (code, size, 0.55, 0.36), (lot, 0.8 * size, 0.55, 0.64), strength=0.4)
    top, rest = body.projected().split(lambda points: points[:, 2] > 0)
    marked = replace(plastic(WHITE, roughness=0.5), color_map=color_map(face))
    return [top.part(marked, crease=15), rest.part(plastic(color, roughness=0.5), crease=15), legs]


def _body(length: float, width: float, height: float, notched: bool) -> Mesh:
    """Return a body that tapers both ways from the mold's parting line, marked at the end with the first pin."""
    upper = [(0, 0.15), (-0.2, height / 2 - 0.12), (-0.32, height / 2)]
    profile = [*((out, -z) for out, z in reversed(upper)), *upper]
    body = wall(rounded_rectangle(length, width, 0.45, steps=2), profile).solid()
    body -= slab(circle(0.5, 14), 0.4, 0.1).moved(1.5 - length / 2, 1.4 - width / 2, height / 2).solid()
    if notched:
        body -= slab(circle(0.15 * width, 20), 1.4, 0.1).moved(0.3 - length / 2, 0, height / 2).solid()
    return Mesh.of(body)


def _row(stations: list[tuple[float, float, float]], count: int, pitch: float) -> Mesh:
    leg = _leg(np.array(stations))
    return Mesh.joined(leg.moved(pitch * (number - (count - 1) / 2)) for number in range(count))


def _leg(stations: Array) -> Mesh:
    centres = np.insert(stations[:, :2], 0, 0, axis=1)
    across = np.array([1, 0, 0])
    normals = np.cross(unit(np.gradient(centres, axis=0)), across)
    corners = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)]) / 2
    sections = zip(centres, normals, stations[:, 2], strict=True)
    return loft([centre + corners @ [width * across, 0.28 * normal] for centre, normal, width in sections], capped=True)
