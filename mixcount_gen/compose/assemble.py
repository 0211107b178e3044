"""Completing a settled pile into a `Scene`: its ground, its light, its camera effects and its credits."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from mixcount_gen.compose.environments.table.lighting import light
from mixcount_gen.compose.environments.table.pile import Pile
from mixcount_gen.compose.sampling.class_groups import widths
from mixcount_gen.compose.sampling.plan import Plan
from mixcount_gen.compose.sampling.sampler import Sampler
from mixcount_gen.config import Config
from mixcount_gen.core.arrays import vec3
from mixcount_gen.core.catalog import AssetStore, Description, Record
from mixcount_gen.core.random_streams import Rng, Streams
from mixcount_gen.core.scene import Effects, Ground, Scene

_TILE_WIDTHS = (0.9, 1.9)  # in diameters of the site: smaller tiles repeat visibly, and larger ones blur
_TABLE_WIDTHS = (8, 14)


def assemble_scene(streams: Streams, plan: Plan, pile: Pile, sampler: Sampler) -> Scene:
    config, camera = sampler.config, pile.camera()
    return Scene(
        camera,
        pile.placements,
        _ground(streams("ground pose"), plan, pile.site.diameter, config, sampler.store),
        light(streams("light pose"), plan, camera),
        config.visibility.rule,
        index=streams.index,
        split=sampler.split_of(streams),
        tags=plan.tags,
        classes=_descriptions(plan.targets),
        surroundings=tuple(record.description for record in plan.surroundings),
        lookalikes=plan.lookalikes,
        relaxed=plan.relaxed,
        credits={each.ref.id: each.credit for each in [*plan.targets, *plan.surroundings, plan.hdri] if each.credit},
        quality=config.render.quality,
        noise_seed=int(streams("noise").integers(1 << 30)),
        effects=_effects(streams("effects"), config),
    )


def _descriptions(records: Iterable[Record[Any]]) -> dict[str, Description]:
    return {record.ref.id: record.description for record in records}


def _ground(rng: Rng, plan: Plan, diameter: float, config: Config, store: AssetStore) -> Ground:
    fixed = plan.view.fixed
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
        group = next(each for each in plan.groups if each.record is plan.ground_matches)
        tile_width = float(widths([group], store)[0]) * rng.uniform(0.9, 1.15) / motif.width
        return replace(ground, tile_width=tile_width, motif_color=vec3(store.body(group.record.ref).colors[0]))
    return ground


def _effects(rng: Rng, config: Config) -> Effects:
    settings = config.effects
    noise, vignette, blur = (draw.real(rng) for draw in (settings.noise, settings.vignette, settings.blur))
    quality, hue = settings.jpeg_quality.whole(rng), rng.uniform(0, 2 * np.pi)
    exposure, contrast, cast = (draw.real(rng) for draw in (settings.exposure, settings.contrast, settings.color_cast))
    red_and_blue = float(cast * np.cos(hue)), float(cast * np.sin(hue))
    return Effects(noise, vignette, blur, quality, config.image.monochrome, exposure, contrast, red_and_blue)
