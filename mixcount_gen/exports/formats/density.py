"""Multi-class density maps in HDF5, as gnr_mcdest reads them. A class's number is its channel."""

from collections.abc import Sequence

import cv2
import h5py
import numpy as np

from mixcount_gen.core.arrays import Array, Vec2
from mixcount_gen.exports.findings import Kind, Note
from mixcount_gen.exports.format import Format
from mixcount_gen.exports.output import Output
from mixcount_gen.exports.view import ExportedScene
from mixcount_gen.labels.density import Size, density_map

_DISTANCES = (5, 10, 15, 20, 25, 30, 40, 60, 90, 140)  # pixels
_MAX_CHANNELS = 64
_MANY_CHANNELS = Note(
    Kind.LIMIT,
    "channels",
    "Channels, too many to load at once: choose some with selected_cats, or generate with fewer classes",
)


class Density(Format):
    title = "gnr_mcdest, as multi-class density maps"

    def write(self, view: ExportedScene, output: Output) -> int:
        output.write_image(view, f"{view.split}/images/{view.file_name}")
        width, height = view.size
        # A channel that is never written takes no room, and reads as the fill value.
        layout = {"shape": (len(self.numbers), height, width), "chunks": (1, height, width), "dtype": np.float32}
        packing = {"compression": "gzip", "compression_opts": 1}
        with h5py.File(output.path(f"{view.split}/gt_density_map/{view.name}.h5"), "w") as file:
            densities = file.create_dataset("density_map", fillvalue=0, **layout, **packing)
            masks = file.create_dataset("mask", fillvalue=len(_DISTANCES), **layout, **packing)
            file.attrs["present"] = np.array(sorted(each.first.number for each in view.classes), np.int32)
            for group in view.classes:
                densities[group.first.number] = density_map(group.points, view.size, self.options.sigma)
                masks[group.first.number] = _distance_bins(group.points, view.size)
        return 1

    def finish(self, output: Output) -> None:
        output.write_json("channels.json", list(self.numbers))
        output.note(_MANY_CHANNELS, len(self.numbers) if len(self.numbers) > _MAX_CHANNELS else 0)
        self.note_confusable_classes(output)


def _distance_bins(points: Sequence[Vec2], size: Size) -> Array:
    """(H, W) float32: how many of the distances lie between each pixel and its nearest point."""
    elsewhere = np.ones(size[::-1], np.uint8)
    elsewhere[tuple(np.array(points, int).T[::-1])] = 0
    distances = np.minimum(cv2.distanceTransform(elsewhere, cv2.DIST_L2, 5), _DISTANCES[-1]).astype(np.uint8)
    return cv2.LUT(distances, np.digitize(np.arange(256), _DISTANCES).astype(np.float32))
