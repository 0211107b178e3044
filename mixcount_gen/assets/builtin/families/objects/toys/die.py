"""Dice: cubes with pips, whose opposite faces add up to seven, and numbered polyhedra."""

from dataclasses import replace

import numpy as np
from manifold3d import Manifold
from scipy.spatial import ConvexHull

from mixcount_gen.assets.builtin.families.objects.toys._markings import PIPS, atlas, drilled, tiled
from mixcount_gen.assets.modelling.curves import at_height, circle
from mixcount_gen.assets.modelling.finishes import WHITE, glass, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import clouds
from mixcount_gen.assets.modelling.paint import Color, blurred, color_map, ink_on, lettering, mix, normal_map, shaded
from mixcount_gen.assets.modelling.shapes import box
from mixcount_gen.core.arrays import Array, Vec3, sphere_directions, unit
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_FACES = {(2, 1): 5, (2, -1): 2, (0, 1): 3, (0, -1): 4, (1, 1): 1, (1, -1): 6}  # (axis, side): pips


def build(rng: Rng, color: Color, sides: int = 6, translucent: bool = False) -> list[Part]:
    if sides != 6:
        return [_polyhedron(rng, color, sides)]
    centres = [
        np.insert(np.multiply(pip, 3.9), axis, side * 9.6)
        for (axis, side), count in _FACES.items()
        for pip in PIPS[count]
    ]
    dimples, body = drilled(box(16, 16, 16, 1.8, steps=4).solid(), centres, 2.2)
    resin = replace(glass(color, roughness=0.2), transmission=0.9) if translucent else plastic(color, roughness=0.15)
    return [body.part(resin, crease=25), dimples.part(plastic(WHITE if translucent else ink_on(color), roughness=0.45))]


def _polyhedron(rng: Rng, color: Vec3, sides: int) -> Part:
    corners = _corners(sides)
    normals = _face_normals(corners)
    heights = normals @ corners.T
    spokes = corners[heights.argmax(axis=1)] - normals * heights.max()
    rounded = Manifold.hull_points((corners[:, None] + 0.07 * sphere_directions(150)).reshape(-1, 3))
    die = tiled(Mesh.of(rounded), normals, unit(spokes), 2 * float(np.linalg.norm(spokes[0])))
    height = 0.55 if sides == 12 else 0.37
    numbers = atlas([lettering((102, 102), str(number + 1), height) for number in rng.permutation(sides)])
    pearl = shaded(color, 0.16 * clouds(rng, 512, 9, detail=0.2)[: len(numbers), : numbers.shape[1]])
    resin = replace(
        plastic(WHITE, roughness=0.15),
        color_map=color_map(mix(pearl, ink_on(color), numbers)),
        normal_map=normal_map(-0.003 * blurred(numbers, 0.8)),
    )
    return die.part(resin)


def _corners(sides: int) -> Array:
    if sides == 4:
        return unit(np.array([*at_height(circle(8**0.5, 3), -1), (0, 0, 3)]))
    if sides == 8:
        return np.concatenate([np.eye(3), -np.eye(3)])
    icosahedron = unit(np.array([*at_height(circle(2, 10), [1, -1] * 5), (0, 0, 1), (0, 0, -1)]))
    return icosahedron if sides == 20 else _face_normals(icosahedron)


def _face_normals(corners: Array) -> Array:
    normals = ConvexHull(corners).equations[:, :3]
    return normals[np.unique((normals @ normals.T > 0.999).argmax(axis=1))]  # a pentagon comes as three triangles
