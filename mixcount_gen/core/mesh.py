"""What an asset is made of, as plain arrays: meshes, materials, and the shapes measured from them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np
from scipy.spatial import HalfspaceIntersection

from mixcount_gen.core.arrays import Array, Vec3, hull_corners, sphere_directions, unit
from mixcount_gen.core.color import from_srgb, luminance, to_bytes, to_srgb
from mixcount_gen.core.errors import BadInput

# A texel at least this opaque belongs to the object, in the instance map and in silhouettes alike.
ALPHA_THRESHOLD = 0.05
MAX_TRIANGLES = 20_000_000
MAX_NORMAL_DEGREES = 20  # between the normal map and the triangle that it shows


def not_numbers() -> BadInput:
    """Return the error for a model with vertices that are NaN or infinite."""
    return BadInput("it has vertices that are not numbers. Repair it and export it again.")


def no_triangles() -> BadInput:
    """Return the error for a model file that has only points, lines or nothing."""
    return BadInput("it holds no triangles. Export it again, as a mesh.")


def check_vertex_indices(indices: Array, vertex_count: int) -> None:
    """Refuse faces that name a vertex which the mesh does not have."""
    if ((indices < 0) | (indices >= vertex_count)).any():
        raise BadInput("its faces name vertices that it does not have. Export it again.")


def cut_short() -> BadInput:
    """Return the error for a model's file that cannot be parsed."""
    return BadInput("it is cut short, or is another kind of file. Download or export it again.")


def check_triangle_count(count: int) -> None:
    if count > MAX_TRIANGLES:
        raise BadInput(f"its {count:,} triangles are over the limit of {MAX_TRIANGLES:,}. Export it with less detail.")


@dataclass(frozen=True)
class Detail:
    """The largest textures and the most triangles that are kept of a user's model."""

    texture: int = 1024  # pixels a side
    triangles: int = 40_000

    @classmethod
    def for_image(cls, side: float) -> "Detail":
        """Return the detail for images of this side. It rises in steps, so that similar runs share their cache."""
        if side <= 1536:
            step = 1
        elif side <= 3072:
            step = 2
        else:
            step = 4
        return cls(cls.texture * step, cls.triangles * step**2)


@dataclass(frozen=True)
class Pattern:
    """Solid noise that needs no UV map and differs from copy to copy.

    `stain` paints patches of `color`, `scuff` roughens patches, and `bump` dents the whole surface.
    """

    name: Literal["stain", "scuff", "bump"]
    frequency: Vec3  # features per object length, along x, y and z
    strength: float = 1.0
    coverage: float = 0.5
    softness: float = 0.15
    color: Vec3 = (0.0, 0.0, 0.0)


@dataclass(frozen=True, eq=False)
class Motif:
    """The mark that a repetitive ground repeats, such as a dot, which can take a target's size and colour."""

    mask: Array  # (H, W) uint8, the size of the colour map
    width: float  # of one mark, in tile widths


@dataclass(frozen=True, eq=False)
class Material:
    """A PBR material. Each map is uint8 with its first row at the top, and multiplies the value of the same name."""

    color: Vec3 = (1.0, 1.0, 1.0)
    roughness: float = 0.5
    metallic: float = 0.0
    transmission: float = 0.0
    coat: float = 0.0
    ior: float = 1.5
    alpha: float = 1.0
    color_map: Array | None = None  # (H, W, 3), sRGB
    roughness_map: Array | None = None  # (H, W)
    metallic_map: Array | None = None  # (H, W)
    alpha_map: Array | None = None  # (H, W)
    normal_map: Array | None = None  # (H, W, 3), tangent space, green up
    patterns: tuple[Pattern, ...] = ()
    motif: Motif | None = None

    def with_motif_in(self, color: Vec3 | None) -> "Material":
        """Return the material with its marks repainted in this colour, and their light and shade kept."""
        if color is None or self.motif is None or self.color_map is None:
            return self
        marked = self.motif.mask > 0
        share = self.motif.mask[marked, None] / np.float32(255)
        old = from_srgb(self.color_map[marked] / np.float32(255))
        shade = luminance(old)[:, None] / np.average(luminance(old), weights=share[:, 0] ** 4)
        color_map = self.color_map.copy()
        color_map[marked] = to_bytes(to_srgb(old * (1 - share) + share * shade.clip(0, 1.6) * color))
        return replace(self, color_map=color_map)


