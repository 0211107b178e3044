"""Knowing a recipe by what it asks for.

A recipe can depend on any code or file, so its source says little. Its requests say all: two recipes that ask the same
of a scene make the same scene.
"""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any, cast

import numpy as np

from mixcount_gen.compose.layouts import Arrange
from mixcount_gen.compose.layouts.area import Area, ground_grid
from mixcount_gen.compose.layouts.floor import Floor
from mixcount_gen.compose.sampling.request import SceneRequest
from mixcount_gen.compose.sampling.sampler import Sampler
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.catalog import AssetRef, AssetStore, Record
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.files import digest
from mixcount_gen.core.mesh import Body, Material, Model, Part
from mixcount_gen.core.random_streams import Streams
from mixcount_gen.core.scene import Placement
from mixcount_gen.dataset.manifest import RequestSummary

_DIGITS = 9  # the last ones can differ between machines
_REHEARSED_COPIES, _MAX_REHEARSED_COPIES = 12, 200


def request_summary(sampler: Sampler, index: int) -> RequestSummary:
    """The values that the recipe gives for a scene, by their place in its request."""
    return dict(_values(sampler.request(Streams(sampler.config.seed, index)), ""))


def probe(sampler: Sampler, index: int) -> RequestSummary:
    """Like `request_summary`, and with what a layout function does, which takes longer to find out."""
    summary, request = request_summary(sampler, index), sampler.request(Streams(sampler.config.seed, index))
    if summary != dict(_values(request, "")):
        raise BadInput("The recipe asks for something else each time. Draw all its randomness from rng.")
    if callable(request.layout):
        summary["the layout's result"] = _rehearsed(request.layout, request)
    return summary


def _values(thing: Any, place: str) -> Iterator[tuple[str, str]]:
    if isinstance(thing, Record):
        yield place, thing.ref.id
    elif callable(thing):
        yield place, getattr(thing, "__name__", "custom")
    elif is_dataclass(thing):
        for field in fields(thing):
            value = getattr(thing, field.name)
            if value is not field.default:
                yield from _values(value, f"{place}.{field.name}".lstrip("."))
    elif isinstance(thing, list | tuple | np.ndarray):
        items = [pair for number, item in enumerate(thing) for pair in _values(item, f"{place}[{number}]")]
        is_long = place.endswith("poses")
        yield from [(place, f"{len(thing)} poses ({digest(str(items))[:8]})")] if is_long else items or [(place, "[]")]
    else:
        yield place, f"{thing:.{_DIGITS}g}" if isinstance(thing, int | float | np.number) else str(thing)


def _rehearsed(layout: Arrange, request: SceneRequest) -> str:
    """A digest of where the layout puts stand-ins, which need no assets or physics, on a square metre."""
    names = [
        target.of.ref.id if isinstance(target.of, Record) else target.of
        for target in request.targets or ()
        for _ in range(min(target.count or _REHEARSED_COPIES, _MAX_REHEARSED_COPIES))
    ] or ["object"] * _REHEARSED_COPIES
    objects = [Placement(id_, "target", AssetRef(name, ""), 0.02) for id_, name in enumerate(names, start=1)]
    rng, (spots, cell) = np.random.default_rng(0), ground_grid(np.full(2, -0.5), np.full(2, 0.5))
    upright = np.array([[0.0, 0.0, 0.0, 1.0]])
    floor = Floor(
        rng, Area(spots, cell, spots, spots), (), 0.02, 0.03, lambda _: upright, cast(AssetStore, _StandIns())
    )
    try:
        poses = [(placed.id, *placed.position, *placed.rotation_xyzw) for placed in layout(rng, objects, floor)]
    except Exception as error:  # it may rely on the real objects; making the scene will report a true mistake
        return type(error).__name__
    return digest((np.round(poses, 5) + 0.0).tobytes())[:8]


class _StandIns:
    """As much of an asset store as a floor uses. Every model is one tetrahedron."""

    _CORNERS: Array = np.array([[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]]) / 2

    def __init__(self) -> None:
        self._model = Model((Part(self._CORNERS, np.array([[0, 1, 2]]), Material()),), 1.0)

    def model(self, asset: AssetRef, shape: int = 0) -> Model:
        return self._model

    def body(self, asset: AssetRef, shape: int = 0) -> Body:
        return Body(
            (), (), footprint=1.0, thickness=1.0, stroke=1.0, colors=np.ones((1, 3)), is_see_through=False, metallic=0.0
        )
