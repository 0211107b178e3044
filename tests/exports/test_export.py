"""What holds for every export: its options, its report, and the folder that it leaves."""

import os
import re
import shutil
import signal
import subprocess
import sys
from collections import Counter
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from helpers.drawn import CREDIT, THINGS, Drawing, counts_of, draw, edge_cases, numbers_of, read, squares
from helpers.paths import ROOT
from helpers.scenes import contents, run

from mixcount_gen import BadInput, Dataset, MixCountError, load_config
from mixcount_gen.assets.gather import open_catalog
from mixcount_gen.assets.prepare import Cache
from mixcount_gen.compose.sampling.classes import can_share_a_scene, could_be_taken_for
from mixcount_gen.compose.sampling.size_twins import twins_of
from mixcount_gen.exports import FORMATS, export
from mixcount_gen.exports.confusions import confusions
from mixcount_gen.exports.exported_scene import prompt
from mixcount_gen.exports.findings import Findings, surrounding_key
from mixcount_gen.exports.formats.label_maps import SetAssigner, labels_that_fit
from mixcount_gen.exports.formats.outlines import outline
from mixcount_gen.exports.pixels import distinct_pixels


@pytest.fixture(scope="module")
def edges(tmp_path_factory):
    return draw(tmp_path_factory.mktemp("edges"), edge_cases())


def copy_of(dataset, folder):
    return Dataset(shutil.copytree(dataset.root, folder))


def coco_counts(folder):
    entries = (entry for path in folder.glob("annotations/*") for entry in read(path)["annotations"])
    return Counter((entry["image_id"], entry["category_id"]) for entry in entries if not entry["iscrowd"])


@pytest.mark.parametrize("name", FORMATS)
def test_every_export_carries_its_credits_and_owns_up_to_what_it_cannot_hold(edges, tmp_path, name):
    done = export(edges, name, tmp_path / "out", tag="heap" if name != "pairtally" else "lookalike", size=24)
    credits, card, facts = (done.folder / file for file in ("credits.json", "README.md", "export.json"))
    assert read(credits)["blue-bead"] == CREDIT and r"Ann \<b\>\*Example\*\</b\>, CC BY 4.0" in card.read_text()
    assert {key: entry["number"] for key, entry in read(facts)["notes"].items()} == done.notes
    assert {entry["id"]: entry["number"] for entry in read(done.folder / "classes.json")} == {
        "red-bead": 0,
        "blue-bead": 1,
    }
    scenes = sum(done.scenes.values())
    assert done.notes["filtered"] == len(edges) - scenes and done.notes["tiny"] == done.objects
    hides_them = name not in ("coco", "parquet", "webdataset", "pairtally")
    assert done.notes.get("uncounted_as_background") == (3 * scenes if hides_them else None)
    assert not list(done.folder.glob(".*")) and list(tmp_path.iterdir()) == [done.folder]
    assert f"### `{name}`" in (ROOT / "docs/exports.md").read_text()


def test_limits_and_omissions_are_reported_by_number(edges, tmp_path):
    def scenes(tag):
        return sum(tag in sample.annotation.tags for sample in edges)

    yolo, fsc = (export(edges, name, tmp_path / name).notes for name in ("yolo", "fsc147"))
    rods = sum("rod" in sample.counts for sample in edges)
    assert (yolo["over_300"], yolo["nudged"], yolo["surroundings"]) == (scenes("Grid"), rods, rods)
    assert yolo["confusable_classes"] == 4 and yolo["unused_classes"] == 1 and "tiny" not in yolo
    assert (fsc["scenes_without_records"], fsc["zero_counts"]) == (scenes("empty"), scenes("heap"))
    assert fsc["repeated_exemplars"] == sum(count < 3 for count in counts_of(edges).values())
    crowd = draw(tmp_path / "crowd", [Drawing(squares("rod", 901, 2, columns=40))], splits={"val": 0, "test": 0})
    assert export(crowd, "countgd", tmp_path / "gd").notes.items() >= {"over_900": 1, "no_validation": 1}.items()


