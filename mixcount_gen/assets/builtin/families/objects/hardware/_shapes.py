"""Heads, threads, rings and coils that hardware shares. Lengths are in mm, and axes run along Z."""

import numpy as np
from manifold3d import Manifold

from mixcount_gen.assets.modelling.curves import at_height, circle, filleted
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.shapes import lathe, loft, slab, threaded_rod
from mixcount_gen.assets.modelling.turned import hoop
from mixcount_gen.core.arrays import Array


def ring(inner: float, outer: float, height: float, bevel: float, sides: int = 48) -> Mesh:
    """Return a ring of rectangular section, centered on z = 0."""
    corners = [(inner, -height / 2), (outer, -height / 2), (outer, height / 2), (inner, height / 2)]
    return hoop(corners, bevel, sides)


def prism(across_flats: float, height: float, sides: int = 6) -> Manifold:
    """Return a nut's body or a bolt's head, from z = 0 up, with its corners chamfered."""
    flat = across_flats / 2
    corner = flat / np.cos(np.pi / sides)
    chamfer = 0.5 * (corner - flat)
    bar = slab(filleted(circle(corner, sides), 0.07 * corner, steps=3, closed=True), 3 * height, 0.01 * corner)
    face = 0.94 * flat
    profile = [(0, 0), (face, 0), (corner, chamfer), (corner, height - chamfer), (face, height), (0, height)]
    return bar.solid() ^ lathe(profile, 36).solid()


def coiled(section: Array, turns: Array, heights: Array) -> Mesh:
    """Sweep an anticlockwise section of (radius, z), or one for each step, along a right-handed helix."""
    radii, z = np.broadcast_to(section, (len(turns), *section.shape[-2:]))[:, ::-1].transpose(2, 0, 1)
    angles = 2 * np.pi * turns[:, None]
    return loft(np.dstack([radii * np.cos(angles), radii * np.sin(angles), z + heights[:, None]]), capped=True)


def machine_thread(radius: float, bottom: float, top: float) -> Mesh:
    """Return a threaded rod. Its thread is a little coarser than life, so that it shows in a small picture."""
    return threaded_rod(radius, top - bottom, 0.37 * radius, 0.21 * radius, sides=16).moved(z=bottom)


def wood_thread(core: float, crest: float, length: float, pitch: float) -> Mesh:
    """Return a sharp thread on a core that runs from z = 0 down to a point."""
    point = 3.6 * crest

    def taper(z: Array) -> Array:
        return 1 - (1 - np.clip((z + length) / point, 0.02, 1)) ** 1.7

    levels = np.append(np.linspace(-length, point - length, 7), 0)
    shaft = loft([at_height(circle(core * taper(z), 16), z) for z in levels], capped=True)
    heights = np.arange(0.3 * pitch - length, -0.3 * pitch, pitch / 16)
    run_out = np.clip(-heights / pitch - 0.3, 0, 1)
    sections = np.zeros((len(heights), 3, 2))
    sections[..., 0] = taper(heights)[:, None] * (
        0.85 * core + np.outer(run_out, [0, crest - 0.85 * core, 0]) + [0, 0.01, 0]
    )
    sections[..., 1] = np.array([-0.27, 0, 0.27]) * pitch
    return Mesh.joined([shaft, coiled(sections, heights / pitch, heights)])


def tapped(body: Manifold, radius: float, top: float) -> Manifold:
    """Return the body with a threaded hole from z = 0 to `top`, countersunk at both ends."""
    mouth = lathe([(0, -0.2), (1.12 * radius, -0.2), (0.75 * radius, 0.2 * radius), (0, 0.2 * radius)], 32)
    hole = threaded_rod(radius, top + 2, 0.3 * radius, 0.17 * radius).moved(z=-1)
    return body - hole.solid() - mouth.solid() - mouth.scaled(z=-1).moved(z=top).solid()


def lying(*meshes: Mesh) -> Mesh:
    """Return the meshes joined and laid on their side, with their top to the right."""
    return Mesh.joined(meshes).turned(y=90)


def around(mesh: Mesh, count: int) -> list[Mesh]:
    """Return `count` copies of the mesh, spread evenly about Z."""
    return [mesh.turned(z=360 * index / count) for index in range(count)]
