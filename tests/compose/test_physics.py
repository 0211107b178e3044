"""Settled piles, checked against the meshes themselves and not against their colliders."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from helpers.scenes import BALL, CARD, CUBE, ROD, place, ray_cast_labels, record, sampler_for, store_of, world_mesh
from scipy.spatial import KDTree

from mixcount_gen.assets.modelling.curves import arc
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.shapes import lathe
from mixcount_gen.compose.compose import compose
from mixcount_gen.compose.physics import Simulation, Slab
from mixcount_gen.compose.pile import Pile
from mixcount_gen.core.random_streams import Streams

COIN = record("coin", lathe([(0, 0), (10, 0), (10, 1.5), (0, 1.5)]))
WASHER = record("washer", lathe([(5, 0), (10, 0), (10, 1.5), (5, 1.5), (5, 0)]))
THIN_BOWL = record(
    "bowl", lathe([(0, 0), *arc(1, -90, -25, 12, (0.5, 1)), *arc(0.99, -25, -90, 12, (0.5, 1)), (0, 0.01)])
)


def settled(model, count=30, contained=True):
    settings = {
        "objects.count": count,
        "container": {"probability": int(contained), "count": 1, "spill": 0},
        "layout": "drop",
        "distractors.count": 0,
        "visibility.min_legibility": 0,  # they are grey, in a grey bowl
    }
    sampler = sampler_for(
        {**settings, "image": {"width": 320, "height": 320}}, objects=(model,), containers=(THIN_BOWL,)
    )
    return compose(Streams(0, 0), sampler, ray_cast_labels(sampler.store))[0], sampler.store


def solid(mesh):
    return Mesh(np.array(mesh.vertices), np.array(mesh.faces)).solid()


@pytest.mark.parametrize("contained", [True, False], ids=["in a bowl", "on the table"])
@pytest.mark.parametrize("model", [BALL, CUBE, ROD, CARD, COIN, WASHER], ids=lambda model: model.ref.id)
def test_nothing_hovers_sinks_overlaps_or_falls_through(model, contained):
    scene, store = settled(model, contained=contained)
    size = scene.world.targets[0].size
    meshes = {placement.id: world_mesh(placement, store).apply_scale(1 / size) for placement in scene.world.placements}
    solids = {id_: solid(mesh) for id_, mesh in meshes.items()}
    for target in scene.world.targets:
        lowest = meshes[target.id].bounds[0, 2]
        gaps = [solids[target.id].min_gap(other, 0.1) for id_, other in solids.items() if id_ != target.id]
        assert lowest > -0.025
        assert min(lowest, *gaps) < 0.025
        assert target.container == (len(scene.world.targets) + 1 if contained else None)
    for a, b in combinations(solids.values(), 2):
        overlap = a ^ b
        assert overlap.is_empty() or 2 * overlap.volume() / overlap.surface_area() < 0.02


def test_objects_land_in_a_bowl_and_not_on_its_hull():
    scene, store = settled(BALL, count=12)
    rim = world_mesh(scene.world.placements[-1], store).bounds[1, 2]
    assert np.median([target.position[2] for target in scene.world.targets]) < 0.7 * rim
    assert min(target.position[2] for target in scene.world.targets) < 0.6 * scene.world.targets[0].size


@pytest.mark.parametrize("model", [CUBE, COIN, WASHER], ids=lambda model: model.ref.id)
def test_a_settled_pile_stays_still(model):
    scene, store = settled(model, contained=False)
    size = scene.world.targets[0].size
    simulation = Simulation([Slab((30 * size, 30 * size))], [], size, store)
    simulation.release(scene.world.targets)
    moved = np.subtract(
        [placement.position for placement in simulation.settle()],
        [placement.position for placement in scene.world.targets],
    )
    assert np.quantile(np.linalg.norm(moved, axis=1), 0.9) < 0.02 * size


@pytest.mark.parametrize(
    ("name", "count"), [("blue-pear-shaped-safety-pin", 810), ("bobbin-of-black-thread", 100), ("white-car-key", 100)]
)
def test_a_grid_of_awkward_shapes_rests_on_the_table_at_the_first_try(name, count):
    settings = {"layout": "grid", "container.probability": 0, "distractors.count": 0, "ground.include": "linen"}
    sampler, streams = sampler_for({**settings, "classes.include": name, "objects.count": count}), Streams(0, 0)
    pile = Pile(streams("layout"), replace(sampler.plan(streams), coverage=0.15), sampler.config, sampler.store)
    assert pile.unsettled() == set()
    assert (
        max(
            abs(world_mesh(placement, sampler.store).bounds[0, 2]) / placement.size
            for placement in pile.placements[::10]
        )
        < 0.025
    )


def test_a_5_mm_bead_behaves_like_a_20_cm_box():
    def rests(size):
        simulation = Simulation([Slab((30 * size, 30 * size))], [], size, store_of(CUBE))
        simulation.release(place(i + 1, CUBE, (3 * i * size, 0, 2 * size), size, (10 * i, 25, 40)) for i in range(8))
        return np.array([placement.position for placement in simulation.settle()]) / size

    assert rests(0.005)[:, 2] == pytest.approx(0.5, abs=0.01)
    assert rests(0.005) == pytest.approx(rests(0.2), abs=0.02)


def test_taking_an_object_from_under_a_stack_lets_all_above_it_fall():
    simulation = Simulation([Slab((30, 30))], [], 1.0, store_of(CUBE))
    simulation.release(place(i + 1, CUBE, (0, 0, 0.51 + 1.01 * i)) for i in range(5))
    simulation.settle()
    simulation.release([place(2, CUBE, (4, 0, 0.6))])
    assert [placement.position[2] for placement in simulation.settle()] == pytest.approx(
        [0.5, 0.5, 1.5, 2.5, 3.5], abs=0.03
    )
    assert not simulation.unsettled()


def test_objects_released_inside_one_another_are_reported_or_parted():
    simulation = Simulation([Slab((30, 30))], [], 1.0, store_of(CUBE))
    simulation.release(replace(place(1, CUBE, (0, 0, 0.5)), id=id_) for id_ in (1, 2, 3))
    positions = [placement.position for placement in simulation.settle()]
    assert simulation.unsettled() or not KDTree(positions).query_pairs(0.95)


def test_the_number_of_threads_moves_nothing(monkeypatch):
    piles = []
    for threads in (1, 4):
        monkeypatch.setattr("mixcount_gen.compose.physics.allotted_cpus", lambda threads=threads: threads)
        piles.append(settled(WASHER, 120)[0].world.placements)
    assert piles[0] == piles[1]
