"""Choosing the queries of a benchmark, and scoring a model on them."""

import math
import os
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from tqdm import tqdm

from mixcount_gen.core.errors import BadInput, suggest
from mixcount_gen.core.splits import SPLITS
from mixcount_gen.dataset import Dataset
from mixcount_gen.dataset.paths import DatasetPaths
from mixcount_gen.evaluation.matching import match
from mixcount_gen.evaluation.metrics import Evaluation, Result
from mixcount_gen.evaluation.pairing import pair
from mixcount_gen.evaluation.predictions import Answer, Predictions, read_answers
from mixcount_gen.evaluation.query import Query, rows_of
from mixcount_gen.evaluation.real import real_queries
from mixcount_gen.evaluation.rendered import dataset_queries, gaps, splits_named

Truth = str | os.PathLike[str] | Dataset | Sequence[Query]
Names = str | Iterable[str] | None


def read_queries(
    truth: Truth,
    *,
    split: Names = None,
    types: Names = None,
    exemplars: int = 0,
    images: str | os.PathLike[str] | None = None,
    progress: bool = False,
) -> list[Query]:
    """The queries of a dataset or of real ground truth, with their answers.

    `exemplars` keeps those with at least so many exemplar boxes. `images` is the folder of real photographs, where it
    is not beside their ground truth.
    """
    splits = _splits(split)
    return _chosen(_all_queries(_opened(truth), splits, images, progress), splits, _set(types), exemplars)


def evaluate(
    truth: Truth,
    predictions: Predictions,
    *,
    split: Names = None,
    types: Names = None,
    exemplars: int = 0,
    radius: float | None = None,
    images: str | os.PathLike[str] | None = None,
    progress: bool = False,
) -> Evaluation:
    """Score one prediction for each query that `read_queries` would give.

    `predictions` is a file, a mapping from query ids to counts or `Prediction`s, or rows like a file's. Without a
    `split`, those that the predictions touch are scored whole, and so is a list of queries. A point is true within an
    object's box or, given a `radius`, within so many pixels of its point.
    """
    if radius is not None and not 0 < radius < math.inf:
        raise BadInput(f"The radius must be a number of pixels above 0, not {radius}.")
    source, splits, answers = _opened(truth), _splits(split), read_answers(predictions)
    names = (answer.id or answer.image for answer in answers)
    to_read = splits | splits_named(source, names) if isinstance(source, Dataset) else splits
    queries = _all_queries(source, to_read, images, progress)
    chosen = _chosen(queries, splits, _set(types), exemplars)
    paired = pair(answers, queries, set(chosen))
    notes = []
    if not splits and isinstance(source, Dataset | Path):
        touched = {query.split for query in paired}
        chosen = [query for query in chosen if query.split in touched] or chosen
        if touched < (set(SPLITS) if isinstance(source, Dataset) else {query.split for query in queries}):
            named = ", ".join(sorted(split or "images in no split" for split in touched))
            notes.append(f"Only the splits that have predictions are scored: {named}.")
    _check_complete(chosen, paired)
    scored = {query: paired[query] for query in chosen}
    if unused := len(answers) - len(set(map(id, scored.values()))):
        notes.append(f"Predictions for queries that were not chosen, and are not scored: {unused:,}.")
    if isinstance(source, Dataset):
        notes += gaps(source, {query.split for query in chosen})
    elif isinstance(source, Path):
        notes += _uncounted(chosen)
    gives_points = _gives_points(scored.values())
    if gives_points and (obstacle := _obstacle_to_matching(chosen, radius)):
        notes.append(obstacle)
        gives_points = False
    pairs = tqdm(scored.items(), "Scoring", unit="query", delay=1, disable=not progress)
    return Evaluation.of([_result(query, answer, gives_points, radius) for query, answer in pairs], notes)


def _set(names: Names) -> set[str]:
    listed = [names] if isinstance(names, str) else names or []
    return {name.strip().casefold() for each in listed for name in each.split(",")}


