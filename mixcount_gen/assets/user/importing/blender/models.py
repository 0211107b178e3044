"""Turning a loaded model's pieces into parts, with no more detail than a picture can show."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from mixcount_gen.assets.user.importing.blender.graph import (
    VERTEX_COLOR_NODES,
    color_layer_of,
    image_nodes,
    output_input,
    upstream,
)
from mixcount_gen.assets.user.importing.blender.loading import Piece, read
from mixcount_gen.assets.user.importing.blender.surfaces import Surface, SurfaceReader, Usage
from mixcount_gen.core.arrays import Array, unit
from mixcount_gen.core.camera import transformed
from mixcount_gen.core.mesh import Part
from mixcount_gen.rendering.blender.runtime import load_blender

_MIN_TRIANGLES = 500  # of one mesh, so that thinning an assembly keeps its small pieces
_MAX_INVERTED_NORMALS = 0.1  # as a share of a mesh's corners


@dataclass(frozen=True, eq=False)
class _Patch:
    """The triangles of one piece that have one material. Arrays are (F, 3, ...), with a value for each corner."""

    material: Any
    vertices: Array  # (V, 3): all of the piece's, posed
    faces: Array
    normals: Array | None
    uv_layers: dict[str, Array]  # the first is also there under ""
    colors: Array | None


def parts_of(pieces: Sequence[Piece], surfaces: SurfaceReader, max_triangles: int) -> list[Part]:
    """Return the parts, Z up. Where the file gives no usable smooth shading, a part has no normals."""
    ratio = max_triangles / sum(len(piece.mesh.loop_triangles) for piece in pieces)
    thinned = {mesh: _thinned(mesh, ratio) for mesh in dict.fromkeys(piece.mesh for piece in pieces)}
    groups = defaultdict(list)
    for piece in pieces:
        for patch in _patches(thinned[piece.mesh], piece.world_from_mesh):
            groups[patch.material, patch.colors is not None, bool(patch.uv_layers)].append(patch)
    parts = []
    for (material, has_colors, _), patches in groups.items():
        if _is_an_outline(patches, [patch for others in groups.values() if others is not patches for patch in others]):
            surfaces.lost.setdefault("the outline around it", []).append(material.name)
            continue
        surface = surfaces.read(material, Usage(has_colors, _uv_bounds(patches), max(map(_thickness, patches))))
        parts += [_part(patch, surface) for patch in patches]
    return parts


def _thinned(mesh: Any, ratio: float) -> Any:
    """Return the mesh with about that share of its triangles, and then without its normals, which no longer fit."""
    ratio = max(ratio, _MIN_TRIANGLES / max(1, len(mesh.loop_triangles)))
    if ratio > 0.8:
        return mesh
    bpy = load_blender()
    bpy.context.scene.collection.objects.link(holder := bpy.data.objects.new("thinned", mesh))
    holder.modifiers.new("weld", "WELD").merge_threshold = 1e-6 * np.ptp(read(mesh.vertices, "co", 3), axis=0).max()
    holder.modifiers.new("decimate", "DECIMATE").ratio = ratio
    thinned = bpy.data.meshes.new_from_object(holder.evaluated_get(bpy.context.evaluated_depsgraph_get()))
    bpy.data.objects.remove(holder)
    if thinned.has_custom_normals:
        thinned.attributes.remove(thinned.attributes["custom_normal"])
    thinned.shade_flat()
    return thinned


def _patches(mesh: Any, world_from_mesh: Array) -> Iterator[_Patch]:
    """Yield a patch for each material of a mesh."""
    loops = read(mesh.loop_triangles, "loops", 3, np.int32)
    if np.linalg.det(world_from_mesh) < 0:
        loops = loops[:, ::-1]
    vertices = transformed(world_from_mesh, read(mesh.vertices, "co", 3))
    faces = read(mesh.loops, "vertex_index", 1, np.int32)[loops, 0]
    normals = unit(read(mesh.corner_normals, "vector", 3)[loops] @ np.linalg.pinv(world_from_mesh[:3, :3]))
    is_smooth = _shade_smoothly(normals, vertices[faces])
    uv_layers = {layer.name: np.nan_to_num(read(layer.uv, "vector", 2)[loops]) for layer in mesh.uv_layers}
    if uv_layers:
        uv_layers[""] = next(iter(uv_layers.values()))
    slots = read(mesh.loop_triangles, "material_index", 1, np.int32)[:, 0]
    for slot in np.unique(slots):
        chosen = slots == slot
        material = mesh.materials[slot] if slot < len(mesh.materials) else None
        yield _Patch(
            material,
            vertices,
            faces[chosen],
            normals[chosen].astype(np.float32) if is_smooth else None,
            {name: uv[chosen] for name, uv in uv_layers.items()},
            _corner_colors(mesh, material, faces[chosen], loops[chosen]),
        )


def _shade_smoothly(normals: Array, corners: Array) -> bool:
    """Return whether the normals vary over the faces, and point out of them. Those that point inward render black."""
    if not len(normals) or not np.isfinite(normals).all() or not normals.any(axis=2).all():
        return False
    facing = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    inverted = (normals * facing[:, None]).sum(axis=2) < 0
    return bool(np.ptp(normals, axis=1).max() > 0.01 and inverted.mean() < _MAX_INVERTED_NORMALS)


def _corner_colors(mesh: Any, material: Any, faces: Array, loops: Array) -> Array | None:
    """Return the colour at each corner, from the layer that the material names or else the first, or None.

    Exporters leave unused layers of plain black or white. Black counts only for an untextured material that asks
    for vertex colours.
    """
    if not mesh.color_attributes:
        return None
    surface = [output_input(material, "Surface")]
    names = [color_layer_of(node) for node in upstream(surface) if node.type in VERTEX_COLOR_NODES]
    layers = mesh.color_attributes
    layer = next((layers[name] for name in names if name in layers), layers[0])
    colors = np.nan_to_num(read(layer.data, "color", 4)[:, :3]).clip(0, 1)
    may_be_black = bool(names) and not image_nodes(surface)
    is_used = (colors < 1).any() and (colors.any() or may_be_black)
    return colors[faces if layer.domain == "POINT" else loops] if is_used else None


def _is_an_outline(patches: Sequence[_Patch], others: Sequence[_Patch]) -> bool:
    """Return whether the patches are a cartoon's outline: a one-sided shell, turned inside out.

    Drawn from both sides, it would hide the model.
    """
    if not (others and patches[0].material and patches[0].material.use_backface_culling):
        return False
    if sum(_volume_and_area(patch)[0] for patch in patches) >= 0:
        return False
    shell, inner = (
        np.concatenate([patch.vertices[patch.faces.ravel()] for patch in group]) for group in (patches, others)
    )
    return bool((shell.min(axis=0) < inner.min(axis=0)).all() and (shell.max(axis=0) > inner.max(axis=0)).all())


def _uv_bounds(patches: Sequence[_Patch]) -> dict[str, Array]:
    """Return the lowest and the highest (u, v) of each UV layer."""
    points: dict[str, list[Array]] = defaultdict(list)
    for patch in patches:
        for name, uv in patch.uv_layers.items():
            points[name] += [uv.min(axis=(0, 1)), uv.max(axis=(0, 1))]
    return {name: np.array([np.min(ends, axis=0), np.max(ends, axis=0)]) for name, ends in points.items()}


def _thickness(patch: _Patch) -> float:
    """Return the mean length of a straight path through it, which is four times its volume over its area."""
    volume, area = _volume_and_area(patch)
    return 4 * abs(volume) / area if area else 0.0


def _volume_and_area(patch: _Patch) -> tuple[float, float]:
    """Return the patch's volume and area. The volume is negative if the surface faces inward."""
    corners = patch.vertices[patch.faces]
    a, b, c = (corners - corners.mean(axis=(0, 1))).transpose(1, 0, 2)
    return float((a * np.cross(b, c)).sum() / 6), float(np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() / 2)


def _part(patch: _Patch, surface: Surface) -> Part:
    uv = patch.uv_layers.get(surface.mapping.layer, patch.uv_layers.get(""))
    # A vertex has one colour here, so it is split where its corners differ.
    shades = patch.colors.reshape(-1, 3) if patch.colors is not None and surface.takes_vertex_colors else None
    keys = patch.faces.ravel() if shades is None else np.column_stack([patch.faces.ravel(), shades])
    _, first, renumbered = np.unique(keys, axis=0, return_index=True, return_inverse=True)
    return Part(
        patch.vertices[patch.faces.ravel()[first]],
        renumbered.reshape(-1, 3).astype(np.int32),
        surface.material,
        patch.normals,
        None if uv is None else surface.mapping.apply(uv),
        None if shades is None else shades[first],
    )
