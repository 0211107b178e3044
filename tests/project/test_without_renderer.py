"""Where bpy, embreex and rapier3d have no wheels, everything but rendering works."""

import json
import os
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest
from helpers.paths import ROOT
from packaging.requirements import Requirement

from mixcount_gen import Dataset

RELEASED = ROOT / "tests" / "data" / "format-1"
RENDERING_PACKAGES = ("bpy", "embreex", "rapier3d")


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    """A folder of links to everything that is installed but the three packages."""
    folder = tmp_path_factory.mktemp("packages")
    for path in Path(sysconfig.get_path("purelib")).iterdir():
        if not path.name.startswith(RENDERING_PACKAGES):
            (folder / path.name).symlink_to(path)
    return folder


@pytest.fixture
def python(packages, tmp_path):
    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), str(packages)])}
        command = [sys.executable, "-S", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, env=environment)

    return run


@pytest.mark.parametrize("version", ["3.11", "3.12", "3.13", "3.14"])
@pytest.mark.parametrize(
    ("system", "machine", "has_wheels"),
    [
        ("linux", "x86_64", True),
        ("darwin", "arm64", True),
        ("win32", "AMD64", True),
        ("linux", "aarch64", False),
        ("darwin", "x86_64", False),
    ],
)
def test_the_renderer_is_required_only_where_it_has_wheels(version, system, machine, has_wheels):
    requirements = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    platform = {"python_version": version, "sys_platform": system, "platform_machine": machine}
    required = {need.name for need in requirements if not need.marker or need.marker.evaluate(platform)}
    renders = has_wheels and version in ("3.11", "3.13")
    assert [name in required for name in RENDERING_PACKAGES] == [renders] * 3


def test_every_name_imports_and_a_dataset_is_read_exported_scored_and_reported_on(python, tmp_path):
    program = f"""
from mixcount_gen import *
from mixcount_gen.cli import app
root = {str(RELEASED / "dataset")!r}
for command in (["status", root], ["validate", root], ["init"], ["assets", "list", "lemon"]):
    app(command, standalone_mode=False)
export(root, "coco", "coco")
truth = {{query.id: Prediction(points=query.points) for query in read_queries(root)}}
write_report(root, "report", predictions=truth)
print([[sample.count for sample in Dataset(root)], max(result.error for result in evaluate(root, truth).results)])
"""
    result = python("-c", program)
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout.splitlines()[-1]) == [[sample.count for sample in Dataset(RELEASED / "dataset")], 0]
    assert {path.name for path in tmp_path.iterdir()} == {"coco", "report", "quickstart.yaml"}


@pytest.mark.parametrize(
    "command",
    [
        ["doctor"],
        ["generate", "--out", "out"],
        ["submit", "--out", "out", "--tasks", 2, "--dry-run"],
        ["assets", "preview", "lemon"],
        ["assets", "scan", RELEASED / "parts"],
    ],
)
def test_whatever_renders_names_the_platforms_and_writes_nothing(python, tmp_path, command):
    result = python("-m", "mixcount_gen", *command)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    assert all(fact in result.stderr for fact in ("3.13 or 3.11", "x86-64", "Apple silicon", "bpy, embreex, rapier3d"))
    assert list(tmp_path.iterdir()) == []
