"""What is measured of a user's model, for its text, its role and its likeness to others."""

from dataclasses import dataclass

from mixcount_gen.core.arrays import Vec3


@dataclass(frozen=True)
class Appearance:
    extents: Vec3  # of its box, upright, along its own axes, in the file's units
    colors: tuple[str, ...] = ()  # the one or two that a person would name
    traces: tuple[str, ...] = ()  # others that plainly show
    form: str = ""  # such as 'round' or 'flat'
    has_hole: bool = False
    is_hollow: bool = False
    is_metal: bool = False
    is_clear: bool = False
    pieces: int = 1  # that lie apart
    lobes: int = 0  # bulges in its outline
    holds_things: bool = False
    up: str = "z"  # the file's axis that was turned upward
    metres_per_unit: float | None = None  # as the file states it
    finish: str = ""  # that it was given
    piece_names: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    spread: Vec3 = (1.0, 1.0, 1.0)  # of its surface along its principal axes, in lengths of its longest side
    shape: tuple[float, ...] = ()  # a signature that neither turning nor scaling changes
    palette: tuple[float, ...] = ()  # quantiles of its colours in Oklab
