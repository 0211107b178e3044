"""Having Cycles evaluate what a material's nodes compute, over a square of its texture coordinates."""

from typing import Any

import numpy as np

from mixcount_gen.assets.user.importing.blender.graph import (
    VERTEX_COLOR_NODES,
    UvMapping,
    color_layer_of,
    output_input,
    upstream,
)
from mixcount_gen.core.arrays import Array
from mixcount_gen.rendering.blender.nodes import Tree, image_pixels
from mixcount_gen.rendering.blender.runtime import kept_scene, load_blender

_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
_TARGET_LAYER = "baked"


def bake_input(material: Any, socket: Any, mapping: UvMapping, side: int) -> Array:
    """Return the (side, side, 3) linear values that reach one input of one of the material's nodes."""
    surface = output_input(material, "Surface")
    shader = surface.links[0].from_socket
    emission = Tree(material, clear=False).add("Emission", {"Color": socket.links[0].from_socket, "Strength": 1.0})[0]
    material.node_tree.links.new(emission, surface)
    values = bake_pass(material, "EMIT", mapping, side)
    material.node_tree.links.new(shader, surface)
    return values


def bake_pass(material: Any, kind: str, mapping: UvMapping, side: int) -> Array:
    """Return (side, side, 3) values of the whole material, such as its 'DIFFUSE' colour or its 'ROUGHNESS'."""
    bpy, scene = load_blender(), kept_scene("baking")
    scene.cycles.device, scene.cycles.samples, scene.cycles.use_denoising = "CPU", 1, False
    image = bpy.data.images.new("baked", side, side, float_buffer=True, is_data=True)
    nodes = material.node_tree.nodes
    nodes.active = target = Tree(material, clear=False).add("TexImage", image=image)[0].node
    target.select = True
    square, layer = bpy.data.objects.new("square", _square(material, mapping)), scene.view_layers[0]
    scene.collection.objects.link(square)
    with bpy.context.temp_override(
        scene=scene, view_layer=layer, object=square, active_object=square, selected_objects=[square]
    ):
        square.select_set(True, view_layer=layer)
        bpy.ops.object.bake(type=kind, pass_filter={"COLOR", "EMIT"}, margin=0, uv_layer=_TARGET_LAYER)
    values = image_pixels(image)[..., :3].copy()
    nodes.remove(target)
    bpy.data.batch_remove([square, image])
    return np.nan_to_num(values)


def _square(material: Any, mapping: UvMapping) -> Any:
    """Return a square mesh with every UV layer and colour attribute that the material uses. The colours are white."""
    mesh = load_blender().data.meshes.new("square")
    mesh.from_pydata([(x, y, 0) for x, y in _SQUARE], [], [range(4)])
    mesh.materials.append(material)
    nodes = upstream([output_input(material, "Surface")])
    for name in {node.uv_map for node in nodes if node.type == "UVMAP" and node.uv_map} or {"UVMap"}:
        mesh.uv_layers.new(name=name).uv.foreach_set("vector", mapping.undo(_SQUARE).astype(np.float32).ravel())
    mesh.uv_layers.new(name=_TARGET_LAYER).uv.foreach_set("vector", _SQUARE.ravel())
    for node in (node for node in nodes if node.type in VERTEX_COLOR_NODES):
        name = color_layer_of(node)
        mesh.color_attributes.new(name or "colors", "FLOAT_COLOR", "POINT").data.foreach_set("color", [1.0] * 16)
        mesh.color_attributes.render_color_index = 0
    return mesh
