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
_MAX_APERTURE = 0.03  # in focus distances


def frame(camera_plan: CameraPlan, site: Site, outlines: Outlines) -> Camera:
    """Return a camera with the targets wholly in view, and as much of the surroundings as the plan asks for."""
    pile = np.concatenate(outlines.targets or [area.spots for area in site.areas])
    ahead = np.concatenate([site.outline, *outlines.strays, *outlines.distractors])
    camera = camera_plan.fixed or _framed(camera_plan, site, pile, outlines.distractors, ahead)
    return _with_lens_blur(camera, pile, outlines.finest_detail) if camera_plan.depth_of_field else camera


def _framed(camera_plan: CameraPlan, site: Site, pile: Array, distractors: Sequence[Array], ahead: Array) -> Camera:
    """Return a camera on the pile and its context, zoomed out a little if that brings distractors into view."""
    rotation = looking_down(camera_plan.elevation, roll=camera_plan.roll)
    focal = focal_px(camera_plan.focal_length, camera_plan.width, camera_plan.height)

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
    subject = np.vstack([pile, *(_context_points(area, camera_plan.context) for area in site.areas)])
    closest, distractor_points = (
        camera_on(subject),
        np.reshape([_point_to_show(outline) for outline in distractors], (-1, 3)),
    )
    wider = (camera_on(subject, share * distractor_points) for share in np.linspace(1, 0.5, 11))
    return next((camera for camera in wider if camera.focus_distance < _MAX_ZOOM_OUT * closest.focus_distance), closest)


def _context_points(area: Area, context: float) -> Array:
    """Return the area's edge, pulled towards its middle, and more so if a container is mostly wall."""
    edge, middle = area.rim if area.container else area.outline, area.spots.mean(axis=0)
    floor_share = np.ptp(area.spots, axis=0).max() / np.ptp(edge, axis=0).max()
    return middle + context * min(1.0, _MAX_WALL * floor_share) * (edge - middle)


def _point_to_show(outline: Array) -> Array:
    """Return a point of a distractor such that enough of it shows once that point is in view."""
    return 0.65 * outline[np.linalg.norm(outline, axis=1).argmin()] + 0.35 * outline.mean(axis=0)


def _with_lens_blur(camera: Camera, targets: Array, detail: float) -> Camera:
    """Return the camera with the widest aperture that keeps a detail of this width sharp on every target."""
    depths = transformed(camera.camera_from_world, targets)[:, 2]
    blur_per_aperture = 2 * np.abs(depths / camera.focus_distance - 1).max() + 1e-9
    aperture = min(_MAX_BLUR * detail / blur_per_aperture, _MAX_APERTURE * camera.focus_distance)
    return replace(camera, aperture=float(aperture))
