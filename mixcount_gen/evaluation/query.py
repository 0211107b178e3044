"""A question about an image with its true answer, in one form for every kind of ground truth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from mixcount_gen.core.arrays import Array


def rows_of(values: ArrayLike, width: int) -> Array:
    """Return the values as an (N, width) array, even if there are none."""
    return np.asarray(values, np.float32).reshape(-1, width)


def centres(boxes: Array) -> Array:
    return (boxes[:, :2] + boxes[:, 2:]) / 2


_NO_BOXES = rows_of([], 4)


@dataclass(frozen=True, eq=False, slots=True)
class Query:
    """A question about an image, with its true answer.

    Points are (N, 2) arrays of x, y, and boxes are (N, 4) arrays of x0, y0, x1, y1, in the image's pixels.
    """

    id: str
    image: Path
    image_name: str  # a scene's six digits, or the file name as the ground truth spells it
    text: str
    count: int
    points: Array | None = None  # None where the ground truth does not say where the objects are
    boxes: Array | None = None
    exemplars: Array = field(default_factory=lambda: _NO_BOXES)  # best first
    ignored: Array = field(default_factory=lambda: _NO_BOXES)  # objects that fit the text but are not counted
    crowds: Array = field(default_factory=lambda: _NO_BOXES)  # regions that hold any number of such objects
    negative_text: str | None = None
    negative_exemplars: Array = field(default_factory=lambda: _NO_BOXES)
    wording: Mapping[str, str] = field(default_factory=dict)  # other ways to ask
    class_prompts: Mapping[str, str] = field(default_factory=dict)  # prompts that exist only for a class in view
    type: str = "class"
    split: str | None = None
    class_name: str | None = None
    classes: int | None = None  # how many classes the image holds
    hidden: float | None = None  # the mean share of a counted object that is covered or outside the image
    tags: Sequence[str] = ()
    alias: str | None = None  # replaces the id in a list of queries, where the id would hint at the answer

    @property
    def listed_id(self) -> str:
        return self.alias or self.id


def id_by_words(image_name: str, text: str) -> str:
    """Return a query id that is made of the image's name and the query's text, such as `001.jpg: seed`."""
    return f"{image_name}: {text}"


def path_endings(path: str) -> list[str]:
    """Return `a/b/c.jpg`, `b/c.jpg` and `c.jpg` for `/a/b/c.jpg`, with slashes or backslashes."""
    parts = [part for part in path.replace("\\", "/").split("/") if part]
    return ["/".join(parts[start:]) for start in range(len(parts))]
