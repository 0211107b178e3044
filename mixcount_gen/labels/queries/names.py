"""Queries by name: of a class, of a whole category, and of a class that is not there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mixcount_gen.core.catalog import Description
from mixcount_gen.core.scene import Scene
from mixcount_gen.labels.queries.phrase import Phrase, Subject
from mixcount_gen.labels.schema import Instance


def by_class(scene: Scene, instances: Sequence[Instance]) -> Iterator[Phrase]:
    """Return a phrase for each class in the scene."""
    return (
        _with_hardest_negative("class", class_id, description, scene, instances)
        for class_id, description in scene.world.classes.items()
    )


def absent(scene: Scene, instances: Sequence[Instance]) -> Iterator[Phrase]:
    """Return a phrase for each class that is asked about but is not there."""
    return (
        _with_hardest_negative("absent", class_id, description, scene, instances)
        for class_id, description in scene.absent.items()
    )


def by_category(subject: Subject) -> Iterator[Phrase]:
    """Yield a phrase for a category that has several classes in the scene."""
    if len(subject.classes) > 1:
        yield Phrase("category", subject.name, "", subject.name, subject.plural, subject.members)


def _with_hardest_negative(
    type_: str, class_id: str, description: Description, scene: Scene, instances: Sequence[Instance]
) -> Phrase:
    """Return a class's phrase. Its negative is the class in view that is most easily taken for it."""

    def likeness(rival: Phrase) -> tuple[bool, int]:
        other = scene.world.classes[rival.class_id or ""]
        return other.category == description.category, len(other.attributes.items() & description.attributes.items())

    rivals = (
        _named("class", other_id, other, instances)
        for other_id, other in scene.world.classes.items()
        if other_id != class_id
    )
    return replace(
        _named(type_, class_id, description, instances),
        opposite=max((rival for rival in rivals if rival.counted), key=likeness, default=None),
    )


def _named(type_: str, class_id: str, description: Description, instances: Sequence[Instance]) -> Phrase:
    members = [instance for instance in instances if instance.is_target_of(class_id)]
    return Phrase(
        type_,
        description.category,
        attribute_of(description),
        description.text.short,
        description.plural,
        members,
        class_id=class_id,
    )


def attribute_of(description: Description) -> str:
    """Return the words of a class's short text that are not its category: 'pink' of 'pink pin'."""
    remaining = description.text.short.split()
    for word in reversed(description.category.casefold().split()):
        # The last, as an 'orange orange' is a fruit.
        places = [place for place, other in enumerate(remaining) if other.casefold() == word]
        if places:
            del remaining[places[-1]]
    return " ".join(remaining)
