"""Open boxes of corrugated cardboard."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from mixcount_gen.assets.builtin.families.containers._canvas import SIZE, Canvas, scratches
from mixcount_gen.assets.modelling.curves import rounded_rectangle
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import clouds, coordinates
from mixcount_gen.assets.modelling.paint import Color, blurred, color_map, mix, near, shaded, smoothstep
from mixcount_gen.assets.modelling.shapes import slab
from mixcount_gen.core.arrays import Vec3
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_LENGTH, _WIDTH, _HEIGHT, _THICKNESS = 320, 240, 60, 3.6
_FLUTE, _FLAP = 7.5, 46
_STOCK = Canvas((0, 0), 190, 190)


def build(rng: Rng, color: Color, printed: Color | None = None, flaps: bool = False) -> list[Part]:
    panels = [*_floor(rng, flaps), *(panel for side in range(4) for panel in _side(rng, side, flaps))]
    fronts, backs, edges = (Mesh.joined(meshes) for meshes in zip(*panels, strict=True))
    liner = _liner(rng, color)
    outside = replace(liner, color=printed, color_map=None, roughness=0.6) if printed else liner
    return [fronts.part(liner), backs.part(outside), edges.part(_corrugation())]


def _floor(rng: Rng, flaps: bool) -> Iterator[list[Mesh]]:
    """Yield the floor's panel and, if the box has flaps, the two inner flaps that show on it."""
    yield [mesh.moved(z=-1.5 * flaps) for mesh in _panel(rng, _LENGTH, _WIDTH)]
    if not flaps:
        return
    for side in (-1, 1):
        yield [mesh.moved(x=side * (_LENGTH / 4 + 0.5)) for mesh in _panel(rng, _LENGTH / 2 - 1, _WIDTH - 5)]


def _side(rng: Rng, quarter_turns: int, flaps: bool) -> Iterator[list[Mesh]]:
    """Yield the panels of a wall and its flap, each hinged on the one before."""
    length, across = (_WIDTH, _LENGTH) if quarter_turns % 2 else (_LENGTH, _WIDTH)
    leaves = [(length + _THICKNESS - 0.2, _HEIGHT - quarter_turns % 2 * 0.3, 90.0)]
    if flaps:
        leaves.append((length - 4, _FLAP, rng.uniform(-50, -12)))
    y, z = across / 2, -3.0
    for width, height, pitch in leaves:
        yield [
            mesh.moved(y=height / 2).turned(x=pitch).moved(y=y, z=z).turned(z=90 * quarter_turns)
            for mesh in _panel(rng, width, height)
        ]
        y, z = y - 0.5, z + height - 1


def _panel(rng: Rng, length: float, width: float) -> list[Mesh]:
    """Return the front, back and cut edges of a board that lies flat."""
    board = slab(rounded_rectangle(length, width, 1, steps=1), _THICKNESS, 0.3, steps=1)
    edges, faces = board.split(lambda middles: np.abs(middles[:, 2]) < _THICKNESS / 2 - 0.3)
    start = rng.uniform(-0.5, 0.5, 3) * (_STOCK.span - length, _STOCK.span - width, 0)
    front, back = faces.mapped(lambda points: _STOCK.uv(points + start)).split(lambda middles: middles[:, 2] > 0)
    to_flutes = np.array([(1 / _FLUTE, 0), (1 / _FLUTE, 0), (0, 1 / _THICKNESS)])
    return [front, back, edges.mapped(lambda points: points @ to_flutes + 0.5)]


def _liner(rng: Rng, color: Vec3) -> Material:
    """Return dented and scuffed paper that shows the flutes under it."""
    fibers, stains, dents = clouds(rng, SIZE, (110, 220), 0.8), clouds(rng, SIZE, 4, 0.8), scratches(rng, 90)
    flutes = np.sin(2 * np.pi * _STOCK.xy[0] / _FLUTE) * (1 + 0.35 * stains.T)
    colors = shaded(color, 0.035 * fibers + 0.04 * stains + 0.018 * flutes - 0.25 * dents)
    return _STOCK.material(colors, 0.8 + 0.02 * fibers, 0.07 * flutes + 0.02 * fibers - 0.6 * blurred(dents, 2))


def _corrugation() -> Material:
    x, y = coordinates(64)
    paper = near(y - 0.5 - 0.3 * np.sin(2 * np.pi * x), 0.13) + smoothstep(np.abs(y - 0.5), 0.28, 0.36)
    return Material(roughness=0.9, color_map=color_map(mix((0.035, 0.02, 0.01), (0.5, 0.33, 0.18), paper)))
