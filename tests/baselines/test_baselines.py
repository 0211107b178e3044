"""The reference counters, on a tiny generated set with a small untrained backbone."""

import json
import shutil
from itertools import combinations
from statistics import fmean

import numpy as np
import pytest
from helpers.scenes import run
from PIL import Image

from mixcount_gen import BadInput, evaluate, generate, read_queries

torch = pytest.importorskip("torch")
pytest.importorskip("timm")

from mixcount_gen.baselines import predict, train  # noqa: E402
from mixcount_gen.baselines.backbone import Backbone, read_levels  # noqa: E402
from mixcount_gen.baselines.checkpoint import COUNTERS, read_checkpoint  # noqa: E402
from mixcount_gen.baselines.densities import mesa_distance  # noqa: E402
from mixcount_gen.baselines.examples import EVERY_MIRROR, batches, examples_of  # noqa: E402
from mixcount_gen.baselines.prompted import contrastive_loss, matching  # noqa: E402
from mixcount_gen.baselines.vocabulary import Vocabulary  # noqa: E402

RED, BLUE = (f"{color} candy-coated chocolate" for color in ("red", "blue"))
SETTINGS = {
    "scenes": 28,
    "image": {"width": 96, "height": 64},
    "camera": {"height": 0.2, "focal_px": 150},
    "classes": {"include": [RED, BLUE], "per_scene": 2},
    "objects": {"count": [1, 8], "per": "class", "distribution": "uniform"},
    "layout": "scatter",
    "ground": {"include": "white-studio-backdrop", "matched": 0},
    "render.quality": "draft",
    "splits": {"train": 0.6, "val": 0.15, "test": 0.25},
}
SMALL = {"backbone": "test_resnet", "pretrained": False, "progress": False}


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    """Use one thread, as several that wait for each other are far slower while other tests render."""
    torch.set_num_threads(1)


@pytest.fixture(scope="module")
def candies(tmp_path_factory, private_cache):
    return generate(SETTINGS, tmp_path_factory.mktemp("candies"), workers=0, progress=False)


@pytest.fixture(scope="module")
def trained(candies, tmp_path_factory):
    folder = tmp_path_factory.mktemp("counters")
    return {name: train(name, candies, folder / name, steps=300, **SMALL) for name in COUNTERS}


@pytest.mark.parametrize(("name", "exemplars"), [*((name, 0) for name in COUNTERS), ("prompted", 1)])
def test_each_counter_beats_answering_the_mean_on_unseen_scenes(name, exemplars, trained, candies):
    mean = fmean(query.count for query in read_queries(candies, split="train", types="class"))
    queries = read_queries(candies, split="test", types="class")
    scores = evaluate(queries, predict(trained[name], candies, split="test", exemplars=exemplars)).overall
    assert scores.mae < 0.6 * evaluate(queries, {query.id: mean for query in queries}).overall.mae
    assert name != "prompted" or scores.f1 > 0.85


def test_points_and_exemplars_are_in_the_pixels_of_the_photograph_as_stored(trained, candies, tmp_path):
    images, objects = [], []
    for sample in candies[:4]:
        Image.fromarray(sample.image).resize((300, 200)).save(tmp_path / f"{sample.index}.png")
        images.append({"id": sample.index, "file_name": f"{sample.index}.png"})
        for x0, y0, x1, y1 in (sample.boxes("red-candy-coated-chocolate") * 300 / 96).tolist():
            objects.append({"image_id": sample.index, "category_id": 1, "bbox": [x0, y0, x1 - x0, y1 - y0]})
    coco = {"images": images, "annotations": objects, "categories": [{"id": 1, "name": "unheard-of thing"}]}
    (tmp_path / "annotations.json").write_text(json.dumps(coco))
    size = read_checkpoint(trained["prompted"])[0].settings.object_size * 300 / 96
    for object_size in (None, size):
        predictions = predict(trained["prompted"], tmp_path, exemplars=1, object_size=object_size)
        assert evaluate(tmp_path, predictions).overall.f1 > 0.85


