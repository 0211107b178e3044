"""The classes that a counter was trained on, and which of them some words ask for."""

import re
from collections.abc import Collection, Iterable
from functools import cached_property


def words_of(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", text.casefold()))


class Vocabulary:
    def __init__(self, texts: Iterable[str]) -> None:
        self.texts = sorted(set(texts))
        self.class_words = [words_of(text) for text in self.texts]

    @cached_property
    def words(self) -> dict[str, int]:
        """Return the index of each word that any class has."""
        return {word: number for number, word in enumerate(sorted(frozenset().union(*self.class_words)))}

    def fitting(self, words: Collection[str]) -> list[int]:
        """Return the index of the class with exactly these words or, if there is none, of every class with them all."""
        asked = frozenset(words)
        exact = [number for number, class_words in enumerate(self.class_words) if class_words == asked]
        return exact or [
            number for number, class_words in enumerate(self.class_words) if asked and asked <= class_words
        ]
