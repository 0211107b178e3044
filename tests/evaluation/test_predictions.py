"""Files of predictions, as programs and people write them."""

import json
import tracemalloc

import numpy as np
import pytest
from helpers.scoring import query

from mixcount_gen import BadInput
from mixcount_gen.evaluation import Prediction, evaluate, json_stream, write_predictions
from mixcount_gen.evaluation.predictions import read_answers

TRUTH = [query("a", boxes=[[0, 0, 10, 10], [20, 0, 30, 10]]), query("b", boxes=[[0, 0, 10, 10]])]


def scored(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    return evaluate(TRUTH, tmp_path / name).overall


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.jsonl", '{"id": "a", "count": 3.5}\n{"id": "b", "count": 0}'),
        ("p.jsonl", '\ufeff{"ID": "b", "Count": "0", "model": "mine"}\r\n\r\n{"query_id": "a", "count": 3.5}\r\n'),
        ("p.json", '[\n {"image": "a.jpg", "count": 3.5},\n {"image": "C:\\\\my photos\\\\b.jpg", "count": 0}\n]'),
        ("p.csv", "id,count\na,3.5\nb,0\n"),
        ("p.CSV", "Run 3\n\nCount;ID\r\n3,5; a\r\n;\r\n0;b\r\n"),
        ("p.tsv", "File name\tClass\tcount\nimages/a.jpg\tNut\t35e-1\nb.jpg\tnut\t0\n"),
    ],
)
def test_counts_score_the_same_however_they_are_written(tmp_path, name, text):
    overall = scored(tmp_path, name, text)
    assert (overall.mae, overall.bias) == (1.25, 0.25)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.jsonl", '{"id": "a", "points": [[5, 5], [50.5, 5]]}\n{"id": "b", "points": []}'),
        ("p.jsonl", '{"id": "a", "boxes": [[4, 4, 6, 6], [50, 4, 51, 6]]}\n{"id": "b", "count": 0}'),
        ("p.csv", 'id,points\na,"[[5, 5], [50.5, 5]]"\nb,[]'),
        ("p.csv", "id;x;y\na;5;5\nb;;\na;50,5;5"),
        ("p.csv", "id,count,x0,y0,x1,y1,score\na,2,4,4,6,6,0.9\na,2,50,4,51,6,0.8\nb,0"),
    ],
)
def test_positions_score_the_same_however_they_are_written(tmp_path, name, text):
    overall = scored(tmp_path, name, text)
    assert (overall.mae, overall.true_points, overall.false_points, overall.missed_objects) == (0.5, 1, 1, 2)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("p.csv", "id,count\na,1", "no prediction for 1 of 2 queries .* 'b'"),
        ("p.csv", "id,count\na,1\nb,1\na,1", "line 4 is a second prediction for 'a', after .*line 2"),
        ("p.csv", "id,image,count\na,,1\nb,,1\n,a.jpg,1", "line 4 is a second prediction"),
        ("p.csv", "id,count\na,1\nb,1\nc,1", "line 4: there is no query called 'c'"),
        ("p.csv", "image,count\naa.jpg,1", "Did you mean 'a.jpg'"),
        ("p.csv", "image,text,count\na.jpg,nuts,1", "Did you mean 'nut'"),
        ("p.csv", "id,count\na,\nb,1", "line 2: there is no count"),
        ("p.csv", "id;count\na;1,234\nb;1", "line 2: the count is '1,234'"),
        ("p.csv", "id,count\na,nan\nb,1", "the count is 'nan'"),
        ("p.csv", "id,count\na,-1\nb,1", "Clip it at 0"),
        ("p.csv", "id,count\n", "no predictions"),
        ("p.csv", "id,x,y\na,5,5\nb,5,5\na,5,5", "line 4 repeats line 2"),
        ("p.csv", "id,x,y\na,5,\nb,5,5", "line 2: y is ''"),
        ("p.csv", "id,count,x,y\na,1,5,5\na,2,6,6", "different counts"),
        ("p.jsonl", '{"id": "a", "count": 1}\n{"id": "b", "cou', "line 2: this is not JSON"),
        ("p.jsonl", '{"id": "a", "count": 1, "count": 2}', "'count' is there twice"),
        ("p.jsonl", '{"id": "a", "count": true}', "the count is True"),
        ("p.jsonl", '{"id": "a", "count": 1e999}', "the count is inf"),
        ("p.jsonl", '{"a": 1, "b": 2}', "no id or image"),
        ("p.json", '[{"id": "a", "count": 1}\n{"id": "b", "count": 1}]', "line 2: this is not JSON"),
        ("p.json", '[{"id": "a", "count": 1},\n', "line 2: this is not JSON"),
        ("p.json", '[{"id": "a", "count": 1}]\n[]', "line 2: there is more after the array"),
        ("p.jsonl", '\n\n{"id": ["a"], "count": 1}', "line 3: the id, image or text is a list"),
        ("p.xlsx", "PK", "Save its sheet as 'CSV UTF-8'"),
        ("p.jsonl", "7", "no id or image"),
        pytest.param("p.jsonl", "[" * 100_000, "from line 1", id="nested"),
        ("p.jsonl", '{"id": "a", "points": [1, 2]}', r"a list of \[x, y\]"),
        ("p.jsonl", '{"id": "a", "points": [[], []]}', r"a list of \[x, y\]"),
        ("p.jsonl", '{"id": "a", "points": [[1, null]]}', r"a list of \[x, y\]"),
        ("p.jsonl", '{"id": "a", "points": [[1, 2], [3]]}', r"a list of \[x, y\]"),
        ("p.jsonl", '{"id": "a", "boxes": [[20, 20, 5, 5]]}', "not a width and height"),
        ("p.jsonl", '{"id": "a", "points": [[5, 5]]}\n{"id": "b", "count": 1}', "line 2 gives only a count"),
        ("p.jsonl", '{"id": "a", "points": [[0.5, 0.5]]}\n{"id": "b", "points": [[0.2, 1]]}', "in pixels"),
    ],
)
def test_a_faulty_file_is_refused_with_its_line(tmp_path, name, text, message):
    with pytest.raises(BadInput, match=message):
        scored(tmp_path, name, text)


