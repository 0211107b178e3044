"""Predictions in a table, where a row is a query or one of a query's objects."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.parsing.numerals import Notation
from mixcount_gen.core.parsing.tables import CsvRow, CsvTable, open_table
from mixcount_gen.core.parsing.typed_text import plain_text, trimmed
from mixcount_gen.evaluation.reading import number, parse_json

MAX_POINTS = 20_000
COORDINATES = {"points": ("x", "y"), "boxes": ("x0", "y0", "x1", "y1")}
_NAME_FIELDS = (("id", "query_id"), ("image", "file_name"), ("text", "class"))


@dataclass(slots=True)
class _ObjectRows:
    """The rows of one query's objects, kept as arrays of numbers to save memory."""

    first_line: int
    count: float | None = None
    lines: "array[int]" = field(default_factory=lambda: array("I"))
    coordinates: "array[float]" = field(default_factory=lambda: array("d"))


def query_names(fields: Mapping[str, Any]) -> tuple[str, str, str]:
    """Return the id, image and text by which a row names its query, each empty if it is not given."""
    id_, image, text = (fields.get(name) or fields.get(other) or "" for name, other in _NAME_FIELDS)
    if isinstance(id_, list | dict) or isinstance(image, list | dict) or isinstance(text, list | dict):
        raise BadInput("the id, image or text is a list or an object. Write one prediction for each query.")
    return trimmed(str(id_)), trimmed(str(image)), plain_text(str(text)) if text else ""


def table_predictions(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Yield each query's first line, and its fields as a JSON file would give them."""
    table = open_table(path, ["id", "query_id", "image", "file_name"])
    for kind, columns in COORDINATES.items():
        if columns[0] in table.columns and any(columns[0] in row.cells for row in table):
            return _from_rows_of_objects(table, kind)
    return _from_rows_of_queries(table)


def _from_rows_of_queries(table: CsvTable) -> Iterator[tuple[int, dict[str, Any]]]:
    notation = table.notation(["count"])
    for row in table:
        lists = {kind: parse_json(row.cells[kind], table.path, row.line) for kind in COORDINATES if kind in row.cells}
        count = _number(table, row, "count", notation) if "count" in row.cells else None
        yield row.line, {**row.cells, **lists, "count": count}


def _from_rows_of_objects(table: CsvTable, kind: str) -> Iterator[tuple[int, dict[str, Any]]]:
    for (id_, image, text), objects in _objects_by_query(table, kind).items():
        coordinates = _unique_coordinates(objects, len(COORDINATES[kind]), table.path)
        yield objects.first_line, {"id": id_, "image": image, "text": text, "count": objects.count, kind: coordinates}


def _objects_by_query(table: CsvTable, kind: str) -> dict[tuple[str, str, str], _ObjectRows]:
    columns = COORDINATES[kind]
    notation = table.notation(["count", *columns])
    by_query: dict[tuple[str, str, str], _ObjectRows] = {}
    for row in table:
        names = query_names(row.cells)
        objects = by_query.get(names)
        if objects is None:
            objects = by_query[names] = _ObjectRows(row.line)
        if "count" in row.cells:
            count = _number(table, row, "count", notation)
            if objects.count not in (None, count):
                raise BadInput(
                    f"{table.path}, from line {objects.first_line}: the rows of one query give different counts."
                )
            objects.count = count
        if row.cells.keys() & columns:  # a row with none says that nothing was found
            objects.lines.append(row.line)
            objects.coordinates.extend(_number(table, row, column, notation) for column in columns)
        if len(objects.lines) > MAX_POINTS:
            raise BadInput(f"{table.path}, line {row.line}: the most {kind} for one query is {MAX_POINTS:,}.")
    return by_query


def _unique_coordinates(objects: _ObjectRows, width: int, path: Path) -> Sequence[tuple[float, ...]]:
    """Return each object's point or box, and refuse a row that repeats another."""
    first_lines: dict[tuple[float, ...], int] = {}
    for position, line in enumerate(objects.lines):
        place = tuple(objects.coordinates[position * width : (position + 1) * width])
        if first_lines.setdefault(place, line) != line:
            raise BadInput(f"{path}, line {line} repeats line {first_lines[place]}. Keep one.")
    return list(first_lines)


def _number(table: CsvTable, row: CsvRow, column: str, notation: Notation) -> float:
    try:
        return number(row.cells.get(column, ""), "the count" if column == "count" else column, notation)
    except BadInput as error:
        raise BadInput(f"{table.path}, line {row.line}: {error}") from error
