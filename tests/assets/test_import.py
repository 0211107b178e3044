"""Every format, and the ways in which a file can be wrong."""

import struct
import subprocess
import sys
import zlib

import cv2
import numpy as np
import OpenEXR
import pytest
import trimesh
from helpers.model_files import ball, bolt, edit_glb, nut, painted, prepared, saved, scan, step_cylinder
from helpers.scenes import camera_at, place, run, scene_of, store_of
from PIL import Image

from mixcount_gen.assets.prepare import Cache
from mixcount_gen.assets.prepare.measure import measure_body
from mixcount_gen.assets.user.entry import Entry
from mixcount_gen.assets.user.importing.model import prepare_model
from mixcount_gen.assets.user.index import Fault, index
from mixcount_gen.assets.user.listing import entries_in
from mixcount_gen.assets.user.text.wording import describe_by_name
from mixcount_gen.core.catalog import AssetRef, Record
from mixcount_gen.core.mesh import Detail
from mixcount_gen.pipeline import render_labels

CONE = trimesh.creation.cone(0.01, 0.05).apply_scale((2, 1, 1))
Y_UP = trimesh.transformations.rotation_matrix(-np.pi / 2, (1, 0, 0))
EXPORT = """
import bpy, sys
folder = sys.argv[1]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.wm.obj_import(filepath=f"{folder}/textured.obj", forward_axis="Y", up_axis="Z")
bpy.ops.export_scene.fbx(filepath=f"{folder}/cone.fbx", path_mode="RELATIVE")
bpy.ops.export_scene.gltf(filepath=f"{folder}/cone.gltf", export_format="GLTF_SEPARATE")
bpy.ops.wm.usd_export(filepath=f"{folder}/cone.usdz")
bpy.ops.wm.usd_export(filepath=f"{folder}/cone.usda", convert_scene_units="CENTIMETERS", convert_orientation=True,
    export_global_forward_selection="NEGATIVE_Z", export_global_up_selection="Y")
cone = bpy.context.scene.objects[0]
attack = f"open({folder + '/ran'!r}, 'w').close()"
script = bpy.data.texts.new("start.py")
script.write(attack)
script.use_module = True
cone["script"] = script
bpy.ops.mesh.primitive_cube_add()
bpy.context.object.hide_render = True
bpy.ops.mesh.primitive_cube_add()
bpy.context.object.name = "UCX_cone"
cone.driver_add("location", 0).driver.expression = f"{attack} or 0"
bpy.ops.wm.save_as_mainfile(filepath=f"{folder}/cone.blend", relative_remap=True)
"""


@pytest.fixture(scope="module")
def cones(tmp_path_factory):
    """A red cone, 40 x 20 x 50 mm, as Blender exports it."""
    folder = scan(tmp_path_factory.mktemp("cones") / "größe 形", CONE, "#d01818").parent
    subprocess.run([sys.executable, "-c", EXPORT, folder], check=True, capture_output=True)
    saved(painted(CONE.copy().apply_transform(Y_UP), "#d01818"), folder / "cone.glb")
    saved(trimesh.Trimesh(CONE.vertices, CONE.faces, vertex_colors=(208, 24, 24)), folder / "cone.ply")
    return folder


@pytest.mark.parametrize("suffix", ["glb", "gltf", "fbx", "usda", "usdz", "blend", "ply"])
def test_one_shape_in_any_format_has_the_same_bounds_colour_and_collider(cones, suffix):
    model, seen, sides = prepared(cones / f"cone.{suffix}")
    assert (sides, seen.colors) == (pytest.approx([40, 20, 50], abs=0.01), ("red",))
    models = (model, prepared(cones / "textured.obj")[0])
    a, b = (trimesh.convex.convex_hull(np.concatenate(measure_body(model).hulls)) for model in models)
    assert (a.volume, *a.center_mass) == pytest.approx((b.volume, *b.center_mass), abs=2e-3)
    assert not (cones / "ran").exists()


def test_a_nested_three_part_glb_is_one_object(tmp_path):
    scene, parent = trimesh.Scene(), None
    for name in "abc":
        step = trimesh.transformations.translation_matrix((0.01, 0, 0))
        parent = scene.add_geometry(trimesh.creation.box([0.01] * 3), name, parent_node_name=parent, transform=step)
    model, seen, sides = prepared(saved(scene, tmp_path / "train.glb"))
    assert (len(model.faces), seen.pieces, sides) == (36, 1, pytest.approx([30, 10, 10]))


