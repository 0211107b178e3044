"""A user's own rig: a fixed camera at true scale, a region, a photographed ground, and camera effects."""

from dataclasses import replace

import numpy as np
import pytest
from helpers.scenes import TINY, agreement_with_trimesh, composed, pixel_rays, sampler_for
from PIL import Image
from scipy.spatial.transform import Rotation

from mixcount_gen import BadInput, generate, looking_down, render_scene, validate
from mixcount_gen.core.camera import pose_matrix
from mixcount_gen.core.scene import Effects
from mixcount_gen.rendering.camera_effects import apply_camera_effects

RIG = {
    **TINY,
    "image": {"width": 192, "height": 128},
    "camera": {"height": 0.4, "focal_px": 400},
    "classes.include": ["red-die", "blue-die"],
}


@pytest.mark.parametrize("layout", ["drop", "scatter", "grid", "clusters"])
def test_a_fixed_camera_stays_put_and_objects_keep_their_true_size(layout):
    for index in range(2):
        scene, label_pass = composed(sampler_for({**RIG, "layout": layout}), index)
        assert scene.view.camera.position == pytest.approx((0, 0, 0.4))
        assert scene.view.camera.K.tolist() == [[400, 0, 96], [0, 400, 64], [0, 0, 1]]
        assert [target.size for target in scene.world.targets] == pytest.approx([0.016] * len(scene.world.targets))
        assert all(16**2 <= label_pass.amodal_pixels(target.id) < 26**2 for target in scene.world.targets)


def test_a_calibrated_pose_and_principal_point_are_the_cameras(tmp_path):
    pose = pose_matrix((1.1, 0.3, 0.35), looking_down(60, azimuth=100, roll=5))
    settings = {**RIG, "camera": {"pose": pose.tolist(), "focal_px": 420, "principal_point": [80.5, 75]}}
    sample = generate(settings, tmp_path, scenes=1, workers=0, progress=False)[0]
    directions, origin = pixel_rays(sample.annotation)
    assert np.array(sample.annotation.camera.world_from_camera) == pytest.approx(pose)
    assert [row[2] for row in sample.annotation.camera.K] == [80.5, 75, 1]
    assert (origin + directions * sample.depth[..., None])[sample.instance_map == 0, 2] == pytest.approx(0, abs=1e-4)
    assert agreement_with_trimesh(sample, sampler_for(settings).store) > 0.998
    assert validate(tmp_path) == []


def test_objects_keep_to_a_region_and_run_across_the_border():
    objects = {"count": 12, "region": [-1, -0.02, 1, 0.04], "across_border": True}
    settings = {key: value for key, value in RIG.items() if key != "objects.count"} | {
        "objects": objects,
        "visibility.policy": "natural",
    }
    outcomes = [composed(sampler_for(settings), index) for index in range(6)]
    assert all(
        -0.02 + 0.006 < target.position[1] < 0.04 - 0.006 for scene, _ in outcomes for target in scene.world.targets
    )
    boxes = np.array([silhouette.box for _, label_pass in outcomes for silhouette in label_pass.silhouettes.values()])
    assert boxes[:, 0].min() < 0
    assert boxes[:, 2].max() > 192


def test_a_view_too_small_to_keep_objects_apart_has_them_dropped_instead():
    scene, _ = composed(sampler_for({**RIG, "objects.count": 42, "layout": {"scatter": 1000, "drop": 1}}))
    assert (len(scene.world.targets), scene.tags[0]) == (42, "drop")


def test_a_region_out_of_view_is_refused(tmp_path):
    with pytest.raises(BadInput, match=r"objects\.region"):
        generate({**RIG, "objects.region": [5, 5, 6, 6]}, tmp_path / "out")


def test_a_photograph_is_the_ground_at_its_stated_width_the_right_way_up_and_takes_shadows(tmp_path):
    photo = np.full((128, 192, 3), 180, np.uint8)
    photo[:32, :48] = (30, 40, 200)
    Image.fromarray(photo).save(tmp_path / "belt.png")
    settings = {**RIG, "ground.photo": tmp_path / "belt.png", "ground.width": 0.192, "lighting.lamps": "sun"}
    shot = render_scene(
        {**settings, "objects.region": [0, -0.05, 0.09, 0.02], "objects.count": 3, "effects.vignette": 0}
    )
    is_blue = shot.image[..., 2] > 1.5 * shot.image[..., 0]
    assert is_blue[:31, :47].all()
    assert not is_blue[34:, :60].any()
    ground = shot.image[34:, :, 1][shot.instance_map[34:] == 0]
    assert np.quantile(ground, 0.005) < 0.85 * np.median(ground)


def test_monochrome_scenes_are_grey_and_never_rest_on_colour(tmp_path):
    dataset = generate(
        {**TINY, "image.monochrome": True, "image.format": "png"}, tmp_path, scenes=3, workers=0, progress=False
    )
    for sample in dataset:
        assert np.ptp(sample.image, axis=-1).max() == 0
        assert np.ptp(sample.external_exemplar(next(iter(sample.counts))), axis=-1).max() == 0
        named = {query.class_id.partition("--")[0] for query in sample.annotation.queries if query.class_id}
        assert not {"red-die", "blue-die"} <= named


def test_exposure_and_color_cast_are_in_stops_and_contrast_parts_light_from_dark():
    light = np.full((2, 2, 3), [0.1, 0.4, 0.8], np.float32)
    assert np.allclose(apply_camera_effects(light, Effects(exposure=-1, color_cast=(1, -1)), seed=0), [0.1, 0.2, 0.2])
    assert np.allclose(apply_camera_effects(light, Effects(contrast=2), seed=0), [0.025, 0.4, 1.6])
    assert not np.ptp(apply_camera_effects(light, Effects(monochrome=True, color_cast=(1, 0)), seed=0), axis=-1).any()


@pytest.mark.parametrize("name", ["noise", "vignette", "blur"])
def test_effects_change_the_picture_but_move_no_pixel(name):
    light = np.full((512, 512, 3), 0.1, np.float32)
    light[100:103, 400:403] = 1
    changed = apply_camera_effects(
        light, replace(Effects(), **{name: {"noise": 0.02, "vignette": 0.4, "blur": 2}[name]}), seed=0
    )
    assert not np.allclose(changed, light)
    assert np.argwhere(changed[..., 1] > 0.5).mean(axis=0).tolist() == [101, 401]
    assert np.array_equal(apply_camera_effects(light, Effects(), seed=0), light)


def test_a_pose_matrix_turns_scales_and_moves():
    for numbers in np.random.default_rng(0).normal(size=(20, 8)):
        position, turn, scale = numbers[:3], numbers[3:7], abs(numbers[7])
        expected = np.block([[scale * Rotation.from_quat(turn).as_matrix(), position[:, None]], [np.eye(4)[3]]])
        assert pose_matrix(position, turn, scale) == pytest.approx(expected)
