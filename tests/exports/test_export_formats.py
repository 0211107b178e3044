"""Each format is read back by its own library, or by the rules that its trainers' loaders follow."""

import io
import json
import re
import runpy
from collections import Counter

import cv2
import h5py
import numpy as np
import pytest
import yaml
from helpers.drawn import counts_of, draw, edge_cases, numbers_of, read
from PIL import Image
from pycocotools import mask as rle
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from mixcount_gen.exports import export

SPLITS = ("train", "val", "test")


@pytest.fixture(scope="module")
def edges(tmp_path_factory):
    return draw(tmp_path_factory.mktemp("edges"), edge_cases())


@pytest.fixture(params=["rendered", "edges", "edges-shrunk"])
def case(request, tmp_path):
    """A dataset, a function that exports it, and the size of the exported images."""
    dataset, size = request.getfixturevalue("tiny" if request.param == "rendered" else "edges"), None
    if request.param == "edges-shrunk":
        size = (40, 24)

    def exported(name, **options):
        return export(dataset, name, tmp_path / name, size=size, **options).folder

    return dataset, exported, size or (128, 96)


@pytest.fixture
def load_dataset(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hf"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    import datasets

    monkeypatch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)
    return lambda *path, **options: datasets.load_dataset(*map(str, path), cache_dir=str(tmp_path / "hf"), **options)


def scaled(values, size):
    return np.reshape(values, (-1, 2)) * np.divide(size, (128, 96))


def same_places(found, expected, size):
    return np.allclose(np.reshape(found, (-1, 2)), scaled(expected, size), atol=2e-3)


def samples_with_classes(dataset):
    return [
        (sample, id_, numbers_of(dataset)[id_]) for sample in dataset for id_, count in sample.counts.items() if count
    ]


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_coco(case):
    dataset, exported, size = case
    out, ids, numbers = exported("coco"), [], numbers_of(dataset)
    files = {path.stem.removeprefix("instances_"): COCO(path) for path in out.glob("annotations/*.json")}
    assert sorted(id_ for file in files.values() for id_ in file.imgs) == dataset.indices
    for sample in dataset:
        coco = files[sample.annotation.split]
        assert {category["name"]: number for number, category in coco.cats.items()} == numbers
        image = coco.imgs[sample.index]
        assert Image.open(out / "images" / image["file_name"]).size == size == (image["width"], image["height"])
        targets = [instance for instance in sample.annotation.instances if instance.role == "target"]
        for entry, target in zip(coco.imgToAnns[sample.index], targets, strict=True):
            mask, (x, y, width, height) = coco.annToMask(entry), entry["bbox"]
            assert (entry["category_id"], entry["iscrowd"]) == (numbers[target.class_id], not target.counted)
            assert same_places([x, y, x + width, y + height], target.box, size)
            assert entry["area"] == mask.sum() > 0
            # torchvision's reference loader decodes a mask so, whatever its form.
            assert np.array_equal(rle.decode(rle.frPyObjects(entry["segmentation"], *size[::-1])), mask)
            assert size != (128, 96) or np.array_equal(mask, sample.instance_map == target.id)
            ids.append(entry["id"])
    assert len(set(ids)) == len(ids) and 0 not in ids


def test_cocoeval_ignores_a_detection_of_an_uncounted_object(edges, tmp_path):
    truth = COCO(
        export(edges, "coco", tmp_path / "out", split="val", tag="heap").folder / "annotations/instances_val.json"
    )
    found = [entry | {"score": 0.5 + 0.4 * entry["iscrowd"]} for entry in truth.anns.values()]
    assert any(entry["iscrowd"] for entry in found)
    scoring = COCOeval(truth, truth.loadRes(found), "segm")
    scoring.evaluate(), scoring.accumulate(), scoring.summarize()
    assert scoring.stats[0] == pytest.approx(1)


