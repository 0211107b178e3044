"""Folders of models, HDRIs and materials, made here as users' tools would save them."""

import os
import re
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import cv2
import numpy as np
import pytest
import trimesh
from helpers.model_files import ball, bowl, saved, scan
from helpers.scenes import GREY, TINY, composed, contents, sampler_for
from PIL import Image

from mixcount_gen import BadInput, generate, validate
from mixcount_gen.assets.gather import gather
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.prepare import Cache
from mixcount_gen.assets.prepare.inside import measure_inside
from mixcount_gen.assets.user import index
from mixcount_gen.compose.sampling.classes import could_be_taken_for
from mixcount_gen.core.catalog import KINDS
from mixcount_gen.core.mesh import Model


def objects_in(folder):
    return {record.ref.id: record for record in gather("objects", [str(folder)], Cache())}


@pytest.fixture
def assets(tmp_path):
    folder = tmp_path / "assets"
    scan(folder / "models" / "011_rubber_ball", trimesh.creation.icosphere(2, 0.02), "#d01818")
    scan(folder / "models" / "Großer Würfel", trimesh.creation.box((0.03, 0.03, 0.02)), "#1840c8")
    (folder / "rock").mkdir()
    for name, color in (("Color", (150, 140, 120)), ("NormalGL", (128, 128, 255)), ("Roughness", (200, 200, 200))):
        Image.new("RGB", (32, 16), color).save(folder / "rock" / f"Rock001_1K-JPG_{name}.jpg")
    cv2.imwrite(str(folder / "dim.hdr"), np.full((16, 32, 3), 0.01, np.float32))
    return folder


def test_a_dataset_comes_from_folders_that_are_never_written_to(assets, tmp_path):
    before = contents(assets)
    sources = {"objects": assets / "models", "hdris": assets, "materials": assets / "rock"}
    dataset = generate(
        {**TINY, "classes.include": [], "classes.size_lookalike": 0, "ground.include": [], "assets": sources},
        tmp_path / "out",
        scenes=1,
        progress=False,
    )
    texts = {target.id: target.text.short for target in dataset[0].annotation.classes}
    assert texts == {"011-rubber-ball": "red rubber ball", "grosser-wurfel": "blue großer würfel"}
    assert 80 < dataset[0].image.mean() < 200
    assert validate(dataset.root) == []
    assert contents(assets) == before


def test_the_cache_follows_content_and_not_names(assets):
    before = objects_in(assets)["011-rubber-ball"]
    Image.new("RGB", (8, 8), "#20a030").save(assets / "models" / "011_rubber_ball" / "texture map.png")
    after = objects_in(assets.rename(assets.with_name("moved")))
    assert after["011-rubber-ball"].ref != before.ref
    assert after["011-rubber-ball"].description.text.short == "green rubber ball"


def test_every_file_that_cannot_be_used_is_named_at_once(assets):
    (assets / "models" / "011_rubber_ball" / "texture map.png").unlink()
    (assets / "models" / "Großer Würfel" / "texture map.png").write_bytes(b"<html>404</html>")
    (assets / "empty.glb").touch()
    with pytest.raises(BadInput) as error:
        objects_in(assets)
    assert re.search(
        r"(?s)3\..*empty.glb: it is empty.*texture map.png, which is missing.*map.png is damaged", str(error.value)
    )


def test_an_unchanged_library_is_not_read_again(assets, monkeypatch):
    before = objects_in(assets)
    monkeypatch.setattr(index, "supervised", None)
    assert [record.ref for record in objects_in(assets).values()] == [record.ref for record in before.values()]
    os.utime(assets / "models" / "011_rubber_ball" / "textured.mtl")
    with pytest.raises(TypeError):
        objects_in(assets)


