"""The kinds of value that a setting can have, each read from the forms that people write."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from pydantic import GetPydanticSchema
from pydantic_core import core_schema

from mixcount_gen.core.errors import suggest
from mixcount_gen.core.parsing.numerals import is_ambiguous
from mixcount_gen.core.parsing.typed_text import plain_text
from mixcount_gen.core.random_streams import Rng, pick

_OTHER_SPELLINGS = {"jpeg": "jpg", "normalised": "normalized", "loguniform": "log-uniform"}


@dataclass(frozen=True)
class Draw:
    """A number drawn for each scene: from a range with both ends included, or from a list of choices."""

    low: float
    high: float
    choices: tuple[float, ...] = ()

    def real(self, rng: Rng) -> float:
        """Draw a float, uniformly."""
        return pick(rng, self.choices) if self.choices else float(rng.uniform(self.low, self.high))

    def whole(self, rng: Rng) -> int:
        """Draw an integer, uniformly."""
        return int(pick(rng, self.choices) if self.choices else rng.integers(int(self.low), int(self.high) + 1))

    def log_whole(self, rng: Rng) -> int:
        """Draw an integer log-uniformly, so that every doubling within a range is equally likely."""
        if self.choices:
            return self.whole(rng)
        shift = 1 if self.low == 0 else 0  # 0 has no logarithm
        value = math.exp(rng.uniform(math.log(self.low + shift), math.log(self.high + shift + 1))) - shift
        return int(min(max(value, self.low), self.high))

    def at_least(self, value: float) -> float:
        """Return the smallest allowed number that is not below `value`, or else the largest allowed."""
        candidates = self.choices or [max(value, self.low)]
        return min((candidate for candidate in candidates if candidate >= value), default=self.high)

    def clipped(self, low: float = -math.inf, high: float = math.inf) -> "Draw":
        """Return the range with its ends moved to within these bounds, and without any list of choices."""
        return Draw(min(max(self.low, low), high), min(max(self.high, low), high))

    def written(self) -> Any:
        """Return the value as a config file would write it."""
        if self.choices:
            return {"choice": list(self.choices)}
        return self.low if self.low == self.high else [self.low, self.high]


def _parsed_with(read: Callable[[Any], Any], write: Callable[[Any], Any] = lambda value: value) -> GetPydanticSchema:
    """Return a pydantic annotation that parses a field with `read` and serialises it with `write`."""
    serialization = core_schema.plain_serializer_function_ser_schema(write, when_used="unless-none")
    return GetPydanticSchema(lambda *_: core_schema.no_info_plain_validator_function(read, serialization=serialization))


def _number(value: Any, kind: type, low: float, high: float, forms: str = "") -> float:
    """Parse a number within bounds. `forms` names any other accepted forms, for the error message."""
    expected = "a whole number" if kind is int else "a number"
    text = plain_text(str(value))
    if kind is int and isinstance(value, str) and is_ambiguous(text):  # 10.000 is not meant as ten
        raise ValueError(f"got {value!r}. Write {expected} with no point or comma{forms}.")
    try:
        parsed = float(text)
    except ValueError:
        parsed = math.nan
    if not math.isfinite(parsed) or (kind is int and not parsed.is_integer()):
        raise ValueError(f"got {value!r}. Write {expected}{forms}.")
    if not low <= parsed <= high:
        bounds = f"of at least {low:,}" if high == math.inf else f"from {low:,} to {high:,}"
        raise ValueError(f"{value} is out of bounds. Write {expected} {bounds}.")
    return kind(value if isinstance(value, int) else parsed)


def number(kind: type, low: float, high: float = math.inf) -> GetPydanticSchema:
    """Accept one number from `low` to `high`."""
    return _parsed_with(lambda value: _number(value, kind, low, high))


def drawn(kind: type, low: float, high: float) -> GetPydanticSchema:
    """Accept a number, `[low, high]` or `{choice: [...]}`, as a `Draw`."""

    def read(value: Any) -> Draw:
        value = value.written() if isinstance(value, Draw) else value
        is_choice = isinstance(value, Mapping) and [str(key).lower() for key in value] == ["choice"]
        items = _as_list(next(iter(value.values())) if is_choice else value)
        numbers = [_number(item, kind, low, high, ", a range [low, high], or {choice: [a, b, c]}") for item in items]
        if is_choice and numbers:
            return Draw(min(numbers), max(numbers), tuple(numbers))
        if len(numbers) not in (1, 2):
            raise ValueError(
                f"got {len(numbers)} numbers. Write a range as [low, high], a list as {{choice: [a, b, c]}}."
            )
        if numbers[0] > numbers[-1]:
            raise ValueError(f"the range {numbers} is reversed. Write {numbers[::-1]}.")
        return Draw(numbers[0], numbers[-1])

    return _parsed_with(read, Draw.written)


def _option(value: Any, options: tuple[str, ...]) -> str:
    name = plain_text(str(value)).lower().replace("_", "-")
    name = _OTHER_SPELLINGS.get(name, name)
    if name not in options:
        raise ValueError(f"'{value}' is not an option. {suggest(name, options)}")
    return name


def option(*options: str) -> GetPydanticSchema:
    """Accept one of these names, in any letter case."""
    return _parsed_with(lambda value: _option(value, options))


def weighted(*options: str) -> GetPydanticSchema:
    """Accept one option, a list of equally likely options, or a mapping from options to weights."""

    def read(value: Any) -> dict[str, float]:
        pairs = value.items() if isinstance(value, Mapping) else [(name, 1) for name in _as_list(value)]
        weights = {_option(name, options): _number(weight, float, 0, math.inf) for name, weight in pairs}
        if not any(weights.values()):
            raise ValueError("no option has any weight. Give one a weight above 0.")
        return dict(sorted(weights.items()))

    return _parsed_with(read)


def flag() -> GetPydanticSchema:
    """Accept true or false, yes or no, or on or off."""
    return _parsed_with(
        lambda value: _option(value, ("true", "false", "yes", "no", "on", "off")) in ("true", "yes", "on")
    )


def number_array(*shape: int) -> GetPydanticSchema:
    """Accept a list of numbers, or a list of rows of numbers, of this shape."""

    def read(value: Any) -> tuple[Any, ...]:
        cells = np.array(value, object)
        if cells.shape != shape:
            raise ValueError(f"got {value!r}. Write a list of {' rows of '.join(map(str, shape))} numbers.")
        numbers = np.reshape([_number(cell, float, -1e6, 1e6) for cell in cells.flat], shape).tolist()
        return tuple(tuple(row) if isinstance(row, list) else row for row in numbers)

    return _parsed_with(read)


def names(at_least_one: bool = False) -> GetPydanticSchema:
    """Accept a list of names or paths, or a single one."""

    def read(value: Any) -> tuple[str, ...]:
        items = _as_list(value)
        has_bad_item = any(isinstance(item, Mapping | list) or item in (None, "") for item in items)
        if has_bad_item or (at_least_one and not items):
            raise ValueError(f"got {value!r}. Write a name, or a list of names.")
        return tuple(str(item) for item in items)

    return _parsed_with(read, list)


def _as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]
