"""A stored world, shown again."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
from helpers.model_files import ball, bolt, nut, painted, saved
from helpers.paths import DATA
from helpers.scenes import TINY, contents, pixel_rays, run

from mixcount_gen import BadInput, Dataset, MixCountError, export, generate, render, validate
from mixcount_gen.core.camera import looking_down, pose_matrix

RELEASED = DATA / "format-1"


def surface_points(sample, id_):
    """Where in the world the pixels of one object are."""
    directions, origin = pixel_rays(sample.annotation)
    return (origin + directions * sample.depth[..., None])[sample.instance_map == id_]


def assert_shows_the_same_world(new, old):
    assert new.scene.world == old.scene.world
    assert validate(new.root) == []
    for instance in new.annotation.instances:
        placement = old.scene.world.by_id[instance.id]
        assert np.linalg.norm(surface_points(new, instance.id) - placement.position, axis=1).max() < placement.size


def test_with_nothing_set_the_files_are_the_same(tiny, tmp_path):
    result = run("render", tiny[1].folder, "--out", tmp_path)
    again = Dataset(tmp_path)[0]
    assert result.stdout.endswith(f"{again.folder}\n")
    assert contents(again.folder) == contents(tiny[1].folder)
    assert contents(tmp_path).items() <= contents(tiny.root).items()


def test_scene_json_alone_is_enough(tiny, tmp_path):
    shutil.copy(tiny[2].folder / "scene.json", tmp_path)
    again = render(tmp_path / "scene.json", tmp_path / "out")
    new, old = contents(again.folder), contents(tiny[2].folder)
    assert {name for name in old if new[name] != old[name]} == {"scene.json"}  # which names another dataset
    assert again.scene == tiny[2].scene and validate(again.root) == []
    for class_id in again.counts:
        assert np.array_equal(again.external_exemplar(class_id), tiny[2].external_exemplar(class_id))


def test_another_size_shows_the_same_view(tiny, tmp_path):
    old, new = tiny[0], render(tiny[0].folder, tmp_path / "out", {"image.width": 384, "outputs.normals": False})
    assert (new.image.shape, "normals" in new, new.counts) == ((288, 384, 3), False, old.counts)
    assert (new.instance_map[1::3, 1::3] == old.instance_map).mean() > 0.999
    assert_shows_the_same_world(new, old)
    assert sum(export(new.root, "coco", tmp_path / "coco").scenes.values()) == 1


@pytest.mark.parametrize(
    "settings",
    [
        {"lighting.lamps": "flash", "effects.exposure": -1},
        {"seed": 7},
        {"render.quality": "standard"},
        {"camera.depth_of_field": 1},
    ],
)
def test_another_light_or_quality_changes_the_picture_and_no_map(tiny, tmp_path, settings):
    old, new = tiny[0], render(tiny[0].folder, tmp_path, settings)
    assert np.array_equal(new.instance_map, old.instance_map) and not np.array_equal(new.image, old.image)
    assert new.counts == old.counts
    assert_shows_the_same_world(new, old)


def test_another_elevation_keeps_the_lens_and_has_its_own_labels(tiny, tmp_path):
    old, new = tiny[0], render(tiny[0].folder, tmp_path, {"camera.elevation": 20})
    before, after = old.scene.view.camera, new.scene.view.camera
    assert np.degrees(np.arcsin(-after.world_from_camera[2, 2])) == pytest.approx(20)
    assert after.focal_px == pytest.approx(before.focal_px)
    assert not np.array_equal(new.instance_map, old.instance_map)
    assert not any(instance.truncated for instance in new.annotation.instances if instance.role == "target")
    assert_shows_the_same_world(new, old)


def test_another_lens_keeps_the_cameras_angles(tiny, tmp_path):
    new = render(tiny[1].folder, tmp_path, {"camera.focal_length": 200})
    rotations = (sample.scene.view.camera.world_from_camera[:3, :3] for sample in (tiny[1], new))
    assert np.allclose(*rotations, atol=1e-6)


def test_objects_that_a_new_view_leaves_out_are_not_counted(tiny, tmp_path):
    old = tiny[0]
    first = old.scene.world.targets[0]
    pose = pose_matrix(np.add(first.position, (0, 0, 4 * first.size)), looking_down(90, azimuth=140))
    new = render(old.folder, tmp_path / "out", {"camera.pose": pose, "camera.focal_px": 200})
    assert 1 <= new.count < old.count and new.instance_map[48, 64] in (first.id, first.container)
    assert_shows_the_same_world(new, old)
    with pytest.raises(MixCountError, match="cannot be counted"):
        render(old.folder, tmp_path / "exact", {"camera.pose": pose, "visibility.policy": "exact"})


def test_objects_in_plain_view_are_counted_even_where_they_became_illegible(tiny, tmp_path, caplog):
    new = render(tiny[0].folder, tmp_path, {"image.width": 64, "visibility.min_pixels": 1, "effects.blur": 4})
    assert new.count == tiny[0].count and "hard to make out" in caplog.text
    assert validate(tmp_path) == []


@pytest.mark.parametrize("key", ["objects.count=3", "layout=grid", "image.monochrome=true", "ground.include=cork"])
def test_a_key_that_would_change_the_world_is_refused(tiny, tmp_path, key):
    result = run("render", tiny[0].folder, "--out", tmp_path / "out", "--set", key)
    assert (result.returncode, key.partition("=")[0] in result.stderr, (tmp_path / "out").exists()) == (2, True, False)


def test_nothing_is_overwritten_or_mixed(tiny, tmp_path):
    with pytest.raises(BadInput, match="already holds scene 0"):
        render(tiny[0].folder, tiny.root, {"seed": 1})
    with pytest.raises(BadInput, match=r"has no scene\.json"):
        render(tiny.root, tmp_path)
    for sample in tiny[:2]:
        render(sample.folder, tmp_path, {"lighting.lamps": "sun"})
    assert (len(Dataset(tmp_path)), Dataset(tmp_path).missing, validate(tmp_path)) == (2, [], [])
    with pytest.raises(BadInput, match="made differently"):
        generate({**TINY, "lighting.lamps": "sun"}, tmp_path, scenes=3, workers=0)


def test_a_users_models_are_found_again_and_a_changed_one_is_named(tmp_path):
    saved(nut(18), tmp_path / "parts" / "nut.stl")
    saved(painted(ball(), "#d01818"), tmp_path / "parts" / "ball.glb")
    settings = {
        **TINY,
        "classes.include": [],
        "classes.per_scene": 2,
        "objects.count": 4,
        "visibility.min_legibility": 0,
        "assets.objects": tmp_path / "parts",
    }
    (old,) = generate(settings, tmp_path / "data", scenes=1, workers=0)
    assert contents(render(old.folder, tmp_path / "same").folder) == contents(old.folder)
    assert not any(str(tmp_path).encode() in content for content in contents(tmp_path / "same").values())

    wide = render(old.folder, tmp_path / "wide", {"image.width": 1600, "image.height": 32})
    assert render(wide.folder, tmp_path / "wide again").scene.world == old.scene.world

    moved = shutil.move(tmp_path / "parts", tmp_path / "moved")
    with pytest.raises(BadInput, match=r"nut: it was not found.*assets\.objects"):
        render(old.folder, tmp_path / "lost")
    assert contents(render(old.folder, tmp_path / "found", {"assets.objects": moved}).folder) == contents(old.folder)
    saved(bolt(20), moved / "nut.stl")
    with pytest.raises(BadInput, match="nut: it has changed"):
        render(old.folder, tmp_path / "changed", {"assets.objects": moved})


@pytest.mark.parametrize(
    ("name", "settings"), [("dataset", {}), ("smeared-normals", {"assets.objects": RELEASED / "parts"})]
)
def test_a_scene_of_the_first_release_renders_again(tmp_path, name, settings):
    old = Dataset(RELEASED / name)[0]
    new = render(old.folder, tmp_path, settings)
    assert (new.instance_map == old.instance_map).mean() > 0.999 and new.counts == old.counts
    assert [replace(placement, asset=None) for placement in new.scene.world.placements] == [
        replace(placement, asset=None) for placement in old.scene.world.placements
    ]
    assert validate(tmp_path) == []
    if name == "dataset":
        blocks = (sample.image.reshape(9, 8, 12, 8, 3).mean(axis=(1, 3)).ravel() for sample in (new, old))
        assert np.corrcoef(*blocks)[0, 1] > 0.95


def test_a_scene_of_the_first_release_says_which_asset_has_changed(tmp_path):
    old = Dataset(shutil.copytree(RELEASED / "dataset", tmp_path / "copy"))[0]
    asset, file = old.scene.world.targets[0].asset, old.folder / "scene.json"
    file.write_text(file.read_text().replace(asset.digest, "0" * 20))
    with pytest.raises(BadInput, match=f"{asset.id}: it has changed"):
        render(old.folder, tmp_path / "out")


@pytest.mark.parametrize(
    ("old", "new", "word"), [('"silver"', '"red"', "colour"), ('"size":0.03', '"size":0.02', "shape")]
)
def test_a_file_that_this_release_reads_differently_is_named(tmp_path, old, new, word):
    """The edits stand for a release that had read another colour or size from the same file."""
    folder = Dataset(shutil.copytree(RELEASED / "smeared-normals", tmp_path / "copy"))[0].folder
    (folder / "scene.json").write_text((folder / "scene.json").read_text().replace(old, new))
    with pytest.raises(BadInput, match=f"block: this release reads its file as another {word}"):
        render(folder, tmp_path / "out", {"assets.objects": RELEASED / "parts"})
