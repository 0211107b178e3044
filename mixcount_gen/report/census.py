"""What a dataset holds, from every scene's annotation."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from mixcount_gen.dataset import Dataset, Sample
from mixcount_gen.dataset.tally import Tally
from mixcount_gen.evaluation.batches import in_batches


@dataclass(frozen=True, slots=True)
class SceneSummary:
    """What the gallery shows of a scene, and filters it by."""

    index: int
    split: str
    tags: Sequence[str]
    counts: dict[str, int]  # by class id

    @property
    def name(self) -> str:
        return f"{self.index:06}"

    @property
    def count(self) -> int:
        return sum(self.counts.values())


@dataclass
class Census:
    """The statistics of a dataset's scenes, for the page's charts and tables."""

    scenes: list[SceneSummary] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)  # by class id
    sizes: Counter[int] = field(default_factory=Counter)  # the side of a square as large as a counted object
    counted: Counter[int] = field(default_factory=Counter)  # by visible percentage
    uncounted: Counter[int] = field(default_factory=Counter)
    query_types: Counter[str] = field(default_factory=Counter)
    tally: Tally = field(default_factory=Tally)

    @classmethod
    def of(cls, samples: Iterable[Sample]) -> "Census":
        census = cls()
        for sample in samples:
            annotation = sample.annotation
            targets = [instance for instance in annotation.instances if instance.role == "target"]
            census.scenes.append(SceneSummary(sample.index, annotation.split, annotation.tags, sample.counts))
            census.texts.update((target.id, target.text.short) for target in annotation.classes)
            census.sizes.update(round(math.sqrt(target.pixels)) for target in targets if target.counted)
            census.counted.update(_percentage(target.visible_fraction) for target in targets if target.counted)
            census.uncounted.update(_percentage(target.visible_fraction) for target in targets if not target.counted)
            census.query_types.update(query.type for query in annotation.queries)
            census.tally.update(Tally.of(sample.scene))
        return census

    @classmethod
    def of_dataset(cls, dataset: Dataset, progress: bool) -> "Census":
        census = cls()
        for part in in_batches(cls.of, dataset, dataset.indices, "Counting", progress):
            census._add(part)
        return census

    def _add(self, other: "Census") -> None:
        self.scenes += other.scenes
        for name in ("texts", "sizes", "counted", "uncounted", "query_types", "tally"):
            getattr(self, name).update(getattr(other, name))

    def class_rows(self) -> list[dict[str, str | int]]:
        """Return each class's id, text and numbers of scenes and objects, the commonest class first."""
        by_class = defaultdict(list)
        for scene in self.scenes:
            for class_id, count in scene.counts.items():
                by_class[class_id].append(count)
        ordered = sorted(by_class.items(), key=lambda item: (-sum(item[1]), item[0]))
        return [
            {"id": id_, "text": self.texts[id_], "scenes": len(counts), "objects": sum(counts)}
            for id_, counts in ordered
        ]


def _percentage(fraction: float) -> int:
    """Return a fraction as a percentage, rounded down. 100 becomes 99, so that it falls in the last bar."""
    return min(int(fraction * 100 + 1e-6), 99)
