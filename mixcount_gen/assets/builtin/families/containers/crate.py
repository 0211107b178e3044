"""Shallow wooden crates, nailed together from boards."""

import numpy as np
from manifold3d import CrossSection

from mixcount_gen.assets.builtin.families.containers._canvas import Canvas
from mixcount_gen.assets.builtin.families.containers._finishes import ContainerFinish
from mixcount_gen.assets.modelling.curves import rounded_rectangle
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.shapes import box, slab, sphere
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_LENGTH, _WIDTH, _HEIGHT, _THICKNESS = 400, 290, 68, 9
_TIMBER = Canvas((0, 0), 230, 230)  # the boards are cut from all over it
_NAIL = Material((0.1, 0.085, 0.075), roughness=0.5, metallic=1)


def build(rng: Rng, finish: ContainerFinish, slatted: bool) -> list[Part]:
    boards = [
        *_floor(rng, 5 if slatted else 3),
        *_half(rng, slatted),
        *(board.turned(z=180) for board in _half(rng, slatted)),
    ]
    heads = [
        sphere(2.3, 8).scaled(y=0.3).moved(x * (_LENGTH / 2 - 7), y * _WIDTH / 2, z + rng.normal(0, 1.5))
        for x in (-1, 1)
        for y in (-1, 1)
        for z in (10, 24, 45, 59)
    ]
    material = finish.on(rng, _TIMBER)
    parts = [board.part(material, np.full(board.vertices.shape, rng.uniform(0.72, 1))) for board in boards]
    return [*parts, Mesh.joined(heads).part(_NAIL)]


def _floor(rng: Rng, count: int) -> list[Mesh]:
    """Return boards laid edge to edge, so that nothing drops between them."""
    width = _WIDTH / count
    return [
        _grained(rng, box(_LENGTH, width + 0.2, 7, 1.3, steps=2)).moved(y=(index + 0.5) * width - _WIDTH / 2, z=-3.5)
        for index in range(count)
    ]


def _half(rng: Rng, slatted: bool) -> list[Mesh]:
    """Return the boards of one side and one end."""
    inner = _WIDTH - 2 * _THICKNESS
    slats = [(15.5, 31), (_HEIGHT - 15.5, 31)] if slatted else [(_HEIGHT / 2, _HEIGHT)]
    pieces = [
        _grained(rng, box(_LENGTH, height, _THICKNESS, 1.2, steps=2))
        .turned(x=90)
        .moved(y=(_WIDTH - _THICKNESS) / 2, z=z)
        for z, height in slats
    ]
    handhold = CrossSection([rounded_rectangle(84, 20, 9.5)]).translate((0, 11))
    end = _grained(rng, slab(CrossSection.square((inner, _HEIGHT), True) - handhold, 14, 1.3))
    pieces.append(end.turned(x=90, z=90).moved(x=_LENGTH / 2 - 7, z=_HEIGHT / 2))
    if slatted:
        post = _grained(rng, box(_HEIGHT + 4, 18, 18, 1.2, steps=2)).turned(y=90)
        pieces += [post.moved(_LENGTH / 2 - 23, side * (inner / 2 - 9), _HEIGHT / 2 + 2) for side in (-1, 1)]
    return pieces


def _grained(rng: Rng, board: Mesh) -> Mesh:
    """Return a board that lies along X with UVs that wrap the grain round its edges."""
    start = rng.uniform(-1, 1, 2) * (15, 160)
    return board.mapped(lambda points: _TIMBER.uv(start + points @ np.array([(1, 0), (0, 1), (0.5, 1)])))
