"""Finding where a container holds things: where water poured over it would pool."""

import numpy as np
from scipy import ndimage
from scipy.spatial import ConvexHull

from mixcount_gen.assets.prepare.measure import surface_colors
from mixcount_gen.core.arrays import Array, vec3
from mixcount_gen.core.mesh import Inside, Model
from mixcount_gen.rendering.raycast import cast, view_along

_CELLS, _COARSE_CELLS = 112, 64
_RAYS_PER_CELL = 4  # rays along a cell's side, so that thin walls and wires are seen
_SPAN = 1.06
_MAX_FLOOR_SLOPE = np.tan(np.radians(24))
_MIN_POOL_DEPTH = 0.004
_MAX_LEVEL_RISE = 0.002
_MAX_WARP, _MAX_WARP_SLOPE = 0.02, np.tan(np.radians(5))  # a real plate's floor is a little domed
_CROSS = ndimage.generate_binary_structure(2, 1)


def measure_inside(model: Model) -> Inside:
    """Return the floor, the rim and the depth of the space in which a container holds objects."""
    cell = _SPAN / _CELLS
    heights, gap = _heights_from_above(model)
    depths = _water_level(heights) - heights
    slopes = np.hypot(*np.gradient(heights, cell))
    is_gentle = slopes < _MAX_FLOOR_SLOPE
    if depths.max() > _MIN_POOL_DEPTH:
        pool = _large_patches(depths > 0.02 * depths.max())
        floor = pool & is_gentle & (depths > 0.4 * depths[pool].max())
    else:  # a board holds things on its top
        pool = floor = _large_patches(
            is_gentle & (heights > np.quantile(heights[heights > -1], 0.25) - _MIN_POOL_DEPTH)
        )
    points = np.dstack([_grid(_CELLS), heights])
    rim = points[pool] + depths[pool, None] * (0, 0, 1)
    floor = floor if floor.any() else pool
    spots = points[floor]
    color = vec3(surface_colors(model, lambda part: part.face_normals[:, 2].clip(0)).mean(axis=0))
    rises = abs(spots[:, 2] - np.quantile(spots[:, 2], 0.25))
    is_level = (rises < _MAX_LEVEL_RISE) | ((rises < _MAX_WARP) & (slopes[floor] < _MAX_WARP_SLOPE))
    return Inside(spots, is_level, cell, rim[ConvexHull(rim[:, :2]).vertices], float(depths[pool].max()), gap, color)


def holds_things(model: Model) -> bool:
    """Return whether the model is a shallow vessel whose floor is near its base, or a solid board."""
    (_, width), height = sorted(np.ptp(model.vertices[:, :2], axis=0), reverse=True), np.ptp(model.vertices[:, 2])
    _, share, depth = pool_along(model, np.array([0, 0, 1.0]))
    is_vessel = share > 0.45 and 0.4 * height < depth < 0.75 * width
    is_board = (
        height < 0.1 * width
        and np.isfinite(view_along(model, np.array([0, 0, -1.0]), _COARSE_CELLS)).mean() * 1.8**2 > 0.7 * width
    )
    return bool(is_vessel or is_board)


def pool_along(model: Model, up: Array) -> tuple[float, float, float]:
    """Return the volume of water that the model holds with this side up, the share under water, and the depth."""
    heights = (1 - view_along(model, -up, _COARSE_CELLS * _RAYS_PER_CELL)).clip(-1)
    is_covered = ndimage.binary_fill_holes(heights > -1)
    heights = np.where(is_covered & (heights == -1), (model.vertices @ up).min(), heights)  # a basket has holes
    heights = heights.reshape(_COARSE_CELLS, _RAYS_PER_CELL, _COARSE_CELLS, _RAYS_PER_CELL).max(axis=(1, 3))
    depths = _water_level(heights) - heights
    share = (depths > _MIN_POOL_DEPTH).sum() / max(1, (heights > -1).sum())
    return float(depths.sum()) * (1.8 / _COARSE_CELLS) ** 2, float(share), float(depths.max())


def _grid(count: int) -> Array:
    steps = ((np.arange(count) + 0.5) / count - 0.5) * _SPAN
    return np.stack(np.meshgrid(steps, steps), axis=-1)


def _heights_from_above(model: Model) -> tuple[Array, float]:
    """Return a height map of the model, and the width of the widest hole in its middle.

    Holes are bridged, and cells beside the model are -1.
    """
    count = _CELLS * _RAYS_PER_CELL
    origins = np.dstack([_grid(count), np.ones((count, count))]).reshape(-1, 3)
    heights = (1 - cast(model, origins, np.array([0, 0, -1.0]))).clip(-1).reshape(count, count)
    holes = ndimage.binary_fill_holes(heights > -1) & (heights == -1)
    middle = np.s_[3 * count // 8 : 5 * count // 8]
    gap = 2 * float(ndimage.distance_transform_edt(holes)[middle, middle].max())
    if gap:
        heights = ndimage.grey_closing(heights, size=round(2 * gap) + 1)
    return heights.reshape(_CELLS, _RAYS_PER_CELL, _CELLS, _RAYS_PER_CELL).max(axis=(1, 3)), gap * _SPAN / count


def _water_level(heights: Array) -> Array:
    """Return the height at which water would stand in each cell of a height map."""
    level = np.pad(np.ones_like(heights[1:-1, 1:-1]), 1, constant_values=-1)
    while not np.array_equal(lower := np.maximum(heights, ndimage.grey_erosion(level, footprint=_CROSS)), level):
        level = lower
    return level


def _large_patches(mask: Array) -> Array:
    """Return the mask without its small patches, such as the puddle in a pan's handle."""
    patches = ndimage.label(mask)[0]
    areas = np.bincount(patches.ravel())
    return mask & (areas[patches] > 0.15 * areas[1:].max())
