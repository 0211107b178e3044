"""The areas of a table, sized for their objects, and the area that each object belongs in."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree

from mixcount_gen.compose.environments.site import Site
from mixcount_gen.compose.environments.table.rig import table_in_view, within_view
from mixcount_gen.compose.layouts import Crowded
from mixcount_gen.compose.layouts.area import Area, ground_grid, outline_around, pushed_clear
from mixcount_gen.compose.sampling.feasibility import floor_needed, min_floor_width
from mixcount_gen.compose.sampling.plan import Plan
from mixcount_gen.config.schema import ObjectSettings
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.camera import transformed
from mixcount_gen.core.catalog import AssetRef, AssetStore, Record
from mixcount_gen.core.mesh import Model
from mixcount_gen.core.random_streams import Rng
from mixcount_gen.core.scene import Placement, standing
from mixcount_gen.rendering.raycast import cast

_SPILL_COVERAGE = 0.4
_HIDDEN_BY_A_WALL = 0.5  # of its height, outside it, from a camera above its middle


def lay_out_areas(
    rng: Rng, plan: Plan, targets: Sequence[Placement], settings: ObjectSettings, store: AssetStore
) -> Site:
    """Return a site with an area for each container and for any spill, or with one area of open table."""
    if not plan.containers:
        area = within_view(plan, settings) if plan.camera.fixed else _open_ground(rng, plan, floor_needed(plan, store))
        return Site((area,), {target.id: 0 for target in targets})
    homes = _homes(rng, plan, targets)
    footprints = np.array([target.size**2 * store.body(target.asset, target.shape).footprint for target in targets])
    loads = np.bincount(homes, footprints, len(plan.containers) + 1) if targets else np.ones(len(plan.containers))
    needs = loads / loads.sum() * floor_needed(plan, store)
    areas = [
        _in_container(rng, plan, number, record, needs[number], store) for number, record in enumerate(plan.containers)
    ]
    areas = _side_by_side(rng, areas, plan)
    if plan.camera.fixed:
        middle = np.append(np.mean(table_in_view(plan.camera.fixed, settings), axis=0), 0)
        areas = [within_view(plan, settings, area.moved(middle)) for area in areas]
    homes_by_id = {target.id: home for target, home in zip(targets, homes.tolist(), strict=True)}
    if len(areas) not in homes:
        return Site(tuple(areas), homes_by_id)
    spill = _spill_area(rng, areas, plan, needs[len(areas)] * plan.layout.coverage[1] / _SPILL_COVERAGE)
    return Site((*areas, spill), homes_by_id, spill)


def usable_floor(container: AssetRef, turn: float, plan: Plan, store: AssetStore) -> Array:
    """Return, for each spot of a container's floor, whether it suits the layout and shows past the rim."""
    inside = store.inside(container)
    x, y, z = plan.camera.toward_camera
    cos, sin = np.cos(turn), np.sin(turn)
    rays = inside.spots + np.array([0, 0, 0.015]), np.array([cos * x + sin * y, cos * y - sin * x, z])
    return np.isinf(cast(store.model(container), *rays)) & (inside.is_level | (not plan.layout.needs_level_floor))


def _homes(rng: Rng, plan: Plan, targets: Sequence[Placement]) -> Array:
    """Return the number of each target's area. A container holds one class or a mix, and the spill comes last."""
    count = len(plan.containers)
    class_ids, by_class = np.unique([target.asset.id for target in targets], return_inverse=True)
    mixed = rng.choice(count, len(targets), p=rng.dirichlet(np.full(count, 4.0)))
    mixed[::-1][:count] = np.arange(min(count, len(targets)))  # none is left empty
    homes = by_class % count if len(class_ids) >= count and rng.random() < 0.5 else mixed
    homes[: min(int(np.ceil(plan.spill * len(targets))), len(targets) - 1)] = count
    return homes


