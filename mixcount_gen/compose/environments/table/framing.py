"""Aiming the camera at settled objects."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mixcount_gen.compose.environments.table.site import Site
from mixcount_gen.compose.layouts.area import Area
from mixcount_gen.compose.sampling.plan import CameraPlan
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.camera import Camera, focal_px, framing, looking_down, transformed

_MAX_WALL = 1.35  # in widths of a container's floor
_MAX_ZOOM_OUT = 1.1  # to bring distractors into view
_MAX_BLUR = 0.4  # of the finest detail, at the nearest or farthest target
_WIDEST_APERTURE = 0.03  # in focus distances


def frame(
    view: CameraPlan,
    site: Site,
    targets: Sequence[Array],
    strays: Sequence[Array],
    distractors: Sequence[Array],
    detail: float,
) -> Camera:
    """A camera with these outlines of targets wholly in view, and as much of the surroundings as the view asks for."""
    pile = np.concatenate(targets or [area.spots for area in site.areas])
    camera = view.fixed or _framed(view, site, pile, distractors, np.concatenate([site.outline, *strays, *distractors]))
    return _with_lens_blur(camera, pile, detail) if view.depth_of_field else camera


def _framed(view: CameraPlan, site: Site, pile: Array, distractors: Sequence[Array], ahead: Array) -> Camera:
    rotation, focal = looking_down(view.elevation, roll=view.roll), focal_px(view.focal_length, view.width, view.height)

    def camera_on(*subject: Array) -> Camera:
        return framing(np.vstack(subject), rotation, view.width, view.height, focal, view.fill, view.offset, ahead)

    if not view.context:
        return camera_on(pile)
    subject = np.vstack([pile, *(_around(area, view.context) for area in site.areas)])
    closest, glimpses = camera_on(subject), np.reshape([_glimpse(outline) for outline in distractors], (-1, 3))
    wider = (camera_on(subject, share * glimpses) for share in np.linspace(1, 0.5, 11))
    return next((each for each in wider if each.focus_distance < _MAX_ZOOM_OUT * closest.focus_distance), closest)


def _around(area: Area, context: float) -> Array:
    """The area's edge, drawn in towards its middle; farther if a container is mostly wall."""
    edge, middle = area.rim if area.container else area.outline, area.spots.mean(axis=0)
    floor_share = np.ptp(area.spots, axis=0).max() / np.ptp(edge, axis=0).max()
    return middle + context * min(1.0, _MAX_WALL * floor_share) * (edge - middle)


def _glimpse(outline: Array) -> Array:
    """A point of a distractor that shows enough of it once in view."""
    return 0.65 * outline[np.linalg.norm(outline, axis=1).argmin()] + 0.35 * outline.mean(axis=0)


def _with_lens_blur(camera: Camera, targets: Array, detail: float) -> Camera:
    depths = transformed(camera.camera_from_world, targets)[:, 2]
    blur_per_aperture = 2 * np.abs(depths / camera.focus_distance - 1).max() + 1e-9
    aperture = min(_MAX_BLUR * detail / blur_per_aperture, _WIDEST_APERTURE * camera.focus_distance)
    return replace(camera, aperture=float(aperture))
