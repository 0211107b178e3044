"""Text for a user's asset: what its catalog says, and for the rest, its name and what was measured of it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mixcount_gen.assets.user.appearance import Appearance
from mixcount_gen.assets.user.entry import Entry
from mixcount_gen.assets.user.finishes import finish_named, names_a_finish
from mixcount_gen.assets.user.text.names import Name, parse_name
from mixcount_gen.core.catalog import Description, Text, words
from mixcount_gen.core.english import is_pair, joined, listed, plural, with_article

_STAND_UPRIGHT = {"bottle", "can", "jar", "vial", "cup"}
# Words that people use for each other's objects.
_NEAR_SYNONYMS = (
    *({"cup", "mug"}, {"plate", "dish", "saucer"}, {"bowl", "dish"}, {"box", "carton"}, {"can", "tin"}),
    *({"bolt", "screw"}, {"lego", "duplo", "brick"}, {"marker", "pen"}, {"lock", "padlock"}),
)
_KINDS_OF = ("ball", "berry", "pot", "clip", "nut")  # a baseball is a ball


def describe_model(
    entry: Entry, name: Name, appearance: Appearance, millimetres: Sequence[float] = (), sides_said: int = 0
) -> Description:
    """Return a model's description.

    `millimetres` are the sides of a part that keeps its size. The first `sides_said` of them go into its text, to tell
    it from other parts of the same name.
    """
    figures = [f"{float(f'{side:.3g}'):g}" for side in millimetres]
    sizes = ["", *(f"{'x'.join(figures[:count])}mm" for count in range(1, len(figures) + 1))]
    category = entry.category or category_of(name, is_part=bool(appearance.finish))
    if is_group(name, appearance):
        appearance = replace(appearance, form="", has_hole=False, is_hollow=False)
        category = entry.category or (f"group of {plural(category)}" if name.is_plural else category)
    adjectives, attributes = _adjectives(entry, name, appearance, category)
    size = entry.attributes.get("size") or name.size or sizes[sides_said]
    code = name.code if appearance.finish else ""
    attributes |= {key: value for key, value in (("size", size), ("code", code)) if value} | entry.attributes
    attributes |= (
        finish_named(appearance.finish).attributes if appearance.finish else {}
    )  # it is what the picture shows
    is_brief = " and " not in adjectives or " " not in category or bool(entry.attributes)
    short = entry.short or joined(size, adjectives if is_brief else "", category, code)
    subject = entry.short or joined(size, adjectives, category, code)
    form = "" if words(appearance.form) & words(subject) else appearance.form
    concise = entry.concise or joined(form, subject, "" if entry.short else _markings(appearance))
    pair_of = "pair of" if is_pair(category) else ""
    detailed = entry.detailed or _sentences(joined(form, pair_of, subject), name, appearance, sizes[-1])
    noun = category.split()[-1]
    is_tall = appearance.extents[2] > 0.99 * max(appearance.extents)
    up = (0.0, 0.0, 1.0) if noun in _STAND_UPRIGHT and is_tall else None
    aliases = (*_aliases(category, size, name, appearance), *sizes[1:])
    return Description(
        category,
        Text(short, concise, detailed),
        entry.plural or plural(short),
        plural(category),
        attributes,
        aliases,
        up,
    )


def is_group(name: Name, appearance: Appearance) -> bool:
    """Return whether the model is several objects.

    A scan fuses a handful of marbles into one lumpy surface, which only its name tells from a toy's.
    """
    return appearance.pieces > 1 or (appearance.lobes > 1 and not appearance.finish and name.is_of_several)


def category_of(name: Name, is_part: bool) -> str:
    """Return the category that a name gives. For a part, words that name its finish are left out."""
    if not is_part:
        return name.category or "object"
    kept = tuple(word for word in name.subject[:-1] if not names_a_finish(word))
    ending = tuple(word for word in name.subject[-1:] if word == "glass" or not names_a_finish(word))
    return replace(name, subject=(*kept, *ending)).category or "part"


def describe_by_name(name: str) -> Description:
    """Return the description of a ground or a sky, of which nothing is measured."""
    parsed = parse_name(re.sub(r"_\d+k$", "", name))
    category = joined(*parsed.colors, *parsed.words) or "textured surface"
    return Description(
        category, Text(*[category] * 3), category, category, aliases=(category.split()[-1].removesuffix("s"),)
    )


def _adjectives(entry: Entry, name: Name, appearance: Appearance, category: str) -> tuple[str, dict[str, str]]:
    """Return the words before the category, and the attributes that they state.

    A colour in the name is used only if the model shows it.
    """
    if appearance.finish:
        finish = finish_named(appearance.finish)
        return joined(*(word for word in finish.words.split() if word not in category.split())), {}
    colors = appearance.colors or tuple(color for color in name.colors if color in appearance.traces)
    color = entry.attributes.get("color") or (
        "clear" if appearance.is_clear and colors in ((), ("white",)) else listed(colors)
    )
    if not color and not name.words and not entry.category:
        return "multicolored" if len(appearance.traces) > 1 else "dull-colored", {}
    adjectives = (
        word for word in (color, entry.attributes.get("material")) if word and not words(word) <= words(category)
    )
    return joined(*adjectives), {"color": color} if color else {}


def _markings(appearance: Appearance) -> str:
    """Return the words that follow the noun in the concise text, such as 'with a hole'."""
    if appearance.finish or not appearance.traces:
        return "with a hole" if appearance.has_hole and appearance.form != "ring-shaped" else ""
    return f"with some {listed(appearance.traces[:2])}"


def _sentences(subject: str, name: Name, appearance: Appearance, measures: str) -> str:
    """Return the detailed text."""
    facts = (
        "is hollow" if appearance.is_hollow else "",
        "has a hole through it" if appearance.has_hole else "",
        "is see-through" if appearance.is_clear else "",
        "has a metallic sheen" if appearance.is_metal else "",
        f"shows some {listed(appearance.traces)}" if appearance.traces and not appearance.finish else "",
        f"measures {measures.replace('mm', ' mm')}" if measures else "",
    )
    full_name = joined(*name.words, name.variety) if name.variety or len(name.words) > 3 else ""
    predicate = listed(tuple(filter(None, facts)))
    return joined(
        f"{with_article(subject)}.", predicate and f"It {predicate}.", full_name and f'It is listed as "{full_name}".'
    )


def _aliases(category: str, size: str, name: Name, appearance: Appearance) -> tuple[str, ...]:
    """Return what else a prompt could call the model, or a piece of it."""
    nouns = {category.split()[-1], name.category, *(parse_name(piece).category for piece in appearance.piece_names)} - {
        ""
    }
    nouns |= {noun.split()[-1] for noun in nouns}
    found = nouns | {alias for group in _NEAR_SYNONYMS if group & nouns for alias in group}
    found |= {kind for kind in _KINDS_OF for noun in nouns if noun.endswith(kind)}
    found |= {"".join(name.subject[-2:]), *re.findall(r"^M[\d.]+(?=x)", size)}
    return tuple(sorted(found - {"", category, category.split()[-1]}))
