"""Parquet shards for Hugging Face `datasets`, with the columns of the published MixCount dataset and more."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from mixcount_gen.exports.exported_scene import ExportedScene
from mixcount_gen.exports.formats.hub import COLUMNS, IMAGE, MAP_EXTENSIONS, HubFormat, Type, labels
from mixcount_gen.exports.output import Output

_ROW_GROUP_BYTES = 32 << 20


class Parquet(HubFormat):
    title = "Hugging Face `datasets`, as Parquet shards"

    @property
    def features(self) -> dict[str, Type]:
        maps = {name: IMAGE if MAP_EXTENSIONS[name] == "png" else "binary" for name in self.wanted_maps}
        return {"image": IMAGE, **COLUMNS, **maps}

    def shard_name(self, split: str, number: str, shards: str) -> str:
        return f"data/{split}-{number}-of-{shards}.parquet"

    @contextmanager
    def batch(self, split: str, output: Output) -> Iterator[None]:
        about = {"huggingface": json.dumps({"info": {"features": _feature(self.features)}})}
        schema = pa.schema(_arrow_type(self.features), about)
        self._rows: list[dict[str, Any]] = []
        self._bytes = 0
        with pq.ParquetWriter(output.path(self.unnamed_shard(split, output)), schema) as self._writer:
            yield
            self._write_rows()

    def write(self, scene: ExportedScene, output: Output) -> int:
        files = {"image": scene.image_file, **self.map_files(scene)}
        images = {
            name: {"bytes": content, "path": scene.file_name if name == "image" else None}
            for name, content in files.items()
            if self.features[name] == IMAGE
        }
        self._rows.append(labels(scene) | files | images)
        self._bytes += sum(map(len, files.values()))
        if self._bytes > _ROW_GROUP_BYTES:
            self._write_rows()
        return 1

    def _write_rows(self) -> None:
        if self._rows:
            self._writer.write_table(pa.Table.from_pylist(self._rows, self._writer.schema))
        self._rows, self._bytes = [], 0


def _arrow_type(type_: Type) -> Any:
    if isinstance(type_, dict):
        return pa.struct({name: _arrow_type(member) for name, member in type_.items()})
    if isinstance(type_, list):
        return pa.list_(_arrow_type(type_[0]))
    return _arrow_type({"bytes": "binary", "path": "string"}) if type_ == IMAGE else pa.type_for_alias(type_)


def _feature(type_: Type) -> Any:
    """Return a column's type as `datasets` stores it in a Parquet file's metadata."""
    if isinstance(type_, dict):
        return {name: _feature(member) for name, member in type_.items()}
    if isinstance(type_, list):
        return [_feature(type_[0])]
    return {"_type": "Image"} if type_ == IMAGE else {"_type": "Value", "dtype": type_}
