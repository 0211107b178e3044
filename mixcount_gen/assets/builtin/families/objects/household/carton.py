"""Small printed cardboard boxes, and gable-topped drink cartons."""

from dataclasses import replace

import numpy as np
from manifold3d import Manifold

from mixcount_gen.assets.builtin.families.objects.household._print import GOLD, PAPER, Design, Panel, facts, front
from mixcount_gen.assets.modelling.curves import filleted
from mixcount_gen.assets.modelling.finishes import WHITE, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color, blurred, color_map, darker, mix
from mixcount_gen.assets.modelling.shapes import box, slab
from mixcount_gen.assets.modelling.turned import cylinder
from mixcount_gen.core.arrays import Array, Vec3
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color, sides: Vec3, design: Design, titles: list[str], gabled: bool = False) -> list[Part]:
    picture = _artwork(rng, color, sides, design, rng.choice(titles))
    card = replace(plastic(WHITE, roughness=0.38), color_map=color_map(picture))
    if not gabled:
        return [_unfolded(box(*sides, 0.009 * max(sides), 2), sides).part(card)]
    width, depth, height = sides
    fin = box(width, 2.4, 16, 0.8, 2).moved(z=height / 2 + 4)
    cap = cylinder(12, -2, 8, 1.2, 24).turned(x=36)
    return [
        _unfolded(_gabled(*sides), sides).part(card, crease=25),
        fin.part(plastic(color, roughness=0.38)),
        cap.moved(y=-0.27 * depth, z=height / 2 - 0.2 * depth).part(plastic(PAPER)),
    ]


def _gabled(width: float, depth: float, height: float) -> Mesh:
    """Return a house shape, with the card tucked in under each end of its roof."""
    roof = np.array([(0.5, -0.36), (0, 0), (-0.5, -0.36)]) * depth + (0, height / 2)
    outline = filleted([(-depth / 2, -height / 2), (depth / 2, -height / 2), *roof], 2.5, closed=True)
    body = slab(outline, width, 1.2).turned(x=90, z=90).solid()
    mouth = [(width / 2 + 1, y, z) for y, z in 0.85 * roof + 0.15 * roof.mean(axis=0)]
    tuck = Manifold.hull_points([(0.2 * width, 0, height / 2 - 4), *mouth])
    return Mesh.of(body - tuck - tuck.mirror((1, 0, 0)))


def _artwork(rng: Rng, color: Vec3, sides: Vec3, design: Design, title: str) -> Array:
    """Return a picture of the front, with the side to its right and the flap below."""
    scale = 511 / (max(sides[0], sides[2]) + sides[1])
    width, depth, height = (round(scale * side) for side in sides)
    upper = [_folded(front(rng, width, height, color, design, title)), _folded(facts(rng, depth, height, color))]
    lower = [_folded(_flap(width, depth, color, title)), np.full((depth, depth, 3), color)]
    return np.vstack([np.hstack(upper), np.hstack(lower)])


def _flap(width: int, height: int, color: Vec3, title: str) -> Array:
    panel = Panel(width, height, color)
    middle = 0.45 if width > height else 0.25  # clear of a gable's ridge
    panel.fill(panel.text(title, (0.5, middle), 0.7, min(0.4, 0.2 * width / height)), panel.ink)
    panel.fill(panel.rectangle(0, 0.78, 1, 0.83), GOLD)
    panel.fill(panel.rectangle(0, 0.92, 1, 0.94), darker(color, 0.35))
    return panel.pixels


def _folded(picture: Array) -> Array:
    """Return the picture with its ink rubbed thin along the creases at its edges."""
    inside = np.pad(np.ones(np.subtract(picture.shape[:2], 2)), 1)
    return mix(picture, PAPER, 0.3 * (1 - blurred(inside, 0.8)))


def _unfolded(mesh: Mesh, sides: Vec3) -> Mesh:
    """Return the mesh with UVs for its `_artwork`. Opposite faces match."""
    width, depth, height = sides
    corners = mesh.vertices[mesh.faces]
    normals = mesh.face_normals()
    x, y, z = np.moveaxis((corners / sides).clip(-0.497, 0.497), -1, 0)
    to_x, to_y, to_z = np.sign(normals).T[..., None]
    panels = [
        (width + depth * (0.5 + y * to_x), depth + height * (0.5 + z)),
        (width * (0.5 - x * to_y), depth + height * (0.5 + z)),
        (width * (0.5 + x * to_z), depth * (0.5 + y)),
    ]
    uv = np.moveaxis(np.array(panels), 1, -1)[abs(normals).argmax(axis=1), np.arange(len(corners))]
    return replace(mesh, uv=uv / (width + depth, height + depth))
