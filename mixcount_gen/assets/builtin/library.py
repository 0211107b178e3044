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

from mixcount_gen.assets.builtin.family import Family, FamilyClass, expand_family
from mixcount_gen.core.catalog import AssetRef, Record, slug
from mixcount_gen.core.files import data_folder, digest
from mixcount_gen.core.mesh import Material, Model

Load = Callable[[int], Any]
_CREDIT = "mixcount-gen's built-in library"


@cache
def builtin_records(kind: str) -> tuple[Record[Any], ...]:
    """Return every built-in class of objects, containers, distractors or materials. None is built until it loads."""
    data = data_folder("assets")
    return tuple(
        record for path in sorted((data / kind).rglob("*.yaml")) for record in _builtin(path.relative_to(data))
    )


def family_records(
    name: str,
    definition: Mapping[str, Any],
    builder: Callable[[], Callable[..., Any]],
    content: Callable[[Load, FamilyClass], str],
) -> list[Record[Any]]:
    """Return a record for each class. `builder` fetches the build function, and `content` gives a class's digest."""
    records = []
    for member in expand_family(Family(**definition), _read(Path("palettes.yaml"))):
        load = partial(_build, builder, member)
        ref = AssetRef(slug(member.name), content(load, member))
        records.append(
            Record(ref, member.description, load, member.size, member.variation, member.tags, family=slug(name))
        )
    return records


@cache
def digests_of_first_release() -> dict[str, str]:
    """Return today's digest of each class by its digest in release 0.1.0, which also hashed the builders' code.

    The data file has that hash for each family that still builds what it did then.
    """
    code_hashes = json.loads((data_folder("assets") / "first-release.json").read_bytes())
    return {
        digest(code + member.name + _parameters(member)): _digest(Path(file), member)
        for file, code in code_hashes.items()
        for member in expand_family(Family(**_read(Path(file))), _read(Path("palettes.yaml")))
    }


def palette(name: str) -> Mapping[str, Any]:
    return _read(Path("palettes.yaml"))[name]


def _builtin(path: Path) -> Iterator[Record[Any]]:
    module = ".".join([__package__, "families", *path.with_suffix("").parts])
    records = family_records(
        path.stem, _read(path), lambda: import_module(module).build, lambda _, member: _digest(path, member)
    )
    for record in records:
        yield replace(record, tags=record.tags | set(path.parts[1:-1]), credit=_CREDIT)


def _digest(path: Path, member: FamilyClass) -> str:
    """Hash a class's data. The builders' code is left out, as the content version says when they change."""
    return digest(path.as_posix(), member.name, _parameters(member))


def _parameters(member: FamilyClass) -> str:
    return json.dumps(member.params, sort_keys=True)


def _build(builder: Callable[[], Callable[..., Any]], member: FamilyClass, shape: int) -> Model | Material:
    rng = np.random.default_rng([zlib.crc32(member.name.encode()), shape])
    built = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(builder())(rng, **member.params)
    return built if isinstance(built, Material) else Model.of(built)


@cache
def _read(path: Path) -> Any:
    return yaml.load((data_folder("assets") / path).read_bytes(), yaml.CSafeLoader)
