"""Questions about the node tree of an imported material."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from mixcount_gen.core.arrays import Array

VERTEX_COLOR_NODES = ("VERTEX_COLOR", "ATTRIBUTE")
_CHANNELS = {"Red": 0, "Green": 1, "Blue": 2, "Alpha": 3}


@dataclass(frozen=True, eq=False)
class Product:
    """An input that is a constant, times at most one picture, and perhaps times the vertex colours."""

    factor: Array = field(default_factory=lambda: np.ones(3))
    image_node: Any = None
    channel: int | None = None  # None is the colour


@dataclass(frozen=True, eq=False)
class UvMapping:
    """Where a picture lies on a mesh: a UV layer ("" is the first), and an affine map from it to the picture."""

    layer: str = ""
    matrix: Array = field(default_factory=lambda: np.eye(2, 3))

    def apply(self, uv: Array) -> Array:
        return (uv @ self.matrix[:, :2].T + self.matrix[:, 2]).astype(np.float32)

    def undo(self, points: Array) -> Array:
        return (points - self.matrix[:, 2]) @ np.linalg.pinv(self.matrix[:, :2]).T


def output_input(material: Any, name: str) -> Any:
    """Return the 'Surface', 'Volume' or 'Displacement' input of the material's output, or None."""
    output = material and material.node_tree and material.node_tree.get_output_node("CYCLES")
    return output and output.inputs[name]


def upstream(sockets: Iterable[Any]) -> list[Any]:
    """Return the nodes that feed these inputs, the nearest first, with those inside node groups."""
    nodes: dict[Any, None] = {}
    waiting = [socket for socket in sockets if socket]
    for socket in waiting:
        for node in (link.from_node for link in socket.links if link.from_node not in nodes):
            nodes[node] = None
            waiting += node.inputs
            if node.type == "GROUP" and node.node_tree:
                ends = (inner for inner in node.node_tree.nodes if inner.type == "GROUP_OUTPUT")
                waiting += (result for end in ends for result in end.inputs)
    return list(nodes)


def image_nodes(sockets: Iterable[Any]) -> list[Any]:
    return [node for node in upstream(sockets) if node.type == "TEX_IMAGE" and node.image]


def color_layer_of(node: Any) -> str:
    """Return the name of the layer that a vertex colour node reads, which is '' for the mesh's default."""
    return node.layer_name if node.type == "VERTEX_COLOR" else node.attribute_name


def constant(socket: Any) -> Array:
    """Return a socket's own value as three numbers."""
    return np.resize(np.array(socket.default_value, float), 3)


def as_product(socket: Any) -> Product | None:
    """Return the input as a `Product`, or None if it is computed in any other way."""
    if not socket.is_linked:
        return Product(constant(socket))
    output = socket.links[0].from_socket
    node = output.node
    if node.type in ("RGB", "VALUE"):
        return Product(constant(output))
    if node.type in VERTEX_COLOR_NODES:
        return Product()
    if node.type == "TEX_IMAGE":
        return Product(image_node=node if node.image else None, channel=_CHANNELS.get(output.name))
    if node.type == "SEPARATE_COLOR" and node.mode == "RGB" and (color := as_product(node.inputs[0])):
        channel = _CHANNELS[output.name]
        return replace(color, factor=np.full(3, color.factor[channel]), channel=channel)
    if "MULTIPLY" in (getattr(node, "operation", None), getattr(node, "blend_type", None)):
        return _multiplied([operand for operand in node.inputs if operand.enabled])
    return None


def _multiplied(operands: list[Any]) -> Product | None:
    """Return the product of a node's inputs, or None if it is not a `Product`."""
    products = [product for operand in operands if (product := as_product(operand))]
    pictured = [product for product in products if product.image_node]
    weights = [operand for operand in operands if "Fac" in operand.name]  # a Mix node can multiply only in part
    is_partial = any(weight.is_linked or weight.default_value != 1 for weight in weights)
    if len(products) < len(operands) or len(pictured) > 1 or is_partial:
        return None
    return replace((pictured or products)[0], factor=np.prod([product.factor for product in products], axis=0))


def uv_layer_of(image_node: Any) -> str:
    return next((node.uv_map for node in upstream(image_node.inputs) if node.type == "UVMAP"), "")


def mapping_of(socket: Any) -> UvMapping | None:
    """Follow a picture's coordinates back to a UV layer. Return None if more than mappings lie between."""
    if not socket.is_linked:
        return UvMapping()
    output = socket.links[0].from_socket
    node = output.node
    if node.type == "UVMAP" or (node.type, output.name) == ("TEX_COORD", "UV"):
        return UvMapping(getattr(node, "uv_map", ""))
    if node.type != "MAPPING" or node.vector_type != "POINT" or not (before := mapping_of(node.inputs["Vector"])):
        return None
    shift, turn, scale = (constant(node.inputs[name]) for name in ("Location", "Rotation", "Scale"))
    cos, sin = np.cos(turn[2]), np.sin(turn[2])
    mapping = np.column_stack([np.array([[cos, -sin], [sin, cos]]) * scale[:2], shift[:2]])
    return UvMapping(before.layer, mapping @ np.vstack([before.matrix, [0, 0, 1]]))
