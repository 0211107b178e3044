"""Building a world, a camera and lamps inside a Blender scene, which is called a stage here."""

from collections.abc import Callable, Iterator, Sequence, Set
from contextlib import contextmanager
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from mixcount_gen.core.arrays import Array, Box
from mixcount_gen.core.camera import SENSOR_MM, Camera, pose_matrix
from mixcount_gen.core.catalog import AssetStore
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.scene import GROUND_ID, Lamp, World
from mixcount_gen.rendering.blender.runtime import kept_scene, load_blender
from mixcount_gen.rendering.blender.shaders import APPEARANCE_SEED, VERTEX_COLORS, held_out

Shading = Callable[[Part], Any]
_OPENCV_FROM_BLENDER = np.diag([1.0, -1.0, -1.0, 1.0])


def build_stage(world: World, store: AssetStore, shading: Shading, true_normals: bool = False) -> Any:
    """Return a stage that holds the world. The copies of a model share one mesh, and each shading has its own stage."""
    stage = kept_scene(shading.__name__)
    if stage.objects:
        raise RuntimeError("Blender holds one world at a time. Close the other Renderer first.")
    stage.render.use_compositing = stage.render.use_sequencer = False
    if world.ground:
        _add(stage, "ground", new_mesh([world.ground.mesh(store.material(world.ground.material))], shading))
    meshes = {}
    for shape in dict.fromkeys((placement.asset, placement.shape) for placement in world.placements):
        parts = [part.with_true_normals if true_normals else part for part in store.model(*shape).parts]
        meshes[shape] = new_mesh(parts, shading)
    for placement in world.placements:
        blender_object = _add(
            stage, f"{placement.id:05}", meshes[placement.asset, placement.shape], placement.world_from_model
        )
        blender_object.pass_index, blender_object.color = placement.id, (*placement.tint, placement.size)
        blender_object[APPEARANCE_SEED] = float(placement.appearance_seed)
    return stage


@contextmanager
def showing_only(stage: Any, ids: Set[int]) -> Iterator[None]:
    """Render only the objects with these ids. The others still cast shadows, reflect, and hide them."""
    others = [
        blender_object
        for blender_object in stage.objects
        if blender_object.type == "MESH" and blender_object.pass_index not in ids
    ]
    stage.render.film_transparent = True
    for blender_object in others:
        blender_object.visible_camera = (
            blender_object.pass_index != GROUND_ID
        )  # it hides nothing, and a ray that misses is the cheapest
        for slot in blender_object.material_slots:
            unseen = held_out(slot.material)
            slot.link = "OBJECT"  # a target may have the same mesh
            slot.material = unseen
    try:
        yield
    finally:
        stage.render.film_transparent = False
        for blender_object in others:
            blender_object.visible_camera = True
            for slot in blender_object.material_slots:
                slot.link = "DATA"


def crop_to(stage: Any, box: Box) -> None:
    """Leave the pixels outside this box empty."""
    render, (x0, y0, x1, y1) = stage.render, box
    render.use_border = True
    render.border_min_x, render.border_max_x = x0 / render.resolution_x, x1 / render.resolution_x
    render.border_min_y, render.border_max_y = 1 - y1 / render.resolution_y, 1 - y0 / render.resolution_y


def add_lamp(stage: Any, lamp: Lamp) -> None:
    distance = float(np.linalg.norm(lamp.position))
    light = load_blender().data.lights.new(lamp.kind, "SUN" if lamp.kind == "sun" else "AREA")
    light.color = lamp.color
    if lamp.kind == "sun":
        light.energy, light.angle = np.pi * lamp.strength, lamp.sides[0] / distance
    else:
        light.energy = (np.pi * distance) ** 2 * lamp.strength
        light.shape, (light.size, light.size_y) = "RECTANGLE", lamp.sides
    x, y, z = lamp.position
    facing_origin = Rotation.from_euler("ZY", [np.arctan2(y, x), np.arccos(z / distance)]).as_quat()
    _add(stage, lamp.kind, light, pose_matrix(lamp.position, facing_origin)).visible_camera = False


