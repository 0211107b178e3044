"""Errors of single queries, and their summaries by group."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.splits import SPLITS
from mixcount_gen.evaluation.matching import Match
from mixcount_gen.evaluation.predictions import Prediction
from mixcount_gen.evaluation.query import Query
from mixcount_gen.evaluation.ranges import Ranges

GroupKey = tuple[float, str]  # a group's rank in the table, and its name

_COUNTS = Ranges.of_integers(0, 1, 5, 10, 20, 50, 100, 200, 500, 1000)
_HIDDEN = Ranges.of_percentages(0, 5, 15, 30)
_GROUPINGS: dict[str, Callable[[Query], Iterable[GroupKey]]] = {
    "count": lambda query: [_in_range(_COUNTS, query.count)],
    "classes": lambda query: [] if query.classes is None else [(query.classes, str(query.classes))],
    "type": lambda query: [(0, query.type)],
    "occlusion": lambda query: [] if query.hidden is None else [_in_range(_HIDDEN, query.hidden)],
    "tag": lambda query: [(0, tag) for tag in query.tags],
    "split": lambda query: [(SPLITS.index(query.split), query.split)] if query.split else [],
    "class": lambda query: [(0, query.class_name)] if query.class_name else [],
}
_TITLES = {"count": "True count", "classes": "Classes in the image", "type": "Query type"}
_MAX_CLASSES_SHOWN = 20


@dataclass(frozen=True, slots=True)
class Result:
    """One query with its prediction."""

    query: Query
    prediction: Prediction
    match: Match | None  # None where points are not scored

    @property
    def error(self) -> float:
        return self.prediction.count - self.query.count

    def as_row(self) -> dict[str, Any]:
        query, tally = self.query, self.match.tally._asdict() if self.match else {}
        names = {"id": query.id, "image": query.image_name, "text": query.text, "type": query.type}
        return {**names, "count": query.count, "predicted": self.prediction.count, "error": self.error, **tally}


@dataclass(frozen=True)
class Metrics:
    """The scores of a set of queries. An undefined value is None, as precision is with no predicted points."""

    queries: int
    mae: float
    rmse: float
    nae: float | None  # the mean of |error| / count, over the queries whose count is above 0
    bias: float
    precision: float | None = None
    recall: float | None = None
    f1: float | None = None
    true_points: int | None = None
    false_points: int | None = None
    ignored_points: int | None = None
    missed_objects: int | None = None

    @classmethod
    def of(cls, rows: Array) -> "Metrics":
        """Return the metrics of an array with a row for each query.

        A row holds the true count and the error, followed by the `MatchCounts` if points are scored.
        """
        counts, errors = rows[:, 0], rows[:, 1]
        relative = np.abs(errors[counts > 0]) / counts[counts > 0]
        mae, rmse, bias = float(np.abs(errors).mean()), float(np.sqrt((errors**2).mean())), float(errors.mean())
        count_metrics = len(rows), mae, rmse, _ratio(relative.sum(), len(relative)), bias
        if rows.shape[1] == 2:
            return cls(*count_metrics)
        true, false, ignored, missed = map(int, rows[:, 2:].sum(axis=0))
        precision, recall = _ratio(true, true + false), _ratio(true, true + missed)
        f1 = _ratio(2 * true, 2 * true + false + missed)
        return cls(*count_metrics, precision, recall, f1, true, false, ignored, missed)

    def cells(self) -> dict[str, str]:
        """Return the metrics as a table's cells, by column heading."""
        columns = [
            ("Queries", self.queries, ","),
            ("MAE", self.mae, ".2f"),
            ("RMSE", self.rmse, ".2f"),
            ("NAE", self.nae, ".3f"),
            ("Bias", self.bias, "+z.2f"),
        ]
        if self.true_points is not None:
            columns += [("Precision", self.precision, ".3f"), ("Recall", self.recall, ".3f"), ("F1", self.f1, ".3f")]
        return {heading: "-" if value is None else format(value, form) for heading, value, form in columns}


@dataclass(frozen=True, repr=False)
class Evaluation:
    """A model's scores, overall and by group. Printing it gives the table, and `as_dict` what `--json` prints."""

    overall: Metrics
    by: dict[str, dict[str, Metrics]]  # such as by["tag"]["lookalike"]
    results: Sequence[Result]
    notes: Sequence[str]

    @classmethod
    def of(cls, results: Sequence[Result], notes: Sequence[str]) -> "Evaluation":
        rows = np.array([_numbers(result) for result in results])
        by = {
            name: {label: Metrics.of(rows[members]) for label, members in _groups(results, keys_of)}
            for name, keys_of in _GROUPINGS.items()
        }
        return cls(Metrics.of(rows), by, results, notes)

    def as_dict(self) -> dict[str, Any]:
        return {
            "overall": asdict(self.overall),
            "by": {
                name: {label: asdict(metrics) for label, metrics in group.items()} for name, group in self.by.items()
            },
            "notes": list(self.notes),
            "results": [result.as_row() for result in self.results],
        }

    def sections(self) -> dict[str, dict[str, Metrics]]:
        """Return the groupings that the table shows, by title."""
        return {
            _TITLES.get(name, name.capitalize()): group
            for name, group in self.by.items()
            if self._is_shown(name, group)
        }

    def _is_shown(self, name: str, group: dict[str, Metrics]) -> bool:
        """Return whether a grouping is worth showing. Most are only if they divide the queries."""
        if name == "split":
            return bool(group)
        if name == "class" and len(group) > _MAX_CLASSES_SHOWN:
            return False
        return any(metrics.queries < self.overall.queries for metrics in group.values())

    def __str__(self) -> str:
        overall = self.overall.cells()
        rows = [["", *overall], ["Overall", *overall.values()]]
        for title, group in self.sections().items():
            rows += [[""], [title], *([f"  {label}", *metrics.cells().values()] for label, metrics in group.items())]
        widths = [max(len(row[column]) for row in rows if column < len(row)) for column in range(len(rows[0]))]
        lines = ("  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip() for row in rows)
        return "\n\n".join(["\n".join(lines), *self.notes])


def _numbers(result: Result) -> tuple[float, ...]:
    """Return a result as a row for `Metrics.of`."""
    tally = result.match.tally if result.match else ()
    return result.query.count, result.error, *tally


def _groups(
    results: Sequence[Result], keys_of: Callable[[Query], Iterable[GroupKey]]
) -> Iterator[tuple[str, list[int]]]:
    """Return each group's name with the positions of its results, in the order of the table."""
    members = defaultdict(list)
    for position, result in enumerate(results):
        for key in keys_of(result.query):
            members[key].append(position)
    return ((name, members[rank, name]) for rank, name in sorted(members))


def _in_range(ranges: Ranges, value: float) -> GroupKey:
    position = ranges.position(value)
    return position, ranges.labels[position]


def _ratio(part: float, whole: float) -> float | None:
    return float(part / whole) if whole else None
