"""A count for each image and class, with no positions."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from pydantic import NonNegativeInt

from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.parsing.tables import open_table
from mixcount_gen.core.parsing.typed_text import plain_text
from mixcount_gen.evaluation.query import Query, id_by_words
from mixcount_gen.evaluation.reading import checked, number


def count_queries(content: Any, path: Path, images: Path) -> list[Query]:
    """Return a query for each image and class in `{image: {class: count}}`."""
    kind = "counts by image and class, and is not COCO, FSC-147 or PairTally"
    by_image = checked(dict[str, dict[str, NonNegativeInt]], content, path, kind)
    return [
        Query(
            id_by_words(name, text),
            images / name,
            name,
            text,
            count,
            class_name=text,
            classes=sum(map(bool, counts.values())),
        )
        for name, counts in by_image.items()
        for text, count in _by_plain_text(counts, name, path).items()
    ]


def read_count_table(path: Path) -> dict[str, dict[str, int]]:
    """Return a table's true counts, by image and then by class."""
    counts: dict[str, dict[str, int]] = defaultdict(dict)
    table = open_table(path, ["image"])
    notation = table.notation(["count"], whole=True)
    for row in table:
        where = f"{path}, line {row.line}"
        name, text = row.cells.get("image"), plain_text(row.cells.get("class") or row.cells.get("text", ""))
        if not (name and text and "count" in row.cells):
            raise BadInput(f"{where}: each row of true counts needs an image, a class and a count.")
        if text in counts[name]:
            raise BadInput(f"{where}: '{text}' in {name} already has a count.")
        count = number(row.cells["count"], f"{where}: the count", notation)
        if count < 0:
            raise BadInput(f"{where}: the count is {count:g}. Write 0 or more.")
        counts[name][text] = int(count)
    return counts


def _by_plain_text(counts: dict[str, int], image_name: str, path: Path) -> dict[str, int]:
    plain = {plain_text(text): count for text, count in counts.items()}
    if len(plain) < len(counts):
        raise BadInput(f"{path}: two classes of {image_name} differ only in characters that do not show. Keep one.")
    return plain
