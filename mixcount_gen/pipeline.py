"""One scene, from its index to everything that is written for it."""

from dataclasses import dataclass, replace
from functools import partial

from mixcount_gen.compose import Sampler, compose
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.catalog import AssetStore
from mixcount_gen.core.counting import LabelMaps, LabelPass
from mixcount_gen.core.random_streams import Streams
from mixcount_gen.core.scene import Scene
from mixcount_gen.core.stopwatch import Stopwatch
from mixcount_gen.labels.annotate import annotate
from mixcount_gen.labels.legibility import measure_legibility
from mixcount_gen.labels.schema import Annotation
from mixcount_gen.rendering.blender.render import render_buffers, render_label_maps
from mixcount_gen.rendering.camera_effects import apply_camera_effects
from mixcount_gen.rendering.raycast import forget_models, survey
from mixcount_gen.rendering.tone_mapping import meter, tone_map


@dataclass(frozen=True, eq=False)
class Rendered:
    scene: Scene
    image: Array
    maps: LabelMaps
    annotation: Annotation


def make_scene(index: int, sampler: Sampler, device: str, timed: Stopwatch) -> Rendered:
    with timed("compose"):
        scene, label_pass = compose(
            Streams(sampler.config.seed, index), sampler, timed("labels")(partial(render_labels, store=sampler.store))
        )
    with timed("annotate"):
        annotation = annotate(scene, label_pass)
    with timed("render"):
        forget_models()
        light = render_buffers(scene, sampler.store, device)
    with timed("develop"):
        exposure = meter(light.radiance, light.albedo, annotation.class_map(label_pass.maps.instances) > 0)
        image = tone_map(apply_camera_effects(light.radiance * exposure, scene.effects, scene.noise_seed))
    return Rendered(replace(scene, exposure=exposure), image, label_pass.maps, annotation)


def render_labels(scene: Scene, store: AssetStore) -> LabelPass:
    """Blender's label maps, and by ray casts each object's whole silhouette and its legibility."""
    maps, silhouettes = render_label_maps(scene, store), survey(scene.placements, scene.camera, store)[1]
    return LabelPass(maps, silhouettes, measure_legibility(scene, scene.camera, maps.instances, silhouettes, store))
