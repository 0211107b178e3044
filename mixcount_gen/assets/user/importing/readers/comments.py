"""What exporters say in the comments of formats that have no place for it."""

import re

_UNITS = {r"mm|millimet\w+": 0.001, r"cm|centimet\w+": 0.01, r"m|met(?:er|re)s?": 1.0, r"in|inch(?:es)?": 0.0254}
_UNITS |= {r"ft|feet|foot": 0.3048}
_HEAD = 2000


def stated_unit(header: bytes) -> float | None:
    """Return the metres in one unit, from 'This file uses centimeters as units', 'UNITS=mm' and the like."""
    text = header[:_HEAD].decode("latin-1")
    for spelling, metres in _UNITS.items():
        phrases = rf"\bunits? *[=:] *({spelling})\b|\bunits? +({spelling})\s*$|uses ({spelling}) as units"
        if re.search(phrases, text, re.IGNORECASE | re.MULTILINE):
            return metres
    return None
