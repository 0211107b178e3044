"""Words together with the objects that they mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress

from mixcount_gen.core.catalog import Description, demands, pair_first
from mixcount_gen.core.scene import Placement, Scene
from mixcount_gen.labels.schema import Instance


@dataclass(frozen=True)
class Phrase:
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
        return [each.id for each in self.members if each.counted]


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
        """As in 'red die'."""
        text, plural = pair_first(f"{adjective} {self.name}"), pair_first(f"{adjective} {self.plural}")
        return Phrase(type_, self.name, adjective, text, plural, list(compress(self.members, chosen)))

    def after(self, type_: str, words_after: str, chosen: Sequence[bool], as_clause: bool = False) -> Phrase:
        """As in 'die in the bowl', or 'die that is not red'."""
        one, many = (" that is ", " that are ") if as_clause else (" ", " ")
        text, plural, question = (
            self.name + one + words_after,
            self.plural + many + words_after,
            f"How many {self.plural} are {words_after}?",
        )
        return Phrase(type_, self.name, words_after, text, plural, list(compress(self.members, chosen)), question)


def opposed(a: Phrase, b: Phrase) -> list[Phrase]:
    """Each with the other as its negative, or neither unless both have something to count."""
    return [replace(a, opposite=b), replace(b, opposite=a)] if a.counted and b.counted else []


def subjects(scene: Scene, instances: Sequence[Instance]) -> Iterator[Subject]:
    """Each category in view or, where its name could mean something else too, each of its classes."""

    def subject(name: str, plural: str, classes: dict[str, Description], is_category: bool) -> Subject:
        members = [each for each in instances if each.role == "target" and each.class_id in classes]
        return Subject(scene, name, plural, classes, members, is_category)

    for category, plural in {each.category: each.category_plural for each in scene.world.classes.values()}.items():
        own = {class_id: each for class_id, each in scene.world.classes.items() if each.category == category}
        others = [
            *(each for each in scene.world.classes.values() if each.category != category),
            *scene.world.descriptions.values(),
        ]
        if any(could_mean(category, other) for other in others):
            found = [subject(each.text.short, each.plural, {class_id: each}, False) for class_id, each in own.items()]
        else:
            found = [subject(category, plural, own, True)]
        yield from (each for each in found if any(member.counted for member in each.members))


def could_mean(name: str, thing: Description) -> bool:
    return demands(name) <= thing.vocabulary