def new_mesh(parts: Sequence[Part], shading: Shading) -> Any:
    """Return one Blender mesh of these parts, with a material for each."""
    starts = np.cumsum([0, *(len(part.vertices) for part in parts)])
    corners = np.concatenate([part.faces + start for part, start in zip(parts, starts[:-1], strict=True)]).ravel()
    mesh = load_blender().data.meshes.new("mesh")
    mesh.vertices.add(int(starts[-1]))
    mesh.loops.add(len(corners))
    mesh.polygons.add(len(corners) // 3)
    mesh.attributes["position"].data.foreach_set("vector", _joined([part.vertices for part in parts]))
    mesh.attributes[".corner_vert"].data.foreach_set("value", corners.astype(np.int32))
    mesh.polygons.foreach_set("loop_start", np.arange(0, len(corners), 3, dtype=np.int32))
    mesh.update(calc_edges=True)

    slots = np.repeat(np.arange(len(parts), dtype=np.int32), [len(part.faces) for part in parts])
    mesh.attributes.new("material_index", "INT", "FACE").data.foreach_set("value", slots)
    for part in parts:
        mesh.materials.append(shading(part))
    normals = _joined([_flat_normals(part) if part.normals is None else part.normals for part in parts])
    # Or Cycles 5.0 gives all the corners at a vertex one normal. The corners' own normals still shade smoothly.
    mesh.attributes.new("sharp_edge", "BOOLEAN", "EDGE").data.foreach_set("value", np.ones(len(mesh.edges), bool))
    mesh.attributes.new("custom_normal", "FLOAT_VECTOR", "CORNER").data.foreach_set("vector", normals)
    if any(part.uv is not None for part in parts):
        uv = _joined([np.zeros((len(part.faces), 3, 2)) if part.uv is None else part.uv for part in parts])
        mesh.uv_layers.new().uv.foreach_set("vector", uv)
    if any(part.colors is not None for part in parts):
        colors = _joined([np.ones_like(part.vertices) if part.colors is None else part.colors for part in parts])
        mesh.attributes.new(VERTEX_COLORS, "FLOAT_VECTOR", "POINT").data.foreach_set("vector", colors)
    return mesh


def _joined(arrays: list[Array]) -> Array:
    return np.concatenate(arrays, dtype=np.float32).ravel()


def _flat_normals(part: Part) -> Array:
    return np.repeat(part.face_normals[:, None], 3, axis=1)


def _add(stage: Any, name: str, data: Any, world_from_object: Array | None = None) -> Any:
    blender_object = load_blender().data.objects.new(name, data)
    if world_from_object is not None:
        blender_object.matrix_world = world_from_object.T.tolist()  # nested lists are read as columns
    stage.collection.objects.link(blender_object)
    return blender_object


def set_camera(stage: Any, camera: Camera) -> None:
    """Give the stage this camera and its resolution."""
    lens = load_blender().data.cameras.new("camera")
    lens.sensor_fit, lens.sensor_width = "HORIZONTAL", SENSOR_MM
    lens.lens = camera.focal_px / camera.width * SENSOR_MM
    lens.shift_x = (camera.width / 2 - camera.K[0, 2]) / camera.width
    lens.shift_y = (camera.K[1, 2] - camera.height / 2) / camera.width
    lens.clip_start, lens.clip_end = camera.focus_distance / 100, camera.focus_distance * 1000
    if camera.aperture:
        lens.dof.use_dof, lens.dof.focus_distance = True, camera.focus_distance
        lens.dof.aperture_fstop = lens.lens / 1000 / (2 * camera.aperture)
    stage.camera = _add(stage, "camera", lens, camera.world_from_camera @ _OPENCV_FROM_BLENDER)
    stage.render.resolution_x, stage.render.resolution_y = camera.width, camera.height
    stage.render.resolution_percentage, stage.render.use_border = 100, False
