"""Another view of a finished world. Whatever the settings do not name stays as it was."""

from collections.abc import Sequence, Set
from dataclasses import replace

import numpy as np

from mixcount_gen.compose.assemble import draw_effects
from mixcount_gen.compose.environments.environment import Environment, environment_class
from mixcount_gen.compose.environments.site import Outlines, Site
from mixcount_gen.compose.layouts.area import Area
from mixcount_gen.compose.pile import FINEST_DETAIL
from mixcount_gen.compose.sampling.request import SceneRequest
from mixcount_gen.config import Config, Draw, with_defaults
from mixcount_gen.config.load import given_keys
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.camera import SENSOR_MM, Camera, transformed
from mixcount_gen.core.catalog import AssetStore, Record
from mixcount_gen.core.random_streams import Rng, Streams, pick, pick_by_weight
from mixcount_gen.core.scene import Lighting, Scene, World

_FILL = 0.85  # of the picture's side, that the targets span when the camera moves


def with_new_view(scene: Scene, config: Config, hdris: Sequence[Record[Array]], store: AssetStore) -> Scene:
    """Return the scene under the size, camera, light, effects, quality and counting rule that `config` gives."""
    given, view = given_keys(config), scene.view
    streams = Streams(config.seed, scene.index)
    resized = _resized(view.camera, config, streams("size"))
    environment = environment_class(scene.world.environment)(with_defaults(config, _as_settings(resized)), store)
    camera_keys = {key for key in given if key.startswith("camera.")}
    camera = _camera(scene.world, resized, camera_keys, environment, streams("camera")) if camera_keys else resized
    has_moved = camera.position != view.camera.position

    hdri = next((record for record in hdris if record.ref == view.lighting.hdri), None)
    if hdri is None or "seed" in given:
        hdri = pick(streams("hdri"), hdris)
    lighting = _lighting(view.lighting, camera, has_moved, environment, streams)
    drawn = draw_effects(streams("effects"), config)
    effects = {name: getattr(drawn, name) for name in config.effects.model_fields_set}
    rule = {name: getattr(config.visibility, name) for name in config.visibility.model_fields_set - {"policy"}}
    credits = {id_: credit for id_, credit in scene.credits.items() if id_ != view.lighting.hdri.id}
    return replace(
        scene.with_view(
            camera=camera,
            lighting=replace(lighting, hdri=hdri.ref),
            effects=replace(view.effects, **effects),
            quality=config.render.quality if "render.quality" in given else view.quality,
        ),
        rule=replace(scene.rule, **rule),
        tags=tuple(tag for tag in scene.tags if tag != "close-up" or not has_moved),
        credits=credits | ({hdri.ref.id: hdri.credit} if hdri.credit else {}),
    )


def _resized(camera: Camera, config: Config, rng: Rng) -> Camera:
    """Return a camera that shows all that this one does. A side that is not given keeps the proportions."""
    drawn = {name: getattr(config.image, name).whole(rng) for name in ("width", "height")}
    given = {name: side for name, side in drawn.items() if config.is_given(f"image.{name}")}
    if not given:
        return camera
    scale = min(side / getattr(camera, name) for name, side in given.items())
    width, height = (given.get(name) or max(1, round(scale * getattr(camera, name))) for name in drawn)
    centre = camera.principal_point
    if centre is not None:
        centre = (
            width / 2 + scale * (centre[0] - camera.width / 2),
            height / 2 + scale * (centre[1] - camera.height / 2),
        )
    return replace(camera, width=width, height=height, focal_px=scale * camera.focal_px, principal_point=centre)


def _as_settings(camera: Camera) -> dict[str, Draw | float]:
    """Return the settings that would draw this camera's size, lens and angles."""
    right, down, forward = camera.world_from_camera[:3, :3].T
    # Seen from straight above, a turn about the lens shows in the level axes and not in the heights.
    roll = np.arctan2(-right[2], -down[2]) if forward[2] > -0.9999 else np.arctan2(-right[1], right[0])
    values = {
        "image.width": camera.width,
        "image.height": camera.height,
        "camera.elevation": float(np.degrees(np.arcsin(np.clip(-forward[2], 0.1, 1)))),
        "camera.roll": float(np.degrees(roll)),
        "camera.focal_length": camera.focal_px * SENSOR_MM / max(camera.width, camera.height),
        "camera.off_center": 0.0,
    }
    fixed_values: dict[str, Draw | float] = {key: Draw(value, value) for key, value in values.items()}
    return fixed_values | {"camera.depth_of_field": float(camera.aperture > 0)}


def _camera(world: World, stored: Camera, keys: Set[str], environment: Environment, rng: Rng) -> Camera:
    """Aim the camera at the targets again, unless the settings fix it or change only its depth of field."""
    camera_plan, store = environment.draw_camera(rng, SceneRequest()), environment.store
    camera_plan = replace(camera_plan, context=0.0, fill=camera_plan.fill if camera_plan.fill > 1 else _FILL)
    if keys == {"camera.depth_of_field"}:
        camera_plan = replace(camera_plan, fixed=replace(stored, aperture=0.0))
    outlines: dict[str, list[Array]] = {"target": [], "container": [], "distractor": []}
    for placement in world.placements:
        outline = store.model(placement.asset, placement.shape).outline
        outlines[placement.role].append(transformed(placement.world_from_model, outline))
    # With nothing on it, the subject is the ground that the stored camera was focused on.
    bare_ground = np.array([[-1, -1, 0], [1, 1, 0]]) * stored.focus_distance * stored.width / stored.focal_px / 2
    subject = np.concatenate(outlines["target"] or outlines["container"] or [bare_ground])
    site = Site((Area(subject, 0.0, subject, np.concatenate([subject, *outlines["container"]])),), {})
    bodies = ((target.size, store.body(target.asset, target.shape)) for target in world.targets)
    detail = min(
        (size * min(body.stroke, FINEST_DETAIL * np.sqrt(body.footprint)) for size, body in bodies), default=1.0
    )
    return environment.frame(camera_plan, site, Outlines(outlines["target"], [], outlines["distractor"], detail))


def _lighting(
    stored: Lighting, camera: Camera, has_moved: bool, environment: Environment, streams: Streams
) -> Lighting:
    """A seed draws all the light again. Without one the sky keeps its turn, and a flash moves with the camera."""
    config, lamp = environment.config, stored.lamps[0].kind if stored.lamps else "none"
    if config.is_given("seed") or config.is_given("lighting.lamps"):
        lamp = pick_by_weight(streams("lamp"), config.lighting.lamps)
    elif not (has_moved and lamp == "flash"):
        return stored
    lighting = environment.light(streams("another light"), stored.hdri, lamp, camera)
    return lighting if config.is_given("seed") else replace(lighting, rotation=stored.rotation)
