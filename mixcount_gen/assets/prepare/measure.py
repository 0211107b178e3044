"""What a model's mesh and materials say about it: its proportions and its colours."""

from collections.abc import Callable

import numpy as np
from scipy.linalg import null_space
from scipy.spatial import ConvexHull

from mixcount_gen.assets.prepare.collider import collider, crowd_collider
from mixcount_gen.core.arrays import Array, samples_on
from mixcount_gen.core.color import METAL_DIMMING, from_srgb, main_colors
from mixcount_gen.core.mesh import ALPHA_THRESHOLD, Body, Material, Model, Part, texels
from mixcount_gen.labels.legibility import stroke_widths
from mixcount_gen.rendering.raycast import VIEW_WIDTH, view_along

_COLOR_SAMPLES = 4000
_MAIN_COLOR_SHARE = 0.2
_STROKE_VIEW_SIDE = 160


def measure_body(model: Model) -> Body:
    """Return the model's colliders, proportions and main colours."""
    outline = model.outline
    normals = ConvexHull(outline).equations[:, :3]
    across = np.ptp(outline @ normals.T, axis=0)
    thickness, footprint = float(across.min()), ConvexHull(outline @ null_space(normals[[across.argmin()]])).volume
    is_see_through = share_of_surface(model, "transmission") > 0.4
    metallic = share_of_surface(model, "metallic")
    hulls, colors = collider(model), main_colors(surface_colors(model), _MAIN_COLOR_SHARE)[0]
    from_above = np.isfinite(view_along(model, normals[across.argmin()], _STROKE_VIEW_SIDE))
    stroke = float(max(stroke_widths(from_above)[1], 1) * VIEW_WIDTH / _STROKE_VIEW_SIDE)
    return Body(hulls, crowd_collider(model, hulls), footprint, thickness, stroke, colors, is_see_through, metallic)


def share_of_surface(model: Model, quality: str) -> float:
    """Return the mean of a material's value, such as 'metallic', over the whole surface."""

    def mean(part: Part) -> float:
        pixels = getattr(part.material, f"{quality}_map", None)
        if pixels is None or part.uv is None:
            return getattr(part.material, quality)
        return (
            getattr(part.material, quality)
            * texels(pixels, samples_on(part.face_areas, part.uv, _COLOR_SAMPLES)[1]).mean()
            / 255
        )

    return float(
        np.average([mean(part) for part in model.parts], weights=[part.face_areas.sum() for part in model.parts])
    )


def mean_color(material: Material) -> Array:
    picture = np.full((1, 1, 3), 255) if material.color_map is None else material.color_map[::7, ::7]
    return from_srgb(picture / 255).mean(axis=(0, 1)) * material.color


def surface_colors(model: Model, weight: Callable[[Part], Array] | None = None) -> Array:
    """Return (N, 3) colours at scattered points. `weight` gives each face of a part more or fewer of the points."""
    areas = [part.face_areas * (weight(part) if weight else 1) for part in model.parts]
    total = sum(area.sum() for area in areas)
    counts = [int(np.ceil(_COLOR_SAMPLES * area.sum() / total)) for area in areas]
    return np.concatenate(
        [_part_colors(part, area, count) for part, area, count in zip(model.parts, areas, counts, strict=True)]
    )


def _part_colors(part: Part, areas: Array, count: int) -> Array:
    metallic = part.material.metallic * (
        1 if part.material.metallic_map is None else part.material.metallic_map.mean() / 255
    )
    colors = np.tile(part.material.color, (count, 1)) * (1 - METAL_DIMMING * metallic)
    if part.colors is not None:
        colors = colors * samples_on(areas, part.colors[part.faces], count)[1]
    if part.material.color_map is not None and part.uv is not None:
        colors = colors * from_srgb(texels(part.material.color_map, samples_on(areas, part.uv, count)[1]) / 255)
    if part.material.alpha_map is not None and part.uv is not None:
        shows = texels(part.material.alpha_map, samples_on(areas, part.uv, count)[1]) >= ALPHA_THRESHOLD * 255
        return colors[shows] if shows.any() else colors
    return colors
