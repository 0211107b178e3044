"""Which word of a name is its noun. A short name ends in it, but a product's has it anywhere."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from mixcount_gen.assets.user.text.vocabulary import LOOSE_NOUNS, MODIFIERS, THINGS
from mixcount_gen.core.english import singular

Words = tuple[str, ...]


@dataclass(frozen=True)
class _Compound:
    """Nouns in a row, such as 'cake pan', with the words on either side of them in their phrase."""

    before: Words
    nouns: Words
    after: Words

    @property
    def is_complete(self) -> bool:
        """Return whether no unknown word follows. In 'pencil gizmo', the unknown word may be the real noun."""
        return not self.after or self.after[0] in MODIFIERS

    @property
    def likelihood(self) -> tuple[bool, int, bool]:
        """Return a sort key that is highest for the compound most likely to say what the product is."""
        return is_thing(self.nouns[-1]), self.is_complete + (len(self.nouns) > 1), not self.after


def is_thing(word: str) -> bool:
    """Return whether the word names a manufactured object, and seldom anything else."""
    return word in THINGS or singular(word) in THINGS


def is_noun(word: str) -> bool:
    return is_thing(word) or word in LOOSE_NOUNS or singular(word) in LOOSE_NOUNS


def with_noun_last(words: Words) -> Words:
    """Return a short name in the order of speech: 'table round' becomes 'round table'."""
    end = len(words)
    while end and words[end - 1] in MODIFIERS and not is_noun(words[end - 1]):
        end -= 1
    return (*words[end:], *words[:end]) if end and is_noun(words[end - 1]) else words


def subject_of_title(phrases: Sequence[Words]) -> tuple[Words, bool]:
    """Return the words of a product's name that end in its likeliest noun, and whether that noun is a guess."""
    words = tuple(word for phrase in phrases for word in phrase)
    compounds = [compound for phrase in phrases for compound in _compounds(phrase)]
    best = max(compounds, key=lambda compound: compound.likelihood, default=None)
    if best is None or not (best.is_complete or is_thing(best.nouns[-1])):
        return words, True
    last = compounds[-1]
    if last.after == words[-1:] and words[-1].endswith(("er", "or")) and not last.is_complete:  # a belt tensioner
        return words, True
    noun = best.nouns[-1]
    has_rival = any(other.nouns[-1] != noun and any(map(is_thing, other.nouns)) for other in compounds)
    is_sure = is_thing(noun) and best.is_complete and not has_rival
    subject = (*best.before, *best.nouns)
    return words if words[-len(subject) :] == subject else subject[-2:], not is_sure


def _compounds(phrase: Words) -> Iterator[_Compound]:
    start = 0
    for are_nouns, run in groupby(phrase, is_noun):
        end = start + len(list(run))
        if are_nouns:
            yield _Compound(phrase[:start], phrase[start:end], phrase[end:])
        start = end
