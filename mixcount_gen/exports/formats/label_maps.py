"""Label maps for CountGD, which takes every label of a map for a negative in each image that does not annotate it.

One map cannot serve a large dataset: "red die" would be a false negative wherever a "small red die" is. The trainer
takes a list of sets, each with its own map, so scenes are sorted into sets within which every negative is true.
"""

import math
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

CAPTION_TOKENS = 256
_MAX_LABELS = 90  # CountGD's own setting
_LETTERS_PER_TOKEN = 4  # for BERT on the built-in texts this overestimates


@dataclass
class TrainingSet:
    labels: set[str] = field(default_factory=set)  # class ids
    barred: set[str] = field(default_factory=set)  # classes whose text may be true of something not annotated so


class SetAssigner:
    """Assigns scenes to training sets, so that no label of a set is a false negative in any of its scenes."""

    def __init__(self, taken_for: Mapping[str, set[str]]) -> None:
        self.sets: list[TrainingSet] = []
        self._taken_for = taken_for

    def place(self, annotated: Collection[str], others: Collection[str]) -> int:
        """Put a scene in the first set that it fits, and return that set's position.

        `others` are the keys of its surroundings, and the ids of its classes that have nothing counted.
        """
        barred = set(others).union(*(self._taken_for[key] for key in (*annotated, *others))).difference(annotated)
        fitting = (
            position
            for position, training_set in enumerate(self.sets)
            if training_set.barred.isdisjoint(annotated) and training_set.labels.isdisjoint(barred)
        )
        position = next(fitting, len(self.sets))
        if position == len(self.sets):
            self.sets.append(TrainingSet())
        self.sets[position].labels.update(annotated)
        self.sets[position].barred.update(barred)
        return position


def tokens_in(label: str) -> int:
    """Estimate how many of a caption's tokens a label takes with its separator. The estimate is seldom low."""
    pieces = re.findall(r"[a-z]+|\S", label)
    return 1 + sum(math.ceil(len(piece) / _LETTERS_PER_TOKEN) for piece in pieces)


def labels_that_fit(labels: Iterable[str], tokens: int) -> int:
    """Return the `max_labels` at which even the longest labels leave a caption within `tokens`."""
    for number, length in enumerate(sorted(map(tokens_in, labels), reverse=True)[:_MAX_LABELS]):
        tokens -= length
        if tokens < 0:
            return max(number, 1)
    return _MAX_LABELS
