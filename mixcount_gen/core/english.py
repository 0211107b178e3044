"""English plurals and articles, for names whose forms nobody has spelled out."""

import re
from functools import cache
from typing import Any

_PAIRS = r"scissors|pliers|tongs|tweezers|glasses|goggles|phones"
_SINGULAR_ENDING_IN_S = re.compile(rf".*(ss|us|is|gas|canvas|atlas|lens|{_PAIRS})")
_TAKE_ES = ("tomato", "potato", "mango", "domino", "hero")
_AFTER_THE_NOUN = re.compile(r"(?= (?:with|of|in|on|for) )|(?=(?: [A-Z\d][\w.-]*)+$)|$")


def singular(noun: str) -> str:
    is_kept = _SINGULAR_ENDING_IN_S.fullmatch(noun)
    return noun if is_kept or not noun.isascii() else _engine().singular_noun(noun) or noun


def plural(phrase: str) -> str:
    """Return a phrase in the plural: 'red die with dots' becomes 'red dice with dots'."""
    head, *rest = _AFTER_THE_NOUN.split(phrase.removeprefix("pair of "), maxsplit=1)
    before, _, noun = head.rpartition(" ")
    if is_pair(noun):
        return f"pairs of {head}{rest[0]}"
    many = _engine().plural_noun(noun) if noun.isascii() and noun.isalpha() and singular(noun) == noun else noun
    many = f"{noun}s" if noun.endswith("o") and not noun.endswith(_TAKE_ES) else many
    return f"{before} {many}{rest[0]}".strip()


@cache
def forms(word: str) -> frozenset[str]:
    """Return a noun's singular and plural, whichever it is given in. Some of the forms may not be real words."""
    if not word.isalpha():
        return frozenset([word])
    singulars = {word, _engine().singular_noun(word) or word, word.removesuffix("s"), word.removesuffix("es")} - {""}
    return frozenset(form for stem in singulars for form in (stem, _engine().plural_noun(stem), f"{stem}s"))


def is_pair(noun: str) -> bool:
    """Return whether one such object is called a pair, as scissors are."""
    return bool(re.fullmatch(rf".*({_PAIRS})", noun))


def with_article(phrase: str) -> str:
    """Return the phrase with 'A' or 'An' before it, to start a sentence."""
    article = "an" if re.match(r"[MFHLNRSX]\d|8|1[18]\D", phrase) else _engine().a(phrase).split()[0]
    return f"{article.capitalize()} {phrase}"


def listed(words: tuple[str, ...]) -> str:
    """Return the words as 'a, b and c'."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def joined(*phrases: str | None) -> str:
    """Join the phrases that are not empty with spaces."""
    return " ".join(filter(None, phrases))


@cache
def _engine() -> Any:
    import inflect  # takes over a second, which a run on the built-in library need not pay

    return inflect.engine()
