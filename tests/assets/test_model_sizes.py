"""A model is the object alone, measured along its own axes, and any guess about its size is said."""

import shutil

import numpy as np
import pytest
import trimesh
from helpers.model_files import ball, bolt, bowl, nut, painted, prepared, saved, turned_anyhow
from helpers.paths import INPUTS
from helpers.scenes import run


def scanned(folder, tmp_path):
    return " ".join(run("assets", "scan", folder, "--out", tmp_path / "out.csv").stdout.split())


def sheet(points):
    """A strip 300 mm wide along x, through these (y, z)."""
    vertices = [(x, y, z) for y, z in points for x in (-150, 150)]
    quads = range(0, len(vertices) - 2, 2)
    return trimesh.Trimesh(vertices, [face for i in quads for face in ((i, i + 1, i + 3), (i, i + 3, i + 2))])


def slab(width, thickness):
    return trimesh.creation.box((width, width, thickness)).apply_translation((0, 0, -thickness / 2))


TOMATO = ball(30).apply_translation((0, 0, 30))
FLOOR = sheet([(-150, 0), (150, 0)])
BEND = [(100 + 50 * np.sin(turn), 50 - 50 * np.cos(turn)) for turn in np.linspace(0, np.pi / 2, 8)]
BACKDROPS = {
    "sheet": FLOOR,
    "subdivided sheet": FLOOR.subdivide().subdivide(),
    "slab": slab(400, 5),
    "sweep": sheet([(-150, 0), *BEND, (150, 200)]),
    "floor and wall": FLOOR + sheet([(160, 1), (160, 200)]),
}


def test_a_floor_is_left_out_and_the_scan_says_so(tmp_path):
    said = scanned(INPUTS / "floor-plane", tmp_path)
    assert "60.0 x 60.0 x 60.0 mm" in said and "red tomato" in said and "backdrop ('Floor') was left out" in said


def test_a_tag_keeps_the_floor(tmp_path):
    shutil.copytree(INPUTS / "floor-plane", folder := tmp_path / "in")
    scanned(folder, tmp_path)
    (folder / "catalog.yaml").write_text("- {file: tomato.glb, tags: keep-backdrop}")
    (tmp_path / "out.csv").unlink()
    assert "300.0 x 300.0 x 60.0 mm" in scanned(folder, tmp_path)


@pytest.mark.parametrize("kind", BACKDROPS)
def test_a_backdrop_is_known_by_its_shape_in_one_mesh_and_at_any_angle(tmp_path, kind):
    _, appearance, sides = prepared(saved(turned_anyhow(TOMATO + BACKDROPS[kind], 3), tmp_path / "tomato.stl"))
    assert sides == pytest.approx([60] * 3, rel=0.02) and "left out" in appearance.notes[0]


def test_a_small_floor_is_known_by_its_name(tmp_path):
    scene = trimesh.Scene({"tomato": painted(TOMATO, "red"), "Ground_Plane": painted(slab(80, 3), "white")})
    assert prepared(saved(scene.scaled(0.001), tmp_path / "tomato.glb"))[2] == pytest.approx([60] * 3)


@pytest.mark.parametrize(
    "mesh",
    [
        slab(80, 2) + TOMATO,  # on a stand
        slab(100, 1.6) + trimesh.creation.box((40, 40, 3)).apply_translation((0, 0, 1.5)),  # a chip on its board
        FLOOR + FLOOR.copy().apply_scale(0.2).apply_translation((0, 0, 0.1)),  # a label on a card
        bowl(150, 12) + ball(10).apply_translation((0, 0, 14)),  # a pea on a plate
        trimesh.creation.box([200] * 3) + ball(8).apply_translation((0, 0, 108)),  # a knob on a box
        ball(100) + ball(10),  # a bubble in a marble
        trimesh.creation.cylinder(150, 3).apply_translation((0, 0, -1.5)) + TOMATO,  # a lid with a knob
        slab(100, 1.6) + trimesh.creation.box((20, 20, 3)).apply_translation((0, 0, 1.5)),  # a small chip on its board
    ],
)
def test_an_object_keeps_its_own_large_parts(tmp_path, mesh):
    model = prepared(saved(mesh, tmp_path / "thing.stl"))[0]
    assert len(model.faces) == len(mesh.faces)