def test_what_a_run_leaves_out_is_not_read(assets):
    (assets / "models" / "teapot.glb").write_bytes(b"not yet downloaded")
    sampler = sampler_for({"assets.objects": assets / "models", "classes.include": "rubber ball"})
    assert [record.ref.id for record in sampler.catalog.objects] == ["011-rubber-ball"]
    with pytest.raises(BadInput, match="Did you mean 'teapot'"):
        sampler_for({"assets.objects": assets / "models", "classes.include": "teapott"})


def test_a_file_that_changes_while_in_use_is_not_cached_as_what_it_was(assets):
    record = objects_in(assets)["011-rubber-ball"]
    Image.new("RGB", (8, 8), "#20a030").save(assets / "models" / "011_rubber_ball" / "texture map.png")
    with pytest.raises(BadInput, match="changed or moved"):
        record.load(0)


def test_only_what_holds_things_serves_as_a_container(tmp_path, caplog):
    saved(bowl().apply_transform(trimesh.transformations.rotation_matrix(-np.pi / 2, (1, 0, 0))), tmp_path / "dish.stl")
    saved(bowl(15, 10), tmp_path / "bottle_cap.stl")
    saved(ball(60), tmp_path / "globe.stl")
    sampler = sampler_for(
        {
            **TINY,
            "assets.containers": tmp_path,
            "container.include": [],
            "container": {"probability": 1, "count": 1, "spill": 0},
        }
    )
    assert "bottle_cap, globe: left out of the containers" in caplog.text
    scene, _ = composed(sampler)
    (dish,) = (placement for placement in scene.world.placements if placement.role == "container")
    assert dish.asset.id == "dish"
    assert all(
        placement.container == dish.id and placement.position[2] < dish.position[2] + 0.12 * dish.size
        for placement in scene.world.targets
    )


def test_all_of_a_domed_floor_is_used():
    profile = [(0, 0), (70, 0), (100, 25), (97, 25), *((r, 3 + 2.5 * (1 - (r / 68) ** 2)) for r in range(68, -1, -4))]
    plate = trimesh.creation.revolve(profile, sections=64)
    inside = measure_inside(Model.of([Mesh(np.array(plate.vertices), np.array(plate.faces)).part(GREY)]))
    assert inside.is_level[np.linalg.norm(inside.spots[:, :2], axis=1) < 0.3].all()


@pytest.mark.slow
def test_real_downloads_work_with_no_catalog(real_assets, tmp_path):
    settings = {
        "assets": dict.fromkeys(KINDS, real_assets),
        "image": {"width": 256, "height": 256},
        "objects.count": 15,
    }
    sampler = sampler_for(settings)
    texts = {record.ref.id: record.description.text.short for record in sampler.catalog.objects}
    assert (len(texts), texts["b-cups"], texts["dice"], texts["a-cups"]) == (31, "blue cup", "white die", "orange cup")
    assert [record.ref.id for record in sampler.catalog.containers] == ["bowl", "plate"]
    assert [len(getattr(sampler.catalog, kind)) for kind in ("distractors", "hdris", "materials")] == [33, 8, 5]
    tea_set, cup = sampler.catalog.find("tea set", "distractors")[0], sampler.catalog.find("b-cups")[0]
    assert could_be_taken_for(tea_set, cup)
    assert validate(generate({**settings, "render.quality": "draft"}, tmp_path, scenes=3, progress=False).root) == []


def fetch_many(folder):
    return [Cache(folder).get(f"key{i}", "ones", lambda i=i: np.full(200_000, i)).sum() for i in range(30)]


def test_processes_share_a_cache_and_a_damaged_entry_is_made_again(tmp_path):
    expected = [200_000 * i for i in range(30)]
    with ProcessPoolExecutor(3, get_context("spawn")) as pool:
        assert list(pool.map(fetch_many, [tmp_path] * 3)) == [expected] * 3
    for number, path in enumerate(tmp_path.rglob("*.npz")):
        path.write_bytes(path.read_bytes()[: 1000 * number])
    assert fetch_many(tmp_path) == expected
    assert Cache(tmp_path).get("key3", "ones", pytest.fail)[0] == 3
