"""What the settings ask for is met or refused, and the run says what it relaxed."""

import re

import numpy as np
import pytest
from helpers.scenes import TINY, TINY_ARGUMENTS, composed, run, sampler_for

from mixcount_gen import (
    BadInput,
    MixCountError,
    SceneRequest,
    Target,
    generate,
    load_config,
    looking_down,
    write_report,
)
from mixcount_gen.assets.builtin.library import builtin_records
from mixcount_gen.compose.relax import relax_plan
from mixcount_gen.compose.sampling.features import Features
from mixcount_gen.compose.sampling.selection import _records_by_name
from mixcount_gen.core.camera import pose_matrix
from mixcount_gen.core.english import plural
from mixcount_gen.core.random_streams import Streams

BARE = {"container.probability": 0, "distractors.count": 0, "ground.include": "linen"}
FEW = ["red-die", "blue-die", "lemon", "steel-hex-nut"]


def plans(settings, count, **more):
    sampler = sampler_for(settings, **more)
    return [sampler.plan(Streams(0, index)) for index in range(count)]


def test_a_fixed_camera_has_a_container_in_every_scene_that_asks_for_one():
    settings = {"camera.height": 0.6, "container.probability": 1, "classes.include": FEW, "ground.include": "linen"}
    assert {len(plan.containers) for plan in plans(settings, 20)} == {1}


def test_a_container_that_cannot_hold_the_objects_is_refused_and_not_dropped():
    request = SceneRequest(targets=[Target("lemon", 60)], containers="plate")
    with pytest.raises(BadInput, match="containers cannot be used"):
        plans({"camera.height": 2}, 1, recipe=lambda *_: request)
    settings = {"camera.height": 2, "classes.include": "lemon", "objects.count": 60}
    with pytest.raises(MixCountError, match=r"container\.probability"):
        plans({**settings, "container": {"probability": 1, "include": "plate"}}, 1)


@pytest.mark.parametrize("problem", ["hidden", "merged", "small", "faint", "alike", "unsettled", "crowded"])
def test_a_retry_keeps_what_was_asked_for(problem):
    containers = {"probability": 1, "spill": 1, "count": 2, "include": ["plate", "tray"]}
    settings = {"classes.include": FEW, "container": containers, "camera.off_center": [0.3, 0.5], "ground.matched": 1}
    sampler = sampler_for({**settings, "objects.count": 20, "layout": "grid"})
    plan = first = sampler.plan(Streams(0, 0))
    for failures in range(1, 6):
        plan = relax_plan(Streams(0, 0), plan, problem, failures, sampler)
        assert (len(plan.containers), plan.count, plan.layout.name) == (2, 20, "grid")
        assert {"spill", "matched-ground"} <= set(plan.tags)
        assert np.hypot(*plan.camera.offset) >= 0.3 - 1e-9
        assert ("camera.elevation" in plan.relaxed) == (plan.camera.elevation != first.camera.elevation)


def test_look_alikes_in_monochrome_differ_in_form_or_are_refused():
    settings = {**BARE, "image.monochrome": True, "classes.lookalike": 1, "classes.per_scene": 2}
    for plan in plans({**settings, "classes.include": ["tablet", "die"], "classes.size_lookalike": 0}, 8):
        first, second = (target.description for target in plan.targets)
        assert (first.category, first.attributes["color"]) == (second.category, second.attributes["color"])
    with pytest.raises(BadInput, match=r"classes\.lookalike: 1 .*without colour"):
        sampler_for({**settings, "classes.include": FEW})


