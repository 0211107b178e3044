"""`scene.json`, in which the fields of a scene, its world and its view stand side by side."""

from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic_core import to_json

from mixcount_gen.core.catalog import Description
from mixcount_gen.core.scene import GROUND_ID, Scene
from mixcount_gen.dataset.provenance import Provenance

_ONLY_ENVIRONMENT_OF_RELEASE_1 = "table"


class _FirstRelease(BaseModel):
    """Release 0.1.0 listed the descriptions of the containers, the distractors and the ground, in that order."""

    surroundings: list[Description] | None = None


def scene_to_json(scene: Scene, provenance: Provenance) -> bytes:
    """Every value is written as its field's type, so that a scene that is read and written again has the same bytes."""
    adapter = _adapter(Scene)
    values = adapter.dump_python(adapter.validate_python(adapter.dump_python(scene, warnings=False)))
    world, view = values.pop("world"), values.pop("view")
    return to_json({**world, **view, **values, "provenance": provenance})


def scene_from_json(content: bytes) -> Scene:
    """Raises pydantic's `ValidationError` if the file is damaged."""
    values = _adapter(dict[str, Any]).validate_json(content)
    scene: Scene = _adapter(Scene).validate_python({**values, "world": values, "view": values})
    surroundings = _FirstRelease.model_validate(values).surroundings
    return scene if surroundings is None else _migrated(scene, surroundings)


def _migrated(scene: Scene, surroundings: list[Description]) -> Scene:
    """In release 0.1.0 an object's id also seeded its appearance."""
    placements = scene.world.placements
    ids = [placement.id for placement in placements if placement.role != "target"]
    return scene.with_world(
        placements=tuple(replace(placement, appearance_seed=placement.id) for placement in placements),
        descriptions=dict(zip([*ids, GROUND_ID], surroundings, strict=False)),
        environment=_ONLY_ENVIRONMENT_OF_RELEASE_1,
    )


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
