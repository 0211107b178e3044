"""Fitting the settings to each other and to the catalog.

A default is adjusted where it cannot be met. A value that the user set is never changed: it is refused instead.
"""

import math
from typing import Any

from mixcount_gen.config.schema import MAX_OBJECTS, Config
from mixcount_gen.config.values import Draw
from mixcount_gen.core.errors import BadInput

# Image area for each object, in multiples of `visibility.min_pixels`. Gaps, margins and overlaps take the rest.
_MIN_ROOM = 8
_COMFORTABLE_ROOM = 20
_TRUE_SCALE_DEFAULTS = {
    "objects.sizes": "real",
    "classes.size_lookalike": 0.0,
    "container.count": Draw(1, 1),
    "container.spill": 0.0,
    "distractors.count": Draw(0, 0),
}
_FIXED_CAMERA_DEFAULTS = {
    "camera.elevation": Draw(90.0, 90.0),
    "camera.roll": Draw(0.0, 0.0),
    "camera.focal_length": Draw(35.0, 35.0),
    "camera.depth_of_field": 0.0,
    "container.probability": 0.0,
}


def fit_settings(config: Config) -> Config:
    """Return the config with its defaults adjusted to suit the values that the user set."""
    if config.camera.is_fixed:
        config = with_defaults(at_true_scale(config), _FIXED_CAMERA_DEFAULTS)
    if config.objects.sizes != "fitted" or config.classes.lookalike == 0:
        config = with_defaults(config, {"classes.size_lookalike": 0.0})
    return _fit_counts(config)


def at_true_scale(config: Config) -> Config:
    """Return the config with the defaults for scenes in which nothing is rescaled."""
    return with_defaults(config, _TRUE_SCALE_DEFAULTS)


def fit_to_catalog(config: Config, distinct_classes: int) -> Config:
    """Make the number of classes in a scene agree with how many the catalog can tell apart."""
    per_scene = config.classes.per_scene
    if per_scene.high > distinct_classes and "per_scene" in config.classes.model_fields_set:
        where = "the catalog" if config.splits.hold_out == "none" else "the smallest split under splits.hold_out"
        raise BadInput(
            f"classes.per_scene: asks for {per_scene.high} classes, but {where} has only {distinct_classes} that "
            f"text can tell apart. Lower classes.per_scene to {distinct_classes}, or add to assets.objects."
        )
    return with_defaults(config, {"classes.per_scene": per_scene.clipped(high=distinct_classes)})


def _fit_counts(config: Config) -> Config:
    """Make the number of objects agree with the number of classes and the image's size."""
    classes = config.classes.per_scene.high if config.objects.per == "class" else 1
    config = with_defaults(config, {"objects.count": _default_count(config)})
    if config.objects.per == "scene":
        config = _fit_count_and_classes(config)
    max_objects = int(config.objects.count.high * classes)
    if max_objects > MAX_OBJECTS:
        raise BadInput(
            f"objects.count: {classes} classes could make {max_objects:,} objects. "
            f"The limit is {MAX_OBJECTS:,} a scene."
        )
    capacity = _capacity(config, _MIN_ROOM / config.max_layers)
    if max_objects > capacity:
        side = math.ceil(math.sqrt(max_objects * _MIN_ROOM / config.max_layers * config.visibility.min_pixels))
        raise BadInput(
            f"objects.count: {max_objects:,} objects of at least {config.visibility.min_pixels} pixels cannot "
            f"fit in {config.image.width.low} x {config.image.height.low} pixels. Lower objects.count to "
            f"{capacity // classes:,}, raise image.width and image.height to {side}, or lower visibility.min_pixels."
        )
    return config


def has_default_count(config: Config) -> bool:
    """Return whether `objects.count` is its default range, in which case a scene's count may be lowered."""
    count = config.objects.count
    return count.low < count.high and not count.choices and count == _default_count(config)


def _default_count(config: Config) -> Draw:
    """Return the default range of counts, capped at what fits comfortably in the smallest image."""
    classes = config.classes.per_scene.high if config.objects.per == "class" else 1
    return Config().objects.count.clipped(high=max(1, _capacity(config, _COMFORTABLE_ROOM) // classes))


def _fit_count_and_classes(config: Config) -> Config:
    """Adjust the default count and number of classes so that every class in a scene gets an object."""
    per_scene = config.classes.per_scene.clipped(high=max(1, config.objects.count.high))
    config = with_defaults(config, {"classes.per_scene": per_scene})
    config = with_defaults(config, {"objects.count": config.objects.count.clipped(low=config.classes.per_scene.low)})
    count, per_scene = config.objects.count, config.classes.per_scene
    if "per_scene" in config.classes.model_fields_set and 0 < count.low < per_scene.low:
        raise BadInput(
            f"objects.count: {count.low} is too few for classes.per_scene = {per_scene.low}, as every class gets an "
            f"object. Raise objects.count to {per_scene.low} or lower classes.per_scene."
        )
    return config


def _capacity(config: Config, room: float) -> int:
    """Return how many objects fit in the smallest image if each takes `room` times `visibility.min_pixels`."""
    return int(config.image.width.low * config.image.height.low // (room * config.visibility.min_pixels))


def with_defaults(config: Config, defaults: dict[str, Any]) -> Config:
    """Return the config with new defaults, keeping every value that the user set."""
    for key, value in defaults.items():
        section_name, name = key.split(".")
        section = getattr(config, section_name)
        if name not in section.model_fields_set:
            updated = type(section).model_construct(section.model_fields_set, **{**dict(section), name: value})
            config = config.model_copy(update={section_name: updated})
    return config
