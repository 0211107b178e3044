"""The size of a user's model in the world, and how sure it is."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from mixcount_gen.assets.user.entry import METRES, Entry
from mixcount_gen.assets.user.text.names import is_generated_id, parse_name

STEP_SUFFIXES = (".step", ".stp")
CAD_SUFFIXES = (".stl", ".3mf", *STEP_SUFFIXES)
MIN_CONTAINER_WIDTH = 0.09
_MAX_LENGTH_IN_METRES = 3.0  # a longer model with no unit is taken to be in millimetres
# The sizes that raise no doubt, in metres. Inches and centimetres read as millimetres give small ones.
_LIKELY_IF_STATED, _LIKELY_IF_ASSUMED = (0.001, 3.0), (0.012, 0.6)
_UNIT_WORDS = {"mm": "millimetres", "cm": "centimetres", "in": "inches", "m": "metres"}


@dataclass(frozen=True)
class Size:
    metres: float | None  # its longest side, or None if it was made at no particular scale, as Objaverse's are
    unit: str = ""  # of the file's lengths, if a catalog has a name for it
    is_assumed: bool = False
    doubt: str = ""


def size_of(entry: Entry, length: float, metres_per_unit: float | None) -> Size:
    """Return a model's size in the world.

    `length` is its longest side in the file's units, and `metres_per_unit` is what the file states, if anything.
    """
    is_stl = entry.file.suffix.lower() == ".stl"
    assumed = "mm" if is_stl or length > _MAX_LENGTH_IN_METRES else "m"
    scale = METRES[entry.unit] if entry.unit else metres_per_unit or METRES[assumed]
    unit = next((name for name, metres in METRES.items() if math.isclose(metres, scale)), "")
    if entry.size_mm or entry.unit:
        return Size(entry.size_mm / 1000 if entry.size_mm else length * scale, unit)
    if entry.file.suffix.lower() == ".glb" and is_generated_id(entry.file.stem):
        return Size(None)
    metres = length * scale
    if metres_per_unit:
        return Size(metres, unit, doubt=_doubt_about_stated(metres))
    return Size(metres, unit, is_assumed=True, doubt=_doubt_about_assumed(entry, length, unit))


def is_wide_enough_to_fill(size: Size, extents: Sequence[float]) -> bool:
    """Return whether it is wide enough for a container. A bottle cap holds water too, but is not one."""
    return not size.metres or size.metres * sorted(extents)[1] / max(extents) >= MIN_CONTAINER_WIDTH


def _doubt_about_stated(metres: float) -> str:
    """Return a note if the size that the file states is unlikely, or else ''."""
    if _LIKELY_IF_STATED[0] <= metres <= _LIKELY_IF_STATED[1]:
        return ""
    return f"it is {_length(metres)} long; if it was saved in other units than it says, set its unit in a catalog"


def _doubt_about_assumed(entry: Entry, length: float, unit: str) -> str:
    """Return a note if the assumed unit gives an unlikely size. A size in the name, such as M3x8, decides that."""
    metres = length * METRES[unit]
    named = _millimetres_in(parse_name(entry.name).size) / 1000
    smallest, largest = (0.7 * named, 30 * named) if named else _LIKELY_IF_ASSUMED
    if smallest <= metres <= largest:
        return ""
    others = [f"{_length(length * METRES[other])} in {words}" for other, words in _UNIT_WORDS.items() if other != unit]
    return (
        f"its file states no unit; in {_UNIT_WORDS[unit]}, as assumed, it is {_length(metres)} long "
        f"({', '.join(others)}); if that is wrong, set its unit or size_mm in a catalog"
    )


def _millimetres_in(size: str) -> float:
    """Return the largest length in a size such as 'M6x20' or '9inch', or 0."""
    factor = next((millimetres for unit, millimetres in (("inch", 25.4), ("cm", 10)) if unit in size), 1)
    return factor * max(map(float, re.findall(r"\d+(?:\.\d+)?", size)), default=0)


def _length(metres: float) -> str:
    return f"{float(f'{metres:.3g}'):g} m" if metres >= 1 else f"{float(f'{1000 * metres:.3g}'):g} mm"
