"""Finding the classes whose text may also be true of another class, or of something in the surroundings.

The generator keeps such things out of one scene, but not out of one dataset: "red die" is true of the "small red die"
of another scene, and "glass jar" may be true of a distractor.
"""

from collections import defaultdict

from mixcount_gen.core.catalog import Description, WordIndex, words
from mixcount_gen.exports.findings import Findings


def confusions(findings: Findings, monochrome: bool) -> dict[str, set[str]]:
    """Return, for each class and each part of the surroundings, the other classes that it could be taken for."""
    classes, descriptions = findings.classes, findings.classes | findings.surroundings
    index, taken_for = WordIndex(descriptions), {key: set[str]() for key in descriptions}
    for class_id, description in classes.items():
        # Small and large say something only where both are in view.
        prompts = filter(
            None, (prompt - words(description.attributes.get("size", "")) for prompt in description.prompts)
        )
        for key in index.meant_by(prompts):
            taken_for[key].add(class_id)
            if key in classes:
                taken_for[class_id].add(key)
    named_classes = _by_name(classes)
    for description, keys in _by_name(descriptions if monochrome else findings.surroundings):
        namesakes = [
            class_id for other, ids in named_classes if description.shares_a_name_with(other) for class_id in ids
        ]
        for key in keys:
            taken_for[key].update(namesakes)
    return {key: others - {key} for key, others in taken_for.items()}


def _by_name(descriptions: dict[str, Description]) -> list[tuple[Description, list[str]]]:
    """Group the keys by category and aliases, and return each group with one of its descriptions."""
    keys = defaultdict[tuple[str, ...], list[str]](list)
    for key, description in descriptions.items():
        keys[description.category, *description.aliases].append(key)
    return [(descriptions[group[0]], group) for group in keys.values()]
