"""PairTally: each class of a scene as the positive, against the class that is most easily taken for it."""

from itertools import product

from mixcount_gen.core.catalog import slug
from mixcount_gen.core.splits import SPLITS
from mixcount_gen.exports.exported_scene import ExportedQuery, ExportedScene, prompt
from mixcount_gen.exports.findings import ExportNote, NoteKind
from mixcount_gen.exports.format import Format, classes_to_count, three_exemplars
from mixcount_gen.exports.formats.fsc147 import corners, whole_box
from mixcount_gen.exports.output import Output, Streamed

_ROOT = "pairtally_dataset"
_MAX_CODE_LENGTH = 80
_NOT_FOR_TESTING = ExportNote(
    NoteKind.CAUTION,
    "not_test",
    "Records from outside the test split, which PairTally's scripts score too (--split test)",
)
_THIRD_CLASS = ExportNote(NoteKind.CAUTION, "more_classes", "Records whose image shows more classes than the pair")


class PairTally(Format):
    title = "the PairTally benchmark's scripts"
    needs = "two classes to count"
    extension = "jpg"

    def write(self, scene: ExportedScene, output: Output) -> int:
        classes = {query.first.number: query for query in classes_to_count(scene, output)}
        pairs = [
            (query, classes[scene.targets[query.source.negative.instances[0]].number])
            for query in classes.values()
            if query.source.negative
        ]
        for positive, negative in pairs:
            self._write_pair(scene, positive, negative, output)
        output.note(_NOT_FOR_TESTING, 0 if scene.split == "test" else len(pairs))
        output.note(_THIRD_CLASS, len(pairs) if len(classes) > 2 else 0)
        return len(pairs)

    def _write_pair(
        self, scene: ExportedScene, positive: ExportedQuery, negative: ExportedQuery, output: Output
    ) -> None:
        pair, kind = (positive, negative), "intra" if positive.source.category == negative.source.category else "inter"
        # The benchmark's CountGD script takes its prompts from these two codes.
        codes = "_".join(slug(query.source.text)[:_MAX_CODE_LENGTH] or "object" for query in pair)
        counts = "_".join(f"{len(query.counted):03}" for query in pair)
        name = f"MIX_{kind.upper()}_{codes}_{counts}_{scene.name}c{positive.first.number}.jpg"
        output.write_image(scene, f"{_ROOT}/images/{name}")
        positive_boxes, negative_boxes = (
            [corners(whole_box(exemplar, scene.size)) for exemplar in exemplars]
            for exemplars in (three_exemplars(positive, output), three_exemplars(negative))
        )
        labels = {
            "points": positive.points,
            "negative_points": negative.points,
            "box_examples_coordinates": positive_boxes,
            "negative_box_exemples_coordinates": negative_boxes,  # as the benchmark spells it
        }
        texts = {
            "simple": [query.text for query in pair],
            "augmented": [scene.description(query.first.instance.class_id).text.detailed for query in pair],
        }
        for part in ("", f"_{kind}"):
            output.add(f"{scene.split}{part}", name)
            for tier, (wanted, unwanted) in texts.items():
                prompts = {"positive_prompt": prompt(wanted), "negative_prompt": prompt(unwanted)}
                output.add_member(f"{tier}{part}", name, labels | prompts)

    def finish(self, output: Output) -> None:
        for part, tier in product(("", "_inter", "_intra"), ("simple", "augmented")):
            labels, splits = Streamed(f"{tier}{part}", "{}"), {split: Streamed(f"{split}{part}") for split in SPLITS}
            output.write_json(f"{_ROOT}/annotations/pairtally_annotations{part}_{tier}.json", labels)
            output.write_json(f"{_ROOT}/annotations/pairtally_splits{part}_{tier}.json", splits)
