"""Layouts, containers, counts and hard cases, as seeded properties of composed scenes."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from helpers.scenes import BALL, CUBE, ROD, composed, sampler_for, world_mesh
from manifold3d import Manifold
from scipy.cluster.hierarchy import fclusterdata

from mixcount_gen.core.random_streams import Streams

SMALL = {"image": {"width": 320, "height": 240}, "distractors.count": 0, "ground.include": "linen"}
FEW = ["red-die", "blue-die", "long-steel-hex-bolt", "plain-red-capsule", "red-two-hole-button"]


def scene_with(settings, index=0, **kinds):
    sampler = sampler_for({**SMALL, "classes.include": [] if kinds else FEW, **settings}, **kinds)
    return *composed(sampler, index), sampler.store


def plans(settings, count=40):
    sampler = sampler_for({**SMALL, "container.probability": 0, "classes.include": FEW, **settings})
    return [sampler.plan(Streams(0, index)) for index in range(count)]


def positions(scene):
    return np.array([target.position for target in scene.world.targets])


@pytest.mark.parametrize("index", range(2))
@pytest.mark.parametrize("layout", ["scatter", "grid"])
def test_laid_objects_rest_on_the_floor_and_touch_nothing(layout, index):
    scene, label_pass, store = scene_with(
        {
            "layout": layout,
            "objects.count": 20,
            "container": {"probability": index, "include": "tray", "count": 1, "spill": 0},
        },
        index,
    )
    size = min(target.size for target in scene.world.targets)
    meshes = [world_mesh(target, store).apply_scale(1 / size) for target in scene.world.targets]
    solids = [Manifold.hull_points(mesh.vertices) for mesh in meshes]
    assert layout in scene.tags
    assert all(label_pass.counts(target.id, scene.rule) for target in scene.world.targets)
    assert np.ptp([mesh.bounds[0, 2] for mesh in meshes]) < 0.08
    assert all(a.min_gap(b, 0.01) > 0 for a, b in combinations(solids, 2))


def test_a_grid_has_straight_rows_and_columns():
    scene, _, _ = scene_with({"layout": "grid", "objects.count": 40, "container.probability": 0}, objects=(CUBE,))
    size, rows = scene.world.targets[0].size, np.array([target.row for target in scene.world.targets])
    x, y, _ = positions(scene).T / size
    assert 4 <= len(set(rows)) <= 10
    assert all(np.ptp(y[rows == row]) < 0.4 for row in set(rows))
    assert y[rows == 0].mean() > y[rows == 1].mean()
    assert fclusterdata(x[:, None], 0.4, "distance").max() <= 11


def test_clusters_are_apart_and_sometimes_sorted_by_class():
    purities = []
    for index in range(5):
        scene, _, _ = scene_with(
            {
                "layout": "clusters",
                "objects.count": 50,
                "container.probability": 0,
                "classes": {"per_scene": 2},
                "classes.include": FEW[:2],
            },
            index,
        )
        groups = fclusterdata(positions(scene), 2 * max(target.size for target in scene.world.targets), "distance")
        classes = np.array([target.asset.id for target in scene.world.targets])
        purities += [sum(max(Counter(classes[groups == group]).values()) for group in set(groups)) / 50] * int(
            groups.max() > 1
        )
    assert len(purities) >= 3
    assert max(purities) == 1


def test_a_heap_is_deep():
    scene, label_pass, _ = scene_with(
        {"layout": "heap", "objects.count": 150, "visibility.policy": "natural", "container.probability": 0},
        objects=(CUBE,),
    )
    assert positions(scene)[:, 2].max() > 2.2 * scene.world.targets[0].size
    assert sum(label_pass.counts(target.id, scene.rule) for target in scene.world.targets) < 140


@pytest.mark.parametrize("index", range(3))
def test_several_containers_and_a_spill_each_get_objects(index):
    settings = {
        "layout": "drop",
        "objects.count": 45,
        "container": {"probability": 1, "count": 3, "spill": 1, "include": ["plate", "bowl", "tray"]},
    }
    scene, label_pass, _ = scene_with(settings, index)
    assert {target.container for target in scene.world.targets} == {46, 47, 48, None}
    assert all(label_pass.counts(target.id, scene.rule) for target in scene.world.targets)


def test_a_close_up_crops_the_pile():
    scene, label_pass, _ = scene_with(
        {"camera.close_up": 1, "visibility.policy": "natural", "objects.count": 80, "layout": "drop"},
        objects=(BALL, CUBE),
    )
    assert "close-up" in scene.tags
    assert 10 < sum(label_pass.counts(target.id, scene.rule) for target in scene.world.targets) < 75


@pytest.mark.parametrize("contained", [0, 1])
def test_an_empty_scene_has_no_targets_but_a_class_to_ask_about(contained):
    scene, _, _ = scene_with({"objects.count": 0, "container.probability": contained, "container.count": 1})
    assert (scene.world.targets, scene.world.classes, len(scene.world.placements), len(scene.absent)) == (
        [],
        {},
        contained,
        1,
    )
    assert "empty" in scene.tags


def test_off_centre_framing_and_roll_keep_everything_in_view():
    scene, label_pass, _ = scene_with(
        {"camera": {"off_center": 0.5, "roll": 30}, "container.probability": 0, "objects.count": 20, "layout": "drop"},
        objects=(BALL,),
    )
    boxes = np.array([label_pass.silhouettes[target.id].box for target in scene.world.targets]) / (320, 240, 320, 240)
    assert 0 <= boxes.min() <= boxes.max() <= 1
    assert np.linalg.norm((boxes[:, :2].min(axis=0) + boxes[:, 2:].max(axis=0)) / 2 - 0.5) == pytest.approx(
        0.25, abs=0.08
    )
    assert abs(scene.view.camera.world_from_camera[2, 0]) > 0


@pytest.mark.parametrize("index", range(4))
def test_size_lookalikes_say_their_size_and_never_overlap_in_apparent_size(index):
    scene, label_pass, _ = scene_with(
        {"classes.size_lookalike": 1, "objects.count": 30, "camera.elevation": [35, 60]}, index, objects=(ROD, CUBE)
    )
    small, large = list(scene.world.classes)[:2]
    areas = {
        name: [label_pass.amodal_pixels(target.id) for target in scene.world.targets if target.asset.id == name]
        for name in (small, large)
    }
    assert [scene.world.classes[name].text.short.split()[0] for name in (small, large)] == ["small", "large"]
    assert {"lookalike", "size-lookalike"} <= set(scene.tags)
    assert max(areas[small]) < min(areas[large])


@pytest.mark.parametrize(("key", "tag"), [("classes.lookalike", "lookalike"), ("classes.self_similar", "self-similar")])
@pytest.mark.parametrize("chance", [0, 1])
def test_a_hard_case_follows_its_probability(key, tag, chance):
    settings = {
        key: chance,
        "classes.size_lookalike": 0,
        "classes.per_scene": 2,
        "classes.include": [*FEW, "square-red-toy-brick", "square-blue-toy-brick"],
    }
    assert {tag in plan.tags for plan in plans(settings, 15)} == {bool(chance)}


def test_counts_follow_their_distribution_and_balance():
    def counts(objects):
        return [
            [group.count for group in plan.groups] for plan in plans({"objects": objects, "classes.per_scene": 2}, 60)
        ]

    assert np.mean(list(map(sum, counts({"count": [10, 200], "distribution": "uniform"})))) == pytest.approx(
        105, abs=18
    )
    assert np.mean(list(map(sum, counts({"count": [10, 200]})))) == pytest.approx(63, abs=18)
    assert {tuple(per_class) for per_class in counts({"count": 7, "per": "class"})} == {(7, 7)}
    assert {tuple(per_class) for per_class in counts({"count": 41, "balance": "balanced"})} == {(21, 20)}
    assert all(
        sum(per_class) == 100 and 1 <= min(per_class) <= 5 for per_class in counts({"count": 100, "balance": "skewed"})
    )
    assert 18 < sum(sum(per_class) == 0 for per_class in counts({"count": 20, "empty": 0.5})) < 42


@pytest.mark.parametrize(("sizes", "ratio"), [("real", 82 / 16), ("normalized", 1.4)])
def test_sizes_are_real_or_normalised(sizes, ratio):
    (plan,) = plans({"classes.include": ["lemon", "red-die"], "objects.sizes": sizes}, 1)
    small, large = sorted(group.size for group in plan.groups)
    assert large / small == pytest.approx(ratio, rel=0.2)
