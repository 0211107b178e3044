"""Numbers in tables, as each country writes them."""

import numpy as np
import pytest
from helpers.paths import DATA

from mixcount_gen import BadInput
from mixcount_gen.assets.user.catalog_file import read_catalog, write_catalog
from mixcount_gen.assets.user.entry import Entry
from mixcount_gen.core.parsing.numerals import Notation
from mixcount_gen.evaluation import evaluate
from mixcount_gen.evaluation.predictions import read_answers
from mixcount_gen.evaluation.real.counts import read_count_table

INPUTS = DATA / "inputs/thousands-point"


def table(tmp_path, header, separator, numerals):
    rows = [header, *((f"{row}.stl", "nut", f'"{text}"') for row, text in enumerate(numerals))]
    (tmp_path / "table.csv").write_text("\n".join(map(separator.join, rows)), "utf-8")
    return tmp_path / "table.csv"


def predicted(tmp_path, *form):
    return [answer.prediction.count for answer in read_answers(table(tmp_path, ("image", "text", "count"), *form))]


def sizes(tmp_path, *form):
    return [entry.size_mm for entry in read_catalog(table(tmp_path, ("file", "category", "size"), *form))]


def true_counts(tmp_path, *form):
    return [row["nut"] for row in read_count_table(table(tmp_path, ("image", "class", "count"), *form)).values()]


def test_a_point_among_decimal_commas_marks_thousands():
    assert evaluate(INPUTS / "counts.csv", INPUTS / "predictions.csv").overall.mae == 0


@pytest.mark.parametrize("read", [predicted, sizes])
@pytest.mark.parametrize(
    ("separator", "numerals", "values"),
    [
        (";", ["1.250", "7,5"], [1250, 7.5]),
        (";", ["1,250", "7,5"], [1.25, 7.5]),
        (";", ["1.250", "0.125"], [1.25, 0.125]),
        ("\t", ["1.250", "2.000,5"], [1250, 2000.5]),
        ("\t", ["1.250", "7.000"], [1.25, 7]),
        (",", ["1.250", "7"], [1.25, 7]),
        (",", ["1,250", "7.5"], [1250, 7.5]),
        (";", ["1 250", "1\xa0250,5", "1\u202f250", "1'250.5", "1\u2019250"], [1250, 1250.5, 1250, 1250.5, 1250]),
    ],
)
def test_a_number_is_read_as_the_others_show(tmp_path, read, separator, numerals, values):
    assert read(tmp_path, separator, numerals) == values


@pytest.mark.parametrize("read", [predicted, sizes])
@pytest.mark.parametrize(
    ("separator", "numerals"),
    [
        (";", ["1.250", "7"]),
        ("\t", ["1.250", "7"]),
        (",", ["1,250"]),
        (",", ["1.250", "7,5"]),
        (";", ["1.250", "1,5", "1.5"]),
    ],
)
def test_a_number_with_two_readings_is_refused(tmp_path, read, separator, numerals):
    with pytest.raises(BadInput, match=r"line 2: .*thousands or a decimal. Write 1250 or 1\.25\."):
        read(tmp_path, separator, numerals)


def test_true_counts_are_whole(tmp_path):
    assert true_counts(tmp_path, ";", ["1.250", "2.000", "7", "1 000"]) == [1250, 2000, 7, 1000]
    assert true_counts(tmp_path, ",", ["1,250", "2,000"]) == [1250, 2000]
    assert true_counts(tmp_path, ",", ["7.000", "0.000"]) == [7, 0]
    for numerals in (["1.250", "7.0"], ["2.000"], ["7.5"], ["-1"]):
        with pytest.raises(BadInput, match="line 2: the count is"):
            true_counts(tmp_path, ",", numerals)


@pytest.mark.parametrize("text", ["", ".", "e5", "1 2", "12 34", "1.2.3", "1,25.0", "1.250 000", "1_000", "10²", "--1"])
def test_other_text_is_no_number(text):
    assert Notation().read(text) is None


@pytest.mark.parametrize(("gap", "mark"), [(",", "."), (".", ","), (" ", ","), ("'", "."), ("", ","), ("", ".")])
def test_any_number_comes_back_from_any_notation(gap, mark):
    rng = np.random.default_rng(0)
    places = rng.integers(5, size=500)
    numerals = [f"{rng.choice([-1, 1]) * 10 ** rng.uniform(-2, 8):,.{count}f}" for count in places]
    local = [text.translate({ord(","): gap, ord("."): mark}) for text in numerals]
    assert list(map(Notation(lambda: local, ";").read, local)) == [float(text.replace(",", "")) for text in numerals]


@pytest.mark.parametrize("suffix", ["csv", "tsv", "yaml"])
def test_a_written_catalog_reads_back(tmp_path, suffix):
    entries = [Entry(file=tmp_path / f"{size}.stl", name=str(size), size_mm=size) for size in (1.125, 12.375)]
    write_catalog(tmp_path / f"catalog.{suffix}", [(entry, {}) for entry in entries])
    assert [entry.size_mm for entry in read_catalog(tmp_path / f"catalog.{suffix}")] == [1.125, 12.375]
