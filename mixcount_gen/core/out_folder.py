"""Checking the folder that `--out` names, so that no command writes among a user's own files."""

from collections.abc import Callable, Iterator
from pathlib import Path

from mixcount_gen.core.errors import BadInput

_SYSTEM_FILES = {"lost+found", ".DS_Store", "Thumbs.db", "desktop.ini"}


def check_out_folder(
    folder: Path, may_hold: Callable[[str], bool] = lambda name: False, *, recursive: bool = False
) -> None:
    """Refuse a path that is not a new folder, an empty one, or one in which `may_hold` accepts every name.

    A name is relative to the folder, with forward slashes. Subfolders are looked into only if `recursive`.
    """
    existing = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not existing.is_dir():
        raise BadInput(f"--out: {existing} is a file. Name a new or empty folder.")
    names = (entry.relative_to(folder).as_posix() for entry in folder_entries(folder, recursive=recursive))
    if foreign := next((name for name in names if not may_hold(name)), None):
        raise BadInput(f"--out: {folder} holds {foreign}, which is left alone. Name a new or empty folder.")


def folder_entries(folder: Path, *, recursive: bool = False) -> Iterator[Path]:
    """Yield what a folder holds, if it exists, without the files that operating systems put there unasked."""
    if folder.exists():
        entries = folder.rglob("*") if recursive else folder.iterdir()
        yield from (entry for entry in entries if entry.name not in _SYSTEM_FILES)


def unwritable(folder: Path, error: OSError) -> BadInput:
    """Return the error for a folder that the system refused to write in."""
    return BadInput(f"--out: {folder} cannot be written: {error.strerror}. Name another folder.")
