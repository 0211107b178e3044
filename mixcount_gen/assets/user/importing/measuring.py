"""Measuring how a user's model looks."""

from functools import partial

import cv2
import numpy as np
from scipy import ndimage
from scipy.spatial import ConvexHull

from mixcount_gen.assets.prepare.inside import holds_things, pool_along
from mixcount_gen.assets.prepare.measure import share_of_surface, surface_colors
from mixcount_gen.assets.user.appearance import Appearance
from mixcount_gen.assets.user.importing.own_axes import tightest_box
from mixcount_gen.assets.user.text.color_names import color_words
from mixcount_gen.core.arrays import Array, hull_corners, samples_on, sphere_directions, unit, vec3
from mixcount_gen.core.color import to_oklab
from mixcount_gen.core.mesh import Model, Part
from mixcount_gen.rendering.raycast import cast, view_along

_OUTLINE_PIXELS = 256
_SAMPLES = 20_000
_SPECK, _HOLE = 0.015, 0.04  # of an outline's area
_QUANTILES = np.linspace(0.05, 0.95, 10)


def measure_appearance(model: Model) -> Appearance:
    """Return the model's colours, form and shape signature."""
    hull = ConvexHull(hull_corners(model.vertices, 512))
    axes, colors = tightest_box(hull), surface_colors(model, partial(_openness, model))
    views = [np.isfinite(view_along(model, axis, _OUTLINE_PIXELS)) for axis in axes]
    outlines = [ndimage.binary_fill_holes(view) for view in views]
    hole = max(
        1 - view.sum() / max(outline.sum(), 1) for view, outline in zip(views, outlines, strict=True) if view.any()
    )
    points, normals = _surface_samples(model)
    water, _, depth = pool_along(model, np.array([0, 0, 1.0]))
    area_ratio = sum(part.face_areas.sum() for part in model.parts) / hull.area
    return Appearance(
        vec3(np.ptp(model.vertices, axis=0) * model.length),
        *color_words(colors),
        form=_form(hull, axes, outlines, hole),
        has_hole=bool(hole > _HOLE),
        is_hollow=bool(water > 0.3 * hull.volume and depth > 0.2 and hole <= _HOLE),
        is_metal=share_of_surface(model, "metallic") > 0.6,
        is_clear=share_of_surface(model, "transmission") > 0.4,
        pieces=max(map(_pieces, outlines)),
        lobes=min(map(_notches, outlines)),
        holds_things=holds_things(model),
        spread=vec3(np.sqrt(np.linalg.eigvalsh(np.cov(points.T)).clip(0))[::-1].round(4)),
        shape=tuple(_shape_signature(points, normals, area_ratio).round(3).tolist()),
        palette=tuple(np.quantile(to_oklab(colors), _QUANTILES, axis=0).ravel().round(3).tolist()),
    )


def _openness(model: Model, part: Part) -> Array:
    """Return a weight for each face, by how open it is to view.

    Little of a cup's inside is seen, and a scan has its shadows baked in there.
    """
    centres = part.vertices[part.faces].mean(axis=1)
    escapes = [np.isinf(cast(model, centres + 2e-3 * direction, direction)) for direction in sphere_directions(16)]
    return 1e-3 + np.mean(escapes, axis=0).clip(max=0.5) ** 2


def _form(hull: ConvexHull, axes: Array, outlines: list[Array], hole: float) -> str:
    """Return a word for the overall shape, such as 'round' or 'flat', or '' if none applies."""
    length, width, height = np.ptp(hull.points @ axes.T, axis=0)
    fill, circles = hull.volume / (length * width * height), [_is_a_circle(outline) for outline in outlines]
    is_convex = all(_hull_of(outline).sum() < 1.06 * outline.sum() for outline in outlines)
    sphericity = np.cbrt(36 * np.pi * hull.volume**2) / hull.area
    forms = {
        "round" if height > 0.86 * length else "rounded": sphericity > 0.96 and is_convex,
        "ring-shaped": circles[2] and hole > 0.12 and height < 0.4 * width,
        "long": width < 0.4 * length,
        "flat round" if circles[2] else "flat": height < 0.25 * width,
        "cube-shaped" if height > 0.9 * length else "box-shaped": fill > 0.87 and is_convex and not any(circles),
        "cylindrical": fill > 0.7 and is_convex and any(circles),
    }
    return next((form for form, applies in forms.items() if applies), "")


def _is_a_circle(outline: Array) -> bool:
    points = cv2.findNonZero(outline.astype(np.uint8))
    return points is not None and bool(outline.sum() > 0.92 * np.pi * cv2.minEnclosingCircle(points)[1] ** 2)


def _hull_of(outline: Array) -> Array:
    hull = np.zeros(outline.shape, np.uint8)
    return (
        cv2.fillConvexPoly(hull, cv2.convexHull(cv2.findNonZero(outline.astype(np.uint8))), 1)
        if outline.any()
        else hull
    )


def _pieces(outline: Array) -> int:
    """Return how many separate pieces an outline has, ignoring an assembly's clearances and a scan's stray specks."""
    labels = ndimage.label(ndimage.binary_dilation(outline, iterations=2))[0]
    areas = np.bincount(labels[outline], minlength=2)[1:]
    return int((areas > min(_SPECK * areas.sum(), areas.max() / 2)).sum())


def _notches(outline: Array) -> int:
    """Return how many dents an outline has."""
    return ndimage.label(ndimage.distance_transform_edt(_hull_of(outline) > outline) > 1.5)[1]


def _surface_samples(model: Model) -> tuple[Array, Array]:
    """Return points scattered over the surface, about their mean, and the normal at each."""
    areas, normals = (
        np.concatenate([getattr(part, name) for part in model.parts]) for name in ("face_areas", "face_normals")
    )
    triangles, points = samples_on(areas, model.vertices[model.faces], _SAMPLES)
    return points - points.mean(axis=0), normals[triangles]


def _shape_signature(points: Array, normals: Array, area_ratio: float) -> Array:
    """Return quantiles of distances and angles over the surface, and a term for its area over its hull's."""
    points = points / np.sqrt((points**2).sum(axis=1).mean())
    chords, others = points - np.roll(points, 1, axis=0), np.roll(normals, 1, axis=0)
    measures = (
        2 * np.linalg.norm(points, axis=1),
        np.linalg.norm(chords, axis=1),
        *(abs((u * v).sum(axis=1)) for u, v in ((normals, points), (normals, others), (normals, unit(chords)))),
    )
    return np.append(np.quantile(measures, _QUANTILES, axis=1), 1.5 * np.log(area_ratio))
