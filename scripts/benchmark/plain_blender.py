"""The baseline: a scene made the way a short bpy script would make it, with Blender's defaults elsewhere."""

from collections.abc import Sequence
from pathlib import Path

import bpy
import numpy as np
from mathutils import Matrix, Vector

from mixcount_gen.core.scene import Scene
from mixcount_gen.core.stopwatch import Stopwatch
from mixcount_gen.rendering.blender.passes import render_passes
from mixcount_gen.rendering.blender.runtime import scratch

_SECONDS_TO_SETTLE = 4
_COLLISION_MARGIN = 0.001  # Blender's own 4 cm is an object's length here, and triples the time


def make_plainly(scene: Scene, assets: Path, out: Path, samples: Sequence[int]) -> list[dict[str, float]]:
    """Settle the objects of `scene` in a like tray, render at each sample count, and return the seconds by stage."""
    with scratch():
        stage, settling = bpy.context.scene, Stopwatch()
        bpy.data.batch_remove(list(stage.objects))
        stage.frame_set(1)
        meshes = {
            name: _import_scan(assets / "ycb" / name.replace("-", "_")) for name in scene.world.classes
        }  # not timed
        with settling("compose"):
            copies = _add_tray_and_objects(scene, meshes)
            _add_ground_sky_and_camera(scene, assets)
            for body in (item.rigid_body for item in stage.objects if item.rigid_body):
                body.use_margin, body.collision_margin = True, _COLLISION_MARGIN
            for frame in range(1, _SECONDS_TO_SETTLE * stage.render.fps + 1):
                stage.frame_set(frame)
        seconds = [
            settling.seconds | _render(copies, count, out / f"plain-{len(copies)}-{count}.png") for count in samples
        ]
        bpy.ops.rigidbody.world_remove()
    return seconds


def _render(copies: list[bpy.types.Object], samples: int, picture: Path) -> dict[str, float]:
    stage, timed = bpy.context.scene, Stopwatch()
    with timed("render"):
        stage.render.engine = "CYCLES"
        stage.cycles.samples, stage.cycles.use_adaptive_sampling = samples, True
        stage.cycles.denoising_quality, stage.cycles.denoising_prefilter = "HIGH", "ACCURATE"
        layer = stage.view_layers[0]
        layer.use_pass_object_index = layer.use_pass_z = layer.use_pass_normal = True
        ids = render_passes(stage)["Object Index.X"]
    with timed("labels"):
        masks = [ids == blender_object.pass_index for blender_object in copies]
    with timed("write"):
        stage.render.image_settings.media_type, stage.render.image_settings.file_format = "IMAGE", "PNG"
        bpy.data.images["Render Result"].save_render(str(picture))
    if sum(mask.any() for mask in masks) < 0.9 * len(copies):
        raise RuntimeError(f"The baseline has lost objects: see {picture}")
    return timed.seconds


def _import_scan(folder: Path) -> bpy.types.Mesh:
    bpy.ops.wm.obj_import(filepath=str(folder / "textured.obj"), forward_axis="Y", up_axis="Z")
    bpy.ops.object.origin_set(type="ORIGIN_GEOMETRY", center="BOUNDS")
    blender_object = bpy.context.object
    mesh = blender_object.data
    mesh.transform(Matrix.Scale(1 / max(blender_object.dimensions), 4))
    bpy.data.objects.remove(blender_object)
    return mesh


def _add_tray_and_objects(scene: Scene, meshes: dict[str, bpy.types.Mesh]) -> list[bpy.types.Object]:
    """Add a tray of five boxes, and each target above the place where it lies in `scene`. Return the targets."""
    tray = next(placement for placement in scene.world.placements if placement.role == "container")
    length, width, height, wall = tray.size * np.array([0.93, 0.74, 0.075, 0.01])
    boxes = [((0, 0, wall / 2), (length, width, wall))]
    for side in (-0.5, 0.5):
        boxes += [
            ((side * length, 0, height / 2), (wall, width, height)),
            ((0, side * width, height / 2), (length, wall, height)),
        ]
    for centre, sides in boxes:
        bpy.ops.mesh.primitive_cube_add(size=1)
        turn = Matrix.Rotation(2 * np.arctan2(*tray.rotation_xyzw[2:]), 4, "Z")
        bpy.context.object.matrix_world = turn @ Matrix.LocRotScale(Vector(centre), None, Vector(sides))
        bpy.ops.rigidbody.object_add(type="PASSIVE")
        bpy.context.object.rigid_body.collision_shape = "BOX"
    copies = []
    for target in scene.world.targets:
        blender_object = bpy.data.objects.new(target.asset.id, meshes[target.asset.id])
        blender_object.matrix_world = Matrix.Translation((0, 0, height)) @ Matrix(target.world_from_model.tolist())
        blender_object.pass_index = target.id
        bpy.context.scene.collection.objects.link(blender_object)
        bpy.context.scene.rigidbody_world.collection.objects.link(blender_object)
        copies.append(blender_object)
    bpy.context.view_layer.update()
    for blender_object in copies:
        blender_object.rigid_body.collision_shape = "CONVEX_HULL"
    return copies


def _add_ground_sky_and_camera(scene: Scene, assets: Path) -> None:
    stage, camera = bpy.context.scene, scene.view.camera
    bpy.ops.mesh.primitive_plane_add(size=scene.world.ground.width)
    for corner in bpy.context.object.data.uv_layers[0].uv:
        corner.vector = corner.vector * (scene.world.ground.width / scene.world.ground.tile_width)
    bpy.context.object.data.materials.append(_rock_material(assets / "materials" / "Rock020"))
    bpy.ops.rigidbody.object_add(type="PASSIVE")

    stage.world = bpy.data.worlds.new("sky")
    sky = stage.world.node_tree.nodes.new("ShaderNodeTexEnvironment")
    sky.image = bpy.data.images.load(str(assets / "hdri" / "apartment.hdr"))
    stage.world.node_tree.links.new(sky.outputs[0], stage.world.node_tree.nodes["Background"].inputs[0])

    bpy.ops.object.camera_add()
    stage.camera = bpy.context.object
    stage.camera.matrix_world = Matrix((camera.world_from_camera @ np.diag([1, -1, -1, 1])).tolist())
    stage.camera.data.lens = 36 * camera.focal_px / camera.width
    stage.render.resolution_x, stage.render.resolution_y = camera.width, camera.height


def _rock_material(folder: Path) -> bpy.types.Material:
    material = bpy.data.materials.new("rock")
    nodes, links = material.node_tree.nodes, material.node_tree.links
    surface, bumps = nodes["Principled BSDF"].inputs, nodes.new("ShaderNodeNormalMap")
    links.new(bumps.outputs[0], surface["Normal"])
    for name, socket in (
        ("Color", surface["Base Color"]),
        ("Roughness", surface["Roughness"]),
        ("Normal", bumps.inputs["Color"]),
    ):
        picture = nodes.new("ShaderNodeTexImage")
        picture.image = bpy.data.images.load(str(max(folder.glob(f"*{name}*"))))
        picture.image.colorspace_settings.is_data = name != "Color"
        links.new(picture.outputs[0], socket)
    return material
