"""Requests that are tried again when a server is busy or a connection drops."""

from collections.abc import Callable, Mapping
from importlib import metadata
from typing import Any, TypeVar

import httpx
from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_after_attempt

from mixcount_gen.core.errors import BadInput, MixCountError

Result = TypeVar("Result")
MAX_TRIES = 4
_MAX_WAIT = 60
_RATE_LIMIT_WAIT = 25  # seconds: limits are per minute, and the waits between the tries must outlast one
_TIMEOUT = httpx.Timeout(180, connect=20)


class Transient(MixCountError):
    """A failure that may not happen again, so the request is worth retrying."""

    def __init__(self, message: str, wait: float | None = None) -> None:
        super().__init__(message)
        self.wait = wait


def client_for(address: str, option: str, headers: Mapping[str, str]) -> httpx.Client:
    """Return a client for the address that the command-line `option` gave."""
    try:
        url = httpx.URL(address)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise BadInput(f"{option}: write an address that starts with http:// or https://.")
    agent = {"User-Agent": f"mixcount-gen/{metadata.version('mixcount-gen')}"}
    return httpx.Client(base_url=url, headers=agent | dict(headers), timeout=_TIMEOUT)


def checked(response: httpx.Response, hide: Callable[[str], str] = str) -> httpx.Response:
    """Return the response if it is a success, and raise otherwise. `hide` removes secrets from the message."""
    if response.is_success:
        return response
    body = " ".join(hide(response.read().decode(errors="replace")).split())
    message = f"{response.url.host} answered {response.status_code} {response.reason_phrase}: {body:.200}".removesuffix(
        ": "
    )
    if response.is_server_error or response.status_code in (408, 429):
        wait = response.headers.get("Retry-After", "")
        usual_wait = _RATE_LIMIT_WAIT if response.status_code == 429 else None
        raise Transient(message, float(wait) if wait.isdecimal() else usual_wait)
    raise MixCountError(message)


def with_retries(request: Callable[..., Result], *arguments: Any) -> Result:
    """Call `request`, and call it again after a wait if it raises `Transient`."""
    retrying = Retrying(
        stop=stop_after_attempt(MAX_TRIES), wait=_wait, retry=retry_if_exception_type(Transient), reraise=True
    )
    return retrying(request, *arguments)


def _wait(state: RetryCallState) -> float:
    """Return the seconds to wait: what the server asked for, or else longer after each try."""
    asked = getattr(state.outcome and state.outcome.exception(), "wait", None)
    return min(_MAX_WAIT, 0.25 * 4 ** (state.attempt_number - 1) if asked is None else asked)
