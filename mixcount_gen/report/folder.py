"""The report's folder, which replaces an earlier report and nothing else."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.files import writing_to

_MARK = b'<meta name="generator" content="mixcount-gen">'
_OWN_FILES = re.compile(r"index\.html|(classes|errors)\.csv|page(/\w+\.(css|js))?|scenes(/\d+(\.js|-[a-z]+\.jpg))?")
_DRAFT = ".report-draft-"
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Yield a draft to fill. What was there stays until that is done.

    The folder itself is kept, as it may be a mounted volume or the working folder.
    """
    _check(folder)
    is_new = not folder.exists()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        draft = Path(mkdtemp(prefix=_DRAFT, dir=folder))
    except OSError as error:
        raise BadInput(f"{folder} cannot be written: {error.strerror}. Name another folder with --out.") from error
    try:
        with writing_to(folder):
            yield draft
        _check(folder)  # it may have gained a file meanwhile
        for old in set(folder.iterdir()) - {draft}:
            shutil.rmtree(old) if old.is_dir() else old.unlink()
        for new in sorted(draft.iterdir(), key=lambda path: path.name == "index.html"):
            new.rename(folder / new.name)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        if is_new and not any(folder.iterdir()):
            folder.rmdir()


def _check(folder: Path) -> None:
    is_report = (folder / "index.html").is_file() and _MARK in (folder / "index.html").read_bytes()
    for name in (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.name not in _LITTER):
        if not (name.startswith(_DRAFT) or (is_report and _OWN_FILES.fullmatch(name))):
            raise BadInput(f"--out: {folder} holds {name}, which is left alone. Name a new or empty folder.")
