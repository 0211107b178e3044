"""How close `standard` comes to a converged render, on the targets' pixels, before camera effects and encoding."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from measure import Figure
from PIL import Image
from skimage.metrics import structural_similarity

from mixcount_gen import load_config
from mixcount_gen.compose.compose import compose
from mixcount_gen.compose.sampling.sampler import Sampler
from mixcount_gen.core.random_streams import Streams
from mixcount_gen.pipeline import render_labels
from mixcount_gen.rendering.blender.passes import render_passes, stacked
from mixcount_gen.rendering.blender.renderer import render_buffers, set_view
from mixcount_gen.rendering.blender.runtime import scratch
from mixcount_gen.rendering.blender.shaders import color_shader
from mixcount_gen.rendering.blender.stage import build_stage, crop_to
from mixcount_gen.rendering.quality import QUALITIES
from mixcount_gen.rendering.tone_mapping import meter, tone_map
from mixcount_gen.run.session import Session

SCENES_OF_EACH, MIN_SSIM = 5, 0.95
CONVERGED, CYCLES_FILTER_WIDTH = replace(QUALITIES["high"], samples=256), 1.5
MARGIN = 8  # pixels at the window's edge, where the denoiser and SSIM lack neighbours


def fidelity(assets: Path, out: Path, seed: int, window: int) -> Iterator[Figure]:
    scanned = {"objects": assets / "ycb", "hdris": assets / "hdri", "materials": assets / "materials"}
    scores = {}
    for kind, settings in {"built-in": {}, "scanned": {"assets": scanned}}.items():
        sampler = Session.open(load_config({"seed": seed, **settings}), None, out / "cache", False).sampler
        scores[kind] = [_ssim(sampler, i, window, out / f"ssim-{kind}-{i}.png") for i in range(SCENES_OF_EACH)]
        print(f"SSIM, {kind}:", *(f"{score:.3f}" for score in scores[kind]))
        yield Figure(f"median SSIM, {kind}", np.median(scores[kind]))
    yield Figure("median SSIM of all", np.median(list(scores.values())), MIN_SSIM)


def _ssim(sampler: Sampler, index: int, side: int, picture: Path) -> float:
    """Return the SSIM in a window around a random pixel of a target, as a whole converged render takes minutes."""
    streams, store = Streams(sampler.config.seed, index), sampler.store
    scene, label_pass = compose(streams, sampler, partial(render_labels, store=store))
    on_targets = np.isin(label_pass.maps.instances, [target.id for target in scene.world.targets])
    y, x = (streams("window").choice(np.argwhere(on_targets)) - side // 2).clip(0, np.subtract(on_targets.shape, side))
    buffers = render_buffers(scene.world, scene.view, store)
    with scratch():
        stage = build_stage(scene.world, store, color_shader)
        set_view(stage, replace(scene.view, noise_seed=scene.view.noise_seed + 2), CONVERGED, store)  # other samples
        stage.cycles.filter_width = CYCLES_FILTER_WIDTH
        crop_to(stage, (x, y, x + side, y + side))
        converged = stacked(render_passes(stage), "Combined", "RGB").clip(0)
    window = np.s_[y + MARGIN : y + side - MARGIN, x + MARGIN : x + side - MARGIN]
    exposure = meter(buffers.radiance, buffers.albedo, on_targets)
    pair = [tone_map(radiance[window] * exposure) for radiance in (buffers.radiance, converged)]
    Image.fromarray(np.hstack(pair)).save(picture)
    return float(structural_similarity(*pair, channel_axis=2, full=True)[1][on_targets[window]].mean())
