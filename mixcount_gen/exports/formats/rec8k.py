"""REC-8K: points for each referring expression, and the density map that C-REX's CAD-GD variant adds."""

import numpy as np

from mixcount_gen.core.catalog import words
from mixcount_gen.core.splits import SPLITS
from mixcount_gen.exports.exported_scene import ExportedQuery, ExportedScene, prompt
from mixcount_gen.exports.findings import ExportNote, NoteKind
from mixcount_gen.exports.format import NOTHING_TO_COUNT, Format, distinct_queries
from mixcount_gen.exports.formats.countgd import CROWDED, MAX_OBJECTS
from mixcount_gen.exports.output import Output, Streamed
from mixcount_gen.labels.density import density_map

_MAX_EXPRESSION_BYTES = 251  # an expression is also a file's name
_TOO_LONG = ExportNote(NoteKind.LEFT_OUT, "long_expressions", "Queries too long to name a file: use a shorter --text")
_ALONE = ExportNote(
    NoteKind.LIMIT, "single_expressions", "Images with one expression, which the contrastive loss cannot use"
)
_BARE = ExportNote(
    NoteKind.CHANGED, "bare_expressions", "Expressions that are a bare name, which serves as their attribute too"
)


class Rec8k(Format):
    title = "GroundingREC and C-REX, in the layout of REC-8K"
    extension = "jpg"
    holds_queries = True

    def write(self, scene: ExportedScene, output: Output) -> int:
        if not (expressions := _expressions(scene, output)):
            return 0
        output.write_image(scene, f"rec-8k/{scene.file_name}")
        output.add_member(
            "labels", scene.file_name, {text: _entry(query, output) for text, query in expressions.items()}
        )
        for text, query in expressions.items():
            output.add(scene.split, [scene.file_name, text])
            if not self.options.points_only:
                density = density_map(query.points, scene.size, self.options.sigma)
                np.save(output.path(f"density_maps/{scene.name}/{text}.npy"), density)
            output.note(CROWDED, len(query.counted) > MAX_OBJECTS)
        output.note(_ALONE, len(expressions) == 1)
        return len(expressions)

    def finish(self, output: Output) -> None:
        output.write_json("anno/annotations.json", Streamed("labels", "{}"))
        output.write_json("anno/splits.json", {split: Streamed(split) for split in SPLITS})


def _expressions(scene: ExportedScene, output: Output) -> dict[str, ExportedQuery]:
    """Return the queries that the format can hold, by their text, and note the others as left out."""
    kept = {}
    for text, query in distinct_queries(scene, lambda query: prompt(query.text), output).items():
        if not query.counted:
            output.note(NOTHING_TO_COUNT)
        elif len(text.encode()) > _MAX_EXPRESSION_BYTES:
            output.note(_TOO_LONG)
        else:
            kept[text] = query
    return kept


def _entry(query: ExportedQuery, output: Output) -> dict[str, object]:
    """Return an expression's entry. Its class and attribute are words of it, as the model finds their tokens."""
    text, source = prompt(query.text), query.source
    name, attribute, type_ = prompt(source.category), prompt(source.attribute), source.type
    if type_ in ("class", "category"):
        nouns = (name, *reversed(prompt(source.text).split()))
        name = next((noun for noun in nouns if words(noun) <= words(text)), text)
        attribute, type_ = " ".join(word for word in text.split() if not words(word) <= words(name)), "variety"
    output.note(_BARE, not attribute)
    return {"class": name, "attribute": attribute or name, "type": type_, "points": query.points}
