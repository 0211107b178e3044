"""The folder that an export fills.

Each batch of scenes writes its own files, and its entries for the index files as JSON lines in named streams. The index
files are put together from those at the end, so that no process ever holds one.
"""

import json
import shutil
import uuid
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from mixcount_gen.core.errors import MixCountError
from mixcount_gen.core.files import writing_to
from mixcount_gen.core.out_folder import folder_entries, unwritable
from mixcount_gen.exports.exported_scene import ExportedScene
from mixcount_gen.exports.findings import ExportNote, Findings, NoteKind

SUMMARY_FILE = "export.json"
LINKED = ExportNote(
    NoteKind.CAUTION,
    "linked",
    "Images that are hard links to the dataset's: to rewrite one in place changes the dataset (--link-images)",
)
_STREAMS = ".streams"
compact = partial(json.dumps, separators=(",", ":"))  # ASCII, as trainers open files in the locale's encoding


@dataclass(frozen=True)
class Streamed:
    """A placeholder that `write_json` replaces with the list, or the object, of a stream's entries."""

    stream: str
    brackets: str = "[]"


class Output:
    """Writes files into the export's folder, and collects the findings and stream entries of one batch."""

    def __init__(self, folder: Path, copies: bool, batch: int = 0) -> None:
        self.folder, self.batch, self.findings = folder, batch, Findings()
        self._copies, self._entries = copies, defaultdict[str, list[str]](list)
        self._last_image: tuple[int, str] | None = None

    def note(self, note: ExportNote, number: int = 1) -> None:
        """Add cases to a note of the report."""
        if number:
            self.findings.notes[note] += int(number)

    def path(self, name: str) -> Path:
        """Return the path of a file in the export, and make its folder."""
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        return path

    def write_image(self, scene: ExportedScene, name: str) -> None:
        """Write a scene's image under this name. It is encoded at most once, however many names it has."""
        if scene.keeps_its_file:
            self.copy_from_dataset(scene.source_image, name)
        elif self._last_image and self._last_image[0] == scene.index:
            self._link_or_copy(self.folder / self._last_image[1], name)
        else:
            self.path(name).write_bytes(scene.image_file)
            self._last_image = scene.index, name

    def copy_from_dataset(self, source: Path, name: str) -> None:
        """Copy or link one of the dataset's images as it is."""
        self.note(LINKED, self._link_or_copy(source, name))

    def duplicate(self, name: str, other_name: str) -> None:
        """Give a file of the export a second name."""
        self._link_or_copy(self.folder / name, other_name)

    def _link_or_copy(self, source: Path, name: str) -> bool:
        """Return True if the file was linked, and False if it was copied."""
        path = self.path(name)
        if not self._copies:
            try:
                path.hardlink_to(source.resolve())
                return True
            except OSError:  # another file system, one without links, or another user's file
                pass
        shutil.copyfile(source, path)
        return False

    def add(self, stream: str, *values: Any) -> None:
        """Add entries to a stream that will become a JSON list."""
        self._entries[stream].extend(map(compact, values))

    def add_member(self, stream: str, key: str, value: Any) -> None:
        """Add an entry to a stream that will become a JSON object."""
        self._entries[stream].append(f"{compact(key)}:{compact(value)}")

    def save_streams(self) -> None:
        for stream, entries in self._entries.items():
            self.write_lines(f"{_STREAMS}/{stream}/{self.batch:09}", entries)

    def entries(self, stream: str) -> Iterator[str]:
        """Yield a stream's saved entries from every batch, in order."""
        for path in sorted((self.folder / _STREAMS / stream).glob("*")):
            yield from path.read_text().splitlines()

    def remove_streams(self) -> None:
        shutil.rmtree(self.folder / _STREAMS, ignore_errors=True)

    def write_lines(self, name: str, lines: Iterable[str]) -> None:
        with self.path(name).open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(f"{line}\n" for line in lines)

    def write_json(self, name: str, value: Any) -> None:
        with self.path(name).open("w", newline="\n") as file:
            file.writelines(self._json(value))

    def _json(self, value: Any) -> Iterator[str]:
        """Yield a value's JSON text in pieces, with each `Streamed` filled in."""
        if isinstance(value, Streamed):
            yield value.brackets[0]
            yield from (f",\n{entry}" if number else entry for number, entry in enumerate(self.entries(value.stream)))
            yield value.brackets[1]
        elif isinstance(value, dict) and any(isinstance(member, Streamed) for member in value.values()):
            for number, (key, member) in enumerate(value.items()):
                yield f"{',' if number else '{'}{compact(key)}:"
                yield from self._json(member)
            yield "}"
        else:
            yield json.dumps(value, indent=1)


@contextmanager
def whole_export(out: Path) -> Iterator[Path]:
    """Yield a folder whose content becomes that of `out` when the block ends well, and is removed otherwise."""
    # A folder that exists is filled, not replaced: it may be a mount point, or a shell's working folder.
    work = (out if out.is_dir() else out.parent) / f"unfinished-export-{uuid.uuid4().hex[:8]}"
    try:
        work.mkdir(parents=True)
    except OSError as error:
        raise unwritable(out, error) from error
    try:
        with writing_to(out):
            yield work
        if any(entry != work for entry in folder_entries(out)):
            raise MixCountError(f"{out} was written to during the export, and is left alone.")
        if out.is_dir():
            for entry in sorted(work.iterdir(), key=lambda entry: entry.name == SUMMARY_FILE):
                entry.rename(out / entry.name)
        else:
            work.rename(out)
    finally:
        shutil.rmtree(work, ignore_errors=True)
