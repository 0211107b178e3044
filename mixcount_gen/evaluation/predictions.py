"""A model's answers: held in memory, or in a JSON Lines or CSV file."""

import os
import reprlib
import sys
from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.parsing.tables import open_text
from mixcount_gen.core.parsing.typed_text import trimmed
from mixcount_gen.evaluation.json_stream import JsonStream
from mixcount_gen.evaluation.listing import write_lines
from mixcount_gen.evaluation.prediction_table import COORDINATES, MAX_POINTS, query_names, table_predictions
from mixcount_gen.evaluation.query import centres
from mixcount_gen.evaluation.reading import MAX_NUMBER, TABLE_SUFFIXES, number


class Prediction:
    """A model's answer to one query: a count, (N, 2) points or (N, 4) boxes, in the image's pixels.

    Boxes are scored as their centres. Without a count, the number of points is the count.
    """

    __slots__ = ("boxes", "count", "points")

    def __init__(
        self, count: float | None = None, points: ArrayLike | None = None, boxes: ArrayLike | None = None
    ) -> None:
        self.points, self.boxes = _coordinates(points, "points"), _coordinates(boxes, "boxes")
        if self.boxes is not None:
            if (self.boxes[:, 2:] < self.boxes[:, :2]).any():
                raise BadInput("a box ends before it starts. Write x0, y0, x1, y1, not a width and height.")
            self.points = centres(self.boxes) if self.points is None else self.points
        if count is None:
            if self.points is None:
                raise BadInput("there is no count, points or boxes. For nothing found, give a count of 0.")
            count = len(self.points)
        self.count = number(count, "the count")
        if self.count < 0:
            raise BadInput(f"the count is {self.count:g}. Clip it at 0.")


Predictions = str | os.PathLike[str] | Mapping[str, Prediction | float] | Iterable[Mapping[str, Any]]


@dataclass(frozen=True, slots=True)
class Answer:
    """A prediction with the id, image and text by which it names its query. `where` locates it in messages."""

    where: str
    id: str
    image: str
    text: str
    prediction: Prediction


class _FileAnswers(Sequence[Answer]):
    """A file's answers, stored by column because millions of objects would take many times the file's size."""

    def __init__(self, place: str, rows: Iterable[tuple[int, Any]]) -> None:
        self._place, self._numbers, self._counts = place, array("I"), array("d")
        self._names: tuple[list[str], list[str], list[str]] = [], [], []
        self._with_points: dict[int, Prediction] = {}
        for index, (row_number, row) in enumerate(rows):
            answer = _answer(f"{place} {row_number}", row)
            self._numbers.append(row_number)
            self._counts.append(answer.prediction.count)
            for column, name in zip(self._names, (answer.id, answer.image, sys.intern(answer.text)), strict=True):
                column.append(name)
            if answer.prediction.points is not None:
                self._with_points[index] = answer.prediction

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, index: Any) -> Any:
        index = range(len(self))[index]
        id_, image, text = (column[index] for column in self._names)
        prediction = self._with_points.get(index) or Prediction(self._counts[index])
        return Answer(f"{self._place} {self._numbers[index]}", id_, image, text, prediction)


def read_answers(predictions: Predictions) -> Sequence[Answer]:
    """Return the answers in a file, in a mapping by query id, or in rows like a file's."""
    answers: Sequence[Answer]
    if isinstance(predictions, str | os.PathLike):
        answers = _file_answers(Path(predictions).expanduser())
    elif isinstance(predictions, Mapping):
        answers = [_answer_to(str(id_), value) for id_, value in predictions.items()]
    else:
        answers = [_answer(f"Prediction {position}", row) for position, row in enumerate(predictions)]
    if not answers:
        raise BadInput("There are no predictions to score.")
    return answers


def write_predictions(predictions: Mapping[str, Prediction | float], path: str | os.PathLike[str]) -> None:
    """Write predictions by query id to a file that `evaluate` reads. A file with other content is not overwritten."""

    def line(answer: Answer) -> dict[str, Any]:
        arrays = {name: getattr(answer.prediction, name) for name in COORDINATES}
        rounded = {name: rows.astype(float).round(3).tolist() for name, rows in arrays.items() if rows is not None}
        return {"id": answer.id, "count": answer.prediction.count, **rounded}

    write_lines(map(line, read_answers(predictions)), path)


def _coordinates(values: ArrayLike | None, name: str) -> Array | None:
    """Return points or boxes as an array with a row for each, and refuse anything else."""
    if values is None:
        return None
    fields = COORDINATES[name]
    try:
        rows = np.asarray(values, float)
    except (TypeError, ValueError, OverflowError):
        rows = np.array(np.nan)
    is_valid = rows.shape[1:] == (len(fields),) and np.abs(rows).max(initial=0) <= MAX_NUMBER  # False for NaN
    if rows.shape != (0,) and not is_valid:
        raise BadInput(f"{name} must be a list of [{', '.join(fields)}] in numbers, not {reprlib.repr(values):.40}.")
    if len(rows) > MAX_POINTS:
        raise BadInput(f"there are {len(rows):,} {name}, and the most for one query is {MAX_POINTS:,}.")
    return rows.astype(np.float32).reshape(-1, len(fields))


@contextmanager
def _errors_at(where: str) -> Iterator[None]:
    """Put `where` in front of the message of any `BadInput` that the block raises."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{where}: {error}") from error


def _answer_to(id_: str, value: Prediction | float) -> Answer:
    where = f"The prediction for '{id_}'"
    with _errors_at(where):
        return Answer(where, id_, "", "", value if isinstance(value, Prediction) else Prediction(value))


def _answer(where: str, row: Any) -> Answer:
    with _errors_at(where):
        fields = {trimmed(str(key)).casefold(): value for key, value in row.items()} if isinstance(row, Mapping) else {}
        id_, image, text = query_names(fields)
        if not (id_ or image):
            raise BadInput('there is no id or image. Write one object for each query: {"id": "000012-0", "count": 7}.')
        return Answer(where, id_, image, text, Prediction(*map(fields.get, ("count", "points", "boxes"))))


def _file_answers(path: Path) -> _FileAnswers:
    if path.suffix.lower() in TABLE_SUFFIXES:
        return _FileAnswers(f"{path}, line", table_predictions(path))
    with open_text(path) as file:
        values = JsonStream(file, path)
        return _FileAnswers(f"{path}, {'item' if values.is_array else 'line'}", values)
