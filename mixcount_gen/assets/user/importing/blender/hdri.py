"""Reading an HDRI."""

from pathlib import Path

import numpy as np

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.images import check_hdri_size, reduced
from mixcount_gen.rendering.blender.nodes import image_pixels
from mixcount_gen.rendering.blender.runtime import load_blender, scratch

_MAX_WIDTH = 1024


def import_hdri(path: Path) -> Array:
    """Return the HDRI as (H, W, 3) linear light."""
    check_hdri_size(path)
    with scratch():
        image = load_blender().data.images.load(str(path))
        if not image.size[0]:
            raise BadInput("it is damaged or cut short. Download it again.")
        if (excess := image.size[0] // (4 * _MAX_WIDTH)) > 1:  # or its pixels would be held twice
            image.scale(image.size[0] // excess, max(1, image.size[1] // excess))
        return reduced(np.ascontiguousarray(image_pixels(image)), _MAX_WIDTH)[..., :3]
