"""Queries by name: of a class, of a whole category, and of a class that is not there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mixcount_gen.core.catalog import Description
from mixcount_gen.core.scene import Scene
from mixcount_gen.labels.queries.phrase import Phrase, Subject
from mixcount_gen.labels.schema import Instance


def by_class(scene: Scene, instances: Sequence[Instance]) -> Iterator[Phrase]:
    return (
        _against_its_rival("class", class_id, own, scene, instances) for class_id, own in scene.world.classes.items()
    )


def absent(scene: Scene, instances: Sequence[Instance]) -> Iterator[Phrase]:
    return (_against_its_rival("absent", class_id, own, scene, instances) for class_id, own in scene.absent.items())


def by_category(subject: Subject) -> Iterator[Phrase]:
    if len(subject.classes) > 1:
        yield Phrase("category", subject.name, "", subject.name, subject.plural, subject.members)


def _against_its_rival(
    type_: str, class_id: str, own: Description, scene: Scene, instances: Sequence[Instance]
) -> Phrase:
    """Its negative is the class in view that is most easily taken for it."""

    def likeness(rival: Phrase) -> tuple[bool, int]:
        other = scene.world.classes[rival.class_id or ""]
        return other.category == own.category, len(other.attributes.items() & own.attributes.items())

    rivals = (
        _named("class", other_id, other, instances)
        for other_id, other in scene.world.classes.items()
        if other_id != class_id
    )
    return replace(
        _named(type_, class_id, own, instances),
        opposite=max((each for each in rivals if each.counted), key=likeness, default=None),
    )


def _named(type_: str, class_id: str, own: Description, instances: Sequence[Instance]) -> Phrase:
    members = [each for each in instances if each.is_target_of(class_id)]
    return Phrase(type_, own.category, attribute_of(own), own.text.short, own.plural, members, class_id=class_id)


def attribute_of(description: Description) -> str:
    """The words of its short text that are not its category: 'pink' of 'pink pin'."""
    remaining = description.text.short.split()
    for word in reversed(description.category.casefold().split()):
        # The last, as an 'orange orange' is a fruit.
        places = [place for place, other in enumerate(remaining) if other.casefold() == word]
        if places:
            del remaining[places[-1]]
    return " ".join(remaining)
