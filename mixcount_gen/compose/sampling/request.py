"""What a recipe asks for. Whatever it leaves as None, the sampler draws from the settings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from mixcount_gen.compose.layouts import Arrange
from mixcount_gen.core.arrays import Quaternion
from mixcount_gen.core.camera import Camera
from mixcount_gen.core.catalog import Catalog, Record
from mixcount_gen.core.random_streams import Rng

Choice = Record[Any] | str  # a record, or an id, category, family or tag of which one is picked


@dataclass(frozen=True)
class Pose:
    """Where an object is laid down, in metres from the centre of the ground."""

    x: float
    y: float
    turn: float = 0.0  # degrees about Z
    rotation_xyzw: Quaternion | None = None  # before the turn; by default one of its resting poses


@dataclass(frozen=True)
class Target:
    """A class to count."""

    of: Choice
    count: int | None = None
    size: float | None = None  # metres along the longest side
    poses: Sequence[Pose] = ()  # one for each copy, in place of a count and a layout


@dataclass(frozen=True, kw_only=True)
class SceneRequest:
    """What a recipe asks of one scene. Whatever is None is drawn from the settings."""

    targets: Sequence[Target] | None = None
    layout: str | Arrange | None = None
    containers: Sequence[Choice] | Choice | None = None
    distractors: Sequence[Choice] | Choice | None = None
    ground: Choice | None = None
    hdri: Choice | None = None
    lamp: str | None = None
    elevation: float | None = None  # degrees
    focal_length: float | None = None  # mm
    camera: Camera | None = None  # fixed, which turns framing off
    tags: Sequence[str] = ()


Recipe = Callable[[Rng, Catalog], SceneRequest]


def default_recipe(rng: Rng, catalog: Catalog) -> SceneRequest:
    """Return a request that leaves every choice to the settings."""
    return SceneRequest()
