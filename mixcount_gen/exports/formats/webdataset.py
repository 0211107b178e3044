"""WebDataset: tar shards in which a scene's files lie side by side."""

import io
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager

from mixcount_gen.exports.exported_scene import ExportedScene
from mixcount_gen.exports.formats.hub import COLUMNS, IMAGE, MAP_EXTENSIONS, HubFormat, Type, labels
from mixcount_gen.exports.output import Output, compact


class WebDataset(HubFormat):
    title = "`webdataset` and Hugging Face `datasets`, as tar shards"

    @property
    def features(self) -> dict[str, Type]:
        types: dict[str, Type] = {"png": IMAGE, "npy": [["float32"]]}
        maps = {_field(name): types[MAP_EXTENSIONS[name]] for name in self.wanted_maps}
        return {self.image_format: IMAGE, "json": COLUMNS, **maps, "__key__": "string", "__url__": "string"}

    def shard_name(self, split: str, number: str, shards: str) -> str:
        return f"{split}/{number}.tar"

    @contextmanager
    def batch(self, split: str, output: Output) -> Iterator[None]:
        with tarfile.open(output.path(self.unnamed_shard(split, output)), "w") as self._tar:
            yield

    def write(self, scene: ExportedScene, output: Output) -> int:
        maps = {_field(name): content for name, content in self.map_files(scene).items()}
        for field, content in {
            scene.extension: scene.image_file,
            "json": compact(labels(scene)).encode(),
            **maps,
        }.items():
            member = tarfile.TarInfo(f"{scene.name}.{field}")
            member.size = len(content)
            self._tar.addfile(member, io.BytesIO(content))
        return 1


def _field(map_name: str) -> str:
    return f"{map_name}.{MAP_EXTENSIONS[map_name]}"
