"""PLY, with the colours and textures that scanners, MeshLab and BOP put in it."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from plyfile import PlyData, PlyElementParseError, PlyParseError

from mixcount_gen.assets.user.importing.blender.declared import DeclaredMaterial, DeclaredMesh, Source, Texture
from mixcount_gen.assets.user.importing.readers.comments import stated_unit
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import from_srgb
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.mesh import check_triangle_count, check_vertex_indices, cut_short, no_triangles

_MAX_HEADER_BYTES = 1 << 20
_COLORS = (("red", "green", "blue"), ("diffuse_red", "diffuse_green", "diffuse_blue"), ("r", "g", "b"))
_UV = (("texture_u", "texture_v"), ("s", "t"), ("u", "v"), ("texture_s", "texture_t"))
_CORNER_LISTS = ("vertex_indices", "vertex_index")
_OF_TRIANGLES = {"face": {**dict.fromkeys(_CORNER_LISTS, 3), "texcoord": 6}}


def read(path: Path, scratch: Path) -> Source:
    header = _header(path)
    check_triangle_count(int(count[1]) if (count := re.search(rb"element face (\d+)", header)) else 0)
    tables = _tables(path, header, scratch)
    vertices, faces = tables.get("vertex"), tables.get("face")
    points = _columns(vertices, [("x", "y", "z")])
    lists = [faces[name] for name in _CORNER_LISTS if _has(faces, name)] if faces is not None else []
    if points is None or not lists or not len(lists[0]):
        raise no_triangles()
    assert vertices is not None and faces is not None
    corners, sizes = _flattened(lists[0])
    corners = corners.astype(np.int64)
    check_vertex_indices(corners, len(points))

    def per_corner(of_vertices: Array | None) -> Array | None:
        return None if of_vertices is None else of_vertices[corners]

    uv = _corner_uv(faces, len(corners)) if _has(faces, "texcoord") else per_corner(_columns(vertices, _UV))
    face_colors = _face_colors(tables)
    layers = (per_corner(_colors(vertices)), None if face_colors is None else face_colors.repeat(sizes, axis=0))
    # MeshLab keeps the texture's name in a file whose texture it has turned into colours.
    textures = [] if uv is None and any(colors is not None for colors in layers) else _textures(header)
    mesh = DeclaredMesh(
        path.stem,
        points,
        corners,
        sizes,
        [DeclaredMaterial(f"texture {number}", Texture(name)) for number, name in enumerate(textures)],
        faces["texnumber"].clip(0, len(textures) - 1) if textures and _has(faces, "texnumber") else 0,
        per_corner(_columns(vertices, [("nx", "ny", "nz")])),
        uv,
        max((colors for colors in layers if colors is not None), key=_colorfulness, default=None),
    )
    return Source([mesh], stated_unit(header), textures=textures)


def files_named(path: Path) -> list[str]:
    return _textures(_header(path))


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        header = re.match(rb"(?s)\s*ply\s.*?end_header[ \t]*(\r\n|\n|\r)", file.read(_MAX_HEADER_BYTES), re.IGNORECASE)
    if not header:
        raise cut_short()
    return header[0]


def _textures(header: bytes) -> list[str]:
    return [os.fsdecode(name).strip() for name in re.findall(rb"(?i)comment\s+TextureFile[ \t]+([^\r\n]+)", header)]


def _tables(path: Path, header: bytes, scratch: Path) -> dict[str, Array]:
    """Return the rows of each element. Exporters put all sorts of text in a header, which plyfile would refuse."""
    lines = [line for line in header.lower().splitlines() if re.match(rb"\s*(format|element|property)\s", line)]
    with (copy := scratch / "model.ply").open("wb") as file:
        file.writelines([b"\n".join([b"ply", *lines, b"end_header\n"]), path.read_bytes()[len(header) :]])
    try:
        return {element.name: np.array(element.data) for element in _parsed(copy)}
    except (PlyParseError, ValueError, OverflowError) as error:
        if "early end-of-file" in str(error):
            raise cut_short() from error
        raise BadInput(f"its content does not match its header ({error}). Export it again.") from error


def _parsed(path: Path) -> Any:
    """Return the parsed file. A binary one of triangles alone is read all at once, and not row by row."""
    try:
        return PlyData.read(path, known_list_len=_OF_TRIANGLES)
    except PlyElementParseError:
        return PlyData.read(path)


def _has(table: Array | None, *names: str) -> bool:
    return table is not None and set(names) <= set(table.dtype.names or ())


def _columns(table: Array | None, spellings: Sequence[Sequence[str]]) -> Array | None:
    """Return the columns under the first of these spellings that the table has, or None."""
    names = next((names for names in spellings if _has(table, *names)), None)
    return None if table is None or names is None else np.column_stack([table[name] for name in names])


def _flattened(lists: Array) -> tuple[Array, Array]:
    """Return all the items of a column of lists, and how many each list has."""
    if lists.ndim == 2:
        return lists.ravel(), np.full(len(lists), lists.shape[1])
    return np.concatenate(list(lists)), np.array([len(items) for items in lists])


def _corner_uv(faces: Array, corner_count: int) -> Array | None:
    values, _ = _flattened(faces["texcoord"])
    return values.reshape(-1, 2) if len(values) == 2 * corner_count else None


def _colors(table: Array | None) -> Array | None:
    """Return the table's linear colours, or None. They may be written as fractions, as bytes or in 16 bits."""
    values = _columns(table, _COLORS)
    if values is None or not len(values):
        return None
    if values.dtype.kind == "f" and values.max() <= 1:
        return from_srgb(values)
    return from_srgb(values / (255 if values.max() <= 255 else 65535))


def _face_colors(tables: dict[str, Array]) -> Array | None:
    faces, palette = tables["face"], _colors(tables.get("material"))
    if palette is not None and _has(faces, "material_index"):
        return palette[faces["material_index"].clip(0, len(palette) - 1)]
    return _colors(faces)


def _colorfulness(colors: Array) -> float:
    """Return 0 for a layer of one grey, or else 1. MeshLab fills the unused one of its two layers with grey."""
    return float(np.ptp(colors) > 0)
