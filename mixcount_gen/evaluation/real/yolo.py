"""YOLO exports: which label file goes with which photograph, project and subset."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from mixcount_gen.core.images import PHOTO_SUFFIXES
from mixcount_gen.core.parsing.tables import read_text
from mixcount_gen.evaluation.real.labels import LabelledImage
from mixcount_gen.evaluation.real.photos import PhotoFinder, parallel_folder, unlabelled_neighbours, visible_files
from mixcount_gen.evaluation.real.subsets import export_root, split_named, subset_at
from mixcount_gen.evaluation.real.yolo_labels import read_label_file, starts_with_a_label
from mixcount_gen.evaluation.real.yolo_project import Project, project_in

_log = logging.getLogger(__name__)
_SPLIT_PREFERENCE = ("val", "test", "train", None)
_OTHER_TEXTS = ("classes.txt", "counts.txt", "readme")


def is_label_file(path: Path) -> bool:
    """Return whether this is a YOLO label file, by its content or, if it is empty or damaged, by its folder."""
    if path.suffix.lower() != ".txt" or path.name.lower().startswith(_OTHER_TEXTS) or not path.is_file():
        return False
    return starts_with_a_label(path) or ("labels" in path.parts[-3:-1] and not split_named(path.stem))


def read_yolo_file(path: Path, photos: PhotoFinder) -> list[LabelledImage]:
    return _from_label_files([path], path.parent, photos)


def read_yolo_folder(folder: Path, files: Sequence[Path], photos: PhotoFinder) -> list[LabelledImage]:
    """Return the images that the folder's project lists or, without a list, those of all its label files."""
    if (project := project_in(folder)) and (listed := _from_subsets(project, photos)):
        return listed
    label_folders = {file.parent for file in files if is_label_file(file)}
    texts = [file for file in files if file.parent in label_folders and file.suffix.lower() == ".txt"]
    labels = [file for file in texts if is_label_file(file) or photos.paired(file)[1].is_file()]
    images = _from_label_files(labels, folder, photos)
    return images if photos.named else [*images, *unlabelled_neighbours(images)]


def read_yolo_project(project: Project, photos: PhotoFinder) -> list[LabelledImage]:
    folder = project.file.parent
    return _from_subsets(project, photos) or read_yolo_folder(folder, visible_files(folder), photos)


def _from_label_files(files: Iterable[Path], root: Path, photos: PhotoFinder) -> list[LabelledImage]:
    project_of, images = cache(_nearest_project), []
    for file in files:
        subset = subset_at(file.parent, root)
        name, photo = photos.paired(file, subset=subset if photos.named else "")
        images.append(_image(name, photo, file, subset, project_of(file.parent, root)))
    if nameless := next((image for image in images if image.labels and not image.classes), None):
        _log.warning("No data.yaml or classes.txt names the classes of %s, so they go by number.", nameless.source)
    return images


def _nearest_project(folder: Path, root: Path) -> Project | None:
    """Return the project nearest to a folder of labels, within the export: one above it would be another dataset's."""
    top = export_root(root.parent if folder == root else root)
    folders = (path for path in (folder, *folder.parents) if path.is_relative_to(top))
    return next(filter(None, map(project_in, folders)), None)


def _from_subsets(project: Project, photos: PhotoFinder) -> list[LabelledImage]:
    """Return the images that the project lists. One that is in several subsets goes to val, else to test."""
    images: dict[Path, LabelledImage] = {}
    missing = []
    for subset in sorted(project.subsets, key=lambda subset: _SPLIT_PREFERENCE.index(split_named(subset))):
        if not (found := [photo for entry in project.subsets[subset] for photo in _listed_photos(entry, project)]):
            missing.append(subset)
        for name, photo in found:
            if photo not in images:
                label_file = _label_file(photo)
                path = photos.paired(label_file or photo, name, subset)[1] if photos.named else photo
                images[photo] = _image(name, path, label_file, subset, project)
    if images and missing:
        _log.warning("%s lists subsets that have no images here: %s.", project.file, ", ".join(missing))
    return list(images.values())


def _listed_photos(entry: str, project: Project) -> list[tuple[str, Path]]:
    """Return the name and path of each photograph that a folder, a text file of paths, or one path stands for."""
    if entry.lower().endswith(".txt"):
        file = next(filter(Path.is_file, project.places(entry)), None)
        lines = filter(None, map(str.strip, read_text(file).splitlines())) if file else ()
        return [_listed_photo(line, project) for line in lines]
    if entry.lower().endswith(PHOTO_SUFFIXES):
        return [_listed_photo(entry, project)]
    folder = next((place for place in project.places(entry) if any(map(Path.is_dir, _label_folders(place)))), None)
    return [(photo.relative_to(folder).as_posix(), photo) for photo in _photos_under(folder)] if folder else []


def _listed_photo(entry: str, project: Project) -> tuple[str, Path]:
    places = list(project.places(entry))
    photo = next((place for place in places if place.is_file() or _label_file(place)), places[0])
    return photo.name, photo


def _photos_under(folder: Path) -> Iterator[Path]:
    """Yield the photographs under a folder, and the expected path of each that has labels but is missing."""
    found = [file for file in visible_files(folder) if file.suffix.lower() in PHOTO_SUFFIXES]
    yield from found
    stems = {photo.with_suffix("") for photo in found}
    for labels in _label_folders(folder):
        absent = (folder / file.relative_to(labels) for file in visible_files(labels) if is_label_file(file))
        yield from (file.with_suffix(".jpg") for file in absent if file.with_suffix("") not in stems)


def _label_folders(photo_folder: Path) -> list[Path]:
    """Return the folders that may hold the labels of a folder of photographs."""
    return [*filter(None, [parallel_folder(photo_folder, ["images"], "labels")]), photo_folder]


def _label_file(photo: Path) -> Path | None:
    return next(filter(Path.is_file, (folder / f"{photo.stem}.txt" for folder in _label_folders(photo.parent))), None)


def _image(name: str, photo: Path, label_file: Path | None, subset: str, project: Project | None) -> LabelledImage:
    labels = read_label_file(label_file, photo, project) if label_file else []
    return LabelledImage(name, photo, labels, label_file, subset, project.classes if project else ())