@dataclass(frozen=True, eq=False)
class Part:
    """A triangle mesh with one material."""

    vertices: Array  # (V, 3)
    faces: Array  # (F, 3)
    material: Material
    normals: Array | None = None  # (F, 3, 3), per corner; None shades flat
    uv: Array | None = None  # (F, 3, 2), per corner; v runs up the image
    colors: Array | None = None  # (V, 3), multiplies the material's colour

    @property
    def face_areas(self) -> Array:
        return np.linalg.norm(self._face_crosses(), axis=1) / 2

    @property
    def face_normals(self) -> Array:
        return unit(self._face_crosses())

    @cached_property
    def with_true_normals(self) -> "Part":
        """This part with flat normals wherever smooth ones stray far from the surface, as at low-poly corners."""
        if self.normals is None:
            return self
        flat = self.face_normals[:, None]
        is_true = (self.normals * flat).sum(axis=2, keepdims=True) >= np.cos(np.radians(MAX_NORMAL_DEGREES))
        return replace(self, normals=np.where(is_true, self.normals, flat))

    def _face_crosses(self) -> Array:
        a, b, c = self.vertices[self.faces.T]
        return np.cross(b - a, c - a)


@dataclass(frozen=True, eq=False)
class Model:
    """An object, Z up, centred on its bounding box, and with the box's longest side scaled to 1."""

    parts: tuple[Part, ...]
    length: float  # of that side before scaling, in the source's units

    @classmethod
    def of(cls, parts: Iterable[Part]) -> "Model":
        """Return the model of these parts, centred and scaled."""
        parts = _joined_by_material(parts)
        points = np.concatenate([part.vertices for part in parts])
        centre = (points.min(axis=0) + points.max(axis=0)) / 2
        length = float(np.ptp(points, axis=0).max())
        scaled = (replace(part, vertices=((part.vertices - centre) / length).astype(np.float32)) for part in parts)
        return cls(tuple(scaled), length)

    @cached_property
    def vertices(self) -> Array:
        return np.concatenate([part.vertices for part in self.parts])

    @cached_property
    def outline(self) -> Array:
        """The (N, 3) corners of an approximate convex hull."""
        return hull_corners(self.vertices, 96)

    @cached_property
    def bounding_points(self) -> Array:
        """A few dozen points whose hull holds every vertex."""
        normals = np.concatenate([np.eye(3), -np.eye(3), sphere_directions(32)])
        offsets = (self.vertices @ normals.T).max(axis=0) + 1e-3
        return HalfspaceIntersection(np.column_stack([normals, -offsets]), self.vertices.mean(axis=0)).intersections

    @cached_property
    def faces(self) -> Array:
        return _faces_of(self.parts)


def _joined_by_material(parts: Iterable[Part]) -> list[Part]:
    """Join the parts that share a material, since each part's maps are stored and loaded separately."""
    groups: dict[tuple[Material, bool, bool, bool], list[Part]] = defaultdict(list)
    for part in parts:
        groups[part.material, part.normals is None, part.uv is None, part.colors is None].append(part)
    return [_joined(group) for group in groups.values()]


def _joined(parts: list[Part]) -> Part:
    present = [name for name in ("vertices", "normals", "uv", "colors") if getattr(parts[0], name) is not None]
    arrays: dict[str, Any] = {name: np.concatenate([getattr(part, name) for part in parts]) for name in present}
    return replace(parts[0], faces=_faces_of(parts), **arrays)


def _faces_of(parts: Sequence[Part]) -> Array:
    starts = np.cumsum([0, *(len(part.vertices) for part in parts[:-1])])
    return np.concatenate([part.faces + start for part, start in zip(parts, starts, strict=True)]).astype(np.int32)


@dataclass(frozen=True, eq=False)
class Body:
    """What laying a model out needs, in the model's units."""

    hulls: tuple[Array, ...]  # the collider: (N, 3) corners of each convex piece
    crowd_hulls: tuple[Array, ...]  # the collider in a crowd
    footprint: float  # the area it hides when lying down, seen from above
    thickness: float  # the narrowest slot that it could slip through
    stroke: float  # the usual width of its parts, seen from above
    colors: Array  # (N, 3): its main colours, the commonest first
    is_see_through: bool
    metallic: float  # as a share of its surface


@dataclass(frozen=True, eq=False)
class Inside:
    """Where a container holds things, in the model's units."""

    spots: Array  # (N, 3) points on its floor, one for each cell of a square grid
    is_level: Array  # (N,): the spots where nothing would slide or roll
    cell: float  # the grid's spacing
    rim: Array  # (N, 3) corners of the outline within which an object is in it
    depth: float  # from the rim down to the floor
    gap: float  # the width of the widest hole in its floor
    color: Vec3  # the mean over what shows from above


def texels(image: Array, uv: Array) -> Array:
    """Return the nearest texel of a repeating image at each (u, v)."""
    height, width = image.shape[:2]
    rows = height - 1 - np.floor(uv[..., 1] * height).astype(int) % height
    return image[rows, np.floor(uv[..., 0] * width).astype(int) % width]
