"""JSON and numbers from users' files, with errors that say where."""

import json
import reprlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from mixcount_gen.core.errors import BadInput, first_fault
from mixcount_gen.core.parsing.numerals import AmbiguousNumber, Notation

Value = TypeVar("Value")

TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
MAX_NUMBER = 1e9
_DECIMAL_POINTS = Notation()


class JsonRecord(BaseModel):
    """The base of the models that check users' ground truth. It refuses infinity and NaN."""

    model_config = ConfigDict(allow_inf_nan=False)


def parse_json(text: str, path: Path, first_line: int = 1) -> Any:
    with json_errors(path, first_line):
        return JSON_DECODER.decode(text)


@contextmanager
def json_errors(path: Path, first_line: int) -> Iterator[None]:
    """Report the faults that `JSON_DECODER` finds in text that starts at this line of a file."""
    try:
        yield
    except json.JSONDecodeError as error:
        raise BadInput(f"{path}, line {first_line + error.lineno - 1}: this is not JSON: {error.msg}.") from error
    except RecursionError:
        raise BadInput(f"{path}, from line {first_line}: values are nested too deep. Check the brackets.") from None
    except ValueError as error:
        raise BadInput(f"{path}, from line {first_line}: {error}.") from error


def checked(shape: type[Value], content: Any, path: Path, kind: str) -> Value:
    """Return a file's content validated as `shape`, or raise `BadInput` to say that it is not a file of this `kind`."""
    try:
        return TypeAdapter(shape).validate_python(content)
    except ValidationError as error:
        raise BadInput(f"{path} cannot be read as {kind}: {first_fault(error)}.") from error


def number(value: Any, name: str, notation: Notation = _DECIMAL_POINTS) -> float:
    """Return the value of a number, of an array or tensor with one element, or of text in a file's notation."""
    try:
        found = notation.read(value) if isinstance(value, str) else float(value)
    except AmbiguousNumber as error:
        raise BadInput(f"{name} is {value!r}, which {error}") from None
    except (TypeError, ValueError, OverflowError):
        found = None
    if found is None or isinstance(value, bool) or not abs(found) <= MAX_NUMBER:
        wanted = "a whole number such as 1200" if notation.whole else "a number such as 1234.5"
        raise BadInput(f"{name} is {reprlib.repr(value)}. Write {wanted}, of at most a billion.")
    return found


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Return a JSON object's members, and refuse a key that occurs twice."""
    if len(members := dict(pairs)) < len(pairs):
        repeated, _ = Counter(key for key, _ in pairs).most_common(1)[0]
        raise ValueError(f"the key '{repeated}' is there twice")
    return members


JSON_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)
