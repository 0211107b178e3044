"""Reading a file or a whole folder that a labelling tool exported, in whichever format."""

import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from mixcount_gen.core.errors import BadInput, first_few
from mixcount_gen.core.parsing.tables import read_text
from mixcount_gen.evaluation.reading import parse_json
from mixcount_gen.evaluation.real.coco import read_coco
from mixcount_gen.evaluation.real.cvat import read_cvat
from mixcount_gen.evaluation.real.labelme import read_labelme
from mixcount_gen.evaluation.real.labels import LabelledImage
from mixcount_gen.evaluation.real.photos import PhotoFinder, unlabelled_neighbours, visible_files
from mixcount_gen.evaluation.real.subsets import subset_at
from mixcount_gen.evaluation.real.voc import in_image_sets, read_voc
from mixcount_gen.evaluation.real.xml_file import read_xml
from mixcount_gen.evaluation.real.yolo import is_label_file, read_yolo_file, read_yolo_folder, read_yolo_project
from mixcount_gen.evaluation.real.yolo_project import PROJECT_FILES, read_project

_log = logging.getLogger(__name__)
_MAX_NAMED = 3
_Reader = Callable[[Any, Path, PhotoFinder], list[LabelledImage]]
_XML_READERS: dict[str, _Reader] = {"annotation": read_voc, "annotations": read_cvat}
_OTHER_COCO_TASKS = ("captions_", "image_info_", "labels_", "panoptic_", "person_keypoints_", "stuff_")


def read_export(path: Path, images: Path | None = None) -> list[LabelledImage] | None:
    """Return the labelled images of a file or folder, or None if it is not a labelling tool's export.

    `images` is the folder of photographs, if they are not in the export.
    """
    photos = PhotoFinder(images)
    found = _read_folder(path, photos) if path.is_dir() else _read_file(path, photos)
    return _in_labelled_subsets(found) if found else found


def _read_file(path: Path, photos: PhotoFinder) -> list[LabelledImage] | None:
    if is_label_file(path):
        return read_yolo_file(path, photos)
    if any(map(path.match, PROJECT_FILES)) and (project := read_project(path)):
        return read_yolo_project(project, photos)
    reader, content = _reader_and_content(path)
    if reader is None:
        return None
    return _with_folder_subset(reader(content, path, photos), path.parent, path.parent)


def _read_folder(folder: Path, photos: PhotoFinder) -> list[LabelledImage] | None:
    files = visible_files(folder)
    by_reader: dict[_Reader, list[LabelledImage]] = defaultdict(list)
    for file in (file for file in files if _may_hold_objects(file, photos)):
        reader, content = _reader_and_content(file)
        if reader:
            by_reader[reader] += _with_folder_subset(reader(content, file, photos), file.parent, folder)
    formats = [_completed(images, reader, photos) for reader, images in by_reader.items()]
    formats = list(filter(None, [*formats, read_yolo_folder(folder, files, photos)]))
    if len(formats) > 1:
        examples = [str(next((image.source for image in images if image.source), folder)) for images in formats]
        raise BadInput(f"{folder} holds labels in several formats: {', '.join(examples)}. Name one's file or folder.")
    return formats[0] if formats else None


def _reader_and_content(path: Path) -> tuple[_Reader | None, Any]:
    """Return the reader of a JSON or XML file, if there is one, and the content to give it."""
    if path.suffix.lower() == ".xml":
        root = read_xml(path)
        return _XML_READERS.get(root.tag), root
    content = parse_json(read_text(path), path) if path.suffix.lower() == ".json" else None
    if isinstance(content, dict) and "shapes" in content:
        return read_labelme, content
    if isinstance(content, dict) and "annotations" in content:
        return read_coco, content
    return None, None


def _may_hold_objects(path: Path, photos: PhotoFinder) -> bool:
    """Return whether a file in an export is worth opening."""
    if path.suffix.lower() not in (".json", ".xml"):
        return False
    if path.name.startswith(_OTHER_COCO_TASKS):
        return not any(path.parent.glob("instances_*.json"))
    # An empty file is skipped, as `> scores.json` makes one. One that belongs to a photograph is opened and refused.
    return path.stat().st_size > 0 or photos.paired(path)[1].is_file()


def _with_folder_subset(images: Sequence[LabelledImage], folder: Path, root: Path) -> list[LabelledImage]:
    """Return the images with their subset prefixed by the folder that their file lies in."""
    outer = subset_at(folder, root)
    return [replace(image, subset=f"{outer}/{image.subset}".strip("/")) for image in images]


def _completed(images: list[LabelledImage], reader: _Reader, photos: PhotoFinder) -> list[LabelledImage]:
    """Return the images with what only a whole folder shows: photographs with no file of labels, and VOC's subsets."""
    if reader in (read_voc, read_labelme) and not photos.named:
        images = [*images, *unlabelled_neighbours(images)]
    return list(in_image_sets(images)) if reader is read_voc else images


def _in_labelled_subsets(images: Sequence[LabelledImage]) -> list[LabelledImage]:
    """Return the images without subsets that have no file of labels at all, whose counts are unknown rather than 0."""
    labelled = {image.subset for image in images if image.source}
    if unlabelled := {image.subset for image in images} - labelled:
        _log.warning("Subsets that have no labels, and are left out: %s.", ", ".join(sorted(unlabelled)))
    kept = [image for image in images if image.subset in labelled]
    if empty := [image.name for image in kept if not image.source]:
        _log.warning("Images with no file of labels are taken to hold no object: %s.", first_few(empty, _MAX_NAMED))
    return kept
