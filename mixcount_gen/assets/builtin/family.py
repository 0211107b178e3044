"""The schema of a family's data file, and its expansion into classes."""

import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict

from mixcount_gen.core.arrays import Vec3
from mixcount_gen.core.catalog import Description, Text, Variation, pair_first

Options = Mapping[str, Any]  # what each option of an axis changes, by the option's name
_BEFORE_A_VOWEL = re.compile(r"\b([Aa]) (?=[aeiou])(?!one|uni|use|eu)")


class Traits(BaseModel):
    """What a family, one of its kinds, or an option says about a class. Later traits add to or replace earlier ones."""

    model_config = ConfigDict(extra="forbid")

    name: str | None = None  # a template for the id, if it should differ from the short text
    category: str | None = None
    plural: str | None = None  # of the category, when adding an s is wrong
    size: float | None = None  # mm
    variation: Variation | None = None
    up: Vec3 | None = None
    aliases: list[str] = []
    tags: list[str] = []
    text: dict[str, str] = {}  # a template for each tier
    attributes: dict[str, str] = {}
    words: dict[str, str] = {}  # phrases for the templates that are not attributes
    params: dict[str, Any] = {}  # the builder's arguments


class FamilyKind(Traits):
    """One variant of a family, with the axes along which its classes vary."""

    axes: dict[str, str | dict[str, Any]] = {}
    unordered: tuple[str, str] | None = None  # two axes whose options make the same class either way round


class Family(FamilyKind):
    """A family's whole data file. Its top-level keys apply to all of its kinds."""

    kinds: list[FamilyKind] = [FamilyKind()]


@dataclass(frozen=True)
class FamilyClass:
    """One class of a family."""

    name: str  # the text that its id is made from
    description: Description
    size: float  # metres
    variation: Variation
    tags: frozenset[str]
    params: dict[str, Any]


def expand_family(family: Family, palettes: Mapping[str, Options]) -> Iterator[FamilyClass]:
    """Yield a class for each kind and each combination of its axes' options."""
    for kind in family.kinds:
        axes = {axis: _options(axis, written, palettes) for axis, written in (family.axes | kind.axes).items()}
        unordered = kind.unordered or family.unordered
        seen = set()
        for names in itertools.product(*axes.values()):
            chosen = dict(zip(axes, names, strict=True))
            if unordered:
                # Leaving out the two axes' names makes the key the same either way round.
                key = frozenset((None if axis in unordered else axis, name) for axis, name in chosen.items())
                has_option_twice = len(key) < len(chosen)
                if key in seen or has_option_twice:
                    continue
                seen.add(key)
            options = [axes[axis][name] for axis, name in chosen.items()]
            yield _member([family, kind, Traits(attributes=chosen, words=chosen), *options])


def _options(axis: str, written: str | Options, palettes: Mapping[str, Options]) -> dict[str, Traits]:
    """Return an axis's options. It is written as a mapping of options, a palette's name, or 'palette: this, that'."""
    if isinstance(written, str):
        palette, _, names = written.partition(": ")
        written = {name: palettes[palette][name] for name in names.split(", ")} if names else palettes[palette]
    return {
        name: Traits(**option) if isinstance(option, Mapping) else Traits(params={axis: option})
        for name, option in written.items()
    }


def _member(layers: list[Traits]) -> FamilyClass:
    """Return the class that these layers of traits describe, given from the most general to the most specific."""

    def last(name: str) -> Any:
        values = (getattr(layer, name) for layer in reversed(layers))
        return next((value for value in values if value is not None), None)

    def merged(name: str) -> dict[str, Any]:
        return {key: value for layer in layers for key, value in getattr(layer, name).items()}

    category, templates, attributes = last("category"), merged("text"), merged("attributes")
    phrases = attributes | merged("words")
    filled = {tier: _fill_template(template, phrases, category) for tier, template in templates.items()}
    name = _fill_template(last("name") or templates["short"], phrases, category)
    text = Text(pair_first(filled["short"]), pair_first(filled["concise"]), filled["detailed"])
    naming = next(layer for layer in reversed(layers) if layer.category)
    category_plural = naming.plural or f"{category}s"
    plural = pair_first(_fill_template(templates["short"], phrases, category_plural))
    aliases = tuple(alias for layer in layers for alias in layer.aliases)
    tags = frozenset(tag for layer in layers for tag in layer.tags)
    description = Description(category, text, plural, category_plural, attributes, aliases, last("up"))
    return FamilyClass(name, description, last("size") / 1000, last("variation") or Variation(), tags, merged("params"))


def _fill_template(template: str, phrases: Mapping[str, str], category: str) -> str:
    """Fill in a text template, and change "a" to "an" before a vowel."""
    return _BEFORE_A_VOWEL.sub(r"\1n ", " ".join(template.format(category=category, **phrases).split()))
