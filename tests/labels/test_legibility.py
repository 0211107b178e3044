"""A counted object can be made out and told from its look-alikes, and an absent class is plainly absent."""

from dataclasses import replace

import numpy as np
import pytest
from helpers.scenes import (
    BALL,
    CARD,
    CUBE,
    ROD,
    TINY,
    buffers_of,
    camera_at,
    changed,
    composed,
    place,
    ray_cast_labels,
    record,
    sampler_for,
    scene_of,
    store_of,
)

from mixcount_gen import BadInput, MixCountError, SceneRequest, Target, generate, render_scene, validate
from mixcount_gen.assets.builtin.library import builtin_records
from mixcount_gen.assets.modelling.shapes import box, sphere
from mixcount_gen.compose.sampling.absent import is_plainly_not, with_absent_class
from mixcount_gen.core.counting import CountingRule
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Streams
from mixcount_gen.core.scene import Ground
from mixcount_gen.labels.annotate import annotate
from mixcount_gen.labels.legibility import can_be_mistaken_for, stroke_widths
from mixcount_gen.labels.legibility.surfaces import scene_surfaces
from mixcount_gen.rendering.raycast import trace_all

BY_ID = {record.ref.id: record for kind in ("objects", "materials") for record in builtin_records(kind)}
RED_ROD = record("red rod", box(20, 1, 1, 0.1), Material((0.7, 0.02, 0.02)))
BLACK_BALL = record("black ball", sphere(1, 24), Material((0.01, 0.01, 0.01)))
SPOOLS = [BY_ID[f"wooden-spool-of-{color}-thread"] for color in ("red", "black")]
POLKA_DOTS = next(record for record in builtin_records("materials") if "dot" in record.ref.id)
END_ON, LYING = (0, 90, 0), (0, 0, 0)
OPEN = {"image": {"width": 256, "height": 256}, "distractors.count": 0}


def seen(placements, camera, *records, **changes):
    scene = scene_of(placements, camera, records, rule=CountingRule(0.3, 16, 1), **changes)
    return scene, ray_cast_labels(store_of(*records, materials=(POLKA_DOTS,)))(scene)


def counted(*arguments, **changes):
    return [instance.id for instance in annotate(*seen(*arguments, **changes)).instances if instance.counted]


@pytest.mark.parametrize("width", [1, 2, 3, 4, 8])
def test_a_bar_is_as_wide_as_it_is_drawn_whatever_touches_it(width):
    ids = np.full((40, 60), 2, np.uint16)
    ids[:width] = 1
    assert stroke_widths(ids)[1] == stroke_widths(ids.T)[1] == width


def test_a_stroke_under_two_pixels_does_not_count_however_long():
    rods = [place(1, RED_ROD, (0, -1.02, 0.1), 1.0), place(2, RED_ROD, (0, 1, 0.1), 3.0)]
    scene, label_pass = seen(rods, camera_at(5), RED_ROD)
    assert label_pass.pixels[1] >= scene.rule.min_pixels
    assert [label_pass.counts(id_, scene.rule) for id_ in (1, 2)] == [False, True]


def test_what_the_lens_blurs_away_does_not_count():
    rods, camera = [place(1, RED_ROD, (0, -0.5, 0.1), 3.0), place(2, RED_ROD, (0, 0.5, 2), 1.8)], camera_at(5)
    assert counted(rods, camera, RED_ROD) == [1, 2]
    assert counted(rods, replace(camera, aperture=0.2), RED_ROD) == [1]


def test_a_thin_thing_in_the_colour_of_its_ground_is_lost_but_a_large_one_shows_by_its_shading():
    placements = [place(1, ROD, (0, -1.5, 0.1), 2.2), place(2, RED_ROD, (0, -1, 0.1), 2.2), place(3, BALL, (0, 1, 0.5))]
    assert counted(placements, camera_at(5), ROD, RED_ROD, BALL) == [2, 3]


def test_a_busy_ground_asks_more_of_a_thin_thing():
    def clarity(**changes):
        return seen([place(1, RED_ROD, (0, 0, 0.1), 3.0)], camera_at(5), RED_ROD, **changes)[1].legibility[1].outline

    assert clarity(ground=Ground(POLKA_DOTS.ref, 100, 3.0, motif_color=(0.7, 0.02, 0.02))) < 1 < clarity()


