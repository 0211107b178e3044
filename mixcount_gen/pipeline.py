"""One scene, from its index to everything that is written for it."""

from dataclasses import dataclass, replace
from functools import partial

from mixcount_gen.annotate import annotate
from mixcount_gen.annotation import Annotation
from mixcount_gen.arrays import Array
from mixcount_gen.blender.render import render_labels, render_light
from mixcount_gen.catalog import AssetStore
from mixcount_gen.compose import Sampler, compose
from mixcount_gen.counting import LabelMaps, Sight
from mixcount_gen.develop import develop, meter
from mixcount_gen.effects import through_camera
from mixcount_gen.legibility import measure_legibility
from mixcount_gen.raycast import forget_models, survey
from mixcount_gen.scene import Scene
from mixcount_gen.stopwatch import Stopwatch
from mixcount_gen.streams import Streams


@dataclass(frozen=True, eq=False)
class Rendered:
    scene: Scene
    image: Array
    maps: LabelMaps
    annotation: Annotation


def make_scene(index: int, sampler: Sampler, device: str, timed: Stopwatch) -> Rendered:
    with timed("compose"):
        scene, sight = compose(
            Streams(sampler.config.seed, index), sampler, timed("labels")(partial(look, store=sampler.store))
        )
    with timed("annotate"):
        annotation = annotate(scene, sight)
    with timed("render"):
        forget_models()
        light = render_light(scene, sampler.store, device)
    with timed("develop"):
        exposure = meter(light.radiance, light.albedo, annotation.class_map(sight.maps.instances) > 0)
        image = develop(through_camera(light.radiance * exposure, scene.effects, scene.noise_seed))
    return Rendered(replace(scene, exposure=exposure), image, sight.maps, annotation)


def look(scene: Scene, store: AssetStore) -> Sight:
    """Blender's label maps, and by ray casts each object's whole silhouette and its legibility."""
    maps, silhouettes = render_labels(scene, store), survey(scene.placements, scene.camera, store)[1]
    return Sight(maps, silhouettes, measure_legibility(scene, scene.camera, maps.instances, silhouettes, store))
