"""REC-8K: points for each referring expression, and the density map that C-REX's CAD-GD variant adds."""

import numpy as np

from mixcount_gen.core.catalog import words
from mixcount_gen.core.splits import SPLITS
from mixcount_gen.exports.findings import Kind, Note
from mixcount_gen.exports.format import NOTHING_TO_COUNT, Format, distinct_queries
from mixcount_gen.exports.formats.countgd import CROWDED, MAX_OBJECTS
from mixcount_gen.exports.output import Output, Streamed
from mixcount_gen.exports.view import ExportedScene, Group, prompt
from mixcount_gen.labels.density import density_map

_LONGEST_EXPRESSION = 251  # bytes: it names a file
_TOO_LONG = Note(Kind.LEFT_OUT, "long_expressions", "Queries too long to name a file: use a shorter --text")
_ALONE = Note(Kind.LIMIT, "single_expressions", "Images with one expression, which the contrastive loss cannot use")
_BARE = Note(Kind.CHANGED, "bare_expressions", "Expressions that are a bare name, which serves as their attribute too")


class Rec8k(Format):
    title = "GroundingREC and C-REX, in the layout of REC-8K"
    extension = "jpg"
    holds_queries = True

    def write(self, view: ExportedScene, output: Output) -> int:
        if not (expressions := _expressions(view, output)):
            return 0
        output.write_image(view, f"rec-8k/{view.file_name}")
        output.add_member("labels", view.file_name, {text: _entry(each, output) for text, each in expressions.items()})
        for text, group in expressions.items():
            output.add(view.split, [view.file_name, text])
            if not self.options.points_only:
                density = density_map(group.points, view.size, self.options.sigma)
                np.save(output.path(f"density_maps/{view.name}/{text}.npy"), density)
            output.note(CROWDED, len(group.counted) > MAX_OBJECTS)
        output.note(_ALONE, len(expressions) == 1)
        return len(expressions)

    def finish(self, output: Output) -> None:
        output.write_json("anno/annotations.json", Streamed("labels", "{}"))
        output.write_json("anno/splits.json", {split: Streamed(split) for split in SPLITS})


def _expressions(view: ExportedScene, output: Output) -> dict[str, Group]:
    kept = {}
    for text, group in distinct_queries(view, lambda each: prompt(each.text), output).items():
        if not group.counted:
            output.note(NOTHING_TO_COUNT)
        elif len(text.encode()) > _LONGEST_EXPRESSION:
            output.note(_TOO_LONG)
        else:
            kept[text] = group
    return kept


def _entry(group: Group, output: Output) -> dict[str, object]:
    """The model finds the class and the attribute by their tokens, so both are words of the expression."""
    text, query = prompt(group.text), group.query
    name, attribute, type_ = prompt(query.category), prompt(query.attribute), query.type
    if type_ in ("class", "category"):
        nouns = (name, *reversed(prompt(query.text).split()))
        name = next((each for each in nouns if words(each) <= words(text)), text)
        attribute, type_ = " ".join(each for each in text.split() if not words(each) <= words(name)), "variety"
    output.note(_BARE, not attribute)
    return {"class": name, "attribute": attribute or name, "type": type_, "points": group.points}
