"""Every error that the package raises on purpose, and wording that their messages share."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # so that `--help` need not load it
    from pydantic import ValidationError

_MAX_NAMES_LISTED = 20
_MAX_LISTED = 200


class MixCountError(Exception):
    """The work failed or the data is invalid."""

    exit_status = 1


class BadInput(MixCountError):
    """A setting, path or asset cannot be used as given."""

    exit_status = 2


class SceneFailed(MixCountError):
    """One scene cannot be made; the others in a run still can."""


def suggest(name: str, valid: Iterable[str]) -> str:
    """The sentence that follows an unknown name: the closest valid one, and the rest if they are few."""
    names = sorted(set(valid))
    sentences = [f"Did you mean '{closest}'?" for closest in get_close_matches(name, names, n=1)]
    if len(names) <= _MAX_NAMES_LISTED:
        sentences.append(f"Choose from: {', '.join(names)}.")
    return " ".join(sentences)


def listing(heading: str, faults: Iterable[str]) -> str:
    lines = list(faults)
    more = [f"and {len(lines) - _MAX_LISTED:,} more"] * (len(lines) > _MAX_LISTED)
    return "\n  ".join([heading, *lines[:_MAX_LISTED], *more])


def first_few(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def first_fault(error: "ValidationError") -> str:
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc']))}: {first['msg'].removeprefix('Value error, ')}".removeprefix(": ")
