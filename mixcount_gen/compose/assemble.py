"""Completing a settled pile into a `Scene`."""

from dataclasses import replace

import numpy as np

from mixcount_gen.compose.pile import Pile
from mixcount_gen.compose.sampling.plan import Plan
from mixcount_gen.compose.sampling.sampler import Sampler
from mixcount_gen.config import Config
from mixcount_gen.core.camera import Camera
from mixcount_gen.core.random_streams import Rng, Streams
from mixcount_gen.core.scene import GROUND_ID, Effects, Scene, View, World

_APPEARANCE_SEEDS = 1 << 12  # a shader's floats cannot tell more seeds apart


def assemble_scene(streams: Streams, plan: Plan, pile: Pile, sampler: Sampler) -> Scene:
    """Return the scene of a pile as it lies now. Only the poses and the camera change between repairs."""
    records = [*plan.targets, *plan.surroundings, plan.hdri]
    return Scene(
        _world(streams, plan, pile),
        _view(streams, plan, pile.camera(), sampler.config),
        sampler.config.visibility.rule,
        index=streams.index,
        split=sampler.split_of(streams),
        tags=plan.tags,
        relaxed=plan.relaxed,
        credits={record.ref.id: record.credit for record in records if record.credit},
    )


def with_appearance_seeds(rng: Rng, scene: Scene) -> Scene:
    """Return the scene with other stains and scuffs on each object."""
    seeds = rng.integers(_APPEARANCE_SEEDS, size=len(scene.world.placements)).tolist()
    pairs = zip(scene.world.placements, seeds, strict=True)
    return scene.with_world(placements=tuple(replace(placement, appearance_seed=seed) for placement, seed in pairs))


def _world(streams: Streams, plan: Plan, pile: Pile) -> World:
    descriptions = {record.ref: record.description for record in plan.surroundings}
    return World(
        pile.placements,
        plan.environment.ground(streams("ground pose"), plan, pile.site),
        plan.environment.name,
        classes={record.ref.id: record.description for record in plan.targets},
        descriptions={placement.id: descriptions[placement.asset] for placement in pile.site.fixed}
        | {GROUND_ID: plan.ground.description},
        lookalikes=plan.lookalikes,
    )


def _view(streams: Streams, plan: Plan, camera: Camera, config: Config) -> View:
    return View(
        camera,
        plan.environment.light(streams("light pose"), plan.hdri.ref, plan.lamp, camera),
        draw_effects(streams("effects"), config),
        config.render.quality,
        noise_seed=int(streams("noise").integers(1 << 30)),
    )


def draw_effects(rng: Rng, config: Config) -> Effects:
    """Return camera effects drawn from the ranges in the settings."""
    settings = config.effects
    noise, vignette, blur = (draw.real(rng) for draw in (settings.noise, settings.vignette, settings.blur))
    quality, hue = settings.jpeg_quality.whole(rng), rng.uniform(0, 2 * np.pi)
    exposure, contrast, cast = (draw.real(rng) for draw in (settings.exposure, settings.contrast, settings.color_cast))
    red_and_blue = float(cast * np.cos(hue)), float(cast * np.sin(hue))
    return Effects(noise, vignette, blur, quality, config.image.monochrome, exposure, contrast, red_and_blue)