def test_too_many_points_are_refused():
    with pytest.raises(BadInput, match="20,000"):
        Prediction(points=np.ones((20_001, 2)))


@pytest.mark.parametrize("name", ["p.jsonl", "p.csv"])
def test_written_predictions_score_as_they_did_in_memory_and_replace_nothing(tmp_path, name):
    boxes = np.array([[1.25, 1, 9, 9], [40, 0, 50, 10]])
    predictions = {"a": Prediction(np.float32(2.5), boxes=boxes), "b": np.int64(0)}
    write_predictions(predictions, tmp_path / name)
    with pytest.raises(BadInput, match="left alone"):
        write_predictions({"a": 1}, tmp_path / name)
    assert evaluate(TRUTH, tmp_path / name).as_dict() == evaluate(TRUTH, predictions).as_dict()
    assert [path.name for path in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize("field", ["id", "count", "points"])
def test_nesting_of_any_depth_is_refused(tmp_path, field):
    for depth in (30, 100, *range(850, 1000, 7), 5000, 9000, 100_000):
        members = {"id": '"a"', "count": "1", field: "[" * depth + "]" * depth}
        row = "{" + ", ".join(f'"{name}": {value}' for name, value in members.items()) + "}"
        for text in (row, f"[{row}]"):
            with pytest.raises(BadInput):
                scored(tmp_path, "p.json", text)


@pytest.mark.parametrize("name", ["p.jsonl", "p.csv"])
def test_the_most_points_allowed_read_back(tmp_path, name):
    points = np.arange(40_000).reshape(-1, 2) + 0.125
    write_predictions({"a": Prediction(1.125, points)}, tmp_path / name)
    [answer] = read_answers(tmp_path / name)
    assert (answer.prediction.count, answer.prediction.points.tolist()) == (1.125, points.tolist())


@pytest.fixture
def small_window(monkeypatch):
    monkeypatch.setattr(json_stream, "MAX_VALUE_CHARACTERS", 400)
    monkeypatch.setattr(json_stream, "_MIN_WINDOW", 500)


def test_json_reads_the_same_wherever_the_window_ends(tmp_path, small_window):
    rng = np.random.default_rng(0)
    rows = [{"id": f"é]{index}", "points": rng.integers(99, size=(index % 9, 2)).tolist()} for index in range(200)]
    for gap in (0, 1, 7, 1200):
        lines = [json.dumps(row) + "\n" * rng.integers(gap + 1) for row in rows]
        for text in ("\n".join(lines), "\n" * gap + f"[{','.join(lines)}]", json.dumps(rows, indent=1)):
            (tmp_path / "p.json").write_text(text)
            answers = read_answers(tmp_path / "p.json")
            assert [{"id": answer.id, "points": answer.prediction.points.tolist()} for answer in answers] == rows
            last = text.rindex('"points"')
            line = text.count("\n", 0, last) + 1
            with pytest.raises(BadInput, match=f"line {line}: this is not JSON"):
                scored(tmp_path, "p.json", text[:last] + "?" + text[last:])


@pytest.mark.parametrize("form", ["{}", "[{}]"])
def test_one_overlong_prediction_is_refused(tmp_path, small_window, form):
    with pytest.raises(BadInput, match="one prediction is over"):
        scored(tmp_path, "p.json", form.format(json.dumps({"id": "a", "points": [[1, 2]] * 1000})))


@pytest.mark.parametrize(
    ("header", "row"), [("image,x,y", "{query:07}.jpg,{n}.25,7.5"), ("id,count", "{n:012}: nut,7")]
)
def test_a_table_takes_a_small_multiple_of_its_size(tmp_path, header, row):
    (path := tmp_path / "p.csv").write_text(
        "\n".join([header, *(row.format(query=i // 200, n=i) for i in range(8000))])
    )
    tracemalloc.start()
    read_answers(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 8 * path.stat().st_size
