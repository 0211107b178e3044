"""Reading a dataset, one file at a time and only when asked."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from PIL import Image
from pydantic import ValidationError

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.errors import BadInput, MixCountError, first_fault, suggest
from mixcount_gen.core.scene import Scene
from mixcount_gen.core.splits import SPLITS
from mixcount_gen.dataset.manifest import Manifest
from mixcount_gen.dataset.paths import MAP_FILES, DatasetPaths
from mixcount_gen.dataset.records import read_runs
from mixcount_gen.dataset.scene_file import scene_from_json
from mixcount_gen.dataset.selection import Selection, counted_instances
from mixcount_gen.labels.density import Sigma, Size, class_densities, density_map
from mixcount_gen.labels.schema import Annotation, Instance

Value = TypeVar("Value")
_KEY_BY_OUTPUT = {"instances": "instance_map", "classes": "class_map", "depth": "depth", "normals": "normals"}


@dataclass(frozen=True)
class Sample(Mapping[str, Any]):
    """One scene. As a mapping it holds the values of fixed shape, which PyTorch's default collation can stack."""

    root: Path
    index: int
    image_format: str
    outputs: frozenset[str] = frozenset(MAP_FILES)  # the maps that it has
    class_ids: frozenset[str] = field(default=frozenset(), repr=False)  # of the whole dataset

    @property
    def folder(self) -> Path:
        return DatasetPaths(self.root).scene(self.index)

    @property
    def image_path(self) -> Path:
        return self.folder / f"image.{self.image_format}"

    @cached_property
    def annotation(self) -> Annotation:
        return read_file(
            self.folder / "annotation.json", lambda path: Annotation.model_validate_json(path.read_bytes())
        )

    @cached_property
    def scene(self) -> Scene:
        return read_file(self.folder / "scene.json", lambda path: scene_from_json(path.read_bytes()))

    @cached_property
    def image(self) -> Array:
        """(H, W, 3) uint8 sRGB."""
        return read_file(self.image_path, _pixels)

    @cached_property
    def instance_map(self) -> Array:
        """(H, W) int32 ids; 0 = ground or background."""
        return self._map("instances").astype(np.int32)

    @cached_property
    def class_map(self) -> Array:
        """(H, W) uint8: 1 + the position in `annotation.classes`; 0 = anything else."""
        return self._map("classes")

    @cached_property
    def depth(self) -> Array:
        """(H, W) float32 metres along the optical axis; 0 = no surface."""
        return self._map("depth")

    @cached_property
    def normals(self) -> Array:
        """(H, W, 3) float32 in the camera's frame; 0 = no surface."""
        encoded = self._map("normals")
        normals = encoded / np.float32(127.5) - 1
        normals[(encoded[..., 0] | encoded[..., 1] | encoded[..., 2]) == 0] = 0
        return normals

    @property
    def count(self) -> int:
        return sum(self.counts.values())

    @property
    def counts(self) -> dict[str, int]:
        return {target.id: target.count for target in self.annotation.classes}

    def points(self, of: Selection = None) -> Array:
        """(N, 2) x, y of the counted objects: all, or those of a class, a query or a negative, or of its id."""
        return np.array([instance.point for instance in self._counted(of)], np.float32).reshape(-1, 2)

    def boxes(self, of: Selection = None) -> Array:
        """(N, 4) x0, y0, x1, y1, in the order of `points`."""
        return np.array([instance.box for instance in self._counted(of)], np.int32).reshape(-1, 4)

    def density(self, of: Selection = None, sigma: Sigma = 8.0, size: Size | None = None) -> Array:
        """(H, W) float32 that sums to the number of `points`."""
        return density_map(self.points(of), self._size, sigma, size)

    def class_densities(
        self, class_ids: Sequence[Selection] | None = None, sigma: Sigma = 8.0, size: Size | None = None
    ) -> tuple[Array, Array]:
        """(classes, H, W) densities and foreground masks: of these classes, or of those in the scene."""
        return class_densities(
            [self.points(class_id) for class_id in (self.counts if class_ids is None else class_ids)],
            self._size,
            sigma,
            size,
        )

    @property
    def _size(self) -> Size:
        return self.annotation.width, self.annotation.height

    def external_exemplar(self, class_id: str) -> Array:
        return read_file(DatasetPaths(self.root).exemplar(class_id), _pixels)

    def _map(self, name: str) -> Array:
        if name not in self.outputs:
            raise MixCountError(f"{self.root} was made with outputs.{name} off, so it has no {MAP_FILES[name]}.")
        return read_file(self.folder / MAP_FILES[name], _pixels)

    @property
    def _keys(self) -> tuple[str, ...]:
        return "index", "count", "image", *(key for name, key in _KEY_BY_OUTPUT.items() if name in self.outputs)

    def _counted(self, of: Selection) -> list[Instance]:
        return counted_instances(self.annotation, of, self.class_ids)

    def __getitem__(self, key: str) -> Any:
        if key not in self._keys:
            raise KeyError(key)
        return getattr(self, key)

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


class Dataset(Sequence[Any]):
    """The finished scenes in a folder, in order of index. An item is a `Sample`, or what `transform` makes of it."""

    def __init__(
        self, root: str | os.PathLike[str], split: str | None = None, transform: Callable[[Sample], Any] | None = None
    ) -> None:
        if split is not None and split not in SPLITS:
            raise BadInput(f"There is no split called '{split}'. {suggest(split, SPLITS)}")
        self.root, self.transform = Path(root).expanduser().absolute(), transform
        paths = DatasetPaths(self.root)
        self.manifest = Manifest.read(paths.manifest)
        self._split, self._present = split, paths.scene_indices()
        self.indices = self._in_split(self._present)

    @cached_property
    def missing(self) -> list[int]:
        """The indices, in this split, of the scenes that runs asked for and that are not there."""
        if self.manifest.view_changes is not None:  # no run asked for the others
            return []
        asked = [record.scenes for record in read_runs(DatasetPaths(self.root))]
        return self._in_split(sorted(set(range(max([0, *asked, *self._present[-1:]]))).difference(self._present)))

    def _in_split(self, indices: list[int]) -> list[int]:
        return [index for index in indices if self._split is None or self.manifest.split_of(index) == self._split]

    def sample(self, index: int) -> Sample:
        """The scene with this index, which is not its position when scenes are missing or a split is chosen."""
        return Sample(
            self.root, index, self.manifest.settings["image"]["format"], self.manifest.outputs, self._class_ids
        )

    @cached_property
    def _class_ids(self) -> frozenset[str]:
        return frozenset(row.id for row in self.manifest.classes)

    def __getitem__(self, position: Any) -> Any:
        if isinstance(position, slice):
            return [self[number] for number in range(len(self))[position]]
        sample = self.sample(self.indices[position])
        return self.transform(sample) if self.transform else sample

    def __len__(self) -> int:
        return len(self.indices)


def _pixels(path: Path) -> Array:
    with Image.open(path) as image:
        return np.array(image)


def read_file(path: Path, decode: Callable[[Path], Value]) -> Value:
    """Return what `decode` makes of a file. Raises `MixCountError` if it is missing or damaged."""
    try:
        return decode(path)
    except FileNotFoundError as error:
        raise MixCountError(f"{path} is missing") from error
    except ValidationError as error:
        raise MixCountError(f"{path} is damaged: {first_fault(error)}") from error
    except (OSError, SyntaxError) as error:  # Pillow raises the second for a broken PNG chunk
        raise MixCountError(f"{path} is damaged: {error}") from error
