"""A model looks as its file says, or the scan names what was lost."""

import struct
import subprocess
import sys
import zipfile

import numpy as np
import pytest
import trimesh
from helpers.model_files import ball, edit_glb, painted, prepared, saved, scan
from helpers.paths import DATA, INPUTS
from PIL import Image

from mixcount_gen import render_scene
from mixcount_gen.assets.prepare.measure import surface_colors
from mixcount_gen.core.arrays import samples_on
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.mesh import texels

CUBE = trimesh.creation.box([20] * 3)


@pytest.mark.parametrize(
    ("file", "color"),
    [
        ("doubled-faces/bead.obj", "yellow"),
        ("emissive-black/lamp.glb", "red"),
        ("glass-volume-colour/marble.glb", "blue"),
        ("mtl-name-mismatch/apple.obj", "red"),
        ("mtl-no-usemtl/peach.obj", "red"),
        ("mtl-unused-texture/onion.obj", "red"),
        ("ply-texture/ball.ply", "red"),
        ("specgloss-silver/ball.glb", "red"),
    ],
)
def test_the_colour_that_the_file_declares_is_drawn(file, color):
    model, appearance, _ = prepared(INPUTS / file)
    (part,) = model.parts
    assert (appearance.colors, appearance.finish, len(part.faces)) == ((color,), "", 288)
    assert (part.material.metallic, part.material.ior) == (0, pytest.approx(1.5, abs=0.06))
    assert appearance.is_clear == ("glass" in file)


def test_a_masked_material_is_opaque_or_clear():
    (part,) = prepared(INPUTS / "alpha-cutoff/leaf.glb")[0].parts
    assert (part.material.alpha, np.unique(part.material.alpha_map).tolist()) == (1, [0, 255])
    assert 0.3 < part.material.alpha_map.mean() / 255 < 0.7


def test_a_clamped_texture_shows_once():
    (part,) = prepared(INPUTS / "texture-clamp/tile.glb")[0].parts
    top = part.face_areas * (part.face_normals[:, 2] > 0.9)
    points, uv = (samples_on(top, values, 20_000)[1] for values in (part.vertices[part.faces], part.uv))
    red = points[texels(part.material.color_map, uv)[:, 1] < 128]
    assert len(red) > 50 and abs(red[:, :2]).max() < 0.1


@pytest.mark.parametrize(("wrap_u", "wrap_v"), [(33648, 33648), (33071, 10497), (10497, 33648)])
def test_each_axis_wraps_as_its_sampler_says(tmp_path, wrap_u, wrap_v):
    ramp = np.linspace(0, 255, 64)
    picture = np.dstack([*np.meshgrid(ramp, ramp[::-1]), np.zeros((64, 64))]).astype(np.uint8)
    tile = painted(trimesh.creation.box((1, 1, 0.1)), Image.fromarray(picture))
    tile.visual.uv = tile.vertices[:, :2] * 3 + 0.5

    def wrapped(document, _):
        document["samplers"], document["textures"][0]["sampler"] = [{"wrapS": wrap_u, "wrapT": wrap_v}], 0

    (part,) = prepared(edit_glb(saved(tile, tmp_path / "tile.glb"), wrapped))[0].parts
    points, uv = (samples_on(part.face_areas, values, 2000)[1] for values in (part.vertices[part.faces], part.uv))
    rules = {10497: lambda t: t % 1, 33071: lambda t: t.clip(0, 1), 33648: lambda t: 1 - abs(t % 2 - 1)}
    expected = np.column_stack([rules[wrap_u](points[:, 0] * 3 + 0.5), rules[wrap_v](points[:, 2] * 3 + 0.5)])
    assert np.quantile(abs(texels(part.material.color_map, uv)[:, :2] / 255 - expected), 0.9) < 0.03


