"""Settings that no scene could meet with this catalog: a default is adapted, and a given value is refused."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

import numpy as np

from mixcount_gen.compose.environments.environment import Environment
from mixcount_gen.compose.sampling.class_sampler import real_size
from mixcount_gen.compose.sampling.classes import Compatible, differ_in_kind, distinct_classes
from mixcount_gen.compose.sampling.feasibility import is_resolved, longest_in_view
from mixcount_gen.compose.sampling.plan import REPETITIVE, SELF_SIMILAR, ClassGroup
from mixcount_gen.compose.sampling.request import SceneRequest
from mixcount_gen.compose.sampling.size_twins import can_have_twins
from mixcount_gen.config import Config, Draw, with_defaults
from mixcount_gen.config.schema import Section
from mixcount_gen.core.catalog import Catalog, Record
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.mesh import Model

_ALWAYS_RESOLVED = 100  # pixels across; this saves building a model just to measure it
_MAX_TRIED, _MAX_MEASURED = 6, 60  # classes; a longer list is taken to hold one that will do


def with_possible_chances(config: Config, catalogs: Sequence[Catalog], compatible: Compatible) -> Config:
    """Adapt each default chance that no split can meet. Raises `BadInput` if any split cannot meet a given one."""
    splits_that_need = Counter[tuple[str, float]]()
    for catalog in catalogs:
        for key, value, reason in _impossible_chances(config, catalog, compatible):
            if config.is_given(key):
                raise BadInput(f"{key}: {config.value_of(key):g} cannot be met, as {reason}. Set it to {value:g}.")
            splits_that_need[key, value] += 1
    return with_defaults(config, dict(change for change, splits in splits_that_need.items() if splits == len(catalogs)))


def _impossible_chances(config: Config, catalog: Catalog, compatible: Compatible) -> Iterator[tuple[str, float, str]]:
    """Yield the key of each chance that cannot be met, the only value that it can have, and the reason."""
    settings, objects = config.classes, catalog.objects
    has_one_class = settings.per_scene.high < 2
    if settings.lookalike and (has_one_class or not _has_lookalikes(objects, compatible)):
        in_grey = " without colour" if config.image.monochrome else ""
        reason = f"no two classes are look-alikes that can be told apart{in_grey}"
        yield "classes.lookalike", 0.0, "a scene has one class" if has_one_class else reason
    elif settings.lookalike < 1 and config.is_given("classes.lookalike"):
        min_classes = int(settings.per_scene.low)
        if len(distinct_classes(objects, min_classes, differ_in_kind)) < min_classes:
            yield "classes.lookalike", 1.0, f"any {min_classes} of the classes have look-alikes among them"
    if settings.size_lookalike and (has_one_class or not any(map(can_have_twins, objects))):
        yield "classes.size_lookalike", 0.0, "a scene has one class" if has_one_class else "every class states its size"
    self_similar = {SELF_SIMILAR in record.tags for record in objects}
    if self_similar == {False} and settings.self_similar:
        yield "classes.self_similar", 0.0, f"no class has the tag {SELF_SIMILAR}"
    if self_similar == {True} and settings.self_similar < 1:
        yield "classes.self_similar", 1.0, f"every class has the tag {SELF_SIMILAR}"
    if config.ground.matched and not any(REPETITIVE in ground.tags for ground in catalog.materials):
        yield "ground.matched", 0.0, f"no ground has the tag {REPETITIVE}"
    if config.container.probability and not catalog.containers:
        yield "container.probability", 0.0, "classes.exclude or splits.hold_out leaves no container"


def _has_lookalikes(records: Sequence[Record[Model]], compatible: Compatible) -> bool:
    groups = defaultdict(list)
    for record in records:
        for key in (record.description.category, record.ref.digest, *record.lookalikes):
            groups[key].append(record)
    pairs = (pair for group in groups.values() for pair in combinations(group, 2))
    return any(a.resembles(b) and compatible(a, b) for a, b in pairs)


def check_classes_can_appear(environment: Environment, catalog: Catalog) -> None:
    """Refuse an included name, or a whole catalog, of which no class could be counted in any scene."""
    config = environment.config
    if not config.objects.count.high:
        return
    named: Mapping[str, Sequence[Record[Model]]] = {
        f"'{name}' of classes.include": [record for record in catalog.objects if record.answers_to(name)]
        for name in config.classes.include
    }
    check = _check_under_a_fixed_camera if config.camera.is_fixed else _check_when_framed
    for name, records in (named or {"every class": catalog.objects}).items():
        if records:  # classes.exclude may have taken them all
            check(name, records, environment)


def _check_under_a_fixed_camera(name: str, records: Sequence[Record[Model]], environment: Environment) -> None:
    config, store = environment.config, environment.store
    key, heights = "camera.height" if config.camera.height else "camera.pose", config.camera.height
    nearest, farthest = (
        type(environment)(_with_most_pixels(config, height), store)
        .draw_camera(np.random.default_rng(0), SceneRequest())
        .fixed
        for height in ((heights.low, heights.high) if heights else (None, None))
    )
    assert nearest is not None
    assert farthest is not None
    fitting = [record for record in records if real_size(record) <= longest_in_view(environment, farthest)]
    if not fitting:
        raise BadInput(f"{key}: {name} is too large for the view. Raise the camera, or widen objects.region.")
    scale = nearest.focal_px / nearest.focus_distance
    largest = sorted(fitting, key=real_size, reverse=True)[:_MAX_TRIED]
    if not any(
        is_resolved(ClassGroup(record, 1, real_size(record)), scale, config.visibility.rule, store)
        for record in largest
    ):
        raise BadInput(
            f"{key}: from {nearest.focus_distance:.3g} m a pixel spans {1000 / scale:.2g} mm, so {name} is too small "
            "or thin to count. Lower the camera, or raise camera.focal_px."
        )


def _with_most_pixels(config: Config, height: float | None) -> Config:
    """Return the config with the camera at one height, and the most pixels on an object that it allows."""

    def highest(section: Section, *names: str) -> dict[str, Draw]:
        return {name: Draw(draw.high, draw.high) for name, draw in section if name in names}

    lens = highest(config.camera, "elevation", "focal_length")
    camera = config.camera.model_copy(update={**lens, "height": height and Draw(height, height)})
    image = config.image.model_copy(update=highest(config.image, "width", "height"))
    return config.model_copy(update={"camera": camera, "image": image})


def _check_when_framed(name: str, records: Sequence[Record[Model]], environment: Environment) -> None:
    config, store = environment.config, environment.store
    width, height, min_count = config.image.width.high, config.image.height.high, max(config.objects.count.low, 1)
    across = np.sqrt(width * height * config.max_layers / min_count)  # if they were to tile the picture
    if across >= _ALWAYS_RESOLVED or len(records) > _MAX_MEASURED:
        return
    for record in records:
        length = min(across / np.sqrt(store.body(record.ref).footprint), np.hypot(width, height))
        if is_resolved(ClassGroup(record, 1, 1.0), length, config.visibility.rule, store):
            return
    raise BadInput(
        f"objects.count: with {min_count:,} objects in {width} x {height} pixels, {name} is too thin to count. "
        "Lower objects.count, or raise image.width and image.height."
    )
