"""Every error that the package raises on purpose, and wording that their messages share."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # so that `--help` need not load it
    from pydantic import ValidationError

_MAX_NAMES_LISTED = 20
_MAX_FAULTS_LISTED = 200


class MixCountError(Exception):
    """The work failed or the data is invalid."""

    exit_status = 1


class BadInput(MixCountError):
    """A setting, path or asset cannot be used as given."""

    exit_status = 2


class SceneFailed(MixCountError):
    """One scene cannot be made; the others in a run still can."""


def suggest(name: str, valid: Iterable[str]) -> str:
    """Return the advice that follows an unknown name: the closest valid one, and all of them if they are few."""
    names = sorted(set(valid))
    sentences = [f"Did you mean '{closest}'?" for closest in get_close_matches(name, names, n=1)]
    if len(names) <= _MAX_NAMES_LISTED:
        sentences.append(f"Choose from: {', '.join(names)}.")
    return " ".join(sentences)


def listing(heading: str, faults: Iterable[str]) -> str:
    """Return a heading with the faults indented below it, cut short if there are very many."""
    lines = list(faults)
    if len(lines) > _MAX_FAULTS_LISTED:
        lines[_MAX_FAULTS_LISTED:] = [f"and {len(lines) - _MAX_FAULTS_LISTED:,} more"]
    return "\n  ".join([heading, *lines])


def first_few(names: Sequence[str], limit: int) -> str:
    """Return the first `limit` names between commas, and how many more there are."""
    return ", ".join(names[:limit]) + (f" and {len(names) - limit:,} more" if len(names) > limit else "")


def first_fault(error: "ValidationError") -> str:
    """Return the first of pydantic's errors as 'key: reason'."""
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc']))}: {first['msg'].removeprefix('Value error, ')}".removeprefix(": ")
