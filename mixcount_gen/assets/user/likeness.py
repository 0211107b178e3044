"""Which models could not be told apart in a picture, and which could only with care."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from mixcount_gen.assets.user.appearance import Appearance

# Within these limits two models are alike in that respect. Proportions and sizes are in natural logarithms.
_SAME = {"proportions": 0.07, "shape": 0.03, "color": 0.07}
_SIMILAR = {"proportions": 0.35, "shape": 0.11, "color": 0.13}
_SAME_SIZE_OF_PARTS, _SAME_SIZE_OF_SCANS, _SIMILAR_SIZE = 0.06, 0.25, 0.5
_MIN_THICKNESS = 0.02  # of the longest spread: below it, a difference in thickness does not show


@dataclass(frozen=True)
class Pairs:
    """The pairs of models that are alike, as positions in the list that was compared."""

    near_duplicates: set[tuple[int, int]]
    differ_in_size_alone: set[tuple[int, int]]
    lookalikes: set[tuple[int, int]]


def compare(appearances: Sequence[Appearance], sizes: Sequence[float | None], are_exact: Sequence[bool]) -> Pairs:
    """Return the pairs that are alike. A small difference in size counts only between parts that keep their size."""
    if len(appearances) < 2:
        return Pairs(set(), set(), set())
    spreads = np.array([appearance.spread for appearance in appearances])
    proportions = np.log(np.hypot(spreads[:, 1:] / spreads[:, :1], _MIN_THICKNESS))
    first, second = KDTree(proportions).query_pairs(_SIMILAR["proportions"], p=np.inf, output_type="ndarray").T

    def gaps(values: object) -> np.ndarray:
        """Return the root mean square difference between the values of each candidate pair."""
        rows = np.array(values, np.float32).reshape(len(appearances), -1)
        squares = ((column[first] - column[second]) ** 2 for column in rows.T)
        return np.sqrt(sum(squares, np.zeros(len(first))) / rows.shape[1])

    distances = {
        "proportions": abs(proportions[first] - proportions[second]).max(axis=1, initial=0),
        "shape": gaps([appearance.shape for appearance in appearances]),
        "color": np.sqrt(3) * gaps([appearance.palette for appearance in appearances]),
    }
    size_gap = np.nan_to_num(gaps(np.log(spreads[:, 0] * np.array(sizes, float))))
    same, similar = ({name: distances[name] < limit for name, limit in limits.items()} for limits in (_SAME, _SIMILAR))
    exact = np.array(are_exact)
    same_size = size_gap < np.where(exact[first] & exact[second], _SAME_SIZE_OF_PARTS, _SAME_SIZE_OF_SCANS)
    same_look = same["proportions"] & same["shape"] & same["color"]
    alike = (same["shape"] | (similar["shape"] & similar["color"])) & (size_gap < _SIMILAR_SIZE)

    def pairs(chosen: np.ndarray) -> set[tuple[int, int]]:
        return set(zip(first[chosen].tolist(), second[chosen].tolist(), strict=True))

    return Pairs(pairs(same_look & same_size), pairs(same_look & ~same_size), pairs(alike))
