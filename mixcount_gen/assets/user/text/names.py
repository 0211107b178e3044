"""What an asset's name says: its noun, and the sizes, codes and colours around it."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby

from mixcount_gen.assets.user.text.nouns import Words, is_noun, is_thing, subject_of_title, with_noun_last
from mixcount_gen.core import english

COLOR_WORDS = {"red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "white", "gray", "grey"}
# A scan may be rescaled to share a scene, so "large" need not hold in the picture.
_SAYS_NOTHING = re.compile(
    r".|large|medium|small|big|mini|extra|new|final|copy|rev|export|textured|untitled|low|poly|lowpoly|free|the|and|of"
    r"|(scan|scene|model|mesh|asset|object|part|file|glb)(e?s)?|scanned|cad|stl|step|obj|iso|din|ansi"
    r"|mk|oz|ml|lb|pack|count",
)
_NUMBER = r"\d+(?:[.,]\d+)?"
_SIZE = re.compile(
    rf"(?<![^\W_])(?:M{_NUMBER}(?: ?[x\u00d7] ?{_NUMBER})*"
    rf"|{_NUMBER}(?:(?: ?[x\u00d7] ?{_NUMBER})+(?: ?mm)?| ?(?:mm|cm|inch)))(?![^\W_])",
    re.IGNORECASE,
)
_CODE = re.compile(r"\b(?:(?:ISO|DIN) ?\d+|(?!0|v\d|rev\d)(?=[\w-]*\d\d)[A-Z]{0,3}-?\d[\dA-Z-]{2,15})\b", re.IGNORECASE)
_SHOP_NUMBER = re.compile(r" B0[0-9A-Z]{8}\b")  # in DTC, the category comes before it and the variety after it
_RANDOM = re.compile(
    r"\b[0-9a-f]{16,}\b|\b(?=\w*\d)(?=\w*[a-z][A-Z0-9]\w*[a-z][A-Z0-9]|\w*\d[a-zA-Z]+\d)\w{11}$|^sa \d+ sa .*"
    r"|\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b"
)
_BOP_DATASET = re.compile(r"^.* (?=obj_(\d\d|\d{6})$)")  # before a model's number, as in `tless obj_000001`
_PREPOSITION = re.compile(r"(?<=\w) +(?=(?:with|for|by|in) +\w)", re.IGNORECASE)
_PACK = re.compile(r"(?<!\d)(?!1\D)\d+[ -]?(?:ct|count|pack|pk|pcs|pieces?)\b|\b(?:pack|set) of \d", re.IGNORECASE)
_AMOUNT = re.compile(r"(?<=\d) ?(?:(?:fl )?oz|ounces?|lbs?|qt|yd|lt|liters?|[gt]b|ct|pk|pcs)\b", re.IGNORECASE)
_PAUSE = re.compile(r"\d|[,;|()\[\]]| [-\u2013\u2014] ")
_MAX_WORDS = 3  # of a category, and of a name that is not taken for a product's
_MAX_SPELLED_LETTERS = 17  # of an id's 27: random letters seldom fall into runs as those of words do
_COLLECTIVE = {"set", "pile", "stack", "bunch", "group", "collection", "assortment"}
_ADVICE = "give it a category in a catalog, or run 'assets describe'"


@dataclass(frozen=True)
class Name:
    """The parts of an asset's name."""

    words: Words  # without colours
    subject: Words  # those that say what it is; the last is the noun, as written
    colors: Words
    size: str  # such as M6x20
    code: str  # such as ISO 4017, or a part number
    variety: str
    is_guess: bool  # whether another word may be the noun

    @property
    def category(self) -> str:
        """Return the subject in the singular. Of a long subject, only the last two words are kept."""
        words = self.subject if len(self.subject) <= _MAX_WORDS else self.subject[-2:]
        return " ".join([*words[:-1], english.singular(words[-1])]) if words else ""

    @property
    def doubt(self) -> str | None:
        """Return a note for the user if the noun is missing or may be wrong."""
        if not self.words:
            return f"its name does not say what it is; {_ADVICE}"
        noun = english.singular(self.subject[-1])
        return f"its noun was guessed to be '{noun}'; if that is wrong, {_ADVICE}" if self.is_guess else None

    @property
    def is_plural(self) -> bool:
        return any(english.singular(noun) != noun for noun in self.subject[-1:])

    @property
    def is_of_several(self) -> bool:
        return self.is_plural or not _COLLECTIVE.isdisjoint(self.words)


