"""Multi-class density maps in HDF5, as gnr_mcdest reads them. A class's number is its channel."""

from collections.abc import Sequence

import cv2
import h5py
import numpy as np

from mixcount_gen.core.arrays import Array, Vec2
from mixcount_gen.exports.exported_scene import ExportedScene
from mixcount_gen.exports.findings import ExportNote, NoteKind
from mixcount_gen.exports.format import Format
from mixcount_gen.exports.output import Output
from mixcount_gen.labels.density import Size, density_map

_DISTANCES = (5, 10, 15, 20, 25, 30, 40, 60, 90, 140)  # pixels
_MAX_CHANNELS = 64
_MANY_CHANNELS = ExportNote(
    NoteKind.LIMIT,
    "channels",
    "Channels, too many to load at once: choose some with selected_cats, or generate with fewer classes",
)


class Density(Format):
    title = "gnr_mcdest, as multi-class density maps"

    def write(self, scene: ExportedScene, output: Output) -> int:
        output.write_image(scene, f"{scene.split}/images/{scene.file_name}")
        width, height = scene.size
        # A channel that is never written takes no room, and reads as the fill value.
        layout = {"shape": (len(self.numbers), height, width), "chunks": (1, height, width), "dtype": np.float32}
        packing = {"compression": "gzip", "compression_opts": 1}
        with h5py.File(output.path(f"{scene.split}/gt_density_map/{scene.name}.h5"), "w") as file:
            densities = file.create_dataset("density_map", fillvalue=0, **layout, **packing)
            masks = file.create_dataset("mask", fillvalue=len(_DISTANCES), **layout, **packing)
            file.attrs["present"] = np.array(sorted(query.first.number for query in scene.classes), np.int32)
            for query in scene.classes:
                densities[query.first.number] = density_map(query.points, scene.size, self.options.sigma)
                masks[query.first.number] = _distance_bins(query.points, scene.size)
        return 1

    def finish(self, output: Output) -> None:
        output.write_json("channels.json", list(self.numbers))
        output.note(_MANY_CHANNELS, len(self.numbers) if len(self.numbers) > _MAX_CHANNELS else 0)
        self.note_confusable_classes(output)


def _distance_bins(points: Sequence[Vec2], size: Size) -> Array:
    """Return (H, W) float32: the bin of `_DISTANCES` for each pixel's distance to its nearest point."""
    elsewhere = np.ones(size[::-1], np.uint8)
    elsewhere[tuple(np.array(points, int).T[::-1])] = 0
    distances = np.minimum(cv2.distanceTransform(elsewhere, cv2.DIST_L2, 5), _DISTANCES[-1]).astype(np.uint8)
    return cv2.LUT(distances, np.digitize(np.arange(256), _DISTANCES).astype(np.float32))
