"""The objects of a scene that a class, a query or a negative means."""

from collections.abc import Set

from mixcount_gen.core.errors import BadInput, suggest
from mixcount_gen.dataset.manifest import ClassRow
from mixcount_gen.labels.schema import Annotation, Instance, Negative, SceneQuery, TargetClass

Selection = TargetClass | ClassRow | SceneQuery | Negative | str | None


def counted_instances(annotation: Annotation, of: Selection, class_ids: Set[str]) -> list[Instance]:
    """Return the counted objects that `of` means, or all if it is None, in the order of their ids.

    `class_ids` are those of the whole dataset. A class that this scene lacks has no objects.
    """
    counted = [instance for instance in annotation.instances if instance.counted]
    if of is None:
        return counted
    if isinstance(of, TargetClass | ClassRow):
        of = of.id
    if isinstance(of, str):
        queries = {query.id: query for query in annotation.queries}
        present = [target.id for target in annotation.classes]
        if of in present or of in class_ids:
            return [instance for instance in counted if instance.class_id == of]
        if of not in queries:
            raise BadInput(
                f"'{of}' is the id of no class of the dataset, and of no query of scene {annotation.index}. "
                + suggest(of, [*present, *queries])
            )
        of = queries[of]
    if not isinstance(of, SceneQuery | Negative):
        raise BadInput(f"Give a class, a query, a negative, or the id of a class or a query, not {of!r:.60}.")
    if not any(of in (query, query.negative) for query in annotation.queries):
        raise BadInput(f"'{of.text}' belongs to another scene than {annotation.index}. Take it from sample.annotation.")
    ids = set(of.instances)
    return [instance for instance in counted if instance.id in ids]
