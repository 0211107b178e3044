"""The label pass, in real Blender, on scenes whose right answers are known."""

from dataclasses import replace

import numpy as np
import pytest
import trimesh
from helpers.scenes import (
    BALL,
    CARD,
    CUBE,
    ROD,
    SQUARE,
    TINY,
    buffers_of,
    camera_at,
    changed,
    label_maps_of,
    pixel_rays,
    place,
    record,
    scene_of,
    store_of,
)
from scipy import ndimage

from mixcount_gen import Dataset, load_config
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.shapes import lathe, sphere
from mixcount_gen.core.catalog import Catalog
from mixcount_gen.core.mesh import Material, Model
from mixcount_gen.core.scene import Lamp
from mixcount_gen.dataset.manifest import Manifest
from mixcount_gen.dataset.write import Writer
from mixcount_gen.labels.annotate import annotate
from mixcount_gen.pipeline import render_labels
from mixcount_gen.rendering.blender.runtime import load_blender


@pytest.fixture
def saved(tmp_path):
    """Label a scene, write it, and read it back."""

    def save(placements, camera, *records, **changes):
        scene = scene_of(placements, camera, records, **changes)
        label_pass = render_labels(scene, store_of(*records))
        writer = Writer(tmp_path, Manifest.of(load_config(TINY), Catalog()))
        writer.write_scene(
            scene, np.zeros((camera.height, camera.width, 3), np.uint8), label_pass.maps, annotate(scene, label_pass)
        )
        return Dataset(tmp_path).sample(scene.index)

    return save


