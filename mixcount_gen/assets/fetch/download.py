"""Downloading a file whose name, size and checksum come from a server."""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import httpx
from pydantic import BaseModel, Field

from mixcount_gen.assets.fetch.web import Transient, checked, with_retries
from mixcount_gen.core.errors import MixCountError

_SAFE_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))\w([\w .+()-]{0,200}[\w)])?", re.IGNORECASE | re.ASCII)


class Remote(BaseModel):
    """A file on a server, with the other files that it needs."""

    url: Annotated[str, Field(pattern=r"^https?://")]
    md5: Annotated[str, Field(pattern=r"^[0-9a-f]{1,32}$")]  # some are listed without their leading zeros
    size: Annotated[int, Field(ge=0)]
    include: dict[str, "Remote"] = {}


def path_inside(folder: Path, relative: str) -> Path:
    """Return the path that a server named. Refuse one that leads out of `folder`, by its parts or through a link."""
    path = folder.joinpath(*(parts := relative.split("/")))
    if not all(map(_SAFE_NAME.fullmatch, parts)) or not path.resolve().is_relative_to(folder.resolve()):
        raise MixCountError(f"the server names a file {relative!r:.100}, which is not a plain path within the folder")
    return path


def download(client: httpx.Client, remote: Remote, path: Path, advance: Callable[[int], object]) -> None:
    """Download a file, resuming a partial download. The file gets its name only once its checksum is right."""
    if path.exists():
        if not _matches(path, remote):
            raise MixCountError(
                f"{path} differs from the server's file, and is left alone. Delete it to fetch it again"
            )
        advance(remote.size)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    if partial.is_symlink():
        partial.unlink()
    partial.touch()
    advance(partial.stat().st_size)
    with_retries(_complete, client, remote, partial, advance)
    partial.replace(path)


def _complete(client: httpx.Client, remote: Remote, partial: Path, advance: Callable[[int], object]) -> None:
    """Append the missing bytes to a partial download, and check the whole."""
    with partial.open("ab") as file:

        def start_over() -> None:
            advance(-file.tell())
            file.truncate(0)
            file.seek(0)

        if file.tell() < remote.size:
            headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={file.tell()}-"} if file.tell() else {})
            try:
                with client.stream("GET", remote.url, headers=headers, follow_redirects=True) as response:
                    if response.status_code != httpx.codes.PARTIAL_CONTENT and response.status_code < 429:
                        start_over()
                    for chunk in checked(response).iter_bytes():
                        advance(file.write(chunk))
                        if file.tell() > remote.size:
                            break
            except httpx.RequestError as error:
                raise Transient(f"the download of {remote.url} broke off: {error}") from None
        file.flush()
        if not _matches(partial, remote):
            start_over()
            raise Transient(f"{remote.url} does not match its checksum")


def _matches(path: Path, remote: Remote) -> bool:
    with path.open("rb") as file:
        checksum = hashlib.file_digest(file, lambda: hashlib.md5(usedforsecurity=False)).hexdigest()
    return checksum == remote.md5.zfill(32)