@pytest.mark.parametrize(("unit", "factor"), [(".MILLI.", 1), (".CENTI.", 10)])
def test_a_step_part_keeps_its_dimensions_and_is_round(tmp_path, unit, factor):
    (tmp_path / "pin.step").write_text(step_cylinder(3, 20, unit))
    model, seen, sides = prepared(tmp_path / "pin.step")
    assert (sides, seen.finish) == (pytest.approx(np.array([6, 6, 20]) * factor, rel=0.005), "steel")
    assert trimesh.convex.convex_hull(model.vertices * 20).volume == pytest.approx(np.pi * 9 * 20, rel=0.01)


def test_an_stl_is_in_millimetres_unless_the_catalog_says_otherwise(tmp_path):
    path = saved(bolt(20), tmp_path / "bolt.stl")
    assert [prepared(path, **said)[2][2] for said in ({}, {"unit": "Inch"}, {"size_mm": "12,5"})] == pytest.approx(
        [24, 609.6, 12.5]
    )
    assert prepared(path, up="-Z")[0].vertices[:, 2].mean() == pytest.approx(-prepared(path)[0].vertices[:, 2].mean())
    assert prepared(path, up="x")[2][0] == pytest.approx(24)


def test_units_are_guessed_only_where_the_format_states_none(tmp_path):
    pole = trimesh.creation.box((3.5, 0.2, 0.2))
    assert [max(prepared(saved(pole, tmp_path / name))[2]) for name in ("pole.glb", "pole.obj")] == pytest.approx(
        [3500, 3.5]
    )
    assert "pole: it is 3.5 m long" in run("assets", "scan", tmp_path, "--out", tmp_path / "parts.csv").stdout


def test_a_part_is_shaded_smooth_with_sharp_edges(tmp_path):
    (part,) = prepared(saved(nut(), tmp_path / "nut.stl"))[0].parts
    corners, is_wall = part.vertices[part.faces], abs(part.face_normals[:, 2]) < 0.5
    is_bore = is_wall & (np.linalg.norm(corners[..., :2], axis=2).max(axis=1) < 0.3)
    inward = -corners[is_bore] * (1, 1, 0)
    assert part.normals[is_bore] == pytest.approx(inward / np.linalg.norm(inward, axis=2, keepdims=True), abs=0.06)
    assert part.normals[~is_bore] == pytest.approx(np.repeat(part.face_normals[~is_bore, None], 3, axis=1), abs=1e-4)


@pytest.mark.parametrize(
    ("name", "said", "finish", "metallic"),
    [
        ("nut", {}, "steel", 1),
        ("Brass_Nut", {}, "brass", 1),
        ("red_nut", {}, "red plastic", 0),
        ("nut", {"finish": "Aluminium"}, "aluminum", 1),
    ],
)
def test_a_bare_part_gets_a_finish(tmp_path, name, said, finish, metallic):
    model, seen, _ = prepared(saved(nut(), tmp_path / f"{name}.stl"), **said)
    assert (seen.finish, model.parts[0].material.metallic) == (finish, metallic)


def test_a_ring_gets_a_concave_collider(tmp_path):
    hulls = measure_body(prepared(saved(trimesh.creation.torus(20, 3), tmp_path / "ring.stl"))[0]).hulls
    assert not any(trimesh.convex.convex_hull(hull).contains([[0, 0, 0]])[0] for hull in hulls)


def test_a_heavy_model_is_reduced_and_looks_the_same(tmp_path):
    picture = Image.new("RGB", (3000, 1500), "#d01818")
    picture.paste("#1840c8", (1800, 0, 3000, 1500))
    entry = Entry(file=saved(painted(ball(detail=5), picture), tmp_path / "ball.glb"), name="ball")
    model, seen = prepare_model(entry, Detail(triangles=2000))
    (part,) = model.parts
    assert (len(part.faces), part.material.color_map.shape, seen.colors) == (
        pytest.approx(2000, abs=50),
        (512, 1024, 3),
        ("red", "blue"),
    )
    assert np.linalg.norm(part.vertices, axis=1) == pytest.approx(0.5, abs=0.005)
    assert part.uv[..., 0] == pytest.approx(part.vertices[part.faces][..., 0] + 0.5, abs=0.01)


