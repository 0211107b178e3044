"""Reading files of names, for the settings that include and exclude classes."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.parsing.tables import (
    SEPARATORS,
    WORKBOOK_SUFFIXES,
    CsvTable,
    column_name,
    find_table,
    read_text,
    split_lines,
)
from mixcount_gen.core.parsing.typed_text import plain_text

_SUFFIXES = (".txt", ".csv", ".tsv", *WORKBOOK_SUFFIXES)
_HEADINGS = ("name", "names", "class_name", "category_name", "class", "classes", "category", "categories")  # best first
_SPREADSHEET_HEADINGS = (*_HEADINGS, "label", "object", "item")  # in a typed list, these could be names
_NOT_A_NAME = re.compile(r"[\d.,]*|.*\.(jpe?g|png)")  # as beside the names in FSC-147's list
_COMMENT = re.compile(r"#.*")


def with_files_read(names: Any, folder: Path) -> list[Any]:
    """Return the names, with each file among them replaced by the names in it."""
    if isinstance(names, list | tuple):
        return [name for item in names for name in with_files_read(item, folder)]
    if not str(names).lower().endswith(_SUFFIXES):
        return [plain_text(names) if isinstance(names, str) else names]
    path = folder / Path(names).expanduser()
    return sorted({name for cell in _cells_with_names(path) if (name := _name(cell))})


def _cells_with_names(path: Path) -> list[str]:
    """Return the cells of the file that hold names. Raise `BadInput` if several columns could be meant."""
    table = find_table(path, _HEADINGS if _is_text_file(path) else _SPREADSHEET_HEADINGS)
    if table and len(table.columns) > 1:
        return _column_of_names(table)
    rows_of_cells = _rows(path)
    columns = {position for row in rows_of_cells for position, cell in enumerate(row) if _could_be_a_name(cell)}
    if len(columns) > 1 and _is_a_table(path, rows_of_cells):
        raise BadInput(
            f"{path} has several columns, and none is headed 'name'. "
            "Add that heading above the names, or write one name a line."
        )
    return [cell for row in rows_of_cells for cell in row if _could_be_a_name(cell) or len(row) == 1]


def _column_of_names(table: CsvTable) -> list[str]:
    column = next(heading for heading in _SPREADSHEET_HEADINGS if heading in table.columns)
    rows = [row for row in table if not next(iter(row.cells.values())).startswith("#")]
    cells = [row.cells.get(column, "") for row in rows]
    if rows and not any(map(_could_be_a_name, cells)):
        raise BadInput(f"{table.path} has no names in its column '{column}'. Head the column of names 'name'.")
    return cells


def _is_text_file(path: Path) -> bool:
    return path.suffix.lower() == ".txt"


def _rows(path: Path) -> list[list[str]]:
    """Return the cells of a list with no header, in which any separator may stand between names."""
    text = re.sub(f" *[{SEPARATORS}] *", ",", _COMMENT.sub("", read_text(path)))
    lines = (line.strip() for line in text.split("\n"))
    rows = (cells for _, cells in split_lines(path, lines, ","))
    return [row for row in rows if any(map(_name, row)) and not _is_header(row)]


def _is_header(row: Sequence[str]) -> bool:
    return column_name(row[0]) in _HEADINGS or row[0] == "sep="


def _is_a_table(path: Path, rows: Sequence[Sequence[str]]) -> bool:
    """Return whether the rows have columns, and are not just names that were typed several to a line."""
    return len(rows) > 1 and (not _is_text_file(path) or len({len(row) for row in rows}) == 1)


def _could_be_a_name(cell: str) -> bool:
    return not _NOT_A_NAME.fullmatch(_name(cell))


def _name(cell: str) -> str:
    """Return the cell in lower case, without its comment, quotes and surrounding spaces."""
    return plain_text(_COMMENT.sub("", cell)).strip(" \"'").lower()
