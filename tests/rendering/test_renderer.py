"""Several views of one loaded world."""

from dataclasses import replace

import numpy as np
import pytest
from helpers.scenes import BALL, CUBE, buffers_of, camera_at, changed, label_maps_of, place, scene_of, store_of

from mixcount_gen.core.scene import Lamp
from mixcount_gen.rendering.blender.renderer import Renderer
from mixcount_gen.rendering.blender.runtime import load_blender


def test_a_world_is_loaded_once_and_each_view_is_as_if_rendered_alone():
    things = [place(1, BALL, (0, 0, 0.5)), place(2, CUBE, (1.2, 0, 0.5), role="container")]
    first, store = scene_of(things, camera_at(6, 60, width=48, height=48, focal_px=64)), store_of(BALL, CUBE)
    lamp = Lamp("sun", (1, 1, 2), (0.1, 0.1), 0.5)
    second = changed(first, camera=camera_at(5, 30, 90, width=64, height=32, focal_px=64), quality="draft")
    scenes = [changed(first, lighting=replace(first.view.lighting, lamps=(lamp,))), second, first]
    alone = [(label_maps_of(scene, store).instances, buffers_of(scene, store).radiance) for scene in scenes]
    meshes = []
    with Renderer(first.world, store) as renderer:
        for scene, (instances, radiance) in zip(scenes, alone, strict=True):
            assert np.array_equal(renderer.label_maps(scene.view.camera).instances, instances)
            assert np.array_equal(renderer.buffers(scene.view).radiance, radiance)
            meshes.append({mesh.session_uid for mesh in load_blender().data.meshes})
        with pytest.raises(RuntimeError, match="one world at a time"):
            buffers_of(first, store)
    assert meshes[0] == meshes[1] == meshes[2]
