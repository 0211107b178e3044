"""The questions that a scene answers. One is left out wherever a person could disagree with its answer."""

from collections.abc import Mapping, Sequence

from mixcount_gen.core.scene import Scene
from mixcount_gen.labels.exemplars import best_exemplars
from mixcount_gen.labels.queries.attributes import by_attribute, by_size
from mixcount_gen.labels.queries.names import absent, by_category, by_class
from mixcount_gen.labels.queries.phrase import Phrase, subjects
from mixcount_gen.labels.queries.places import by_container, by_half, by_orientation, by_row
from mixcount_gen.labels.schema import Instance, Negative, SceneQuery

_ABOUT_A_SUBJECT = (by_category, by_attribute, by_size, by_container, by_half, by_row, by_orientation)


def ask(scene: Scene, instances: Sequence[Instance], scores: Mapping[int, float]) -> list[SceneQuery]:
    """Return every query that the scene answers. `scores` ranks the objects as exemplars, by id."""
    about_subjects = (
        phrase
        for subject in subjects(scene, instances)
        for phrases_about in _ABOUT_A_SUBJECT
        for phrase in phrases_about(subject)
    )
    phrases = [*by_class(scene, instances), *about_subjects, *absent(scene, instances)]
    return [_query(f"{scene.index:06}-{number}", phrase, scores) for number, phrase in enumerate(phrases)]


def _query(id_: str, phrase: Phrase, scores: Mapping[int, float]) -> SceneQuery:
    def exemplars(meant: Phrase) -> list[int]:
        return [exemplar.instance for exemplar in best_exemplars(meant.members, scores)]

    other = phrase.opposite
    return SceneQuery(
        id=id_,
        type=phrase.type,
        class_id=phrase.class_id,
        category=phrase.category,
        attribute=phrase.attribute,
        text=phrase.text,
        plural=phrase.plural,
        question=phrase.question or f"How many {phrase.plural} are there?",
        instances=phrase.counted,
        count=len(phrase.counted),
        exemplars=exemplars(phrase),
        ignored=[member.id for member in phrase.members if not member.counted],
        negative=Negative(text=other.text, instances=other.counted, exemplars=exemplars(other))
        if other and other.counted
        else None,
    )
