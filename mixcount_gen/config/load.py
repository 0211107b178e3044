"""Reading a config from a file, a preset or a mapping, with overrides on top."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import ValidationError

from mixcount_gen.config.conflicts import conflicts
from mixcount_gen.config.name_lists import with_files_read
from mixcount_gen.config.schema import BUILTIN, Config, Section
from mixcount_gen.core.errors import BadInput, first_fault, suggest
from mixcount_gen.core.files import data_folder
from mixcount_gen.core.parsing.typed_text import plain_text, trimmed
from mixcount_gen.core.parsing.yaml_text import parse_yaml, read_yaml

ConfigSource = Config | Mapping[str, Any] | str | os.PathLike[str] | None
_MAX_BYTES = 1_000_000


def load_config(source: ConfigSource = None, overrides: Mapping[str, Any] | Iterable[str] = ()) -> Config:
    """Read and check a config.

    `source` is a YAML file, a preset's name, a mapping or a `Config`. `overrides` maps dotted keys to values, or lists
    `KEY=VALUE` texts as `--set` takes them. None, or `null`, gives a key its default again.
    """
    if isinstance(source, Config):
        source = source.model_dump(exclude_unset=True)
    if source is None or isinstance(source, Mapping):
        settings = _settings(source or {}, Path.cwd())
    else:
        path = _find(Path(source))
        settings = _settings(read_yaml(path) or {}, path.parent)
    for layer in [overrides] if isinstance(overrides, Mapping) else map(_assignment, overrides):
        settings |= _settings(layer, Path.cwd())
    return _validated({key: value for key, value in settings.items() if value is not None})


def with_run_options(source: ConfigSource, scenes: int | None, seed: int | None) -> Config:
    """Return the config with `--scenes` and `--seed`, where they were given."""
    return load_config(source, {key: value for key, value in (("scenes", scenes), ("seed", seed)) if value is not None})


def given_keys(config: Config) -> list[str]:
    """Return the dotted keys that the user set."""
    return [key for key, _ in _leaves(config.model_dump(exclude_unset=True), Config, "")]


def presets() -> dict[str, Path]:
    return {preset.stem: preset for preset in sorted(data_folder("configs").glob("*.yaml"))}


def _find(path: Path) -> Path:
    found = path if path.is_file() else presets().get(str(path).lower())
    if found is None:
        raise BadInput(f"'{path}' is neither a config file nor a preset. The presets are: {', '.join(presets())}.")
    if found.stat().st_size > _MAX_BYTES:
        raise BadInput(f"{found} is larger than {_MAX_BYTES:,} bytes, so it is not a config. Name a YAML file.")
    return found


def _assignment(text: str) -> dict[str, Any]:
    key, _, value = (trimmed(piece) for piece in text.partition("="))
    if not value:
        raise BadInput(f"--set {text}: write KEY=VALUE, for example objects.count=50.")
    # Anything but a list or a mapping is taken as typed: a path may hold '#' or ': '.
    return {key: parse_yaml(value, f"--set {key}") if value[0] in "[{\"'" else value}


def _settings(written: Any, folder: Path) -> dict[str, Any]:
    """Return the given settings by dotted key, with asset paths starting at `folder`."""
    settings: dict[str, Any] = {}
    for key, value in _leaves(written, Config, ""):
        if value is None:
            settings.setdefault(key, None)
            continue
        if settings.get(key) is not None:
            raise BadInput(f"{key} is given twice. Keep one.")
        if key.startswith("assets.") or key == "ground.photo":
            value = _anchored(value, folder)
        settings[key] = _names(key, value, folder) if key.endswith((".include", ".exclude")) else value
    return settings


def _leaves(written: Any, section: type[Section], prefix: str) -> Iterator[tuple[str, Any]]:
    if not isinstance(written, Mapping):
        raise BadInput(
            f"{prefix.rstrip('.') or 'the config'}: got {written!r:.60}. "
            f"Write 'key: value' for any of: {', '.join(prefix + name for name in section.model_fields)}."
        )
    for key, value in written.items():
        name, dot, rest = plain_text(str(key)).lower().replace("-", "_").replace("centre", "center").partition(".")
        if name not in section.model_fields:
            raise BadInput(f"{prefix}{name}: unknown key. {suggest(name, section.model_fields)}")
        value = {rest: value} if dot else value
        default = section.model_fields[name].default
        value = value.tolist() if isinstance(value, np.ndarray) else value
        is_null = value is None or (isinstance(value, str) and trimmed(value).lower() in ("", "~", "null"))
        if isinstance(default, Section):
            keys = dict.fromkeys(type(default).model_fields) if is_null else value
            yield from _leaves(keys, type(default), f"{prefix}{name}.")
        else:
            yield prefix + name, None if is_null else value


def _anchored(source: Any, folder: Path) -> Any:
    if isinstance(source, list | tuple):
        return [_anchored(item, folder) for item in source]
    if not source or not isinstance(source, str | os.PathLike):
        return source
    return BUILTIN if str(source).lower() == BUILTIN else str((folder / Path(source).expanduser()).absolute())


def _names(key: str, written: Any, folder: Path) -> list[Any]:
    try:
        names = with_files_read(written, folder)
    except BadInput as error:
        raise BadInput(f"{key}: {error}") from error
    if written and not names and key.endswith(".include"):  # an empty list would include everything
        raise BadInput(f"{key}: there are no names in {written}. Write one name a line.")
    return names


def _validated(settings: dict[str, Any]) -> Config:
    nested: dict[str, Any] = {}
    for key, value in settings.items():
        section, _, name = key.rpartition(".")
        (nested.setdefault(section, {}) if section else nested)[name] = value
    try:
        config = Config.model_validate(nested)
    except ValidationError as error:
        raise BadInput(first_fault(error)) from None
    for kind, sources in config.assets:
        for source in sources:
            if source != BUILTIN and not Path(source).exists():
                raise BadInput(f"assets.{kind}: {source} does not exist. Name a folder, a file or '{BUILTIN}'.")
    if len(config.ground.photo) > 1 or not all(Path(photo).is_file() for photo in config.ground.photo):
        raise BadInput(f"ground.photo: {', '.join(config.ground.photo)} is not a file. Name one picture.")
    if conflict := next(conflicts(config), None):
        raise BadInput(conflict)
    return config
