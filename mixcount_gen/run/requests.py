"""Summaries of a recipe's requests, by which a dataset recognises its recipe.

A recipe can depend on any code or file, so its source does not identify it. Its requests do: two recipes that make the
same request for a scene make the same scene.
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

_SIGNIFICANT_DIGITS = 9  # the last ones can differ between machines
_DEFAULT_STAND_INS, _MAX_STAND_INS = 12, 200


def request_summary(sampler: Sampler, index: int) -> RequestSummary:
    """Return the values that the recipe gives for a scene, keyed by their path in the request."""
    return dict(_flatten(sampler.request(Streams(sampler.config.seed, index)), ""))


def probe(sampler: Sampler, index: int) -> RequestSummary:
    """Return the request's summary with a digest of what its layout function does, which is slower to compute.

    Raise `BadInput` if the recipe gives two different requests for the same scene.
    """
    summary, request = request_summary(sampler, index), sampler.request(Streams(sampler.config.seed, index))
    if summary != dict(_flatten(request, "")):
        raise BadInput("The recipe asks for something else each time. Draw all its randomness from rng.")
    if callable(request.layout):
        summary["the layout's result"] = _layout_digest(request.layout, request)
    return summary


def _flatten(value: Any, path: str) -> Iterator[tuple[str, str]]:
    """Yield (path, text) for each leaf of a request, such as ("targets[0].count", "5"). Defaults are left out."""
    if isinstance(value, Record):
        yield path, value.ref.id
    elif callable(value):
        yield path, getattr(value, "__name__", "custom")
    elif is_dataclass(value):
        for field in fields(value):
            member = getattr(value, field.name)
            if member is not field.default:
                yield from _flatten(member, f"{path}.{field.name}".lstrip("."))
    elif isinstance(value, list | tuple | np.ndarray):
        leaves = [leaf for number, item in enumerate(value) for leaf in _flatten(item, f"{path}[{number}]")]
        if path.endswith("poses"):  # there can be thousands
            yield path, f"{len(value)} poses ({digest(str(leaves))[:8]})"
        else:
            yield from leaves or [(path, "[]")]
    elif isinstance(value, int | float | np.number):
        yield path, f"{value:.{_SIGNIFICANT_DIGITS}g}"
    else:
        yield path, str(value)


def _layout_digest(layout: Arrange, request: SceneRequest) -> str:
    """Return a digest of where the layout puts stand-in objects on a square metre. It needs no assets or physics."""
    names = [
        target.of.ref.id if isinstance(target.of, Record) else target.of
        for target in request.targets or ()
        for _ in range(min(target.count or _DEFAULT_STAND_INS, _MAX_STAND_INS))
    ] or ["object"] * _DEFAULT_STAND_INS
    objects = [Placement(id_, "target", AssetRef(name, ""), 0.02) for id_, name in enumerate(names, start=1)]
    rng = np.random.default_rng(0)
    spots, cell = ground_grid(np.full(2, -0.5), np.full(2, 0.5))
    upright = np.array([[0.0, 0.0, 0.0, 1.0]])
    floor = Floor(
        rng, Area(spots, cell, spots, spots), (), 0.02, 0.03, lambda _: upright, cast(AssetStore, _StandInStore())
    )
    try:
        poses = [(placed.id, *placed.position, *placed.rotation_xyzw) for placed in layout(rng, objects, floor)]
    except Exception as error:  # it may rely on the real objects; making the scene will report a true mistake
        return type(error).__name__
    return digest((np.round(poses, 5) + 0.0).tobytes())[:8]


class _StandInStore:
    """The part of an asset store that a `Floor` uses. Every model is the same tetrahedron."""

    _CORNERS: Array = np.array([[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]]) / 2

    def __init__(self) -> None:
        self._model = Model((Part(self._CORNERS, np.array([[0, 1, 2]]), Material()),), 1.0)

    def model(self, asset: AssetRef, shape: int = 0) -> Model:
        return self._model

    def body(self, asset: AssetRef, shape: int = 0) -> Body:
        return Body(
            (), (), footprint=1.0, thickness=1.0, stroke=1.0, colors=np.ones((1, 3)), is_see_through=False, metallic=0.0
        )
