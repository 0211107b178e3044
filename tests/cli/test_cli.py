import json
import os
import shutil
import subprocess
import sys

import pytest
from helpers.scenes import TINY_ARGUMENTS, contents, run
from PIL import Image

from mixcount_gen.assets.prepare import Cache
from mixcount_gen.core.files import temporary_folder
from mixcount_gen.rendering.blender.runtime import gpus


def test_generate_writes_the_contracts_files_quietly_and_ends_with_the_contact_sheet(tmp_path):
    out = tmp_path / "my données"
    result = run("generate", "--out", out, "--scenes", 1, *TINY_ARGUMENTS)
    assert result.returncode == 0, result.stderr
    assert result.stdout.splitlines()[1:] == [str(out / "contact_sheet.png")]
    before_the_summary = result.stderr[: result.stderr.index("Setting ")]
    assert all(line.startswith("Rendering") for line in before_the_summary.splitlines() if line)
    assert "1/1 [" in result.stderr
    modes = {path.name: Image.open(path).mode for path in out.glob("scenes/000/000000/*") if path.suffix != ".json"}
    assert modes == {
        "image.jpg": "RGB",
        "instances.png": "I;16",
        "classes.png": "L",
        "depth.tiff": "F",
        "normals.png": "RGB",
    }
    assert json.loads(next(out.glob("runs/*.json")).read_text())["made"] == 1
    assert not any((out / ".work").iterdir())
    for path in out.rglob("*.json"):
        assert str(tmp_path) not in path.read_text()
    assert run("validate", out).stdout == "Every scene is valid: 1 checked.\n"


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--set", "objects.cuont=5"], "objects.cuont"),
        (["--set", "assets.hdris=nowhere"], "assets.hdris"),
        (["--set", "assets.objects=."], "assets.objects"),
        (["--set", "classes.include=lemon", "--set", "classes.per_scene=3"], "classes.per_scene"),
        (["--set", "classes.include=lemmon"], "Did you mean 'lemon'"),
        (["--set", "objects.count=5000", "--set", "image={width: 256, height: 256}"], "image.width"),
        (["--scenes", "0"], "scenes"),
        (["missing.yaml"], "quickstart"),
    ],
)
def test_bad_input_gets_one_message_and_status_2_before_anything_is_written(tmp_path, arguments, named):
    result = run("generate", "--out", "out", *arguments, cwd=tmp_path)
    assert result.returncode == 2
    assert named in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert not any(tmp_path.iterdir())


def test_an_absent_gpu_is_refused(tmp_path):
    absent = next(backend for backend in ("metal", "hip") if backend not in gpus())
    result = run("generate", "--out", tmp_path / "out", "--set", f"render.device={absent}")
    assert (result.returncode, "render.device" in result.stderr) == (2, True)


@pytest.mark.parametrize("name", ["thesis.tex", "dataset.json"])
def test_a_folder_with_other_files_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text('{"mine": true}')
    for out in (tmp_path, tmp_path / name, tmp_path / name / "below"):
        result = run("generate", "--out", out, *TINY_ARGUMENTS)
        assert (result.returncode, "--out" in result.stderr) == (2, True)
    assert contents(tmp_path) == {name: b'{"mine": true}'}


def test_a_dataset_is_not_mixed_with_scenes_from_other_settings(tiny, tmp_path):
    copy = shutil.copytree(tiny.root, tmp_path / "copy")
    result = run("generate", "--out", copy, "--scenes", 4, *TINY_ARGUMENTS, "--set", "camera.elevation=90")
    assert (result.returncode, "camera.elevation" in result.stderr) == (2, True)
    assert contents(copy) == contents(tiny.root)


def test_validate_exits_with_1_for_invalid_data_and_2_for_no_dataset(tiny, tmp_path):
    copy = shutil.copytree(tiny.root, tmp_path / "copy")
    (copy / "scenes/000/000001/depth.tiff").unlink()
    result = run("validate", copy)
    assert (result.returncode, "scene 1:" in result.stdout, "depth.tiff is missing" in result.stdout) == (1, True, True)
    assert run("validate", tmp_path).returncode == 2


def test_help_reading_and_validating_never_import_blender_or_torch(tiny):
    program = f"""
import sys
from mixcount_gen import Dataset, contact_sheet, load_config, validate
from mixcount_gen.cli import app
for arguments in (["--help"], ["generate", "--help"], ["assets", "list", "lemon"]):
    app(arguments, standalone_mode=False)
dataset = Dataset({str(tiny.root)!r})
dict(dataset[0]), validate(dataset.root), contact_sheet(dataset), load_config()
assert not {{"bpy", "torch"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)


def test_doctor_reports_versions_devices_and_the_cache_without_what_is_being_written(tmp_path):
    cache = Cache(tmp_path)
    cache.ensure("ab12", "model", lambda: 1)
    with temporary_folder(cache.folder / ".work") as unfinished:
        (unfinished / "cd34-model.npz").touch()
        result = run("doctor", env={**os.environ, "MIXCOUNT_CACHE": str(tmp_path)})
    assert result.returncode == 0
    assert all(fact in result.stdout for fact in ("bpy           5.", "renders on", f"{tmp_path} (1 files"))


@pytest.mark.parametrize("command", [["doctor"], ["generate", "--out", "out", "--set", "render.device=cpu"]])
def test_when_blender_cannot_load_the_message_names_the_packages(tmp_path, command):
    (tmp_path / "bpy.py").write_text("raise ImportError('libXi.so.6: cannot open shared object file')")
    result = run(*command, cwd=tmp_path, env={**os.environ, "PYTHONPATH": str(tmp_path)})
    assert result.returncode == 1
    assert all(fact in result.stderr for fact in ("libXi.so.6", "apt-get install", "libxi6"))
    assert not (tmp_path / "out").exists()


def test_assets_can_be_searched_and_previewed(tmp_path):
    listed = run("assets", "list", "brass hex nut").stdout
    assert "brass-hex-nut" in listed
    assert "steel-hex-nut" not in listed
    assert run("assets", "list", "zeppelin").returncode == 2
    assert run("assets", "preview", "lemon", "red-die", "--out", tmp_path / "two.png").returncode == 0
    assert Image.open(tmp_path / "two.png").width > 2 * 256
