"""Ray casts against one model at a time, for silhouettes and quick visibility estimates."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache, reduce

import numpy as np
from scipy.linalg import null_space

from mixcount_gen.core.arrays import Array, box_around, enclosing_box
from mixcount_gen.core.camera import Camera, transformed
from mixcount_gen.core.catalog import AssetStore
from mixcount_gen.core.counting import Silhouette
from mixcount_gen.core.mesh import ALPHA_THRESHOLD, Model, texels
from mixcount_gen.core.scene import Placement

with suppress(ModuleNotFoundError):  # absent where nothing renders, which `check_can_render` reports
    from embreex.mesh_construction import TriangleMesh
    from embreex.rtcore import EmbreeDevice
    from embreex.rtcore_scene import EmbreeScene

_RAYS_AT_ONCE = 1 << 18
_MAX_CUT_OUT_LAYERS = 64
STEP_PAST_HIT = 1e-4  # in model lengths
VIEW_WIDTH = 1.8  # in model lengths: enough for any model, from any side


@cache
def _device() -> EmbreeDevice:
    return EmbreeDevice()


@lru_cache(maxsize=40)
def _bvh(model: Model) -> EmbreeScene:
    """Return the model's bounding volume hierarchy, in Embree."""
    bvh = EmbreeScene(_device(), robust=True)
    for part in model.parts:
        TriangleMesh(bvh, part.vertices.astype(np.float32), part.faces.astype(np.int32))
    return bvh


def clear_bvh_cache() -> None:
    """Free what was built to cast rays quickly."""
    _bvh.cache_clear()


def cast(model: Model, origins: Array, directions: Array) -> Array:
    """Return, for each ray, the multiple of its direction at which it first meets the model, or infinity."""
    origins, directions = (np.ascontiguousarray(rays, np.float32) for rays in np.broadcast_arrays(origins, directions))
    if any(part.material.alpha_map is not None for part in model.parts):
        return _cast_through_cut_outs(model, origins, directions)
    distances = _bvh(model).run(origins, directions, query="DISTANCE")
    return np.where(distances < 1e30, distances, np.inf)


@dataclass(frozen=True, eq=False)
class Hits:
    """Where each ray first meets a triangle, whether that is cut out there or not."""

    parts: Array  # -1 where it misses
    faces: Array
    weights: Array  # (N, 3), of the face's corners
    distances: Array


def first_hits(model: Model, origins: Array, directions: Array) -> Hits:
    rays = (np.ascontiguousarray(vectors, np.float32) for vectors in (origins, directions))
    hits = _bvh(model).run(*rays, output=1)
    weights = np.column_stack([1 - hits["u"] - hits["v"], hits["u"], hits["v"]])
    return Hits(hits["geomID"], hits["primID"], weights, np.where(hits["geomID"] < 0, np.inf, hits["tfar"]))


def parallel_rays(direction: Array, side: int, width: float = VIEW_WIDTH) -> Array:
    """Return the (side * side, 3) origins of a square grid of rays that is centred on a model."""
    across, up = null_space(direction[None]).T
    steps = np.linspace(-width / 2, width / 2, side)
    return (steps[:, None, None] * up + steps[:, None] * across - direction).reshape(-1, 3)


def view_along(model: Model, direction: Array, side: int) -> Array:
    """Return (side, side) distances to the whole model along parallel rays."""
    return cast(model, parallel_rays(direction, side), direction).reshape(side, side)


def _cast_through_cut_outs(model: Model, origins: Array, directions: Array) -> Array:
    distances = np.zeros(len(origins), np.float32)
    live = np.arange(len(origins))
    for _ in range(_MAX_CUT_OUT_LAYERS):
        hits = first_hits(model, origins[live] + distances[live, None] * directions[live], directions[live])
        distances[live] += hits.distances
        live = live[_is_cut_out(model, hits)]
        if not len(live):
            break
        distances[live] += STEP_PAST_HIT / np.linalg.norm(directions[live], axis=1)
    return distances


