"""Which scenes the gallery shows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

import numpy as np

from mixcount_gen.evaluation import Result
from mixcount_gen.report.census import SceneSummary


def worst_first(results: Iterable[Result]) -> list[Result]:
    """Return the results sorted by absolute count error, the largest first.

    Ties are broken by false points and missed objects, which a right count can hide.
    """

    def severity(result: Result) -> tuple[float, int]:
        if result.match is None:
            return abs(result.error), 0
        return abs(result.error), result.match.tally.false_points + result.match.tally.missed_objects

    return sorted(results, key=severity, reverse=True)


def choose(scenes: Sequence[SceneSummary], worst: Sequence[Result], limit: int) -> list[SceneSummary]:
    """Return at most `limit` scenes for the gallery.

    Up to half are those with the worst errors. Then come the scenes with the most and fewest objects, one of each split
    and tag, and a fixed random sample. They are sorted by their worst error, and those with no prediction by index.
    """
    by_name = {scene.name: scene for scene in scenes}
    ranks = {name: rank for rank, name in enumerate(dict.fromkeys(result.query.image_name for result in worst))}
    shuffled = [scenes[position] for position in np.random.default_rng(0).permutation(len(scenes)).tolist()]
    extremes = (extreme(scenes, key=lambda scene: scene.count) for extreme in (max, min))
    others = (scene.name for scene in chain(extremes, _of_each_kind(shuffled), shuffled))
    names = islice(dict.fromkeys(chain(islice(ranks, (limit + 1) // 2), others)), limit)
    return sorted(map(by_name.__getitem__, names), key=lambda scene: (ranks.get(scene.name, len(ranks)), scene.index))


def _of_each_kind(scenes: Iterable[SceneSummary]) -> Iterator[SceneSummary]:
    """Yield each scene that is the first to have its split or one of its tags."""
    seen: set[str] = set()
    for scene in scenes:
        if not seen.issuperset(kinds := [scene.split, *scene.tags]):
            seen.update(kinds)
            yield scene
