"""Ground truth for photographs: FSC-147, PairTally, COCO and counts."""

import json

import pytest
from helpers.paths import SHARED

from mixcount_gen import BadInput
from mixcount_gen.evaluation import Prediction, evaluate, read_queries

PHOTOS = SHARED / "photos"
CORNERS = [[[10, 20], [10, 30], [30, 30], [30, 20]]]
COCO = {
    "images": [{"id": 0, "file_name": "a.jpg"}, {"id": 7, "file_name": "empty.jpg"}],
    "categories": [{"id": 0, "name": "nut"}, {"id": 5, "name": "bolt"}],
    "annotations": [
        {"image_id": 0, "category_id": 0, "bbox": [10, 10, 4, 6]},
        {"image_id": 0, "category_id": 0, "bbox": [50, 50, 20, 20], "iscrowd": 1},
        {"image_id": 0, "category_id": 5, "bbox": [30, 10, 4, 6], "iscrowd": 0},
    ],
}


def folder_of(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(content if isinstance(content, str) else json.dumps(content))
    return root


def test_fsc147_is_scored_by_split_with_boxes_of_the_exemplars_size(tmp_path):
    entry = {"points": [[20, 25], [100, 100]], "box_examples_coordinates": CORNERS, "H": 900}
    files = {
        "annotation_FSC147_384.json": dict.fromkeys(["2.jpg", "3.jpg", "4.jpg"], entry),
        "Train_Test_Val_FSC_147.json": {"val": ["2.jpg"], "val_coco": ["2.jpg"], "train": ["3.jpg"]},
        "ImageClasses_FSC147.txt": "2.jpg\tsea shells\n\n3.jpg\tgrapes\n",
        "images_384_VarV2/2.jpg": "",
    }
    (query,) = read_queries(folder_of(tmp_path, files), split="val")
    assert (query.id, query.text, query.count, query.image.is_file()) == ("2.jpg", "sea shells", 2, True)
    assert query.exemplars.tolist() == [[10, 20, 30, 30]]
    overall = evaluate(tmp_path, {"2.jpg": Prediction(points=[[29, 29], [100, 106]])}).overall
    assert (overall.queries, overall.precision, overall.recall) == (1, 0.5, 0.5)


def test_pairtally_is_asked_both_ways_and_its_random_points_are_not_scored(tmp_path):
    name = "FOO_INTRA_BEA1_BEA2_003_001_9d20c4.jpg"
    entry = {
        "points": [[1, 1]] * 3,
        "negative_points": [[2, 2]],
        "box_examples_coordinates": CORNERS,
        "negative_box_exemples_coordinates": CORNERS * 2,
        "positive_prompt": "beans",
        "negative_prompt": "beans",
    }
    files = {
        "annotations/pairtally_annotations_simple.json": {name: entry},
        "annotations/pairtally_splits_simple.json": {"test": [name]},
        f"images/{name}": "",
    }
    folder_of(tmp_path / "pairtally_dataset", files)
    first, second = read_queries(tmp_path, split="test")
    assert [(query.count, len(query.exemplars), len(query.negative_exemplars)) for query in (first, second)] == [
        (3, 1, 2),
        (1, 2, 1),
    ]
    assert (first.image.is_file(), first.tags) == (True, ["intra"])
    scores = evaluate(tmp_path, {first.id: Prediction(points=[[5, 5]]), second.id: 0})
    assert (scores.overall.mae, scores.overall.f1) == (1.5, None)
    assert "only the counts are scored" in str(scores)
    assert evaluate(tmp_path, [{"image": name, "count": 7}], types="positive").overall.mae == 4
    with pytest.raises(BadInput, match="fits 2 queries"):
        evaluate(tmp_path, [{"image": name, "text": "beans", "count": 7}])


def test_coco_asks_for_each_category_in_an_image_and_forgives_crowds(tmp_path):
    nut, bolt, *empty = read_queries(folder_of(tmp_path, {"annotations.json": COCO}), images=tmp_path / "photos")
    assert [(query.id, query.count) for query in empty] == [("empty.jpg: nut", 0), ("empty.jpg: bolt", 0)]
    assert (nut.id, nut.count, nut.classes, nut.image) == ("a.jpg: nut", 1, 2, tmp_path / "photos" / "a.jpg")
    assert (nut.boxes.tolist(), nut.points.tolist()) == ([[10, 10, 14, 16]], [[12, 13]])
    points = Prediction(points=[[11, 11], [55, 55], [60, 60]])
    scores = evaluate(tmp_path / "annotations.json", {nut.id: points, bolt.id: points, empty[0].id: 0, empty[1].id: 0})
    assert [tuple(result.match.tally) for result in scores.results[:2]] == [(1, 0, 2, 0), (0, 3, 0, 1)]
    assert scores.notes == ["Crowd regions and regions to ignore, which the true counts leave out: 1."]


def test_coco_with_one_category_asks_about_empty_images_too(tmp_path):
    coco = COCO | {"categories": COCO["categories"][:1], "annotations": COCO["annotations"][:1]}
    assert [query.count for query in read_queries(folder_of(tmp_path, {"annotations.json": coco}))] == [1, 0]


@pytest.mark.parametrize(
    "files",
    [
        {"counts.json": {"a.jpg": {"red candy": 4, "green candy": 0}}},
        {"counts.csv": "Image;Class;Count\na.jpg;red candy;4\na.jpg;green candy;0"},
    ],
)
def test_counts_by_class(tmp_path, files):
    scores = evaluate(folder_of(tmp_path, files), {"a.jpg: red candy": 5, "a.jpg: green candy": 3})
    assert {name: metrics.mae for name, metrics in scores.by["class"].items()} == {"green candy": 3, "red candy": 1}
    assert (scores.overall.nae, list(scores.by["classes"])) == (0.25, ["1"])


def test_names_match_as_spelled_and_then_in_any_case_or_unicode_form(tmp_path):
    folder_of(tmp_path, {"counts.json": {"a.jpg": {"Nut": 1, "nut": 2, "écrou": 3}}})
    assert evaluate(tmp_path, {"a.jpg: Nut": 1, "a.jpg: nut": 2, "A.JPG:\xa0E\u0301crou": 3}).overall.mae == 0
    with pytest.raises(BadInput, match="fits 2 queries"):
        evaluate(tmp_path, {"a.jpg: NUT": 1})


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"notes.txt": ""}, "holds no dataset.json"),
        ({"counts.json": "[1]"}, "cannot be read as ground truth"),
        ({"counts.json": {}}, "no queries"),
        ({"counts.json": {"a.jpg": {"nut": -1}}}, "a.jpg.nut"),
        ({"counts.json": '{"a.jpg": {"nut": 1}, "a.jpg": {"nut": 2}}'}, "'a.jpg' is there twice"),
        ({"counts.csv": "image,class,count\na.jpg,nut,1\na.jpg,nut,2"}, "line 3"),
        ({"counts.csv": "image,class,count\na.jpg,nut,1.000"}, "line 2: the count is '1.000'"),
        ({"annotations.json": COCO | {"images": COCO["images"][1:]}}, "annotations.0 has an image_id"),
        ({"annotations.json": COCO | {"images": COCO["images"] * 2}}, "one id to two"),
        ({"annotations.json": COCO | {"annotations": [{"image_id": 0, "category_id": 0}]}}, "annotations.0.bbox"),
    ],
)
def test_faulty_ground_truth_is_refused(tmp_path, files, message):
    with pytest.raises(BadInput, match=message):
        read_queries(folder_of(tmp_path, files))


@pytest.mark.skipif(not PHOTOS.is_dir(), reason="the real photographs are not beside the checkout")
def test_real_photographs_are_found_and_their_own_labels_score_perfectly():
    assert all(query.image.is_file() for folder in PHOTOS.glob("*/") for query in read_queries(folder))
    candies = read_queries(PHOTOS / "candies")[0]
    assert (candies.id, candies.count) == ("001.jpg: red candy", 10)
    for name, objects in (("seeds", 2346), ("pills", 88)):
        boxes = {query.id: Prediction(boxes=query.boxes) for query in read_queries(PHOTOS / name)}
        overall = evaluate(PHOTOS / name, boxes).overall
        assert (overall.mae, overall.f1, overall.true_points) == (0, 1, objects)
