"""Exposure, white balance, lamps and matched grounds, in real renders."""

from dataclasses import replace

import numpy as np
import pytest
import yaml
from helpers.scenes import (
    BALL,
    buffers_of,
    camera_at,
    changed,
    label_maps_of,
    place,
    ray_cast_labels,
    record,
    sampler_for,
    scene_of,
    store_of,
)

from mixcount_gen.assets.modelling.shapes import sphere
from mixcount_gen.assets.prepare.sky import studio_sky
from mixcount_gen.assets.user.text.wording import describe_by_name
from mixcount_gen.compose.compose import compose
from mixcount_gen.compose.sampling.class_groups import widths
from mixcount_gen.core.catalog import AssetRef, Record
from mixcount_gen.core.color import difference, from_srgb, rgb
from mixcount_gen.core.files import data_folder
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Streams
from mixcount_gen.core.scene import Lamp, Lighting
from mixcount_gen.rendering.tone_mapping import meter, tone_map

PAINTS = yaml.safe_load((data_folder("assets") / "palettes.yaml").read_text())["plastics"]
SHEEN = 0.025  # of the sky, on any smooth plastic
BEADS = {name: record(f"{name} bead", sphere(1, 24), Material(rgb(css), 0.4)) for name, css in PAINTS.items()}


def seen_colors(names, tint):
    sky = Record(AssetRef("sky", f"test-sky-{tint}"), describe_by_name("sky"), lambda _: studio_sky() * tint)
    store = store_of(*BEADS.values(), hdris=(sky,))
    beads = [place(i + 1, BEADS[name], (1.3 * (i - len(names) / 2 + 0.5), 0, 0.5)) for i, name in enumerate(names)]
    scene = scene_of(beads, camera_at(16, 70, width=192, height=48, focal_px=192), lighting=Lighting(sky.ref))
    ids, light = label_maps_of(scene, store).instances, buffers_of(scene, store)
    image = tone_map(light.radiance * meter(light.radiance, light.albedo, ids > 0))
    assert (image.min(axis=-1) > 250).mean() < 0.02
    seen = [np.median(from_srgb(image[ids == bead.id] / 255), axis=0) for bead in beads]
    return [min(PAINTS, key=lambda name: difference(color, np.add(rgb(PAINTS[name]), SHEEN))) for color in seen]


@pytest.mark.parametrize("tint", [(0.002, 0.002, 0.004), (300, 300, 300), (1, 0.45, 0.15), (0.2, 0.5, 1)], ids=str)
def test_a_named_colour_is_the_colour_seen_under_any_sky(tint):
    assert seen_colors(list(PAINTS), tint) == list(PAINTS)


@pytest.mark.parametrize("name", ["black", "white", "red"])
def test_a_scene_of_one_colour_keeps_it(name):
    assert seen_colors([name] * 3, (1, 1, 1)) == [name] * 3


@pytest.mark.parametrize("kind", ["softbox", "sun"])
def test_a_lamp_has_its_strength_and_casts_its_shadow_away_from_itself(kind):
    scene, store = (
        scene_of([place(1, BALL, (0, 0, 0.5))], camera_at(5, width=64, height=64, focal_px=64)),
        store_of(BALL),
    )
    lamp = Lamp(kind, (30.0, 0.0, 30.0), (2.0, 2.0), 2**0.5)
    by_sky = buffers_of(scene, store).radiance
    by_lamp = buffers_of(
        changed(scene, lighting=replace(scene.view.lighting, strength=0, lamps=(lamp,))), store
    ).radiance
    assert by_lamp[:8].mean() == pytest.approx(by_sky[:8].mean(), rel=0.1)
    assert by_lamp[32, 21].mean() < 0.2 * by_lamp[32, 43].mean()


@pytest.mark.parametrize("index", range(2))
def test_a_matched_grounds_marks_take_a_targets_size_and_colour(index):
    settings = {"ground.matched": 1, "container.probability": 0, "objects.count": 12, "distractors.count": 0}
    sampler = sampler_for({**settings, "image": {"width": 128, "height": 128}}, objects=(BEADS["red"],))
    scene, label_pass = compose(Streams(0, index), sampler, ray_cast_labels(sampler.store))
    mark = sampler.store.material(scene.world.ground.material).motif.width * scene.world.ground.tile_width
    assert {"patterned-ground", "matched-ground"} <= set(scene.tags)
    assert mark == pytest.approx(widths(sampler.plan(Streams(0, index)).groups, sampler.store)[0], rel=0.2)
    ground = buffers_of(scene, sampler.store).albedo[label_pass.maps.instances == 0][::5]
    assert np.mean([difference(color, rgb(PAINTS["red"])) < 0.12 for color in ground]) > 0.05
