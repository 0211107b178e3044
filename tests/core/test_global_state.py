"""The package leaves the settings of the program that uses it alone."""

import csv
import io
import subprocess
import sys

import pytest
from helpers.paths import ROOT
from PIL import Image

from mixcount_gen import BadInput
from mixcount_gen.core.images import photo_size, read_texture
from mixcount_gen.core.parsing.tables import read_table

IMPORT_AND_COMPARE = """
import csv, importlib, logging, os, signal, sys, warnings
import cv2
from PIL import Image
import scipy.sparse, scipy.special, submitit  # these add warning filters or a logger for their own messages

def global_state():
    loggers = [logging.root, *logging.root.manager.loggerDict.values()]
    return {
        "Pillow's limit": Image.MAX_IMAGE_PIXELS,
        "logging": {
            logger.name: (logger.level, list(logger.handlers))
            for logger in loggers
            if isinstance(logger, logging.Logger) and (logger.level or logger.handlers)
        },
        "sys.path": list(sys.path),
        "the environment": dict(os.environ),
        "warning filters": list(warnings.filters),
        "csv's limit": csv.field_size_limit(),
        "OpenCV's threads": cv2.getNumThreads(),
        "signal handlers": [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)],
    }

before = global_state()
for module in sys.argv[1:]:
    importlib.import_module(module)
    after = global_state()
    for name in before:
        if after[name] != before[name]:
            print(f"Importing {module} changed {name}.")
    before = after
"""


def test_no_import_changes_global_state():
    paths = (path.relative_to(ROOT).with_suffix("") for path in sorted(ROOT.glob("mixcount_gen/**/*.py")))
    modules = [
        ".".join(path.parts).removesuffix(".__init__")
        for path in paths
        if not {"baselines", "__main__"} & set(path.parts)
    ]
    assert "mixcount_gen.core.images" in modules
    done = subprocess.run([sys.executable, "-c", IMPORT_AND_COMPARE, *modules], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr


def image_file(size, format_="png"):
    Image.new("1", size).save(file := io.BytesIO(), format_)
    return file.getvalue()


@pytest.mark.parametrize("users_limit", [10, None])
@pytest.mark.parametrize("format_", ["png", "tiff"])
def test_pillows_limit_neither_decides_what_loads_nor_is_changed(monkeypatch, users_limit, format_):
    widest, too_wide = image_file((16_384, 2), format_), image_file((16_385, 2), format_)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", users_limit)
    assert read_texture(widest, "map", 16_384, is_color=True).shape == (2, 16_384, 4)
    with pytest.raises(BadInput, match="over the limit of 16,384"):
        read_texture(too_wide, "map", 16_384, is_color=True)
    assert users_limit == Image.MAX_IMAGE_PIXELS


@pytest.mark.filterwarnings("error")
def test_the_largest_image_opens_without_a_warning(tmp_path):
    (tmp_path / "large.png").write_bytes(image_file((16_384, 16_384)))
    assert photo_size(tmp_path / "large.png") == (16_384, 16_384)


def test_a_long_cell_is_read_and_the_limit_of_csv_is_unchanged(tmp_path):
    limit = csv.field_size_limit()
    (tmp_path / "table.csv").write_text("points\n" + "1" * 200_000)
    assert len(read_table(tmp_path / "table.csv", ["points"])[0].cells["points"]) == 200_000
    assert csv.field_size_limit() == limit < 200_000
