"""PairTally: each class of a scene as the positive, against the class that is most easily taken for it."""

from itertools import product

from mixcount_gen.core.catalog import slug
from mixcount_gen.core.splits import SPLITS
from mixcount_gen.exports.findings import Kind, Note
from mixcount_gen.exports.format import Format, classes_to_count, three_exemplars
from mixcount_gen.exports.formats.fsc147 import corners, whole_box
from mixcount_gen.exports.output import Output, Streamed
from mixcount_gen.exports.view import ExportedScene, Group, prompt

_ROOT = "pairtally_dataset"
_LONGEST_CODE = 80
_NOT_FOR_TESTING = Note(
    Kind.CAUTION, "not_test", "Records from outside the test split, which PairTally's scripts score too (--split test)"
)
_THIRD_CLASS = Note(Kind.CAUTION, "more_classes", "Records whose image shows more classes than the pair")


class PairTally(Format):
    title = "the PairTally benchmark's scripts"
    needs = "two classes to count"
    extension = "jpg"

    def write(self, view: ExportedScene, output: Output) -> int:
        classes = {each.first.number: each for each in classes_to_count(view, output)}
        pairs = [
            (each, classes[view.targets[each.query.negative.instances[0]].number])
            for each in classes.values()
            if each.query.negative
        ]
        for positive, negative in pairs:
            self._write_pair(view, positive, negative, output)
        output.note(_NOT_FOR_TESTING, 0 if view.split == "test" else len(pairs))
        output.note(_THIRD_CLASS, len(pairs) if len(classes) > 2 else 0)
        return len(pairs)

    def _write_pair(self, view: ExportedScene, positive: Group, negative: Group, output: Output) -> None:
        pair, kind = (positive, negative), "intra" if positive.query.category == negative.query.category else "inter"
        # The benchmark's CountGD script takes its prompts from these two codes.
        codes = "_".join(slug(each.query.text)[:_LONGEST_CODE] or "object" for each in pair)
        counts = "_".join(f"{len(each.counted):03}" for each in pair)
        name = f"MIX_{kind.upper()}_{codes}_{counts}_{view.name}c{positive.first.number}.jpg"
        output.write_image(view, f"{_ROOT}/images/{name}")
        own, other = (
            [corners(whole_box(each, view.size)) for each in exemplars]
            for exemplars in (three_exemplars(positive, output), three_exemplars(negative))
        )
        labels = {
            "points": positive.points,
            "negative_points": negative.points,
            "box_examples_coordinates": own,
            "negative_box_exemples_coordinates": other,  # as the benchmark spells it
        }
        texts = {
            "simple": [each.text for each in pair],
            "augmented": [view.description(each.first.instance.class_id).text.detailed for each in pair],
        }
        for part in ("", f"_{kind}"):
            output.add(f"{view.split}{part}", name)
            for tier, (wanted, unwanted) in texts.items():
                prompts = {"positive_prompt": prompt(wanted), "negative_prompt": prompt(unwanted)}
                output.add_member(f"{tier}{part}", name, labels | prompts)

    def finish(self, output: Output) -> None:
        for part, tier in product(("", "_inter", "_intra"), ("simple", "augmented")):
            labels, splits = Streamed(f"{tier}{part}", "{}"), {split: Streamed(f"{split}{part}") for split in SPLITS}
            output.write_json(f"{_ROOT}/annotations/pairtally_annotations{part}_{tier}.json", labels)
            output.write_json(f"{_ROOT}/annotations/pairtally_splits{part}_{tier}.json", splits)