@pytest.mark.parametrize("name", ["multiclass", "prompted"])
def test_the_seed_and_the_auxiliary_loss_decide_the_weights_and_the_cache_does_not(name, candies, tmp_path):
    def weights(label, **options):
        path = train(name, candies, tmp_path / label, steps=3, scenes=2, cache=tmp_path / "cache", **SMALL, **options)
        return torch.cat([tensor.flatten() for tensor in read_checkpoint(path)[0].decoder.parameters()])

    cold = weights("cold")
    next((tmp_path / "cache").rglob("*.safetensors")).write_bytes(b"cut short")
    assert torch.equal(cold, weights("warm"))
    assert not torch.equal(cold, weights("seed", seed=1))
    assert not torch.equal(cold, weights("plain", auxiliary=False))


def test_the_segmentation_head_takes_no_part_in_counting(trained, candies):
    counter, backbone = read_checkpoint(trained["multiclass"])
    levels = [level[None] for level in backbone(candies[0].image)]
    before = counter.densities(levels)
    torch.nn.init.normal_(counter.segmentation_head.weight)
    assert torch.equal(before, counter.densities(levels))


def test_a_pooled_counter_counts_everything_whatever_it_is_called(candies, tmp_path):
    counter = train("linear", candies, tmp_path / "pooled", steps=150, pooled=True, **SMALL)
    sample = max(candies, key=lambda sample: min(sample.counts.values()))
    (prediction,) = predict(counter, sample.image_path, texts="pebble").values()
    assert prediction.count == pytest.approx(sample.count, rel=0.2)


def test_a_class_that_is_held_out_for_validation_is_not_taken_for_learned(tmp_path):
    splits = {"train": 0.5, "val": 0.5, "test": 0, "hold_out": "class"}
    settings = SETTINGS | {"seed": 3, "scenes": 4, "classes": {"include": [RED, BLUE]}, "splits": splits}
    dataset = generate(settings, tmp_path / "data", workers=0, progress=False)
    counter = train("prompted", dataset, tmp_path / "counter", steps=2, **SMALL)
    assert predict(counter, dataset, split="val", exemplars=1)
    with pytest.raises(BadInput, match="not trained on the word"):
        predict(counter, dataset, split="val")


