"""A small way to write shader node trees as expressions."""

from typing import Any

import cv2
import numpy as np

from mixcount_gen.core.arrays import Array
from mixcount_gen.rendering.blender.runtime import load_blender

Socket = Any  # an output socket, or a constant to put in its place


class Tree:
    """The node tree of a material or a sky. Each method adds a node and links its inputs."""

    def __init__(self, owner: Any, *, clear: bool = True) -> None:
        self._tree = owner.node_tree
        if clear:
            self._tree.nodes.clear()

    def add(self, kind: str, inputs: dict[str | int, Socket] | None = None, **properties: Any) -> Any:
        """Add a `ShaderNode<kind>` and return its outputs."""
        node = self._tree.nodes.new(f"ShaderNode{kind}")
        for name, value in properties.items():
            setattr(node, name, value)
        for key, value in (inputs or {}).items():
            socket = node.inputs[key]
            if isinstance(value, load_blender().types.NodeSocket):
                self._tree.links.new(value, socket)
            elif value is not None:
                socket.default_value = (*value, 1.0) if socket.type == "RGBA" else value
        return node.outputs

    def math(self, operation: str, *values: Socket) -> Socket:
        return self.add("Math", dict(enumerate(values)), operation=operation)[0]

    def vector_math(self, operation: str, *values: Socket) -> Socket:
        return self.add("VectorMath", dict(enumerate(values)), operation=operation)[0]

    def texture(self, pixels: Array, *, srgb: bool = False, interpolation: str = "Linear") -> Socket:
        return self.add("TexImage", image=new_image(pixels, srgb=srgb), interpolation=interpolation)["Color"]


def new_image(pixels: Array, *, srgb: bool = False) -> Any:
    """Return a Blender image of (H, W), (H, W, 3) or (H, W, 4) pixels, uint8 or float, first row at the top."""
    height, width = pixels.shape[:2]
    is_float = pixels.dtype != np.uint8
    image = load_blender().data.images.new(
        "image", width, height, alpha=pixels.shape[2:] == (4,), float_buffer=is_float, is_data=not (srgb or is_float)
    )
    rgba = pixels[::-1].astype(np.float32 if is_float else np.uint8)
    if pixels.shape[2:] == (4,):
        image.alpha_mode = "CHANNEL_PACKED"  # or the colours would be multiplied by it
    else:
        rgba = cv2.cvtColor(rgba, cv2.COLOR_RGB2RGBA if pixels.ndim == 3 else cv2.COLOR_GRAY2RGBA)
    image.pixels.foreach_set((rgba if is_float else np.multiply(rgba, 1 / 255, dtype=np.float32)).ravel())
    return image


def image_pixels(image: Any) -> Array:
    """Return an image's (H, W, 4) values as stored, first row at the top."""
    width, height = image.size
    rgba = np.empty((height, width, 4), np.float32)
    image.pixels.foreach_get(rgba.ravel())
    return rgba[::-1]
