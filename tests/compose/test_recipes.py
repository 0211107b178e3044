import numpy as np
import pytest
from helpers.scenes import TINY, TINY_ARGUMENTS, composed, contents, run, sampler_for

from mixcount_gen import BadInput, Camera, Pose, SceneRequest, Target, generate, looking_down, render_scene, validate

OPEN = {"image": {"width": 256, "height": 256}, "ground.include": "linen"}


def scene_for(request, index=0):
    return composed(sampler_for(OPEN, lambda rng, catalog: request), index)[0]


def test_what_a_recipe_asks_for_is_what_the_scene_holds():
    targets = [Target("die", 9), Target("red-die", 4), Target("capsule", count=2)]
    request = SceneRequest(
        targets=targets,
        layout="scatter",
        containers="tray",
        distractors=["mug"],
        hdri="studio",
        lamp="flash",
        elevation=77,
        tags=["mine"],
    )
    scene = scene_for(request)
    names = [placement.asset.id for placement in scene.world.placements]
    assert [names.count(class_id) for class_id in scene.world.classes] == [9, 4, 2]
    assert [description.category for description in scene.world.classes.values()] == ["die", "die", "capsule"]
    assert ("tray" in names[-2], "mug" in names[-1], len(names)) == (True, True, 17)
    assert (scene.view.lighting.hdri.id, scene.view.lighting.lamps[0].kind) == ("studio", "flash")
    assert np.degrees(np.arcsin(-scene.view.camera.world_from_camera[2, 2])) == pytest.approx(77)
    assert {"scatter", "mine"} <= set(scene.tags)


@pytest.mark.parametrize("containers", [None, ["tray"]])
def test_explicit_poses_are_kept_and_stack_where_they_meet(containers):
    poses = [Pose(0, 0), Pose(0.05, 0.02, turn=45), Pose(-0.04, 0.03), Pose(-0.036, 0.03)]
    scene = composed(
        sampler_for(
            {**OPEN, "camera.elevation": 45},
            lambda *_: SceneRequest(targets=[Target("red-die", size=0.02, poses=poses)], containers=containers),
        )
    )[0]
    places = np.array([target.position for target in scene.world.targets])
    assert places[:, :2] == pytest.approx(np.array([(pose.x, pose.y) for pose in poses]), abs=3e-3)
    assert places[:, 2] - places[0, 2] == pytest.approx([0, 0, 0, 0.02], abs=1e-3)


def test_a_recipes_camera_is_fixed_at_true_scale():
    camera = Camera(200, 100, 300, (0, 0, 0.3), looking_down(90))
    scene = scene_for(SceneRequest(targets=[Target("red-die", 5)], containers=[], camera=camera))
    assert (scene.view.camera.width, scene.view.camera.position, scene.world.targets[0].size) == (
        200,
        (0, 0, 0.3),
        pytest.approx(0.016),
    )


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        (None, "must return a SceneRequest"),
        (SceneRequest(targets=["die"]), "list"),
        (SceneRequest(targets=[Target("dye")]), "Did you mean 'die'"),
        (SceneRequest(targets=[Target("die", 2.5)]), "whole number"),
        (SceneRequest(targets=[Target("die", 50_000)]), "20,000"),
        (SceneRequest(targets=[Target("die", size=16)]), "metres"),
        (SceneRequest(targets=[Target("steel-hex-nut"), Target("steel-flange-nut")]), "could mean the other"),
        (SceneRequest(layout="heap"), "natural"),
        (SceneRequest(layout="spiral"), "Choose from"),
        (SceneRequest(elevation=120), "elevation"),
        (SceneRequest(containers="cauldron"), "cauldron"),
    ],
)
def test_a_bad_request_is_refused_before_anything_is_written(tmp_path, request_, message):
    with pytest.raises(BadInput, match=message):
        generate(OPEN, tmp_path / "out", recipe=lambda rng, catalog: request_, workers=0)
    assert not (tmp_path / "out").exists()


def test_a_layout_that_loses_objects_is_refused():
    with pytest.raises(BadInput, match="each of them once"):
        scene_for(
            SceneRequest(targets=[Target("die", 3)], layout=lambda rng, objects, floor: [floor.lay(objects[0], 0, 0)])
        )


def test_an_exception_in_a_recipe_shows_the_users_own_line(tmp_path):
    (tmp_path / "mine.py").write_text("def broken(rng, catalog):\n    sides = 0\n    return 6 / sides\n")
    result = run("generate", "--out", tmp_path / "out", "--recipe", f"{tmp_path}/mine.py:broken")
    assert result.returncode == 2
    assert all(
        fact in result.stderr for fact in ('mine.py", line 3, in broken', "return 6 / sides", "ZeroDivisionError")
    )
    assert "mixcount_gen" not in result.stderr
    assert (
        "Did you mean 'broken'"
        in run("generate", "--out", tmp_path / "out", "--recipe", f"{tmp_path}/mine.py:brokn").stderr
    )


def test_a_recipe_runs_alike_from_the_command_line_and_python_and_an_edited_one_is_refused(tmp_path):
    source = "from mixcount_gen import *\nN = 5\ndef five(*_): return SceneRequest(targets=[Target('die', N)])"
    (file := tmp_path / "mine.py").write_text(source)
    assert (
        run("generate", "--out", tmp_path / "a", "--scenes", 1, "--recipe", f"{file}:five", *TINY_ARGUMENTS).returncode
        == 0
    )
    shot = render_scene(TINY, recipe=f"{file}:five")
    dataset = generate(TINY, tmp_path / "a", scenes=2, recipe=f"{file}:five", progress=False)
    assert (shot.annotation, [sample.count for sample in dataset], validate(dataset.root)) == (
        dataset[0].annotation,
        [5, 5],
        [],
    )
    assert shot._repr_png_().startswith(b"\x89PNG")
    before = contents(dataset.root)
    file.write_text(source.replace("= 5", "= 6"))
    with pytest.raises(BadInput, match="another recipe"):
        generate(TINY, tmp_path / "a", scenes=3, recipe=f"{file}:five")
    assert contents(dataset.root) == before
