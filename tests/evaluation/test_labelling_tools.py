"""Ground truth as labelling tools export it: COCO, YOLO, Pascal VOC, CVAT XML and labelme."""

import json

import numpy as np
import pytest
from helpers.paths import INPUTS
from helpers.scenes import run
from PIL import ExifTags, Image

from mixcount_gen import BadInput, export
from mixcount_gen.evaluation import Prediction, evaluate, read_queries, write_queries

WIDTH, HEIGHT = 200, 100
PHOTO = object()
BOX = (10, 20, 30, 60)
YOLO_BOX = "0 0.1 0.4 0.1 0.4\n"


def folder_of(root, files):
    """Write the files under `root`, with text saved as on Windows, and return `root`."""
    for name, content in files.items():
        (path := root / name).parent.mkdir(parents=True, exist_ok=True)
        if content is PHOTO:
            Image.new("RGB", (WIDTH, HEIGHT)).save(path)
        else:
            text = content if isinstance(content, str) else json.dumps(content)
            path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    return root


def counts(truth, **options):
    return {query.id: query.count for query in read_queries(truth, **options)}


def coco(boxes_by_image, name="seed", **extra):
    """Return a COCO file's content, with the unused parent category that Roboflow adds."""
    return {
        "images": [{"id": id_, "file_name": file} for id_, file in enumerate(boxes_by_image)],
        "categories": [
            {"id": 0, "name": "all", "supercategory": "none"},
            {"id": 1, "name": name, "supercategory": "all"},
        ],
        "annotations": [
            {"image_id": id_, "category_id": 1, "bbox": [x0, y0, x1 - x0, y1 - y0], **extra}
            for id_, boxes in enumerate(boxes_by_image.values())
            for x0, y0, x1, y1 in boxes
        ],
    }


def yolo(boxes):
    rows = np.array([[x0 + x1, y0 + y1, 2 * (x1 - x0), 2 * (y1 - y0)] for x0, y0, x1, y1 in boxes]).reshape(-1, 4)
    return "".join(f"0 {' '.join(map(str, row))}\n" for row in rows / 2 / [WIDTH, HEIGHT, WIDTH, HEIGHT])


def voc(boxes, name="seed", file="a.jpg", difficult=0):
    objects = (
        f"<object><name>{name}</name><difficult>{difficult}</difficult><part><name>tip</name></part><bndbox>"
        f"<xmin>{x0}</xmin><ymin>{y0}</ymin><xmax>{x1}</xmax><ymax>{y1}</ymax></bndbox></object>"
        for x0, y0, x1, y1 in boxes
    )
    return f"<annotation><filename>{file}</filename>{''.join(objects)}</annotation>"


def cvat(shapes):
    return f'<annotations><image name="a.jpg">{shapes}</image></annotations>'


def shape(kind, points, label="seed", group=None):
    return {"label": label, "shape_type": kind, "points": points, "group_id": group}


def labelme(*shapes, image="a.jpg"):
    return {"shapes": shapes, "imagePath": image}


