"""A `Scene` to pixel arrays: the label pass and the colour render."""

import math
from dataclasses import dataclass, replace
from typing import Any

import cv2
import numpy as np

from mixcount_gen.core.arrays import Array, box_around, unit
from mixcount_gen.core.catalog import AssetStore
from mixcount_gen.core.counting import LabelMaps
from mixcount_gen.core.scene import Scene
from mixcount_gen.rendering.blender.denoise import denoised
from mixcount_gen.rendering.blender.passes import Passes, render_passes, stacked
from mixcount_gen.rendering.blender.refine import refined, samples_wanted
from mixcount_gen.rendering.blender.runtime import cycles_preferences, return_freed_memory, scratch
from mixcount_gen.rendering.blender.shaders import color_shader, label_shader, world
from mixcount_gen.rendering.blender.stage import add_lamp, build_stage, crop_to, show_only

_NO_SURFACE_DEPTH = 1e9  # Cycles writes 1e10 where a ray hits nothing
_TRANSPARENT_LAYERS = 64
# Together these are as soft as Cycles' own pixel filter, but each sample serves several pixels, so edges are smoother.
_FILTER_WIDTH, _SPREAD = 1.0, np.array([0.055, 0.89, 0.055], np.float32)


@dataclass(frozen=True)
class Quality:
    samples: int
    diffuse_bounces: int
    denoiser: str
    prefilter: str
    more_on_objects: int = 0  # the most samples that are added where they are noisy


QUALITIES = {
    "draft": Quality(samples=1, diffuse_bounces=1, denoiser="FAST", prefilter="FAST"),
    "standard": Quality(samples=2, diffuse_bounces=2, denoiser="BALANCED", prefilter="FAST", more_on_objects=16),
    "high": Quality(samples=48, diffuse_bounces=4, denoiser="HIGH", prefilter="ACCURATE"),
}
# In a small picture objects are few pixels across, and from one sample each the denoiser smears them.
_DRAFT_SAMPLES_IN_ALL, _MAX_DRAFT_SAMPLES = 800_000, 4
# On a GPU, samples cost little beside composing the scene, which stays on the CPU.
_SAMPLES_ON_A_GPU = {"draft": 8, "standard": 48, "high": 256}


def quality_on(device: str, name: str, pixels: float = math.inf) -> Quality:
    quality = QUALITIES[name]
    if device != "cpu":
        return replace(quality, samples=_SAMPLES_ON_A_GPU[name], more_on_objects=0)
    if name == "draft":
        return replace(quality, samples=int(np.clip(round(_DRAFT_SAMPLES_IN_ALL / pixels), 1, _MAX_DRAFT_SAMPLES)))
    return quality


@dataclass(frozen=True, eq=False)
class RenderBuffers:
    """What reached the sensor, before exposure."""

    radiance: Array  # (H, W, 3), linear
    albedo: Array  # (H, W, 3): the share of light that the surface there returns


def render_label_maps(scene: Scene, store: AssetStore) -> LabelMaps:
    """One ray through each pixel's centre, on the CPU, with no light, lens blur or filtering."""
    with scratch():
        stage = build_stage(scene, store, label_shader, true_normals=True)
        stage.camera.data.dof.use_dof = False
        cycles, layer = stage.cycles, stage.view_layers[0]
        cycles.samples, cycles.max_bounces, cycles.transparent_max_bounces = 1, 0, _TRANSPARENT_LAYERS
        cycles.use_denoising = cycles.use_adaptive_sampling = False
        cycles.filter_width, cycles.sampling_pattern = 0.01, "TABULATED_SOBOL"  # the quickest
        layer.use_pass_object_index = layer.use_pass_z = layer.use_pass_normal = True
        passes = render_passes(stage)
    depth = passes["Depth.Z"]
    hit = (depth > 0) & (depth < _NO_SURFACE_DEPTH)
    camera_from_world = scene.camera.camera_from_world[:3, :3].astype(np.float32)
    normals = unit(stacked(passes, "Normal", "XYZ") @ camera_from_world.T)
    return LabelMaps(np.rint(passes["Object Index.X"]).astype(np.uint16), depth * hit, normals * hit[..., None])


