"""The surfaces that a part without materials of its own can be given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mixcount_gen.assets.builtin.library import palette
from mixcount_gen.assets.modelling.finishes import Metal, glass, glaze, matte, metal, plastic, wood
from mixcount_gen.core.arrays import Vec3
from mixcount_gen.core.color import rgb
from mixcount_gen.core.errors import suggest
from mixcount_gen.core.mesh import Material

DEFAULT_FINISH = "steel"
# By name: the words for it, its colour's name, its material, its colour and its roughness.
_METALS = {
    "steel": ("steel", "silver", "steel", "#cfd1d4", 0.32),
    "stainless": ("stainless steel", "silver", "steel", "#d6d4cf", 0.22),
    "zinc": ("zinc-plated steel", "silver", "steel", "#cdd6e0", 0.26),
    "black oxide": ("black steel", "black", "steel", "#434347", 0.38),
    "aluminum": ("aluminum", "silver", "aluminum", "#e6e7e9", 0.42),
    "brass": ("brass", "gold", "brass", "#e3c071", 0.3),
    "copper": ("copper", "copper", "copper", "#e8977a", 0.32),
}
# By name: the word for it, the palette of its colours, the usual one, and its material.
_COLORED: dict[str, tuple[str, str, str, Callable[[Vec3], Material]]] = {
    "plastic": ("plastic", "plastics", "white", plastic),
    "rubber": ("rubber", "plastics", "black", lambda color: matte(color, 0.65)),
    "paint": ("painted", "plastics", "gray", lambda color: plastic(color, 0.4)),
    "ceramic": ("ceramic", "plastics", "white", glaze),
    "glass": ("glass", "glasses", "clear", glass),
    "wood": ("wooden", "woods", "pale", wood),
}
_SPELLINGS = {"aluminium": "aluminum", "grey": "gray", "wooden": "wood", "painted": "paint", "nylon": "plastic"}
_SPELLINGS |= {
    "stainless steel": "stainless",
    "zinc plated": "zinc",
    "galvanized": "zinc",
    "black steel": "black oxide",
}


@dataclass(frozen=True)
class Finish:
    name: str
    words: str
    attributes: dict[str, str]
    material: Material


def finish_named(text: str) -> Finish:
    """Return the finish that a text names: a metal such as 'brass', or a material such as 'red plastic'."""
    name = " ".join(_SPELLINGS.get(word, word) for word in text.lower().replace("-", " ").split())
    if (name := _SPELLINGS.get(name, name)) in _METALS:
        words, color, kind, css, roughness = _METALS[name]
        return Finish(name, words, {"color": color, "material": kind}, metal(Metal(rgb(css), roughness)))
    color, _, kind = name.rpartition(" ")
    if kind not in _COLORED:
        raise ValueError(f"'{text}' is not a finish. {suggest(kind, [*_METALS, *_COLORED])}")
    word, colors, usual, make = _COLORED[kind]
    if (color := color or usual) not in palette(colors):
        raise ValueError(f"{kind} does not come in '{color}'. {suggest(color, palette(colors))}")
    attributes = {"color": color} | ({} if kind == "paint" else {"material": kind})
    return Finish(f"{color} {kind}", f"{color} {word}", attributes, make(rgb(palette(colors)[color])))


def names_a_finish(word: str) -> bool:
    return _SPELLINGS.get(word, word) in {*_METALS, *_COLORED} or word in ("plated", "oxide")


def finish_suggested_by(words: Sequence[str], colors: Sequence[str]) -> str:
    """Return the name of the finish that a file's name suggests, as `brass_nut.stl` and `red_cap.stl` do."""
    named = [_SPELLINGS.get(word, word) for word in words if names_a_finish(word)]
    if "black" in colors and {"steel", "oxide"} & set(named):
        return "black oxide"
    kind = next((word for word in named if word in {*_METALS, *_COLORED}), "plastic" if colors else DEFAULT_FINISH)
    usable = [color for color in colors if kind in _COLORED and color in palette(_COLORED[kind][1])]
    return finish_named(" ".join([*usable[:1], kind])).name