@pytest.mark.parametrize(
    ("options", "admits"),
    [
        ({"split": "Val, test"}, lambda sample: sample.annotation.split != "train"),
        ({"tag": ["grid", "LOOKALIKE"]}, lambda sample: "Grid" in sample.annotation.tags),
        (
            {"without_tag": "lookalike", "min_count": 4},
            lambda sample: "blue-bead" not in sample.counts or sample.count == 4,
        ),
        ({"max_count": 0}, lambda sample: not sample.count),
        ({"fully_counted": True}, lambda sample: "heap" not in sample.annotation.tags),
    ],
)
def test_filters_choose_scenes_and_change_no_number(edges, tmp_path, options, admits):
    done = export(edges, "coco", tmp_path, **options)
    wanted = {sample.index for sample in edges if admits(sample) and sample.count >= options.get("min_count", 0)}
    wanted -= {sample.index for sample in edges if set(sample.annotation.tags) & {options.get("without_tag")}}
    assert {int(path.stem) for path in (tmp_path / "images").iterdir()} == wanted != set()
    assert coco_counts(tmp_path) == {key: count for key, count in counts_of(edges).items() if key[0] in wanted}
    for split in done.scenes:
        assert [
            category["name"] for category in read(tmp_path / f"annotations/instances_{split}.json")["categories"]
        ] == [*THINGS]


def test_a_dataset_of_one_split_exports_that_split(edges, tmp_path):
    assert export(Dataset(edges.root, "val"), "COCO", tmp_path).scenes == {"val": len(Dataset(edges.root, "val"))}


def test_an_incomplete_dataset_is_reported_and_its_numbers_stay(edges, tmp_path):
    dataset = copy_of(edges, tmp_path / "data")
    for index in (1, 4):
        shutil.rmtree(dataset.sample(index).folder)
    done = export(dataset.root, "coco", tmp_path / "out")
    assert done.notes["missing_scenes"] == 2 and "incomplete" in (done.folder / "README.md").read_text()
    assert coco_counts(done.folder) == {key: count for key, count in counts_of(edges).items() if key[0] not in (1, 4)}


@pytest.mark.parametrize(("name", "options"), [("fsc147", {"size": 32}), ("webdataset", {"shard_scenes": 2})])
def test_workers_change_no_byte(edges, tmp_path, name, options):
    alone, shared = (
        export(edges, name, tmp_path / str(workers), workers=workers, **options).folder for workers in (1, 2)
    )
    assert contents(alone) == contents(shared)


def test_images_are_copied_unless_links_are_asked_for(edges, tmp_path, monkeypatch):
    def shared(folder, **options):
        done = export(edges, "yolo", tmp_path / folder, **options)
        paths = list(done.folder.glob("images/*/*"))
        assert all(path.read_bytes() == edges.sample(int(path.stem)).image_path.read_bytes() for path in paths)
        links = sum(path.samefile(edges.sample(int(path.stem)).image_path) for path in paths)
        assert links == done.notes.get("linked", 0) and ("hard links" in str(done)) == bool(links)
        return links

    def refuse(*_):
        raise OSError("Invalid cross-device link")

    assert (shared("linked", copy_images=False), shared("copied")) == (len(edges), 0)
    monkeypatch.setattr(Path, "hardlink_to", refuse)
    assert shared("elsewhere", copy_images=False) == 0


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("fsc", {}, "Did you mean 'fsc147'"),
        ("coco", {"split": "validation"}, "--split: it must be 'train', 'val' or 'test'"),
        ("coco", {"text": "long"}, "--text"),
        ("coco", {"size": "512x"}, "--size: it must be HEIGHT or WIDTHxHEIGHT"),
        ("coco", {"size": 100_000}, "--size"),
        ("coco", {"size": 16, "tag": "grid", "max_count": 3}, "admit none"),
        ("dots", {"size": (16, 16)}, "315 objects do not fit"),
        ("coco", {"tag": "lookalikes"}, "Did you mean 'lookalike'"),
        ("coco", {"min_count": -1}, "--min-count"),
        ("coco", {"segment": True}, "--segment is not an option of this format"),
        ("coco", {"tags": "heap"}, "Did you mean 'tag'"),
        ("coco", {"workers": 0}, "--workers"),
        ("density", {"sigma": "nan"}, "--sigma"),
        ("fsc147", {"tag": "empty"}, "anything to count"),
        ("pairtally", {"tag": "heap"}, "two classes"),
    ],
)
def test_bad_input_is_named_and_leaves_nothing(edges, tmp_path, name, options, message):
    with pytest.raises(BadInput, match=message):
        export(edges, name, tmp_path / "out", **options)
    assert not list(tmp_path.iterdir())


