"""What an export learns on its way: what it wrote, who is owed credit, and what the user should be told."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum

from mixcount_gen.core.catalog import Description
from mixcount_gen.core.files import digest
from mixcount_gen.core.scene import Scene


class Kind(Enum):
    CAUTION = "Take care"
    LIMIT = "Past the trainer's limits"
    LEFT_OUT = "Left out"
    CHANGED = "Changed to fit the format"


@dataclass(frozen=True)
class Note:
    """Something that is reported with a number."""

    kind: Kind
    key: str
    text: str  # what the number counts


@dataclass
class Findings:
    scenes: Counter[str] = field(default_factory=Counter)  # by split
    records: int = 0
    objects: int = 0
    notes: Counter[Note] = field(default_factory=Counter)
    classes: dict[str, Description] = field(default_factory=dict)  # by id
    surroundings: dict[str, Description] = field(default_factory=dict)  # by `key_of`
    credits: dict[str, str] = field(default_factory=dict)  # by asset id; empty where none is recorded

    def meet(self, scene: Scene) -> None:
        self.classes.update(scene.world.classes)
        self.surroundings.update({key_of(each): each for each in scene.world.descriptions.values()})
        grounds = [scene.world.ground.material] if scene.world.ground else []
        assets = (*(each.asset for each in scene.world.placements), *grounds, scene.view.lighting.hdri)
        self.credits.update({asset.id: scene.credits.get(asset.id, "") for asset in assets})

    def add(self, other: "Findings") -> None:
        self.records += other.records
        self.objects += other.objects
        for name in ("scenes", "notes", "classes", "surroundings", "credits"):
            getattr(self, name).update(getattr(other, name))


def key_of(surrounding: Description) -> str:
    """A name for a container, distractor or ground that is no class's id."""
    return f"#{digest(repr(surrounding))}"
