"""The queries about labelled images: one for each class in an image, or for every class if it holds none."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.errors import BadInput, first_few
from mixcount_gen.evaluation.matching import inside
from mixcount_gen.evaluation.query import Query, id_by_words, rows_of
from mixcount_gen.evaluation.real.labels import Label, LabelledImage, Role
from mixcount_gen.evaluation.real.subsets import split_named
from mixcount_gen.labels.schema import MAX_EXEMPLARS

_log = logging.getLogger(__name__)
_MAX_NAMED = 3


def label_queries(images: Sequence[LabelledImage]) -> list[Query]:
    """Return the queries about these images, and warn of labels that may not mean what the user intended."""
    images = _with_unique_names(_merged(images))
    used = _class_names(label for image in images for label in image.labels)
    classes = used or list(dict.fromkeys(name for image in images for name in image.classes))
    _warn_of_doubtful_labels(images)
    return [query for image in images for query in _image_queries(image, _class_names(image.labels) or classes)]


def _class_names(labels: Iterable[Label]) -> list[str]:
    return list(dict.fromkeys(label.class_name for label in labels if label.class_name))


def _merged(images: Iterable[LabelledImage]) -> list[LabelledImage]:
    """Return the images with the entries of each merged into one.

    An image may be listed once for each class. Two entries for one class are refused, as they would double its count.
    """
    merged: dict[tuple[str, str, str], LabelledImage] = {}
    for image in images:
        key = image.subset, image.name, str(image.path)
        if first := merged.get(key):
            if set(_class_names(first.labels)) & set(_class_names(image.labels)):
                sources = " and ".join(dict.fromkeys([str(first.source), str(image.source)]))
                raise BadInput(f"{image.name} is labelled twice, in {sources}. Keep one labelling, or name one file.")
            image = replace(first, labels=[*first.labels, *image.labels])
        merged[key] = image
    return list(merged.values())


def _with_unique_names(images: Sequence[LabelledImage]) -> list[LabelledImage]:
    """Return the images with unique names.

    A name that several images share gets its subset in front. If that is not enough, the image's path is its name.
    """
    names = Counter(image.name for image in images)
    in_subset = Counter((image.subset, image.name) for image in images)

    def unique_name(image: LabelledImage) -> str:
        if in_subset[image.subset, image.name] > 1:
            return image.path.as_posix()
        return f"{image.subset}/{image.name}" if image.subset and names[image.name] > 1 else image.name

    return [replace(image, name=unique_name(image)) for image in images]


def _image_queries(image: LabelledImage, class_names: Iterable[str]) -> Iterator[Query]:
    labels: dict[tuple[str | None, Role], list[Label]] = defaultdict(list)
    for label in image.labels:
        labels[label.class_name, label.role].append(label)
    classes = sum(bool(name) and role is Role.COUNTED for name, role in labels)
    for name in class_names:
        counted = labels[name, Role.COUNTED]
        points, boxes = _points(counted), _boxes(counted)
        yield Query(
            id_by_words(image.name, name),
            image.path,
            image.name,
            name,
            len(counted),
            points=points if len(points) == len(counted) else None,
            boxes=boxes if len(boxes) == len(counted) else None,
            exemplars=boxes[:MAX_EXEMPLARS],
            ignored=_boxes(labels[name, Role.IGNORED]),
            crowds=_boxes(labels[name, Role.CROWD] + labels[None, Role.CROWD]),
            split=split_named(image.subset),
            class_name=name,
            classes=classes,
        )


def _warn_of_doubtful_labels(images: Sequence[LabelledImage]) -> None:
    if nameless := [image.name for image in images if any(label.class_name == "" for label in image.labels)]:
        _log.warning("Shapes with no class are not counted, in %s.", first_few(nameless, _MAX_NAMED))
    if doubled := [image.name for image in images if _has_point_in_box(image)]:
        _log.warning(
            "A point lies in a box of its class, and each counts as an object, in %s. If they are one, group them.",
            first_few(doubled, _MAX_NAMED),
        )


def _has_point_in_box(image: LabelledImage) -> bool:
    dots = [label for label in image.labels if label.point and not label.box]
    return any(
        inside(
            _points(dot for dot in dots if dot.class_name == name),
            _boxes(label for label in image.labels if label.class_name == name),
        ).any()
        for name in _class_names(dots)
    )


def _points(labels: Iterable[Label]) -> Array:
    return rows_of([label.point for label in labels if label.point], 2)


def _boxes(labels: Iterable[Label]) -> Array:
    return rows_of([label.box for label in labels if label.box], 4)
