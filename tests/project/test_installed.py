"""Slow integrations: a built wheel, and real scans."""

import os
import subprocess
import sys

import pytest
from helpers.paths import ROOT
from helpers.scenes import TINY, agreement_with_trimesh, run, sampler_for

from mixcount_gen import Dataset, generate, validate

pytestmark = pytest.mark.slow


def test_a_wheel_works_from_another_folder_with_its_presets_and_library(tmp_path):
    site = tmp_path / "site"
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-deps",
        "--target",
        site,
        ROOT,
    ]
    subprocess.run(install, check=True)
    elsewhere = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}
    where = "from mixcount_gen.core.files import data_folder; print(data_folder('assets'))"
    assert subprocess.check_output([sys.executable, "-c", where], text=True, **elsewhere).startswith(str(site))
    result = run("generate", "quickstart", "--out", "out", "--scenes", 1, "--set", "render.quality=draft", **elsewhere)
    assert result.returncode == 0, result.stderr
    assert validate(tmp_path / "out") == []


def test_real_scans_give_valid_scenes(real_assets, tmp_path):
    sources = {"objects": real_assets / "ycb", "hdris": real_assets / "hdri", "materials": real_assets / "materials"}
    settings = {
        "assets": sources,
        "image": {"width": 384, "height": 384},
        "objects.count": 50,
        "render.quality": "draft",
    }
    dataset = generate(settings, tmp_path, scenes=4, progress=False)
    assert validate(tmp_path) == []
    assert [sample.count for sample in dataset] == [50] * 4
    assert all(agreement_with_trimesh(sample, sampler_for(settings).store) >= 0.999 for sample in dataset)
    assert "a-marbles" not in {row.id for row in dataset.manifest.classes}


def test_memory_stays_flat_over_a_long_run(tmp_path):
    settings = {**TINY, "image": {"width": 512, "height": 512}}  # large enough for a leaked render to show
    program = f"""
import resource
from mixcount_gen import generate
for scenes in (15, 60):
    generate({settings!r}, {str(tmp_path)!r}, scenes=scenes, workers=0, progress=False)
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""
    early, late = map(int, subprocess.check_output([sys.executable, "-c", program]).split())
    assert len(Dataset(tmp_path)) == 60
    assert late < 1.25 * early