def test_pbr_maps_and_a_texture_transform_survive(tmp_path):
    packed = np.zeros((8, 8, 3), np.uint8)
    packed[:4, :, 1], packed[:, :2, 2] = 200, 255
    maps = {
        "metallicRoughnessTexture": Image.fromarray(packed),
        "normalTexture": Image.new("RGB", (4, 4), (120, 130, 250)),
    }
    path = saved(painted(ball(), "#d01818", metallicFactor=0.5, roughnessFactor=1, **maps), tmp_path / "ball.glb")

    def tiled(document, _):
        (material,) = document["materials"]
        pbr = material["pbrMetallicRoughness"]
        for texture in (pbr["baseColorTexture"], pbr["metallicRoughnessTexture"], material["normalTexture"]):
            texture["extensions"] = {"KHR_texture_transform": {"scale": [3, 3]}}

    (part,) = prepared(edit_glb(path, tiled))[0].parts
    material = part.material
    assert (material.roughness_map.tolist(), material.metallic_map.tolist()) == (
        packed[..., 1].tolist(),
        packed[..., 2].tolist(),
    )
    assert (material.metallic, material.normal_map[0, 0].tolist(), np.ptp(part.uv[..., 0])) == (
        0.5,
        [120, 130, 250],
        pytest.approx(3, abs=0.01),
    )


@pytest.mark.parametrize("kind", ["unlit", "glowing"])
def test_a_scan_that_ignores_light_is_not_black(tmp_path, kind):
    def change(document, _):
        (material,) = document["materials"]
        if kind == "unlit":
            material["extensions"] = {"KHR_materials_unlit": {}}
        else:
            material |= {
                "emissiveTexture": material["pbrMetallicRoughness"].pop("baseColorTexture"),
                "emissiveFactor": [1, 1, 1],
            }
            material["pbrMetallicRoughness"]["baseColorFactor"] = [0, 0, 0, 1]

    assert prepared(edit_glb(saved(painted(ball(), "#20a030"), tmp_path / "ball.glb"), change))[1].colors == ("green",)


def test_imported_glass_and_faint_things_have_ids_and_depth_and_a_cut_out_is_its_mask(tmp_path):
    def as_glass(document, _):
        document["materials"][0]["extensions"] = {"KHR_materials_transmission": {"transmissionFactor": 1}}

    y, x = np.mgrid[-1:1:128j, -1:1:128j]
    leaf = Image.fromarray(
        np.dstack([np.full((128, 128, 3), (30, 150, 40)), 255 * (np.hypot(x, 2 * y) < 1)]).astype(np.uint8)
    )
    card = painted(trimesh.creation.box((1, 1, 0.002)), leaf, alphaMode="MASK").apply_transform(Y_UP)
    paths = [
        edit_glb(saved(painted(ball(detail=3), "#ffffff"), tmp_path / "glass.glb"), as_glass),
        saved(
            painted(ball(detail=3), "#ffffff", baseColorFactor=[255, 255, 255, 77], alphaMode="BLEND"),
            tmp_path / "faint.glb",
        ),
        saved(card, tmp_path / "leaf.glb"),
    ]
    (glass, clear, _), (faint, _, _), (_, green, _) = results = [prepared(path) for path in paths]
    assert (clear.is_clear, glass.parts[0].material.transmission, green.colors) == (True, 1, ("green",))
    assert faint.parts[0].material.alpha == pytest.approx(0.3, abs=0.01)
    records = [
        Record(AssetRef(path.stem, f"imported-{path.stem}"), describe_by_name(path.stem), lambda _, model=model: model)
        for path, (model, _, _) in zip(paths, results, strict=True)
    ]
    placements = [place(i + 1, record, (1.2 * i - 1.2, 0, 0.5)) for i, record in enumerate(records)]
    label_pass = render_labels(scene_of(placements, camera_at(20.5, width=256, focal_px=1280)), store_of(*records))
    for id_, area in ((1, np.pi * 32**2), (2, np.pi * 32**2), (3, np.pi * 32 * 16)):
        mask = label_pass.maps.instances == id_
        assert (mask.sum(), label_pass.silhouettes[id_].pixels) == pytest.approx((area, area), rel=0.03)
        assert label_pass.maps.depth[mask].max() < 20.2


def cut_short(path, share=0.7):
    content = path.read_bytes()
    path.write_bytes(content[: int(len(content) * share)])
    return path


