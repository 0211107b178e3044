"""Blender materials and skies for the package's plain values."""

from typing import Any

import numpy as np

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.images import reduced
from mixcount_gen.core.mesh import ALPHA_THRESHOLD, Material, Part, Pattern
from mixcount_gen.rendering.blender.nodes import Socket, Tree, new_image
from mixcount_gen.rendering.blender.runtime import load_blender

VERTEX_COLORS = "colors"
APPEARANCE_SEED = "appearance_seed"  # a property of each object
_SKY_CELLS_AROUND = 512


def color_shader(part: Part) -> Any:
    """Return the Blender material that shows a part as the camera sees it."""
    material = part.material
    shader = _new_material()
    tree = Tree(shader)
    color, normal = _base_color(tree, part), None
    roughness = _scaled_map(tree, material.roughness, material.roughness_map)
    if material.normal_map is not None:
        normal = tree.add("NormalMap", {"Color": tree.texture(material.normal_map)})[0]
    for pattern in material.patterns:
        noise = _noise(tree, pattern)
        if pattern.name == "stain":
            color = tree.add("MixRGB", {0: _patches(tree, noise, pattern), 1: color, 2: pattern.color})[0]
        elif pattern.name == "scuff":
            roughness = tree.math("ADD", roughness, _patches(tree, noise, pattern))
        else:
            normal = _bumped(tree, normal, noise, pattern)
    inputs: dict[str | int, Socket] = {
        "Base Color": tree.vector_math("MULTIPLY", color, tree.add("ObjectInfo")["Color"]),
        "Roughness": roughness,
        "Metallic": _scaled_map(tree, material.metallic, material.metallic_map),
        "Alpha": _scaled_map(tree, material.alpha, material.alpha_map),
        "Transmission Weight": material.transmission,
        "Coat Weight": material.coat,
        "IOR": material.ior,
        "Normal": normal,
    }
    surface = tree.add("BsdfPrincipled", inputs, distribution="GGX")[0]
    if material.transmission:
        surface = _with_tinted_shadow(tree, surface, color, material)
    tree.add("OutputMaterial", {"Surface": surface})
    return shader


def label_shader(part: Part) -> Any:
    """Return a Blender material that is opaque wherever the part passes the alpha test, whatever it is made of."""
    shader = _new_material()
    tree = Tree(shader)
    surface = tree.add("Emission", {"Strength": 0.0})[0]
    if part.material.alpha_map is not None:
        alpha = tree.texture(part.material.alpha_map, interpolation="Closest")
        cut_out = tree.math("LESS_THAN", alpha, ALPHA_THRESHOLD)
        surface = tree.add("MixShader", {0: cut_out, 1: surface, 2: tree.add("BsdfTransparent")[0]})[0]
    tree.add("OutputMaterial", {"Surface": surface})
    return shader


def held_out(original: Any) -> Any:
    """Return a copy of a material that is a hole in the picture. Unlike an object's holdout flag, it skips shading."""
    shader = original.copy()
    tree, output = Tree(shader, clear=False), shader.node_tree.get_output_node("ALL")
    surface = output.inputs["Surface"].links[0].from_socket
    shader.node_tree.nodes.remove(output)
    either = tree.add("MixShader", {0: tree.add("LightPath")["Is Camera Ray"], 1: surface, 2: tree.add("Holdout")[0]})
    tree.add("OutputMaterial", {"Surface": either[0]})
    return shader


def sky_shader(sky: Array, rotation: float, strength: float) -> Any:
    """Return a Blender world that is lit by this sky.

    The sky lights the scene as flat cells, the very ones that Cycles samples, and is smooth where it is seen sharply.
    Light that the sampling misses, such as a small sun's, would come as rare sparks, which the denoiser erases.
    """
    shader = load_blender().data.worlds.new("sky")
    tree, turned = Tree(shader), np.roll(sky, -round(rotation / (2 * np.pi) * sky.shape[1]), axis=1)

    def glowing(pixels: Array, interpolation: str) -> Socket:
        color = tree.add("TexEnvironment", image=new_image(pixels), interpolation=interpolation)["Color"]
        return tree.add("Background", {"Color": color, "Strength": strength})[0]

    ray, cells = tree.add("LightPath"), reduced(turned, _SKY_CELLS_AROUND)
    is_sharp = tree.math("MAXIMUM", ray["Is Camera Ray"], ray["Is Singular Ray"])
    light = tree.add("MixShader", {0: is_sharp, 1: glowing(cells, "Closest"), 2: glowing(turned, "Linear")})[0]
    tree.add("OutputWorld", {"Surface": light})
    shader.cycles.sampling_method, shader.cycles.sample_map_resolution = "MANUAL", cells.shape[1]
    return shader


def _new_material() -> Any:
    shader = load_blender().data.materials.new("material")
    shader.cycles.emission_sampling = "NONE"
    return shader


def _base_color(tree: Tree, part: Part) -> Socket:
    color: Socket = part.material.color
    if part.material.color_map is not None:
        color = tree.vector_math("MULTIPLY", color, tree.texture(part.material.color_map, srgb=True))
    if part.colors is not None:
        color = tree.vector_math("MULTIPLY", color, tree.add("Attribute", attribute_name=VERTEX_COLORS)["Color"])
    return color


def _scaled_map(tree: Tree, value: float, pixels: Array | None) -> Socket:
    return value if pixels is None else tree.math("MULTIPLY", value, tree.texture(pixels))


def _noise(tree: Tree, pattern: Pattern) -> Socket:
    # Shifting by its seed gives each copy its own marks.
    seed = tree.add("Attribute", attribute_type="OBJECT", attribute_name=APPEARANCE_SEED)[2]
    shift = tree.math("FRACT", tree.math("MULTIPLY", seed, 0.618))
    position = tree.vector_math("MULTIPLY_ADD", shift, (17.0, 29.0, 43.0), tree.add("TexCoord")["Object"])
    stretched = tree.vector_math("MULTIPLY", position, pattern.frequency)
    detail = 0.0 if pattern.name == "bump" else 2.0  # a bump evaluates its noise three times
    return tree.add("TexNoise", {"Vector": stretched, "Scale": 1.0, "Detail": detail})[0]


def _patches(tree: Tree, noise: Socket, pattern: Pattern) -> Socket:
    level = 0.5 + 0.32 * (0.5 - pattern.coverage)  # nearly all of the noise lies within 0.16 of a half
    edge = pattern.softness / 2
    return tree.add("MapRange", {0: noise, 1: level - edge, 2: level + edge, 3: 0.0, 4: pattern.strength})[0]


def _bumped(tree: Tree, normal: Socket, noise: Socket, pattern: Pattern) -> Socket:
    # Bump heights are in metres, so they must follow the object's size, which its colour's alpha carries.
    depth = tree.math("MULTIPLY", tree.add("ObjectInfo")["Alpha"], pattern.strength / max(pattern.frequency))
    return tree.add("Bump", {"Height": noise, "Distance": depth, "Normal": normal})[0]


def _with_tinted_shadow(tree: Tree, surface: Socket, color: Socket, material: Material) -> Socket:
    """Let light through glass as a tinted shadow: real caustics need hundreds of samples."""
    passes = tree.math("MULTIPLY", tree.add("LightPath")["Is Shadow Ray"], 0.8 * material.transmission)
    return tree.add("MixShader", {0: passes, 1: surface, 2: tree.add("BsdfTransparent", {"Color": color})[0]})[0]
