"""The report's files and statistics."""

import re
import shutil
from collections import Counter

import numpy as np
import pytest
from helpers.scenes import contents, run
from helpers.scoring import repeated, true_rows

from mixcount_gen import BadInput, Dataset, MixCountError
from mixcount_gen.core.parsing.tables import read_table
from mixcount_gen.report import write, write_report
from mixcount_gen.report.charts import bars


def cards(page):
    return re.findall(r'data-name="(\d+)"', page.read_text(encoding="utf-8"))


def test_the_command_writes_a_folder_that_names_no_path_or_host(tiny, tmp_path):
    dataset = repeated(tiny, tmp_path / "data", 3)
    result = run("report", dataset.root)
    assert result.stdout.splitlines()[-1] == str(dataset.root / "report" / "index.html")
    for content in contents(dataset.root / "report").values():
        assert str(tmp_path).encode() not in content
        assert not re.search(rb"https?://(?!www.w3.org/2000/svg)", content)


def test_statistics_cover_every_scene_and_the_gallery_holds_the_worst_and_the_rare(tiny, tmp_path):
    def tag_one(annotation):
        annotation["tags"] = ["close-up"] if annotation["index"] == 31 else []

    dataset = repeated(tiny, tmp_path / "data", 60, tag_one)
    counts = {row["id"]: len(row["points"]) for row in true_rows(dataset)} | {"000044-0": 500, "000017-1": 900}
    page = write_report(dataset.root, scenes=10, predictions=counts)
    shown = [dataset.sample(int(name)).annotation for name in cards(page)]
    assert (len(shown), [annotation.index for annotation in shown[:2]]) == (10, [17, 44])
    assert {annotation.split for annotation in shown} == {"train", "val", "test"}
    assert 31 in [annotation.index for annotation in shown]
    objects = {row.cells["id"]: int(row.cells["objects"]) for row in read_table(page.parent / "classes.csv", ["id"])}
    assert objects == sum((Counter(sample.counts) for sample in dataset), Counter())
    errors = read_table(page.parent / "errors.csv", ["id"])
    assert (len(errors), errors[0].cells["id"]) == (len(counts), "000017-1")
    only_test = write_report(dataset.root, split="test", predictions=counts)
    assert sorted(map(int, cards(only_test))) == Dataset(dataset.root, "test").indices


def test_bars_hold_every_value_once():
    rng = np.random.default_rng(0)
    for _ in range(200):
        values = rng.integers(500) + rng.integers(rng.choice([1, 19, 21, 100, 3000]), size=40)
        found = bars(Counter(values.tolist()))
        assert [bar.value for bar in found] == [sum((bar.start <= values) & (values <= bar.end)) for bar in found]
        assert sum(bar.value for bar in found) == 40
        assert len(found) <= 20


def test_a_report_replaces_only_a_report_and_only_when_it_is_whole(tiny, tmp_path):
    dataset, out = repeated(tiny, tmp_path / "data", 3), tmp_path / "out"
    write_report(dataset.root, out)
    assert len(cards(write_report(dataset.root, out, scenes=1))) == len(list(out.glob("scenes/*.js"))) == 1
    before = contents(out)
    (dataset[2].folder / "image.jpg").write_text("damaged")
    with pytest.raises(MixCountError, match=r"image\.jpg is damaged"):
        write_report(dataset.root, out)
    with pytest.raises(MixCountError):
        write_report(dataset.root, tmp_path / "new")
    assert (contents(out), sorted(path.name for path in tmp_path.iterdir())) == (before, ["data", "out"])
    (out / "scenes" / "notes.txt").write_text("mine")
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("mine")
    for taken in (out, tmp_path / "site", dataset.root, out / "index.html", out / "index.html" / "below"):
        with pytest.raises(BadInput, match="--out"):
            write_report(tiny.root, taken)
    assert contents(out) == before | {"scenes/notes.txt": b"mine"}


@pytest.mark.parametrize("options", [{"scenes": 0}, {"scenes": 5001}, {"split": "tset"}, {"radius": 3}])
def test_bad_options_are_refused_before_anything_is_written(tiny, tmp_path, options):
    with pytest.raises(BadInput):
        write_report(tiny.root, tmp_path / "out", **options)
    assert not any(tmp_path.iterdir())


def test_an_incomplete_dataset_says_so_and_an_empty_one_is_refused(tiny, tmp_path):
    dataset = repeated(tiny, tmp_path / "data", 3)
    shutil.rmtree(dataset[0].folder)
    assert "incomplete" in write_report(dataset.root).read_text(encoding="utf-8")
    shutil.rmtree(dataset.root / "scenes")
    with pytest.raises(BadInput, match="no scenes"):
        write_report(dataset.root)


def test_workers_write_the_same_report(tiny, tmp_path, monkeypatch):
    write_report(tiny.root, tmp_path / "alone", predictions=true_rows(tiny))
    monkeypatch.setattr(write, "workers_for", lambda *_: 2)
    write_report(tiny.root, tmp_path / "together", predictions=true_rows(tiny))
    assert contents(tmp_path / "alone") == contents(tmp_path / "together")
