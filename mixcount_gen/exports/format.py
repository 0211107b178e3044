"""The base class of the export formats, and helpers that several of them use."""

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
from mixcount_gen.exports.exported_scene import ExportedObject, ExportedQuery, ExportedScene
from mixcount_gen.exports.findings import ExportNote, Findings, NoteKind
from mixcount_gen.exports.options import Options
from mixcount_gen.exports.output import Output
from mixcount_gen.exports.pixels import Letterbox
from mixcount_gen.labels.density import Size

EXEMPLARS = 3
_MIN_LEGIBLE_PIXELS = 16
_NO_RECORD = ExportNote(NoteKind.LEFT_OUT, "scenes_without_records", "Scenes with nothing that this format can hold")
_QUERIES = ExportNote(NoteKind.LEFT_OUT, "queries", "Queries by category, attribute or place, or about an absent class")
NOTHING_TO_COUNT = ExportNote(
    NoteKind.LEFT_OUT, "zero_counts", "Classes or queries with a count of 0, which break its loaders"
)
_UNCOUNTED = ExportNote(
    NoteKind.CAUTION,
    "uncounted_as_background",
    "Objects in view but too hidden or small to count, which here are background (see --fully-counted)",
)
_SURROUNDINGS = ExportNote(NoteKind.LEFT_OUT, "surroundings", "Distractors and containers, which are background")
_TINY = ExportNote(NoteKind.CAUTION, "tiny", "Counted objects that resizing makes tiny, and that still count")
_REPEATED = ExportNote(
    NoteKind.CHANGED, "repeated_exemplars", "Classes in a scene with under 3 objects, whose last exemplar repeats"
)
_SAME_WORDS = ExportNote(NoteKind.LEFT_OUT, "repeated_queries", "Queries in the same words as another of their image")
_CONFUSABLE = ExportNote(
    NoteKind.CAUTION,
    "confusable_classes",
    "Classes whose text may fit something labelled otherwise in another scene, so is unsafe as a negative prompt",
)


class Format(ABC):
    """A writer of one format. Batches of scenes are written in any process and order; then `finish` runs once."""

    title: ClassVar[str]  # what reads the format, for the dataset card
    needs: ClassVar[str] = "anything to count"  # what a scene must hold to give a record
    extension: ClassVar[str | None] = None  # of its images, where it cannot take the dataset's
    marks_uncounted: ClassVar[bool] = False  # whether it labels visible objects that do not count
    holds_queries: ClassVar[bool] = False  # whether it keeps queries other than those by class

    def __init__(self, options: Options, dataset: Dataset, out: Path) -> None:
        self.options, self.dataset, self.out = options, dataset, out
        manifest = dataset.manifest
        self.numbers = {row.id: row.number for row in manifest.classes}
        self.maps, self.monochrome = manifest.outputs, manifest.settings["image"]["monochrome"]
        self.image_format = self.extension or manifest.settings["image"]["format"]
        self._min_pixels = max(manifest.rule.min_pixels, _MIN_LEGIBLE_PIXELS)

    def check(self) -> None:  # noqa: B027  most formats have nothing to check
        """Refuse options that need something that the dataset was made without."""

    @property
    def batch_scenes(self) -> int:
        """The number of scenes in a batch."""
        return 20

    def canvas(self, source: Size) -> Letterbox:
        """Return how an image of this size is resized and padded."""
        size = self.options.size_for(source)
        return Letterbox(size, size)

    @contextmanager
    def batch(self, split: str, output: Output) -> Iterator[None]:
        """Wrap the writing of a batch, for a format that keeps a file open."""
        yield

    @abstractmethod
    def write(self, scene: ExportedScene, output: Output) -> int:
        """Write a scene, and return how many records it made."""

    @abstractmethod
    def finish(self, output: Output) -> None:
        """Write the files that cover every scene."""

    def front_matter(self, findings: Findings) -> dict[str, Any]:
        """Return the YAML front matter of the dataset card."""
        return {}

    def write_batch(self, split: str, indices: Iterable[int], output: Output) -> Findings:
        """Write these scenes of one split, and return what was found in them."""
        with self.batch(split, output):
            for sample in map(self.dataset.sample, indices):
                if reason := SceneHeader.read(sample.folder).why_foreign(sample.index, self.dataset.manifest):
                    raise MixCountError(f"{sample.folder} does not belong to its dataset: {reason}. Move it out.")
                canvas = self.canvas((sample.annotation.width, sample.annotation.height))
                scene = ExportedScene(sample, canvas, self.image_format, self.options.text, self.numbers)
                if records := self.write(scene, output):
                    self._account_for(scene, records, output)
                else:
                    output.note(_NO_RECORD)
        output.save_streams()
        return output.findings

    def note_confusable_classes(self, output: Output) -> None:
        """Report the confusable classes, for a format in which a class is a negative wherever it is not annotated."""
        output.note(_CONFUSABLE, len(set[str]().union(*confusions(output.findings, self.monochrome).values())))

    def _account_for(self, scene: ExportedScene, records: int, output: Output) -> None:
        """Add a written scene to the totals, and note what the format lost of it."""
        findings, annotation = output.findings, scene.sample.annotation
        findings.scenes[scene.split] += 1
        findings.records += records
        findings.objects += len(scene.counted)
        findings.add_scene(scene.sample.scene)
        output.note(_SURROUNDINGS, len(annotation.instances) - len(scene.targets))
        output.note(_TINY, sum(target.area < min(self._min_pixels, target.instance.pixels) for target in scene.counted))
        if not self.marks_uncounted:
            output.note(_UNCOUNTED, len(scene.targets) - len(scene.counted))
        if not self.holds_queries:
            output.note(_QUERIES, sum(query.type != "class" for query in annotation.queries))


def classes_to_count(scene: ExportedScene, output: Output) -> list[ExportedQuery]:
    """Return the scene's class queries that have anything to count, and note the others as left out."""
    output.note(NOTHING_TO_COUNT, len(scene.sample.annotation.classes) - len(scene.classes))
    return scene.classes


def distinct_queries(
    scene: ExportedScene, wording: Callable[[ExportedQuery], str], output: Output
) -> dict[str, ExportedQuery]:
    """Return the scene's queries by their wording.

    Of those with the same wording, one is kept if they all mean the same objects, and otherwise none is.
    """
    worded = defaultdict[str, list[ExportedQuery]](list)
    for query in scene.queries:
        worded[wording(query)].append(query)
    # The last one is the most specific: "red die" is a class, and later a colour.
    kept = {
        text: queries[-1]
        for text, queries in worded.items()
        if len({frozenset(query.source.instances) for query in queries}) == 1
    }
    output.note(_SAME_WORDS, len(scene.queries) - len(kept))
    return kept


def three_exemplars(query: ExportedQuery, output: Output | None = None) -> list[ExportedObject]:
    """Return exactly three exemplars, as loaders stack them. The last repeats if need be, which `output` notes."""
    if output:
        output.note(_REPEATED, len(query.exemplars) < EXEMPLARS)
    return (query.exemplars + query.exemplars[-1:] * EXEMPLARS)[:EXEMPLARS]
