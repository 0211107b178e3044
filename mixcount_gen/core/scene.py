"""A scene as plain values: a world, and one view of it. The world is Z up, in metres, with the ground at 0."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np

from mixcount_gen.core.arrays import Array, Quaternion, Vec2, Vec3, quaternion, vec3
from mixcount_gen.core.camera import Camera, pose_matrix
from mixcount_gen.core.catalog import AssetRef, AssetStore, Description
from mixcount_gen.core.counting import CountingRule
from mixcount_gen.core.mesh import Material, Part

Role = Literal["target", "distractor", "container"]
GROUND_ID = 0  # in the instance map, where the background has it too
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
    appearance_seed: int = 0  # decides where its stains and scuffs fall

    @cached_property
    def world_from_model(self) -> Array:
        return pose_matrix(self.position, self.rotation_xyzw, self.size)

    def moved(self, offset: Array) -> "Placement":
        return replace(self, position=vec3(offset + self.position))


def standing(id_: int, role: Role, asset: AssetRef, size: float, turn: float, store: AssetStore) -> Placement:
    """Return a placement that is upright on the ground at the origin, turned by `turn` radians about Z."""
    lift = size * (_CLEARANCE - float(store.model(asset).vertices[:, 2].min()))
    return Placement(id_, role, asset, size, (0.0, 0.0, lift), quaternion([0, 0, np.sin(turn / 2), np.cos(turn / 2)]))


@dataclass(frozen=True)
class Ground:
    """A level, textured square, centred on the origin."""

    material: AssetRef
    width: float
    tile_width: float  # of one repeat of the material
    rotation: float = 0.0  # radians about Z
    offset: Vec2 = (0.0, 0.0)  # of the material, in tiles
    motif_color: Vec3 | None = None  # repaints a repetitive material's marks

    def mesh(self, material: Material) -> Part:
        square = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * self.width / 2
        cos, sin = np.cos(self.rotation), np.sin(self.rotation)
        vertices = np.column_stack([square @ [[cos, sin], [-sin, cos]], np.zeros(4)])
        faces = np.array([[0, 1, 2], [0, 2, 3]])
        return Part(vertices, faces, material.with_motif_in(self.motif_color), uv=self.uv_at(vertices, material)[faces])

    def uv_at(self, points: Array, material: Material) -> Array:
        """Return (N, 2) texture coordinates for these points of the world."""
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
        """Return the blur's sigma in the pixels of a picture of this size."""
        return self.blur * max(width, height) / _BLUR_REFERENCE_SIDE


@dataclass(frozen=True)
class World:
    """What is there, whoever looks at it."""

    placements: tuple[Placement, ...]
    ground: Ground | None = None
    environment: str = ""  # the name of the environment that made it
    classes: Mapping[str, Description] = field(default_factory=dict)  # the target classes by class id, in order
    descriptions: Mapping[int, Description] = field(default_factory=dict)  # of all but the targets, by instance id
    lookalikes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by class, those to tell it from

    @cached_property
    def by_id(self) -> dict[int, Placement]:
        return {placement.id: placement for placement in self.placements}

    @cached_property
    def targets(self) -> list[Placement]:
        return [placement for placement in self.placements if placement.role == "target"]

    @cached_property
    def target_sizes(self) -> Array:
        """An array that gives each target's size at its id."""
        sizes = np.ones(1 << 16)
        sizes[[target.id for target in self.targets]] = [target.size for target in self.targets]
        return sizes

    def target_map(self, instances: Array) -> Array:
        """Return the instance map with everything but the targets set to 0."""
        is_target = np.zeros(1 << 16, bool)
        is_target[[target.id for target in self.targets]] = True
        return instances * is_target[instances]


@dataclass(frozen=True)
class View:
    """How one picture of a world is taken."""

    camera: Camera
    lighting: Lighting
    effects: Effects = Effects()
    quality: str = "standard"
    noise_seed: int = 0
    exposure: float | None = None  # the gain on the rendered light; None until it has been metered


@dataclass(frozen=True)
class Scene:
    """A world, one view of it, and the rule by which its objects are counted there."""

    world: World
    view: View
    rule: CountingRule
    index: int = 0
    split: str = "train"
    tags: tuple[str, ...] = ()
    absent: Mapping[str, Description] = field(default_factory=dict)  # classes to ask about that are not there
    relaxed: tuple[str, ...] = ()  # what was changed from the first plan, so that the scene could be made
    credits: Mapping[str, str] = field(default_factory=dict)  # by asset id

    def with_world(self, **changes: Any) -> "Scene":
        return replace(self, world=replace(self.world, **changes))

    def with_view(self, **changes: Any) -> "Scene":
        return replace(self, view=replace(self.view, **changes))