def _is_cut_out(model: Model, hits: Hits) -> Array:
    cut_out = np.zeros(len(hits.parts), bool)
    for number, part in enumerate(model.parts):
        if part.material.alpha_map is not None and part.uv is not None:
            here = hits.parts == number
            uv = np.einsum("nc,ncd->nd", hits.weights[here], part.uv[hits.faces[here]])
            cut_out[here] = texels(part.material.alpha_map, uv) < ALPHA_THRESHOLD * 255
    return cut_out


def _depth_bands(placement: Placement, camera: Camera, store: AssetStore) -> Iterator[tuple[int, int, Array]]:
    """Yield (left, top, depths) for each band of rows of the object's box, inside the image or not."""
    model = store.model(placement.asset, placement.shape)
    pixel_from_model = camera.K @ (camera.camera_from_world @ placement.world_from_model)[:3]
    projected = transformed(pixel_from_model, model.bounding_points)
    # What reaches beside or behind a fixed camera has no end in the picture's plane: follow it two pictures out.
    sides = np.array([camera.width, camera.height])
    corners = (projected[:, :2] / projected[:, 2:].clip(1e-9)).clip(-2 * sides, 3 * sides)
    (left, top), (right, bottom) = np.floor(corners.min(axis=0)).astype(int), np.ceil(corners.max(axis=0)).astype(int)
    if right <= 0 or bottom <= 0 or left >= camera.width or top >= camera.height:
        return
    model_from_pixel = np.linalg.inv(pixel_from_model[:, :3])
    origin = -model_from_pixel @ pixel_from_model[:, 3]
    across = (np.outer(np.arange(left, right) + 0.5, model_from_pixel[:, 0]) + model_from_pixel[:, 2]).astype(
        np.float32
    )
    band = max(1, _RAYS_AT_ONCE // max(1, right - left))
    for row in range(top, bottom, band):
        down = np.outer(np.arange(row, min(row + band, bottom)) + 0.5, model_from_pixel[:, 1]).astype(np.float32)
        directions = down[:, None] + across
        yield int(left), row, cast(model, origin, directions.reshape(-1, 3)).reshape(directions.shape[:2])


@dataclass(frozen=True, eq=False)
class Trace:
    """One object as a camera would see it alone."""

    id: int
    silhouette: Silhouette
    depths: list[tuple[tuple[slice, slice], Array]]  # windows of the image, and its depth there; infinite beside it


def trace(placement: Placement, camera: Camera, store: AssetStore) -> Trace | None:
    """Return the object as seen alone, or None if its box misses the image or it covers no pixel's centre."""
    pixels, boxes, in_view = 0, [], []
    for left, top, depths in _depth_bands(placement, camera, store):
        covered = np.isfinite(depths)
        count = int(np.count_nonzero(covered))
        if not count:
            continue
        pixels += count
        box = box_around(covered, left, top)
        boxes.append(box)
        x0, y0, x1, y1 = max(box[0], 0), max(box[1], 0), min(box[2], camera.width), min(box[3], camera.height)
        if x0 < x1 and y0 < y1:
            in_view.append((np.s_[y0:y1, x0:x1], depths[y0 - top : y1 - top, x0 - left : x1 - left]))
    return Trace(placement.id, Silhouette(pixels, reduce(enclosing_box, boxes)), in_view) if pixels else None


def composite_traces(traces: Iterable[Trace | None], camera: Camera) -> tuple[Array, dict[int, Silhouette]]:
    """Return the instance map of these objects together, and the silhouette of each."""
    nearest = np.full((camera.height, camera.width), np.inf, np.float32)
    instances, silhouettes = np.zeros(nearest.shape, np.uint16), {}
    for traced in filter(None, traces):
        silhouettes[traced.id] = traced.silhouette
        for window, depths in traced.depths:
            instances[window][depths < nearest[window]] = traced.id
            np.minimum(nearest[window], depths, out=nearest[window])
    return instances, silhouettes


def trace_all(
    placements: Iterable[Placement], camera: Camera, store: AssetStore
) -> tuple[Array, dict[int, Silhouette]]:
    """Return the instance map that ray casts give, and the silhouette of each object whose box meets the image."""
    return composite_traces((trace(placement, camera, store) for placement in placements), camera)
