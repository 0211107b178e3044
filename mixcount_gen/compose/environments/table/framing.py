"""Aiming the camera at settled objects."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mixcount_gen.compose.environments.site import Outlines, Site
from mixcount_gen.compose.layouts.area import Area
from mixcount_gen.compose.sampling.plan import CameraPlan
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.camera import Camera, focal_px, framing, looking_down, transformed

_MAX_WALL = 1.35  # in widths of a container's floor
_MAX_ZOOM_OUT = 1.1  # to bring distractors into view
_MAX_BLUR = 0.4  # of the finest detail, at the nearest or farthest target
_WIDEST_APERTURE = 0.03  # in focus distances


def frame(camera_plan: CameraPlan, site: Site, outlines: Outlines) -> Camera:
    """Return a camera with the targets wholly in view, and as much of the surroundings as the plan asks for."""
    pile = np.concatenate(outlines.targets or [area.spots for area in site.areas])
    ahead = np.concatenate([site.outline, *outlines.strays, *outlines.distractors])
    camera = camera_plan.fixed or _framed(camera_plan, site, pile, outlines.distractors, ahead)
    return _with_lens_blur(camera, pile, outlines.finest_detail) if camera_plan.depth_of_field else camera


def _framed(camera_plan: CameraPlan, site: Site, pile: Array, distractors: Sequence[Array], ahead: Array) -> Camera:
    rotation, focal = (
        looking_down(camera_plan.elevation, roll=camera_plan.roll),
        focal_px(camera_plan.focal_length, camera_plan.width, camera_plan.height),
    )

    def camera_on(*subject: Array) -> Camera:
        return framing(
            np.vstack(subject),
            rotation,
            camera_plan.width,
            camera_plan.height,
            focal,
            camera_plan.fill,
            camera_plan.offset,
            ahead,
        )

    if not camera_plan.context:
        return camera_on(pile)
    subject = np.vstack([pile, *(_around(area, camera_plan.context) for area in site.areas)])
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