def render_buffers(scene: Scene, store: AssetStore, device: str = "cpu") -> RenderBuffers:
    quality = quality_on(device, scene.quality, scene.camera.width * scene.camera.height)
    with scratch():
        stage = lit_stage(scene, store, quality)
        if device != "cpu":
            _use_gpu(stage, device)
        return_freed_memory()
        if quality.more_on_objects:
            radiance, albedo, normals = _with_more_on_objects(stage, scene, quality)
            radiance = denoised(radiance, albedo, normals, quality.denoiser, quality.prefilter)
        else:
            radiance, albedo, _ = _layers(render_passes(stage))
    return RenderBuffers(cv2.sepFilter2D(radiance, -1, _SPREAD, _SPREAD).clip(0), albedo)


def lit_stage(scene: Scene, store: AssetStore, quality: Quality) -> Any:
    stage = build_stage(scene, store, color_shader)
    stage.world = world(store.sky(scene.lighting.hdri), scene.lighting.rotation, scene.lighting.strength)
    for lamp in scene.lighting.lamps:
        add_lamp(stage, lamp)
    cycles = stage.cycles
    cycles.device, cycles.denoising_use_gpu = "CPU", False
    cycles.samples, cycles.seed, cycles.use_adaptive_sampling = quality.samples, scene.noise_seed, False
    cycles.max_bounces, cycles.transmission_bounces, cycles.transparent_max_bounces = 8, 8, _TRANSPARENT_LAYERS
    cycles.diffuse_bounces, cycles.glossy_bounces = quality.diffuse_bounces, quality.diffuse_bounces + 1
    cycles.caustics_reflective = cycles.caustics_refractive = cycles.use_light_tree = False
    cycles.sample_clamp_indirect = 4.0
    cycles.filter_width = _FILTER_WIDTH
    cycles.use_denoising, cycles.denoiser = not quality.more_on_objects, "OPENIMAGEDENOISE"
    cycles.denoising_quality, cycles.denoising_prefilter = quality.denoiser, quality.prefilter
    stage.view_layers[0].cycles.denoising_store_passes = True
    stage.view_layers[0].use_pass_object_index = bool(quality.more_on_objects)
    return stage


def _with_more_on_objects(stage: Any, scene: Scene, quality: Quality) -> list[Array]:
    """The noisy layers, from a render of everything and, if they need it, one of the loose objects alone.

    Distractors are among those, or a model could tell a target by its cleaner pixels.
    """
    ids = [each.id for each in scene.placements if each.role != "container"]
    layers, first_hit = _layers_and(render_passes(stage), "Object Index.X")
    on_objects = np.isin(np.rint(first_hit).astype(np.uint16), ids)
    more = samples_wanted(layers[0], layers[1], on_objects, quality.samples, quality.more_on_objects)
    if not more:
        return layers
    show_only(stage, set(ids))
    stage.cycles.samples, stage.cycles.seed = more, scene.noise_seed + 1
    crop_to(stage, box_around(on_objects))
    alone, cover = _layers_and(render_passes(stage), "Combined.A")
    return [refined(*pair, cover, more / (more + quality.samples)) for pair in zip(layers, alone, strict=True)]


def _layers_and(passes: Passes, channel: str) -> tuple[list[Array], Array]:
    return _layers(passes), passes[channel]


def _layers(passes: Passes) -> list[Array]:
    """Radiance, albedo and normals."""
    names = ("Combined", "RGB"), ("Denoising Albedo", "RGB"), ("Denoising Normal", "XYZ")
    return [cv2.patchNaNs(stacked(passes, *name), 0) for name in names]


def _use_gpu(stage: Any, device: str) -> None:
    """One GPU alone, which denoises too: 'cuda:1' is the second of that backend, and 'cuda' the first."""
    backend, _, number = device.upper().partition(":")
    preferences = cycles_preferences()
    preferences.compute_device_type = backend
    devices = preferences.get_devices_for_type(backend)
    chosen = [each.id for each in devices if each.type != "CPU"][int(number or 0)]
    for each in devices:
        each.use = each.id == chosen
    stage.cycles.device, stage.cycles.denoising_use_gpu = "GPU", True
