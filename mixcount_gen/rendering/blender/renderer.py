"""A world, loaded into Blender once, and any number of views of it as pixel arrays."""

from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import cv2
import numpy as np

from mixcount_gen.core.arrays import Array, box_around, unit
from mixcount_gen.core.camera import Camera
from mixcount_gen.core.catalog import AssetStore
from mixcount_gen.core.counting import LabelMaps
from mixcount_gen.core.scene import View, World
from mixcount_gen.rendering.blender.denoise import denoised
from mixcount_gen.rendering.blender.passes import Passes, render_passes, stacked
from mixcount_gen.rendering.blender.refine import refined, samples_wanted
from mixcount_gen.rendering.blender.runtime import (
    cycles_preferences,
    quiet,
    return_freed_memory,
    scratch,
    temporary_data,
)
from mixcount_gen.rendering.blender.shaders import color_shader, label_shader, sky_shader
from mixcount_gen.rendering.blender.stage import add_lamp, build_stage, crop_to, set_camera, showing_only
from mixcount_gen.rendering.quality import Quality, quality_on

_NO_SURFACE_DEPTH = 1e9  # Cycles writes 1e10 where a ray hits nothing
_TRANSPARENT_LAYERS = 64
# Together these are as soft as Cycles' own pixel filter, but each sample serves several pixels, so edges are smoother.
_FILTER_WIDTH, _SPREAD = 1.0, np.array([0.055, 0.89, 0.055], np.float32)


@dataclass(frozen=True, eq=False)
class RenderBuffers:
    """What reached the sensor, before exposure."""

    radiance: Array  # (H, W, 3), linear
    albedo: Array  # (H, W, 3): the share of light that the surface there returns


class Renderer:
    """Holds one world for as long as its `with` block lasts. A view comes out the same whatever was rendered before."""

    def __init__(self, world: World, store: AssetStore, device: str = "cpu") -> None:
        self._world, self._store, self._device = world, store, device
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        self._cleanup.enter_context(temporary_data())
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def label_maps(self, camera: Camera) -> LabelMaps:
        """Send one ray through each pixel's centre, on the CPU, with no light, lens blur or filtering."""
        stage = self._label_stage
        with scratch():
            set_camera(stage, camera)
            stage.camera.data.dof.use_dof = False
            passes = render_passes(stage)
        depth = passes["Depth.Z"]
        hit = (depth > 0) & (depth < _NO_SURFACE_DEPTH)
        normals = unit(stacked(passes, "Normal", "XYZ") @ camera.camera_from_world[:3, :3].astype(np.float32).T)
        return LabelMaps(np.rint(passes["Object Index.X"]).astype(np.uint16), depth * hit, normals * hit[..., None])

    def buffers(self, view: View) -> RenderBuffers:
        """Render the colour picture, and denoise it."""
        quality = quality_on(self._device, view.quality, view.camera.width * view.camera.height)
        stage = self._color_stage
        with scratch():
            set_view(stage, view, quality, self._store)
            if self._device != "cpu":
                _use_gpu(stage, self._device)
            return_freed_memory()
            if quality.max_extra_samples:
                radiance, albedo, normals = self._with_extra_samples(view, quality)
                radiance = denoised(radiance, albedo, normals, quality.denoiser, quality.prefilter)
            else:
                radiance, albedo, _ = _layers(render_passes(stage))
        return RenderBuffers(cv2.sepFilter2D(radiance, -1, _SPREAD, _SPREAD).clip(0), albedo)

    @cached_property
    def _label_stage(self) -> Any:
        with quiet():
            stage = build_stage(self._world, self._store, label_shader, true_normals=True)
        cycles, layer = stage.cycles, stage.view_layers[0]
        cycles.samples, cycles.max_bounces, cycles.transparent_max_bounces = 1, 0, _TRANSPARENT_LAYERS
        cycles.use_denoising = cycles.use_adaptive_sampling = False
        cycles.filter_width, cycles.sampling_pattern = 0.01, "TABULATED_SOBOL"  # the quickest
        layer.use_pass_object_index = layer.use_pass_z = layer.use_pass_normal = True
        return stage

    @cached_property
    def _color_stage(self) -> Any:
        with quiet():
            return build_stage(self._world, self._store, color_shader)

    def _with_extra_samples(self, view: View, quality: Quality) -> list[Array]:
        """Return the noisy layers, from a render of everything and, if they need it, one of the loose objects alone.

        Distractors are among those, or a model could tell a target by its cleaner pixels.
        """
        stage, ids = (
            self._color_stage,
            [placement.id for placement in self._world.placements if placement.role != "container"],
        )
        layers, first_hit = _layers_and(render_passes(stage), "Object Index.X")
        on_objects = np.isin(np.rint(first_hit).astype(np.uint16), ids)
        more = samples_wanted(layers[0], layers[1], on_objects, quality.samples, quality.max_extra_samples)
        if not more:
            return layers
        stage.cycles.samples, stage.cycles.seed = more, view.noise_seed + 1
        crop_to(stage, box_around(on_objects))
        with showing_only(stage, set(ids)):
            alone, cover = _layers_and(render_passes(stage), "Combined.A")
        return [refined(*pair, cover, more / (more + quality.samples)) for pair in zip(layers, alone, strict=True)]


