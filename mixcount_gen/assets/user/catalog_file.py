"""Catalog files, in YAML or CSV.

A scan fills every cell, and puts a checksum of each value that it worked out in the column `scanned`. A cell that still
matches is worked out again on each use, so text never lags behind an edited finish, category or model.
"""

import io
import logging
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Any
from zlib import crc32

import yaml
from pydantic import ValidationError

from mixcount_gen.assets.user.entry import IGNORE, SUFFIXES, Entry, size_numeral
from mixcount_gen.assets.user.folders import identity, is_model
from mixcount_gen.assets.user.material_maps import set_name
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.files import write_whole
from mixcount_gen.core.parsing.numerals import Notation
from mixcount_gen.core.parsing.tables import WORKBOOK_SUFFIXES, column_name, open_table, table_bytes
from mixcount_gen.core.parsing.typed_text import trimmed
from mixcount_gen.core.parsing.yaml_text import node_value, read_yaml_text, root_node

_log = logging.getLogger(__name__)
CATALOG_SUFFIXES = (".yaml", ".yml", ".csv", ".tsv")
Cells = dict[str, Any]
Row = tuple[Entry, Mapping[str, Any]]  # with the values that were worked out for its empty fields
_CHECKSUMS_COLUMN = "scanned"
_COLUMNS = (*list(Entry.model_fields)[:-1], _CHECKSUMS_COLUMN)
_OTHER_HEADINGS = {
    "path": "file",
    "license": "licence",
    "size": "size_mm",
    "up_axis": "up",
    "units": "unit",
    "roles": "role",
}
_MAX_BYTES = 100_000_000
_YAML_HEADER = "# Edit any value: your edits are kept, and the rest follows from them. `scanned` tells the two apart.\n"


def is_catalog(path: Path) -> bool:
    """Return whether the file is meant as a catalog. Reading a workbook then says how to save it."""
    suffix = path.suffix.lower()
    return (suffix in CATALOG_SUFFIXES and not path.is_dir()) or (suffix in WORKBOOK_SUFFIXES and path.is_file())


def read_catalog(path: Path) -> list[Entry]:
    """Return the entries, with only the values that a person, a download or a vision model has set."""
    entries = [entry for entry, _ in _read(path)]
    if headings := _own_columns(entries):
        _log.warning("%s: these are not fields, so they are kept but not read: %s.", path, ", ".join(headings))
    return entries


def append_to_catalog(path: Path, entries: Sequence[Entry]) -> None:
    """Add the entries whose files the catalog does not list yet."""
    listed = _read(path) if path.exists() else []
    known = {entry.file for entry, _ in listed}
    write_catalog(path, [*listed, *((entry, {}) for entry in entries if entry.file not in known)])


def _own_columns(entries: Iterable[Entry]) -> list[str]:
    """Return the headings of the columns that the user added."""
    return list(dict.fromkeys(heading for entry in entries for heading in entry.own_columns))


def _read(path: Path) -> list[Row]:
    if path.stat().st_size > _MAX_BYTES:
        raise BadInput(f"{path} is over the limit of {_MAX_BYTES // 10**6} MB for a catalog. Split it.")
    if _is_yaml(path):
        rows, separator = list(_yaml_rows(path)), ","
    else:
        table = open_table(path, ("file", "path"))
        rows, separator = [(row.line, _by_field(row.cells)) for row in table], table.separator
    notation = Notation(lambda: (size_numeral(cells["size_mm"]) for _, cells in rows if "size_mm" in cells), separator)
    entries: dict[tuple[Path, str], Row] = {}
    for line, cells in rows:
        try:
            entry, _ = row = _row(cells, path.absolute().parent, notation)
            if entries.setdefault((entry.file, entry.name), row) is not row:
                raise ValueError(f"'{entry.name}' is listed twice. Remove one, or give it another name.")
        except ValidationError as error:
            fault = error.errors()[0]
            raise BadInput(
                f"{path}, line {line}: {fault['loc'][0]}: {fault['msg'].removeprefix('Value error, ')}"
            ) from None
        except ValueError as error:
            raise BadInput(f"{path}, line {line}: {error}") from None
    return list(entries.values())


def write_catalog(path: Path, entries: Sequence[Row]) -> None:
    """Write the catalog. The rows of an existing file must come first in `entries`, in their order."""
    rows = [_cells(entry, worked_out, path.absolute().parent) for entry, worked_out in entries]
    if _is_yaml(path):
        content = _yaml_bytes(path, rows)
    else:
        columns = [*_COLUMNS[:-1], *_own_columns(entry for entry, _ in entries), _CHECKSUMS_COLUMN]
        rows = [row | entry.own_columns for row, (entry, _) in zip(rows, entries, strict=True)]
        content = table_bytes(columns, rows, "\t" if path.suffix.lower() == ".tsv" else ",")
    write_whole(path, content, path.absolute().parent)


def _by_field(cells: Cells) -> Cells:
    return {_field(heading): value for heading, value in cells.items()}


def _field(heading: str) -> str:
    """Return the name of the field that a column's heading stands for."""
    name = column_name(heading)
    return _OTHER_HEADINGS.get(name, name)


