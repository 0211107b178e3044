"""Many pictures on one sheet, each above its caption."""

import math
import textwrap
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageOps

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.errors import BadInput
from mixcount_gen.dataset import Dataset
from mixcount_gen.report.overlay import class_color, draw_labels

Line = tuple[str, str]  # text and colour
_GAP, _LINE_HEIGHT, _FONT_SIZE = 6, 17, 14
_BACKGROUND, _TEXT_COLOR = "#17181c", "#e8e8e8"
_MAX_LINES = 8


def contact_sheet(dataset: Dataset, scenes: int = 12, side: int = 448) -> Image.Image:
    """Return a sheet of the first scenes with their labels drawn on, above each class's count and short text."""
    samples = [dataset.sample(index) for index in dataset.indices[:scenes]]
    if not samples:
        raise BadInput(f"{dataset.root} holds no scenes to draw.")
    captions = [
        [
            (f"{target.count}  {target.text.short}", class_color(position))
            for position, target in enumerate(sample.annotation.classes)
        ]
        for sample in samples
    ]
    return _sheet([draw_labels(sample, side) for sample in samples], captions, side)


def captioned_sheet(pictures: Sequence[Array], captions: Sequence[str], side: int = 256) -> Image.Image:
    """Return a sheet of the pictures, each scaled to fit `side` and above its caption."""
    lines = [[(line, _TEXT_COLOR) for line in textwrap.wrap(caption, side // 7)] for caption in captions]
    return _sheet([ImageOps.contain(Image.fromarray(picture), (side, side)) for picture in pictures], lines, side)


def _sheet(pictures: Sequence[Image.Image], captions: Sequence[Sequence[Line]], side: int) -> Image.Image:
    columns = min(len(pictures), math.ceil(math.sqrt(1.3 * len(pictures))))
    tallest, lines = max(picture.height for picture in pictures), min(max(map(len, captions)), _MAX_LINES)
    width, height = side + _GAP, tallest + lines * _LINE_HEIGHT + 2 * _GAP
    sheet = Image.new("RGB", (columns * width + _GAP, math.ceil(len(pictures) / columns) * height + _GAP), _BACKGROUND)
    pen = ImageDraw.Draw(sheet)
    for number, (picture, caption) in enumerate(zip(pictures, captions, strict=True)):
        x, y = _GAP + number % columns * width, _GAP + number // columns * height
        sheet.paste(picture, (x, y))
        for row, (text, color) in enumerate(caption[:lines]):
            pen.text((x, y + picture.height + 2 + row * _LINE_HEIGHT), text, color, font_size=_FONT_SIZE)
    return sheet
