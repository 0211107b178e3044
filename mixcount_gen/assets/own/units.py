"""The size of a user's model in the world."""

from collections.abc import Sequence

from mixcount_gen.assets.own.entry import METRES, Entry
from mixcount_gen.assets.own.names import has_a_noun

STEP_SUFFIXES = (".step", ".stp")
CAD_SUFFIXES = (".stl", *STEP_SUFFIXES)
NARROWEST_CONTAINER = 0.09
_WITHOUT_UNITS = (".obj", ".ply")
_LONGEST_IN_METRES = 3.0  # for a table-top object


def unit_of(entry: Entry, length: float) -> str:
    """Of the file's lengths as they are imported, which for STEP is always metres."""
    suffix = entry.file.suffix.lower()
    is_millimetres = suffix == ".stl" or (suffix in _WITHOUT_UNITS and length > _LONGEST_IN_METRES)
    return entry.unit or ("mm" if is_millimetres else "m")


def doubt_about_size(entry: Entry, length: float) -> str | None:
    size = size_of(entry, length)
    if entry.unit or entry.size_mm or not size or size <= _LONGEST_IN_METRES:
        return None
    return "it is over 3 m long; if it was saved in other units than it says, set its unit in a catalog"


def is_wide_enough_to_fill(entry: Entry, extents: Sequence[float]) -> bool:
    """A bottle cap holds water too, but is no container."""
    size = size_of(entry, max(extents))
    return not size or size * sorted(extents)[1] / max(extents) >= NARROWEST_CONTAINER


def size_of(entry: Entry, length: float) -> float | None:
    """Its longest side in metres, or None for a model that was made at no particular scale, as Objaverse's are."""
    if entry.size_mm:
        return entry.size_mm / 1000
    is_unscaled = not entry.unit and len(entry.file.stem) == 32 and not has_a_noun(entry.file.stem)
    return None if is_unscaled and entry.file.suffix.lower() == ".glb" else length * METRES[unit_of(entry, length)]
