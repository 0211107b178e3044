"""A generated dataset as a benchmark."""

import json
import shutil
import subprocess
import sys

import pytest
from helpers.scenes import run
from helpers.scoring import repeated, stop_counting_one, true_rows, write_jsonl

from mixcount_gen import BadInput, Dataset
from mixcount_gen.core.parsing.tables import read_table, table_bytes
from mixcount_gen.evaluation import batches, evaluate, read_queries, write_queries


@pytest.fixture(scope="module")
def dataset(tiny, tmp_path_factory):
    return repeated(tiny, tmp_path_factory.mktemp("benchmark") / "data", 30, stop_counting_one)


def listed(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_the_command_prints_a_table_or_json(dataset, tmp_path):
    rows = true_rows(dataset)
    next(row for row in rows if row["points"])["points"].pop()
    file = write_jsonl(tmp_path / "p.jsonl", rows)
    table = run("evaluate", dataset.root, file).stdout.splitlines()
    assert table[0].split() == ["Queries", "MAE", "RMSE", "NAE", "Bias", "Precision", "Recall", "F1"]
    assert {"True count", "Query type", "Occlusion", "Tag", "Split"} <= set(table)
    scores = json.loads(run("evaluate", dataset.root, file, "--json").stdout)
    assert (scores["overall"]["mae"], scores["overall"]["missed_objects"]) == (1 / len(rows), 1)
    assert [result["id"] for result in scores["results"]] == [row["id"] for row in rows]
    refusal = run("evaluate", dataset.root, write_jsonl(file, rows[1:]))
    assert (refusal.returncode, refusal.stdout, len(refusal.stderr.splitlines())) == (2, "", 1)


def test_queries_hold_what_the_scene_does(dataset):
    sample = dataset[1]
    queries = {
        query.class_name: query for query in read_queries(dataset, types="class") if query.image_name == "000001"
    }
    for target in sample.annotation.classes:
        own = queries[target.id]
        fractions = [i.visible_fraction for i in sample.annotation.instances if i.counted and i.class_id == target.id]
        assert (own.count, own.text, own.image.is_file()) == (target.count, target.text.short, True)
        assert sorted(own.points.tolist()) == sorted(sample.points(target.id).tolist())
        assert sorted(own.boxes.tolist()) == sorted(sample.boxes(target.id).tolist())
        assert own.hidden == (pytest.approx(1 - sum(fractions) / len(fractions)) if fractions else None)


def test_points_on_objects_too_hidden_to_count_are_not_false(tiny, dataset):
    scores = evaluate(read_queries(dataset)[: len(true_rows(tiny))], true_rows(tiny)).overall
    assert (scores.precision, scores.recall) == (1, 1)
    assert scores.ignored_points == sum(len(query.ignored) for s in dataset[:3] for query in s.annotation.queries) > 0


def test_the_splits_that_predictions_touch_are_scored_whole(dataset):
    test, everything = true_rows(Dataset(dataset.root, "test")), true_rows(dataset)
    assert evaluate(dataset.root, test).notes == ["Only the splits that have predictions are scored: test."]
    with pytest.raises(BadInput, match="no prediction for"):
        evaluate(read_queries(dataset), test)
    chosen = evaluate(dataset.root, everything, split="Test")
    assert chosen.overall.queries == len(test) < len(everything)
    assert f"not scored: {len(everything) - len(test)}." in str(chosen)
    with pytest.raises(BadInput, match="no prediction for"):
        evaluate(dataset.root, [*test, true_rows(Dataset(dataset.root, "train"))[0]])
    with pytest.raises(BadInput, match="no prediction for"):
        evaluate(dataset.root, test, split="train")


@pytest.mark.parametrize(
    ("options", "message"),
    [({"split": "tset"}, "Did you mean 'test'"), ({"types": "clas"}, "'class'"), ({"exemplars": 6}, "The most is")],
)
def test_an_impossible_choice_is_refused(dataset, options, message):
    with pytest.raises(BadInput, match=message):
        read_queries(dataset, **options)


def test_the_list_is_the_same_whatever_the_answers_are(tiny, tmp_path):
    def swap_answers(annotation):
        words = [{key: query[key] for key in ("text", "plural", "question")} for query in annotation["queries"]]
        for query, other in zip(annotation["queries"], reversed(words), strict=True):
            query.update(other)

    lists = []
    for change in (lambda annotation: None, swap_answers):
        write_queries(read_queries(repeated(tiny, tmp_path / "data", 3, change)), tmp_path / "list.jsonl")
        lists.append([(row["id"], row["image"], row["text"], *row) for row in listed(tmp_path / "list.jsonl")])
        shutil.rmtree(tmp_path / "data")
        (tmp_path / "list.jsonl").unlink()
    assert lists[0] == lists[1]
    assert {row[3:] for row in lists[0]} == {("id", "image", "text", "plural", "question")}


def test_every_listed_query_has_the_same_number_of_exemplars(dataset, tmp_path):
    queries = read_queries(dataset)
    write_queries(queries, tmp_path / "list.jsonl", exemplars=3)
    rows, by_id = listed(tmp_path / "list.jsonl"), {query.listed_id: query for query in queries}
    assert {row["id"] for row in rows} == {id_ for id_, query in by_id.items() if len(query.exemplars) >= 3}
    assert all(row["exemplars"] == by_id[row["id"]].exemplars[:3].tolist() for row in rows)
    assert {len(row.get("negative_exemplars", row["exemplars"])) for row in rows} == {3}
    answers = {row["id"]: by_id[row["id"]].count + 2 for row in rows}
    assert evaluate(dataset, answers, exemplars=3).overall.mae == 2


@pytest.mark.parametrize("columns", [["id", "count"], ["image", "text", "count"]])
def test_the_list_with_counts_added_is_a_file_of_predictions(dataset, tmp_path, columns):
    write_queries(queries := read_queries(dataset, split="test"), tmp_path / "list.csv")
    counts = {query.listed_id: query.count for query in queries}
    rows = [{**row.cells, "count": counts[row.cells["id"]]} for row in read_table(tmp_path / "list.csv", ["id"])]
    (tmp_path / "answers.csv").write_bytes(table_bytes(columns, rows))
    overall = evaluate(dataset.root, tmp_path / "answers.csv").overall
    assert (overall.queries, overall.mae) == (len(queries), 0)


def test_the_command_lists_queries_and_replaces_no_other_file(dataset, tmp_path):
    arguments = "evaluate", dataset.root, "--write-queries", tmp_path / "list.jsonl"
    assert run(*arguments, "--type", "class", "--exemplars", 2).returncode == 0
    assert run(*arguments).returncode == run("evaluate", dataset.root).returncode == 2
    assert all(len(row["exemplars"]) == 2 and row["detailed"] for row in listed(tmp_path / "list.jsonl"))


def test_an_incomplete_dataset_is_reported(tiny, tmp_path):
    shutil.rmtree(repeated(tiny, tmp_path / "data", 30)[0].folder)
    assert "incomplete" in str(evaluate(tmp_path / "data", true_rows(Dataset(tmp_path / "data"))))


def test_workers_read_what_one_process_does(dataset, monkeypatch):
    alone = evaluate(dataset, true_rows(dataset)).as_dict()
    monkeypatch.setattr(batches, "_BATCH", 7)
    monkeypatch.setattr(batches, "workers_for", lambda *_: 2)
    assert evaluate(dataset, true_rows(dataset)).as_dict() == alone


def test_evaluating_and_reporting_never_import_blender(tiny, tmp_path):
    file = write_jsonl(tmp_path / "p.jsonl", true_rows(tiny))
    program = f"""
import sys
from mixcount_gen.cli import app
app(["evaluate", {str(tiny.root)!r}, {str(file)!r}], standalone_mode=False)
app(["report", {str(tiny.root)!r}, "--out", {str(tmp_path / "report")!r}], standalone_mode=False)
assert not {{"bpy", "torch"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)