def test_small_dark_things_merge_where_they_touch():
    def balls(spacing):
        return [place(i + 1, BLACK_BALL, (spacing * (i % 3), spacing * (i // 3), 0.1), 0.24) for i in range(9)]

    assert len(counted(balls(0.4), camera_at(5), BLACK_BALL)) == 9
    assert 5 not in counted(balls(0.19), camera_at(5), BLACK_BALL)


def test_a_spool_seen_end_on_counts_only_if_no_look_alike_is_there():
    (red, black), camera = SPOOLS, camera_at(30, focal_px=900)
    placements = [
        place(1, red, (0, 0, 0.5), degrees=END_ON),
        place(2, red, (-1.4, 0, 0.5)),
        place(3, black, (1.4, 0, 0.5)),
    ]
    assert counted(placements, camera, red, black, lookalikes={red.ref.id: (black.ref.id,)}) == [2, 3]
    assert counted(placements[:2], camera, red) == [1, 2]


@pytest.mark.parametrize(("pose", "is_doubtful"), [(END_ON, True), (LYING, False)])
def test_a_colour_is_not_called_absent_while_a_spool_hides_its_own(pose, is_doubtful):
    scene, label_pass = seen([place(1, SPOOLS[0], (0, 0, 0.5), degrees=pose)], camera_at(30, focal_px=900), SPOOLS[0])
    assert can_be_mistaken_for(scene, label_pass.maps.instances, SPOOLS[1].ref, store_of(*SPOOLS)) == is_doubtful


def test_a_bolt_with_its_end_hidden_counts_only_if_there_is_one_length():
    short, long = (BY_ID[f"{length}-brass-hex-bolt"] for length in ("short", "long"))
    placements = [place(1, short, (0, 1, 0.5), 2), place(2, CUBE, (-1, 1, 1.2), role="distractor")]
    camera, both = camera_at(20, width=320, height=320, focal_px=1300), [*placements, place(3, long, (0, -1, 0.5), 3)]
    assert (counted(placements, camera, short, CUBE), counted(both, camera, short, long, CUBE)) == ([1], [3])


def test_exemplars_show_the_face_of_a_domino():
    domino = BY_ID["red-domino"]
    placements = [place(i + 1, domino, (0, 0.8 * i - 1.6, 0.2), degrees=(180 * (i % 2 == 0), 0, 0)) for i in range(5)]
    exemplars = (
        annotate(*seen(placements, camera_at(5, width=192, height=192, focal_px=192), domino)).classes[0].exemplars
    )
    assert {exemplar.instance for exemplar in exemplars[:2]} == {2, 4}


def test_the_albedo_that_decides_is_the_one_that_blender_renders():
    carton = BY_ID["red-cereal-box"]
    placements = [
        place(1, carton, (0, 0, 0.6), 1.5, (80, 0, 20)),
        replace(place(2, CUBE, (1.5, 1, 0.5)), tint=(1, 0.5, 0.2)),
    ]
    ground = Ground(POLKA_DOTS.ref, 100, 9.0, rotation=0.7, offset=(0.2, 0.4), motif_color=(0.1, 0.6, 0.1))
    scene, store = (
        scene_of(placements, camera_at(5, 60, 20), ground=ground),
        store_of(carton, CUBE, materials=(POLKA_DOTS,)),
    )
    ids, pixels = trace_all(placements, scene.view.camera, store)[0].ravel(), np.argwhere(np.ones((128, 128)))[:, ::-1]
    ours = scene_surfaces(scene, ids, pixels, scene.view.camera, store).color
    errors = abs(ours - buffers_of(scene, store).albedo.reshape(-1, 3)).max(axis=1)
    assert [np.quantile(errors[ids == id_], 0.6) < 0.1 for id_ in range(3)] == [True] * 3


@pytest.mark.parametrize("layout", ["drop", "scatter", "grid"])
def test_repair_leaves_no_look_alike_turned_away(layout):
    settings = {"classes.include": [record.ref.id for record in SPOOLS], "objects.count": 30, "camera.elevation": 70}
    scene, label_pass = composed(sampler_for({**OPEN, **settings, "layout": layout, "classes.size_lookalike": 0}))
    for target in scene.world.targets:
        axis = target.world_from_model[:3, 0] / target.size
        to_camera = np.subtract(scene.view.camera.position, target.position)
        assert abs(axis @ to_camera) / np.linalg.norm(to_camera) < np.cos(np.radians(10))
        assert label_pass.counts(target.id, scene.rule)


@pytest.mark.parametrize(
    "pair",
    [("red-two-hole-button", "red-four-hole-button"), ("plain-round-white-tablet", "plain-hexagonal-white-tablet")],
)
def test_a_slight_difference_is_enough_where_there_are_pixels_for_it(pair):
    request = SceneRequest(targets=[Target(name, 8) for name in pair], containers=[])
    scene, label_pass = composed(sampler_for({"ground.include": "slate"}, lambda *_: request))
    assert sum(label_pass.counts(target.id, scene.rule) for target in scene.world.targets) == 16


def test_labels_do_not_depend_on_quality():
    draft, high = (render_scene({**TINY, "render.quality": quality}).annotation for quality in ("draft", "high"))
    assert draft == high
    assert min(instance.legibility for instance in draft.instances if instance.counted) >= 1


@pytest.mark.parametrize("index", range(4))
def test_under_natural_an_object_in_plain_view_counts(index):
    settings = {"objects.count": 90, "visibility.policy": "natural", "layout": ["drop", "heap"]}
    scene, label_pass = composed(sampler_for({**OPEN, **settings}, objects=(BALL, CUBE, CARD, SPOOLS[0])), index)
    in_plain_view = [
        id_ for id_ in label_pass.legibility if label_pass.pixels[id_] >= 0.5 * label_pass.amodal_pixels(id_)
    ]
    assert len(in_plain_view) > 20
    assert all(label_pass.counts(id_, scene.rule) for id_ in in_plain_view)


def test_under_natural_too_many_objects_for_the_picture_are_refused(tmp_path):
    settings = {**OPEN, "classes.include": "red-die", "visibility.policy": "natural", "layout": "scatter"}
    with pytest.raises(BadInput, match=r"objects\.count: 1,000 .*256 x 256"):
        generate({**settings, "objects.count": 1000}, tmp_path / "refused")
    with pytest.raises(MixCountError, match=r"too small.*image\.width"):
        composed(
            sampler_for(
                {
                    **settings,
                    "image": {"width": 96, "height": 96},
                    "objects.count": 70,
                    "layout": "clusters",
                    "camera.off_center": 0.6,
                }
            )
        )


def test_the_floor_can_be_switched_off(tmp_path):
    settings = {**TINY, "classes.include": "red-oblong-paper-clip", "objects.count": 40, "layout": "drop"}
    with pytest.raises(MixCountError, match=r"thin|touch|stand out"):
        generate(settings, tmp_path / "on", scenes=1, workers=0, progress=False)
    off = generate({**settings, "visibility.min_legibility": 0}, tmp_path / "off", scenes=1, workers=0, progress=False)
    assert (off[0].count, validate(off.root)) == (40, [])


@pytest.mark.parametrize(
    ("absent", "present", "is_plain"),
    [
        ("green-die", "red-die", True),
        ("lemon", "red-die", True),
        ("plain-square-white-tablet", "plain-round-white-tablet", True),
        ("plain-oval-white-tablet", "plain-round-white-tablet", False),
        ("pink-die", "red-die", False),
        ("red-die", "orange-die", False),
        ("light-brown-coffee-bean", "dark-brown-coffee-bean", False),
        ("copper-hex-nut", "brass-hex-nut", False),
        ("unripe-green-strawberry", "ripe-red-strawberry", False),
        ("open-red-pair-of-scissors", "closed-red-pair-of-scissors", False),
        ("grapefruit", "round-orange", False),
    ],
)
def test_an_absent_class_is_no_near_shade_or_state_of_a_present_one(absent, present, is_plain):
    assert is_plainly_not(BY_ID[absent], BY_ID[present], monochrome=False) == is_plain


def test_an_absent_class_is_checked_against_the_surroundings_that_the_scene_ends_up_with():
    sampler = sampler_for(TINY)
    (scene, label_pass), plan = composed(sampler), sampler.plan(Streams(0, 0))
    named = replace(BALL, description=plan.ground.description)
    assert (
        with_absent_class(
            changed(scene, absent={}),
            label_pass.maps.instances,
            replace(plan, absent=(named,)),
            store_of(BALL, *sampler.classes),
        ).absent
        == {}
    )


def test_the_small_twin_has_a_smaller_external_exemplar(tmp_path):
    settings = {**TINY, "classes.size_lookalike": 1, "classes.per_scene": 2}
    sample = generate(settings, tmp_path, scenes=1, workers=0, progress=False)[0]
    small, large = ((sample.external_exemplar(class_id) < 250).any(axis=-1).sum() for class_id in sample.counts)
    assert small / large == pytest.approx((0.72 / 1.38) ** 2, rel=0.1)