def test_points_stay_on_their_objects_through_resizing_mirroring_and_cropping(candies, tmp_path):
    known, backbone = Vocabulary([RED, BLUE]), Backbone("test_resnet", pretrained=False)
    examples = list(examples_of(candies[0], 300, EVERY_MIRROR, known, backbone, tmp_path))
    assert read_levels(examples[0].features)[0].shape[:2] == (48, 76)
    batch = next(batches(examples, np.random.default_rng(0), torch.device("cpu")))
    seen = [
        (
            known.texts[number],
            colors[int(y // 4), int(x // 4), :3].argmax(),
            box[0] < x < box[2] and box[1] < y < box[3],
        )
        for colors, objects in zip(batch.levels[0], batch.objects, strict=True)
        for (x, y), box, number in zip(objects.points, objects.boxes, objects.classes, strict=True)
    ]
    assert {(text, int(channel), bool(inside)) for text, channel, inside in seen} == {(RED, 0, True), (BLUE, 2, True)}


def test_the_mesa_distance_is_that_of_the_worst_box():
    maps = torch.tensor(np.random.default_rng(0).normal(size=(6, 5, 7)))
    boxes = [
        (slice(*rows), slice(*columns)) for rows in combinations(range(6), 2) for columns in combinations(range(8), 2)
    ]
    assert mesa_distance(maps).tolist() == pytest.approx(
        [max(abs(density[box].sum().item()) for box in boxes) for density in maps]
    )


def test_only_positives_are_anchors_and_every_other_token_is_a_negative():
    tokens, positives = np.random.default_rng(0).normal(size=(9, 4)), np.array([1, 4, 6])
    units = tokens / np.linalg.norm(tokens, axis=1, keepdims=True)
    likeness = np.exp(units @ units.T / 0.1)
    expected = [
        -fmean(
            np.log(likeness[anchor, other] / np.delete(likeness[anchor], anchor).sum())
            for other in {*positives} - {anchor}
        )
        for anchor in positives
    ]
    assert contrastive_loss(torch.tensor(tokens), positives).tolist() == pytest.approx(expected)
    assert contrastive_loss(torch.tensor(tokens), positives[:1]).sum() == 0


def test_two_points_by_one_token_get_a_token_each():
    points, truth = torch.tensor([[0.0, 0], [8, 0], [40, 0]]), torch.tensor([[3.0, 0], [1, 0]])
    assert [indices.tolist() for indices in matching(torch.zeros(3), points, truth)] == [[0, 1], [1, 0]]


def test_words_ask_for_their_own_class_or_else_for_every_class_that_has_them():
    known = Vocabulary(["white bean", "white jelly bean", "red jelly bean"])
    asked = {text: [known.texts[i] for i in known.fitting(text.split())] for text in ("white bean", "jelly", "pea", "")}
    assert asked == {"white bean": ["white bean"], "jelly": ["red jelly bean", "white jelly bean"], "pea": [], "": []}


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("liner", {}, "Did you mean 'linear'"),
        ("linear", {"steps": 0}, "at least 1"),
        ("linear", {"size": 5000}, "4,096"),
        ("linear", {"auxiliary": False}, "no auxiliary loss"),
        ("prompted", {"pooled": True}, "for the density counters"),
        ("linear", {"backbone": "resnet81"}, "no model called"),
        ("linear", {"backbone": "test_vit"}, "no feature maps at strides"),
    ],
)
def test_training_refuses(name, options, message, candies, tmp_path):
    with pytest.raises(BadInput, match=message):
        train(name, candies, tmp_path / "counter", **SMALL | options)
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("linear", {"texts": "green candy"}, "no class that fits 'green candy'"),
        ("prompted", {"texts": "green candy"}, "not trained on the word 'green'"),
        ("prompted", {"texts": "?"}, "not trained on the word"),
        ("multiclass", {"exemplars": 1}, "takes no exemplars"),
        ("prompted", {"texts": "red", "exemplars": 1}, "plain photographs"),
        ("prompted", {"object_size": 0}, "above 0"),
        ("prompted", {"object_size": 0.01}, "The most is 4,096"),
    ],
)
def test_predicting_refuses(name, options, message, trained, candies):
    with pytest.raises(BadInput, match=message):
        predict(trained[name], candies[0].image_path if "texts" in options else candies, **options)


def test_files_that_are_not_counters_or_photographs_are_refused_and_none_is_overwritten(trained, candies, tmp_path):
    torch.save({"weights": torch.zeros(3)}, tmp_path / "pickled")
    (tmp_path / "short").write_bytes(trained["linear"].read_bytes()[:-100])
    for name in ("pickled", "short", "absent"):
        with pytest.raises(BadInput, match="`baseline train` wrote"):
            predict(tmp_path / name, candies)
    with pytest.raises(BadInput, match="neither is nor holds a photograph"):
        predict(trained["linear"], tmp_path, texts="red")
    (tmp_path / "cut.jpg").write_bytes(candies[0].image_path.read_bytes()[:700])
    with pytest.raises(BadInput, match=r"cut\.jpg is damaged"):
        predict(trained["linear"], tmp_path, texts="red")
    with pytest.raises(BadInput, match="left alone"):
        train("linear", candies, tmp_path / "pickled", **SMALL)


def test_the_commands_count_a_folder_of_photographs_for_evaluate(trained, candies, tmp_path):
    options = "--steps", 2, "--scenes", 2, "--backbone", "test_resnet", "--no-pretrained", "--no-auxiliary"
    assert run("baseline", "train", "Multiclass", candies.root, "--out", tmp_path / "new", *options).returncode == 0
    assert not read_checkpoint(tmp_path / "new")[0].settings.auxiliary

    shutil.copy(candies[0].image_path, tmp_path / "My Photo.JPG")
    counts = {"Red candy": candies[0].counts["red-candy-coated-chocolate"], "candy": candies[0].count}
    (tmp_path / "counts.json").write_text(json.dumps({"My Photo.JPG": counts}))
    command = "baseline", "predict", trained["multiclass"], tmp_path, "--out", tmp_path / "found.csv"
    assert run(*command, "--text", "Red candy", "--text", "candy").returncode == 0
    assert evaluate(tmp_path, tmp_path / "found.csv").overall.mae < 1.5
    assert run(*command).returncode == 2
