"""A triangle mesh that is shaped step by step, and then given a material."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np
from manifold3d import Manifold
from manifold3d import Mesh as ManifoldMesh
from numpy.typing import ArrayLike
from scipy import sparse
from scipy.spatial.transform import Rotation

from mixcount_gen.core.arrays import Array, unit
from mixcount_gen.core.mesh import Material, Part

Field = Callable[[Array], Array]  # from (N, 3) points to a value or vector for each


@dataclass(frozen=True, eq=False)
class Mesh:
    """A triangle mesh with optional UVs. Its methods return new meshes and leave it unchanged."""

    vertices: Array  # (V, 3)
    faces: Array  # (F, 3), anticlockwise from outside
    uv: Array | None = None  # (F, 3, 2), per corner

    @classmethod
    def of(cls, solid: Manifold) -> "Mesh":
        """Return the surface of a manifold3d solid."""
        mesh = solid.to_mesh()
        return cls(np.array(mesh.vert_properties[:, :3], float), np.array(mesh.tri_verts, np.int32))

    @classmethod
    def joined(cls, meshes: Iterable["Mesh"]) -> "Mesh":
        """Return several meshes as one, without cutting them where they cross."""
        meshes = list(meshes)
        starts = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes[:-1])])
        faces = np.concatenate([mesh.faces + start for mesh, start in zip(meshes, starts, strict=True)])
        uvs = [mesh.uv for mesh in meshes if mesh.uv is not None]
        uv = np.concatenate(uvs) if len(uvs) == len(meshes) else None
        return cls(np.concatenate([mesh.vertices for mesh in meshes]), faces, uv)

    def solid(self) -> Manifold:
        """Return the closed mesh as a solid, for `+`, `-` and `^` (intersection). Solids carry no UVs."""
        solid = Manifold(ManifoldMesh(self.vertices.astype(np.float32), self.faces.astype(np.uint32)))
        if solid.volume() <= 0:
            raise ValueError(f"the mesh is open or inside out, so it is not a solid ({solid.status()})")
        return solid

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return replace(self, vertices=self.vertices + np.array([x, y, z]))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        """Return the mesh rotated about X, then Y, then Z, in degrees."""
        return replace(self, vertices=self.vertices @ Rotation.from_euler("xyz", [x, y, z], degrees=True).as_matrix().T)

    def scaled(self, x: float = 1, y: float = 1, z: float = 1) -> "Mesh":
        """Return the mesh stretched along each axis. A negative factor mirrors it."""
        mesh = replace(self, vertices=self.vertices * (x, y, z))
        return mesh.flipped() if x * y * z < 0 else mesh

    def flipped(self) -> "Mesh":
        """Return the mesh turned inside out."""
        return Mesh(self.vertices, self.faces[:, ::-1], None if self.uv is None else self.uv[:, ::-1])

    def warped(self, new_position: Field) -> "Mesh":
        """Return the mesh with its vertices moved to where `new_position` puts them."""
        return replace(self, vertices=new_position(self.vertices))

    def displaced(self, heights: ArrayLike) -> "Mesh":
        """Return the mesh with each vertex pushed out along its normal."""
        normals = unit(self._incidence() @ self._area_normals())
        return replace(self, vertices=self.vertices + normals * np.reshape(heights, (-1, 1)))

    def relaxed(self, steps: int) -> "Mesh":
        """Return the mesh smoothed, as if worn. It must have small, even triangles."""
        incidence, vertices = self._incidence(), self.vertices
        for _ in range(steps):
            vertices = incidence @ vertices[self.faces].mean(axis=1) / incidence.sum(axis=1)[:, None]
        return replace(self, vertices=vertices)

    def mapped(self, uv_at: Field) -> "Mesh":
        """Return the mesh with the UVs that `uv_at` gives for its vertices."""
        return replace(self, uv=uv_at(self.vertices)[self.faces])

    def projected(self, axes: str = "xy") -> "Mesh":
        """Return the mesh with UVs that stretch a picture over its bounding box, along two axes."""
        flat = self.vertices[:, ["xyz".index(axis) for axis in axes]]
        return replace(self, uv=((flat - flat.min(axis=0)) / np.ptp(flat, axis=0))[self.faces])

    def split(self, is_chosen: Field) -> tuple["Mesh", "Mesh"]:
        """Return a mesh of the faces whose centres pass `is_chosen`, and a mesh of the rest."""
        chosen = is_chosen(self.vertices[self.faces].mean(axis=1))
        return self._submesh(chosen), self._submesh(~chosen)

    def face_normals(self) -> Array:
        return unit(self._area_normals())

    def part(self, material: Material, colors: Array | None = None, crease: float = 40) -> Part:
        """Give the mesh a material, and optionally `colors` with a row for each vertex.

        The part is shaded smooth, except where faces meet at more than `crease` degrees.
        """
        return Part(
            self.vertices.astype(np.float32),
            self.faces.astype(np.int32),
            material,
            self._corner_normals(crease).astype(np.float32),
            None if self.uv is None else self.uv.astype(np.float32),
            None if colors is None else colors.astype(np.float32),
        )

    def _submesh(self, chosen: Array) -> "Mesh":
        used, renumbered = np.unique(self.faces[chosen], return_inverse=True)
        return Mesh(self.vertices[used], renumbered.reshape(-1, 3), None if self.uv is None else self.uv[chosen])

    def _area_normals(self) -> Array:
        """Return each face's normal, with a length of twice the face's area."""
        a, b, c = self.vertices[self.faces.T]
        return np.cross(b - a, c - a)

    def _incidence(self) -> sparse.csr_array:
        """Return the (V, F) incidence matrix, which is 1 where a vertex belongs to a face."""
        entries = np.ones(self.faces.size), (self.faces.ravel(), np.arange(self.faces.size) // 3)
        return sparse.csr_array(entries, shape=(len(self.vertices), len(self.faces)))

    def _corner_normals(self, crease: float) -> Array:
        # Weighting by area keeps a large face flat right up to its bevel.
        area_normals = self._area_normals()
        normals = unit(area_normals)
        neighbours = self._incidence()[self.faces.ravel()].tocoo()
        at_corner = normals[neighbours.row // 3]
        is_sliver = ~at_corner.any(axis=1)
        neighbours.data = is_sliver | (
            np.einsum("nd,nd->n", at_corner, normals[neighbours.col]) > np.cos(np.radians(crease))
        )
        return unit(neighbours @ area_normals).reshape(-1, 3, 3)
