"""Bringing a model's file into Blender, and finding the meshes that a render of it would show."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from mixcount_gen.assets.user.importing.blender.declared import Source, add_meshes, new_material
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.mesh import check_triangle_count, no_triangles, not_numbers
from mixcount_gen.rendering.blender.runtime import load_blender, scratch

_NO_DRACO = "it has Draco-compressed meshes that this Blender cannot decode. Export it without, or use Python 3.11."
# Game engines' names. `UCP_205` is not one, but a bearing.
_COLLIDER_OR_LOD = re.compile(
    r"(UCX_|UBX_|USP_|UCP_(?!\d)).*|.*(_LOD[1-9]|[_-](collision|collider|colonly))(\.\d+)?", re.IGNORECASE
)


@dataclass(eq=False)
class Piece:
    """One object of the file. Instances share their mesh."""

    name: str
    mesh: Any
    world_from_mesh: Array


@contextmanager
def loaded(source: Source) -> Iterator[list[Piece]]:
    """Yield the model's pieces, which last as long as the context."""
    bpy = load_blender()
    with scratch():
        before = set(bpy.data.objects)
        scale = 1.0
        if isinstance(source.content, Path):
            scale = _import_file(source.content)
        else:
            add_meshes(source.content)
        for name, declared in source.materials.items():
            _replace_material(bpy.data.materials.get(name), new_material(declared))
        pieces = list(_shown_pieces(before, scale))
        if not pieces:
            raise no_triangles()
        if not all(np.isfinite(read(mesh.vertices, "co", 3)).all() for mesh in {piece.mesh for piece in pieces}):
            raise not_numbers()
        check_triangle_count(sum(len(piece.mesh.loop_triangles) for piece in pieces))
        yield [piece for piece in pieces if not _COLLIDER_OR_LOD.fullmatch(piece.name)] or pieces


def read(collection: Any, attribute: str, width: int, dtype: type = np.float32) -> Array:
    """Return one attribute of every item of a Blender collection, as a (N, width) array."""
    values: Array = np.empty((len(collection), width), dtype)
    collection.foreach_get(attribute, values.ravel())
    return values


def _shown_pieces(other_objects: set[Any], scale: float) -> Iterator[Piece]:
    """Yield a piece for each mesh instance that a render would show, apart from those of `other_objects`."""
    bpy, copies = load_blender(), dict[tuple[Any, ...], Any]()
    for instance in bpy.context.evaluated_depsgraph_get().object_instances:
        evaluated, owner = instance.object, (instance.parent or instance.object).original
        is_hidden = owner.hide_render or all(collection.hide_render for collection in owner.users_collection)
        if evaluated.type == "MESH" and evaluated.data.polygons and owner not in other_objects and not is_hidden:
            # An object may have materials of its own in place of its mesh's.
            materials = [slot.material and slot.material.original for slot in evaluated.material_slots]
            key = (evaluated.data.as_pointer(), *materials)
            if key not in copies:
                copies[key] = bpy.data.meshes.new_from_object(evaluated)
                for slot, material in enumerate(materials[: len(copies[key].materials)]):
                    copies[key].materials[slot] = material
            yield Piece(
                evaluated.name, copies[key], np.diag([scale, scale, scale, 1]) @ np.array(instance.matrix_world)
            )


def _replace_material(old: Any, new: Any) -> None:
    if old and new:
        old.user_remap(new)
    elif old:
        load_blender().data.materials.remove(old)


def _import_file(path: Path) -> float:
    """Add the file's content to the current scene, and return what its lengths must be multiplied by."""
    ops, name = load_blender().ops, str(path)
    try:
        # Blender's validation would quietly move a vertex that is not a number to the origin.
        match path.suffix.lower():
            case ".blend":
                return _append(path)
            case ".obj":
                ops.wm.obj_import(filepath=name, forward_axis="Y", up_axis="Z", validate_meshes=False)
            case ".stl":
                ops.wm.stl_import(filepath=name, use_mesh_validate=False)
            case ".fbx":
                ops.wm.fbx_import(filepath=name, use_anim=False, validate_meshes=False)
            case ".glb" | ".gltf":
                ops.import_scene.gltf(filepath=name, merge_vertices=True, disable_bone_shape=True)
            case _:
                ops.wm.usd_import(filepath=name, create_world_material=False, set_frame_range=False)
    except (RuntimeError, OSError) as error:
        if "draco" in str(error).rpartition("Error:")[2].lower():
            raise BadInput(_NO_DRACO) from error
        lines = [line for line in str(error).strip().splitlines() if not line.startswith("Location:")]
        cause = lines[-1].removeprefix("Error: ").replace(f" '{name}'", "").rstrip(".")
        raise BadInput(f"it cannot be read: {cause}. Export it again.") from error
    return 1.0


def _rendered_objects(layer: Any) -> Iterator[Any]:
    """Yield the objects in a view layer's collection and those within it, unless they are excluded or not rendered."""
    if layer.collection.hide_render:
        return
    if not layer.exclude:
        yield from layer.collection.objects
    for child in layer.children:
        yield from _rendered_objects(child)


def _append(path: Path) -> float:
    """Add a .blend file's first scene to the current one, and return its metres per unit.

    Appending, unlike opening, registers none of the file's scripts. Its drivers are removed before anything is
    evaluated.
    """
    bpy = load_blender()
    before = set(bpy.data.user_map())
    with bpy.data.libraries.load(str(path)) as (available, wanted):
        wanted.scenes, wanted.objects = available.scenes[:1], [] if available.scenes else available.objects
    for block in set(bpy.data.user_map()) - before:
        for owner in filter(None, [block, getattr(block, "node_tree", None)]):
            if getattr(owner, "animation_data", None):
                owner.animation_data_clear()
    shown = _rendered_objects(wanted.scenes[0].view_layers[0].layer_collection) if wanted.scenes else wanted.objects
    for scene_object in dict.fromkeys(shown):
        bpy.context.scene.collection.objects.link(scene_object)
    return wanted.scenes[0].unit_settings.scale_length if wanted.scenes else 1.0
