"""Meshes and materials as a file declares them, for the formats that Blender does not read, or reads only in part."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import numpy as np

from mixcount_gen.core.arrays import Array, Vec2, Vec3
from mixcount_gen.core.mesh import check_vertex_indices, not_numbers
from mixcount_gen.rendering.blender.nodes import Socket, Tree
from mixcount_gen.rendering.blender.runtime import load_blender

Wrap = Literal["REPEAT", "EXTEND", "MIRROR"]


@dataclass(frozen=True)
class Texture:
    file: str  # as the model names it
    wrap: Wrap = "REPEAT"
    scale: Vec2 = (1.0, 1.0)
    offset: Vec2 = (0.0, 0.0)
    channel: Literal["Color", "Alpha"] = "Color"


@dataclass(frozen=True)
class DeclaredMaterial:
    """The inputs of a principled shader. Colours are linear."""

    name: str
    color: Vec3 | Texture = (0.8, 0.8, 0.8)
    alpha: float | Texture = 1.0
    roughness: float | Texture = 0.5
    metallic: float | Texture = 0.0
    emission: Vec3 | Texture = (0.0, 0.0, 0.0)
    normal: Texture | None = None


@dataclass(frozen=True, eq=False)
class DeclaredMesh:
    """A mesh of polygons of any size. A corner is one vertex of one polygon."""

    name: str
    vertices: Array  # (V, 3)
    corners: Array  # (C,): the vertex of each
    polygon_sizes: Array  # (P,)
    materials: Sequence[DeclaredMaterial | None] = ()
    material_indices: Array | int = 0  # (P,)
    normals: Array | None = None  # (C, 3)
    uv: Array | None = None  # (C, 2)
    colors: Array | None = None  # (C, 3), linear


@dataclass(frozen=True)
class Source:
    """What a format's reader hands to Blender."""

    content: Path | Sequence[DeclaredMesh]
    metres_per_unit: float | None  # None if the file does not say
    materials: Mapping[str, DeclaredMaterial | None] = field(default_factory=dict)  # replace those of these names
    notes: Sequence[str] = ()  # what the file declares that will not be drawn
    textures: Sequence[str] = ()  # the pictures that it names, where Blender might pass over them in silence
    missing: Sequence[str] = ()  # files that its materials cannot do without


def add_meshes(meshes: Sequence[DeclaredMesh]) -> None:
    """Add the meshes to Blender's current scene."""
    bpy = load_blender()
    declared = dict.fromkeys(material for mesh in meshes for material in mesh.materials)
    materials = {material: new_material(material) for material in declared}
    for mesh in meshes:
        data = _new_mesh(mesh)
        for material in mesh.materials:
            data.materials.append(materials[material])
        bpy.context.scene.collection.objects.link(bpy.data.objects.new(mesh.name, data))


def new_material(declared: DeclaredMaterial | None) -> Any:
    if declared is None:
        return None
    material = load_blender().data.materials.new(declared.name)
    tree = Tree(material)
    inputs: dict[str | int, Socket] = {
        "Base Color": _socket(tree, declared.color, is_color=True),
        "Alpha": _socket(tree, declared.alpha),
        "Roughness": _socket(tree, declared.roughness),
        "Metallic": _socket(tree, declared.metallic),
        "Emission Color": _socket(tree, declared.emission, is_color=True),
        "Emission Strength": 1.0,
        "Normal": declared.normal and tree.add("NormalMap", {"Color": _socket(tree, declared.normal)})[0],
    }
    tree.add("OutputMaterial", {"Surface": tree.add("BsdfPrincipled", inputs)[0]})
    return material


def _socket(tree: Tree, value: float | Vec3 | Texture, is_color: bool = False) -> Socket:
    """Return a constant as it is, or the output of new nodes that show a texture."""
    if not isinstance(value, Texture):
        return value
    # Only the name is noted, so that a picture is looked for only if some face shows it.
    image = load_blender().data.images.new("texture", 1, 1, is_data=not is_color)
    image.source, image.filepath_raw = "FILE", value.file
    uv = tree.add("UVMap")[0]
    coordinates = tree.add("Mapping", {"Vector": uv, "Location": (*value.offset, 0), "Scale": (*value.scale, 1)})[0]
    return tree.add("TexImage", {"Vector": coordinates}, image=image, extension=value.wrap)[value.channel]


def _new_mesh(declared: DeclaredMesh) -> Any:
    if not np.isfinite(declared.vertices).all():
        raise not_numbers()
    check_vertex_indices(declared.corners, len(declared.vertices))
    mesh, sizes = load_blender().data.meshes.new(declared.name), declared.polygon_sizes
    mesh.vertices.add(len(declared.vertices))
    mesh.loops.add(len(declared.corners))
    mesh.polygons.add(len(sizes))
    mesh.vertices.foreach_set("co", declared.vertices.astype(np.float32).ravel())
    mesh.loops.foreach_set("vertex_index", declared.corners.astype(np.int32))
    mesh.polygons.foreach_set("loop_start", (np.cumsum(sizes) - sizes).astype(np.int32))
    mesh.polygons.foreach_set("material_index", np.broadcast_to(declared.material_indices, len(sizes)).astype(np.int32))
    mesh.update(calc_edges=True)
    mesh.shade_flat()
    if declared.normals is not None:
        set_normals(mesh, declared.normals)
    if declared.uv is not None:
        mesh.uv_layers.new().uv.foreach_set("vector", declared.uv.astype(np.float32).ravel())
    if declared.colors is not None:
        rgba = np.column_stack([declared.colors, np.ones(len(declared.colors))]).astype(np.float32)
        mesh.color_attributes.new("colors", "FLOAT_COLOR", "CORNER").data.foreach_set("color", rgba.ravel())
    return mesh


def set_normals(mesh: Any, normals: Array) -> None:
    """Give each corner a normal that later edits of the mesh leave as it is."""
    if mesh.has_custom_normals:
        mesh.attributes.remove(mesh.attributes["custom_normal"])
    layer = mesh.attributes.new("custom_normal", "FLOAT_VECTOR", "CORNER")
    layer.data.foreach_set("vector", normals.astype(np.float32).ravel())
