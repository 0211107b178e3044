"""Small models, scenes and datasets that the tests share."""

import subprocess
import sys
from dataclasses import fields, replace

import numpy as np
import trimesh
from scipy.spatial.transform import Rotation

from mixcount_gen import load_config
from mixcount_gen.assets.gather import open_catalog
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.shapes import box, sheet, sphere
from mixcount_gen.assets.prepare import Cache, Store
from mixcount_gen.assets.prepare.studio import STUDIO_FLOOR, STUDIO_SKY
from mixcount_gen.assets.user.text.wording import describe_by_name
from mixcount_gen.compose.compose import compose
from mixcount_gen.compose.sampling.request import default_recipe
from mixcount_gen.compose.sampling.sampler import Sampler
from mixcount_gen.core.camera import Camera, looking_down
from mixcount_gen.core.catalog import AssetRef, Catalog, Record
from mixcount_gen.core.counting import CountingRule, LabelMaps, LabelPass
from mixcount_gen.core.mesh import Material, Model
from mixcount_gen.core.random_streams import Streams
from mixcount_gen.core.scene import Ground, Lighting, Placement, Scene, View, World
from mixcount_gen.labels.legibility import measure_legibility
from mixcount_gen.rendering.blender.renderer import render_buffers, render_label_maps
from mixcount_gen.rendering.raycast import trace_all

GREY = Material((0.5, 0.5, 0.5))
TINY = {
    "image": {"width": 128, "height": 96},
    "objects.count": [6, 14],
    "container.include": "plate",
    "ground.include": "linen",
    "distractors.count": 0,
    "classes.include": ["red-die", "blue-die", "lemon", "steel-hex-nut"],
    "render.quality": "draft",
}
TINY_ARGUMENTS = [
    *("--set", "image={width: 128, height: 96}", "--set", "objects.count=[6, 14]", "--set", "render.quality=draft"),
    *("--set", "container.include=plate", "--set", "ground.include=linen", "--set", "distractors.count=0"),
    *("--set", "classes.include=[red-die, blue-die, lemon, steel-hex-nut]"),
]


def record(name, mesh, material=GREY):
    """A model for tests. Its name stands for its content, so each name is used for one model only."""
    return Record(
        AssetRef(name, f"test-{name}"), describe_by_name(name), lambda _: Model.of([mesh.part(material)]), 0.02
    )


SQUARE = sheet(np.array([[[-1, -1, 0], [1, -1, 0]], [[-1, 1, 0], [1, 1, 0]]], float))
BALL = record("ball", sphere(1, 24))
CUBE = record(
    "cube", Mesh(*(np.array(values) for values in (trimesh.creation.box().vertices, trimesh.creation.box().faces)))
)
ROD = record("rod", box(20, 1, 1, 0.1))
CARD = record("card", box(10, 7, 0.03, 0.01))


def store_of(*records, **kinds):
    return Store(Catalog(objects=records, **kinds), Cache())


def place(id_, model, position, size=1.0, degrees=(0, 0, 0), role="target"):
    rotation = tuple(Rotation.from_euler("xyz", degrees, degrees=True).as_quat().tolist())
    return Placement(id_, role, model.ref, size, position, rotation, appearance_seed=id_)


def camera_at(distance, elevation=90, azimuth=0, roll=0, width=128, height=128, focal_px=128):
    """Looking at the origin."""
    rotation = looking_down(elevation, azimuth, roll)
    position = Rotation.from_quat(rotation).apply([0, 0, -distance])
    return Camera(width, height, focal_px, tuple(position.tolist()), rotation, focus_distance=distance)


def scene_of(placements, camera, records=(), ground_width=1000, **changes):
    classes = {record.ref.id: record.description for record in records}
    ground = Ground(STUDIO_FLOOR.ref, ground_width, 1.0)
    world = World(tuple(placements), ground, classes=classes)
    return changed(Scene(world, View(camera, Lighting(STUDIO_SKY.ref)), CountingRule(0.3, 16)), **changes)


def changed(scene, **changes):
    """With other values for any fields of the scene, its world or its view."""
    of_world, of_view = (
        {field.name: changes.pop(field.name) for field in fields(kind) if field.name in changes}
        for kind in (World, View)
    )
    return replace(scene.with_world(**of_world).with_view(**of_view), **changes)


def label_maps_of(scene, store):
    return render_label_maps(scene.world, scene.view.camera, store)


def buffers_of(scene, store, device="cpu"):
    return render_buffers(scene.world, scene.view, store, device)


def sampler_for(settings, recipe=default_recipe, **replaced_kinds):
    config = load_config(settings)
    catalog = replace(open_catalog(config, Cache()), **replaced_kinds)
    return Sampler.fitted(config, catalog, Store(catalog, Cache()), recipe)


def ray_cast_labels(store):
    """Stands in for Blender where a test composes many scenes and needs only their instance maps."""

    def look(scene):
        instances, silhouettes = trace_all(scene.world.placements, scene.view.camera, store)
        return LabelPass(
            LabelMaps(instances, None, None),
            silhouettes,
            measure_legibility(scene, scene.view.camera, instances, silhouettes, store),
        )

    return look


def composed(sampler, index=0):
    return compose(Streams(sampler.config.seed, index), sampler, ray_cast_labels(sampler.store))


def world_mesh(placement, store):
    model = store.model(placement.asset, placement.shape)
    vertices = Rotation.from_quat(placement.rotation_xyzw).apply(model.vertices * placement.size) + placement.position
    return trimesh.Trimesh(vertices, model.faces, process=False)


def pixel_rays(annotation):
    """(H, W, 3) world directions with a depth of 1, and the camera's position, from the saved matrices alone."""
    pose = np.array(annotation.camera.world_from_camera)
    x, y = np.meshgrid(np.arange(annotation.width) + 0.5, np.arange(annotation.height) + 0.5)
    return np.dstack([x, y, np.ones_like(x)]) @ np.linalg.inv(annotation.camera.K).T @ pose[:3, :3].T, pose[:3, 3]


def agreement_with_trimesh(sample, store):
    """The share of object pixels on which the saved instance map and trimesh's ray cast name the same object."""
    meshes = [world_mesh(placement, store) for placement in sample.scene.world.placements]
    ids = np.repeat([placement.id for placement in sample.scene.world.placements], [len(mesh.faces) for mesh in meshes])
    directions, origin = pixel_rays(sample.annotation)
    directions = directions.reshape(-1, 3)
    faces = trimesh.util.concatenate(meshes).ray.intersects_first(np.broadcast_to(origin, directions.shape), directions)
    expected, saved = np.where(faces >= 0, ids[faces], 0), sample.instance_map.ravel()
    on_targets = np.isin([expected, saved], [target.id for target in sample.scene.world.targets]).any(axis=0)
    return (expected == saved)[on_targets].mean()


def run(*arguments, **options):
    command = [sys.executable, "-m", "mixcount_gen", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()}
