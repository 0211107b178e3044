"""What the materials of OBJ and COLLADA files mean to a principled shader."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from mixcount_gen.assets.user.importing.blender.declared import Texture
from mixcount_gen.assets.user.references import locate
from mixcount_gen.core.images import read_texture

_MAX_SHININESS = 1000
_THUMBNAIL_SIDE = 64  # pixels a side


def roughness_of(shininess: float | None) -> float:
    """Return the roughness by Blender's convention, in which a material with no shininess is matte."""
    return 1 - float(np.sqrt(np.clip(shininess or 0, 0, _MAX_SHININESS) / _MAX_SHININESS))


def opacity_texture(model: Path, texture: Texture, color_map: Texture | None) -> Texture:
    """Return the texture set to read the picture's alpha channel or, if a separate mask has none, its brightness."""
    if color_map and color_map.file == texture.file:
        return replace(texture, channel="Alpha")
    path = locate(model, texture.file)
    has_alpha = read_texture(path.read_bytes(), path.name, _THUMBNAIL_SIDE, is_color=False)[..., 3].min() < 255
    return replace(texture, channel="Alpha" if has_alpha else "Color")