def test_each_map_keeps_its_own_texture_transform(tmp_path):
    halves = Image.new("RGB", (64, 64), "white")
    halves.paste("black", (0, 0, 32, 64))
    tile = painted(trimesh.creation.box((1, 1, 0.1)), halves, metallicRoughnessTexture=halves.copy(), roughnessFactor=1)

    def tiled(document, _):
        texture = document["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]
        texture["extensions"] = {"KHR_texture_transform": {"scale": [3, 3]}}

    (part,) = prepared(edit_glb(saved(tile, tmp_path / "tile.glb"), tiled))[0].parts
    points, uv = (samples_on(part.face_areas, values, 2000)[1] for values in (part.vertices[part.faces], part.uv))
    across = points[:, 0] + 0.5
    assert ((texels(part.material.color_map, uv)[:, 0] > 128) == (3 * across % 1 > 0.5)).mean() > 0.85
    assert ((texels(part.material.roughness_map, uv) > 128) == (across > 0.5)).mean() > 0.85


def with_material(path, material):
    def change(document, _):
        document["materials"] = [material]

    return edit_glb(saved(painted(ball(), "white"), path), change)


def test_a_specular_colour_makes_a_metal_of_that_colour(tmp_path):
    gold = {"diffuseFactor": [0, 0, 0, 1], "specularFactor": [1, 0.77, 0.34], "glossinessFactor": 0.8}
    path = with_material(tmp_path / "ball.glb", {"extensions": {"KHR_materials_pbrSpecularGlossiness": gold}})
    material = prepared(path)[0].parts[0].material
    assert (*material.color, material.metallic, material.roughness) == pytest.approx((1, 0.77, 0.34, 1, 0.2), abs=0.02)


@pytest.mark.parametrize(
    ("extension", "values", "word"),
    [
        ("KHR_materials_sheen", {"sheenColorFactor": [0.1, 0.2, 0.9]}, "sheen"),
        ("KHR_materials_iridescence", {"iridescenceFactor": 1}, "iridescence"),
        ("ACME_materials_glitter", {}, "ACME_materials_glitter"),
    ],
)
def test_what_is_not_drawn_is_named(tmp_path, extension, values, word):
    assert prepared(with_material(tmp_path / "plain.glb", {}))[1].notes == ()
    (note,) = prepared(with_material(tmp_path / "ball.glb", {"extensions": {extension: values}}))[1].notes
    assert note.startswith("not drawn") and word in note


def test_a_cartoon_outline_does_not_hide_the_model(tmp_path):
    outline = ball(0.021)
    outline.invert()
    scene = trimesh.Scene([painted(ball(), "#d01818"), painted(outline, "black")])
    _, appearance, _ = prepared(saved(scene, tmp_path / "ball.glb"))
    assert appearance.colors == ("red",) and "outline" in appearance.notes[0]


def test_compression_that_cannot_be_decoded_is_named():
    try:
        _, appearance, sides = prepared(INPUTS / "meshopt-cut-short/ball.glb")
    except BadInput as error:
        assert "meshopt-compressed" in str(error)
    else:
        assert (appearance.colors, sides) == (("red",), pytest.approx([60] * 3, abs=0.1))


@pytest.mark.parametrize(
    ("use", "library"),
    [
        ("Red Skin", "newmtl other\nKd 0 0 1\nnewmtl red_skin\nKd 0.8 0 0"),
        ("skin", "\ufeffnewmtl skin\r\tKD 0,8 0,0 0,0\rd 0"),
        ("skin", "newmtl skin\nKd 204 10 10\nTr 1"),
        (
            "skin",
            "newmtl skin\nKd 0 0 0\nillum 4\nmap_kd -bm 1 -s 1 1 1 C:\\Users\\me\\Texture Map.PNG\nmap_Ks gone.png",
        ),
        ("skin", "newmtl skin\nmap_Kd texture_map.tga\nbump gone.png"),
        ("skin", "newmtl skin\nKd 0.8 0 0\nmap_Kd .\nmap_bump -bm 0.5 grey.png"),
        ("skin", "newmtl skin\nKd 1 1 1\nmap_Ka texture map.png"),
        ("Größe", "newmtl Größe\nKd 0.8 0 0\nnewmtl other\nmap_Kd gone.png"),
    ],
)
def test_an_mtl_is_read_as_exporters_write_it(tmp_path, use, library):
    path = scan(tmp_path / "apple", ball(), "#d01818", texture_folder="Textures/2k")
    Image.effect_noise((8, 8), 50).save(path.parent / "grey.png")
    path.write_text(path.read_text().replace("usemtl skin", f"usemtl {use}\no apple"))
    path.with_suffix(".mtl").write_bytes(library.encode())
    model, appearance, _ = prepared(path)
    material = model.parts[0].material
    assert (appearance.colors, material.alpha, material.metallic, material.normal_map) == (("red",), 1, 0, None)


def test_a_material_that_no_mtl_defines_is_named_and_a_missing_mtl_blocks_only_what_needs_it(tmp_path):
    path = scan(tmp_path / "apple", ball(), "#d01818")
    path.with_suffix(".mtl").write_text("newmtl a\nKd 1 0 0\nnewmtl b\nKd 0 1 0")
    assert "'skin'" in prepared(path)[1].notes[0]
    path.with_suffix(".mtl").unlink()
    with pytest.raises(BadInput, match=r"textured\.mtl, which is missing"):
        prepared(path)
    assert prepared(path, finish="brass")[1].finish == "brass"


@pytest.mark.parametrize(("first_line", "roughness", "notes"), [("# Blender 4.2 MTL File", 0.2, 0), ("# Other", 1, 1)])
def test_map_ns_is_roughness_only_where_blender_wrote_it(tmp_path, first_line, roughness, notes):
    path = scan(tmp_path / "apple", ball(), "#d01818")
    Image.new("L", (4, 4), 51).save(path.parent / "rough.png")
    path.with_suffix(".mtl").write_text(f"{first_line}\nnewmtl skin\nKd 1 0 0\nmap_Ns rough.png")
    model, seen, _ = prepared(path)
    assert (model.parts[0].material.roughness, len(seen.notes)) == (pytest.approx(roughness), notes)


def test_a_texture_on_a_mesh_with_no_uv_map_gives_its_colour(tmp_path):
    path = scan(tmp_path / "apple", ball(), "#d01818")
    path.write_text(path.read_text().replace("/1", "").replace("vt 0.5 0.5\n", ""))
    _, appearance, _ = prepared(path)
    assert appearance.colors == ("red",) and "no UV map" in appearance.notes[0]


def ply(path, vertex=("", ""), face=("", ""), comment=""):
    """A cube. `vertex` and `face` are further properties, and their values."""
    lines = ["ply", "format ascii 1.0", "Made by a scanner", f"comment {comment}", "element vertex 8"]
    lines += [f"property {text}" for text in ("float x", "float y", "float z", *filter(None, vertex[0].split(",")))]
    lines += ["element face 12", "property list uchar int vertex_indices"]
    lines += [*(f"property {text}" for text in filter(None, face[0].split(","))), "end_header"]
    lines += [f"{x} {y} {z} {vertex[1]}" for x, y, z in CUBE.vertices]
    path.write_bytes("\r\n".join([*lines, *(f"3 {a} {b} {c} {face[1]}" for a, b, c in CUBE.faces)]).encode())
    return path


RED = ("uchar red,uchar green,uchar blue", "208 24 24")


@pytest.mark.parametrize(
    "extras",
    [
        {"face": RED},
        {"vertex": RED, "comment": "TextureFile gone.png"},
        {"face": RED, "vertex": (RED[0], "192 192 192")},
        {"vertex": ("uchar diffuse_red,uchar diffuse_green,uchar diffuse_blue", RED[1])},
        {"vertex": ("float red,float green,float blue", "0.8 0.1 0.1")},
        {"vertex": ("float s,float t", "0.5 0.5"), "comment": "TextureFile größe rot.png"},
        {
            "face": ("list uchar float texcoord,int texnumber", "6 0 0 1 0 1 1 1"),
            "comment": "TextureFile unused.png\ncomment TextureFile größe rot.png",
        },
    ],
)
def test_a_ply_is_coloured_in_any_of_its_ways(tmp_path, extras):
    Image.new("RGB", (4, 4), "#d01818").save(tmp_path / "größe rot.png")
    _, appearance, sides = prepared(ply(tmp_path / "cube.ply", **extras))
    assert (appearance.colors, appearance.notes, sides) == (("red",), (), pytest.approx([20] * 3))


def test_a_binary_ply_may_mix_triangles_and_quads(tmp_path):
    header = "ply\nformat binary_big_endian 1.0\nelement vertex 5\nproperty double x\nproperty double y\n"
    header += "property double z\nelement face 5\nproperty list uchar uint vertex_index\nend_header\n"
    points = np.array([[0, 0, 0], [0, 20, 0], [20, 20, 0], [20, 0, 0], [10, 10, 15]], ">f8")
    faces = [(0, 1, 2, 3), *((4, (i + 1) % 4, i) for i in range(4))]
    rows = (struct.pack(f">B{len(face)}I", len(face), *face) for face in faces)
    (path := tmp_path / "pyramid.ply").write_bytes(b"".join([header.encode(), points.tobytes(), *rows]))
    model, _, sides = prepared(path)
    assert (len(model.faces), sides) == (6, pytest.approx([20, 20, 15]))


@pytest.mark.parametrize("name", ["peg.dae", "spacer.3mf"])
def test_collada_and_3mf_are_read(name):
    _, appearance, sides = prepared(INPUTS / "3mf-dae-unmentioned" / name)
    assert (appearance.finish, sides) == ("steel", pytest.approx([12, 12, 10]))


@pytest.mark.parametrize(("css", "color"), [("#D01818", "red"), ("#000000", "black"), ("#FFFFFF", "white")])
def test_a_3mf_has_its_colour_unit_and_transform(tmp_path, css, color):
    with (
        zipfile.ZipFile(INPUTS / "3mf-dae-unmentioned/spacer.3mf") as plain,
        zipfile.ZipFile(path := tmp_path / "spacer.3mf", "w") as changed,
    ):
        for name in plain.namelist():
            text = plain.read(name).decode().replace("millimeter", "inch")
            paint = f'<basematerials id="7"><base name="paint" displaycolor="{css}"/></basematerials>'
            text = text.replace("<object ", f'{paint}<object pid="7" pindex="0" ')
            changed.writestr(name, text.replace("<item ", '<item transform="1 0 0 0 1 0 0 0 2 5 5 5" '))
    _, appearance, sides = prepared(path)
    assert (appearance.colors, sides) == ((color,), pytest.approx(np.array([12, 12, 20]) * 25.4))


def test_a_collada_file_has_its_texture(tmp_path):
    Image.new("RGB", (4, 4), "#d01818").save(tmp_path / "skin.png")
    libraries = """<library_images><image id="i"><init_from>skin.png</init_from></image></library_images>
    <library_effects><effect id="e"><profile_COMMON><technique sid="t"><lambert><diffuse>
    <texture texture="i" texcoord="uv"/></diffuse></lambert></technique></profile_COMMON></effect></library_effects>
    <library_materials><material id="m"><instance_effect url="#e"/></material></library_materials>"""
    binding = """<bind_material><technique_common><instance_material symbol="s" target="#m"/></technique_common>
    </bind_material></instance_geometry>"""
    text = (INPUTS / "3mf-dae-unmentioned/peg.dae").read_text().replace("</asset>", f"</asset>{libraries}")
    text = text.replace("<triangles ", '<triangles material="s" ').replace('url="#g"/>', f'url="#g">{binding}')
    (path := tmp_path / "peg.dae").write_text(text)
    assert prepared(path)[1].colors == ("red",)


NODES = """
import bpy, sys
for name in ("hue", "group", "noise"):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.mesh.primitive_uv_sphere_add(radius=0.02)
    bpy.context.object.data.materials.append(material := bpy.data.materials.new(name))
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    if name == "group":
        tree = bpy.data.node_groups.new("paint", "ShaderNodeTree")
        tree.interface.new_socket("out", in_out="OUTPUT", socket_type="NodeSocketShader")
        (paint := tree.nodes.new("ShaderNodeBsdfDiffuse")).inputs[0].default_value = (0.7, 0.01, 0.01, 1)
        tree.links.new(paint.outputs[0], tree.nodes.new("NodeGroupOutput").inputs[0])
        (group := nodes.new("ShaderNodeGroup")).node_tree = tree
        link(group.outputs[0], nodes["Material Output"].inputs[0])
    elif name == "hue":
        (picture := nodes.new("ShaderNodeTexImage")).image = bpy.data.images.load(f"{sys.argv[1]}/green.png")
        (turn := nodes.new("ShaderNodeHueSaturation")).inputs["Hue"].default_value = 0.5 - 1 / 3
        link(picture.outputs[0], turn.inputs["Color"])
        link(turn.outputs[0], nodes["Principled BSDF"].inputs[0])
    else:
        mix = nodes.new("ShaderNodeMixRGB")
        mix.inputs[1].default_value, mix.inputs[2].default_value = (0.5, 0.01, 0.01, 1), (0.9, 0.02, 0.02, 1)
        link(nodes.new("ShaderNodeTexNoise").outputs[0], mix.inputs[0])
        link(mix.outputs[0], nodes["Principled BSDF"].inputs[0])
    bpy.ops.wm.save_as_mainfile(filepath=f"{sys.argv[1]}/{name}.blend")
"""


def test_what_a_node_tree_computes_is_baked(tmp_path):
    Image.new("RGB", (4, 4), "#18d018").save(tmp_path / "green.png")
    subprocess.run([sys.executable, "-c", NODES, tmp_path], check=True, capture_output=True)
    hue, group, noise = (prepared(tmp_path / f"{name}.blend")[1] for name in ("hue", "group", "noise"))
    assert hue.colors == group.colors == noise.colors == ("red",)
    assert hue.notes == () and "shader" in group.notes[0] and "procedural" in noise.notes[0]


def two_sided(path, mesh, back, seed):
    """Each face is there twice, in a random order: red on its front, and in the material `back` behind."""
    faces = [*(("red", face) for face in mesh.faces + 1), *((back, face[::-1]) for face in mesh.faces + 1)]
    np.random.default_rng(seed).shuffle(order := np.arange(len(faces)))
    lines = [f"usemtl {faces[i][0]}\nf {' '.join(map(str, faces[i][1]))}" for i in order]
    path.write_text("\n".join([*(f"v {x} {y} {z}" for x, y, z in mesh.vertices), *lines, ""]))
    path.with_suffix(".mtl").write_text("newmtl red\nKd 0.8 0.01 0.01\nnewmtl blue\nKd 0.01 0.01 0.8")
    return path


@pytest.mark.parametrize("back", ["red", "blue"])
def test_of_a_doubled_face_the_outer_side_is_kept(tmp_path, back):
    (part,) = prepared(two_sided(tmp_path / "bead.obj", ball(), back, seed=1))[0].parts
    assert (len(part.faces), part.material.color[0]) == (len(ball().faces), pytest.approx(0.8))
    assert ((part.face_normals * part.vertices[part.faces[:, 0]]).sum(axis=1) > 0).all()


def test_a_card_keeps_both_its_sides_apart(tmp_path):
    card = trimesh.Trimesh([[0, 0, 0], [0.1, 0, 0], [0.1, 0.1, 0], [0, 0.1, 0]], [[0, 1, 2], [0, 2, 3]])
    model = prepared(two_sided(tmp_path / "card.obj", card, "blue", seed=0), up="z")[0]
    blue, red = sorted(model.parts, key=lambda part: part.material.color[0])
    assert red.vertices[red.faces][..., 2].mean() > blue.vertices[blue.faces][..., 2].mean() + 1e-4
    assert (surface_colors(model)[:, 0] > 0.5).mean() == pytest.approx(0.5, abs=0.01)


def test_whole_files_of_odd_forms_are_not_called_damaged(tmp_path):
    binary, text = trimesh.exchange.stl.export_stl(CUBE), trimesh.exchange.stl.export_stl_ascii(CUBE).encode()
    obj = trimesh.exchange.obj.export_obj(CUBE).strip().encode()
    files = {
        "padded.stl": binary + b"\0" * 7,
        "solid.stl": b"solid cube".ljust(80) + binary[80:],
        "capitals.stl": text.upper(),
        "marked.obj": b"\xef\xbb\xbf" + obj[obj.index(b"v ") :],
        "old mac.obj": obj.replace(b"\n", b"\r"),
        "stray vertex.obj": obj + b"\nv 1 2 3",
        "padded.glb": trimesh.exchange.gltf.export_glb(CUBE.copy().apply_scale(0.001)) + b"\0" * 8,
        "cube.off": trimesh.exchange.off.export_off(CUBE).encode(),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    assert {name: prepared(tmp_path / name)[2].round(2).tolist() for name in files} == {
        name: [20] * 3 for name in files
    }


def test_the_level_faces_of_a_cad_part_have_the_grounds_normal():
    rig = {"camera.height": 0.2, "camera.focal_px": 250, "image": {"width": 160, "height": 120}, "layout": "scatter"}
    block = DATA / "format-1" / "parts" / "block.stl"
    shot = render_scene({**rig, "render.quality": "draft", "assets.objects": block, "objects.count": 3})
    assert np.median(shot.normals[shot.instance_map > 0], axis=0) == pytest.approx([0, 0, -1], abs=0.01)
