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
from mixcount_gen.evaluation.rendered import dataset_queries, missing_scene_notes, splits_named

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
    """Return the queries of a dataset or of real ground truth, with their answers.

    `exemplars` keeps only the queries that have at least that many exemplar boxes. `images` is the folder of real
    photographs, if they are not beside their ground truth.
    """
    splits = _splits(split)
    return _choose(_all_queries(_open_truth(truth), splits, images, progress), splits, _name_set(types), exemplars)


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
    `split`, every split that has a prediction is scored in full. A list of queries is always scored in full. A point is
    true if it lies in an object's box or, given a `radius`, within that many pixels of the object's point.
    """
    if radius is not None and not 0 < radius < math.inf:
        raise BadInput(f"The radius must be a number of pixels above 0, not {radius}.")
    source, splits, answers = _open_truth(truth), _splits(split), read_answers(predictions)
    names = (answer.id or answer.image for answer in answers)
    to_read = splits | splits_named(source, names) if isinstance(source, Dataset) else splits
    queries = _all_queries(source, to_read, images, progress)
    chosen = _choose(queries, splits, _name_set(types), exemplars)
    paired = pair(answers, queries, set(chosen))
    notes = []
    if not splits and isinstance(source, Dataset | Path):
        all_splits = set(SPLITS) if isinstance(source, Dataset) else {query.split for query in queries}
        predicted_splits = {query.split for query in paired}
        chosen = [query for query in chosen if query.split in predicted_splits] or chosen
        if predicted_splits < all_splits:
            named = ", ".join(sorted(split or "images in no split" for split in predicted_splits))
            notes.append(f"Only the splits that have predictions are scored: {named}.")
    _check_complete(chosen, paired)
    scored = {query: paired[query] for query in chosen}
    if unused := len(answers) - len(set(map(id, scored.values()))):
        notes.append(f"Predictions for queries that were not chosen, and are not scored: {unused:,}.")
    if isinstance(source, Dataset):
        notes += missing_scene_notes(source, {query.split for query in chosen})
    elif isinstance(source, Path):
        notes += _uncounted_notes(chosen)
    gives_points = _gives_points(scored.values())
    if gives_points and (obstacle := _obstacle_to_matching(chosen, radius)):
        notes.append(obstacle)
        gives_points = False
    pairs = tqdm(scored.items(), "Scoring", unit="query", delay=1, disable=not progress)
    return Evaluation.of([_result(query, answer, gives_points, radius) for query, answer in pairs], notes)


def _name_set(names: Names) -> set[str]:
    """Return the names in lower case, splitting any entry that lists several with commas."""
    listed = [names] if isinstance(names, str) else names or []
    return {name.strip().casefold() for entry in listed for name in entry.split(",")}


def _splits(names: Names) -> set[str]:
    splits = _name_set(names)
    _check_known(splits, SPLITS, "split")
    return splits


def _check_known(names: set[str], valid: Collection[str], kind: str) -> None:
    if unknown := sorted(names.difference(valid)):
        raise BadInput(f"There is no {kind} called '{unknown[0]}'. {suggest(unknown[0], valid)}")


def _open_truth(truth: Truth) -> Dataset | Path | Sequence[Query]:
    """Return a generated dataset, the absolute path of real ground truth, or the queries as they were given."""
    if not isinstance(truth, str | os.PathLike):
        return truth
    path = Path(truth).expanduser().absolute()
    return Dataset(path) if DatasetPaths(path).manifest.is_file() else path


def _all_queries(
    source: Dataset | Path | Sequence[Query], splits: set[str], images: str | os.PathLike[str] | None, progress: bool
) -> Sequence[Query]:
    if isinstance(source, Dataset):
        return dataset_queries(source, splits, progress)
    if isinstance(source, Path):
        return real_queries(source, Path(images) if images else None)
    return source


def _choose(queries: Sequence[Query], splits: set[str], types: set[str], exemplars: int) -> list[Query]:
    """Return the queries of these splits and types that have enough exemplars. An empty set allows any."""
    if exemplars < 0:
        raise BadInput(f"The number of exemplars cannot be {exemplars}.")
    chosen = [query for query in queries if not splits or query.split in splits]
    if not chosen:
        where = f" in {' or '.join(sorted(splits))}" if splits else ""
        raise BadInput(f"The ground truth has no queries{where}.")
    _check_known(types, {query.type for query in chosen}, "type of query here")
    chosen = [query for query in chosen if not types or query.type in types]
    max_exemplars = max(len(query.exemplars) for query in chosen)
    if exemplars > max_exemplars:
        raise BadInput(f"No query has {exemplars} exemplars. The most is {max_exemplars}.")
    return [query for query in chosen if len(query.exemplars) >= exemplars]


def _check_complete(chosen: Sequence[Query], paired: Mapping[Query, Answer]) -> None:
    if missing := [query for query in chosen if query not in paired]:
        by_type = Counter(query.type for query in missing)
        types = ", ".join(f"{number:,} {name}" for name, number in by_type.most_common())
        raise BadInput(
            f"There is no prediction for {len(missing):,} of {len(chosen):,} queries ({types}), such as "
            f"'{missing[0].listed_id}'. Answer them, or choose queries with --split, --type and --exemplars."
        )


def _uncounted_notes(queries: Sequence[Query]) -> list[str]:
    """Return notes on the regions and objects that are labelled but left out of the true counts."""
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
    """Return whether the answers give points, and refuse points that cannot be scored.

    Where some answers give points, all must, or the others would be scored as if they had found nothing. A count of 0
    needs no points.
    """
    given = [answer.prediction.points for answer in answers if answer.prediction.points is not None]
    if not given:
        return False
    bare = next((answer for answer in answers if answer.prediction.points is None and answer.prediction.count), None)
    if bare:
        raise BadInput(f"{bare.where} gives only a count, and others give points or boxes. Give them for all or none.")
    if sum(map(len, given)) > 1 and all(points.max(initial=0) <= 1 for points in given):
        raise BadInput("No predicted coordinate is above 1. Give them in pixels, not as shares of the image.")
    return True


def _result(query: Query, answer: Answer, with_points: bool, radius: float | None) -> Result:
    prediction = answer.prediction
    if not with_points:
        return Result(query, prediction, None)
    points = rows_of([], 2) if prediction.points is None else prediction.points
    return Result(query, prediction, match(points, query, radius))
