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
        Histogram("Sizes", "pixels: the root of the visible area", "objects", bars(census.sizes)),
        Histogram("Visibility", "percent of an object that is visible", "objects", visibility),
    ]


def bars(frequencies: Mapping[int, int], extra: Mapping[int, int] | None = None) -> list[Bar]:
    """Of one round width, from the lowest value to the highest."""
    if not frequencies:
        return []
    low, high = min(frequencies), max(frequencies)
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(each for each in widths if high // each - low // each < _MAX_BARS)

    def total(values: Mapping[int, int], start: int) -> int:
        return sum(values.get(value, 0) for value in range(start, start + width))

    return [
        Bar(start, start + width - 1, total(frequencies, start), total(extra or {}, start))
        for start in range(low // width * width, high + 1, width)
    ]


def scatter(results: Sequence[Result]) -> tuple[int, Counter[tuple[int, int]]]:
    """The end of both axes, and how many queries lie in each of 100 x 100 cells. Wild guesses lie on the top edge."""
    highest = max(result.query.count for result in results)
    end = round(min(max(highest, *(result.prediction.count for result in results)), 2 * highest)) or 1

    def cell(value: float) -> int:
        return min(round(value / end * _SCATTER_CELLS), _SCATTER_CELLS)

    return end, Counter((cell(result.query.count), cell(result.prediction.count)) for result in results)
