"""Colours, opacity and what is shown come from the parts of a file that a viewer would take them from."""

import subprocess
import sys

import pytest
import trimesh
from helpers.model_files import ball, prepared, saved, scan

BLEND_FILES = """
import bpy, sys

def painted_ball():
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.mesh.primitive_uv_sphere_add(radius=0.02)
    mesh = bpy.context.object.data
    mesh.materials.append(material := bpy.data.materials.new("paint"))
    shader = material.node_tree.nodes["Principled BSDF"]
    shader.inputs[0].default_value = (0.7, 0.01, 0.01, 1)
    return mesh, material.node_tree, shader

def add_layer(mesh, name, color):
    mesh.color_attributes.new(name, "FLOAT_COLOR", "POINT").data.foreach_set("color", color * len(mesh.vertices))

def save(name):
    bpy.ops.wm.save_as_mainfile(filepath=f"{sys.argv[1]}/{name}.blend")

mesh, tree, shader = painted_ball()
add_layer(mesh, "mask", [0, 1, 0, 1])
save("unused-layer")

add_layer(mesh, "paint", [0.01, 0.01, 0.7, 1])
(node := tree.nodes.new("ShaderNodeVertexColor")).layer_name = "paint"
tree.links.new(node.outputs[0], shader.inputs[0])
save("second-layer")

for name in ("excluded", "hidden"):
    painted_ball()
    bpy.context.scene.collection.children.link(outer := bpy.data.collections.new("outer"))
    outer.children.link(inner := bpy.data.collections.new("inner"))
    layer = bpy.context.view_layer.layer_collection.children["outer"].children["inner"]
    bpy.context.view_layer.active_layer_collection = layer
    bpy.ops.mesh.primitive_cube_add(size=0.03, location=(0.03, 0, 0))
    layer.exclude, outer.hide_render = name == "excluded", name == "hidden"
    save(name)
"""


@pytest.fixture(scope="module")
def blend_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("blend")
    subprocess.run([sys.executable, "-c", BLEND_FILES, folder], check=True, capture_output=True)
    return folder


@pytest.mark.parametrize(("name", "color"), [("unused-layer", "red"), ("second-layer", "blue")])
def test_vertex_colours_are_those_that_the_material_uses(blend_files, name, color):
    assert prepared(blend_files / f"{name}.blend")[1].colors == (color,)


@pytest.mark.parametrize("name", ["excluded", "hidden"])
def test_a_nested_collection_that_is_not_rendered_is_left_out(blend_files, name):
    assert prepared(blend_files / f"{name}.blend")[2] == pytest.approx([40] * 3, rel=0.01)


def test_black_vertex_colours_in_a_gltf_are_black(tmp_path):
    bead = ball(0.03)
    bead.visual.vertex_colors = (0, 0, 0, 255)
    assert prepared(saved(bead, tmp_path / "bead.glb"))[1].colors == ("black",)


@pytest.mark.parametrize(("name", "longest"), [("UCP_205", 60), ("UCP_bolt_01", 10)])
def test_a_bearing_is_not_taken_for_a_collider(tmp_path, name, longest):
    scene = trimesh.Scene({name: ball(0.03), "bolt": ball(0.005)})
    assert max(prepared(saved(scene, tmp_path / "unit.glb"))[2]) == pytest.approx(longest, rel=0.02)


def test_an_opaque_colour_map_that_is_also_named_for_opacity_stays_opaque(tmp_path):
    path = scan(tmp_path / "plum", ball(), "#1818d0", texture="skin.png")
    path.with_suffix(".mtl").write_text("newmtl skin\nmap_Kd skin.png\nmap_d skin.png")
    (part,) = prepared(path)[0].parts
    assert (part.material.alpha, part.material.alpha_map) == (1, None)
