"""Scenes as cached features with their objects, and the random crops that a counter learns from."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from mixcount_gen.baselines.backbone import COARSEST, STRIDES, Backbone, Levels, read_levels, resized
from mixcount_gen.baselines.vocabulary import Vocabulary
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.random_streams import Rng
from mixcount_gen.dataset import Sample

EVERY_MIRROR = ((1, 1), (-1, 1), (1, -1), (-1, -1))  # the signs of x and y
_CROP_SIDE = 128
_BATCH_SIZE = 8


@dataclass(frozen=True)
class CountedObjects:
    """The counted objects of an image or a crop, in the pixels of the resized image."""

    points: Array
    boxes: Array
    classes: Array  # numbers in the vocabulary, or past its end for a class that is not trained on

    def __getitem__(self, rows: Array) -> "CountedObjects":
        return CountedObjects(self.points[rows], self.boxes[rows], self.classes[rows])

    def of(self, classes: Collection[int]) -> "CountedObjects":
        """Return the objects of these classes."""
        return self[np.isin(self.classes, list(classes))]

    def transformed(self, scale: Array, offset: Array) -> "CountedObjects":
        """Return the objects scaled and then shifted. A negative scale mirrors them."""
        corners = np.sort(self.boxes.reshape(-1, 2, 2) * scale + offset, axis=1)
        return replace(self, points=self.points * scale + offset, boxes=corners.reshape(-1, 4))


@dataclass(frozen=True)
class Example:
    """One mirroring of a scene: the file of its cached features, its size and its objects."""

    features: Path
    size: Array  # width, height
    objects: CountedObjects


@dataclass(frozen=True)
class CropBatch:
    """The crops of one training step: their stacked feature maps, and the objects in each."""

    levels: Levels
    objects: list[CountedObjects]


def examples_of(
    sample: Sample,
    longer_side: int,
    mirrors: Sequence[tuple[int, int]],
    vocabulary: Vocabulary,
    backbone: Backbone,
    cache: Path,
) -> Iterator[Example]:
    """Yield an example of the scene for each mirroring.

    There is no other augmentation, so what a counter learns about light and colour comes from the dataset.
    """
    image, scale = resized(sample.image, longer_side / max(sample.image.shape[:2]))
    size = np.array(image.shape[1::-1])
    texts = {target.id: target.text.short for target in sample.annotation.classes}
    numbered = [*vocabulary.texts, *texts.values()]
    counted = [instance for instance in sample.annotation.instances if instance.counted]
    classes = [numbered.index(texts[instance.class_id]) for instance in counted]
    objects = CountedObjects(sample.points(), sample.boxes(), np.array(classes, int))
    for mirror in map(np.array, mirrors):
        features = backbone.cached(image[:: mirror[1], :: mirror[0]].copy(), cache)
        yield Example(features, size, objects.transformed(scale * mirror, size * (mirror < 0)))


def uncropped_levels(example: Example, device: torch.device) -> Levels:
    """Return the feature maps of a whole example, as a batch of one."""
    return [level[None].to(device) for level in read_levels(example.features)]


def batches(examples: Sequence[Example], rng: Rng, device: torch.device) -> Iterator[CropBatch]:
    """Yield batches of random crops without end."""
    sides = np.min([example.size for example in examples], axis=0).clip(max=_CROP_SIDE)
    while True:
        crops = [_crop(examples[int(number)], sides, rng) for number in rng.integers(len(examples), size=_BATCH_SIZE)]
        levels, objects = zip(*crops, strict=True)
        yield CropBatch([torch.stack(level).to(device) for level in zip(*levels, strict=True)], list(objects))


def _crop(example: Example, sides: Array, rng: Rng) -> tuple[list[Tensor], CountedObjects]:
    # The corner is drawn from beyond the edges and then clipped. Otherwise most crops would show the image's middle,
    # where the objects are.
    room = (example.size - sides) // COARSEST
    left, top = start = rng.integers(-room // 4, room + room // 4 + 1).clip(0, room) * COARSEST
    right, bottom = start + sides
    levels = [
        level[top // stride : bottom // stride, left // stride : right // stride]
        for level, stride in zip(read_levels(example.features), STRIDES, strict=True)
    ]
    objects = example.objects.transformed(np.ones(2), -start)
    return levels, objects[((objects.points >= 0) & (objects.points < sides)).all(axis=1)]
