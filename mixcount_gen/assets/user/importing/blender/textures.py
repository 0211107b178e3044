"""The pictures of an imported model, and the values that they give to a material's inputs."""

from collections.abc import Callable, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np

from mixcount_gen.assets.user.importing.blender.baking import bake_input, bake_pass
from mixcount_gen.assets.user.importing.blender.graph import (
    UvMapping,
    as_product,
    image_nodes,
    mapping_of,
    output_input,
    upstream,
    uv_layer_of,
)
from mixcount_gen.assets.user.importing.blender.pbr import Input
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import to_bytes
from mixcount_gen.core.images import read_texture, reduced
from mixcount_gen.rendering.blender.nodes import image_pixels, new_image

_MIN_BAKED_SIDE = 256
_UV_SLACK = 0.002


class Pictures:
    """Decodes each of a model's pictures once, at no more than `max_side` pixels a side."""

    def __init__(self, locate: Callable[[str], Path], max_side: int) -> None:
        self._locate, self.max_side = locate, max_side
        self._decoded: dict[tuple[Any, bool], Array] = {}
        self.count = 0  # of those that a material has used

    def pixels(self, image: Any, is_color: bool) -> Array:
        """Return (H, W, 4) uint8."""
        if (image, is_color) not in self._decoded:
            self._decoded[image, is_color] = self._decode(image, is_color)
            self.count += 1
        return self._decoded[image, is_color]

    def _decode(self, image: Any, is_color: bool) -> Array:
        if image.source == "GENERATED":
            return reduced(to_bytes(image_pixels(image)), self.max_side)
        content = image.packed_file.data if image.packed_file else self._locate(image.filepath).read_bytes()
        return read_texture(content, PureWindowsPath(image.filepath).name or image.name, self.max_side, is_color)


class MaterialInputs:
    """Reads one material's inputs as maps that all share one placement, and that repeat beyond their edges.

    A picture that already lies that way is kept. Anything else is baked: clamped and mirrored pictures, pictures
    with different placements, and whatever nodes compute. `lost` names what even that cannot keep.
    """

    def __init__(self, material: Any, sockets: Sequence[Any], uv_bounds: dict[str, Array], pictures: Pictures) -> None:
        self._material, self._pictures, self._uv_bounds = material, pictures, uv_bounds
        self.lost: list[str] = []
        nodes = list(dict.fromkeys(node for socket in sockets for node in image_nodes([socket])))
        self._unplaced = [node for node in nodes if not uv_bounds or self._layer(node) != self._layer(nodes[0])]
        if self._unplaced:
            self.lost.append("a texture on a second UV map" if uv_bounds else "a texture, as the mesh has no UV map")
        placed = [node for node in nodes if node not in self._unplaced]
        first_mapping = mapping_of(placed[0].inputs["Vector"]) if placed else UvMapping()
        self._needs_no_resampling = first_mapping is not None and all(
            self._is_placed_by(node, first_mapping) for node in placed
        )
        self.mapping = (
            first_mapping if first_mapping and self._needs_no_resampling else self._window(self._layer(placed[0]))
        )

    def read(self, socket: Any, is_color: bool = False) -> Input:
        """Return the values that reach one input of a node."""
        product = as_product(socket)
        if product and not product.image_node:
            return Input(product.factor)
        if product and self._needs_no_resampling:
            pixels = self._pixels(product.image_node, is_color)
            channels = [0, 1, 2] if product.channel is None else [product.channel] * 3
            picture = Input(product.factor, np.ascontiguousarray(pixels[..., channels]), is_color)
            return Input.of(picture.values()) if product.image_node in self._unplaced else picture
        return self._baked([socket], lambda side: bake_input(self._material, socket, self.mapping, side), is_color)

    def read_pass(self, kind: str, is_color: bool = False) -> Input:
        """Return one of Cycles' bake passes of the whole material."""
        surface = [output_input(self._material, "Surface")]
        return self._baked(surface, lambda side: bake_pass(self._material, kind, self.mapping, side), is_color)

    def _baked(self, sockets: Sequence[Any], bake: Callable[[int], Array], is_color: bool) -> Input:
        """Return the values that `bake` gives, at a size that suits the pictures that feed the sockets."""
        nodes = image_nodes(sockets)
        originals, sides = [node.image for node in nodes], [_MIN_BAKED_SIDE]
        for node in (node for node in nodes if node.image.source != "TILED"):
            # Blender gets the pixels that were found, checked and reduced here.
            is_srgb = not node.image.colorspace_settings.is_data
            pixels = self._pixels(node, is_srgb)
            node.image = new_image(pixels, srgb=is_srgb)
            sides.append(max(pixels.shape))
        side = min(max(sides), self._pictures.max_side) if self._needs_no_resampling else self._pictures.max_side
        values = bake(side)
        for node, image in zip(nodes, originals, strict=True):
            node.image = image
        is_procedural = any(_is_a_pattern(node) for node in upstream(sockets))
        if is_procedural and is_color:
            self.lost.append("its procedural pattern")
        is_placed = any(node not in self._unplaced for node in nodes)
        return Input.of(values if is_placed else values.mean(axis=(0, 1), keepdims=True), is_color)

    def _pixels(self, node: Any, is_color: bool) -> Array:
        """Return a node's picture, or only its mean colour if it cannot be placed."""
        pixels = self._pictures.pixels(node.image, is_color)
        return reduced(pixels, 1) if node in self._unplaced else pixels

    def _layer(self, node: Any) -> str:
        name = uv_layer_of(node)
        return name if name and name in self._uv_bounds else next(iter(self._uv_bounds), "")

    def _is_placed_by(self, node: Any, mapping: UvMapping) -> bool:
        """Return whether a picture shows on the faces just as it would if it repeated under this mapping."""
        node_mapping = mapping_of(node.inputs["Vector"])
        if node_mapping is None or node.image.source == "TILED" or not np.allclose(node_mapping.matrix, mapping.matrix):
            return False
        (left, bottom), (right, top) = self._uv_bounds[self._layer(node)]
        corners = node_mapping.apply(np.array([[left, bottom], [right, bottom], [left, top], [right, top]]))
        return node.extension == "REPEAT" or bool((abs(corners - 0.5) <= 0.5 + _UV_SLACK).all())

    def _window(self, layer: str) -> UvMapping:
        """Return the placement that fits all of the material's faces, and a margin, into one picture."""
        low, high = self._uv_bounds[layer]
        span = np.maximum(high - low, 1e-3)
        scale = 1 / (span * (1 + 2 * _UV_SLACK))
        return UvMapping(layer, np.column_stack([np.diag(scale), (_UV_SLACK * span - low) * scale]))


def _is_a_pattern(node: Any) -> bool:
    """Return whether the node makes a procedural pattern."""
    if node.type == "TEX_COORD":
        return any(output.is_linked and output.name != "UV" for output in node.outputs)
    return node.type.startswith("TEX_") and node.type != "TEX_IMAGE"
