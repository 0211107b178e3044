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
    """The random streams of one scene. Calling it with a name gives that stream, from its start."""

    seed: int
    index: int
    redraw: int = 0  # how often the scene has been started again
    candidate: int = 0  # and how many plans were passed over since

    def __call__(self, name: str) -> Rng:
        return np.random.default_rng(
            np.random.SeedSequence(self.seed, spawn_key=(self.index, zlib.crc32(name.encode())))
        )

    def redrawn(self, name: str) -> Rng:
        """Return the stream for a choice that is made afresh whenever the scene is started again."""
        return self(f"{name} {self.redraw} {self.candidate}")

    def in_turn(self, name: str, items: Sequence[Item]) -> Item | None:
        """Return this scene's item. Scenes take the items in a shuffled order, and use all before any repeats."""
        if not items:
            return None
        lap, turn = divmod(self.index, len(items))
        return items[Streams(self.seed, lap)(f"{name} turns").permutation(len(items))[turn]]


def pick(rng: Rng, items: Sequence[Item], weights: ArrayLike | None = None) -> Item:
    """Return one of the items at random, in proportion to `weights` if they are given."""
    if weights is None:
        return items[int(rng.integers(len(items)))]
    shares = np.asarray(weights, float)
    return items[int(rng.choice(len(items), p=shares / shares.sum()))]


def pick_by_weight(rng: Rng, weights: Mapping[str, float]) -> str:
    names = sorted(weights)
    return pick(rng, names, [weights[name] for name in names])
