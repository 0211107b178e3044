"""Words together with the objects that they mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress

from mixcount_gen.core.catalog import Description, pair_first, required_words
from mixcount_gen.core.scene import Placement, Scene
from mixcount_gen.labels.schema import Instance


@dataclass(frozen=True)
class Phrase:
    """The words of a query and the objects that they mean. Its `opposite` becomes the query's negative."""

    type: str
    category: str
    attribute: str
    text: str
    plural: str
    members: Sequence[Instance]  # counted or not
    question: str = ""  # where "How many <plural> are there?" would read badly
    class_id: str | None = None
    opposite: "Phrase | None" = None

    @property
    def counted(self) -> list[int]:
        return [member.id for member in self.members if member.counted]


@dataclass(frozen=True)
class Subject:
    """Objects that one name means, with nothing else in the scene that it could mean."""

    scene: Scene
    name: str
    plural: str
    classes: dict[str, Description]
    members: Sequence[Instance]
    is_category: bool

    @property
    def placements(self) -> list[Placement]:
        """In the order of `members`."""
        by_id = self.scene.world.by_id
        return [by_id[member.id] for member in self.members]

    def before(self, type_: str, adjective: str, chosen: Sequence[bool]) -> Phrase:
        """Return a phrase for the chosen members with an adjective before the name, as in 'red die'."""
        text, plural = pair_first(f"{adjective} {self.name}"), pair_first(f"{adjective} {self.plural}")
        return Phrase(type_, self.name, adjective, text, plural, list(compress(self.members, chosen)))

    def after(self, type_: str, words_after: str, chosen: Sequence[bool], as_clause: bool = False) -> Phrase:
        """Return a phrase for the chosen members with words after the name, as in 'die in the bowl'.

        With `as_clause`, it reads like 'die that is not red'.
        """
        singular_link, plural_link = (" that is ", " that are ") if as_clause else (" ", " ")
        text, plural = self.name + singular_link + words_after, self.plural + plural_link + words_after
        question = f"How many {self.plural} are {words_after}?"
        return Phrase(type_, self.name, words_after, text, plural, list(compress(self.members, chosen)), question)


def opposed(a: Phrase, b: Phrase) -> list[Phrase]:
    """Return both phrases, each with the other as its negative, or neither unless both have something to count."""
    return [replace(a, opposite=b), replace(b, opposite=a)] if a.counted and b.counted else []


def subjects(scene: Scene, instances: Sequence[Instance]) -> Iterator[Subject]:
    """Yield each category in view or, where its name could mean something else too, each of its classes."""

    def subject(name: str, plural: str, classes: dict[str, Description], is_category: bool) -> Subject:
        members = [instance for instance in instances if instance.role == "target" and instance.class_id in classes]
        return Subject(scene, name, plural, classes, members, is_category)

    classes = scene.world.classes
    plurals = {description.category: description.category_plural for description in classes.values()}
    for category, plural in plurals.items():
        in_category = {
            class_id: description for class_id, description in classes.items() if description.category == category
        }
        other_classes = [description for description in classes.values() if description.category != category]
        if any(could_mean(category, other) for other in (*other_classes, *scene.world.descriptions.values())):
            candidates = [
                subject(description.text.short, description.plural, {class_id: description}, is_category=False)
                for class_id, description in in_category.items()
            ]
        else:
            candidates = [subject(category, plural, in_category, is_category=True)]
        yield from (candidate for candidate in candidates if any(member.counted for member in candidate.members))


def could_mean(name: str, description: Description) -> bool:
    """Return whether a person could take this name to mean the described object."""
    return required_words(name) <= description.vocabulary
