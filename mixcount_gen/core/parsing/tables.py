"""CSV files as spreadsheets save and open them."""

import csv
import io
import re
import threading
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TextIO

from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.parsing.numerals import Notation, unambiguous
from mixcount_gen.core.parsing.typed_text import plain_text, trimmed

SEPARATORS = ",;\t|"
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
MAX_CELL_CHARACTERS = 10_000_000
_MAX_LINES_ABOVE_THE_HEADER = 20
_MAX_HEADER_CHARACTERS = 100_000
_CSV_LIMIT_LOCK = threading.RLock()
_STARTS_A_FORMULA = r"(?='*[=+\-@\t\r])"


@dataclass(frozen=True, slots=True)
class CsvRow:
    line: int
    cells: dict[str, str]  # by column name, without the empty ones


@dataclass(frozen=True)
class CsvTable:
    """A file's rows that hold anything. Each loop over it reads the file again, so that none is kept in memory."""

    path: Path
    header_line: int
    separator: str
    columns: Sequence[str]

    def __iter__(self) -> Iterator[CsvRow]:
        with open_text(self.path) as file:
            for line, cells in split_lines(self.path, file, self.separator, skip=self.header_line):
                if (row := self._row(line, cells)).cells:
                    yield row

    def notation(self, columns: Collection[str], whole: bool = False) -> Notation:
        """Return the reader for the numbers in these columns."""
        return Notation(
            lambda: (row.cells[name] for row in self for name in columns if name in row.cells), self.separator, whole
        )

    def _row(self, line: int, cells: Sequence[str]) -> CsvRow:
        filled = {}
        for position, cell in enumerate(map(trimmed, cells)):
            if not cell:
                continue
            if position >= len(self.columns) or not self.columns[position]:
                if position == 0:  # the row numbers that pandas and R write
                    continue
                raise BadInput(
                    f"{self.path}, line {line}: a value has no heading. "
                    "Give its column one, or put quotes around text that holds a separator."
                )
            filled[self.columns[position]] = re.sub(f"^'{_STARTS_A_FORMULA}", "", cell) if cell[0] == "'" else cell
        return CsvRow(line, filled)


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """Open a user's file as UTF-8, and say how to save one that is not."""
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        raise BadInput(f"{path} is a workbook. Save its sheet as 'CSV UTF-8', and name that file.")
    try:
        with path.open(encoding="utf-8-sig") as file:
            yield file
    except UnicodeDecodeError as error:
        raise BadInput(f"{path} is not UTF-8 text. Save it as UTF-8; in a spreadsheet, as 'CSV UTF-8'.") from error
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from error


def read_text(path: Path) -> str:
    with open_text(path) as file:
        return file.read()


def read_table(path: Path, key_columns: Collection[str]) -> list[CsvRow]:
    """Return the rows that hold anything, under the first line that names one of `key_columns`."""
    return list(open_table(path, key_columns))


def open_table(path: Path, key_columns: Collection[str]) -> CsvTable:
    """Return the table under the first line that names one of `key_columns`."""
    if (table := find_table(path, key_columns)) is None:
        raise BadInput(f"{path} has no column called {' or '.join(map(repr, key_columns))}. Add a header row.")
    return table


def find_table(path: Path, key_columns: Collection[str]) -> CsvTable | None:
    """Return the table under the first line that names one of `key_columns`, or None if no line near the top does."""
    with open_text(path) as file:
        lines = list(islice(file, _MAX_LINES_ABOVE_THE_HEADER))
    for number, line in enumerate(lines, start=1):
        headings = {separator: _headings(line, separator) for separator in SEPARATORS}
        if fitting := [separator for separator in SEPARATORS if set(headings[separator]) & set(key_columns)]:
            separator = max(fitting, key=lambda separator: len(headings[separator]))
            columns = headings[separator]
            if repeated := [name for name in columns if name and columns.count(name) > 1]:
                raise BadInput(f"{path} has two columns called '{repeated[0]}'. Remove one.")
            return CsvTable(path, number, separator, columns)
    return None


def split_lines(path: Path, lines: Iterable[str], separator: str, skip: int = 0) -> Iterator[tuple[int, list[str]]]:
    """Yield the line number and the cells of each row after the first `skip` lines."""
    reader = csv.reader(islice(lines, skip, None), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        while (cells := _next_row(reader)) is not None:
            yield skip + reader.line_num, cells
    except csv.Error as error:
        raise BadInput(
            f"{path}, line {skip + reader.line_num}: this is not CSV: {error}. Check its quotation marks."
        ) from error


def table_bytes(columns: Sequence[str], rows: Iterable[Mapping[str, object]], separator: str = ",") -> bytes:
    """Return a file that a spreadsheet opens with its accents, and in which it takes no text for a formula."""
    writer = csv.writer(text := io.StringIO(), delimiter=separator)
    for cells in (columns, *([row.get(column) for column in columns] for row in rows)):
        writer.writerow(map(_written, cells))
    return text.getvalue().encode("utf-8-sig")


def column_name(heading: str) -> str:
    """Return the name for a heading: 'Size (mm)' is `size_mm`."""
    return "_".join(re.findall(r"[^\W_]+", plain_text(heading).casefold()))


def _next_row(reader: Iterator[list[str]]) -> list[str] | None:
    """Return the next row, or None at the end, allowing cells long enough to hold a query's points.

    The `csv` module has only one limit for the whole process, so it is restored afterwards.
    """
    with _CSV_LIMIT_LOCK:
        previous_limit = csv.field_size_limit(MAX_CELL_CHARACTERS)
        try:
            return next(reader, None)
        finally:
            csv.field_size_limit(previous_limit)


def _headings(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line[:_MAX_HEADER_CHARACTERS]], delimiter=separator, skipinitialspace=True))
    return [column_name(cell) for cell in cells]


def _written(value: object) -> object:
    if isinstance(value, str):
        return re.sub(f"^{_STARTS_A_FORMULA}", "'", value)
    return unambiguous(value) if isinstance(value, float) else value