def test_fsc147(case):
    dataset, exported, size = case
    out, size = exported("fsc147"), (512, 384) if size == (128, 96) else size
    labels, splits = read(out / "annotation_FSC147_384.json"), read(out / "Train_Test_Val_FSC_147.json")
    texts, lines = read(out / "FSC-147-D.json"), (out / "ImageClasses_FSC147.txt").read_text("utf-8").splitlines()
    assert (
        list(labels)
        == list(texts)
        == [line.split()[0] for line in lines]
        == [name for split in SPLITS for name in splits[split]]
    )
    boxes = {split: COCO(out / f"instances_{split}.json") for split in SPLITS}
    assert len(labels) == len(counts_of(dataset))
    for sample, class_id, number in samples_with_classes(dataset):
        stem, split, count = f"{sample.index:06}_c{number}", sample.annotation.split, sample.counts[class_id]
        entry, image = labels[name := f"{stem}.jpg"], Image.open(out / "images_384_VarV2" / name)
        assert (image.format, image.mode, image.size, (entry["W"], entry["H"])) == ("JPEG", "RGB", size, size)
        assert same_places(entry["points"], sample.points(class_id), size)
        exemplars = np.array(entry["box_examples_coordinates"])
        assert exemplars.shape == (3, 4, 2) and exemplars.dtype == int
        assert (exemplars[:, 0] >= 0).all() and (exemplars[:, 0] < exemplars[:, 2]).all() and (exemplars < size).all()
        best = next(target for target in sample.annotation.classes if target.id == class_id).exemplars[0]
        assert abs(exemplars[0, ::2] - scaled(best.box, size)).max() <= 2
        for folder, shape in (("384", size[::-1]), ("512_512_object", (512, 512))):
            density = np.load(out / f"gt_density_map_adaptive_{folder}_VarV2/{stem}.npy")
            assert (density.shape, density.dtype, density.sum()) == (shape, np.float32, pytest.approx(count, 1e-4))
        assert name in splits[split] and texts[name]["data_split"] == split
        assert texts[name]["text_description"].startswith("the ")
        (id_,) = (id_ for id_, entry in boxes[split].imgs.items() if entry["file_name"] == name)
        assert len(boxes[split].getAnnIds(id_, catIds=1, iscrowd=False)) == len(boxes[split].getAnnIds(id_)) == count
    assert {path.name: path.read_bytes() for path in (out / "annotations").iterdir()} == {
        path.name: path.read_bytes() for path in out.glob("*.json") if re.match("annotation|Train|instances", path.name)
    }


def test_fsc147_fills_out_a_portrait_image_and_leaves_its_shapes_alone(tmp_path):
    dataset = draw(tmp_path / "tall", edge_cases()[-1:], size=(64, 128), **{"image.format": "png"})
    done = export(dataset, "fsc147", tmp_path / "out")
    name, entry = next(iter(read(done.folder / "annotation_FSC147_384.json").items()))
    image = np.array(Image.open(done.folder / "images_384_VarV2" / name))
    assert image.shape == (384, 384, 3) and image[:, 200:].max() < 10 < image[100:, :190].min()
    assert np.array_equal(entry["points"], dataset[0].points() * 3)
    assert all(image[int(y), int(x), 0] > 200 for x, y in entry["points"])
    assert done.notes["padded"] == len(dataset) and "not_384" not in done.notes


