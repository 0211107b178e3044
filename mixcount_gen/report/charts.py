"""The numbers behind the page's charts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from mixcount_gen.evaluation import Result
from mixcount_gen.report.census import Census

_MAX_BARS = 20
_SCATTER_CELLS = 100


@dataclass(frozen=True)
class Bar:
    start: int
    end: int  # inclusive
    value: int
    extra: int  # stacked on top


@dataclass(frozen=True)
class Histogram:
    title: str
    axis: str
    unit: str
    bars: Sequence[Bar]

    @property
    def tallest(self) -> int:
        return max((bar.value + bar.extra for bar in self.bars), default=0)


def histograms(census: Census) -> list[Histogram]:
    totals = Counter(scene.count for scene in census.scenes)
    of_one_class = Counter(number for scene in census.scenes for number in scene.counts.values())
    classes = Counter(sum(map(bool, scene.counts.values())) for scene in census.scenes)
    visibility = bars({0: 0, 99: 0} | census.counted, census.uncounted)
    return [
        Histogram("Counts", "counted objects in a scene", "scenes", bars(totals)),
        Histogram("Counts by class", "objects of a class in a scene", "times", bars(of_one_class)),
        Histogram("Classes", "classes in a scene", "scenes", bars(classes)),
        Histogram("Sizes", "square root of the visible area, in pixels", "objects", bars(census.sizes)),
        Histogram("Visibility", "percent of an object that is visible", "objects", visibility),
    ]


def bars(frequencies: Mapping[int, int], extra: Mapping[int, int] | None = None) -> list[Bar]:
    """Return a histogram's bars from the lowest value to the highest, all of one round width."""
    if not frequencies:
        return []
    low, high = min(frequencies), max(frequencies)
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in widths if high // width - low // width < _MAX_BARS)

    def total(values: Mapping[int, int], start: int) -> int:
        return sum(values.get(value, 0) for value in range(start, start + width))

    return [
        Bar(start, start + width - 1, total(frequencies, start), total(extra or {}, start))
        for start in range(low // width * width, high + 1, width)
    ]


def scatter(results: Sequence[Result]) -> tuple[int, Counter[tuple[int, int]]]:
    """Return the end of both axes of the scatter plot, and how many queries lie in each of its 100 x 100 cells.

    The axes end at twice the highest true count at most. Predictions beyond that lie on the top edge.
    """
    max_true = max(result.query.count for result in results)
    max_predicted = max(result.prediction.count for result in results)
    end = round(min(max(max_true, max_predicted), 2 * max_true)) or 1

    def cell(value: float) -> int:
        return min(round(value / end * _SCATTER_CELLS), _SCATTER_CELLS)

    return end, Counter((cell(result.query.count), cell(result.prediction.count)) for result in results)
