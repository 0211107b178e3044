"""Records of the assets that a run may use, and the store that hands out their content."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from typing import Any, Generic, Protocol, TypeVar

from mixcount_gen.core.arrays import Array, Vec3
from mixcount_gen.core.errors import BadInput, suggest
from mixcount_gen.core.mesh import Body, Inside, Material, Model

Content = TypeVar("Content")
Key = TypeVar("Key")
TRUE_SIZE = "true-size"  # the tag of a class whose size is part of what it is, so that it is never rescaled
MODEL_LABELLED = "model-labelled"
_TRUE_OF_ANYTHING = frozenset({"object", "part", "thing", "item"})


@dataclass(frozen=True)
class AssetRef:
    """The identity of an asset, which does not depend on where its file is."""

    id: str
    digest: str  # of its content


@dataclass(frozen=True)
class Text:
    short: str
    concise: str
    detailed: str


@dataclass(frozen=True)
class Description:
    """What is said about an asset. Every word of it is true of every copy."""

    category: str
    text: Text
    plural: str  # of the short text
    category_plural: str
    attributes: Mapping[str, str] = field(default_factory=dict)
    aliases: tuple[str, ...] = ()  # what else a person might call it
    up: Vec3 | None = None  # the model's axis that points up when it stands upright, if that means anything

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return words(
            " ".join(
                [
                    self.text.short,
                    self.text.concise,
                    self.text.detailed,
                    self.plural,
                    self.category_plural,
                    *self.aliases,
                ]
            )
        )

    @cached_property
    def prompts(self) -> tuple[frozenset[str], ...]:
        """The words of each text that a model may be asked to count by."""
        return required_words(self.text.short), required_words(self.text.concise), required_words(self.text.detailed)

    def fits_text_of(self, other: "Description") -> bool:
        """Return whether a prompt for `other` says nothing that is not also said of this asset."""
        return any(prompt <= self.vocabulary for prompt in other.prompts)

    def shares_a_name_with(self, other: "Description") -> bool:
        """Return whether both are named by the same noun, as a soup can and a watering can are."""
        return not self._nouns.isdisjoint(other._nouns)

    @cached_property
    def _nouns(self) -> frozenset[str]:
        return frozenset(name.split()[-1].casefold() for name in (self.category, *self.aliases))


class WordIndex(Generic[Key]):
    """An index of descriptions by word, which answers `Description.fits_text_of` for millions of pairs."""

    def __init__(self, descriptions: Mapping[Key, Description]) -> None:
        self._all, self._with_word = set(descriptions), defaultdict[str, set[Key]](set)
        for key, description in descriptions.items():
            for word in description.vocabulary:
                self._with_word[word].add(key)

    def meant_by(self, prompts: Iterable[frozenset[str]]) -> set[Key]:
        """Return the keys of the descriptions that have all the words of any of these prompts."""
        return set[Key]().union(
            *(self._all.intersection(*map(self._with_word.__getitem__, prompt)) for prompt in prompts)
        )


@dataclass(frozen=True)
class Variation:
    """How the copies of a class differ."""

    shapes: int = 1  # meshes that they share
    size: float = 0.0  # up to this share larger or smaller
    tint: float = 0.0  # up to this share lighter or darker


@dataclass(frozen=True, eq=False)
class Record(Generic[Content]):
    ref: AssetRef
    description: Description
    load: Callable[[int], Content]  # builds or reads the content, given a shape's number
    size: float | None = None  # metres: an object's longest side, or the width of a material's tile
    variation: Variation = Variation()
    tags: frozenset[str] = frozenset()
    credit: str = ""
    family: str = ""  # the classes of one family are drawn as often, all together, as those of another
    near_duplicates: frozenset[str] = frozenset()  # the digests of models that were measured to look the same
    lookalikes: frozenset[str] = frozenset()  # and of those that look nearly so

    def looks_the_same_as(self, other: "Record[Any]") -> bool:
        return other.ref.digest == self.ref.digest or other.ref.digest in self.near_duplicates

    def resembles(self, other: "Record[Any]") -> bool:
        return self.description.category == other.description.category or other.ref.digest in self.lookalikes

    def answers_to(self, name: str) -> bool:
        """Return whether `name` is the asset's id, its category, its family or one of its tags."""
        return slug(name) in {self.ref.id, slug(self.description.category), self.family, *self.tags}


@dataclass(frozen=True)
class Catalog:
    objects: tuple[Record[Model], ...] = ()
    containers: tuple[Record[Model], ...] = ()
    distractors: tuple[Record[Model], ...] = ()
    hdris: tuple[Record[Array], ...] = ()
    materials: tuple[Record[Material], ...] = ()

    def find(self, name: str | Record[Any], kind: str = "objects") -> list[Record[Any]]:
        """Return the assets with this id, category, family or tag or, failing that, with these words in their text."""
        records: tuple[Record[Any], ...] = getattr(self, kind)
        if isinstance(name, Record):
            found, name = [record for record in records if record.ref == name.ref], name.ref.id
        else:
            found = [record for record in records if record.answers_to(name)]
            found = found or [record for record in records if words(name) <= words(record.description.text.short)]
            found = found or [record for record in records if words(name) <= record.description.vocabulary]
        if not found:
            families = (record.family for record in records)
            raise BadInput(f"None of the {kind} matches '{name}'. {suggest(name, families)}")
        return found


KINDS = tuple(kind.name for kind in fields(Catalog))


class AssetStore(Protocol):
    """A source of assets' prepared content, looked up by reference."""

    def model(self, asset: AssetRef, shape: int = 0) -> Model: ...

    def body(self, asset: AssetRef, shape: int = 0) -> Body: ...

    def resting_poses(self, asset: AssetRef, shape: int, may_stand: bool) -> Array: ...

    def inside(self, asset: AssetRef) -> Inside: ...

    def material(self, asset: AssetRef) -> Material: ...

    def material_color(self, asset: AssetRef) -> Vec3: ...

    def sky(self, asset: AssetRef) -> Array: ...


def words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", text.casefold()))


def pair_first(phrase: str) -> str:
    """Move 'pair of' to the front: 'green pairs of scissors' becomes 'pairs of green scissors'."""
    return re.sub(r"^(.+?) (pairs? of) ", r"\2 \1 ", phrase)


def required_words(prompt: str) -> frozenset[str]:
    """Return the words that must be true of an object for `prompt` to mean it."""
    return words(prompt) - _TRUE_OF_ANYTHING


@lru_cache(maxsize=8192)
def slug(name: str) -> str:
    """Return `name` as the lower-case ASCII words of an id, joined by hyphens."""
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.replace("'", "")))
