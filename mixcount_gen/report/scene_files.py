"""The pictures and labels that the page loads when a scene is opened."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import to_bytes
from mixcount_gen.dataset import Sample
from mixcount_gen.evaluation import Result
from mixcount_gen.report.overlay import class_color

_MAX_SIDES = {"image": 2048, "thumbnail": 360, "depth": 1024, "normals": 1024}


def shown_results(results: Sequence[Result]) -> dict[str, Any]:
    """Return what the page shows of each result, by query id and in the order given."""
    return {result.query.id: _shown(result) for result in results}


def write_scene_files(sample: Sample, results: dict[str, Any], folder: Path) -> None:
    """Write a scene's pictures and labels into `folder`.

    The labels are a script, because a page that is opened from disk may neither fetch files nor read images' pixels.
    """
    annotation, name = sample.annotation, f"{sample.index:06}"
    pictures, depth_range = {"image": sample.image, "thumbnail": sample.image}, None
    if "depth" in sample.outputs:
        pictures["depth"], depth_range = _depth_picture(sample.depth)
    if "normals" in sample.outputs:
        pictures["normals"] = _normals_picture(sample.normals)
    for kind, pixels in pictures.items():
        picture = Image.fromarray(pixels)
        picture.thumbnail((_MAX_SIDES[kind],) * 2)
        picture.save(folder / f"{name}-{kind}.jpg", quality=90 if kind == "image" else 80)
    labels = {
        **annotation.model_dump(exclude={"camera"}),
        "name": name,
        "colors": [class_color(position) for position in range(len(annotation.classes))],
        "runs": _run_lengths(sample.instance_map) if "instances" in sample.outputs else None,
        "depth_range": depth_range,
        "results": results,
    }
    (folder / f"{name}.js").write_text(f"receiveScene({json.dumps(labels, separators=(',', ':'))});\n")


def _shown(result: Result) -> dict[str, Any]:
    shown: dict[str, Any] = {"count": result.prediction.count}
    for name in ("points", "boxes"):
        coordinates = getattr(result.prediction, name)
        shown[name] = [] if coordinates is None else coordinates.astype(float).round(1).tolist()
    if result.match:
        shown |= {"verdicts": result.match.verdicts.tolist(), "found": result.match.found.tolist()}
    return shown


def _run_lengths(instance_map: Array) -> list[int]:
    """Return the map's run-length encoding in row order: an id, the length of its run, the next id, and so on."""
    ids = instance_map.ravel()
    starts = np.flatnonzero(np.diff(ids, prepend=-1))
    return np.column_stack([ids[starts], np.diff(starts, append=len(ids))]).ravel().tolist()


def _depth_picture(depth: Array) -> tuple[Array, list[float]]:
    """Return the depth map in colours from red (near) to blue (far), and their range, which leaves out the horizon."""
    has_surface = depth > 0
    near, far = np.percentile(depth[has_surface][::7], [0.1, 98]).tolist() if has_surface.any() else (0, 0)
    colors = cv2.applyColorMap(to_bytes(((far - depth) / max(far - near, 1e-6)).clip(0.05, 0.95)), cv2.COLORMAP_TURBO)
    return colors[..., ::-1] * has_surface[..., None], [near, far]


def _normals_picture(normals: Array) -> Array:
    """Return the normals in a normal map's colours: light blue faces the camera, and grey is no surface."""
    return to_bytes(normals * np.array([0.5, -0.5, -0.5], np.float32) + 0.5)
