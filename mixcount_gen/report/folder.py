"""The report's folder, which replaces an earlier report and nothing else."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

from mixcount_gen.core.files import writing_to
from mixcount_gen.core.out_folder import check_out_folder, folder_entries, unwritable

_GENERATOR_TAG = b'<meta name="generator" content="mixcount-gen">'
_REPORT_FILES = re.compile(r"index\.html|(classes|errors)\.csv|page(/\w+\.(css|js))?|scenes(/\d+(\.js|-[a-z]+\.jpg))?")
_DRAFT_PREFIX = ".report-draft-"


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Yield a draft folder to fill, whose files replace the earlier report only once the block has succeeded.

    The folder itself is kept, as it may be a mounted volume or the working folder.
    """
    _check_replaceable(folder)
    is_new = not folder.exists()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        draft = Path(mkdtemp(prefix=_DRAFT_PREFIX, dir=folder))
    except OSError as error:
        raise unwritable(folder, error) from error
    try:
        with writing_to(folder):
            yield draft
        _check_replaceable(folder)  # it may have gained a file meanwhile
        for old in set(folder_entries(folder)) - {draft}:
            if old.is_dir():
                shutil.rmtree(old)
            else:
                old.unlink()
        for new in sorted(draft.iterdir(), key=lambda path: path.name == "index.html"):
            new.rename(folder / new.name)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        if is_new and not any(folder.iterdir()):
            folder.rmdir()


def _check_replaceable(folder: Path) -> None:
    """Refuse a folder that holds anything but an earlier report and drafts."""
    is_report = (folder / "index.html").is_file() and _GENERATOR_TAG in (folder / "index.html").read_bytes()

    def may_hold(name: str) -> bool:
        return name.startswith(_DRAFT_PREFIX) or bool(is_report and _REPORT_FILES.fullmatch(name))

    check_out_folder(folder, may_hold, recursive=True)
