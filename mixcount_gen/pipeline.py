"""One scene, from its index to everything that is written for it."""

from dataclasses import dataclass
from functools import partial

from mixcount_gen.compose.compose import compose
from mixcount_gen.compose.sampling.sampler import Sampler
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.catalog import AssetStore
from mixcount_gen.core.counting import LabelMaps, LabelPass
from mixcount_gen.core.random_streams import Streams
from mixcount_gen.core.scene import Scene
from mixcount_gen.core.stopwatch import Stopwatch
from mixcount_gen.labels.annotate import annotate
from mixcount_gen.labels.legibility import measure_legibility
from mixcount_gen.labels.schema import Annotation
from mixcount_gen.rendering.blender.renderer import render_buffers, render_label_maps
from mixcount_gen.rendering.camera_effects import apply_camera_effects
from mixcount_gen.rendering.raycast import clear_bvh_cache, trace_all
from mixcount_gen.rendering.tone_mapping import meter, tone_map


@dataclass(frozen=True, eq=False)
class Rendered:
    scene: Scene
    image: Array
    maps: LabelMaps
    annotation: Annotation


def make_scene(index: int, sampler: Sampler, device: str, timed: Stopwatch) -> Rendered:
    """Compose a world and a view in which the counting rule holds, and take the picture."""
    with timed("compose"):
        check = timed("labels")(partial(render_labels, store=sampler.store))
        scene, label_pass = compose(Streams(sampler.config.seed, index), sampler, check)
    return take_picture(scene, label_pass, sampler.store, device, timed)


def render_labels(scene: Scene, store: AssetStore) -> LabelPass:
    """Return Blender's label maps and, from ray casts, each object's whole silhouette and its legibility."""
    world, camera = scene.world, scene.view.camera
    maps = render_label_maps(world, camera, store)
    _, silhouettes = trace_all(world.placements, camera, store)
    return LabelPass(maps, silhouettes, measure_legibility(scene, camera, maps.instances, silhouettes, store))


def take_picture(scene: Scene, label_pass: LabelPass, store: AssetStore, device: str, timed: Stopwatch) -> Rendered:
    """Annotate the scene, render its light, and turn that into an image as a camera would."""
    with timed("annotate"):
        annotation = annotate(scene, label_pass)
    with timed("render"):
        clear_bvh_cache()
        buffers = render_buffers(scene.world, scene.view, store, device)
    with timed("tone mapping"):
        exposure = meter(buffers.radiance, buffers.albedo, annotation.class_map(label_pass.maps.instances) > 0)
        image = tone_map(apply_camera_effects(buffers.radiance * exposure, scene.view.effects, scene.view.noise_seed))
    return Rendered(scene.with_view(exposure=exposure), image, label_pass.maps, annotation)
