"""All the polygons of a loaded model as one set of arrays, and edits to some of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Any

import numpy as np

from mixcount_gen.assets.user.importing.blender.declared import set_normals
from mixcount_gen.assets.user.importing.blender.loading import Piece, read
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.camera import transformed

_WELD_DISTANCE = 1e-6  # as a share of the model's size
_HASH_FACTORS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9], np.uint64)


@dataclass(frozen=True, eq=False)
class Polygons:
    """The polygons of all the pieces, numbered through them in order."""

    vertices: Array  # (V, 3), posed
    triangles: Array  # (T, 3)
    polygon_of_triangle: Array  # (T,)
    corners: Array  # (C,): the vertex at each corner of each polygon
    sizes: Array  # (P,): how many corners each has
    appearances: Array  # (P, 3): its material's number, and the middle of its texture coordinates
    piece_names: Array  # (P,) of str
    material_names: Array  # (P,) of str

    @cached_property
    def welded(self) -> Array:
        """Return (V,) numbers, one for each vertex, that are shared by vertices at the same point."""
        step = max(_WELD_DISTANCE * np.ptp(self.vertices, axis=0).max(), 1e-30)
        cells = np.rint((self.vertices - self.vertices.min(axis=0)) / step).astype(np.uint64)
        return np.unique(cells @ _HASH_FACTORS, return_inverse=True)[1]

    @cached_property
    def area_vectors(self) -> Array:
        """Return (T, 3) vectors: each triangle's normal times its area."""
        a, b, c = self.vertices[self.triangles.T]
        return np.cross(b - a, c - a) / 2


def polygons_of(pieces: Sequence[Piece]) -> Polygons:
    numbers: dict[Any, int] = {}
    columns, first_vertex, first_polygon = [], 0, 0
    for piece in pieces:
        mesh = piece.mesh
        materials = [*mesh.materials, None]
        slots = read(mesh.polygons, "material_index", 1, np.int32)[:, 0].clip(0, len(materials) - 1)
        material_numbers = np.array([numbers.setdefault(material, len(numbers)) for material in materials])
        sizes = read(mesh.polygons, "loop_total", 1, np.int32)[:, 0]
        triangles = read(mesh.loop_triangles, "vertices", 3, np.int32)
        columns.append(
            (
                transformed(piece.world_from_mesh, read(mesh.vertices, "co", 3)),
                first_vertex + (triangles if np.linalg.det(piece.world_from_mesh) > 0 else triangles[:, ::-1]),
                first_polygon + read(mesh.loop_triangles, "polygon_index", 1, np.int32)[:, 0],
                first_vertex + read(mesh.loops, "vertex_index", 1, np.int32)[:, 0],
                sizes,
                np.column_stack([material_numbers[slots], _uv_centres(mesh, sizes)]).astype(np.float32),
                np.full(len(sizes), piece.name, object),
                np.array([material.name if material else "" for material in materials], object)[slots],
            )
        )
        first_vertex, first_polygon = first_vertex + len(mesh.vertices), first_polygon + len(sizes)
    return Polygons(*map(np.concatenate, zip(*columns, strict=True)))


def edited(pieces: Sequence[Piece], removed: Array, lifted: Array, lift: float) -> list[Piece]:
    """Return the pieces without the `removed` polygons, and with the `lifted` ones moved out along their normals."""
    ends = np.cumsum([len(piece.mesh.polygons) for piece in pieces])[:-1]
    return [
        _edited(piece, to_remove, to_lift, lift) if to_remove.any() or to_lift.any() else piece
        for piece, to_remove, to_lift in zip(pieces, np.split(removed, ends), np.split(lifted, ends), strict=True)
        if not to_remove.all()
    ]


def _edited(piece: Piece, removed: Array, lifted: Array, lift: float) -> Piece:
    bmesh, mesh = import_module("bmesh"), piece.mesh.copy()
    if mesh.has_custom_normals:
        set_normals(mesh, read(mesh.corner_normals, "vector", 3))
    editable = bmesh.new()
    editable.from_mesh(mesh)
    faces = list(editable.faces)
    to_lift = [faces[number] for number in np.flatnonzero(lifted & ~removed)]
    bmesh.ops.delete(editable, geom=[faces[number] for number in np.flatnonzero(removed)], context="FACES")
    detached = bmesh.ops.split(editable, geom=to_lift, use_only_faces=True)["geom"]
    editable.normal_update()
    distance = lift / np.linalg.norm(piece.world_from_mesh[:3, :3], axis=0).max()
    for vertex in (item for item in detached if isinstance(item, bmesh.types.BMVert)):
        vertex.co += vertex.normal * distance
    editable.to_mesh(mesh)
    editable.free()
    return Piece(piece.name, mesh, piece.world_from_mesh)


def _uv_centres(mesh: Any, sizes: Array) -> Array:
    if not mesh.uv_layers:
        return np.zeros((len(sizes), 2))
    uv = np.nan_to_num(read(mesh.uv_layers[0].uv, "vector", 2))
    return np.add.reduceat(uv, np.cumsum(sizes) - sizes) / sizes[:, None]
