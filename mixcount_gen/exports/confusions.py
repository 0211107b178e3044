"""Which classes' texts may be true of which other things.

The generator keeps such things out of one scene, but not out of one dataset: "red die" is true of the "small red die"
of another scene, and "glass jar" may be true of a distractor.
"""

from collections import defaultdict

from mixcount_gen.core.catalog import Description, WordIndex, words
from mixcount_gen.exports.findings import Findings


def confusions(findings: Findings, monochrome: bool) -> dict[str, set[str]]:
    """For each class and each thing in the surroundings, the other classes that it could be taken for."""
    classes, things = findings.classes, findings.classes | findings.surroundings
    index, taken_for = WordIndex(things), {key: set[str]() for key in things}
    for class_id, own in classes.items():
        # Small and large say something only where both are in view.
        prompts = filter(None, (each - words(own.attributes.get("size", "")) for each in own.prompts))
        for key in index.meant_by(prompts):
            taken_for[key].add(class_id)
            if key in classes:
                taken_for[class_id].add(key)
    kinds = _by_name(classes)
    for thing, keys in _by_name(things if monochrome else findings.surroundings):
        namesakes = [class_id for kind, ids in kinds if thing.shares_a_name_with(kind) for class_id in ids]
        for key in keys:
            taken_for[key].update(namesakes)
    return {key: others - {key} for key, others in taken_for.items()}


def _by_name(things: dict[str, Description]) -> list[tuple[Description, list[str]]]:
    keys = defaultdict[tuple[str, ...], list[str]](list)
    for key, thing in things.items():
        keys[thing.category, *thing.aliases].append(key)
    return [(things[each[0]], each) for each in keys.values()]
