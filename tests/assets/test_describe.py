import base64
import io
import json
import os
import re
from types import SimpleNamespace

import numpy as np
import pytest
from helpers.loopback import serving
from helpers.model_files import ball, bolt, painted, saved
from helpers.scenes import contents, run
from PIL import Image

from mixcount_gen import BadInput, MixCountError
from mixcount_gen.assets.gather import gather
from mixcount_gen.assets.prepare import Cache
from mixcount_gen.assets.user.scan import scan
from mixcount_gen.assets.user.text.describe import describe
from mixcount_gen.assets.user.text.vision import VisionModel

KEY = "sk-test-0123456789"


@pytest.fixture
def catalog(tmp_path, tmp_path_factory):
    folder = tmp_path_factory.getbasetemp() / "to describe"
    if not folder.exists():
        saved(bolt(20), folder / "M6x20.stl")
        saved(painted(ball(), "#d01818"), folder / "0412.glb")
    scan(folder, tmp_path / "catalog.yaml", Cache(), {})
    return tmp_path / "catalog.yaml"


def completion(text):
    return 200, {"choices": [{"message": {"content": text}}]}


def by_looking(request):
    """Names what is in the middle of the first view."""
    _, image, *more = json.loads(request.body)["messages"][0]["content"]
    if more:
        return 400, {"message": "At most 1 image(s) may be provided in one request."}
    sheet = np.array(Image.open(io.BytesIO(base64.b64decode(image["image_url"]["url"].split(",")[1]))))
    pictures = np.hsplit(sheet, sheet.shape[1] // sheet.shape[0])
    red, green, _ = pictures[0][128, 128].astype(int)
    short = "red ball" if red > 2 * green else "shiny bolt"
    reply = {"category": short.split()[1], "short": short, "plural": f"{short}s", "concise": f"plain {short}"}
    return completion(
        f"```json\n{json.dumps(reply | {'detailed': f'A {short}, seen from {len(pictures)} sides.'})}\n```"
    )


def texts(catalog):
    return [record.description.text.short for record in gather("objects", [str(catalog)], Cache())]


def test_a_model_labels_the_catalog_and_the_key_is_stored_nowhere(catalog, private_cache):
    keys = []

    def answer(request):
        keys.append((request.path, request.headers["Authorization"]))
        return by_looking(request)

    with serving(answer) as address:
        arguments = ("assets", "describe", catalog, "--endpoint", f"{address}/v1/", "--model", "eye")
        results = [run(*arguments, env=os.environ | {"MIXCOUNT_API_KEY": KEY}) for _ in range(2)]
    assert [result.stdout.split()[-1] for result in results] == ["2.", "0."]
    assert keys == [("/v1/chat/completions", f"Bearer {KEY}")] * 2
    scan(catalog.parents[1] / "to describe", catalog, Cache(), {})
    ball_, bolt_ = gather("objects", [str(catalog)], Cache())
    assert (ball_.description.text.detailed, bolt_.description.plural) == (
        "A red ball, seen from 3 sides.",
        "M6x20 shiny bolts",
    )
    assert ("model-labelled" in ball_.tags, catalog.read_text().count("model-labelled by eye")) == (True, 2)
    stored = [*contents(catalog.parent).values(), *(path.read_bytes() for path in private_cache.rglob("*-reply.npz"))]
    assert not any(KEY.encode(encoding) in content for content in stored for encoding in ("utf-8", "utf-32-le"))


def test_a_busy_server_and_a_bad_reply_are_tried_again(catalog):
    first = [(429, b"", ("Retry-After", 0)), (503, b"", ("Retry-After", 0)), completion("It is a ball!")]
    first.append(
        completion(
            json.dumps({"category": "ball", "short": "red thing", "plural": "x", "concise": "x", "detailed": "x" * 20})
        )
    )
    told = []

    def answer(request):
        told.extend(message["content"] for message in json.loads(request.body)["messages"][2::2])
        return first.pop(0) if first else by_looking(request)

    with serving(answer) as address:
        assert describe(catalog, VisionModel(address, "flaky", ""), Cache()) == 2
    assert texts(catalog) == ["red ball", "M6x20 shiny bolt"]
    assert "must include the category" in told[-1]


def test_a_limit_per_minute_is_waited_out_when_the_server_names_no_wait(catalog, monkeypatch):
    waits = []
    monkeypatch.setattr("tenacity.nap.time", SimpleNamespace(sleep=waits.append))
    with serving(lambda request: by_looking(request) if sum(waits) > 60 else (429, b"")) as address:
        assert describe(catalog, VisionModel(address, "rationed", ""), Cache()) == 2


@pytest.mark.parametrize("opening", ["<think>", ""])
def test_braces_in_a_models_reasoning_are_not_taken_for_its_reply(catalog, opening):
    def answer(request):
        reply = by_looking(request)[1]["choices"][0]["message"]["content"]
        return completion(f'{opening}I need {{"category": ...}},\nand a closing }}.</think>\n{reply}')

    with serving(answer) as address:
        describe(catalog, VisionModel(address, f"thinker{opening}", ""), Cache())
    assert texts(catalog) == ["red ball", "M6x20 shiny bolt"]


def test_what_failed_is_named_and_the_next_run_asks_only_for_that(catalog):
    asked = []

    def answer(request):
        asked.append(re.search(rb"called '(\w+)'", request.body)[1])
        return completion("{}") if asked[-1] == b"M6x20" and len(asked) <= 5 else by_looking(request)

    with serving(answer) as address:
        with pytest.raises(MixCountError, match=r"(?s)1 of 2 are not described.*M6x20: .*category"):
            describe(catalog, VisionModel(address, "shy", ""), Cache())
        assert texts(catalog) == ["red ball", "M6x20 steel part"]
        describe(catalog, VisionModel(address, "shy", ""), Cache())
    assert asked == [b"0412", *[b"M6x20"] * 5]


def test_a_persons_text_is_left_alone(catalog):
    catalog.write_text(catalog.read_text().replace("short: red object", "short: red bead"))
    with serving(by_looking) as address:
        assert describe(catalog, VisionModel(address, "eye", ""), Cache(), again=True) == 1
        assert describe(catalog, VisionModel(address, "other eye", ""), Cache(), again=True) == 1
        catalog.write_text(catalog.read_text().replace("short: M6x20 shiny bolt", "short: M6x20 bolt"))
        assert describe(catalog, VisionModel(address, "eye", ""), Cache(), again=True) == 0
    assert texts(catalog) == ["red bead", "M6x20 bolt"]


def test_a_refused_key_stops_the_run_and_is_not_shown(catalog):
    before, requests = catalog.read_bytes(), []

    def answer(request):
        requests.append(request)
        return 401, {"error": f"{KEY} is not valid"}

    with serving(answer) as address, pytest.raises(MixCountError, match=r"401.*\*\*\* is not valid"):
        describe(catalog, VisionModel(address, "locked", KEY), Cache())
    assert (len(requests), catalog.read_bytes()) == (1, before)
    with pytest.raises(BadInput, match="http://"):
        VisionModel("my-server/v1", "eye", KEY)