def test_nothing_is_overwritten(edges, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    for out in (tmp_path, tmp_path / "notes.txt", tmp_path / "notes.txt" / "below", edges.root):
        with pytest.raises(BadInput, match="--out"):
            export(edges, "coco", out)
    assert contents(tmp_path) == {"notes.txt": b"mine"}


def test_a_folder_with_only_system_files_is_empty_and_keeps_them(edges, tmp_path):
    (tmp_path / "lost+found").mkdir()
    (tmp_path / ".DS_Store").write_text("Finder's")
    export(edges, "vqa", tmp_path, split="val")
    assert {"lost+found", ".DS_Store", "export.json"} <= {path.name for path in tmp_path.iterdir()}


@pytest.mark.parametrize("file", ["annotation.json", "scene.json", "instances.png", "image.jpg"])
def test_a_damaged_scene_fails_the_export_and_leaves_nothing(edges, tmp_path, file):
    dataset = copy_of(edges, tmp_path / "data")
    path = dataset[-1].folder / file
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    (tmp_path / "out").mkdir()
    with pytest.raises(MixCountError, match=f"{file} is damaged"):
        export(dataset, "coco", tmp_path / "out")
    assert not list((tmp_path / "out").iterdir())


def test_a_dataset_without_maps_exports_what_it_has(tmp_path):
    outputs = dict.fromkeys(("instances", "classes", "depth", "normals"), False)
    dataset = draw(tmp_path / "data", edge_cases()[1:2], outputs=outputs)
    done = {name: export(dataset, name, tmp_path / name, size=32) for name in FORMATS}
    assert done["coco"].notes["masks"] == done["coco"].objects == 4 * len(dataset)
    for name, option in (("yolo", "segment"), ("parquet", "maps")):
        with pytest.raises(BadInput, match=f"--{option}: the dataset was made without"):
            export(dataset, name, tmp_path / "refused", **{option: True})


def test_the_command_fills_its_working_folder_without_blender(edges, tmp_path):
    arguments = (
        "export",
        edges.root,
        "--format",
        "yolo",
        "--out",
        ".",
        "--segment",
        "--split",
        "val",
        "--size",
        "64x48",
    )
    done = run(*arguments, cwd=tmp_path, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 0 and "raise max_det" in done.stdout and " bpy" not in done.stderr
    assert read(tmp_path / "export.json")["options"] == {"split": ["val"], "size": [64, 48], "segment": True}
    again = run(*arguments, cwd=tmp_path)
    assert again.returncode == 2 and "is left alone" in again.stderr
    assert set(FORMATS) <= set(re.findall(r"[\w+]+", run("export", "--help").stdout))


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_export_leaves_nothing_that_looks_finished(edges, tmp_path, stop):
    dataset = copy_of(edges, tmp_path / "data")
    (stall := Dataset(dataset.root, "test")[-1].folder / "scene.json").unlink()
    os.mkfifo(stall)
    command = [sys.executable, "-m", "mixcount_gen", "export", dataset.root, "--format=vqa", f"--out={tmp_path}/to/out"]
    with subprocess.Popen(command) as process, stall.open("w"):  # which waits until the export reads it
        process.send_signal(stop)
        assert process.wait() != 0
    left = [path.name[:18] for path in (tmp_path / "to").iterdir()]
    assert left == (["unfinished-export-"] if stop == signal.SIGKILL else [])
    assert not list(tmp_path.rglob("export.json")) + list(tmp_path.rglob("*.jsonl"))


@pytest.mark.parametrize("name", ["countgd", "countgd++"])
def test_no_countgd_label_is_a_false_negative(edges, tmp_path, name):
    done, numbers = export(edges, name, tmp_path), numbers_of(edges)
    parts = read(tmp_path / "datasets.json")["train"]
    assert done.notes["training_sets"] == len(parts) > 1
    for part in parts:
        labels, lines = read(Path(part["label_map"])), read(Path(part["anno"]))
        assert set(labels) == {str(entry["label"]) for line in lines for entry in line["detection"]["instances"]}
        for line in lines:
            sample = edges.sample(int(line["filename"][:6]))
            annotated = {entry["label"] for entry in line["detection"]["instances"]}
            negatives = [
                description
                for id_, description in THINGS.items()
                if str(numbers[id_]) in labels and numbers[id_] not in annotated
            ]
            for negative in negatives:
                assert not any(present.fits_text_of(negative) for present in sample.scene.world.classes.values())
                assert not any(
                    present.shares_a_name_with(negative) for present in sample.scene.world.descriptions.values()
                )


def test_label_maps_of_the_built_in_library_meet_the_standard_of_absent_queries():
    catalog, rng = open_catalog(load_config(None), Cache()), np.random.default_rng(0)
    near = [
        record
        for record in catalog.objects
        if record.description.category.endswith(("bead", "die", "cap", "can", "cup"))
    ]
    records = {twin.ref.id: twin for record in near for twin in (record, *twins_of(record))}
    around = {
        surrounding_key(record.description): record
        for record in (*catalog.containers, *catalog.distractors, *catalog.materials)
    }
    classes, surroundings = ({key: record.description for key, record in group.items()} for group in (records, around))
    assigner, scenes = SetAssigner(confusions(Findings(classes=classes, surroundings=surroundings), False)), []
    while len(scenes) < 200:
        annotated, others = rng.choice(list(records), 2, replace=False).tolist(), rng.choice(list(around), 3).tolist()
        scenes.append((annotated, others, assigner.place(annotated, others)))
    assert 1 < len(assigner.sets) < 40
    for annotated, others, position in scenes:
        for negative in (records[id_] for id_ in assigner.sets[position].labels - set(annotated)):
            twins = {id_ for id_ in annotated if id_.split("--")[0] == negative.ref.id.split("--")[0]}
            assert not twins and all(can_share_a_scene(negative, records[id_]) for id_ in annotated)
            assert not any(could_be_taken_for(around[key], negative) for key in others)


def test_colours_are_no_negatives_in_monochrome():
    findings = Findings(classes=THINGS)
    assert "blue-bead" in confusions(findings, True)["red-bead"] - confusions(findings, False)["red-bead"]


def test_max_labels_keeps_the_longest_caption_within_its_tokens():
    assert labels_that_fit(["red bead"] * 200, 230) == 76
    assert labels_that_fit(["nut"] * 200, 230) == 90
    assert labels_that_fit(["nut"] * 200 + ["a b c d e f g h i"] * 30, 230) == 23


def test_prompts_hold_no_separator():
    assert prompt('A 2.5 cm "M/4" Nut. Is it small?\nYes.') == "a 2 point 5 cm m 4 nut, is it small, yes"


def test_every_point_gets_its_own_pixel_and_keeps_the_one_under_it_if_it_can():
    rng = np.random.default_rng(0)
    for count in (0, 1, 20, 35):
        points = [tuple(point) for point in (rng.random((count, 2)) ** 3 * (7, 5)).tolist()]
        pixels = distinct_pixels(points, (7, 5))
        assert len(set(pixels)) == count and set(pixels) <= set(product(range(7), range(5)))
        assert {(int(x), int(y)) for x, y in points} <= set(pixels)


def test_an_outline_encloses_the_area_and_spans_the_box_of_any_mask():
    rng = np.random.default_rng(0)
    for _ in range(60):
        mask = np.kron(rng.random((5, 6)) < rng.uniform(0.2, 0.9), np.ones((4, 4), bool))
        mask[rng.integers(20), rng.integers(24)] = True
        (x, y), (rows, columns) = outline(mask).T, np.nonzero(mask)
        assert (x.min(), y.min(), x.max(), y.max()) == (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)
        assert abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2 == pytest.approx(mask.sum(), rel=0.03)
