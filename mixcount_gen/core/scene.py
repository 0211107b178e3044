"""A finished scene as plain values: enough to render it again. The world is Z up, in metres, with the ground at 0."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

import numpy as np

from mixcount_gen.core.arrays import Array, Quaternion, Vec2, Vec3, quaternion, vec3
from mixcount_gen.core.camera import Camera, pose_matrix
from mixcount_gen.core.catalog import AssetRef, AssetStore, Description
from mixcount_gen.core.counting import CountingRule
from mixcount_gen.core.mesh import Material

Role = Literal["target", "distractor", "container"]
BEST_VIEW = (42.0, 25.0)  # the elevation and azimuth from which a model, as it is built or saved, shows best
_BLUR_REFERENCE_SIDE = 1024
_CLEARANCE = 2e-4  # in model lengths, so that a flat base does not share its plane with the ground


@dataclass(frozen=True)
class Placement:
    id: int  # its value in the instance map
    role: Role
    asset: AssetRef
    size: float  # the longest side of the model's bounding box
    position: Vec3 = (0.0, 0.0, 0.0)
    rotation_xyzw: Quaternion = (0.0, 0.0, 0.0, 1.0)
    shape: int = 0
    tint: Vec3 = (1.0, 1.0, 1.0)
    container: int | None = None  # the id of the container that it lies in
    on_rim: bool = False  # neither plainly in a container nor plainly out of it
    row: int | None = None  # of a grid, from the far side

    @cached_property
    def world_from_model(self) -> Array:
        return pose_matrix(self.position, self.rotation_xyzw, self.size)

    def moved(self, offset: Array) -> "Placement":
        return replace(self, position=vec3(offset + self.position))


def standing(id_: int, role: Role, asset: AssetRef, size: float, turn: float, store: AssetStore) -> Placement:
    """Upright on the ground at the origin, turned by radians about Z."""
    lift = size * (_CLEARANCE - float(store.model(asset).vertices[:, 2].min()))
    return Placement(id_, role, asset, size, (0.0, 0.0, lift), quaternion([0, 0, np.sin(turn / 2), np.cos(turn / 2)]))


@dataclass(frozen=True)
class Ground:
    """A square table top, centred on the origin."""

    material: AssetRef
    width: float
    tile_width: float  # of one repeat of the material
    rotation: float = 0.0  # radians about Z
    offset: Vec2 = (0.0, 0.0)  # of the material, in tiles
    motif_color: Vec3 | None = None  # repaints a repetitive material's marks

    def uv_at(self, points: Array, material: Material) -> Array:
        """(N, 2): where in its material's maps these points of the world lie."""
        cos, sin = np.cos(self.rotation), np.sin(self.rotation)
        rows, columns = (1, 1) if material.color_map is None else material.color_map.shape[:2]
        return points[:, :2] @ [[cos, -sin], [sin, cos]] / self.tile_width * (1, columns / rows) + self.offset


@dataclass(frozen=True)
class Lamp:
    """A glowing rectangle that faces the origin, or a sun in its direction. The camera never sees it."""

    kind: str  # softbox, tube, sun or flash
    position: Vec3
    sides: Vec2
    strength: float  # at the origin, on a surface facing it, where a sky of strength 1 gives 1
    color: Vec3 = (1.0, 1.0, 1.0)


@dataclass(frozen=True)
class Lighting:
    hdri: AssetRef
    rotation: float = 0.0  # radians about Z
    strength: float = 1.0
    lamps: tuple[Lamp, ...] = ()


@dataclass(frozen=True)
class Effects:
    noise: float = 0.0  # the deviation of white, in linear light
    vignette: float = 0.0  # the share of light lost in the corners
    blur: float = 0.0  # a Gaussian's sigma, in pixels of a picture 1024 long
    jpeg_quality: int = 95
    monochrome: bool = False
    exposure: float = 0.0  # stops above what shows the objects' own colours
    contrast: float = 1.0  # the power that light is raised to
    color_cast: tuple[float, float] = (0.0, 0.0)  # the stops by which red and blue stand above green

    def blur_sigma(self, width: int, height: int) -> float:
        """In the pixels of a picture of this size."""
        return self.blur * max(width, height) / _BLUR_REFERENCE_SIDE


@dataclass(frozen=True)
class Scene:
    camera: Camera
    placements: tuple[Placement, ...]
    ground: Ground | None
    lighting: Lighting
    rule: CountingRule
    index: int = 0
    split: str = "train"
    tags: tuple[str, ...] = ()
    classes: Mapping[str, Description] = field(default_factory=dict)  # the target classes by id, in order
    surroundings: tuple[Description, ...] = ()  # the containers in order, the distractors, and the ground
    absent: Mapping[str, Description] = field(default_factory=dict)  # classes to ask about that are not there
    lookalikes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by class, those to tell it from
    relaxed: tuple[str, ...] = ()  # what was changed from the first plan, so that the scene could be made
    credits: Mapping[str, str] = field(default_factory=dict)  # by asset id
    quality: str = "standard"
    noise_seed: int = 0
    effects: Effects = Effects()
    exposure: float | None = None  # the gain on the rendered light; None until it has been metered

    @property
    def targets(self) -> list[Placement]:
        return [placement for placement in self.placements if placement.role == "target"]

    @cached_property
    def target_sizes(self) -> Array:
        """By id."""
        sizes = np.ones(1 << 16)
        sizes[[target.id for target in self.targets]] = [target.size for target in self.targets]
        return sizes

    def target_map(self, instances: Array) -> Array:
        """An instance map with everything but the targets set to 0."""
        is_target = np.zeros(1 << 16, bool)
        is_target[[target.id for target in self.targets]] = True
        return instances * is_target[instances]