def test_300_copies_of_one_mesh_have_300_ids_in_each_scene_of_a_process(saved):
    grid = [place(1 + i, BALL, (i % 20 - 9.5, i // 20 - 7, 0.5), 0.8) for i in range(300)]
    for index in (0, 1):
        sample = saved(grid, camera_at(22, width=192, height=160, focal_px=192), BALL, index=index)
        assert np.unique(sample.instance_map).tolist() == list(range(301))
        assert sample.count == 300


def test_the_sun_and_lamps_in_view_add_no_id_and_the_sky_has_no_depth(saved):
    camera = camera_at(5, elevation=10)
    scene = scene_of([], camera)
    lamps = (Lamp("sun", (0, 50, 8), (5, 5), 1.0), Lamp("softbox", (0, 6, 2), (2, 2), 1.0))
    lighting = replace(scene.view.lighting, lamps=lamps)
    sample = saved([place(7, BALL, (0, 0, 0.5))], camera, BALL, lighting=lighting, ground_width=8)
    assert np.unique(sample.instance_map).tolist() == [0, 7]
    assert not sample.depth[:30].any()
    assert not sample.normals[:30].any()
    assert sample.depth.max() < 10


def test_label_maps_are_identical_with_lens_blur_on_and_off():
    placements = [place(1, BALL, (0, -2, 0.5)), place(2, CUBE, (0.4, 2, 0.5))]
    sharp, store = scene_of(placements, camera_at(6, elevation=30)), store_of(BALL, CUBE)
    blurred = changed(sharp, camera=replace(sharp.view.camera, aperture=0.5))
    for name in ("instances", "depth", "normals"):
        assert np.array_equal(*(getattr(label_maps_of(scene, store), name) for scene in (sharp, blurred)))
    assert np.abs(buffers_of(sharp, store).albedo - buffers_of(blurred, store).albedo).max() > 0.01


def test_depth_edges_are_mask_edges_with_nothing_in_between(saved):
    square = record("square", SQUARE)
    sample = saved([place(1, square, (0.1, 0.2, 2), degrees=(0, 0, 25))], camera_at(5), square)
    assert sample.instance_map.any()
    assert sample.depth == pytest.approx(np.where(sample.instance_map == 1, 3, 5), abs=1e-4)


def test_a_wall_facing_a_wide_lens_has_one_depth(saved):
    assert saved([], camera_at(2, focal_px=30)).depth == pytest.approx(2, abs=1e-4)


@pytest.mark.parametrize(("width", "height"), [(160, 90), (75, 141)])
def test_back_projection_lands_on_the_ground(saved, width, height):
    sample = saved([], camera_at(3, elevation=55, azimuth=30, roll=12, width=width, height=height))
    directions, origin = pixel_rays(sample.annotation)
    assert sample.depth.all()
    assert (origin + directions * sample.depth[..., None])[..., 2] == pytest.approx(0, abs=1e-3)


def test_the_floor_normal_under_a_tilted_rolled_camera_matches_the_formula(saved):
    elevation, roll = np.radians([50, 20])
    expected = [-np.sin(roll) * np.cos(elevation), -np.cos(roll) * np.cos(elevation), -np.sin(elevation)]
    sample = saved([], camera_at(3, elevation=50, azimuth=70, roll=20))
    assert np.abs(sample.normals - expected).max() < 1 / 127.5


@pytest.mark.parametrize("crease", [40, 180], ids=["sharp", "smoothed in its file"])
def test_each_face_of_a_block_has_one_normal(saved, crease):
    mesh = Mesh(*(np.array(values) for values in (trimesh.creation.box().vertices, trimesh.creation.box().faces)))
    block = replace(record(f"block {crease}", mesh), load=lambda _: Model.of([mesh.part(Material(), crease=crease)]))
    sample = saved([place(1, block, (0, 0, 0.5), degrees=(0, 0, 20))], camera_at(3), block)
    assert np.abs(sample.normals[sample.instance_map == 1] - (0, 0, -1)).max() < 0.01


def test_normals_face_the_camera_on_the_back_of_a_thin_sheet(saved):
    square = record("square", SQUARE)
    sample = saved([place(1, square, (0, 0, 1), degrees=(180, 0, 0))], camera_at(3), square)
    assert sample.normals[64, 64] == pytest.approx([0, 0, -1], abs=0.01)


@pytest.mark.parametrize(("name", "material"), [("glass", Material(transmission=1)), ("faint", Material(alpha=0.3))])
def test_see_through_objects_have_ids_and_depth_and_occlude(saved, name, material):
    ghost = record(name, sphere(1, 24), material)
    sample = saved([place(1, ghost, (0, 0, 2)), place(2, CUBE, (0, 0, 0.25), 0.5)], camera_at(5), ghost, CUBE)
    assert sample.instance_map[64, 64] == 1
    assert sample.depth[64, 64] == pytest.approx(2.5, abs=0.02)
    assert sample.counts == {name: 1, "cube": 0}


def test_a_cut_out_leaf_has_the_mask_of_the_leaf_and_is_fully_visible(saved):
    x, y = np.meshgrid(*[np.linspace(0, 1, 256)] * 2)
    leaf = record("leaf", SQUARE, Material(alpha_map=np.where(x + y < 0.8, 255, 0).astype(np.uint8)))
    sample = saved([place(1, leaf, (0, 0, 1))], camera_at(2.28), leaf)
    (instance,) = sample.annotation.instances
    assert instance.pixels == pytest.approx(0.32 * 100**2, rel=0.03)
    assert instance.box[:2] == (14, 14)
    assert instance.visible_fraction > 0.99


def test_a_rod_split_in_two_counts_once_with_its_point_on_itself(saved):
    sample = saved(
        [place(1, ROD, (0, 0, 0.1), 4), place(2, CUBE, (0, 0, 0.8), role="distractor")], camera_at(5), ROD, CUBE
    )
    rod = sample.annotation.instances[0]
    assert ndimage.label(sample.instance_map == 1)[1] == 2
    assert sample.counts["rod"] == 1
    assert sample.instance_map[int(rod.point[1]), int(rod.point[0])] == 1
    assert rod.visible_fraction == pytest.approx(1 - (1 / 3.7) / (4 / 4.8), abs=0.03)


def test_a_rings_point_is_on_the_ring(saved):
    ring = record("ring", lathe([(8, 0), (10, 0), (10, 1), (8, 1), (8, 0)]))
    sample = saved([place(1, ring, (0, 0, 0.1), 2)], camera_at(3), ring)
    x, y = sample.points()[0].astype(int)
    assert (sample.instance_map[64, 64], sample.instance_map[y, x]) == (0, 1)


def test_stacked_cards_have_disjoint_masks_and_fractions_of_at_most_one(saved):
    cards = [place(1 + i, CARD, (0.4 * i - 0.8, 0, 0.003 + 0.006 * i), 2) for i in range(5)]
    sample = saved(cards, camera_at(4), CARD)
    fractions = [instance.visible_fraction for instance in sample.annotation.instances]
    assert fractions == pytest.approx([0.2, 0.2, 0.2, 0.2, 1], abs=0.025)
    assert max(fractions) <= 1
    assert sum(instance.pixels for instance in sample.annotation.instances) == np.count_nonzero(sample.instance_map)
    assert [instance.counted for instance in sample.annotation.instances] == [False] * 4 + [True]
    assert sample.annotation.queries[0].ignored == [1, 2, 3, 4]


def test_the_image_border_cuts_the_visible_box_but_not_the_amodal_one(saved):
    square = record("square", SQUARE)
    sample = saved([place(1, square, (-2, 0, 1)), place(2, square, (1, 0, 1))], camera_at(5), square)
    cut, whole = sample.annotation.instances
    assert (cut.box, cut.amodal_box, cut.truncated) == ((0, 48, 16, 80), (-16, 48, 16, 80), True)
    assert (cut.visible_fraction, whole.visible_fraction, whole.truncated) == (0.5, 1, False)
    assert [exemplar.instance for exemplar in sample.annotation.classes[0].exemplars] == [2, 1]


def test_rendering_leaves_no_data_in_blender():
    scene, store = scene_of([place(1, BALL, (0, 0, 0.5))], camera_at(3, width=32, height=32)), store_of(BALL)

    def blocks_after_a_render():
        label_maps_of(scene, store), buffers_of(scene, store)
        return len(load_blender().data.user_map())

    assert blocks_after_a_render() == blocks_after_a_render()
