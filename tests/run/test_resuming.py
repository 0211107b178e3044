"""A dataset is one thing: what may be added to it, what may not, and what is made again."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers.scenes import TINY, TINY_ARGUMENTS, contents, run, sampler_for

import mixcount_gen
from mixcount_gen import BadInput, MixCountError, SceneRequest, Target, export, generate, load_config, validate
from mixcount_gen.core.catalog import Catalog
from mixcount_gen.dataset.manifest import Manifest
from mixcount_gen.dataset.records import RunRecord
from mixcount_gen.run import preflight
from mixcount_gen.run.requests import probe

QUIETLY = {"workers": 0, "progress": False}
RECIPE = """
from pathlib import Path
from mixcount_gen import SceneRequest, Target
from helper import how_many

class Settings:
    blue = 3

def recipe(rng, catalog):
    lemons = int(Path(__file__).with_name("lemons.txt").read_text())
    dice = [Target("red-die", how_many()), Target("blue-die", Settings.blue)]
    return SceneRequest(targets=[*dice, Target("lemon", lemons)])
"""


@pytest.fixture
def copy(tiny, tmp_path):
    return shutil.copytree(tiny.root, tmp_path / "copy")


def test_a_recipe_may_be_reworded_but_a_change_in_anything_that_it_uses_is_named(tmp_path):
    files = {"recipe.py": RECIPE, "helper.py": "def how_many():\n    return 3\n", "lemons.txt": "3"}

    def resumed(scenes, edited="", old="", new=""):
        for name, text in files.items():
            (tmp_path / name).write_text(text.replace(old, new) if name == edited else text)
        options = ("--scenes", scenes, "--workers", 0, "--recipe", "recipe.py:recipe")
        return run("generate", "--out", "out", *options, *TINY_ARGUMENTS, cwd=tmp_path)

    assert resumed(1).returncode == 0
    before = contents(tmp_path / "out")
    for number, name in enumerate(["helper.py", "recipe.py", "lemons.txt"]):
        refused = resumed(2, name, "3", "11")
        assert (refused.returncode, f"targets[{number}].count was 3 and is now 11" in refused.stderr) == (2, True)
    assert contents(tmp_path / "out") == before
    assert resumed(2, "recipe.py", "def recipe", "def unused():\n    'A note.'\n# Another.\ndef recipe").returncode == 0


def test_a_change_that_shows_only_in_a_later_scene_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(preflight, "_PROBED_SCENES", 0)
    generate(TINY, tmp_path, scenes=1, recipe=lambda *_: SceneRequest(lamp="sun"), **QUIETLY)
    with pytest.raises(BadInput, match="scene 0, lamp was sun and is now tube"):
        generate(TINY, tmp_path, scenes=2, recipe=lambda *_: SceneRequest(lamp="tube"), **QUIETLY)


def test_a_scene_whose_probe_was_lost_is_still_compared(tmp_path):
    generate(TINY, tmp_path, scenes=1, recipe=lambda *_: SceneRequest(lamp="sun"), **QUIETLY)
    manifest = tmp_path / "dataset.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"probes": []}))
    with pytest.raises(BadInput, match="scene 0, lamp was sun and is now tube"):
        generate(TINY, tmp_path, scenes=2, recipe=lambda *_: SceneRequest(lamp="tube"), **QUIETLY)


def test_a_layout_is_known_by_where_it_puts_things():
    def probed(spacing):
        def line(rng, objects, floor):
            return [floor.lay(item, spacing * floor.radius * number, 0) for number, item in enumerate(objects)]

        return probe(sampler_for(TINY, lambda *_: SceneRequest(targets=[Target("die", 4)], layout=line)), 0)

    assert probed(0.2) == probed(0.2) != probed(0.21)


def test_a_recipe_with_randomness_of_its_own_is_refused(tmp_path):
    counts = iter(range(1, 100))
    with pytest.raises(BadInput, match="from rng"):
        generate(TINY, tmp_path, recipe=lambda *_: SceneRequest(targets=[Target("die", next(counts))]), **QUIETLY)


def test_a_release_with_other_comments_and_a_new_key_resumes_and_one_with_other_scenes_does_not(tiny, copy, tmp_path):
    checkout, release = Path(mixcount_gen.__file__).parents[1], tmp_path / "release"
    for folder in ("mixcount_gen", "assets", "configs"):
        shutil.copytree(checkout / folder, release / folder)

    def resumed_after(name, old, new):
        path = release / "mixcount_gen" / name
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new, 1))
        command = [sys.executable, "-m", "mixcount_gen", "generate", "--out", copy, "--scenes", "3", *TINY_ARGUMENTS]
        return subprocess.run(command, cwd=release, capture_output=True, text=True)

    die = "assets/builtin/families/objects/toys/die.py"
    assert resumed_after(die, "def build", "# A comment.\ndef build").returncode == 0
    assert resumed_after("config/schema.py", "    close_up:", "    cut: Share = 0.0\n    close_up:").returncode == 0
    refused = resumed_after("labels/schema.py", "CONTENT_VERSION = ", "CONTENT_VERSION = 1 + ")
    assert "content version" in refused.stderr


def test_writing_a_default_down_changes_nothing(tiny, copy):
    shutil.rmtree(copy / "scenes/000/000002")
    generate({**TINY, "container.probability": 0.7, "camera.off_center": [0, 0.06]}, copy, scenes=3, **QUIETLY)
    assert contents(copy / "scenes") == contents(tiny.root / "scenes")


def test_another_option_among_weights_is_a_change():
    one, two = (Manifest.of(load_config({"layout": layout}), Catalog()) for layout in ("drop", ["drop", "grid"]))
    assert [len(list(old.differences(new))) for old, new in ((one, two), (two, one))] == [1, 1]


@pytest.mark.parametrize(
    ("changes", "recipe", "reason"),
    [
        ({"seed": 5}, None, "seed 5"),
        ({"effects.noise": 0.1}, None, "other settings"),
        ({}, lambda *_: SceneRequest(lamp="sun"), "another recipe"),
    ],
)
def test_folders_that_were_made_differently_and_copied_together_are_noticed(copy, tmp_path, changes, recipe, reason):
    other = generate({**TINY, **changes}, tmp_path / "other", scenes=4, shard=(3, 4), recipe=recipe, **QUIETLY)
    for folder in ("scenes", "classes"):
        shutil.copytree(other.root / folder, copy / folder, dirs_exist_ok=True)
    assert [(problem.index, reason in problem.message) for problem in validate(copy)] == [(3, True)]
    with pytest.raises(MixCountError, match=f"000003 does not belong.*{reason}"):
        export(copy, "coco", tmp_path / "coco")
    with pytest.raises(BadInput, match=f"another dataset: 3.*{reason}"):
        generate(TINY, copy, scenes=5, **QUIETLY)


@pytest.mark.parametrize("damage", ["lost", "cut", "flipped"])
@pytest.mark.parametrize("name", ["scenes/000/000001/image.jpg", "scenes/000/000001/scene.json", "classes/lemon.png"])
def test_resuming_mends_damage(tiny, copy, name, damage):
    data = bytearray((copy / name).read_bytes())
    data[len(data) // 2] = 0
    (copy / name).unlink()
    if damage != "lost":
        (copy / name).write_bytes(data[: len(data) // 2] if damage == "cut" else data)
    generate(TINY, copy, scenes=3, **QUIETLY)
    assert all(contents(copy / part) == contents(tiny.root / part) for part in ("scenes", "classes"))
    assert len(list(copy.glob("damaged/*/annotation.json"))) == 1


def test_a_run_that_made_no_scene_blocks_its_corrected_rerun_only_while_it_lasts(tmp_path):
    with pytest.raises(MixCountError, match=r"1 of 1 scenes failed.*do not fit"):
        generate(
            {**TINY, "camera.height": 0.1, "objects.count": 60, "classes.include": "red-die", "layout": "grid"},
            tmp_path,
            scenes=1,
            **QUIETLY,
        )
    (live := tmp_path / "runs/live.json").write_text(RunRecord(state="running", scenes=9).model_dump_json())
    with pytest.raises(BadInput, match="made differently"):
        generate(TINY, tmp_path, scenes=1, **QUIETLY)
    live.write_text(json.dumps(json.loads(live.read_text()) | {"state": "ended"}))
    dataset = generate(TINY, tmp_path, scenes=1, **QUIETLY)
    assert (len(dataset), dataset.missing, validate(tmp_path), contents(tmp_path / "failures")) == (1, [], [], {})