def _in_container(rng: Rng, plan: Plan, number: int, record: Record[Model], needed: float, store: AssetStore) -> Area:
    """Return the area of a container, scaled to have the `needed` floor and mostly turned along the picture."""
    turn = 0.0 if plan.camera.width >= plan.camera.height else np.pi / 2
    turn += np.pi * rng.integers(2) + rng.normal(0, 0 if plan.layout.is_axis_aligned or plan.camera.fixed else 0.6)
    inside, usable = store.inside(record.ref), usable_floor(record.ref, turn, plan, store)
    spots = inside.spots[usable] if usable.mean() > 0.1 else inside.spots
    narrowest = np.ptp(spots[:, :2], axis=0).min() + inside.cell
    size = float(max(np.sqrt(needed / len(spots)) / inside.cell, min_floor_width(plan) / narrowest))
    size = record.size if plan.camera.fixed and record.size else size
    container = standing(plan.count + 1 + number, "container", record.ref, size, turn, store)
    in_model = spots, inside.rim, store.model(record.ref).outline
    spots, rim, outline = (transformed(container.world_from_model, points) for points in in_model)
    return Area(spots, inside.cell * size, rim, outline, container).moved(-spots.mean(axis=0) * (1, 1, 0))


def _side_by_side(rng: Rng, areas: list[Area], plan: Plan) -> list[Area]:
    """Return the areas moved beside each other, each on the side that leaves the picture fullest."""
    picture = np.array([plan.camera.width, plan.camera.height / np.sin(np.radians(plan.camera.elevation))])
    placed = areas[:1]
    for area in areas[1:]:
        taken = [outline_around(other.outline, 0.01 * np.ptp(other.outline)) for other in placed]
        steps = outline_around(np.zeros((1, 3)), 0.02 * np.ptp(area.outline))[rng.integers(48, size=10)]
        options = [area.moved(pushed_clear(area.outline, taken, step)) for step in steps]
        spans = [np.ptp(np.vstack([*taken, option.outline])[:, :2], axis=0) / picture for option in options]
        placed.append(options[np.max(spans, axis=1).argmin()])
    centre = np.mean([area.spots.mean(axis=0) for area in placed], axis=0) * (1, 1, 0)
    return [area.moved(-centre) for area in placed]


def _spill_area(rng: Rng, areas: list[Area], plan: Plan, needed: float) -> Area:
    """Return a patch of table beside the containers, on the side where they do not hide it."""
    longest, everything = max(group.size for group in plan.groups), np.concatenate([area.outline for area in areas])
    reach = np.sqrt(needed) + 2 * longest + everything[:, 2].max()
    spots, cell = ground_grid(everything[:, :2].min(axis=0) - reach, everything[:, :2].max(axis=0) + reach)
    for area in areas:
        hidden = outline_around(area.outline, 0.55 * longest + _HIDDEN_BY_A_WALL * area.outline[:, 2].max())
        spots = spots[~replace(area, rim=hidden).within_rim(spots)]
    if not len(spots):
        raise Crowded
    source = outline_around(everything, 0)[rng.integers(22, 48)]  # the near half of the outline
    from_containers = KDTree(np.vstack([area.spots for area in areas])).query(spots)[0]
    closeness = np.linalg.norm(spots - source, axis=1) + 4 * from_containers
    spots = spots[np.argsort(closeness)[: 4 + int(max(needed, 2 * longest**2) / cell**2)]]
    return Area(spots, cell, outline_around(spots, cell + 0.5 * longest), outline_around(spots, cell))


def _open_ground(rng: Rng, plan: Plan, needed: float) -> Area:
    """Return an ellipse or a rectangle of table that the camera sees in about the picture's proportions."""
    aspect = plan.camera.width / plan.camera.height
    foreshortening = np.sin(np.radians(plan.camera.elevation)) ** 0.7
    stretch = np.sqrt(aspect * foreshortening * rng.uniform(0.85, 1.15))
    power = 40 if plan.layout.is_axis_aligned else 2  # of the norm: a high one gives nearly a rectangle
    radius = np.sqrt(needed / (4 if plan.layout.is_axis_aligned else np.pi))
    axes = np.maximum(radius * np.array([stretch, 1 / stretch]), min_floor_width(plan) / 2)
    spots, cell = ground_grid(-axes, axes)
    spots = spots[np.linalg.norm(spots[:, :2] / axes, power, axis=1) <= 1]
    leeway = 0.1 * radius + 0.5 * max(group.size for group in plan.groups)
    return Area(spots, cell, outline_around(spots, leeway), outline_around(spots, 0))
