"""Notebooks, bound with a wire spiral or held shut by an elastic band."""

import numpy as np

from mixcount_gen.assets.builtin.families.distractors._surfaces import INK, PAPER, SIZE, STEEL, page_edges, worn
from mixcount_gen.assets.modelling.curves import rounded_rectangle
from mixcount_gen.assets.modelling.finishes import matte, metal
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import coordinates
from mixcount_gen.assets.modelling.paint import Color, color_map, darker, lettering, mix, stripe
from mixcount_gen.assets.modelling.shapes import box, slab, tube
from mixcount_gen.core.arrays import Vec3
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_WIDTH, _HEIGHT, _THICKNESS = 148, 210, 13


def build(rng: Rng, color: Color, spiral: bool, opened: bool = False) -> list[Part]:
    board = slab(rounded_rectangle(_WIDTH, _HEIGHT, 6), 1.4, 0.4).projected()
    pages = slab(rounded_rectangle(_WIDTH - 3, _HEIGHT - 4, 5), _THICKNESS, 0.3).projected("xz")
    covers = [board.moved(z=side * (_THICKNESS / 2 + 0.6)) for side in (-1, 1)]
    if spiral:
        turn = np.linspace(0, 2 * np.pi * 26, 26 * 14)
        coil = np.column_stack([10 * np.cos(turn) - _WIDTH / 2 - 1, np.linspace(-96, 96, len(turn)), 10 * np.sin(turn)])
        fastening, material = tube(coil, 0.75, 6), metal(STEEL)
    else:
        covers.append(
            box(7, _HEIGHT, _THICKNESS + 2.8, 3)
            .moved(x=1.5 - _WIDTH / 2)
            .mapped(lambda points: points[:, :2] / 4000 + 0.1)
        )
        fastening, material = box(7, _HEIGHT + 1.6, _THICKNESS + 4.2, 1.2).moved(x=55), matte(darker(color, 0.4))
    face = _ruled_page(color) if opened else _cover(rng, color)
    meshes = [(Mesh.joined(covers), face), (pages, page_edges(rng)), (fastening, material)]
    return [mesh.turned(z=90).part(finish) for mesh, finish in meshes]


def _cover(rng: Rng, color: Vec3) -> Material:
    x, y = coordinates(SIZE)
    sticker = stripe(x, 0.5, 0.52) * stripe(y, 0.28, 0.2)
    lines = (stripe(y, 0.31, 0.004) + stripe(y, 0.35, 0.004)) * stripe(x, 0.5, 0.44)
    writing = lettering((SIZE, SIZE), "NOTES", 0.065, (0.5, 0.235)) + lines
    return worn(rng, mix(mix(color, PAPER, sticker), INK, writing), 0.5)


def _ruled_page(color: Vec3) -> Material:
    x, y = coordinates(SIZE)
    page = mix(color, (0.15, 0.3, 0.6), 0.8 * stripe(y % 0.04, 0.02, 0.003) * (y > 0.1))
    page = mix(page, (0.7, 0.12, 0.12), stripe(x, 0.17, 0.004))
    writing = lettering((SIZE, SIZE), "Monday\ncall the office\nmeeting at ten", 0.038, (0.45, 0.2), 0)
    return Material(roughness=0.75, color_map=color_map(mix(page, (0.02, 0.03, 0.15), writing)))
