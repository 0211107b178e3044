"""A scene's image with its labels drawn on."""

from typing import Protocol

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageOps

from mixcount_gen.core.arrays import Array
from mixcount_gen.dataset import Sample
from mixcount_gen.labels.schema import Annotation, SceneQuery

_COLORS = ("#00e5ff", "#ff4fd8", "#a6ff00", "#ffb300", "#9d8cff", "#ff6e5a", "#4dffb8", "#ffffff")


class Labelled(Protocol):
    """Anything with an image, its annotation and its instance map, such as a `Sample`."""

    @property
    def annotation(self) -> Annotation: ...
    @property
    def image(self) -> Array: ...
    @property
    def instance_map(self) -> Array: ...


def class_color(position: int) -> str:
    return _COLORS[position % len(_COLORS)]


def draw_labels(sample: Labelled, side: int | None = None, query: SceneQuery | None = None) -> Image.Image:
    """Return a scene's image with its labels drawn on, in a colour for each class.

    Each object gets an outline, and a dot if it is counted or a cross if it is not. Each class's best exemplar gets a
    box. With a `query`, only its objects are drawn, and those of its negative in a second colour. `side` is the longer
    side of the result, by default the image's.
    """
    annotation = sample.annotation
    groups, side = _groups(annotation, query), side or max(annotation.width, annotation.height)
    picture = ImageOps.contain(Image.fromarray(sample.image), (side, side), Image.Resampling.LANCZOS)
    if not isinstance(sample, Sample) or "instances" in sample.outputs:
        picture = _outlined(picture, sample.instance_map, [ids for ids, _ in groups])
    pen, scale = ImageDraw.Draw(picture), picture.width / annotation.width
    instances = {instance.id: instance for instance in annotation.instances}
    for position, (ids, exemplars) in enumerate(groups):
        color = class_color(position)
        for instance in map(instances.__getitem__, ids):
            x, y = np.multiply(instance.point, scale)
            radius = float(np.clip(np.sqrt(instance.amodal_pixels) * scale / 8, 1.5, 4))
            if instance.counted:
                pen.ellipse([x - radius, y - radius, x + radius, y + radius], color, "black")
            else:
                pen.text((x, y), "x", color, anchor="mm", stroke_width=1, stroke_fill="black")
        if exemplars:
            pen.rectangle([edge * scale for edge in instances[exemplars[0]].box], outline=color, width=2)
    return picture


def _groups(annotation: Annotation, query: SceneQuery | None) -> list[tuple[list[int], list[int]]]:
    """Return, for each colour, the ids of its objects and of its exemplars."""
    shown = [query] if query else [query for query in annotation.queries if query.type == "class"]
    groups = [(query.instances + query.ignored, query.exemplars) for query in shown]
    if query and query.negative:
        groups.append((query.negative.instances, query.negative.exemplars))
    return groups


def _outlined(picture: Image.Image, instance_map: Array, groups: list[list[int]]) -> Image.Image:
    ids = np.array(Image.fromarray(instance_map).resize(picture.size, Image.Resampling.NEAREST))
    padded, pixels = np.pad(ids, 1, mode="edge"), np.array(picture)
    neighbours = (padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:])
    is_edge = np.any([ids != neighbour for neighbour in neighbours], axis=0)
    for position, members in enumerate(groups):
        edge = is_edge & np.isin(ids, members)
        pixels[edge] = 0.45 * pixels[edge] + 0.55 * np.array(ImageColor.getrgb(class_color(position)))
    return Image.fromarray(pixels)
