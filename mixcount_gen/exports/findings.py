"""What an export learns on its way: what it wrote, who is owed credit, and what the user should be told."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum

from mixcount_gen.core.catalog import Description
from mixcount_gen.core.files import digest
from mixcount_gen.core.scene import Scene


class NoteKind(Enum):
    """The heading under which the report lists a note."""

    CAUTION = "Take care"
    LIMIT = "Past the trainer's limits"
    LEFT_OUT = "Left out"
    CHANGED = "Changed to fit the format"


@dataclass(frozen=True)
class ExportNote:
    """A line of the export's report, which is shown with the number of cases that it applies to."""

    kind: NoteKind
    key: str
    text: str  # what the number counts


@dataclass
class Findings:
    """The totals, notes, classes and credits of the scenes that were written."""

    scenes: Counter[str] = field(default_factory=Counter)  # by split
    records: int = 0
    objects: int = 0
    notes: Counter[ExportNote] = field(default_factory=Counter)
    classes: dict[str, Description] = field(default_factory=dict)  # by id
    surroundings: dict[str, Description] = field(default_factory=dict)  # by `surrounding_key`
    credits: dict[str, str] = field(default_factory=dict)  # by asset id; empty where none is recorded

    def add_scene(self, scene: Scene) -> None:
        """Record the scene's classes, surroundings and credits."""
        self.classes.update(scene.world.classes)
        self.surroundings.update(
            {surrounding_key(description): description for description in scene.world.descriptions.values()}
        )
        grounds = [scene.world.ground.material] if scene.world.ground else []
        assets = (*(placement.asset for placement in scene.world.placements), *grounds, scene.view.lighting.hdri)
        self.credits.update({asset.id: scene.credits.get(asset.id, "") for asset in assets})

    def add(self, other: "Findings") -> None:
        """Merge in the findings of another batch."""
        self.records += other.records
        self.objects += other.objects
        for name in ("scenes", "notes", "classes", "surroundings", "credits"):
            getattr(self, name).update(getattr(other, name))


def surrounding_key(surrounding: Description) -> str:
    """Return a key for a container, distractor or ground that cannot be a class's id."""
    return f"#{digest(repr(surrounding))}"