def render_label_maps(world: World, camera: Camera, store: AssetStore) -> LabelMaps:
    """Load a world for a single label pass."""
    with Renderer(world, store) as renderer:
        return renderer.label_maps(camera)


def render_buffers(world: World, view: View, store: AssetStore, device: str = "cpu") -> RenderBuffers:
    """Load a world for a single picture."""
    with Renderer(world, store, device) as renderer:
        return renderer.buffers(view)


def set_view(stage: Any, view: View, quality: Quality, store: AssetStore) -> None:
    """Give the stage the view's camera and light, and set Cycles up for that quality."""
    set_camera(stage, view.camera)
    stage.world = sky_shader(store.sky(view.lighting.hdri), view.lighting.rotation, view.lighting.strength)
    for lamp in view.lighting.lamps:
        add_lamp(stage, lamp)
    cycles = stage.cycles
    cycles.device, cycles.denoising_use_gpu = "CPU", False
    cycles.samples, cycles.seed, cycles.use_adaptive_sampling = quality.samples, view.noise_seed, False
    cycles.max_bounces, cycles.transmission_bounces, cycles.transparent_max_bounces = 8, 8, _TRANSPARENT_LAYERS
    cycles.diffuse_bounces, cycles.glossy_bounces = quality.diffuse_bounces, quality.diffuse_bounces + 1
    cycles.caustics_reflective = cycles.caustics_refractive = cycles.use_light_tree = False
    cycles.sample_clamp_indirect = 4.0
    cycles.filter_width = _FILTER_WIDTH
    cycles.use_denoising, cycles.denoiser = not quality.max_extra_samples, "OPENIMAGEDENOISE"
    cycles.denoising_quality, cycles.denoising_prefilter = quality.denoiser, quality.prefilter
    stage.view_layers[0].cycles.denoising_store_passes = True
    stage.view_layers[0].use_pass_object_index = bool(quality.max_extra_samples)


def _layers_and(passes: Passes, channel: str) -> tuple[list[Array], Array]:
    return _layers(passes), passes[channel]


def _layers(passes: Passes) -> list[Array]:
    """Return the radiance, the albedo and the normals."""
    names = ("Combined", "RGB"), ("Denoising Albedo", "RGB"), ("Denoising Normal", "XYZ")
    return [cv2.patchNaNs(stacked(passes, *name), 0) for name in names]


def _use_gpu(stage: Any, device: str) -> None:
    """Render and denoise on one GPU: 'cuda:1' is the second of that backend, and 'cuda' the first."""
    backend, _, number = device.upper().partition(":")
    preferences = cycles_preferences()
    preferences.compute_device_type = backend
    devices = preferences.get_devices_for_type(backend)
    chosen = [candidate.id for candidate in devices if candidate.type != "CPU"][int(number or 0)]
    for candidate in devices:
        candidate.use = candidate.id == chosen
    stage.cycles.device, stage.cycles.denoising_use_gpu = "GPU", True