def exported_files(tool, subsets, name):
    """Return a tool's export of `subsets`, which are boxes by subset and stem, and the pattern of its photos' paths."""
    images = [(subset, stem, boxes) for subset, by_stem in subsets.items() for stem, boxes in by_stem.items()]
    marked = [image for image in images if image[2]]
    cocos = {subset: {f"{stem}.png": boxes for stem, boxes in by_stem.items()} for subset, by_stem in subsets.items()}
    match tool:
        case "roboflow coco":
            return {
                f"{subset}/_annotations.coco.json": coco(by_file, name) for subset, by_file in cocos.items()
            }, "{}/{}.png"
        case "cvat coco":
            mask = {"iscrowd": 1, "attributes": {"occluded": False}}
            files = {
                f"annotations/instances_{subset}.json": coco(by_file, name, **mask) for subset, by_file in cocos.items()
            }
            return files | {"annotations/captions_train.json": {"annotations": []}}, "images/{}/{}.png"
        case "roboflow yolo":
            config = f"train: ../train/images\nval: ../valid/images\ntest: ../test/images\nnames: ['{name}']"
            files = {f"{subset}/labels/{stem}.txt": yolo(boxes) for subset, stem, boxes in images}
            return files | {"data.yaml": config, "README.roboflow.txt": "Hello"}, "{}/images/{}.png"
        case "ultralytics":
            config = f"path: C:\\gone\ntrain: images/train\nval: images/valid\ntest:\nnames:\n  0: {name}\n  1: no"
            files = {f"labels/{subset}/{stem}.txt": yolo(boxes) for subset, stem, boxes in marked}
            return files | {"seeds.yaml": config}, "images/{}/{}.png"
        case "cvat yolo":
            files = {f"obj_{subset}_data/{stem}.txt": yolo(boxes) for subset, stem, boxes in images}
            for subset, by_stem in subsets.items():
                files[f"{subset}.txt"] = "".join(f"data/obj_{subset}_data/{stem}.png\n" for stem in by_stem)
            config = "classes = 1\ntrain = data/train.txt\nvalid = data/valid.txt\nnames = data/obj.names"
            return files | {"obj.names": name, "obj.data": config}, "obj_{}_data/{}.png"
        case "labelimg yolo":
            files = {f"{subset}/{stem}.txt": yolo(boxes) for subset, stem, boxes in marked}
            return files | {f"{subset}/classes.txt": name for subset in subsets}, "{}/{}.png"
        case "voc":
            files = {f"{subset}/Annotations/{stem}.xml": voc(boxes, name, "old.jpg") for subset, stem, boxes in marked}
            return files, "{}/JPEGImages/{}.png"
        case "cvat xml":
            tag = '<box label="{}" xtl="{}" ytl="{}" xbr="{}" ybr="{}"/>'
            elements = (
                f'<image name="{stem}.png" subset="{subset}">{"".join(tag.format(name, *box) for box in boxes)}</image>'
                for subset, stem, boxes in images
            )
            return {"annotations.xml": f"<annotations>{''.join(elements)}</annotations>"}, "images/{}/{}.png"
    files = {
        f"{subset}/shapes/{stem}.json": labelme(
            *(shape("rectangle", [box[2:], box[:2]], name) for box in boxes), image=f"..\\photos\\{stem}.png"
        )
        for subset, stem, boxes in marked
    }
    return files, "{}/photos/{}.png"


TOOLS = ["roboflow coco", "cvat coco", "roboflow yolo", "ultralytics", "cvat yolo", "labelimg yolo", "voc", "cvat xml"]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("tool", [*TOOLS, "labelme"])
def test_every_tool_gives_the_same_boxes_photographs_splits_and_empty_images(tool, seed, tmp_path):
    rng = np.random.default_rng(seed)

    def boxes():
        corners = rng.integers(0, 70, (rng.integers(1, 6), 2))
        return np.hstack([corners, corners + rng.integers(2, 30, corners.shape)]).tolist()

    subsets = {"train": {"a": boxes(), "b.1": boxes()}, "valid": {"a": boxes(), "empty": []}}
    files, pattern = exported_files(tool, subsets, "red\xa0 seed\u200b")
    truth = {
        tmp_path / pattern.format(subset, stem): (subset.removesuffix("id"), corners)
        for subset in subsets
        for stem, corners in subsets[subset].items()
    }
    litter = {"__MACOSX/a.json": "?", "._a.xml": "?", "scores.json": {"overall": {}}}
    queries = read_queries(folder_of(tmp_path, files | litter | dict.fromkeys(truth, PHOTO)))
    assert {query.image: (query.split, query.boxes.round().tolist()) for query in queries} == truth
    assert {query.text for query in queries} == {"red seed"}
    assert write_queries(queries, tmp_path / "queries.jsonl") == len(queries) == 4
    by_path = [{"image": str(query.image), "boxes": query.boxes} for query in queries]
    overall = evaluate(tmp_path, by_path).overall
    assert (overall.queries, overall.mae, overall.f1) == (4, 0, 1)
    by_name = {"a.png: red seed": len(subsets["valid"]["a"]), "empty.png: red seed": 3}
    assert evaluate(tmp_path, by_name, split="val").overall.mae == 1.5
    with pytest.raises(BadInput, match="fits 2 queries"):
        evaluate(tmp_path, by_name)


