"""The grammar that text needs for a name that no one has spelled out the forms of."""

import re
from functools import cache
from typing import Any

_PAIRS = r"scissors|pliers|tongs|tweezers|glasses|goggles|phones"
_ONE_THING_THOUGH_PLURAL = re.compile(rf".*(ss|us|is|gas|canvas|atlas|lens|{_PAIRS})")
_TAKE_ES = ("tomato", "potato", "mango", "domino", "hero")
_AFTER_THE_NOUN = re.compile(r"(?= (?:with|of|in|on|for) )|(?=(?: [A-Z\d][\w.-]*)+$)|$")


def singular(noun: str) -> str:
    is_kept = _ONE_THING_THOUGH_PLURAL.fullmatch(noun)
    return noun if is_kept or not noun.isascii() else _engine().singular_noun(noun) or noun


def plural(phrase: str) -> str:
    """'red die with dots' becomes 'red dice with dots'."""
    head, *rest = _AFTER_THE_NOUN.split(phrase.removeprefix("pair of "), maxsplit=1)
    before, _, noun = head.rpartition(" ")
    if is_pair(noun):
        return f"pairs of {head}{rest[0]}"
    many = _engine().plural_noun(noun) if noun.isascii() and noun.isalpha() and singular(noun) == noun else noun
    many = f"{noun}s" if noun.endswith("o") and not noun.endswith(_TAKE_ES) else many
    return f"{before} {many}{rest[0]}".strip()


@cache
def forms(word: str) -> frozenset[str]:
    """A noun in the singular and the plural, whichever it is given in. Some may be no words at all."""
    if not word.isalpha():
        return frozenset([word])
    singulars = {word, _engine().singular_noun(word) or word, word.removesuffix("s"), word.removesuffix("es")} - {""}
    return frozenset(form for one in singulars for form in (one, _engine().plural_noun(one), f"{one}s"))


def is_pair(noun: str) -> bool:
    return bool(re.fullmatch(rf".*({_PAIRS})", noun))


def with_article(phrase: str) -> str:
    """As the start of a sentence."""
    article = "an" if re.match(r"[MFHLNRSX]\d|8|1[18]\D", phrase) else _engine().a(phrase).split()[0]
    return f"{article.capitalize()} {phrase}"


def listed(words: tuple[str, ...]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def joined(*phrases: str | None) -> str:
    return " ".join(filter(None, phrases))


@cache
def _engine() -> Any:
    import inflect  # takes over a second, which a run on the built-in library need not pay

    return inflect.engine()
