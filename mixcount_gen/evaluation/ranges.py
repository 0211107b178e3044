"""The ranges into which counts and shares are sorted."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise


@dataclass(frozen=True)
class Ranges:
    starts: Sequence[float]
    labels: Sequence[str]

    @classmethod
    def of_integers(cls, *starts: int) -> "Ranges":
        labels = (str(low) if high == low + 1 else f"{low}-{high - 1}" for low, high in pairwise(starts))
        return cls(starts, [*labels, f"{starts[-1]}+"])

    @classmethod
    def of_percentages(cls, *starts: int) -> "Ranges":
        """Return ranges for shares from 0 to 1. Each includes its start, and the last includes 1 too."""
        return cls([start / 100 for start in starts], [f"{low}-{high}%" for low, high in pairwise([*starts, 100])])

    def position(self, value: float) -> int:
        """Return the index of the range that holds a value."""
        return max(bisect_right(self.starts, value + 1e-9) - 1, 0)  # 1 - 0.9 is a little under 0.1