@pytest.mark.parametrize("name", ["countgd", "countgd++"])
def test_countgd_training_lines(case, name):
    dataset, exported, size = case
    out, found = exported(name, text="detailed"), Counter()
    for part in read(out / "datasets.json")["train"]:
        labels = read(out / part["label_map"])
        assert all(text == text.lower() and not set(text) & set(".?/") for text in labels.values())
        for line in read(out / part["anno"]):
            assert Image.open(out / part["root"] / line["filename"]).size == size == (line["width"], line["height"])
            sample, entries = dataset.sample(int(line["filename"][:6])), line["detection"]["instances"]
            assert all(labels[str(entry["label"])] == entry["category"] for entry in entries)
            counts, boxes = Counter(entry["label"] for entry in entries), np.array([entry["bbox"] for entry in entries])
            assert counts == {numbers_of(dataset)[id_]: count for id_, count in sample.counts.items() if count}
            assert (boxes >= 0).all() and (boxes[:, 2:] <= size).all() and (boxes[:, 2:] > boxes[:, :2]).all()
            if name == "countgd":
                first = entries[0]["label"]
                dots, class_id = boxes[: counts[first]], dataset.manifest.classes[first].id
                assert np.allclose(dots[:, 2:] - dots[:, :2], 2) and np.shape(line["exemplars"]) == (3, 4)
                assert abs(dots[:, :2] + 1 - scaled(sample.points(class_id), size)).max() < 1
                real = scaled(sample.boxes(class_id), size).reshape(-1, 4)
                assert all(abs(real - box).max(axis=1).min() <= 2 for box in line["exemplars"])
                found[sample.index, first] += counts[first]
            else:
                pairs = [(entry["bbox"], entry["label"]) for entry in entries]
                assert all((entry["bbox"], entry["label"]) in pairs for entry in line["exemplars"])
                assert Counter(entry["label"] for entry in line["exemplars"]) == {
                    number: min(3, count) for number, count in counts.items()
                }
                found.update({(sample.index, number): count for number, count in counts.items()})
    assert found == counts_of(dataset, "train") != {}


@pytest.mark.parametrize("size", [None, (40, 24)])
def test_countgd_validation(edges, tmp_path, size):
    out = export(edges, "countgd", tmp_path / "out", size=size).folder
    prompts = runpy.run_path(out / "settings.py")["val_label_list"]
    for split, config in (("val", "datasets.json"), ("test", "datasets_test.json")):
        coco, found = COCO(read(out / config)["val"][0]["anno"]), {}
        assert len(coco.anns) == len(coco.dataset["annotations"])
        for id_, image in coco.imgs.items():
            entries = coco.imgToAnns[id_]
            assert [entry["area"] != 4 for entry in entries] == [False] * (len(entries) - 3) + [True] * 3
            boxes = np.array([entry["bbox"] for entry in entries])
            assert (boxes[:-3, 2:] == 2).all() and (boxes[:, :2] >= 0).all() and (boxes[:, 2:] > 0).all()
            assert (boxes[:, :2] + boxes[:, 2:] <= (image["width"] + 1e-6, image["height"] + 1e-6)).all()
            (number,) = {entry["category_id"] for entry in entries}
            assert prompts[number] == coco.cats[number]["name"]
            found[int(image["file_name"][:6]), number] = len(entries) - 3
        assert found == counts_of(edges, split) and prompts[0] == "red bead"


def test_countgd_plus_test_folder(edges, tmp_path):
    folder = export(edges, "countgd++", tmp_path / "out").folder / "test"
    coco, external = COCO(folder / "_annotations.coco.json"), read(folder / "external_exemplars.json")
    assert Counter((entry["image_id"], entry["category_id"]) for entry in coco.anns.values()) == counts_of(
        edges, "test"
    )
    assert set(external) == {category["name"] for category in coco.cats.values()}
    assert all(
        (folder / entry["image"]).is_file() and entry["boxes"] == [[2, 4, 30, 20]] for entry in external.values()
    )
    for index, image in coco.imgs.items():
        assert (folder / image["file_name"]).is_file()
        for target in edges.sample(index).annotation.classes:
            boxes = [
                entry["bbox"] for entry in coco.imgToAnns[index] if entry["category_id"] == numbers_of(edges)[target.id]
            ]
            assert [(x, y, x + w, y + h) for x, y, w, h in boxes[:5]] == [exemplar.box for exemplar in target.exemplars]


