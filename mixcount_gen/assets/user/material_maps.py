"""Ground materials from sets of PBR maps, as texture libraries hand them out."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np

from mixcount_gen.core.images import read_texture
from mixcount_gen.core.mesh import Material

IMAGE_SUFFIXES = (".jpg", ".jpeg", ".png", ".tif", ".tiff", ".webp")
_ROLES = {
    "color": r"base_?colou?r|colou?r|col|albedo|diffuse|diff",
    "roughness": r"roughness|rough",
    "metallic": r"metalness|metallic|metal",
    "packed": r"arm|orm",  # occlusion, roughness and metalness as red, green and blue
    "directx_normal": r"normal_?dx|nor_dx",
    "normal": r"normal_?gl|nor_gl|normal|nrm|nor",
    "unused": r"displacement|disp|height|bump|ao|ambientocclusion",
}
_MAP_NAME = re.compile(
    rf"(?P<set>.*?)(?:^|[_ -])(?:{'|'.join(f'(?P<{role}>{names})' for role, names in _ROLES.items())})"
    r"(?:(?:[_ -]0\d)?(?P<resolution>[_ -]\d+k))?",
    re.IGNORECASE,
)


def role_of(path: Path) -> str | None:
    """Return the kind of map that a picture's name says it is, such as 'color' or 'normal'."""
    match = _MAP_NAME.fullmatch(path.stem)
    return match and next(role for role in _ROLES if match[role])


def set_name(path: Path) -> str:
    """Return the name that all the maps of one material share."""
    match = _MAP_NAME.fullmatch(path.stem)
    if not match:
        return path.stem
    return re.sub(r"_\d+K(-JPG|-PNG)?$", "", match["set"]) or path.parent.name


def color_maps(files: Iterable[Path]) -> list[Path]:
    """Return one colour map for each material, even if it came in several resolutions."""
    pictures = (path for path in files if path.name.lower().endswith(IMAGE_SUFFIXES) and role_of(path) == "color")
    return list({(path.parent, set_name(path)): path for path in pictures}.values())


def maps_beside(color_map: Path) -> dict[str, Path]:
    """Return a material's maps by role. A picture whose name gives it no role is a material by itself."""
    if role_of(color_map) != "color":
        return {"color": color_map}
    pictures = (path for path in sorted(color_map.parent.iterdir()) if path.suffix.lower() in (*IMAGE_SUFFIXES, ".exr"))
    found = {role_of(path): path for path in pictures if set_name(path) == set_name(color_map)}
    return {role: path for role, path in found.items() if role and role != "unused"} | {"color": color_map}


def read_material(maps: Mapping[str, Path], max_side: int) -> Material:
    pixels = {
        role: read_texture(path.read_bytes(), path.name, max_side, role == "color", upright=True)[..., :3]
        for role, path in maps.items()
    }
    if "packed" in pixels:
        pixels = {"roughness": pixels["packed"][..., 1:], "metallic": pixels["packed"][..., 2:]} | pixels
    if "normal" not in pixels and "directx_normal" in pixels:
        pixels["normal"] = pixels["directx_normal"] ^ np.array([0, 255, 0], np.uint8)
    return Material(
        roughness=1.0 if "roughness" in pixels else 0.85,
        metallic=1.0 if "metallic" in pixels else 0.0,
        color_map=pixels["color"],
        roughness_map=pixels["roughness"][..., 0] if "roughness" in pixels else None,
        metallic_map=pixels["metallic"][..., 0] if "metallic" in pixels else None,
        normal_map=pixels.get("normal"),
    )
