"""Rendering a Blender scene to arrays."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import OpenEXR

from mixcount_gen.core.arrays import Array
from mixcount_gen.rendering.blender.runtime import load_blender

Passes = dict[str, Array]  # (H, W) float32, by '<pass>.<channel>'


def render_passes(stage: Any, layer: str = "ViewLayer") -> Passes:
    """Render a stage and return a layer's passes. Without a screen, Blender gives them only through a file."""
    bpy = load_blender()
    output = stage.render.image_settings
    output.media_type = "MULTI_LAYER_IMAGE"
    output.file_format, output.color_depth, output.exr_codec = "OPEN_EXR_MULTILAYER", "32", "NONE"
    with TemporaryDirectory(prefix="mixcount-") as folder:
        path = str(Path(folder) / "passes.exr")
        bpy.ops.render.render(scene=stage.name)
        bpy.data.images["Render Result"].save_render(path, scene=stage)
        with OpenEXR.File(path, separate_channels=True) as exr:
            channels = {name: data.pixels for part in exr.parts for name, data in part.channels.items()}
    return {name.partition(".")[2]: pixels for name, pixels in channels.items() if name.startswith(f"{layer}.")}


def stacked(passes: Passes, name: str, channels: str) -> Array:
    """Return these channels of one pass as an (H, W, C) array."""
    return cv2.merge([passes[f"{name}.{channel}"] for channel in channels])
