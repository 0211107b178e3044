"""The list of queries for a model to answer, with nothing in it that gives an answer away."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.files import write_whole
from mixcount_gen.core.parsing.tables import table_bytes
from mixcount_gen.evaluation.query import Query
from mixcount_gen.evaluation.reading import TABLE_SUFFIXES


def write_queries(queries: Iterable[Query], path: str | os.PathLike[str], exemplars: int = 0) -> int:
    """Write the queries as JSON Lines or, by the file's suffix, as CSV, and return the number of rows.

    With `exemplars`, only queries that have that many are listed, because fewer boxes would reveal the count. A query
    that a scene asks twice in the same words is listed once, and rows are in alphabetical order. An existing file with
    other content is never overwritten.
    """
    rows: dict[str, dict[str, Any]] = {}
    for query in queries:
        if len(query.exemplars) >= exemplars:
            rows.setdefault(query.listed_id, _row(query, exemplars))
    write_lines((rows[id_] for id_ in sorted(rows)), path)
    return len(rows)


def write_lines(rows: Iterable[Mapping[str, Any]], path: str | os.PathLike[str]) -> None:
    """Write rows as JSON Lines or, by the file's suffix, as CSV. Refuse to overwrite a file with other content."""
    path = Path(path).expanduser()
    if path.suffix.lower() in TABLE_SUFFIXES:
        cells = [{name: _cell(value) for name, value in row.items()} for row in rows]
        content = table_bytes(list(dict.fromkeys(name for row in cells for name in row)), cells)
    else:
        content = b"".join(to_json(row) + b"\n" for row in rows)
    if path.exists() and not (path.is_file() and path.read_bytes() == content):
        raise BadInput(f"{path} exists, and is left alone. Name another file.")
    try:
        write_whole(path, content, path.parent)
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from error


def _row(query: Query, exemplars: int) -> dict[str, Any]:
    row: dict[str, Any] = {"id": query.listed_id, "image": str(query.image), "text": query.text, **query.wording}
    if exemplars:  # these fields reveal that the class is in the image, which exemplars do anyway
        row |= {"exemplars": query.exemplars[:exemplars].astype(float).round(2).tolist(), **query.class_prompts}
        if len(query.negative_exemplars) >= exemplars:
            boxes = query.negative_exemplars[:exemplars].astype(float).round(2).tolist()
            row |= {"negative_text": query.negative_text, "negative_exemplars": boxes}
    return row


def _cell(value: Any) -> Any:
    return to_json(value).decode() if isinstance(value, list) else value
