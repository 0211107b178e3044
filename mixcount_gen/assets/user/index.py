"""One pass over users' files, which hashes, checks and prepares those that are new or changed.

What is found out about a file is cached with its size and times, so an unchanged one is not read again.
"""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from mixcount_gen.assets.prepare.cache import Cache, CacheError
from mixcount_gen.assets.prepare.sky import balanced
from mixcount_gen.assets.user.appearance import Appearance
from mixcount_gen.assets.user.entry import Entry
from mixcount_gen.assets.user.importing.backdrop import KEEP_BACKDROP
from mixcount_gen.assets.user.importing.blender.hdri import import_hdri
from mixcount_gen.assets.user.importing.model import prepare_model, suggested_finish
from mixcount_gen.assets.user.importing.readers import format_of
from mixcount_gen.assets.user.material_maps import maps_beside, read_material
from mixcount_gen.assets.user.provenance import embedded_in
from mixcount_gen.assets.user.references import find
from mixcount_gen.core.catalog import slug
from mixcount_gen.core.errors import BadInput, listing
from mixcount_gen.core.files import digest
from mixcount_gen.core.mesh import Detail, Model
from mixcount_gen.core.pool import WorkerLost, allotted_cpus, allotted_memory, supervised

_MAX_SECONDS_PER_FILE = 1200
_BYTES_PER_WORKER = 2_000_000_000


@dataclass(frozen=True)
class FileRecord:
    """What indexing found out about an asset's files."""

    digest: str  # of the files' content, and of all that changes how they are read
    stamps: dict[str, list[int]]
    about: dict[str, str]  # the title, licence and credit within the file

    @property
    def is_current(self) -> bool:
        """Return whether every file still has the size and times that were recorded."""
        with suppress(OSError):
            return all(_stamp(path) == stamp for path, stamp in self.stamps.items())
        return False


@dataclass(frozen=True, eq=False)
class Indexed:
    """An entry whose files have been hashed and checked."""

    entry: Entry
    file_record: FileRecord
    detail: Detail
    cache: Cache

    def load(self, _shape: int = 0) -> Any:
        """Return the model, the material, or the HDRI's pixels."""
        if not self.file_record.is_current:
            raise BadInput(f"{self.entry.file} changed or moved while in use. Run the command again.")
        if self.entry.medium == "hdri":
            return import_hdri(self.entry.file)
        if self.entry.medium == "material":
            return read_material(maps_beside(self.entry.file), 2 * self.detail.texture)
        return self._prepared()[0]

    def appearance(self) -> Appearance:
        return self.cache.get(self.file_record.digest, "appearance", lambda: self._prepared()[1])

    def fill_cache(self) -> None:
        """Prepare the asset, and store it under the names that a `Store` asks for."""
        if self.entry.medium == "model":
            prepared = cache(self._prepared)
            self.cache.ensure(self.file_record.digest, "model0", lambda: prepared()[0])
            self.cache.ensure(self.file_record.digest, "appearance", lambda: prepared()[1])
        elif self.entry.medium == "hdri":
            self.cache.ensure(self.file_record.digest, "sky", lambda: balanced(self.load()))
        else:
            self.cache.ensure(self.file_record.digest, "material", self.load)

    def _prepared(self) -> tuple[Model, Appearance]:
        return prepare_model(self.entry, self.detail)


@dataclass(frozen=True)
class Fault:
    """An entry that cannot be used, and why."""

    entry: Entry
    cause: str

    def __str__(self) -> str:
        return f"{self.entry.file}: {self.cause}"