@pytest.mark.parametrize("tier", ["short", "detailed"])
def test_rec8k(case, tier):
    dataset, exported, size = case
    out = exported("rec8k", text=tier, sigma="adaptive")
    labels, splits = read(out / "anno/annotations.json"), read(out / "anno/splits.json")
    assert [pair for split in SPLITS for pair in splits[split]] == [
        [name, text] for name in labels for text in labels[name]
    ]
    assert sorted(labels) == [f"{sample.index:06}.jpg" for sample in dataset if sample.count]
    for name, expressions in labels.items():
        sample = dataset.sample(int(name[:-4]))
        assert Image.open(out / "rec-8k" / name).size == size
        assert all([name, text] in splits[sample.annotation.split] for text in expressions)
        for text, entry in expressions.items():
            assert entry["attribute"] and set(re.findall(r"\w+", f"{entry['class']} {entry['attribute']}")) <= set(
                re.findall(r"\w+", text)
            )
            density = np.load(out / "density_maps" / name[:-4] / f"{text}.npy")
            assert "." not in text and density.sum() == pytest.approx(len(entry["points"]), 1e-4) != 0
        points = {instance.id: instance.point for instance in sample.annotation.instances}
        for query in (query for query in sample.annotation.queries if query.count):
            found = [entry["points"] for entry in expressions.values() if len(entry["points"]) == query.count]
            found = (
                [expressions[query.text]["points"]] if query.type != "class" and query.text in expressions else found
            )
            assert any(same_places(places, [points[id_] for id_ in query.instances], size) for places in found)


def test_rec8k_without_its_density_maps(edges, tmp_path):
    with_maps, without = (
        export(edges, "rec8k", tmp_path / str(points_only), points_only=points_only).folder
        for points_only in (False, True)
    )
    assert not (without / "density_maps").exists()
    assert read(without / "anno/annotations.json") == read(with_maps / "anno/annotations.json")


def test_a_resized_image_keeps_its_colours(tiny, tmp_path):
    for name, path in (("dots", "*/000000cell.png"), ("coco", "images/000000.jpg")):
        image = Image.open(next(export(tiny, name, tmp_path / name, size=192).folder.glob(path)))
        assert abs(np.array(image.resize((128, 96), Image.Resampling.BOX), int) - tiny[0].image).mean() < 3


def test_pairtally(case):
    dataset, exported, size = case
    root = exported("pairtally") / "pairtally_dataset"
    every, inter, intra, detailed = (
        read(root / f"annotations/pairtally_annotations_{part}.json")
        for part in ("simple", "inter_simple", "intra_simple", "augmented")
    )
    assert every == inter | intra and all("_INTER_" in name for name in inter) and list(detailed) == list(every)
    assert sorted(every) == sorted(path.name for path in (root / "images").iterdir())
    splits, found = read(root / "annotations/pairtally_splits_simple.json"), {}
    for name, entry in every.items():
        *_, positives, negatives, index, number = re.fullmatch(
            r"MIX_INT(ER|RA)_[a-z0-9-]+_[a-z0-9-]+_(\d+)_(\d+)_(\d+)c(\d+)\.jpg", name
        ).groups()
        sample = dataset.sample(int(index))
        by_text = {" ".join(re.findall(r"[\w-]+", target.text.short)): target for target in sample.annotation.classes}
        positive, negative = by_text[entry["positive_prompt"]], by_text[entry["negative_prompt"]]
        assert positive != negative and (positive.category == negative.category) == (name in intra)
        assert (positive.count, negative.count) == (int(positives), int(negatives)) and name in splits[
            sample.annotation.split
        ]
        assert same_places(entry["points"], sample.points(positive.id), size)
        assert same_places(entry["negative_points"], sample.points(negative.id), size)
        for key, target in (("box_examples_coordinates", positive), ("negative_box_exemples_coordinates", negative)):
            assert np.shape(entry[key]) == (3, 4, 2)
            assert abs(np.array(entry[key])[0, ::2] - scaled(target.exemplars[0].box, size)).max() <= 2
        assert len(detailed[name]["positive_prompt"]) > len(entry["positive_prompt"])
        found[sample.index, int(number)] = positive.count
    classes = Counter(index for index, _ in counts_of(dataset))
    assert found == {key: count for key, count in counts_of(dataset).items() if classes[key[0]] > 1} != {}


