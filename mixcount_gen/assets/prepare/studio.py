"""Rendering one asset alone, on a grey floor under neutral light, for external exemplars and previews."""

from dataclasses import replace

import cv2
import numpy as np

from mixcount_gen.assets.prepare.sky import studio_sky
from mixcount_gen.assets.user.text.wording import describe_by_name
from mixcount_gen.core.arrays import Array, Quaternion
from mixcount_gen.core.camera import framing, looking_down, transformed
from mixcount_gen.core.catalog import AssetRef, AssetStore, Record
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.scene import BEST_VIEW, Ground, Lighting, View, World, standing
from mixcount_gen.rendering.blender.renderer import render_buffers
from mixcount_gen.rendering.raycast import trace_all
from mixcount_gen.rendering.tone_mapping import tone_map

SIDE = 256
STUDIO_FLOOR = Record(
    AssetRef("studio-floor", "studio-floor"), describe_by_name("floor"), lambda _: Material((0.5, 0.5, 0.5), 0.9)
)
STUDIO_SKY = Record(AssetRef("studio-sky", "studio-sky"), describe_by_name("studio"), lambda _: studio_sky())
STUDIO_GROUND = Ground(STUDIO_FLOOR.ref, 100, 1.0)
_EXPOSURE = 1.05
_VIEW = looking_down(*BEST_VIEW)
OTHER_VIEWS = (looking_down(elevation=18, azimuth=200), looking_down(elevation=85, azimuth=110))


def external_exemplar(asset: AssetRef, store: AssetStore, rotation: Quaternion = _VIEW) -> Array:
    """Return (SIDE, SIDE, 4) uint8: the model on a grey floor, and the share of each pixel that it covers."""
    placement = standing(1, "target", asset, 1.0, 0.0, store)
    subject = transformed(placement.world_from_model, store.model(asset).vertices)
    view = _view_of(subject, 0.9, rotation)
    covered = trace_all([placement], view.camera.resized(2), store)[0] * np.float32(255)
    alpha = cv2.resize(covered, (SIDE, SIDE), interpolation=cv2.INTER_AREA).round().astype(np.uint8)
    return np.dstack([_picture(World((placement,), STUDIO_GROUND), view, store), alpha])


def swatch(material: AssetRef, store: AssetStore) -> Array:
    """Return (SIDE, SIDE, 3) uint8: about one tile of a ground material."""
    view = _view_of(np.array([[x, y, 0] for x in (-0.25, 0.25) for y in (-0.25, 0.25)]), 1.0)
    return _picture(World((), replace(STUDIO_GROUND, material=material)), view, store)


def on_white(picture: Array, scale: float = 1.0) -> Array:
    """Return an external exemplar as RGB on white, shrunk about its centre by `scale`."""
    alpha = picture[..., 3:] / 255
    flat = np.rint(picture[..., :3] * alpha + 255 * (1 - alpha)).astype(np.uint8)
    margin = round(len(flat) * (1 - scale) / 2)
    shrunk = cv2.resize(flat, (len(flat) - 2 * margin,) * 2, interpolation=cv2.INTER_AREA)
    return np.pad(shrunk, [(margin, margin), (margin, margin), (0, 0)], constant_values=255)


def _view_of(subject: Array, fill: float, rotation: Quaternion = _VIEW) -> View:
    return View(framing(subject, rotation, SIDE, SIDE, focal_px=2.5 * SIDE, fill=fill), Lighting(STUDIO_SKY.ref))


def _picture(world: World, view: View, store: AssetStore) -> Array:
    return tone_map(render_buffers(world, view, store).radiance * _EXPOSURE)
