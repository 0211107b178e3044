"""The manual's examples run, and its settings are the real ones."""

import re
import runpy

import pytest
import yaml
from helpers.paths import ROOT
from helpers.scenes import run

from mixcount_gen import Config, generate, load_config, validate
from mixcount_gen.config import load, presets

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language, pages=PAGES):
    found = (
        (page, block) for page in pages for block in re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.S)
    )
    return [pytest.param(block, id=f"{page.stem}-{number}") for number, (page, block) in enumerate(found)]


@pytest.fixture
def quick_quickstart(tmp_path, monkeypatch):
    """The examples' preset, at a size for tests."""
    (tmp_path / "quickstart.yaml").write_text(
        "{image: {width: 160, height: 160}, objects.count: 12, render.quality: draft}"
    )
    monkeypatch.setattr(load, "presets", lambda: {"quickstart": tmp_path / "quickstart.yaml"})
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("code", blocks("python"))
def test_python_examples_run(code, tmp_path, quick_quickstart):
    (tmp_path / "example.py").write_text(code)
    runpy.run_path("example.py")
    assert all(validate(manifest.parent) == [] for manifest in tmp_path.rglob("dataset.json"))


@pytest.mark.parametrize("text", blocks("yaml", [ROOT / "docs" / "config.md"]))
def test_config_examples_render(text, tmp_path):
    smaller = {"image.width": 320, "image.height": 180, "camera.focal_px": 400, "render.quality": "draft"}
    assert validate(generate(load_config(yaml.safe_load(text), smaller), tmp_path, scenes=1, progress=False).root) == []


def test_the_manual_lists_every_setting_with_its_default():
    manual = (ROOT / "docs" / "config.md").read_text()
    sections = {name: value for name, value in Config() if hasattr(value, "model_fields_set")}
    for key in [
        *(dict(Config()).keys() - sections),
        *(f"{name}.{key}" for name, section in sections.items() for key, _ in section),
    ]:
        assert f"`{key}`" in manual
    rows = re.findall(r"^\| (`[\w.`, ]+`) \| `(.*?)` \|", manual.partition("## Settings")[2], re.M)
    stated = [f"{key}={default}" for keys, default in rows for key in re.findall(r"`(.*?)`", keys)]
    assert load_config(None, stated).model_dump() == Config().model_dump()


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_init_copies_a_preset_with_its_comments_and_overwrites_nothing(tmp_path):
    assert run("init", "conveyor", cwd=tmp_path).returncode == 0
    assert (tmp_path / "conveyor.yaml").read_text() == presets()["conveyor"].read_text()
    (tmp_path / "conveyor.yaml").write_text("seed: 1")
    assert run("init", "conveyor", cwd=tmp_path).returncode == 2
    assert (tmp_path / "conveyor.yaml").read_text() == "seed: 1"


@pytest.mark.slow
@pytest.mark.parametrize("preset", presets())
def test_every_preset_renders_and_validates(preset, tmp_path):
    dataset = generate(load_config(preset, {"render.quality": "draft"}), tmp_path, scenes=2, progress=False)
    assert (len(dataset), validate(tmp_path)) == (2, [])
