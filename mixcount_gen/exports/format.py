"""What every format does, and what each says of itself."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar

from mixcount_gen.core.errors import MixCountError
from mixcount_gen.dataset import Dataset
from mixcount_gen.dataset.provenance import SceneHeader
from mixcount_gen.exports.confusions import confusions
from mixcount_gen.exports.findings import Findings, Kind, Note
from mixcount_gen.exports.options import Options
from mixcount_gen.exports.output import Output
from mixcount_gen.exports.pixels import Frame
from mixcount_gen.exports.view import ExportedClass, ExportedScene, Group
from mixcount_gen.labels.density import Size

EXEMPLARS = 3
_SMALLEST_LEGIBLE = 16  # pixels
_NO_RECORD = Note(Kind.LEFT_OUT, "scenes_without_records", "Scenes with nothing that this format can hold")
_QUERIES = Note(Kind.LEFT_OUT, "queries", "Queries by category, attribute or place, or about an absent class")
NOTHING_TO_COUNT = Note(Kind.LEFT_OUT, "zero_counts", "Classes or queries with a count of 0, which break its loaders")
_UNCOUNTED = Note(
    Kind.CAUTION,
    "uncounted_as_background",
    "Objects in view but too hidden or small to count, which here are background (see --fully-counted)",
)
_SURROUNDINGS = Note(Kind.LEFT_OUT, "surroundings", "Distractors and containers, which are background")
_TINY = Note(Kind.CAUTION, "tiny", "Counted objects that resizing makes tiny, and that still count")
_REPEATED = Note(
    Kind.CHANGED, "repeated_exemplars", "Classes in a scene with under 3 objects, whose last exemplar repeats"
)
_SAME_WORDS = Note(Kind.LEFT_OUT, "repeated_queries", "Queries in the same words as another of their image")
_CONFUSABLE = Note(
    Kind.CAUTION,
    "confusable_classes",
    "Classes whose text may fit something labelled otherwise in another scene, so is unsafe as a negative prompt",
)


class Format(ABC):
    """Batches of scenes are written in any process and order. Then `finish` runs once."""

    title: ClassVar[str]  # for the card: what reads it
    needs: ClassVar[str] = "anything to count"  # of a scene, to make a record of it
    extension: ClassVar[str | None] = None  # of its images, where it cannot take the dataset's
    marks_uncounted: ClassVar[bool] = False
    holds_queries: ClassVar[bool] = False

    def __init__(self, options: Options, dataset: Dataset, out: Path) -> None:
        self.options, self.dataset, self.out = options, dataset, out
        manifest = dataset.manifest
        self.numbers = {row.id: row.number for row in manifest.classes}
        self.maps, self.monochrome = manifest.outputs, manifest.settings["image"]["monochrome"]
        self.image_format = self.extension or manifest.settings["image"]["format"]
        self._tiny = max(manifest.rule.min_pixels, _SMALLEST_LEGIBLE)

    def check(self) -> None:  # noqa: B027  most formats have nothing to check
        """Refuse options that need something that the dataset was made without."""

    @property
    def batch_scenes(self) -> int:
        return 20

    def frame(self, source: Size) -> Frame:
        return Frame(size := self.options.size_for(source), size)

    @contextmanager
    def batch(self, split: str, output: Output) -> Iterator[None]:
        """Around the scenes of a batch, for a format that keeps a file open."""
        yield

    @abstractmethod
    def write(self, view: ExportedScene, output: Output) -> int:
        """Write a scene, and return how many records it made."""

    @abstractmethod
    def finish(self, output: Output) -> None:
        """Write the files that cover every scene."""

    def front_matter(self, findings: Findings) -> dict[str, Any]:
        """For the top of the card."""
        return {}

    def write_batch(self, split: str, indices: Iterable[int], output: Output) -> Findings:
        with self.batch(split, output):
            for sample in map(self.dataset.sample, indices):
                if reason := SceneHeader.read(sample.folder).why_foreign(sample.index, self.dataset.manifest):
                    raise MixCountError(f"{sample.folder} does not belong to its dataset: {reason}. Move it out.")
                frame = self.frame((sample.annotation.width, sample.annotation.height))
                view = ExportedScene(sample, frame, self.image_format, self.options.text, self.numbers)
                if records := self.write(view, output):
                    self._account_for(view, records, output)
                else:
                    output.note(_NO_RECORD)
        output.save_streams()
        return output.findings

    def note_confusable_classes(self, output: Output) -> None:
        """For a format in which every class is a negative wherever it is not annotated."""
        output.note(_CONFUSABLE, len(set[str]().union(*confusions(output.findings, self.monochrome).values())))

    def _account_for(self, view: ExportedScene, records: int, output: Output) -> None:
        findings, annotation = output.findings, view.sample.annotation
        findings.scenes[view.split] += 1
        findings.records += records
        findings.objects += len(view.counted)
        findings.meet(view.sample.scene)
        output.note(_SURROUNDINGS, len(annotation.instances) - len(view.targets))
        output.note(_TINY, sum(each.area < min(self._tiny, each.instance.pixels) for each in view.counted))
        if not self.marks_uncounted:
            output.note(_UNCOUNTED, len(view.targets) - len(view.counted))
        if not self.holds_queries:
            output.note(_QUERIES, sum(query.type != "class" for query in annotation.queries))


def classes_to_count(view: ExportedScene, output: Output) -> list[Group]:
    output.note(NOTHING_TO_COUNT, len(view.sample.annotation.classes) - len(view.classes))
    return view.classes


def distinct_queries(view: ExportedScene, wording: Callable[[Group], str], output: Output) -> dict[str, Group]:
    """By their words. Of those in the same words one is kept, and none unless they mean the same objects."""
    worded = defaultdict[str, list[Group]](list)
    for group in view.queries:
        worded[wording(group)].append(group)
    # The last says most: "red die" is a class, and later a colour.
    kept = {
        text: each[-1] for text, each in worded.items() if len({frozenset(one.query.instances) for one in each}) == 1
    }
    output.note(_SAME_WORDS, len(view.queries) - len(kept))
    return kept


def three_exemplars(group: Group, output: Output | None = None) -> list[ExportedClass]:
    """Loaders stack them, so that fewer will not do. That is noted in `output`."""
    if output:
        output.note(_REPEATED, len(group.exemplars) < EXEMPLARS)
    return (group.exemplars + group.exemplars[-1:] * EXEMPLARS)[:EXEMPLARS]