def test_density(case):
    dataset, exported, size = case
    out = exported("density", sigma=2)
    assert read(out / "channels.json") == list(numbers_of(dataset))
    for sample in dataset:
        folder = out / sample.annotation.split
        assert Image.open(folder / f"images/{sample.index:06}.jpg").size == size
        with h5py.File(folder / f"gt_density_map/{sample.index:06}.h5") as file:
            assert file["density_map"].compression == file["mask"].compression == "gzip"
            densities, masks = file["density_map"][:], file["mask"][:]
        assert densities.shape == masks.shape == (len(numbers_of(dataset)), *size[::-1]) and densities.dtype == "f4"
        for class_id, number in numbers_of(dataset).items():
            points = scaled(sample.points(class_id), size).astype(int)
            assert densities[number].sum() == pytest.approx(len(points), 1e-4)
            y, x = np.mgrid[: size[1] : 5, : size[0] : 5]
            distances = np.hypot(x[..., None] - points[:, 0], y[..., None] - points[:, 1]).min(axis=-1, initial=999)
            edges = [5, 10, 15, 20, 25, 30, 40, 60, 90, 140]  # OpenCV's distances, which its converter uses, are near
            assert (np.digitize(distances * 0.96, edges) <= masks[number, y, x]).all()
            assert (np.digitize(distances * 1.04, edges) >= masks[number, y, x]).all()


def test_dots(case):
    dataset, exported, size = case
    out = exported("dots")
    for sample in dataset:
        image, dots = (
            Image.open(out / f"{sample.annotation.split}/{sample.index:06}{kind}.png") for kind in ("cell", "dots")
        )
        assert (image.format, image.mode, image.size) == (dots.format, dots.mode, dots.size) == ("PNG", "RGB", size)
        red = np.array(dots)[..., 0]
        assert np.count_nonzero(dots) == np.count_nonzero(red) == sample.count
        assert all(red[y, x] == 255 for x, y in scaled(sample.points(), size).astype(int))


@pytest.mark.parametrize("segment", [False, True])
def test_yolo(case, segment):
    dataset, exported, size = case
    out = exported("yolo", segment=segment)
    config = yaml.safe_load((out / "data.yaml").read_text())
    assert config["names"] == dict(enumerate(numbers_of(dataset))) and "path" not in config
    assert (out / config["train"]).is_dir() and (out / config["val"]).is_dir()
    for sample in dataset:
        split, boxes = sample.annotation.split, []
        assert Image.open(out / config[split] / f"{sample.index:06}.jpg").size == size
        rows = (out / f"labels/{split}/{sample.index:06}.txt").read_text().splitlines()
        for row, instance in zip(
            rows, (instance for instance in sample.annotation.instances if instance.counted), strict=True
        ):
            number, *values = row.split()
            values = np.array(values, np.float32).reshape(-1, 2)
            assert config["names"][int(number)] == instance.class_id and 0 <= values.min() <= values.max() <= 1
            assert len(values) >= 3 if segment else len(values) == 2
            box = [values.min(0), values.max(0)] if segment else [values[0] - values[1] / 2, values[0] + values[1] / 2]
            assert np.allclose(np.multiply(box, (128, 96)).ravel(), instance.box, atol=0.01)
            boxes.append((number, *np.ravel(box)))
            if segment and instance.pixels > 40:
                fine = cv2.fillPoly(np.zeros((768, 1024), np.uint8), [np.rint(values * (1024, 768)).astype("i4")], 1)
                drawn, mask = fine[4::8, 4::8] > 0, sample.instance_map == instance.id
                assert (drawn & mask).sum() / (drawn | mask).sum() > 0.75
        assert len(set(boxes)) == sample.count


def check_row(row, image, dataset, size):
    sample, numbers = dataset.sample(row["index"]), numbers_of(dataset)
    assert image.size == size == (row["width"], row["height"]) and row["file_name"] == f"{sample.index:06}.jpg"
    assert (row["total_count"], row["num_classes"]) == (sample.count, len(sample.counts))
    assert dict(zip(row["class_ids"], row["class_counts"], strict=True)) == sample.counts
    assert row["class_names"] == [target.text.concise for target in sample.annotation.classes]
    assert [entry["short"] for entry in row["class_descriptions"]] == [
        target.text.short for target in sample.annotation.classes
    ]
    assert same_places(row["objects"]["bbox"], sample.boxes(), size)
    assert row["objects"]["category"] == [
        numbers[instance.class_id] for instance in sample.annotation.instances if instance.counted
    ]
    hidden = [
        instance.id for instance in sample.annotation.instances if instance.role == "target" and not instance.counted
    ]
    assert row["uncounted_objects"]["id"] == hidden
    assert [(query["id"], query["instances"]) for query in row["queries"]] == [
        (query.id, query.instances) for query in sample.annotation.queries
    ]
    return sample


