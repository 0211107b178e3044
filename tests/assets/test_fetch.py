import hashlib
import io

import cv2
import numpy as np
import pytest
import trimesh
from helpers.loopback import serving
from helpers.model_files import ball, painted
from helpers.scenes import TINY, contents, run
from PIL import Image

from mixcount_gen import BadInput, MixCountError, generate
from mixcount_gen.assets.fetch.polyhaven import fetch
from mixcount_gen.assets.user.catalog_file import read_catalog


def jpeg(color):
    Image.new("RGB", (16, 16), color).save(content := io.BytesIO(), "jpeg")
    return content.getvalue()


class Library:
    """Answers as Poly Haven's API is documented to."""

    def __init__(self):
        sky = cv2.imencode(".hdr", np.random.default_rng(0).random((128, 256, 3), np.float32))[1].tobytes()
        self.files = {
            "sky": sky,
            "diff": jpeg("tan"),
            "rough": jpeg("gray"),
            **trimesh.exchange.gltf.export_gltf(painted(ball(), "red")),
        }
        self.includes = {name: name for name in self.files if name.endswith(".bin")}
        self.model, self.requests, self.spoilt = "toy_ball", [], {}

    def __call__(self, request):
        self.requests.append(request)

        def leaf(name):
            content = self.files[name]
            return {
                "url": f"http://{request.headers['Host']}/dl/{name}",
                "md5": hashlib.md5(content).hexdigest(),
                "size": len(content),
            }

        attributes = {"environment": "indoor", "condition": ["worn"], "pure_sky": True}
        about = {"authors": {"A Maker": "All"}, "category": "Farm & Rural/Sheds", "attributes": attributes}
        model = leaf("model.gltf") | {"include": {path: leaf(name) for path, name in self.includes.items()}}
        answers = {
            "/assets?type=hdris": {
                "field": {"categories": ["outdoor"], "download_count": 1},
                "barn": about | {"download_count": 9},
            },
            "/assets?type=textures": {"oak_planks": about | {"dimensions": [600, 600]}},
            "/assets?type=models": {self.model: about},
            "/files/barn": {"hdri": {"1k": {"hdr": leaf("sky")}}},
            "/files/oak_planks": {"Diffuse": {"1k": {"jpg": leaf("diff")}}, "Rough": {"1k": {"jpg": leaf("rough")}}},
        }
        if not request.path.startswith("/dl/"):
            return 200, answers.get(request.path, {"gltf": {"1k": {"gltf": model}}})
        name, start = request.path[4:], int(request.headers.get("Range", "bytes=0-")[6:-1])
        content = self.files[name][start:]
        sent = self.spoilt[name].pop(0)(content) if self.spoilt.get(name) else content
        return 206 if start else 200, sent, ("Content-Length", len(content))

    def downloads(self):
        return [
            (request.path, request.headers["Range"]) for request in self.requests if request.path.startswith("/dl/")
        ]


@pytest.fixture
def library():
    with serving(library := Library()) as library.address:
        yield library


def test_what_is_fetched_makes_a_dataset_that_credits_it(library, tmp_path):
    arguments = ("assets", "fetch", "polyhaven", "indoor", "--out", tmp_path / "haven", "--api", library.address)
    assert "Poly Haven" in run(*arguments).stdout
    assert {request.headers["User-Agent"].split("/")[0] for request in library.requests} == {"mixcount-gen"}
    sources = dict.fromkeys(["objects", "hdris", "materials"], tmp_path / "haven")
    settings = {**TINY, "assets": sources, "classes.include": [], "ground.include": [], "classes.size_lookalike": 0}
    credits = generate(settings, tmp_path / "out", scenes=1, progress=False)[0].scene.credits
    assert {credits[name] for name in ("barn", "oak-planks", "toy-ball")} == {"A Maker, Poly Haven (CC0)"}
    catalog = tmp_path / "haven" / "catalog.yaml"
    catalog.write_text(catalog.read_text().replace("name: barn", "name: old barn"))
    library.requests.clear()
    assert (run(*arguments).returncode, library.downloads()) == (0, [])
    assert [(entry.name, entry.size_mm) for entry in read_catalog(catalog)] == [
        ("old barn", None),
        ("oak_planks", 600),
        ("toy_ball", None),
    ]


@pytest.mark.parametrize("term", ["sheds", "rural", "worn", "pure sky"])
def test_a_term_finds_an_asset_by_its_category_or_attributes(library, tmp_path, term):
    catalog, _ = fetch(tmp_path, ["hdris"], [term], 5, "1k", library.address)
    assert [(entry.name, entry.tags) for entry in read_catalog(catalog)] == [
        ("barn", ("farm & rural", "sheds", "indoor", "worn", "pure sky"))
    ]


def test_a_download_that_breaks_off_goes_on_and_a_corrupt_one_starts_over(library, tmp_path):
    library.spoilt["sky"] = [lambda content: content[:70_000], lambda content: content[::-1]]
    fetch(tmp_path, ["hdris"], [], 1, "1K", library.address)
    assert [start for _, start in library.downloads()] == [None, "bytes=70000-", None]
    assert contents(tmp_path / "hdris") == {"barn_1k.hdr": library.files["sky"]}


def test_what_failed_is_named_and_the_rest_is_kept(library, tmp_path):
    (tmp_path / "materials" / "oak_planks").mkdir(parents=True)
    (mine := tmp_path / "materials" / "oak_planks" / "oak_planks_diff_1k.jpg").write_bytes(b"retouched")
    with pytest.raises(MixCountError, match=r"(?s)2 of 3.*'field': it has no hdri file of 1k.*is left alone"):
        fetch(tmp_path, ["hdris", "materials"], [], 5, "1k", library.address)
    assert ([entry.name for entry in read_catalog(tmp_path / "catalog.yaml")], mine.read_bytes()) == (
        ["barn"],
        b"retouched",
    )
    with pytest.raises(BadInput, match="Nothing on Poly Haven matches 'moon'"):
        fetch(tmp_path, ["hdris"], ["moon"], 5, "1k", library.address)


@pytest.mark.parametrize(
    "name", ["../../../x", "{tmp}/x", "a/../../../../x", "..\\..\\..\\x", "C:x", "..", "", "link/x", "a\0b"]
)
@pytest.mark.parametrize("place", ["id", "include"])
def test_no_name_in_a_reply_leads_out_of_the_folder(library, tmp_path, name, place):
    for folder in ("models", "models/toy_ball"):
        (tmp_path / "haven" / folder).mkdir(parents=True)
        (tmp_path / "haven" / folder / "link").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "elsewhere").mkdir()
    if place == "id":
        library.model = name.format(tmp=tmp_path)
    else:
        library.includes[name.format(tmp=tmp_path)] = "diff"
    with pytest.raises(MixCountError, match="not a plain path"):
        fetch(tmp_path / "haven", ["models"], [], 1, "1k", library.address)
    assert (contents(tmp_path), library.downloads()) == ({}, [])