@pytest.mark.parametrize("chance", [0.3, 0.9, 1])
def test_a_chance_that_needs_two_classes_holds_over_all_scenes(chance):
    config = load_config({"classes": {"per_scene": [1, 3], "lookalike": chance}})
    drawn = [Features.draw(Streams(0, index), config, SceneRequest()) for index in range(1500)]
    assert np.mean([features.lookalike and features.classes > 1 for features in drawn]) == pytest.approx(
        chance, abs=0.035
    )


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ({"classes.lookalike": 0.5, "classes.include": ["lemon", "red-die"]}, "classes.lookalike"),
        ({"classes.lookalike": 1, "classes.per_scene": 1}, "classes.lookalike"),
        ({"classes.lookalike": 0, "classes.include": ["red-die", "blue-die"]}, "classes.lookalike"),
        ({"classes.self_similar": 1, "classes.include": FEW}, "classes.self_similar"),
        ({"ground.matched": 0.5, "ground.include": "linen"}, "ground.matched"),
        ({"camera.height": 1, "camera.off_center": 0.2}, "camera.off_center"),
        (
            {"camera.height": 3, "classes.include": "steel-hex-nut", "image.width": 512, "image.height": 512},
            "camera.height",
        ),
        ({"camera.height": 0.05, "classes.include": ["lemon", "red-die"]}, "camera.height"),
        ({"splits": {"train": 0.9, "val": 0.3}}, "splits"),
        ({"splits": {"train": 0.5, "val": 0.1, "test": 0.1}}, "splits"),
    ],
    ids=str,
)
def test_what_no_scene_could_meet_is_refused_by_its_key(tmp_path, settings, key):
    with pytest.raises(BadInput, match=f"^{re.escape(key)}: "):
        generate(settings, tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_shares_may_be_percentages():
    assert load_config({"splits": {"train": 70, "val": 20, "test": 10}}).splits.weights["val"] == 20


@pytest.mark.parametrize("null", ["null", "NULL", "~"])
def test_null_gives_a_key_or_a_section_its_default_again(null):
    config = load_config("conveyor", [f"camera.height={null}", f"camera.focal_px={null}", f"objects={null}"])
    assert (config.camera.is_fixed, config.objects, config.scenes) == (False, load_config().objects, 1000)


def test_numpy_values_are_settings():
    pose = pose_matrix((0, 0, 0.4), looking_down(90))
    given = {"camera.pose": pose, "objects.count": np.array([3, 9]), "seed": np.int64(4)}
    assert load_config(given) == load_config({"camera.pose": pose.tolist(), "objects.count": [3, 9], "seed": 4})


def test_a_large_class_among_small_ones_gets_onto_the_belt():
    sampler = sampler_for(load_config("conveyor", {"classes.include": ["green-apple", "steel-hex-nut", "red-die"]}))
    scenes = [composed(sampler, index)[0] for index in range(10)]
    assert sum("green-apple" in scene.world.classes for scene in scenes) >= 3


def test_every_included_ground_and_container_gets_its_turn():
    included = {"ground.include": ["linen", "polka-dots", "checkerboard"], "container.include": "plate"}
    settings = {**included, "classes.include": "white-die", "container.probability": 1, "ground.matched": 0}
    catalog = sampler_for(settings).catalog
    made = plans(settings, max(len(catalog.materials), len(catalog.containers)))
    assert {plan.ground.ref.id for plan in made} == {ground.ref.id for ground in catalog.materials}
    assert {plan.containers[0].ref.id for plan in made} == {plate.ref.id for plate in catalog.containers}


def test_a_name_excludes_the_same_in_the_plural():
    records = builtin_records("objects")
    names = {name for record in records for name in (record.description.category, *record.description.aliases)}
    names = [name for name in names if not plural(name).startswith("pairs of")]
    called = _records_by_name([*names, *map(plural, names), "paperclips", "Candies"], records)
    assert [name for name in names if not called[name] or not called[name] <= called[plural(name)]] == []
    assert (called["paperclips"], called["Candies"]) == (called["paper clip"], called["candy"])


def test_a_default_count_gives_way_to_thin_classes_and_a_given_one_does_not():
    settings = {**BARE, "image": {"width": 320, "height": 320}, "classes.include": "red-oblong-paper-clip"}
    lowered = [plan for plan in plans(settings, 8) if "objects.count" in plan.relaxed]
    assert lowered
    assert {plan.count for plan in plans({**settings, "objects.count": 100}, 2)} == {100}


def test_the_summary_and_the_report_set_what_was_made_beside_what_was_asked(tmp_path):
    result = run("generate", "--out", tmp_path, "--scenes", 3, *TINY_ARGUMENTS, "--set", "container.probability=1")
    assert re.search(r"container\.probability +100% +100% \(3 of 3\)", result.stderr)
    assert re.search(r"ground\.matched +10% +0% \(0 of 3\); the default became 0", result.stderr)
    assert "<td>container.probability</td><td>100%</td><td>100% (3 of 3)</td>" in write_report(tmp_path).read_text()


def test_a_relaxed_scene_is_on_record(tmp_path):
    rig = {"image": {"width": 192, "height": 128}, "camera": {"height": 0.4, "focal_px": 400}}
    crowded = {"classes.include": "red-die", "objects.count": 42, "layout": {"scatter": 1000, "drop": 1}}
    dataset = generate({**TINY, **rig, **crowded}, tmp_path, scenes=1, workers=0, progress=False)
    assert dataset[0].scene.relaxed == ("layout",)
    assert "changed in 100% (1 of 1)" in write_report(tmp_path).read_text()
