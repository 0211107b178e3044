"""Photographs are turned by their EXIF orientation, and models' textures are not."""

import numpy as np
import pytest
from helpers.paths import INPUTS
from PIL import ExifTags, Image

from mixcount_gen import render_scene
from mixcount_gen.core.images import photo_size, read_photo, read_texture

TABLE = INPUTS / "exif-ground" / "in" / "table.jpg"
SHOWN = {
    1: lambda stored: stored,
    2: np.fliplr,
    3: lambda stored: np.rot90(stored, 2),
    4: np.flipud,
    5: lambda stored: stored.swapaxes(0, 1),
    6: lambda stored: np.rot90(stored, -1),
    7: lambda stored: np.rot90(stored, 2).swapaxes(0, 1),
    8: np.rot90,
}


@pytest.mark.parametrize("suffix", ["png", "webp", "tiff"])
@pytest.mark.parametrize("orientation", SHOWN)
def test_a_photograph_is_read_and_measured_as_viewers_show_it(orientation, suffix, tmp_path):
    stored = np.random.default_rng(orientation).integers(0, 256, (4, 6, 3), np.uint8)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    Image.fromarray(stored).save(path := tmp_path / f"a.{suffix}", exif=exif, lossless=True)
    shown = SHOWN[orientation](stored)
    assert np.array_equal(read_photo(path), shown)
    assert photo_size(path) == shown.shape[1::-1]


def test_a_models_texture_stays_as_stored():
    assert np.array_equal(read_texture(TABLE.read_bytes(), TABLE.name, 4096, True)[..., :3], Image.open(TABLE))


def test_a_turned_photograph_is_the_ground_as_viewers_show_it():
    camera = {"image.width": 160, "image.height": 120, "camera.height": 0.3, "camera.focal_px": 200}
    ground = {"ground.photo": TABLE, "ground.width": 0.24}
    image = render_scene({**camera, **ground, "objects.count": 3, "render.quality": "draft"}).image
    is_redder = image[..., 0] > image[..., 2]
    assert is_redder[:, :75].mean() > 0.7
    assert is_redder[:, 85:].mean() < 0.3
