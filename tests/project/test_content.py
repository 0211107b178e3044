"""Scenes are the same under either Blender, and change only with the content version."""

import os
import subprocess
import sys

import numpy as np
import pytest
from helpers import reference_scenes
from helpers.paths import ROOT
from helpers.reference_scenes import MODELS, RECORD

CHANGED = "Scenes have changed. Raise CONTENT_VERSION, and run `python -m helpers.reference_scenes` in tests/."


@pytest.fixture(scope="module")
def pictures():
    return reference_scenes.pictures()


def differences(own, other, kind):
    """The names of the maps that differ by more than rounding and sampling noise do, on some object."""
    ids, wrong = own[f"{kind} instances"], set()
    for id_ in range(1, 5):
        on_it = ids == id_
        assert on_it.sum() > 200
        for name, tolerance, share in (("instances", 0, 0.99), ("depth", 0.003, 0.99), ("normals", 3, 0.98)):
            if (
                np.quantile(abs(own[f"{kind} {name}"].astype(float) - other[f"{kind} {name}"])[on_it], share)
                > tolerance
            ):
                wrong.add(name)
        if abs(own[f"{kind} image"].astype(float) - other[f"{kind} image"])[on_it].mean() > 4:
            wrong.add("image")
    return wrong


@pytest.mark.skipif("OTHER_PYTHON" not in os.environ, reason="OTHER_PYTHON names no Python with the other Blender")
def test_both_blenders_give_the_same_maps_and_pictures(pictures, tmp_path):
    assert os.path.realpath(os.environ["OTHER_PYTHON"]) != os.path.realpath(sys.executable)
    subprocess.run(
        [os.environ["OTHER_PYTHON"], "-m", reference_scenes.__name__, tmp_path / "other.npz"],
        cwd=ROOT / "tests",
        check=True,
    )
    other = np.load(tmp_path / "other.npz")
    assert {kind: differences(pictures, other, kind) for kind in MODELS} == {kind: set() for kind in MODELS}


@pytest.mark.parametrize("kind", MODELS)
def test_pictures_are_those_of_the_content_version(pictures, kind):
    assert differences(pictures, np.load(RECORD), kind) == set(), CHANGED


@pytest.mark.parametrize(
    "part", [reference_scenes.choices, pytest.param(reference_scenes.library, marks=pytest.mark.slow)]
)
def test_choices_and_models_are_those_of_the_content_version(part):
    recorded = np.load(RECORD)
    for name, values in part().items():
        expected = pytest.approx(recorded[name], abs=0.02) if values.dtype.kind == "f" else recorded[name].tolist()
        assert (values if values.dtype.kind == "f" else values.tolist()) == expected, f"{name}: {CHANGED}"
