"""COLLADA and OFF, through the Open Asset Import Library."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from mixcount_gen.assets.user.importing.blender.declared import DeclaredMaterial, DeclaredMesh, Source, Texture, Wrap
from mixcount_gen.assets.user.importing.readers.phong import opacity_texture, roughness_of
from mixcount_gen.core.arrays import Array, unit, vec3
from mixcount_gen.core.camera import transformed
from mixcount_gen.core.color import from_srgb
from mixcount_gen.core.errors import BadInput

_DIFFUSE, _EMISSIVE, _NORMALS, _OPACITY = 1, 4, 6, 8  # Assimp's kinds of texture
_WRAPS: dict[int, Wrap] = {1: "EXTEND", 2: "MIRROR", 3: "EXTEND"}
_Z_UP_FROM_Y_UP = np.array([[1, 0, 0, 0], [0, 0, -1, 0], [0, 1, 0, 0], [0, 0, 0, 1.0]])


def read(path: Path, _scratch: Path) -> Source:
    scene, is_collada = _scene(path), path.suffix.lower() == ".dae"
    # Assimp folds a COLLADA file's unit and up axis into the root, to give metres with Y up.
    unit_length = float(np.linalg.norm(np.array(scene.root_node.transformation)[:3, 0]))
    start = np.diag([*[1 / unit_length] * 3, 1]) @ _Z_UP_FROM_Y_UP if is_collada else np.eye(4)
    placed = list(_placed_meshes(scene, scene.root_node, start))
    used = {mesh.material_index for _, mesh, _ in placed}
    materials = {number: _material(path, scene.materials[number]) for number in used}
    meshes = [_mesh(name, mesh, pose, materials[mesh.material_index], is_collada) for name, mesh, pose in placed]
    return Source(meshes, float(f"{unit_length:.6g}") if is_collada else None, textures=_textures(scene))


def files_named(path: Path) -> list[str]:
    return _textures(_scene(path))


def _scene(path: Path) -> Any:
    import assimp_py

    steps = assimp_py.Process_Triangulate | assimp_py.Process_ValidateDataStructure | assimp_py.Process_SortByPType
    try:
        return assimp_py.import_file(str(path), steps)
    except (RuntimeError, ValueError) as error:
        cause = str(error).rpartition("': ")[2].rstrip(".") or "it holds no mesh"
        raise BadInput(f"it cannot be read: {cause}. Export it again.") from error


def _textures(scene: Any) -> list[str]:
    return [name for material in scene.materials for names in material["TEXTURES"].values() for name in names]


def _placed_meshes(scene: Any, node: Any, world_from_parent: Array) -> Iterator[tuple[str, Any, Array]]:
    world_from_node = world_from_parent @ np.array(node.transformation)
    meshes = (scene.meshes[number] for number in node.mesh_indices)
    yield from ((node.name, mesh, world_from_node) for mesh in meshes if mesh.num_faces)
    for child in node.children:
        yield from _placed_meshes(scene, child, world_from_node)


def _mesh(name: str, mesh: Any, pose: Array, material: DeclaredMaterial | None, is_linear: bool) -> DeclaredMesh:
    faces = np.array(mesh.indices).reshape(-1, 3)
    corners = (faces if np.linalg.det(pose) > 0 else faces[:, ::-1]).ravel()

    def per_corner(values: Any, width: int) -> Array:
        return np.array(values).reshape(mesh.num_vertices, -1)[corners, :width]

    colors = per_corner(mesh.colors[0], 3) if mesh.colors else None
    if colors is not None and not is_linear:
        colors = from_srgb(colors / 255 if colors.max() > 1 else colors)
    return DeclaredMesh(
        name,
        transformed(pose, np.array(mesh.vertices).reshape(-1, 3)),
        corners,
        np.full(len(faces), 3),
        [material],
        normals=unit(per_corner(mesh.normals, 3) @ np.linalg.pinv(pose[:3, :3])) if mesh.normals else None,
        uv=per_corner(mesh.texcoords[0], 2) if mesh.texcoords else None,
        colors=colors,
    )


def _material(model: Path, values: dict[str, Any]) -> DeclaredMaterial | None:
    if values.get("NAME", "DefaultMaterial") == "DefaultMaterial":  # Assimp's stand-in for none
        return None

    def texture(kind: int) -> Texture | None:
        names, (u, v, width, height, _) = values["TEXTURES"].get(kind), values.get("UVTRANSFORM_BASE", (0, 0, 1, 1, 0))
        wrap = _WRAPS.get(values.get("MAPPINGMODE_U_BASE", 0), "REPEAT")
        return Texture(names[0], wrap, (width, height), (u, v)) if names else None

    cut_out = texture(_OPACITY)
    return DeclaredMaterial(
        values["NAME"],
        color=texture(_DIFFUSE) or vec3(values.get("COLOR_DIFFUSE", DeclaredMaterial.color)[:3]),
        # Exporters disagree about which way transparency runs, so a wholly clear material is meant to be opaque.
        alpha=opacity_texture(model, cut_out, texture(_DIFFUSE)) if cut_out else values.get("OPACITY") or 1.0,
        roughness=min(roughness_of(values.get("SHININESS")), 0.7),
        emission=texture(_EMISSIVE) or vec3(values.get("COLOR_EMISSIVE", (0, 0, 0))[:3]),
        normal=texture(_NORMALS),
    )
