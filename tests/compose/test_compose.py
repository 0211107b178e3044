"""Seeded properties of composed scenes."""

from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from helpers.scenes import BALL, CUBE, ROD, changed, composed, sampler_for

from mixcount_gen.assets.builtin.library import builtin_records
from mixcount_gen.assets.user.text.wording import describe_by_name
from mixcount_gen.compose.checks import CoarseLabeller
from mixcount_gen.compose.compose import compose
from mixcount_gen.compose.environments.table.surroundings import SurroundingsPicker
from mixcount_gen.compose.sampling.classes import HardCases, can_share_a_scene, choose_classes
from mixcount_gen.compose.sampling.plan import ClassGroup
from mixcount_gen.core.catalog import Catalog, words
from mixcount_gen.core.color import difference
from mixcount_gen.core.errors import SceneFailed
from mixcount_gen.core.random_streams import Streams
from mixcount_gen.pipeline import render_labels

SMALL = {"image": {"width": 320, "height": 240}, "layout": "drop", "container.spill": 0}
SHAPES = (BALL, CUBE, ROD)
BY_ID = {record.ref.id: record for record in builtin_records("objects")}


def small_scene(settings, index=0, **kinds):
    return composed(sampler_for({**SMALL, **settings}, **kinds), index)


@pytest.mark.parametrize("index", range(6))
def test_exact_gives_the_count_asked_for_wholly_in_view_and_filling_the_picture(index):
    scene, label_pass = small_scene({"objects.count": 50}, index)
    assert len(scene.world.targets) == 50
    assert all(label_pass.counts(target.id, scene.rule) for target in scene.world.targets)
    assert {target.asset.id for target in scene.world.targets} == set(scene.world.classes)
    boxes = np.array([label_pass.silhouettes[target.id].box for target in scene.world.targets])
    low, high = boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)
    assert (low >= 0).all()
    assert (high <= (320, 240)).all()
    assert ((high - low) / (320, 240)).max() > 0.55


@pytest.mark.parametrize(
    "settings",
    [
        {"objects.count": 1},
        {"objects.count": 80, "camera.elevation": 35, "container.probability": 1, "visibility.min_legibility": 0},
        {"objects.count": 30, "visibility.min_fraction": 0.9},
        {"objects.count": 300, "visibility.min_legibility": 0},
        {"objects.count": 20, "camera.focal_length": 12, "distractors.count": 8},
    ],
    ids=str,
)
def test_exact_holds_in_hard_cases(settings):
    scene, label_pass = small_scene(settings, objects=SHAPES)
    assert sum(label_pass.counts(target.id, scene.rule) for target in scene.world.targets) == settings["objects.count"]


@pytest.mark.slow
def test_5000_intricate_objects_all_count():
    scene, label_pass = composed(
        sampler_for({"objects.count": 5000, "classes.include": "square-red-toy-brick", "layout": "drop"})
    )
    assert sum(label_pass.counts(target.id, scene.rule) for target in scene.world.targets) == 5000


def test_natural_leaves_hidden_objects_where_they_fell():
    settings = {
        "objects.count": 120,
        "visibility.policy": "natural",
        "camera.elevation": 35,
        "visibility.min_legibility": 0,
        "container.probability": 1,
    }
    outcomes = [small_scene(settings, index, objects=SHAPES) for index in range(2)]
    assert all(len(scene.world.targets) == 120 for scene, _ in outcomes)
    assert any(
        not label_pass.counts(target.id, scene.rule) for scene, label_pass in outcomes for target in scene.world.targets
    )


def test_a_count_that_cannot_be_met_fails_and_names_the_keys():
    with pytest.raises(SceneFailed, match=r"objects\.count.*visibility\.min_pixels"):
        small_scene(
            {"objects.count": 4, "visibility.min_pixels": 2400, "visibility.min_fraction": 1},
            objects=(replace(ROD, size=1.0),),
        )


def test_blenders_map_has_the_last_word():
    sampler, seen = sampler_for({**SMALL, "objects.count": 8}, objects=SHAPES), []

    def look_and_lose_one_at_first(scene):
        label_pass = render_labels(scene, sampler.store)
        label_pass.maps.instances[(label_pass.maps.instances == 3) & (not seen)] = 0
        seen.append(scene)
        return label_pass

    scene, label_pass = compose(Streams(0, 0), sampler, look_and_lose_one_at_first)
    assert scene.world.targets[2].position != seen[0].world.targets[2].position
    assert label_pass.counts(3, scene.rule)


@pytest.mark.parametrize("lookalike", [True, False])
def test_no_class_fits_the_text_of_another_in_its_scene(lookalike):
    twins = 0
    for seed in range(40):
        chosen = choose_classes(
            np.random.default_rng(seed), builtin_records("objects"), 4, HardCases(lookalike), can_share_a_scene
        )
        assert len(chosen) == 4
        for a, b in permutations((record.description for record in chosen), 2):
            assert not words(a.text.short) <= words(f"{b.text.short} {b.text.concise} {b.text.detailed}")
        twins += len({record.description.category for record in chosen}) < 4
    assert twins > 35 if lookalike else twins == 0


def test_a_vaguer_class_never_meets_a_class_that_it_describes():
    assert not can_share_a_scene(BY_ID["steel-hex-nut"], BY_ID["steel-flange-nut"])
    assert not can_share_a_scene(replace(BALL, description=describe_by_name("die")), BY_ID["red-die"])
    assert can_share_a_scene(BY_ID["blue-die"], BY_ID["red-die"])


def test_surroundings_are_never_of_a_targets_kind():
    rng = np.random.default_rng(0)
    for name, kind, family in (("paper cup", "distractors", "mug"), ("red bowl", "containers", "bowl")):
        target = ClassGroup(replace(BALL, description=describe_by_name(name)), 1, 1.0)
        families = {
            record.family
            for record in SurroundingsPicker(Catalog(**{kind: builtin_records(kind)}), [target], None).options(
                rng, kind
            )
        }
        assert families
        assert family not in families


def test_glass_is_shown_on_a_pale_surface_and_other_things_on_a_contrasting_one():
    for name in ("transparent-red-marble", "white-die", "black-die"):
        sampler = sampler_for({"classes.include": name, "container.probability": 1})
        for index in range(3):
            plan = sampler.plan(Streams(0, index))
            backdrop, body = sampler.store.inside(plan.containers[0].ref).color, sampler.store.body(BY_ID[name].ref)
            assert difference(backdrop, body.colors[0]) > 0.1
            assert min(backdrop) > 0.2 or not body.is_see_through


@pytest.mark.parametrize("index", range(3))
def test_updated_coarse_labels_equal_fresh_ones(index):
    sampler = sampler_for({**SMALL, "objects.count": 30}, objects=SHAPES)
    scene, _ = composed(sampler, index)
    unit, (first, *others) = 2 * scene.world.targets[0].size, scene.world.placements
    moved = changed(scene, placements=(first.moved(np.array([unit / 3, 0, unit])), *others[1:]))
    zoomed = changed(
        moved, camera=replace(scene.view.camera, position=tuple(np.multiply(scene.view.camera.position, 1.02)))
    )
    estimate = CoarseLabeller(unit, sampler.store)
    before = estimate(scene)
    for other in (moved, zoomed):
        again, fresh = estimate(other), CoarseLabeller(unit, sampler.store)(other)
        assert again.amodal_areas == fresh.amodal_areas != before.amodal_areas
        assert np.array_equal(again.instances, fresh.instances)
