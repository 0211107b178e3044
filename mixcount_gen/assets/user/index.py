"""One pass over users' files, which hashes, checks and prepares those that are new or changed.

What was learnt of a file is noted in the cache with the file's size and times, so an unchanged one is not read again.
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
from mixcount_gen.core.pool import Lost, allotted_cpus, allotted_memory, supervised

_SECONDS_EACH = 1200
_BYTES_A_WORKER = 2_000_000_000


@dataclass(frozen=True)
class FileRecord:
    digest: str  # of the files' content, and of all that changes how they are read
    stamps: dict[str, list[int]]
    about: dict[str, str]  # the title, licence and credit within the file

    @property
    def is_current(self) -> bool:
        with suppress(OSError):
            return all(_stamp(path) == stamp for path, stamp in self.stamps.items())
        return False


@dataclass(frozen=True, eq=False)
class Indexed:
    entry: Entry
    note: FileRecord
    detail: Detail
    cache: Cache

    def load(self, _shape: int = 0) -> Any:
        """The model, the material, or the HDRI's pixels."""
        if not self.note.is_current:
            raise BadInput(f"{self.entry.file} changed or moved while in use. Run the command again.")
        if self.entry.medium == "hdri":
            return import_hdri(self.entry.file)
        if self.entry.medium == "material":
            return read_material(maps_beside(self.entry.file), 2 * self.detail.texture)
        return self._prepared()[0]

    def appearance(self) -> Appearance:
        return self.cache.get(self.note.digest, "appearance", lambda: self._prepared()[1])

    def fill_cache(self) -> None:
        """Under the names by which a `Store` asks."""
        if self.entry.medium == "model":
            prepared = cache(self._prepared)
            self.cache.ensure(self.note.digest, "model0", lambda: prepared()[0])
            self.cache.ensure(self.note.digest, "appearance", lambda: prepared()[1])
        elif self.entry.medium == "hdri":
            self.cache.ensure(self.note.digest, "sky", lambda: balanced(self.load()))
        else:
            self.cache.ensure(self.note.digest, "material", self.load)

    def _prepared(self) -> tuple[Model, Appearance]:
        return prepare_model(self.entry, self.detail)


@dataclass(frozen=True)
class Fault:
    entry: Entry
    cause: str

    def __str__(self) -> str:
        return f"{self.entry.file}: {self.cause}"


def index(entries: Sequence[Entry], cache: Cache, detail: Detail, progress: bool = False) -> list[Indexed | Fault]:
    """In the order of `entries`. Workers do the reading, as a damaged file can crash Blender."""
    results: list[Any] = [_recalled(entry, cache, detail) for entry in entries]
    first_with = {_key(entries[n], detail): n for n in reversed(range(len(entries))) if results[n] is None}
    if first_with:
        workers = max(1, min(allotted_cpus(), allotted_memory() // _BYTES_A_WORKER))
        work = partial(_learn, cache=cache, detail=detail)
        outcomes = supervised(
            work, (entries[n] for n in sorted(first_with.values())), workers=workers, timeout=_SECONDS_EACH, tries=2
        )
        done = len(entries) - len(first_with)
        shown = tqdm(outcomes, "Indexing", len(entries), initial=done, unit="asset", delay=1, disable=not progress)
        learnt = {_key(entry, detail): outcome for entry, outcome in shown}
        for number, entry in enumerate(entries):
            results[number] = results[number] or _result(entry, learnt[_key(entry, detail)], cache, detail)
    return results


def refuse(faults: Sequence[Fault]) -> None:
    if lines := dict.fromkeys(map(str, faults)):
        advice = "Mend or move each, or give it the role 'ignore' in a catalog."
        raise BadInput(listing(f"Files that cannot be used: {len(lines):,}. {advice}", lines))


def _result(entry: Entry, outcome: FileRecord | str | Lost, cache: Cache, detail: Detail) -> Indexed | Fault:
    if isinstance(outcome, FileRecord):
        return Indexed(entry, outcome, detail, cache)
    return Fault(
        entry, f"the process that read it {outcome}. Export it again." if isinstance(outcome, Lost) else outcome
    )


def _recalled(entry: Entry, cache: Cache, detail: Detail) -> Indexed | None:
    with suppress(OSError, ValueError):
        if (note := FileRecord(**json.loads(cache.path(_key(entry, detail), "note.json").read_bytes()))).is_current:
            return Indexed(entry, note, detail, cache)
    return None


def _learn(entry: Entry, cache: Cache, detail: Detail) -> FileRecord | str:
    """The note, or why the file cannot be used."""
    try:
        stamps = {str(entry.file): _stamp(entry.file)}  # taken first, so that an edit made meanwhile is noticed
        if entry.medium == "model":
            format_of(entry.file)  # which refuses a vast file before it is hashed
        content = digest(entry.file)
        others = _other_files(entry, content, cache)
        stamps |= {str(path): _stamp(path) for path in others}
        finish = suggested_finish(entry) if entry.medium == "model" else ""
        note = FileRecord(digest(content, *others, _options(entry, detail), finish), stamps, embedded_in(entry.file))
        Indexed(entry, note, detail, cache).fill_cache()
    except CacheError:
        raise
    except BadInput as error:
        return str(error)
    except OSError as error:
        return "it is missing." if not entry.file.exists() else f"{error.filename} cannot be read: {error.strerror}."
    except (ValueError, RuntimeError, LookupError, ArithmeticError) as error:
        return f"it cannot be prepared ({error!r:.150}). Export it again."
    cache.write(cache.path(_key(entry, detail), "note.json"), json.dumps(asdict(note)).encode())
    return note


def _other_files(entry: Entry, content: str, cache: Cache) -> list[Path]:
    if entry.medium != "model":
        return sorted(maps_beside(entry.file).values()) if entry.medium == "material" else []
    model_format = format_of(entry.file)
    list_names = partial(model_format.files_named, entry.file)
    names = cache.get(content, "needs", list_names) if model_format.is_slow_to_list else list_names()
    # One that is missing is an error only if some face shows it, which importing will tell.
    return list(filter(None, (find(entry.file, name) for name in names)))


def _options(entry: Entry, detail: Detail) -> str:
    """With the size, as one file listed at two sizes is two classes."""
    if entry.medium == "hdri":
        return ""
    backdrop = f" {KEEP_BACKDROP}" if KEEP_BACKDROP in map(slug, entry.tags) else ""
    return f"{entry.up} {entry.finish} {entry.size_mm} {entry.unit} {detail.texture}{backdrop}"


def _key(entry: Entry, detail: Detail) -> str:
    """A map that is added to a material changes none of the files that were noted."""
    maps = (
        [path.name for path in maps_beside(entry.file).values()]
        if entry.medium == "material" and entry.file.exists()
        else []
    )
    return digest(ascii([str(entry.file), entry.name, entry.attributes, _options(entry, detail), maps]))


def _stamp(path: str | Path) -> list[int]:
    status = os.stat(path)  # noqa: PTH116  a Path for each of a library's files would double the time to open it
    return [status.st_size, status.st_mtime_ns, status.st_ctime_ns]
