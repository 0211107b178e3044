"""Running users' code: recipes and layouts, whose mistakes are reported at their own line."""

import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from mixcount_gen.compose.layouts import LAYOUTS, Arrange, Crowded, Layout
from mixcount_gen.compose.layouts.floor import Floor
from mixcount_gen.compose.sampling.plan import ClassGroup
from mixcount_gen.compose.sampling.request import Recipe, SceneRequest, Target
from mixcount_gen.config import Config, load_config
from mixcount_gen.config.schema import MAX_CONTAINERS, MAX_DISTRACTORS, MAX_OBJECTS
from mixcount_gen.core.catalog import Catalog
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.random_streams import Rng
from mixcount_gen.core.scene import Placement

_PACKAGE = Path(__file__).parents[2]


@contextmanager
def users_code(name: str) -> Iterator[None]:
    """Turn an exception into a `BadInput` whose traceback shows only the user's own lines."""
    try:
        yield
    except Crowded:
        raise
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        users_frames = [
            frame
            for frame in frames
            if not Path(frame.filename).is_relative_to(_PACKAGE) and "contextlib" not in frame.filename
        ]
        lines = [*traceback.format_list(users_frames), *traceback.format_exception_only(error)]
        raise BadInput(f"{name} failed:\n{''.join(lines).rstrip()}") from error


def ask(recipe: Recipe, rng: Rng, catalog: Catalog, config: Config) -> SceneRequest:
    """Run a recipe and return its request. Raises `BadInput` if it fails or the request is invalid."""
    with users_code("The recipe"):
        request = recipe(rng, catalog)
    if problem := next(_problems(request, config), None):
        raise BadInput(f"The recipe {problem}.")
    return request


def as_list(choices: Any) -> list[Any]:
    return list(choices) if isinstance(choices, list | tuple) else [choices]


def layout_for(wanted: str | Arrange, groups: Sequence[ClassGroup]) -> Layout:
    """Return the layout for a recipe's poses, for a built-in layout's name, or for a user's function."""
    if any(group.poses for group in groups):
        return Layout(
            "posed",
            lambda rng, objects, floor: _as_posed(groups, objects, floor),
            needs_level_floor=True,
            is_axis_aligned=True,
        )
    if isinstance(wanted, str):
        return LAYOUTS[wanted.lower()]

    def checked(rng: Rng, objects: Sequence[Placement], floor: Floor) -> list[Placement]:
        with users_code("The layout"):
            placed = list(wanted(rng, objects, floor))
            if sorted(placement.id for placement in placed) != [placement.id for placement in objects]:
                raise ValueError(f"it was given {len(objects)} objects, and must return each of them once")
        return placed

    return Layout(getattr(wanted, "__name__", "custom"), checked, needs_level_floor=True)


def _as_posed(groups: Sequence[ClassGroup], objects: Sequence[Placement], floor: Floor) -> Iterator[Placement]:
    for group in groups:
        copies = (placement for placement in objects if placement.asset == group.record.ref)
        for placement, pose in zip(copies, group.poses, strict=True):
            yield floor.lay(placement, pose.x, pose.y, pose.turn, pose.rotation_xyzw)


def _problems(request: Any, config: Config) -> Iterator[str]:
    """Yield what is wrong with a request. Take only the first, as later checks rely on the earlier ones."""
    if not isinstance(request, SceneRequest):
        yield f"must return a SceneRequest, not {request!r:.60}"
    targets = as_list(request.targets or [])
    if not isinstance(request.targets or [], list | tuple) or not all(isinstance(target, Target) for target in targets):
        yield "must give targets as a list, such as [Target('die', count=5)]"
    for target in targets:
        if target.count is not None and not (isinstance(target.count, int | np.integer) and target.count >= 0):
            yield f"gives a count of {target.count!r}; it must be a whole number, 0 or more"
        if target.size is not None and not (
            isinstance(target.size, int | float | np.floating) and 1e-4 <= target.size <= 10
        ):
            yield f"gives a size of {target.size!r}; it must be in metres, from 0.0001 to 10"
        if bool(target.poses) != bool(targets[0].poses) or (
            target.poses and target.count not in (None, len(target.poses))
        ):
            yield "must give a pose for every object of every target, or for none"
    if any(target.poses for target in targets) and len(as_list(request.containers or [])) > 1:
        yield "gives poses, so it can have one container at most"
    if sum(len(target.poses) or target.count or 0 for target in targets) > MAX_OBJECTS or len(targets) > 255:
        yield f"asks for more than {MAX_OBJECTS:,} objects or 255 classes"
    for kind, limit in (("containers", MAX_CONTAINERS), ("distractors", MAX_DISTRACTORS)):
        if len(as_list(getattr(request, kind) or [])) > limit:
            yield f"asks for more than {limit} {kind}"
    if isinstance(request.tags, str):
        yield "must give tags as a list"
    yield from _refused_as_settings(request, config)


def _refused_as_settings(request: SceneRequest, config: Config) -> Iterator[str]:
    """Yield a problem if a value of the request is outside the limits of the setting that it replaces."""
    settings = {
        "layout": None if callable(request.layout) else request.layout,
        "lighting.lamps": request.lamp,
        "camera.elevation": request.elevation,
        "camera.focal_length": request.focal_length,
        "visibility.policy": config.visibility.policy,
    }
    if camera := request.camera:
        settings |= {
            "image.width": camera.width,
            "image.height": camera.height,
            "camera.pose": camera.world_from_camera.tolist(),
        }
    try:
        load_config(settings)
    except BadInput as error:
        yield f"gives a bad value for {str(error).rstrip('.')}"