def _splits(names: Names) -> set[str]:
    _check_known(splits := _set(names), SPLITS, "split")
    return splits


def _check_known(names: set[str], valid: Collection[str], kind: str) -> None:
    for name in sorted(names.difference(valid)):
        raise BadInput(f"There is no {kind} called '{name}'. {suggest(name, valid)}")


def _opened(truth: Truth) -> Dataset | Path | Sequence[Query]:
    if not isinstance(truth, str | os.PathLike):
        return truth
    path = Path(truth).expanduser().absolute()
    return Dataset(path) if DatasetPaths(path).manifest.is_file() else path


def _all_queries(
    source: Dataset | Path | Sequence[Query], splits: set[str], images: str | os.PathLike[str] | None, progress: bool
) -> Sequence[Query]:
    if isinstance(source, Dataset):
        return dataset_queries(source, splits, progress)
    return real_queries(source, Path(images) if images else None) if isinstance(source, Path) else source


def _chosen(queries: Sequence[Query], splits: set[str], types: set[str], exemplars: int) -> list[Query]:
    if exemplars < 0:
        raise BadInput(f"The number of exemplars cannot be {exemplars}.")
    chosen = [query for query in queries if not splits or query.split in splits]
    if not chosen:
        raise BadInput(f"The ground truth has no queries{' in ' if splits else ''}{' or '.join(sorted(splits))}.")
    _check_known(types, {query.type for query in chosen}, "type of query here")
    chosen = [query for query in chosen if not types or query.type in types]
    if exemplars > (most := max(len(query.exemplars) for query in chosen)):
        raise BadInput(f"No query has {exemplars} exemplars. The most is {most}.")
    return [query for query in chosen if len(query.exemplars) >= exemplars]


def _check_complete(chosen: Sequence[Query], paired: Mapping[Query, Answer]) -> None:
    if missing := [query for query in chosen if query not in paired]:
        types = ", ".join(f"{number:,} {name}" for name, number in Counter(q.type for q in missing).most_common())
        raise BadInput(
            f"There is no prediction for {len(missing):,} of {len(chosen):,} queries ({types}), such as "
            f"'{missing[0].listed_id}'. Answer them, or choose queries with --split, --type and --exemplars."
        )


def _uncounted(queries: Sequence[Query]) -> list[str]:
    """Return notes on what photographs' labels mark and their true counts leave out."""
    totals = {
        "Crowd regions and regions to ignore": sum(len(query.crowds) for query in queries),
        "Objects marked as difficult": sum(len(query.ignored) for query in queries),
    }
    return [f"{kind}, which the true counts leave out: {total:,}." for kind, total in totals.items() if total]


def _obstacle_to_matching(queries: Sequence[Query], radius: float | None) -> str | None:
    """Return a note on why predicted points cannot be matched with these queries' objects, if they cannot."""
    if any(query.points is None for query in queries):
        return (
            "This ground truth does not say where the objects are, so only the counts are scored. "
            "YOLO's labels say so only with their photographs."
        )
    if radius is None and any(query.boxes is None and not len(query.exemplars) for query in queries):
        return "This ground truth has points with no boxes, so only the counts are scored. Match them with --radius."
    return None


def _gives_points(answers: Collection[Answer]) -> bool:
    """A count of 0 needs no points, but any other would be scored as if it had found nothing."""
    given = [answer.prediction.points for answer in answers if answer.prediction.points is not None]
    if given and (bare := next((a for a in answers if a.prediction.points is None and a.prediction.count), None)):
        raise BadInput(f"{bare.where} gives only a count, and others give points or boxes. Give them for all or none.")
    if sum(map(len, given)) > 1 and all(points.max(initial=0) <= 1 for points in given):
        raise BadInput("No predicted coordinate is above 1. Give them in pixels, not as shares of the image.")
    return bool(given)


def _result(query: Query, answer: Answer, with_points: bool, radius: float | None) -> Result:
    points = answer.prediction.points
    found = match(rows_of([], 2) if points is None else points, query, radius) if with_points else None
    return Result(query, answer.prediction, found)
