"""Round and rectangular containers, made from the profile of their inside."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mixcount_gen.assets.builtin.families.containers._canvas import Canvas
from mixcount_gen.assets.modelling.curves import arc, distances_along, filleted
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.shapes import sheet
from mixcount_gen.core.arrays import Array, Vec2, unit

_LIP_POINTS = 9
_CORNERS = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1), (1, 1)])


@dataclass(frozen=True)
class Vessel:
    """A level floor at z = 0 and a wall, swept round a central rectangle."""

    wall: list[Vec2]  # (distance from the rectangle, z), from the floor's edge to the lip
    thickness: float
    fillet: float
    core: Vec2 = (0, 0)  # half of the rectangle's sides
    bead: float = 0  # the radius of a rolled lip
    corner_steps: int = 24

    @cached_property
    def profile(self) -> Array:
        return filleted([(0, 0), *self.wall], self.fillet, steps=6)

    @cached_property
    def canvas(self) -> Canvas:
        to_lip = distances_along(self._section)[len(self.profile) + _LIP_POINTS // 2 - 1]
        return Canvas(self.core, float(self.wall[0][0]), float(to_lip))

    def meshes(self) -> tuple[Mesh, Mesh]:
        """Return the inside with the lip, and the outside. The canvas folds over the lip to cover both."""
        along = distances_along(self._section)
        unrolled = np.interp(along, [0, self.canvas.lip, along[-1]], [0, self.canvas.lip, 0])
        flat = np.array([self.outline(reach) for reach in unrolled])
        points = np.array([np.insert(self.outline(reach), 2, z, axis=1) for reach, z in self._section])
        flat, points = (np.pad(grid, ((1, 1), (0, 0), (0, 0))) for grid in (flat, points))  # to the floor's center
        points[-1, :, 2] = -self.thickness
        seam = len(self.profile) + _LIP_POINTS - 1
        return self._skin(points[seam::-1], flat[seam::-1]), self._skin(points[: seam - 1 : -1], flat[: seam - 1 : -1])

    def outline(self, reach: float) -> Array:
        """Return a ring at this distance from the rectangle, ending where it starts."""
        turns = [
            arc(reach, 90 * quarter, 90 * quarter + 90, self.corner_steps + 1, corner * self.core)
            for quarter, corner in enumerate(_CORNERS)
        ]
        sides = [np.linspace(turns[quarter][-1], turns[quarter + 1][0], 12, endpoint=False)[1:] for quarter in range(4)]
        return np.concatenate(
            [*(piece for quarter in range(4) for piece in (turns[quarter], sides[quarter])), turns[0][:1]]
        )

    def draped(self, flat: Array) -> tuple[Array, Array]:
        """Return where points of the canvas lie on the inside, and its normals there."""
        on_core = flat.clip(np.negative(self.core), self.core)
        outward, reach = unit(flat - on_core), np.linalg.norm(flat - on_core, axis=1)
        curves = np.column_stack([self.profile, self._normals]).T
        out, z, normal_out, normal_z = (np.interp(reach, distances_along(self.profile), row)[:, None] for row in curves)
        return np.hstack([on_core + outward * out, z]), unit(np.hstack([outward * normal_out, normal_z]))

    @cached_property
    def _normals(self) -> Array:
        return unit(np.gradient(self.profile, axis=0)[:, ::-1] * (-1, 1))

    @cached_property
    def _section(self) -> Array:
        """Return the cross-section, from the middle of the floor, up the inside, round the lip and back underneath."""
        radius, normal = max(self.bead, self.thickness / 2), self._normals[-1]
        sweep = 360 - np.degrees(np.arccos(1 - self.thickness / radius))
        start = np.degrees(np.arctan2(normal[1], normal[0]))
        lip = arc(radius, start, start - sweep, _LIP_POINTS, self.profile[-1] - normal * radius)
        under = self.profile - self._normals * self.thickness
        return np.concatenate([self.profile[:-1], lip, under[-2::-1]])

    def _skin(self, points: Array, flat: Array) -> Mesh:
        """Return a surface through a grid of points, with the UVs of their places `flat` on the canvas."""
        mesh = sheet(points)
        assert mesh.uv is not None
        row, column = (np.rint(mesh.uv[..., 1 - axis] * (points.shape[axis] - 1)).astype(int) for axis in (0, 1))
        return Mesh(mesh.vertices, mesh.faces, self.canvas.uv(flat[row, column]))


def fluted(mesh: Mesh, flutes: int, depth: float) -> Mesh:
    """Return a round vessel with its wall made wavy. `depth` is a fraction of the radius, reached at the top."""
    x, y, z = mesh.vertices.T
    swell = 1 + depth * np.cos(flutes * np.arctan2(y, x)) * np.sqrt(z.clip(0) / z.max())
    return Mesh(np.column_stack([x * swell, y * swell, z]), mesh.faces, mesh.uv)