def png_that_claims(side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\0IDAT"


def test_each_fault_is_refused_with_its_file_and_its_cause(cones, tmp_path):
    not_finite = trimesh.Trimesh(np.vstack([[np.nan] * 3, ball().vertices[1:]]), ball().faces, process=False)
    causes = {}
    for suffix in ("glb", "stl", "obj", "ply"):
        causes[cut_short(saved(ball(), tmp_path / f"cut {suffix}.{suffix}"), 0.55)] = "cut short"
    for suffix in ("stl", "obj", "ply"):
        causes[saved(not_finite, tmp_path / f"nan {suffix}.{suffix}")] = "not numbers"

    def spoil(document, binary):
        view = document["accessors"][document["meshes"][0]["primitives"][0]["attributes"]["POSITION"]]["bufferView"]
        struct.pack_into("<f", binary, document["bufferViews"][view].get("byteOffset", 0), np.nan)

    def inflate(document, _):
        document["accessors"][document["meshes"][0]["primitives"][0]["indices"]]["count"] = 90_000_000

    causes[edit_glb(saved(ball(), tmp_path / "nan glb.glb"), spoil)] = "not numbers"
    causes[edit_glb(saved(ball(), tmp_path / "dense.glb"), inflate)] = "30,000,000 triangles are over the limit"
    causes[saved(trimesh.PointCloud(ball().vertices), tmp_path / "cloud.ply")] = "no triangles"
    causes[
        saved(painted(ball(), "red", baseColorFactor=[255, 255, 255, 0], alphaMode="BLEND"), tmp_path / "ghost.glb")
    ] = "transparent"
    causes[saved(painted(ball(), Image.new("RGBA", (4, 4)), alphaMode="MASK"), tmp_path / "cut away.glb")] = (
        "transparent"
    )
    causes[scan(tmp_path / "vast", ball(), "red")] = "texture map.png is over the limit of 16,384"
    (tmp_path / "vast" / "texture map.png").write_bytes(png_that_claims(17_000))
    causes[scan(tmp_path / "torn", ball(), "red", texture="skin.jpg")] = "skin.jpg is damaged"
    Image.effect_noise((256, 256), 50).save(tmp_path / "torn" / "skin.jpg")
    cut_short(tmp_path / "torn" / "skin.jpg")
    cv2.imwrite(str(tmp_path / "torn sky.hdr"), np.random.default_rng(0).random((64, 128, 3), np.float32))
    causes[cut_short(tmp_path / "torn sky.hdr")] = "cut short"
    written = {
        "line.obj": (b"v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n", "no area"),
        "page.obj": (b"<html>404</html>", "no triangles"),
        "pointer.glb": (b"version https://git-lfs.example/spec/v1\n", "git lfs pull"),
        "vast sky.hdr": (b"#?RADIANCE\n\n-Y 20000 +X 40000\n", "over the limit"),
        "cut step.step": (step_cylinder(3, 20).encode()[:900], "cut short"),
    }
    for suffix in ("fbx", "usda", "usdz", "blend"):
        content = (cones / f"cone.{suffix}").read_bytes()
        written[f"cut {suffix}.{suffix}"] = (content[: len(content) // 2], "again")
        if suffix != "usdz":
            written[f"alone {suffix}.{suffix}"] = (
                content.replace(b"texture map", b"texture gap"),
                ".png, which is missing",
            )
    del written["alone blend.blend"]
    for name, (content, cause) in written.items():
        (tmp_path / name).write_bytes(content)
        causes[tmp_path / name] = cause
    results = index(entries_in(tmp_path), Cache(), Detail())
    said = {result.entry.file: result.cause if isinstance(result, Fault) else "no fault" for result in results}
    assert {path.name: said[path] for path, cause in causes.items() if cause not in said[path]} == {}


def test_an_edited_texture_is_noticed_in_every_format(cones):
    entries = [Entry(file=cones / f"cone.{suffix}", name="cone") for suffix in ("fbx", "blend", "usda", "gltf")]
    before = [asset.file_record.digest for asset in index(entries, Cache(), Detail())]
    for picture in cones.rglob("*.png"):
        Image.new("RGB", (8, 8), "#d02020").save(picture)
    assert not {asset.file_record.digest for asset in index(entries, Cache(), Detail())} & set(before)


def test_a_material_is_read_from_packed_16_bit_and_exr_maps(tmp_path):
    cv2.imwrite(str(tmp_path / "oak_diff_1k.png"), np.full((8, 8, 3), (0, 32896, 65535), np.uint16))
    Image.new("RGB", (8, 8), (255, 200, 10)).save(tmp_path / "oak_arm_1k.png")
    OpenEXR.File({}, {"RGB": np.full((8, 8, 3), (0.5, 0.5, 1), np.float32)}).write(str(tmp_path / "oak_nor_gl_1k.exr"))
    (oak,) = index(entries_in(tmp_path), Cache(), Detail())
    material = oak.load()
    maps = (material.color_map, material.roughness_map, material.metallic_map, material.normal_map)
    assert [pixels[0, 0].tolist() for pixels in maps] == [[255, 128, 0], 200, 10, [128, 128, 255]]
