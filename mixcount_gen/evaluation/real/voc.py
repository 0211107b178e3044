"""Pascal VOC: an XML file of boxes for each image."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.parsing.tables import read_text
from mixcount_gen.core.parsing.typed_text import plain_text
from mixcount_gen.evaluation.reading import number
from mixcount_gen.evaluation.real.labels import Label, LabelledImage, Role, pairs
from mixcount_gen.evaluation.real.photos import PhotoFinder
from mixcount_gen.evaluation.real.subsets import split_named


def read_voc(root: Element, path: Path, photos: PhotoFinder) -> list[LabelledImage]:
    objects = enumerate(root.findall("object"), start=1)
    labels = [_label(element, f"{path}, object {position}") for position, element in objects]
    return [LabelledImage(*photos.paired(path, root.findtext("filename", "").strip()), labels, path)]


def in_image_sets(images: Sequence[LabelledImage]) -> Iterator[LabelledImage]:
    """Yield each image with the subset that lists it in `ImageSets/Main`, if one does."""
    subsets_near = cache(_listed_subsets)
    for image in images:
        file = image.source or image.path
        subsets = subsets_near(file.parent)
        subset = subsets.get(image.name.rpartition(".")[0]) or subsets.get(file.stem)
        yield replace(image, subset=f"{image.subset}/{subset}".lstrip("/")) if subset else image


def _listed_subsets(folder: Path) -> dict[str, str]:
    """Return subsets by image name, from the nearest lists above a folder of labels or photographs."""
    main = next(filter(Path.is_dir, (parent / "ImageSets" / "Main" for parent in folder.parents[:3])), None)
    lists = [file for file in sorted(main.glob("*.txt")) if split_named(file.stem)] if main else []
    return {line.strip(): file.stem for file in lists for line in read_text(file).splitlines()}


def _label(element: Element, where: str) -> Label:
    if (box := element.find("bndbox")) is None:
        raise BadInput(f"{where} has no bndbox, so this is not Pascal VOC. Export the labels as that, or as COCO.")
    corners = [number(box.findtext(side), f"{where}: {side}") for side in ("xmin", "ymin", "xmax", "ymax")]
    is_difficult = element.findtext("difficult", "").strip().lower() in ("1", "true")
    role = Role.IGNORED if is_difficult else Role.COUNTED
    return Label.around(plain_text(element.findtext("name", "")), pairs(corners), role)