@pytest.mark.parametrize("format_", ["coco", "yolo"])
def test_our_own_exports_are_read_back(format_, tiny, tmp_path):
    queries = read_queries(export(tiny, format_, tmp_path / "out").folder)
    found = {(int(query.image.stem), query.text): query.count for query in queries if query.count}
    assert found == {(sample.index, id_): count for sample in tiny for id_, count in sample.counts.items() if count}
    assert all(query.image.is_file() for query in queries)


def test_cvats_masks_are_objects():
    case = INPUTS / "cvat-masks-all-crowd"
    scores = evaluate(case / "in" / "instances_default.json", case / "predictions.csv")
    assert (scores.results[0].query.count, scores.overall.mae, scores.notes) == (3, 0, [])


@pytest.mark.parametrize(
    "name", ["voc/a.xml", "cvat/annotations.xml", "yolo/labels/a.txt", "yolo/data.yaml", "labelme/a.json"]
)
def test_a_file_and_its_folder_are_read_without_photographs(name):
    inputs = INPUTS / "other-ground-truth" / "in"
    assert counts(inputs / name) == counts(inputs / name.split("/")[0]) == {"a.jpg: seed": 2}


@pytest.mark.parametrize(
    "name", ["images\\1\\a.jpg", "/label-studio/data/upload/1/a.jpg", "../../media/a.jpg", "C:\\Users\\me\\a.jpg"]
)
def test_label_studios_file_names_lead_to_the_photograph_and_any_form_of_them_is_answered(name, tmp_path):
    photo = "images/1/a.jpg" if name.startswith("images") else "images/a.jpg"
    (query,) = read_queries(folder_of(tmp_path, {"result.json": coco({name: [BOX]}), photo: PHOTO}))
    assert query.image == tmp_path / photo
    for form in (name, "a.jpg", str(query.image)):
        assert evaluate(tmp_path, [{"image": form, "count": 1}]).overall.mae == 0
        assert evaluate(tmp_path, {f"{form}: seed": 1}).overall.mae == 0


def test_a_subset_with_no_object_is_asked_for_its_classes_and_not_their_parent(tmp_path):
    assert counts(folder_of(tmp_path, {"test/_annotations.coco.json": coco({"a.jpg": []})})) == {"a.jpg: seed": 0}


def test_coco_objects_may_be_points(tmp_path):
    files = {"a.json": coco({"a.jpg": [BOX]}, bbox=[], keypoints=[5, 6, 2, 0, 0, 0])}
    (query,) = read_queries(folder_of(tmp_path, files))
    assert (query.points.tolist(), query.boxes) == ([[5, 6]], None)


def test_yolo_polygons_and_poses_give_their_boxes_in_the_upright_photograph(tmp_path):
    files = {
        "notes.json": {"categories": [{"id": 0, "name": "seed"}]},
        "labels/a.txt": "0 0.1 0.2 0.3 0.2 0.3 0.6\n\n0 0.2 0.2 0.3 0.4 0.2 0.6 0.1 0.4",
        "images/a.jpg": PHOTO,
    }
    folder_of(tmp_path, files)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (200, 100)).save(tmp_path / "images" / "a.jpg", exif=exif)
    assert read_queries(tmp_path)[0].boxes.tolist() == [[10, 40, 30, 120]] * 2
    folder_of(tmp_path, {"data.yaml": "kpt_shape: [1, 3]\nnames: [ant]", "labels/a.txt": "0 0.2 0.4 0.2 0.4 0.1 0.1 2"})
    assert read_queries(tmp_path)[0].boxes.tolist() == [[10, 40, 30, 120]]


def test_yolo_places_are_scored_once_the_photographs_are_named(tmp_path, caplog):
    folder_of(tmp_path, {"export/labels/a.txt": YOLO_BOX, "elsewhere/a.jpg": PHOTO, "classes.txt": "another set's"})
    predictions = {"a.jpg: class 0": Prediction(boxes=[BOX])}
    assert "only with their photographs" in str(evaluate(tmp_path / "export", predictions))
    assert evaluate(tmp_path / "export", predictions, images=tmp_path / "elsewhere").overall.f1 == 1
    assert "so they go by number" in caplog.text


