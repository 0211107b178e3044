"""A request with every choice made, before anything is laid out."""

from dataclasses import dataclass, replace
from itertools import permutations
from typing import TYPE_CHECKING, Any

import numpy as np

from mixcount_gen.compose.layouts import Layout
from mixcount_gen.compose.sampling.request import Pose, SceneRequest
from mixcount_gen.core.arrays import Array, Vec2
from mixcount_gen.core.camera import Camera
from mixcount_gen.core.catalog import TRUE_SIZE, Record
from mixcount_gen.core.mesh import Material, Model

if TYPE_CHECKING:
    from mixcount_gen.compose.environments.environment import Environment

REPETITIVE = "repetitive"  # the tag of a ground that has a motif
SELF_SIMILAR = "self-similar"  # the tag of a class with repeated parts
_MAX_LOOKALIKES = 4  # that each class is compared with
_MIN_SIZE_RATIO, _MIN_TRUE_SIZE_RATIO = 1.5, 1.05  # for size alone to tell two classes apart


@dataclass(frozen=True)
class ClassGroup:
    """The copies of one target class. An empty scene has groups with a count of 0, which give it its scale."""

    record: Record[Model]
    count: int
    size: float  # metres along a copy's longest side
    poses: tuple[Pose, ...] = ()

    def is_told_by_size_from(self, other: "ClassGroup") -> bool:
        """Return whether size alone tells this class from the other."""
        record, other_record = self.record, other.record
        ratio = max(self.size / other.size, other.size / self.size)
        if record.description.attributes.get("size") != other_record.description.attributes.get("size"):
            return ratio > _MIN_TRUE_SIZE_RATIO or record.ref.digest == other_record.ref.digest
        if TRUE_SIZE in record.tags & other_record.tags:
            return ratio > _MIN_TRUE_SIZE_RATIO
        return ratio > _MIN_SIZE_RATIO and record.family != other_record.family


@dataclass(frozen=True)
class CameraPlan:
    """How to frame the objects, looking along +Y, unless the camera is `fixed`."""

    width: int
    height: int
    elevation: float  # degrees
    roll: float
    focal_length: float  # mm, on a sensor whose longer side is 36 mm
    depth_of_field: bool
    fill: float  # the share of the picture's side that the subject spans; over 1 crops it
    offset: Vec2  # of the subject from the picture's centre, in half sides
    context: float  # how much of the containers and distractors is part of the subject, from 0 to 1
    fixed: Camera | None = None

    @property
    def toward_camera(self) -> Array:
        if self.fixed:
            return -self.fixed.world_from_camera[:3, 2]
        return np.array([0, -np.cos(np.radians(self.elevation)), np.sin(np.radians(self.elevation))])


@dataclass(frozen=True)
class Plan:
    """Every choice for one scene except where the objects lie."""

    request: SceneRequest
    environment: "Environment"
    groups: tuple[ClassGroup, ...]
    layout: Layout
    coverage: float  # the objects' summed footprints over the area that they are laid out on
    camera: CameraPlan
    ground: Record[Material]
    hdri: Record[Array]
    lamp: str = "none"
    containers: tuple[Record[Model], ...] = ()
    spill: float = 0.0  # the share of the targets that lie around the containers
    distractors: tuple[Record[Model], ...] = ()
    ground_matches: Record[Model] | None = None  # the class whose size and colour the ground's motif takes
    absent: tuple[Record[Model], ...] = ()  # classes that are not there, of which the first that suits is asked about
    laid_apart: frozenset[str] = frozenset()  # the classes whose copies would merge in the picture if they touched
    relaxed: tuple[str, ...] = ()  # what differs from the first draw, so that the scene can be made

    def relaxing(self, name: str, **changes: Any) -> "Plan":
        """Return the plan with these changes, and with `name` added to `relaxed`.

        If changes are given but alter nothing, the plan is returned as it is.
        """
        if changes and all(getattr(self, field) == value for field, value in changes.items()):
            return self
        return replace(self, **changes, relaxed=tuple(sorted({*self.relaxed, name})))

    @property
    def count(self) -> int:
        return sum(group.count for group in self.groups)

    @property
    def targets(self) -> list[Record[Model]]:
        return [group.record for group in self.groups if group.count]

    @property
    def surroundings(self) -> list[Record[Any]]:
        return [*self.containers, *self.distractors, self.ground]

    @property
    def size_twins(self) -> tuple[str, ...]:
        """The ids of the small and the large class of a pair that differs in size alone, if there is one."""
        digests = [record.ref.digest for record in self.targets]
        return tuple(record.ref.id for record in self.targets if digests.count(record.ref.digest) > 1)

    @property
    def lookalikes(self) -> dict[str, tuple[str, ...]]:
        """By class id, the other classes whose objects its own must visibly differ from, the most alike first."""

        def lookalikes_of(group: ClassGroup) -> tuple[str, ...]:
            others = [other.record for other in present if other is not group and not group.is_told_by_size_from(other)]
            others.sort(key=lambda other: (not group.record.resembles(other), other.family != group.record.family))
            return tuple(other.ref.id for other in others[:_MAX_LOOKALIKES])

        present = [group for group in self.groups if group.count]
        return {group.record.ref.id: lookalikes_of(group) for group in present}

    @property
    def tags(self) -> tuple[str, ...]:
        """The layout, the hard cases that the scene holds, and the recipe's own."""
        cases = {
            "empty": not self.count,
            "spill": bool(self.spill and self.count),
            "close-up": self.camera.fill > 1,
            "lookalike": any(a.resembles(b) for a, b in permutations(self.targets, 2)),
            "size-lookalike": bool(self.size_twins),
            SELF_SIMILAR: any(SELF_SIMILAR in record.tags for record in self.targets),
            "patterned-ground": REPETITIVE in self.ground.tags,
            "matched-ground": self.ground_matches is not None,
        }
        return self.layout.name, *(tag for tag, applies in cases.items() if applies), *self.request.tags