def parse_name(name: str) -> Name:
    """Split an asset's name into its noun, and the sizes, codes and colours around it."""
    spaced = _BOP_DATASET.sub("", unicodedata.normalize("NFC", name)).replace("_", " ")
    spaced = " ".join(word for word in spaced.split(" ") if not is_generated_id(word))
    title, *variety = _SHOP_NUMBER.split(_RANDOM.sub("", re.sub(r"^DTC( \d+)+ ", "", spaced)), 1)
    size = " ".join(map(_tidy_size, _SIZE.findall(title)))
    main = _SIZE.sub(" 0 ", title)  # like any number, it ends a phrase
    code = " ".join(found.upper().strip("-") for found in _CODE.findall(main))
    main, trailing = _split_at_preposition(_AMOUNT.sub(" ", _CODE.sub(" 0 ", main)))
    phrases = _phrases(main)
    colors = tuple(word for word in _words(main) if word in COLOR_WORDS)
    if not phrases and colors[-1:] == ("orange",):
        phrases, colors = [("orange",)], tuple(color for color in colors if color != "orange")
    words = tuple(word for phrase in phrases for word in phrase)
    subject, is_guess = with_noun_last(words), False
    if words and not variety and _is_a_title(title, subject, trailing):
        subject, is_guess = subject_of_title(phrases)
        is_guess |= _may_be_a_packet(title, subject[-1])
    rest = [word for word in _words(" ".join([trailing, *variety])) if word != "tu" and len(word) > 1]
    colors = tuple(color.replace("grey", "gray") for color in colors)
    return Name(words, subject, colors, size, code, " ".join(rest), is_guess)


def is_generated_id(stem: str) -> bool:
    """Return whether it is an id as Objaverse's are: 32 hexadecimal digits, or 27 random letters and digits."""
    if re.fullmatch(r"[0-9a-f]{32}", stem, re.IGNORECASE):
        return True
    if not re.fullmatch(r"(?=.*[a-z])(?=.+[A-Z])[0-9A-Za-z]{27}", stem):
        return False
    spelled_letters = len("".join(re.findall(r"[a-z]{3,}", stem)))
    has_a_word = any(is_noun(word.lower()) for word in re.findall(r"[A-Z][a-z]{3,}", stem))
    return spelled_letters <= _MAX_SPELLED_LETTERS and not has_a_word


def has_a_noun(name: str) -> bool:
    return bool(parse_name(name).words)


def _split_at_preposition(text: str) -> tuple[str, str]:
    """Return what names the object and what follows: 'bottle' and 'of water'. In 'pile of nails', nothing follows."""
    main, *trailing = _PREPOSITION.split(text, maxsplit=1)
    holder = re.search(r"(\w+) (?=of [^\W\d])", main, re.IGNORECASE)
    if holder and is_thing(holder[1].lower()):
        main, trailing = main[: holder.end()], [main[holder.end() :], *trailing]
    return main, " ".join(trailing)


def _phrases(text: str) -> list[Words]:
    """Return the runs of words between numbers, punctuation, colours and words that say nothing."""
    return [
        tuple(run) for part in _PAUSE.split(text) for is_kept, run in groupby(_words(part), _says_something) if is_kept
    ]


def _says_something(word: str) -> bool:
    return word not in COLOR_WORDS and not (word.isascii() and _SAYS_NOTHING.fullmatch(word))


def _is_a_title(text: str, words: Words, trailing: str) -> bool:
    """Return whether a name reads as a shop's title for a product, which need not end in its noun."""
    if len(words) + len(_words(trailing)[1:]) > _MAX_WORDS or _AMOUNT.search(text) or _PACK.search(text):
        return True
    if is_noun(words[-1]) or not text.isascii() or (_SIZE.search(text) and not any(map(is_thing, words))):
        return False
    capitalized = re.findall(r"\b[A-Z][A-Za-z]+", text)
    ends_in_a_trademark = re.search(r"[a-z]\W+[A-Z]{4,}[\W\d]*$", text) and words[-1].upper() in capitalized
    return len(capitalized) >= _MAX_WORDS or bool(ends_in_a_trademark)


def _may_be_a_packet(title: str, noun: str) -> bool:
    """Return whether the model may show a packet, as for '120 Caps' or 'Towels 2 Pack', and not one thing in it."""
    has_a_number = re.search(r"\b\d", _SIZE.sub("", title))
    return bool(_PACK.search(title) or (has_a_number and english.singular(noun) != noun))


def _words(text: str) -> list[str]:
    """Return the words in lower case, without numbers. Combining marks stay with their letters."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text.replace("'", ""))
    return re.sub(r"[\x00-@\[-`{-\x7f]", " ", spaced).lower().split()


def _tidy_size(size: str) -> str:
    return re.sub("^m", "M", size.lower().replace(" ", "").replace("\u00d7", "x").replace(",", "."))
