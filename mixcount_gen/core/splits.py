"""Which split a scene belongs to. It follows from the seed and the index alone."""

from collections.abc import Mapping

from mixcount_gen.core.random_streams import Streams, pick_by_weight

SPLITS = ("train", "val", "test")


def split_of(seed: int, index: int, weights: Mapping[str, float]) -> str:
    return pick_by_weight(Streams(seed, index)("split"), {name: weights[name] for name in SPLITS})
