"""Text for a user's asset: what its catalog says, and for the rest, its name and what was measured of it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mixcount_gen.assets.user.appearance import Appearance
from mixcount_gen.assets.user.entry import Entry
from mixcount_gen.assets.user.finishes import finish_called, names_a_finish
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
    entry: Entry, name: Name, seen: Appearance, millimetres: Sequence[float] = (), sides_said: int = 0
) -> Description:
    """`millimetres` are the sides of a part that keeps its size. So many of them tell it from others of its name."""
    figures = [f"{float(f'{side:.3g}'):g}" for side in millimetres]
    sizes = ["", *(f"{'x'.join(figures[:count])}mm" for count in range(1, len(figures) + 1))]
    category = entry.category or category_of(name, is_part=bool(seen.finish))
    if is_group(name, seen):
        seen = replace(seen, form="", has_hole=False, is_hollow=False)
        category = entry.category or (f"group of {plural(category)}" if name.is_plural else category)
    look, attributes = _look(entry, name, seen, category)
    size = entry.attributes.get("size") or name.size or sizes[sides_said]
    code = name.code if seen.finish else ""
    attributes |= {key: value for key, value in (("size", size), ("code", code)) if value} | entry.attributes
    attributes |= finish_called(seen.finish).attributes if seen.finish else {}  # it is what the picture shows
    is_brief = " and " not in look or " " not in category or bool(entry.attributes)
    short = entry.short or joined(size, look if is_brief else "", category, code)
    subject = entry.short or joined(size, look, category, code)
    form = "" if words(seen.form) & words(subject) else seen.form
    concise = entry.concise or joined(form, subject, "" if entry.short else _markings(seen))
    detailed = entry.detailed or _sentences(joined(form, "pair of" * is_pair(category), subject), name, seen, sizes[-1])
    noun = category.split()[-1]
    is_tall = seen.extents[2] > 0.99 * max(seen.extents)
    up = (0.0, 0.0, 1.0) if noun in _STAND_UPRIGHT and is_tall else None
    aliases = (*_aliases(category, size, name, seen), *sizes[1:])
    return Description(
        category,
        Text(short, concise, detailed),
        entry.plural or plural(short),
        plural(category),
        attributes,
        aliases,
        up,
    )


def is_group(name: Name, seen: Appearance) -> bool:
    """A scan fuses a handful of marbles into one lumpy surface, which only its name tells from a toy's."""
    return seen.pieces > 1 or (seen.lobes > 1 and not seen.finish and name.is_of_several)


def category_of(name: Name, is_part: bool) -> str:
    if not is_part:
        return name.category or "object"
    kept = tuple(word for word in name.subject[:-1] if not names_a_finish(word))
    ending = tuple(word for word in name.subject[-1:] if word == "glass" or not names_a_finish(word))
    return replace(name, subject=(*kept, *ending)).category or "part"


def describe_by_name(name: str) -> Description:
    """For a ground or a sky, of which nothing is measured."""
    parsed = parse_name(re.sub(r"_\d+k$", "", name))
    category = joined(*parsed.colors, *parsed.words) or "textured surface"
    return Description(
        category, Text(*[category] * 3), category, category, aliases=(category.split()[-1].removesuffix("s"),)
    )


def _look(entry: Entry, name: Name, seen: Appearance, category: str) -> tuple[str, dict[str, str]]:
    """The words before the category, and the attributes that they state. A colour in the name must show."""
    if seen.finish:
        finish = finish_called(seen.finish)
        return joined(*(word for word in finish.words.split() if word not in category.split())), {}
    colors = seen.colors or tuple(color for color in name.colors if color in seen.traces)
    color = entry.attributes.get("color") or (
        "clear" if seen.is_clear and colors in ((), ("white",)) else listed(colors)
    )
    if not color and not name.words and not entry.category:
        return "multicolored" if len(seen.traces) > 1 else "dull-colored", {}
    said = (word for word in (color, entry.attributes.get("material")) if word and not words(word) <= words(category))
    return joined(*said), {"color": color} if color else {}


def _markings(seen: Appearance) -> str:
    if seen.finish or not seen.traces:
        return "with a hole" if seen.has_hole and seen.form != "ring-shaped" else ""
    return f"with some {listed(seen.traces[:2])}"


def _sentences(subject: str, name: Name, seen: Appearance, measures: str) -> str:
    facts = (
        "is hollow" * seen.is_hollow,
        "has a hole through it" * seen.has_hole,
        "is see-through" * seen.is_clear,
        "has a metallic sheen" * seen.is_metal,
        f"shows some {listed(seen.traces)}" if seen.traces and not seen.finish else "",
        f"measures {measures.replace('mm', ' mm')}" if measures else "",
    )
    full_name = joined(*name.words, name.variety) if name.variety or len(name.words) > 3 else ""
    said = listed(tuple(filter(None, facts)))
    return joined(f"{with_article(subject)}.", said and f"It {said}.", full_name and f'It is listed as "{full_name}".')


def _aliases(category: str, size: str, name: Name, seen: Appearance) -> tuple[str, ...]:
    """What else a prompt could call it, or a piece of it."""
    nouns = {category.split()[-1], name.category, *(parse_name(piece).category for piece in seen.piece_names)} - {""}
    nouns |= {noun.split()[-1] for noun in nouns}
    found = nouns | {alias for group in _NEAR_SYNONYMS if group & nouns for alias in group}
    found |= {kind for kind in _KINDS_OF for noun in nouns if noun.endswith(kind)}
    found |= {"".join(name.subject[-2:]), *re.findall(r"^M[\d.]+(?=x)", size)}
    return tuple(sorted(found - {"", category, category.split()[-1]}))
