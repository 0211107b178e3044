"""Numbers as they are written around the world, where 1.250 and 1,250 can each mean two things."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property

from mixcount_gen.core.parsing.typed_text import plain_text

_PLAIN = re.compile(r"-?\d+(\.(\d\d?|\d{4,}))?")
_AMBIGUOUS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_ASCII_SIGNS = str.maketrans("\u2212\u2019\uff0e\uff0c", "-'.,")
_BY_DECIMAL_MARK = {
    mark: re.compile(
        rf"[-+]?(?=[{mark}]?\d)(\d*|[1-9]\d{{0,2}}(?P<gap>[ '{other}])(\d{{3}}(?P=gap))*\d{{3}})"
        rf"([{mark}]\d*)?([eE][-+]?\d+)?"
    )
    for mark, other in (".,", ",.")
}


class AmbiguousNumber(ValueError):
    """A number has two readings. The message is worded to follow the number."""


class Notation:
    """How one file writes its numbers. An ambiguous one is read as the file's other numbers show.

    `numerals` gives all of them, and is called only if one is ambiguous. `separator` is that of the file's columns,
    and a comma for JSON and YAML, which also have decimal points. With `whole`, a fraction is no number.
    """

    def __init__(
        self, numerals: Callable[[], Iterable[str]] = tuple, separator: str = ",", whole: bool = False
    ) -> None:
        self._numerals, self._separator, self.whole = numerals, separator, whole

    def read(self, text: str) -> float | None:
        """Return the number, or None if the text is not one."""
        if not self.whole and _PLAIN.fullmatch(text):  # the usual case, millions of times over
            return float(text)
        text = _tidied(text)
        readings = self._readings(text)
        if not is_ambiguous(text):
            return next(iter(readings.values()), None)
        marks = self._shown_marks | ({"."} if "." in text and self._expects_points else set())
        if len(marks) != 1:
            decimal = unambiguous(float(text.replace(",", "."))).removesuffix(".0")
            raise AmbiguousNumber(f"could be thousands or a decimal. Write {re.sub('[.,]', '', text)} or {decimal}.")
        return readings.get(marks.pop())

    def _readings(self, text: str) -> dict[str, float]:
        """Return the text's value under each decimal mark that gives it one."""
        readings = {}
        for mark, pattern in _BY_DECIMAL_MARK.items():
            if found := pattern.fullmatch(text):
                value = float(text.replace(found["gap"] or " ", "").replace(mark, "."))
                if value.is_integer() or not self.whole:
                    readings[mark] = value
        return readings

    @cached_property
    def _shown_marks(self) -> set[str]:
        """Return the decimal marks of the numbers that can be read in only one way."""
        punctuated = (_tidied(text) for text in self._numerals() if "." in text or "," in text)
        return {mark for readings in map(self._readings, punctuated) if len(readings) == 1 for mark in readings}

    @cached_property
    def _expects_points(self) -> bool:
        """Return whether the file's form speaks for decimal points."""
        if self.whole or self._separator == ";":
            return False
        # Programs and spreadsheets both write tabs, but only a program gives every number a point.
        return self._separator == "," or all("." in text and "," not in text for text in self._numerals())


def is_ambiguous(text: str) -> bool:
    """Return whether the number's one point or comma could mark either thousands or decimals."""
    return bool(_AMBIGUOUS.fullmatch(text))


def unambiguous(number: float) -> str:
    """Return the number as text that cannot be taken for thousands: 1.125 is 1.1250."""
    return f"{number}0" if is_ambiguous(str(number)) else str(number)


def _tidied(text: str) -> str:
    return plain_text(text).translate(_ASCII_SIGNS)