def test_a_subset_that_was_never_labelled_is_not_taken_for_empty(tmp_path, caplog):
    files = {"data.yaml": "train: images/val\nval: images/val\ntest: images/test\nnames: [seed]"}
    files |= dict.fromkeys(["images/val/a.jpg", "images/val/b.jpg", "images/test/c.jpg"], PHOTO)
    folder_of(tmp_path, files | {"labels/val/a.txt": YOLO_BOX})
    assert counts(tmp_path) == counts(tmp_path, split="val") == {"a.jpg: seed": 1, "b.jpg: seed": 0}
    assert "left out: test." in caplog.text
    assert "hold no object: b.jpg." in caplog.text


def test_yolo_subsets_whose_names_differ_only_in_case_are_both_read(tmp_path):
    files = {
        "data.yaml": "Train: first.txt\nnames:\n  0: seed\npath: .\ntrain: second.txt\n",
        "first.txt": "data/images/first/a.jpg\n",
        "second.txt": "data/images/second/b.jpg\n",
        "labels/first/a.txt": YOLO_BOX,
        "labels/second/b.txt": YOLO_BOX + "0 0.5 0.5 0.1 0.1\n",
    }
    folder_of(tmp_path, files | dict.fromkeys(["images/first/a.jpg", "images/second/b.jpg"], PHOTO))
    expected = {"a.jpg: seed": 1, "b.jpg: seed": 2}
    assert counts(tmp_path) == counts(tmp_path / "data.yaml") == counts(tmp_path, split="train") == expected


def test_a_key_of_data_yaml_replaces_a_merged_one(tmp_path):
    files = {"data.yaml": "names: [seed]\n<<: {names: [ant]}", "labels/a.txt": YOLO_BOX}
    assert counts(folder_of(tmp_path, files)) == {"a.jpg: seed": 1}


def test_voc_takes_splits_from_its_lists_and_does_not_count_difficult_objects(tmp_path):
    files = {
        "Annotations/a.xml": voc([BOX]),
        "Annotations/b.xml": voc([BOX], file="b.jpg", difficult=1),
        "ImageSets/Main/train.txt": "a\n",
        "ImageSets/Main/Validation.txt": "b\n",
        "ImageSets/Main/trainval.txt": "a\nb\n",
    }
    scores = evaluate(folder_of(tmp_path, files), {"b.jpg: seed": Prediction(boxes=[BOX])}, split="val")
    assert (scores.results[0].query.count, scores.overall.ignored_points) == (0, 1)
    assert "difficult" in scores.notes[0]


@pytest.mark.parametrize(
    ("shapes", "box"),
    [
        ('<box label="seed" xtl="0" ytl="30" xbr="40" ybr="50" rotation="90"/>', BOX),
        ('<ellipse label="seed" cx="20" cy="40" rx="20" ry="10" rotation="270"/>', BOX),
        ('<mask label="seed" rle="0, 800" left="10" top="20" width="20" height="40"/><tag label="day"/>', BOX),
        ('<polygon label="seed" points="10,20;30,20;20,60"/>', BOX),
        ('<polyline label="seed" points="10,20;9,9" group_id="1"/><points label="seed" points="30,60" group_id="1"/>',
         (9, 9, 30, 60)),
        ('<skeleton label="seed"><points points="10,20"/><points points="30,60"/><points points="0,0" outside="1"/>'
         "</skeleton>", BOX),
    ],
)  # fmt: skip
def test_cvat_shapes_give_their_boxes(shapes, box, tmp_path):
    (query,) = read_queries(folder_of(tmp_path, {"annotations.xml": cvat(shapes)}))
    assert query.boxes == pytest.approx(np.array([box]))


def test_labelme_groups_are_one_object_and_its_own_labels_are_no_class(tmp_path):
    file = labelme(
        shape("circle", [[20, 20], [23, 24]]),
        shape("polygon", [[50, 50], [60, 50], [60, 60]], group=0),
        shape("polygon", [[70, 50], [80, 50], [80, 70]], group=0),
        shape("rectangle", [[90, 90], [99, 99]], "__ignore__"),
        shape("rectangle", [[0, 0], [99, 99]], "_background_"),
    )
    (query,) = read_queries(folder_of(tmp_path, {"a.json": file}))
    assert (query.boxes.tolist(), query.crowds.tolist()) == ([[15, 15, 25, 25], [50, 50, 80, 70]], [[90, 90, 99, 99]])


