"""The size of the table top, and how its material lies on it."""

from dataclasses import replace

import numpy as np

from mixcount_gen.compose.sampling.class_groups import widths
from mixcount_gen.compose.sampling.plan import Plan
from mixcount_gen.config import Config
from mixcount_gen.core.arrays import vec3
from mixcount_gen.core.catalog import AssetStore
from mixcount_gen.core.random_streams import Rng
from mixcount_gen.core.scene import Ground

_TILE_WIDTHS = (0.9, 1.9)  # in diameters of the site: smaller tiles repeat visibly, and larger ones blur
_TABLE_WIDTHS = (8, 14)


def table_top(rng: Rng, plan: Plan, diameter: float, config: Config, store: AssetStore) -> Ground:
    """Return the table top under a site of this diameter. A matched motif takes a target's size and colour."""
    fixed = plan.camera.fixed
    width = rng.uniform(*_TABLE_WIDTHS) * (max(diameter, float(np.linalg.norm(fixed.position))) if fixed else diameter)
    if config.ground.width:
        return Ground(plan.ground.ref, width, config.ground.width, offset=(0.5, 0.5))
    low, high = np.multiply(_TILE_WIDTHS, diameter)
    tile_width = plan.ground.size or rng.uniform(low, high)
    turn = 0.0 if fixed else rng.uniform(0, 2 * np.pi)
    ground = Ground(
        plan.ground.ref,
        width,
        tile_width if fixed else float(np.clip(tile_width, low, high)),
        turn,
        (rng.random(), rng.random()),
    )
    if plan.ground_matches and (motif := store.material(plan.ground.ref).motif):
        group = next(group for group in plan.groups if group.record is plan.ground_matches)
        tile_width = float(widths([group], store)[0]) * rng.uniform(0.9, 1.15) / motif.width
        return replace(ground, tile_width=tile_width, motif_color=vec3(store.body(group.record.ref).colors[0]))
    return ground
