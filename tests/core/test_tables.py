import numpy as np
import pytest

from mixcount_gen import BadInput
from mixcount_gen.core.parsing.tables import read_table, table_bytes


def cells(tmp_path, content):
    (tmp_path / "table.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return [row.cells for row in read_table(tmp_path / "table.csv", ["file"])]


@pytest.mark.parametrize(
    "text",
    [
        "file,size_mm\nécrou,12",
        "\ufeffFile;Size (mm)\r\nécrou;12\r\n;\r\n",
        "Our parts, by size\n\nFILE\tSIZE MM\n\nécrou\t12\n",
        'sep=,\r"file", "size-mm",\r "écrou", 12 ,\r',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, text):
    assert cells(tmp_path, text) == [{"file": "écrou", "size_mm": "12"}]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("file\nécrou".encode("cp1252"), "CSV UTF-8"),
        ("name\nnut", "no column called 'file'"),
        ("file,size\nnut,1,5", "line 2: a value has no heading"),
        ("file,File\na,b", "two columns"),
        ('file\n"nut\nbolt', "quotation marks"),
    ],
)
def test_an_ambiguous_table_is_refused(tmp_path, content, message):
    with pytest.raises(BadInput, match=message):
        cells(tmp_path, content)


def test_any_text_comes_back_and_none_is_a_formula(tmp_path):
    rng = np.random.default_rng(0)
    rows = [{"file": "".join(rng.choice([*"=+-@',;\"é\n"], 4)).strip() + "x"} for _ in range(300)]
    assert cells(tmp_path, table_bytes(["file"], rows)) == rows
    assert table_bytes(["file"], [{"file": "=1+1"}, {"file": -2}]).splitlines()[1:] == [b"'=1+1", b"-2"]
