"""Reading imported materials as plain PBR values, and naming whatever they have that is not drawn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from mixcount_gen.assets.user.importing.blender.graph import (
    VERTEX_COLOR_NODES,
    UvMapping,
    constant,
    output_input,
    upstream,
)
from mixcount_gen.assets.user.importing.blender.pbr import (
    Input,
    from_specular_glossiness,
    same_size,
    with_glow,
    with_sheen,
)
from mixcount_gen.assets.user.importing.blender.textures import MaterialInputs, Pictures
from mixcount_gen.core.arrays import Array, vec3
from mixcount_gen.core.mesh import Material

_DRAWN_INPUTS = ("Base Color", "Alpha", "Metallic", "Roughness", "Transmission Weight", "Normal")
_UNDRAWN_INPUTS = {
    "Sheen Weight": "its sheen, which only tints it",
    "Subsurface Weight": "its subsurface scattering",
    "Anisotropic": "its anisotropy",
    "Thin Film Thickness": "its iridescence",
}
_SPECULAR_GLOSSINESS_IOR = 1000  # how Blender's glTF importer marks such a material
_MIN_IOR, _MAX_IOR = 1.3, 3.0  # exporters write 1, which would make glass invisible
_MIN_GLOW = 0.02
_MAX_GREY_SPREAD = 0.05  # between a colour's channels


@dataclass(frozen=True, eq=False)
class Usage:
    """What reading a material needs to know about the faces that have it."""

    has_vertex_colors: bool
    uv_bounds: dict[str, Array]  # by layer: the lowest and the highest (u, v)
    thickness: float


@dataclass(frozen=True, eq=False)
class Surface:
    """A material as it is drawn, and how it is applied to a mesh."""

    material: Material
    takes_vertex_colors: bool
    mapping: UvMapping


class SurfaceReader:
    """Reads the materials of one model, and keeps a list of what is not drawn."""

    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self.lost: dict[str, list[str]] = {}  # what is not drawn, and the materials that have it

    def read(self, source: Any, usage: Usage) -> Surface:
        surface = output_input(source, "Surface")
        if not (surface and surface.is_linked):
            plain = (0.8, 0.8, 0.8) if source is None else vec3(source.diffuse_color[:3])
            material = Material((1, 1, 1) if usage.has_vertex_colors else plain)
            return Surface(material, usage.has_vertex_colors, UvMapping())
        shader = surface.links[0].from_node
        if shader.type == "BSDF_PRINCIPLED":
            inputs = MaterialInputs(source, _drawn_sockets(shader), usage.uv_bounds, self._pictures)
            material, color_socket = _principled(shader, inputs), shader.inputs["Base Color"]
        else:
            inputs = MaterialInputs(source, [surface], usage.uv_bounds, self._pictures)
            material, color_socket = _any_shader(surface, inputs), surface
        for lost in (*inputs.lost, *_undrawn(source)):
            self.lost.setdefault(lost, []).append(source.name)
        is_asked_for = any(node.type in VERTEX_COLOR_NODES for node in upstream([color_socket]))
        # OBJ, FBX and COLLADA cannot ask for vertex colours, and their exporters add a grey material to them.
        is_plain_grey = material.color_map is None and np.ptp(material.color) < _MAX_GREY_SPREAD
        takes_colors = bool(usage.has_vertex_colors and (is_asked_for or is_plain_grey))
        color = np.ones(3) if takes_colors and not is_asked_for else np.clip(material.color, 0, 1)
        color = color * _transmittance(source, usage.thickness) ** material.transmission
        return Surface(replace(material, color=vec3(color)), takes_colors, inputs.mapping)


def _drawn_sockets(shader: Any) -> list[Any]:
    """Return the inputs of a principled shader that affect how it is drawn here."""
    optional = {
        "Emission Color": _is_on(shader, "Emission Strength"),
        "Specular Tint": shader.inputs["IOR"].default_value == _SPECULAR_GLOSSINESS_IOR,
        "Sheen Tint": _is_on(shader, "Sheen Weight"),
        "Sheen Weight": True,
        "Emission Strength": True,
    }
    return [shader.inputs[name] for name in (*_DRAWN_INPUTS, *(name for name, is_on in optional.items() if is_on))]


def _principled(shader: Any, inputs: MaterialInputs) -> Material:
    sockets = shader.inputs
    color, metallic = inputs.read(sockets["Base Color"], is_color=True), inputs.read(sockets["Metallic"])
    ior = sockets["IOR"].default_value
    if ior == _SPECULAR_GLOSSINESS_IOR:
        color, metallic = from_specular_glossiness(color, inputs.read(sockets["Specular Tint"], is_color=True))
        ior = Material.ior
    if _is_on(shader, "Sheen Weight"):
        sheen = inputs.read(sockets["Sheen Tint"], is_color=True)
        color = with_sheen(color, sheen, float(inputs.read(sockets["Sheen Weight"]).values().mean()))
    if _is_on(shader, "Emission Strength"):
        glow = inputs.read(sockets["Emission Color"], is_color=True)
        glow = replace(glow, factor=glow.factor * inputs.read(sockets["Emission Strength"]).values().mean())
        if glow.values().max() > _MIN_GLOW:
            color, metallic = with_glow(color, metallic, glow)
            inputs.lost.append("its glow, which becomes paint of that colour")
    return replace(
        _material(color, inputs.read(sockets["Roughness"]), metallic, inputs.read(sockets["Alpha"])),
        transmission=float(inputs.read(sockets["Transmission Weight"]).values().mean()),
        coat=sockets["Coat Weight"].default_value,
        ior=float(np.clip(ior, _MIN_IOR, _MAX_IOR)),
        normal_map=_normal_map(sockets["Normal"], inputs),
    )


def _any_shader(surface: Any, inputs: MaterialInputs) -> Material:
    """Approximate other shaders, mixes and node groups by how much light of each kind they return."""
    nodes = upstream([surface])
    shaders = [node for node in nodes if node.type.startswith(("BSDF", "EMISSION")) and node.type != "BSDF_TRANSPARENT"]
    alpha = _mixed_in_alpha(surface, inputs)
    if [node.type for node in shaders] == ["EMISSION"] and shaders[0].id_data == surface.id_data:  # unlit, as scans are
        return _material(inputs.read(shaders[0].inputs["Color"], is_color=True), _uniform(0.6), _uniform(0), alpha)
    passes = (inputs.read_pass(kind, is_color=True) for kind in ("DIFFUSE", "EMIT", "GLOSSY", "TRANSMISSION"))
    diffuse, glow, glossy, transmitted = same_size(*passes)
    total = (diffuse + glow + glossy + transmitted).clip(0, 1)
    transmission = float(transmitted.sum() / max(total.sum(), 1e-6))
    is_metal = glossy.sum() > 0.7 * total.sum()
    color = total if is_metal or transmission > 0.5 else (diffuse + glow + transmitted).clip(0, 1)
    inputs.lost.append("the detail of its shader, which is not a plain principled one")
    material = _material(Input.of(color, is_srgb=True), inputs.read_pass("ROUGHNESS"), _uniform(is_metal), alpha)
    return replace(material, transmission=1.0 if transmission > 0.5 else 0.0)


def _mixed_in_alpha(surface: Any, inputs: MaterialInputs) -> Input:
    """Return the opacity of a shader that is last mixed with a transparent one."""
    mixer = surface.links[0].from_node
    if mixer.type == "MIX_SHADER" and not any(node.type == "LIGHT_PATH" for node in upstream(mixer.inputs[:1])):
        first, second = ([link.from_node.type for link in socket.links] for socket in mixer.inputs[1:])
        if first == ["BSDF_TRANSPARENT"]:
            return inputs.read(mixer.inputs[0])
        if second == ["BSDF_TRANSPARENT"]:
            return Input.of(1 - inputs.read(mixer.inputs[0]).values())
    return _uniform(1)


def _material(color: Input, roughness: Input, metallic: Input, alpha: Input) -> Material:
    scalars: dict[str, Any] = {}
    for name, values in (("roughness", roughness), ("metallic", metallic), ("alpha", alpha)):
        scalars[name], scalars[f"{name}_map"] = values.scalar()
    return Material(vec3(color.factor), color_map=color.pixels, **scalars)


def _normal_map(socket: Any, inputs: MaterialInputs) -> Array | None:
    node = socket.links[0].from_node if socket.is_linked else None
    if node is None or (node.type == "NORMAL_MAP" and not _is_on(node, "Strength")):
        return None
    if node.type == "NORMAL_MAP" and node.space == "TANGENT":
        pixels = inputs.read(node.inputs["Color"]).pixels
        if pixels is None:
            return None
        red, _, blue = pixels.mean(axis=(0, 1))
        if blue > red + 40:  # exporters also put height maps here, which are grey
            return pixels
    inputs.lost.append("its bump map")
    return None


def _transmittance(source: Any, thickness: float) -> Array:
    """Return the share of light that passes through so much of the material's volume, as glTF defines it."""
    for node in upstream([output_input(source, "Volume")]):
        if node.type in ("VOLUME_ABSORPTION", "PRINCIPLED_VOLUME"):
            return constant(node.inputs["Color"]).clip(1e-4, 1) ** (node.inputs["Density"].default_value * thickness)
    return np.ones(3)


def _undrawn(source: Any) -> Iterator[str]:
    """Yield words for each feature of the material that is not drawn."""
    for shader in (node for node in upstream([output_input(source, "Surface")]) if node.type == "BSDF_PRINCIPLED"):
        yield from (words for name, words in _UNDRAWN_INPUTS.items() if _is_on(shader, name))
        if shader.inputs["Transmission Weight"].is_linked:
            yield "the pattern of its transmission"
    if output_input(source, "Displacement").is_linked:
        yield "its displacement"


def _is_on(node: Any, name: str) -> bool:
    return node.inputs[name].is_linked or node.inputs[name].default_value > 0


def _uniform(value: float) -> Input:
    return Input(np.full(3, float(value)))
