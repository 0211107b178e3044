"""Named random streams, so that a change to one stage of a scene leaves the others' draws alone."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

Rng = np.random.Generator
Item = TypeVar("Item")


@dataclass(frozen=True)
class Streams:
    seed: int
    index: int
    redraw: int = 0  # how often the scene has been started again
    draft: int = 0  # and how many plans were passed over since

    def __call__(self, name: str) -> Rng:
        return np.random.default_rng(
            np.random.SeedSequence(self.seed, spawn_key=(self.index, zlib.crc32(name.encode())))
        )

    def redrawn(self, name: str) -> Rng:
        """For a choice that is made afresh when a scene has to be started again."""
        return self(f"{name} {self.redraw} {self.draft}")

    def in_turn(self, name: str, items: Sequence[Item]) -> Item | None:
        """An item for this scene, such that every run of as many scenes as there are items has each of them."""
        if not items:
            return None
        lap, turn = divmod(self.index, len(items))
        return items[Streams(self.seed, lap)(f"{name} turns").permutation(len(items))[turn]]


def pick(rng: Rng, items: Sequence[Item], weights: ArrayLike | None = None) -> Item:
    if weights is None:
        return items[int(rng.integers(len(items)))]
    shares = np.asarray(weights, float)
    return items[int(rng.choice(len(items), p=shares / shares.sum()))]


def pick_by_weight(rng: Rng, weights: Mapping[str, float]) -> str:
    names = sorted(weights)
    return pick(rng, names, [weights[name] for name in names])