def index(entries: Sequence[Entry], cache: Cache, detail: Detail, progress: bool = False) -> list[Indexed | Fault]:
    """Return the result for each entry, in order. Workers do the reading, as a damaged file can crash Blender."""
    results: list[Any] = [_from_cache(entry, cache, detail) for entry in entries]
    first_by_key = {
        _key(entries[number], detail): number for number in reversed(range(len(entries))) if results[number] is None
    }
    if first_by_key:
        workers = max(1, min(allotted_cpus(), allotted_memory() // _BYTES_PER_WORKER))
        work = partial(_index_file, cache=cache, detail=detail)
        outcomes = supervised(
            work,
            (entries[number] for number in sorted(first_by_key.values())),
            workers=workers,
            timeout=_MAX_SECONDS_PER_FILE,
            tries=2,
        )
        done = len(entries) - len(first_by_key)
        with_progress = tqdm(
            outcomes, "Indexing", len(entries), initial=done, unit="asset", delay=1, disable=not progress
        )
        outcome_by_key = {_key(entry, detail): outcome for entry, outcome in with_progress}
        for number, entry in enumerate(entries):
            results[number] = results[number] or _result(entry, outcome_by_key[_key(entry, detail)], cache, detail)
    return results


def raise_for_faults(faults: Sequence[Fault]) -> None:
    """Raise an error that lists the faults, if there are any."""
    if lines := dict.fromkeys(map(str, faults)):
        advice = "Mend or move each, or give it the role 'ignore' in a catalog."
        raise BadInput(listing(f"Files that cannot be used: {len(lines):,}. {advice}", lines))


def _result(entry: Entry, outcome: FileRecord | str | WorkerLost, cache: Cache, detail: Detail) -> Indexed | Fault:
    if isinstance(outcome, FileRecord):
        return Indexed(entry, outcome, detail, cache)
    return Fault(
        entry, f"the process that read it {outcome}. Export it again." if isinstance(outcome, WorkerLost) else outcome
    )


def _from_cache(entry: Entry, cache: Cache, detail: Detail) -> Indexed | None:
    """Return the entry as it was indexed before, or None if it is new or has changed."""
    with suppress(OSError, ValueError):
        if (
            file_record := FileRecord(**json.loads(cache.path(_key(entry, detail), "note.json").read_bytes()))
        ).is_current:
            return Indexed(entry, file_record, detail, cache)
    return None


def _index_file(entry: Entry, cache: Cache, detail: Detail) -> FileRecord | str:
    """Hash, check and prepare one asset. Return its record, or the reason why it cannot be used."""
    try:
        stamps = {str(entry.file): _stamp(entry.file)}  # taken first, so that an edit made meanwhile is noticed
        if entry.medium == "model":
            format_of(entry.file)  # which refuses a vast file before it is hashed
        content = digest(entry.file)
        others = _other_files(entry, content, cache)
        stamps |= {str(path): _stamp(path) for path in others}
        finish = suggested_finish(entry) if entry.medium == "model" else ""
        file_record = FileRecord(
            digest(content, *others, _options(entry, detail), finish), stamps, embedded_in(entry.file)
        )
        Indexed(entry, file_record, detail, cache).fill_cache()
    except CacheError:
        raise
    except BadInput as error:
        return str(error)
    except OSError as error:
        return "it is missing." if not entry.file.exists() else f"{error.filename} cannot be read: {error.strerror}."
    except (ValueError, RuntimeError, LookupError, ArithmeticError) as error:
        return f"it cannot be prepared ({error!r:.150}). Export it again."
    cache.write(cache.path(_key(entry, detail), "note.json"), json.dumps(asdict(file_record)).encode())
    return file_record


def _other_files(entry: Entry, content: str, cache: Cache) -> list[Path]:
    """Return the files, besides its main one, that an asset is made from."""
    if entry.medium != "model":
        return sorted(maps_beside(entry.file).values()) if entry.medium == "material" else []
    model_format = format_of(entry.file)
    list_names = partial(model_format.files_named, entry.file)
    names = cache.get(content, "needs", list_names) if model_format.is_slow_to_list else list_names()
    # One that is missing is an error only if some face shows it, which importing will tell.
    return list(filter(None, (find(entry.file, name) for name in names)))


def _options(entry: Entry, detail: Detail) -> str:
    """Return the settings that go into an asset's digest. They include the size, as two sizes are two classes."""
    if entry.medium == "hdri":
        return ""
    backdrop = f" {KEEP_BACKDROP}" if KEEP_BACKDROP in map(slug, entry.tags) else ""
    return f"{entry.up} {entry.finish} {entry.size_mm} {entry.unit} {detail.texture}{backdrop}"


def _key(entry: Entry, detail: Detail) -> str:
    """Return the cache key of an entry's record. It names a material's maps, so that a new map is noticed."""
    has_maps = entry.medium == "material" and entry.file.exists()
    maps = [path.name for path in maps_beside(entry.file).values()] if has_maps else []
    return digest(ascii([str(entry.file), entry.name, entry.attributes, _options(entry, detail), maps]))


def _stamp(path: str | Path) -> list[int]:
    status = os.stat(path)  # noqa: PTH116  a Path for each of a library's files would double the time to open it
    return [status.st_size, status.st_mtime_ns, status.st_ctime_ns]