def test_a_point_in_a_box_of_its_class_is_counted_and_remarked_on(tmp_path, caplog):
    file = labelme(shape("point", [[20, 30]]), shape("rectangle", [BOX[:2], BOX[2:]]))
    assert counts(folder_of(tmp_path, {"a.json": file})) == {"a.jpg: seed": 2}
    assert "A point lies in a box of its class" in caplog.text


def test_points_alone_are_matched_within_a_radius():
    truth = INPUTS / "other-ground-truth" / "in" / "cvat"
    predictions = {"a.jpg: seed": Prediction(points=[[16, 16], [50, 50]])}
    scores = evaluate(truth, predictions)
    assert (scores.overall.mae, scores.overall.f1, "--radius" in scores.notes[0]) == (0, None, True)
    assert evaluate(truth, predictions, radius=3).overall.f1 == 0.5


ENTITIES = "".join(f'<!ENTITY e{i} "{f"&e{i - 1};" * 10 if i else "x"}">' for i in range(10))


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.xml": f"<!DOCTYPE annotation [{ENTITIES}]><annotation>&e9;</annotation>"}, "declares XML entities"),
        ({"a.xml": voc([BOX]), "b.xml": voc([BOX])[:-9]}, "b.xml cannot be read as XML"),
        ({"a.xml": voc([("nan", 1, 2, 3)])}, "object 1: xmin"),
        ({"a.xml": "<annotation><object><polygon/></object></annotation>"}, "has no bndbox"),
        ({"a.xml": "<annotations><track/></annotations>"}, "CVAT for images"),
        ({"a.xml": cvat('<blob label="seed"/>')}, "'blob' is not read"),
        ({"a.xml": cvat('<points label="seed" points="1,2,3"/>')}, "is not a point"),
        ({"a.json": labelme(shape("point", []))}, "shapes.0.points"),
        ({"a.json": labelme(shape("point", [[1, 1]])), "b.json": "", "b.jpg": PHOTO}, "b.json, line 1"),
        ({"a.json": labelme(shape("point", [[1, 1]])), "a.xml": voc([BOX])}, "several formats"),
        ({"a.json": coco({"a.jpg": [BOX]}), "b.json": coco({"a.jpg": [BOX]})}, "labelled twice"),
        ({"labels/a.txt": YOLO_BOX + "0 10 20 30 40"}, "line 2: YOLO's coordinates are shares"),
        ({"labels/a.txt": "0 0.1 0.1 0.1 0.1 0.9"}, "has 6 numbers"),
        ({"labels/a.txt": "seed 0.1 0.1 0.1 0.1"}, "line 1: a value is 'seed'"),
        ({"labels/a.txt": "1 0.1 0.1 0.1 0.1", "classes.txt": "seed"}, "no name for class 1"),
        ({"labels/a.txt": YOLO_BOX, "data.yaml": "names: [seed"}, "not valid YAML"),
        (
            {"labels/a.txt": YOLO_BOX, "data.yaml": "names: [seed]\ntrain: a\ntrain: b"},
            "line 3: 'train' is given twice",
        ),
        ({"labels/a.txt": YOLO_BOX, "data.yaml": "names: [seed]\n[a]: b"}, "line 2: a key is a list"),
        ({"labels/a.txt": YOLO_BOX, "images/a.jpg": "text"}, "a.jpg is damaged"),
    ],
)
def test_faulty_exports_are_refused(files, message, tmp_path):
    with pytest.raises(BadInput, match=message):
        read_queries(folder_of(tmp_path, files))


def test_the_command_lists_and_scores_an_export_from_inside_it(tmp_path):
    folder_of(tmp_path, {"labels/a.txt": YOLO_BOX, "classes.txt": "seed", "images/a.jpg": PHOTO})
    assert run("evaluate", ".", "--write-queries", "queries.jsonl", cwd=tmp_path).stderr == ""
    row = json.loads((tmp_path / "queries.jsonl").read_text())
    (tmp_path / "predictions.jsonl").write_text(json.dumps(row | {"count": 3}))
    (tmp_path / "scores.json").touch()
    scores = json.loads(run("evaluate", ".", "predictions.jsonl", "--json", cwd=tmp_path).stdout)
    assert scores["overall"]["mae"] == 2
