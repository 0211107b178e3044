"""Every setting, with its default and its limits."""

from operator import attrgetter
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, model_validator

from mixcount_gen.compose.environments import ENVIRONMENTS
from mixcount_gen.compose.layouts import LAYOUTS
from mixcount_gen.config.values import Draw, drawn, flag, names, number, number_array, option, weighted
from mixcount_gen.core.counting import CountingRule

BUILTIN = "builtin"
MAX_SCENES = 10_000_000
MAX_OBJECTS = 20_000
MAX_PIXELS_A_SIDE = 8_192
MAX_CONTAINERS = 4
MAX_DISTRACTORS = 8
_DEFAULT_LAYOUTS = {name: float(layout.weight) for name, layout in LAYOUTS.items() if layout.weight}
_ROUNDING = 0.015  # so that three shares of 0.33 count as 1
_LAMPS = ("flash", "softbox", "sun", "tube")

Share = Annotated[float, number(float, 0, 1)]
Side = Annotated[Draw, drawn(int, 32, MAX_PIXELS_A_SIDE)]
Sources = Annotated[tuple[str, ...], names(at_least_one=True)]


class Section(BaseModel):
    """A group of settings, which is immutable and refuses unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class ImageSettings(Section):
    width: Side = Draw(1024, 1024)
    height: Side = Draw(1024, 1024)
    format: Annotated[str, option("jpg", "png")] = "jpg"
    monochrome: Annotated[bool, flag()] = False


class AssetSettings(Section):
    objects: Sources = (BUILTIN,)
    containers: Sources = (BUILTIN,)
    distractors: Sources = (BUILTIN,)
    hdris: Sources = (BUILTIN,)
    materials: Sources = (BUILTIN,)


class ClassSettings(Section):
    per_scene: Annotated[Draw, drawn(int, 1, 255)] = Draw(2, 4)  # the class map has 8 bits
    include: Annotated[tuple[str, ...], names()] = ()
    exclude: Annotated[tuple[str, ...], names()] = ()
    lookalike: Share = 0.5
    size_lookalike: Share = 0.06
    self_similar: Share = 0.2


class ObjectSettings(Section):
    count: Annotated[Draw, drawn(int, 0, MAX_OBJECTS)] = Draw(10, 200)
    per: Annotated[str, option("scene", "class")] = "scene"
    distribution: Annotated[str, option("log-uniform", "uniform")] = "log-uniform"
    balance: Annotated[dict[str, float], weighted("mixed", "balanced", "skewed")] = {
        "mixed": 8.0,
        "balanced": 1.0,
        "skewed": 1.0,
    }
    empty: Share = 0.0
    sizes: Annotated[str, option("fitted", "real", "normalized")] = "fitted"
    region: Annotated[tuple[float, ...] | None, number_array(4)] = None
    across_border: Annotated[bool, flag()] = False


class ContainerSettings(Section):
    include: Annotated[tuple[str, ...], names()] = ()
    probability: Share = 0.7
    count: Annotated[Draw, drawn(int, 1, MAX_CONTAINERS)] = Draw(1, 2, (1, 1, 1, 1, 1, 1, 2))
    spill: Share = 0.12


class DistractorSettings(Section):
    count: Annotated[Draw, drawn(int, 0, MAX_DISTRACTORS)] = Draw(0, 3)


class GroundSettings(Section):
    include: Annotated[tuple[str, ...], names()] = ()
    matched: Share = 0.1
    photo: Annotated[tuple[str, ...], names()] = ()
    width: Annotated[float | None, number(float, 0.001, 100)] = None


class LightingSettings(Section):
    lamps: Annotated[dict[str, float], weighted("none", *_LAMPS)] = {"none": 4.0, **dict.fromkeys(_LAMPS, 1.0)}


class CameraSettings(Section):
    elevation: Annotated[Draw, drawn(float, 10, 90)] = Draw(35.0, 90.0)
    focal_length: Annotated[Draw, drawn(float, 12, 400)] = Draw(28.0, 70.0)
    roll: Annotated[Draw, drawn(float, -180, 180)] = Draw(-6.0, 6.0)
    off_center: Annotated[Draw, drawn(float, 0, 0.6)] = Draw(0.0, 0.06)
    depth_of_field: Share = 0.2
    close_up: Share = 0.0
    height: Annotated[Draw | None, drawn(float, 0.01, 20)] = None
    pose: Annotated[tuple[tuple[float, ...], ...] | None, number_array(4, 4)] = None
    focal_px: Annotated[float | None, number(float, 10, 1e6)] = None
    principal_point: Annotated[tuple[float, float] | None, number_array(2)] = None

    @property
    def is_fixed(self) -> bool:
        return bool(self.height or self.pose)


class EffectsSettings(Section):
    exposure: Annotated[Draw, drawn(float, -3, 2)] = Draw(-0.4, 0.1)
    contrast: Annotated[Draw, drawn(float, 0.5, 2)] = Draw(1.0, 1.1)
    color_cast: Annotated[Draw, drawn(float, 0, 1)] = Draw(0.0, 0.1)
    noise: Annotated[Draw, drawn(float, 0, 0.2)] = Draw(0.0, 0.025)
    vignette: Annotated[Draw, drawn(float, 0, 0.8)] = Draw(0.0, 0.3)
    blur: Annotated[Draw, drawn(float, 0, 4)] = Draw(0.0, 0.5)
    jpeg_quality: Annotated[Draw, drawn(int, 10, 100)] = Draw(88, 97)


class VisibilitySettings(Section):
    policy: Annotated[str, option("exact", "natural")] = "exact"
    min_fraction: Share = 0.3
    min_pixels: Annotated[int, number(int, 1)] = 16
    min_legibility: Annotated[float, number(float, 0, 4)] = 1.0

    @property
    def rule(self) -> CountingRule:
        return CountingRule(self.min_fraction, self.min_pixels, self.min_legibility)


class RenderSettings(Section):
    quality: Annotated[str, option("draft", "standard", "high")] = "standard"
    device: Annotated[str, option("auto", "cpu", "optix", "cuda", "hip", "oneapi", "metal")] = "auto"


class OutputSettings(Section):
    instances: Annotated[bool, flag()] = True
    classes: Annotated[bool, flag()] = True
    depth: Annotated[bool, flag()] = True
    normals: Annotated[bool, flag()] = True


class SplitSettings(Section):
    train: Annotated[float, number(float, 0)] = 0.8
    val: Annotated[float, number(float, 0)] = 0.1
    test: Annotated[float, number(float, 0)] = 0.1
    hold_out: Annotated[str, option("none", "class", "category")] = "none"

    @model_validator(mode="after")
    def _check_shares_add_up(self) -> Self:
        given = [share for name, share in self if name in self.model_fields_set and name != "hold_out"]
        total, are_all_given = sum(given), len(given) == 3
        is_whole = are_all_given and (abs(total - 1) < _ROUNDING or total == 100)
        if total and not is_whole and (are_all_given or total > 1 + 1e-9):
            raise ValueError(f"the shares add up to {total:g}. Make train, val and test add up to 1.")
        if not any(self.weights.values()):
            raise ValueError("train, val and test are all 0. Give one a share above 0.")
        return self

    @property
    def weights(self) -> dict[str, float]:
        """The share of each split. Those that the user set are kept, and the defaults divide the remainder."""
        shares = {"train": self.train, "val": self.val, "test": self.test}
        given = {name: share for name, share in shares.items() if name in self.model_fields_set}
        remainder = max(0.0, 1 - sum(given.values()))
        defaults = sum(share for name, share in shares.items() if name not in given)
        return {
            name: given[name] if name in given else round(remainder * shares[name] / defaults, 9) for name in shares
        }


class Config(Section):
    """All the settings of a dataset."""

    seed: Annotated[int, number(int, 0)] = 0
    scenes: Annotated[int, number(int, 1, MAX_SCENES)] = 100
    environment: Annotated[dict[str, float], weighted(*ENVIRONMENTS)] = ENVIRONMENTS
    image: ImageSettings = ImageSettings()
    assets: AssetSettings = AssetSettings()
    classes: ClassSettings = ClassSettings()
    objects: ObjectSettings = ObjectSettings()
    layout: Annotated[dict[str, float], weighted(*LAYOUTS)] = _DEFAULT_LAYOUTS
    container: ContainerSettings = ContainerSettings()
    distractors: DistractorSettings = DistractorSettings()
    ground: GroundSettings = GroundSettings()
    lighting: LightingSettings = LightingSettings()
    camera: CameraSettings = CameraSettings()
    effects: EffectsSettings = EffectsSettings()
    visibility: VisibilitySettings = VisibilitySettings()
    render: RenderSettings = RenderSettings()
    outputs: OutputSettings = OutputSettings()
    splits: SplitSettings = SplitSettings()

    def value_of(self, key: str) -> Any:
        """Return the value of a dotted key, such as `objects.count`."""
        return attrgetter(key)(self)

    def is_given(self, key: str) -> bool:
        """Return whether the user set this dotted key."""
        section, _, name = key.rpartition(".")
        return name in (self.value_of(section) if section else self).model_fields_set

    def is_default(self, key: str) -> bool:
        """Return whether the key has its default value, set or not, so that writing a default down changes no scene."""
        return bool(self.value_of(key) == Config().value_of(key))

    @property
    def piling_layouts(self) -> list[str]:
        """The layouts in use that pile objects up, and so hide some."""
        return [name for name, weight in self.layout.items() if weight and LAYOUTS[name].piles_up]

    @property
    def max_layers(self) -> int:
        """How many pictures' worth of objects a scene can hold, as a heap hides some and a close-up crops some."""
        hidden_factor = 3 if self.piling_layouts else 1
        cropped_factor = 4 if self.camera.close_up else 1
        return hidden_factor * cropped_factor

    def content_settings(self) -> dict[str, Any]:
        """Return the settings that decide what a scene holds, which leaves out the scene total, paths and device."""
        left_out: Any = {"scenes": True, "assets": True, "ground": {"photo"}, "render": {"device"}}
        settings = self.model_dump(mode="json", exclude=left_out)
        settings["splits"] |= self.splits.weights
        return settings
