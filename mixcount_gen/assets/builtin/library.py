"""The built-in library. A family is `assets/<path>.yaml`, built by `build` in `families/<path>.py`."""

import json
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from pydantic import ConfigDict, validate_call

from mixcount_gen.assets.builtin.family import Family, Member, members
from mixcount_gen.core.catalog import AssetRef, Record, slug
from mixcount_gen.core.files import digest, packaged
from mixcount_gen.core.mesh import Material, Model

Load = Callable[[int], Any]
_CREDIT = "mixcount-gen's built-in library"


@cache
def builtin_records(kind: str) -> tuple[Record[Any], ...]:
    """Every built-in class of objects, containers, distractors or materials. Nothing is built until it is loaded."""
    data = packaged("assets")
    return tuple(
        record for path in sorted((data / kind).rglob("*.yaml")) for record in _builtin(path.relative_to(data))
    )


def family_records(
    name: str,
    definition: Mapping[str, Any],
    builder: Callable[[], Callable[..., Any]],
    content: Callable[[Load, Member], str],
) -> list[Record[Any]]:
    """A record for each class. `builder` fetches the build function, and `content` gives a class's digest."""
    records = []
    for member in members(Family(**definition), _read(Path("palettes.yaml"))):
        load = partial(_build, builder, member)
        ref = AssetRef(slug(member.name), content(load, member))
        records.append(
            Record(ref, member.description, load, member.size, member.variation, member.tags, family=slug(name))
        )
    return records


def palette(name: str) -> Mapping[str, Any]:
    return _read(Path("palettes.yaml"))[name]


def _builtin(path: Path) -> Iterator[Record[Any]]:
    module = ".".join([__package__, "families", *path.with_suffix("").parts])

    def content(_: Load, member: Member) -> str:
        """The builders' code is no part of it: the content version says when they build something else."""
        return digest(path.as_posix(), member.name, json.dumps(member.params, sort_keys=True))

    for record in family_records(path.stem, _read(path), lambda: import_module(module).build, content):
        yield replace(record, tags=record.tags | set(path.parts[1:-1]), credit=_CREDIT)


def _build(builder: Callable[[], Callable[..., Any]], member: Member, shape: int) -> Model | Material:
    rng = np.random.default_rng([zlib.crc32(member.name.encode()), shape])
    built = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(builder())(rng, **member.params)
    return built if isinstance(built, Material) else Model.of(built)


@cache
def _read(path: Path) -> Any:
    return yaml.load((packaged("assets") / path).read_bytes(), yaml.CSafeLoader)
