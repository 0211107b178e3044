"""Finding the photographs that labels refer to."""

import os
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path, PurePosixPath

from mixcount_gen.core.images import PHOTO_SUFFIXES, photos_in
from mixcount_gen.evaluation.query import path_endings
from mixcount_gen.evaluation.real.labels import LabelledImage

_PHOTO_FOLDERS = ("images", "JPEGImages")
_LABEL_FOLDERS = ("labels", "annotations")


class PhotoFinder:
    """A search for photographs in the folder that the user `named`, or else where labelling tools put them."""

    def __init__(self, named: Path | None) -> None:
        self.named = named
        self._folders = cache(self._folders_for)
        self._by_stem = cache(lambda folder: {photo.stem: photo for photo in photos_in(folder)})

    def listed(self, name: str, source: Path, subset: str = "") -> tuple[str, Path]:
        """Return the name and the path of an image that the file `source` lists.

        The name may begin with folders of the machine where it was labelled, so its endings are tried too.
        """
        name, folders = name.replace("\\", "/"), self._folders(source.parent, subset)
        places = [folder / ending for ending in path_endings(name) for folder in folders]
        path = next(filter(os.path.isfile, [*places, Path(name).absolute()]), folders[0] / name)
        return name, Path(os.path.normpath(path))

    def paired(self, source: Path, name: str = "", subset: str = "") -> tuple[str, Path]:
        """Return the name and the path of the one image that the file `source` labels.

        A photograph with the file's own stem is preferred to `name`, which goes stale when both files are renamed.
        """
        name, path = self.listed(name or f"{source.stem}.jpg", source, subset)
        same_stem = (self._by_stem(folder).get(source.stem) for folder in self._folders(source.parent, subset))
        photo = next(filter(None, same_stem), None)
        is_current = path.stem == source.stem and path.suffix.lower() in PHOTO_SUFFIXES and path.is_file()
        if photo and not is_current:
            return photo.name, photo
        return name, path

    def _folders_for(self, labels: Path, subset: str) -> list[Path]:
        """Return the folders that may hold the photographs of a folder of labels, the likeliest first."""
        if self.named:
            places = [self.named / (subset or labels.name), self.named]
        else:
            parallel = [parallel_folder(labels, _LABEL_FOLDERS, name) for name in _PHOTO_FOLDERS]
            above = [labels.parent / name for name in _PHOTO_FOLDERS]
            usual = [*filter(None, parallel), labels / "images", labels, *above, labels.parent]
            places = [folder / subset for folder in usual] + usual
        return list(filter(Path.is_dir, dict.fromkeys(places))) or places[-1:]


def parallel_folder(folder: Path, old_names: Sequence[str], new_name: str) -> Path | None:
    """Return the folder with the last of `old_names` in it replaced, as `labels/val` becomes `images/val`."""
    ancestor = next((path for path in (folder, *folder.parents) if path.name.lower() in old_names), None)
    return ancestor.with_name(new_name) / folder.relative_to(ancestor) if ancestor else None


def unlabelled_neighbours(images: Sequence[LabelledImage]) -> Iterator[LabelledImage]:
    """Yield the photographs that lie among these and have no file of labels, as images with no object."""
    labelled = {image.path for image in images}
    for folder, neighbour in {image.path.parent: image for image in images if image.path.is_file()}.items():
        for photo in photos_in(folder):
            if photo not in labelled:
                name = str(PurePosixPath(neighbour.name).with_name(photo.name))
                yield LabelledImage(name, photo, [], None, neighbour.subset, neighbour.classes)


def visible_files(folder: Path) -> list[Path]:
    """Return the files at any depth under a folder, without hidden ones and those that macOS adds to an archive."""
    files = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        files += [Path(parent, name) for name in names if not name.startswith(".")]
    return sorted(files)