def check_maps(sample, instances, depth, normals, size):
    ids = np.array(instances).astype(int) @ [1, 256, 0]
    assert ids.shape == np.shape(depth) == size[::-1]
    assert {instance.id for instance in sample.annotation.instances if instance.role == "target"} <= set(ids.ravel())
    if size == (128, 96):
        assert np.array_equal(ids, sample.instance_map) and np.array_equal(depth, sample.depth)
        assert np.array_equal(normals, Image.open(sample.folder / "normals.png"))


def test_parquet(case, load_dataset):
    dataset, exported, size = case
    out, seen = exported("parquet", text="concise", maps=True, shard_scenes=4), []
    assert all(re.fullmatch(r"[a-z]+-\d{5}-of-\d{5}\.parquet", path.name) for path in (out / "data").iterdir())
    for split, rows in load_dataset(out).items():
        for row in rows:
            sample = check_row(row, row["image"], dataset, size)
            check_maps(sample, row["instances"], np.load(io.BytesIO(row["depth"])), row["normals"], size)
            seen.append((sample.index, split))
    assert sorted(seen) == [(sample.index, sample.annotation.split) for sample in dataset]
    without_its_card = load_dataset("parquet", data_files=str(out / "data/train-*"), split="train")
    assert without_its_card[0]["image"].size == size


def test_webdataset(case, load_dataset):
    import webdataset

    dataset, exported, size = case
    out = exported("webdataset", text="concise", maps=True, shard_scenes=4)
    shards = [str(path) for path in sorted(out.glob("*/*.tar"))]
    through_hub = [row for rows in load_dataset(out).values() for row in rows]
    for rows in (list(webdataset.WebDataset(shards, shardshuffle=False).decode("pil")), through_hub):
        assert sorted(row["__key__"] for row in rows) == [f"{index:06}" for index in dataset.indices]
        for row in rows:
            sample = check_row(row["json"], row["jpg"], dataset, size)
            check_maps(sample, row["instances.png"], row["depth.npy"], row["normals.png"], size)
            assert f"/{sample.annotation.split}/" in row["__url__"]


def test_vqa(case):
    dataset, exported, size = case
    out = exported("vqa")
    talks = {talk["id"]: talk | {"split": path.stem} for path in out.glob("*.jsonl") for talk in read(path)}
    asked = {(talk["image"], talk["conversations"][0]["value"]) for talk in talks.values()}
    assert len(asked) == len(talks) and all(text.count("<image>") == 1 for _, text in asked)
    zeros = 0
    for sample in dataset:
        points = {instance.id: instance.point for instance in sample.annotation.instances}
        for query in sample.annotation.queries:
            if f"{query.id}-count" not in talks:
                doubtful = query.ignored and not query.count
                assert doubtful or sum(other.question == query.question for other in sample.annotation.queries) > 1
                continue
            counting, pointing = talks[f"{query.id}-count"], talks[f"{query.id}-point"]
            assert query.count or not query.ignored
            assert counting["split"] == sample.annotation.split and Image.open(out / counting["image"]).size == size
            assert counting["conversations"][1] == {"from": "gpt", "value": str(query.count)}
            answer = json.loads(pointing["conversations"][1]["value"])
            found = np.reshape(answer["points"], (-1, 2)) * (0.128, 0.096)
            assert answer["count"] == query.count
            assert sorted(found.astype(int).tolist()) == sorted(
                [int(points[id_][0]), int(points[id_][1])] for id_ in query.instances
            )
            zeros += not query.count
    assert zeros
