"""The record of each object in the instance map."""

import cv2
import numpy as np

from mixcount_gen.core.arrays import Array, Box, Vec2, enclosing_box
from mixcount_gen.core.counting import LabelPass, visible_boxes
from mixcount_gen.core.scene import Placement, Scene
from mixcount_gen.labels.schema import Instance

_DEEP_INSIDE = 0.7  # of the greatest distance from the mask's edge


def describe_instances(scene: Scene, label_pass: LabelPass) -> list[Instance]:
    """Return a record of each object that shows in the instance map."""
    placements = scene.world.by_id
    return [
        _instance(placements[id_], box, scene, label_pass)
        for id_, box in visible_boxes(label_pass.maps.instances).items()
    ]


def _instance(placement: Placement, box: Box, scene: Scene, label_pass: LabelPass) -> Instance:
    id_, (x0, y0, x1, y1) = placement.id, box
    pixels, amodal_pixels = int(label_pass.pixels[id_]), label_pass.amodal_pixels(id_)
    amodal_box = enclosing_box(box, label_pass.silhouettes[id_].box) if id_ in label_pass.silhouettes else box
    image_box = (0, 0, scene.view.camera.width, scene.view.camera.height)
    x, y = central_point(label_pass.maps.instances[y0:y1, x0:x1] == id_)
    return Instance(
        id=id_,
        class_id=placement.asset.id,
        role=placement.role,
        counted=placement.role == "target" and label_pass.counts(id_, scene.rule),
        point=(x0 + x, y0 + y),
        box=box,
        amodal_box=amodal_box,
        pixels=pixels,
        amodal_pixels=amodal_pixels,
        visible_fraction=pixels / amodal_pixels,
        truncated=enclosing_box(amodal_box, image_box) != image_box,
        container=placement.container,
        legibility=label_pass.legibility_score(id_),
    )


def central_point(mask: Array) -> Vec2:
    """Return the centre of the pixel that is nearest to the mask's centroid, of those deep inside it."""
    inside = cv2.distanceTransform(np.pad(mask, 1).astype(np.uint8), cv2.DIST_L2, 5)[1:-1, 1:-1]
    deep = np.argwhere(inside >= _DEEP_INSIDE * inside.max())
    row, column = deep[np.square(deep - np.argwhere(mask).mean(axis=0)).sum(axis=1).argmin()]
    return float(column) + 0.5, float(row) + 0.5
