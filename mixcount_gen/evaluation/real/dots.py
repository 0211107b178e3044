"""FSC-147 and PairTally, which both hold dots and a few exemplar boxes for each image."""

from pathlib import Path
from typing import Any

from pydantic import Field

from mixcount_gen.core.arrays import Array, Vec2
from mixcount_gen.core.parsing.tables import read_text
from mixcount_gen.core.parsing.typed_text import plain_text
from mixcount_gen.core.splits import SPLITS
from mixcount_gen.evaluation.query import Query, id_by_words, rows_of
from mixcount_gen.evaluation.reading import JsonRecord, checked, parse_json

Corners = tuple[Vec2, Vec2, Vec2, Vec2]


class _Fsc147Entry(JsonRecord):
    points: list[Vec2]
    box_examples_coordinates: list[Corners] = Field(min_length=1)


class _PairTallyEntry(JsonRecord):
    points: list[Vec2]
    negative_points: list[Vec2]
    box_examples_coordinates: list[Corners]
    negative_box_exemples_coordinates: list[Corners]  # PairTally's spelling
    positive_prompt: str
    negative_prompt: str


def fsc147_queries(content: Any, path: Path, images: Path) -> list[Query]:
    splits, lines = _splits(path, "Train_Test_Val_FSC_147.json"), _index_lines(path, "ImageClasses_FSC147.txt")
    classes = {words[0]: plain_text(" ".join(words[1:])) for words in map(str.split, lines) if words}
    return [
        Query(
            name,
            images / name,
            name,
            classes.get(name, ""),
            len(entry.points),
            points=rows_of(entry.points, 2),
            exemplars=_boxes(entry.box_examples_coordinates),
            split=splits.get(name),
            class_name=classes.get(name),
        )
        for name, entry in checked(dict[str, _Fsc147Entry], content, path, "FSC-147").items()
    ]


def pairtally_queries(content: Any, path: Path, images: Path) -> list[Query]:
    """Return two queries for each image: one for each of its classes, with the other as the negative.

    PairTally's dots are at random places, so only their number is kept.
    """
    splits, queries = _splits(path, path.name.replace("annotations", "splits")), []
    for name, entry in checked(dict[str, _PairTallyEntry], content, path, "PairTally").items():
        sides = [
            ("positive", plain_text(entry.positive_prompt), entry.points, entry.box_examples_coordinates),
            (
                "negative",
                plain_text(entry.negative_prompt),
                entry.negative_points,
                entry.negative_box_exemples_coordinates,
            ),
        ]
        queries += [
            Query(
                id_by_words(name, side),
                images / name,
                name,
                text,
                len(points),
                exemplars=_boxes(corners),
                negative_text=other_text,
                negative_exemplars=_boxes(other_corners),
                type=side,
                split=splits.get(name),
                class_name=text,
                tags=[kind.lower() for kind in ("INTER", "INTRA") if f"_{kind}_" in name],
            )
            for (side, text, points, corners), (_, other_text, _, other_corners) in (sides, sides[::-1])
        ]
    return queries


def _boxes(corners: list[Corners]) -> Array:
    return rows_of([(*top_left, *bottom_right) for top_left, _, bottom_right, _ in corners], 4)


def _find_index_file(path: Path, name: str) -> Path | None:
    """Return the file of this name beside the annotations or one folder up, as published copies differ in that."""
    places = (path.parent / name, path.parent.parent / name)
    return next((place for place in places if place.is_file() and place != path), None)


def _index_lines(path: Path, name: str) -> list[str]:
    return read_text(found).splitlines() if (found := _find_index_file(path, name)) else []


def _splits(path: Path, name: str) -> dict[str, str]:
    """Return each image's split from the index file of this name, or no splits if the file is missing."""
    if (found := _find_index_file(path, name)) is None:
        return {}
    lists = checked(dict[str, list[str]], parse_json(read_text(found), found), found, "lists of images by split")
    return {image: split for split in SPLITS for image in lists.get(split, [])}
