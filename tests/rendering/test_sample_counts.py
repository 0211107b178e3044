"""Where the colour render spends its samples, and what that must leave unchanged."""

from dataclasses import replace

import numpy as np
import pytest
from helpers.scenes import BALL, CUBE, buffers_of, camera_at, changed, label_maps_of, place, record, scene_of, store_of

from mixcount_gen.assets.modelling.shapes import sphere
from mixcount_gen.assets.user.text.wording import describe_by_name
from mixcount_gen.core.catalog import AssetRef, Record
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.scene import Lighting
from mixcount_gen.rendering.blender.refine import refined, samples_wanted
from mixcount_gen.rendering.quality import QUALITIES

RED = record("red sampled ball", sphere(1, 24), Material((0.8, 0.02, 0.02), 0.3))
GLASS = record("glass sampled ball", sphere(1, 24), Material((0.4, 0.9, 0.5), 0.05, transmission=1.0))
VEIL = record("faint sampled ball", sphere(1, 24), Material((0.1, 0.1, 0.9), alpha=0.3))
STEEL = record("steel sampled ball", sphere(1, 24), Material((0.8, 0.8, 0.8), 0.3, metallic=1.0))


def sunny(row, column):
    """A sky whose light nearly all comes from one pixel."""
    sky = np.full((512, 1024, 3), 1e-6, np.float32)
    sky[row, column] = 1000
    return Record(AssetRef("sun", f"test-sun-{row}-{column}"), describe_by_name("sun"), lambda _: sky)


@pytest.mark.parametrize("quality", ["draft", "standard"])
@pytest.mark.parametrize("row, column", [(100, 300), (103, 303), (121, 702)])
def test_a_sun_of_one_pixel_lights_the_table(row, column, quality):
    sky = sunny(row, column)
    scene = scene_of([], camera_at(5, width=48, height=48, focal_px=96), lighting=Lighting(sky.ref), quality=quality)
    assert np.median(buffers_of(scene, store_of(hdris=(sky,))).radiance) == pytest.approx(0.5, rel=0.2)


@pytest.mark.parametrize("degrees, shadow", [(0, (-1, 0)), (90, (0, -1)), (180, (1, 0))])
def test_the_sky_turns_anticlockwise(degrees, shadow):
    sky, camera = sunny(128, 512), camera_at(6, width=64, height=64, focal_px=96)
    scene = scene_of([place(1, BALL, (0, 0, 0.5))], camera, lighting=Lighting(sky.ref, np.radians(degrees)))
    radiance = buffers_of(scene, store_of(BALL, hdris=(sky,))).radiance
    (x0, y0), (x1, y1) = camera.pixels_of(np.outer([0.85, -0.85], [*shadow, 0])).astype(int)
    assert radiance[y0, x0].mean() < 0.5 * radiance[y1, x1].mean()


@pytest.mark.parametrize("role", ["target", "distractor"])
@pytest.mark.parametrize("model", [STEEL, GLASS, VEIL], ids=lambda model: model.ref.id)
def test_further_samples_bring_an_object_closer_to_a_converged_render(model, role, monkeypatch):
    balls = [place(i + 1, model, (i % 2 - 0.5, i // 2 - 0.5, 0.4), 0.8, role=role) for i in range(4)]
    scene, store = scene_of(balls, camera_at(4, 50, width=96, height=96, focal_px=110)), store_of(model)
    on_objects = label_maps_of(scene, store).instances > 0

    def rendered(quality):
        return buffers_of(changed(scene, quality=quality), store).radiance[on_objects].clip(max=1)

    monkeypatch.setitem(QUALITIES, "converged", replace(QUALITIES["standard"], samples=128, max_extra_samples=0))
    monkeypatch.setitem(QUALITIES, "even", replace(QUALITIES["standard"], max_extra_samples=0))
    converged, standard, even = map(rendered, ("converged", "standard", "even"))
    assert np.abs(standard - converged).mean() < np.abs(even - converged).mean()
    assert standard.mean(axis=0) == pytest.approx(converged.mean(axis=0), rel=0.06)


def test_a_target_does_not_show_through_a_container():
    placements = [place(1, RED, (0.5, 0, 0.5)), place(2, CUBE, (0, 0, 1.6), role="container")]
    scene, store = scene_of(placements, camera_at(6, width=64, height=64, focal_px=96)), store_of(RED, CUBE)
    ids, radiance = label_maps_of(scene, store).instances, buffers_of(scene, store).radiance
    is_red = radiance[..., 0] > 1.5 * radiance[..., 1]
    assert is_red[ids == 1].mean() > 0.8
    assert is_red[ids == 2].mean() < 0.04


def test_a_render_leaves_nothing_for_the_next():
    camera, store = camera_at(6, 10, width=48, height=48, focal_px=48), store_of(RED, BALL)
    under_the_sky = scene_of([place(1, BALL, (-1, 0, 0.5))], camera, ground_width=4)
    first = buffers_of(under_the_sky, store).radiance
    buffers_of(scene_of([place(1, RED, (1, 0, 0.5))], camera), store)
    assert first[:4].min() > 0
    assert np.array_equal(buffers_of(under_the_sky, store).radiance, first)


def test_noisy_and_small_objects_get_more_samples_and_print_gets_none():
    rng = np.random.default_rng(0)
    albedo = rng.uniform(0.1, 0.9, (64, 64, 3)).astype(np.float32)
    noise = rng.uniform(-1, 1, (64, 64, 1)).astype(np.float32)

    def wanted(noisiness, rows):
        return samples_wanted(albedo * (1 + noisiness * noise), albedo, np.mgrid[:64, :64][0] < rows, 2, 16)

    assert 0 == wanted(1, 0) == wanted(0, 16) < wanted(0.5, 16) < wanted(1, 16) < wanted(1, 8) <= wanted(1, 1) == 16


@pytest.mark.parametrize("seed", range(5))
def test_refining_with_the_same_picture_changes_nothing(seed):
    rng = np.random.default_rng(seed)
    cover = rng.choice([0, 0.3, 0.7, 1], (20, 30), p=rng.dirichlet(np.ones(4))).astype(np.float32)
    objects = (rng.random((20, 30, 3)) * cover[..., None]).astype(np.float32)
    whole = objects + (1 - cover[..., None]) * rng.random(3).astype(np.float32)
    assert refined(whole, objects, cover, 0.8) == pytest.approx(whole, abs=1e-5)
