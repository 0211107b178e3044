"""Files that appear whole, content hashes, and the data that ships with the package.

Writers take no locks. They fill a uniquely named temporary, flush it to disk, and rename or link it into place, which
is atomic on NFS and Lustre too.
"""

import errno
import hashlib
import os
import platform
import re
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import psutil

DISK_REFUSALS = {errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EFBIG}
_TEMPORARY = re.compile(r"(?P<host>[0-9a-f]{8})-(?P<pid>\d+)-[0-9a-f]{32}\.partial")
_STALE_SECONDS = 24 * 3600


def data_folder(name: str) -> Path:
    """Return a top-level data folder, which is inside the package in a wheel and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / "_data" / name if (package / "_data").is_dir() else package.parent / name


def digest(*contents: bytes | str | Path) -> str:
    """Return a short hash of texts and of files' contents."""
    total = hashlib.sha256()
    for content in contents:
        if isinstance(content, Path):
            with content.open("rb") as file:
                total.update(hashlib.file_digest(file, "sha256").digest())
        else:
            total.update(hashlib.sha256(content.encode() if isinstance(content, str) else content).digest())
    return total.hexdigest()[:20]


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Name this path if a disk refuses the work. A failed write names no file, or only a temporary one."""
    try:
        yield
    except OSError as error:
        if error.errno in DISK_REFUSALS and (error.filename is None or ".partial" in str(error.filename)):
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise


def write_whole(path: Path, content: bytes, work: Path) -> None:
    """Write a file that no reader can see half written. `work` is a folder on the same file system."""
    with _staged_file(path, content, work) as file:
        file.replace(path)


def write_once(path: Path, content: bytes, work: Path) -> None:
    """Write a file as `write_whole` does, unless it exists: the first writer's file stands."""
    with _staged_file(path, content, work) as file:
        try:
            os.link(file, path)
        except OSError:  # another was first, or the file system has no links
            if not path.exists():
                file.rename(path)


@contextmanager
def whole_folder(path: Path, work: Path) -> Iterator[Path]:
    """Yield a folder to fill, which then becomes `path`. Losing the race to another writer is success."""
    with writing_to(path), temporary_folder(work) as folder:
        yield folder
        for written in (*folder.rglob("*"), folder):
            _flush(written)
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            folder.rename(path)
        except OSError:
            if not path.is_dir():
                raise


def sweep(work: Path) -> None:
    """Remove the temporaries of dead processes on this machine, and day-old ones from other machines."""
    for path in work.glob("*.partial"):
        with suppress(OSError):  # another sweeper was first
            if _is_abandoned(path):
                # Renamed first: should its owner live after all, it fails, and cannot put half a folder in place.
                shutil.rmtree(path.rename(_temporary_name(work)))


def _is_abandoned(path: Path) -> bool:
    owner = _TEMPORARY.fullmatch(path.name)
    if not owner:
        return False
    if owner["host"] == _host():
        return not _is_running(int(owner["pid"]))
    return time.time() - path.stat().st_mtime > _STALE_SECONDS


@contextmanager
def _staged_file(path: Path, content: bytes, work: Path) -> Iterator[Path]:
    with writing_to(path), temporary_folder(work) as folder:
        (file := folder / path.name).write_bytes(content)
        _flush(file)
        path.parent.mkdir(parents=True, exist_ok=True)
        yield file
    _flush(path.parent)


@contextmanager
def temporary_folder(work: Path) -> Iterator[Path]:
    """Yield a new folder in `work`, and remove it afterwards. If this process is killed, a later one does."""
    _sweep_once(work)
    path = _temporary_name(work)
    try:
        path.mkdir(parents=True)
        yield path
    finally:
        shutil.rmtree(path, ignore_errors=True)


_sweep_once = cache(sweep)


def _temporary_name(work: Path) -> Path:
    return work / f"{this_process()}-{uuid.uuid4().hex}.partial"


def this_process() -> str:
    """Return a name for this process that tells its machine and its process id."""
    return f"{_host()}-{os.getpid()}"


def has_ended(process: str) -> bool:
    """Return whether a process, as `this_process` named it, ran on this machine and has ended."""
    host, _, pid = process.partition("-")
    return host == _host() and not _is_running(int(pid))


def _host() -> str:
    return digest(platform.node())[:8]


def _is_running(pid: int) -> bool:
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def _flush(path: Path) -> None:
    """Force a file or folder to disk, or a crash of the machine could leave the new name on an empty file."""
    if path.is_dir():
        with suppress(OSError):  # Windows and some network file systems cannot do it for a folder
            _fsync(path, os.O_RDONLY)
    else:
        _fsync(path, os.O_RDWR)


def _fsync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