def _row(written: Cells, folder: Path, notation: Notation) -> Row:
    """Return a row's entry without the values that a scan filled in and no one edited, and those values."""
    cells = dict(written)
    own_columns = {heading: cells.pop(heading) for heading in [*cells] if heading not in _COLUMNS}
    if heading := next(filter(_close_columns, own_columns), None):
        meant = _close_columns(heading)[0]
        raise ValueError(f"'{heading}' is not a field. Did you mean '{meant}'? If not, give it another name.")
    if not isinstance(cells.get("file"), str):
        raise ValueError("it names no file. Give its path, from the catalog's folder.")
    checksums = str(cells.pop(_CHECKSUMS_COLUMN, "")).lower().split()
    file = Path(os.path.normpath(folder / os.path.expanduser(PureWindowsPath(cells["file"]).as_posix())))  # noqa: PTH111
    entry = Entry.model_validate(
        {
            "name": cells.get("name") or (identity(file)[1] if is_model(file) else set_name(file)),
            **cells,
            "file": file,
            "own_columns": own_columns,
        },
        context=notation,
    )
    if not file.name.lower().endswith(SUFFIXES[entry.medium]):
        raise ValueError(f"{file.name} is not a model, an HDRI or a picture. For a material, name its colour map.")
    impossible_role = next((role for role in entry.role if not entry.may_be(role)), None)
    if impossible_role and IGNORE not in entry.role:
        raise ValueError(f"role: {file.name} cannot be used as '{impossible_role}'.")
    unedited = {field: value for field, value in entry if checksums and value and _checksum(field, value) in checksums}
    return entry.model_copy(update={field: Entry.model_fields[field].default for field in unedited}), unedited


@cache
def _close_columns(heading: str) -> list[str]:
    return get_close_matches(heading, _COLUMNS, n=1, cutoff=0.8)


def _cells(entry: Entry, worked_out: Mapping[str, Any], folder: Path) -> Cells:
    """Return an entry's cells, with the worked-out values in its empty fields and a checksum of each of those."""
    filled = {field: value for field, value in worked_out.items() if value and not getattr(entry, field)}
    is_near = entry.file.parts[:2] == folder.parts[:2]
    values = (
        dict(entry) | filled | {"file": Path(os.path.relpath(entry.file, folder) if is_near else entry.file).as_posix()}
    )
    values[_CHECKSUMS_COLUMN] = " ".join(_checksum(field, value) for field, value in filled.items())
    return {field: _written(values[field]) for field in _COLUMNS if values[field]}


def _written(value: Any) -> Any:
    """Return a value as it is written in a cell."""
    if isinstance(value, Mapping):
        return ", ".join(f"{key}: {text}" for key, text in value.items())
    return ", ".join(value) if isinstance(value, tuple) else value


def _checksum(field: str, value: Any) -> str:
    """Return a value's checksum. It starts with a letter, or a spreadsheet would take it for a number."""
    return f"{field[0]}{crc32(f'{field}={_written(value)}'.encode()) >> 8:06x}"


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in CATALOG_SUFFIXES[:2]


def _yaml_rows(path: Path) -> Iterator[tuple[int, Cells]]:
    """Yield the line and the filled fields of each asset, with those that it merges from others."""
    root = root_node(read_yaml_text(path), str(path))
    if root is None or root.value == "":  # empty, or only a '---'
        return
    for node in root.value if isinstance(root, yaml.SequenceNode) else [root]:
        line = node.start_mark.line + 1
        if node is root or not isinstance(node, yaml.MappingNode):
            raise BadInput(f"{path}, line {line}: a catalog is a list of assets, each starting with '- file:'.")
        written = node_value(node, str(path))
        if len({_field(key.value) for key, _ in node.value}) < len(node.value):
            raise BadInput(f"{path}, line {line}: this asset has a field twice. Keep one.")
        cells = {
            field: trimmed(value) if isinstance(value, str) else value for field, value in _by_field(written).items()
        }
        yield line, {field: value for field, value in cells.items() if value not in ("", "~", "null")}


def _yaml_bytes(path: Path, rows: Sequence[Cells]) -> bytes:
    """Return the catalog as YAML. An existing file is changed in place, which keeps its comments and merge keys."""
    from ruamel.yaml import YAML

    editor = YAML()
    editor.width, editor.preserve_quotes = 4096, True
    text = read_yaml_text(path) if path.exists() else _YAML_HEADER
    document = editor.load(text)
    stream = io.StringIO()
    if document:
        _update_items(document, _changed_fields(path, rows), rows)
        document.extend(rows[len(document) :])
    else:
        stream.writelines(f"{line}\n" for line in text.splitlines() if line.startswith("#"))
    editor.dump(document or list(rows), stream)
    return stream.getvalue().encode()


def _changed_fields(path: Path, rows: Sequence[Cells]) -> Iterator[set[str]]:
    """Yield, for each asset in the file, the fields in which its new row differs."""
    for (entry, worked_out), (_, written), row in zip(_read(path), _yaml_rows(path), rows, strict=False):
        old = _cells(entry, worked_out, path.absolute().parent) | {_CHECKSUMS_COLUMN: written.get(_CHECKSUMS_COLUMN)}
        yield {field for field in _COLUMNS if row.get(field) != (old.get(field) if field in written else None)}


def _update_items(items: Sequence[Any], changes: Iterable[set[str]], rows: Sequence[Cells]) -> None:
    """Write the changed fields. An asset that merges another must not take on what is filled in for that one."""
    changed_in_anchors: set[str] = set()
    for item, changed, row in zip(items, changes, rows, strict=False):
        fields = changed | changed_in_anchors if item.merge else changed
        keys = {_field(str(key)): key for key in (*item, *dict(item.non_merged_items()))}
        for field in sorted(fields, key=_COLUMNS.index):
            item[keys.get(field, field)] = row.get(field)
        if item.anchor.value:
            changed_in_anchors |= changed