def test_the_background_of_a_sign_is_kept(tmp_path):
    letter = trimesh.creation.box((50, 50, 2)).apply_translation((0, 0, 1))
    scene = trimesh.Scene({"Text": painted(letter, "white"), "Background": painted(slab(80, 3), "blue")})
    assert max(prepared(saved(scene.scaled(0.001), tmp_path / "sign.glb"))[2]) == pytest.approx(80)


def test_a_surface_is_not_a_floor_because_some_of_its_faces_are_named_so(tmp_path):
    house = trimesh.creation.box([100] * 3) + ball(15).apply_translation((0, 0, 60))
    vertices = [f"v {x} {y} {z}" for x, y, z in house.vertices]
    faces = [f"f {a} {b} {c}" for a, b, c in house.faces + 1]
    (tmp_path / "house.mtl").write_text("newmtl floor\nKd 0.3 0.2 0.1\nnewmtl wall\nKd 0.8 0 0")
    lines = ["mtllib house.mtl", *vertices, "usemtl floor", faces[0], "usemtl wall", *faces[1:], ""]
    (path := tmp_path / "house.obj").write_text("\n".join(lines))
    assert len(prepared(path)[0].faces) == len(house.faces)


def test_length_is_measured_along_the_objects_own_axes(tmp_path):
    assert scanned(INPUTS / "diagonal-length", tmp_path).count("100.0 x 8.0 x 8.0 mm") == 2


@pytest.mark.parametrize("seed", range(4))
def test_turning_a_part_does_not_change_its_sides(tmp_path, seed):
    for part in (bolt(20), nut(), trimesh.creation.box((30, 20, 10)), trimesh.creation.box([20] * 3), bowl()):
        sides = prepared(saved(turned_anyhow(part, seed), tmp_path / "part.stl"))[2]
        assert sorted(sides) == pytest.approx(sorted(part.extents), rel=0.02)


def test_a_thing_that_stands_on_its_base_is_not_tilted(tmp_path):
    arm = trimesh.creation.cylinder(4, segment=[(0, 0, 4), (150, 0, 150)])
    lamp = trimesh.creation.cylinder(25, 8).apply_translation((0, 0, 3)) + arm
    assert prepared(saved(lamp, tmp_path / "lamp.stl"))[2] == pytest.approx(lamp.extents, rel=0.01)


def test_a_stated_unit_is_believed(tmp_path):
    said = scanned(INPUTS / "units-gltf-over-3m", tmp_path)
    assert "3500.0 x 200.0 x 200.0 mm" in said and "it is 3.5 m long" in said and "assumed" not in said


def test_an_assumed_unit_is_said_and_an_unlikely_size_is_flagged(tmp_path):
    said = scanned(INPUTS / "units-inch-stl", tmp_path)
    assert "5.0 x 2.5 x 0.5 mm (unit assumed: mm)" in said and "127 mm in inches" in said.partition("Worth a look")[2]


def test_a_size_in_the_name_settles_the_doubt(tmp_path):
    saved(nut(3), tmp_path / "in" / "nut_M3.stl")
    saved(bolt(400, 100).apply_scale(0.03), tmp_path / "in" / "bolt_M100x400.stl")
    doubts = scanned(tmp_path / "in", tmp_path).partition("Worth a look")[2]
    assert "bolt_M100x400: its file states no unit" in doubts and "nut_M3" not in doubts


@pytest.mark.parametrize(
    ("comment", "millimetres"),
    [("This file uses centimeters as units for non-parametric coordinates.", 20), ("File units = inches", 50.8)],
)
def test_a_unit_that_an_exporter_notes_in_a_comment_is_believed(tmp_path, comment, millimetres):
    path = saved(trimesh.creation.box([2] * 3), tmp_path / "cube.obj")
    path.write_text(f"# {comment}\r\n{path.read_text()}")
    assert prepared(path)[2] == pytest.approx([millimetres] * 3)
