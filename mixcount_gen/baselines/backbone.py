"""The frozen network that every counter reads its features from, and the cache of those features."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
import timm
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor, nn
from torch.nn import functional

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.errors import BadInput, MixCountError, suggest
from mixcount_gen.core.files import digest, write_whole

STRIDES = (4, 8, 16)
CELL, COARSEST = STRIDES[0], STRIDES[-1]  # the side in pixels of a cell of the finest map, and of the coarsest
MIN_SIDE, MAX_SIDE = 32, 4096

Levels = list[Tensor]  # a map for each stride: (height, width, channels), after any batch axis


def resized(image: Array, scale: float) -> tuple[Array, Array]:
    """Return the image at about this scale, in whole cells of the coarsest map, and the exact scale along x and y."""
    stored = image.shape[1::-1]
    size = [max(MIN_SIDE, round(side * scale / COARSEST) * COARSEST) for side in stored]
    if max(size) > MAX_SIDE:
        raise BadInput(f"An image would be {size[0]:,} x {size[1]:,} pixels. The most is {MAX_SIDE:,} a side.")
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return cv2.resize(np.ascontiguousarray(image), size, interpolation=method), np.divide(size, stored)


class Backbone(nn.Module):
    """A frozen timm model that gives an image's feature maps at each of `STRIDES`."""

    def __init__(self, name: str, pretrained: bool) -> None:
        super().__init__()
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(0)  # so that runs share an untrained backbone's cached features too
            self.network = _create_network(name, pretrained)
        self.network.requires_grad_(False).eval().to(memory_format=torch.channels_last)
        finest, *others = self.network.feature_info.channels()
        self.channels = [3 + finest, *others]
        for statistic in ("mean", "std"):
            self.register_buffer(statistic, torch.tensor(self.network.pretrained_cfg[statistic]))

    @torch.no_grad()
    def forward(self, image: Array) -> Levels:
        """Return an image's feature maps, finest first.

        The finest starts with the image's own colours, because a classifier's features keep little of them.
        """
        pixels = (torch.tensor(image, device=self.mean.device) / 255 - self.mean) / self.std
        batch = pixels[None].permute(0, 3, 1, 2)
        finest, *others = self.network(batch)
        levels = [torch.cat([functional.avg_pool2d(batch, CELL), finest], 1), *others]
        return [level[0].permute(1, 2, 0).half().contiguous() for level in levels]

    def cached(self, image: Array, cache: Path) -> Path:
        """Return the path of this image's cached features, computing them if the file is missing or damaged."""
        folder = cache / f"features-{self._fingerprint}"
        path = folder / f"{digest(str(image.shape), image.tobytes())}.safetensors"
        with suppress(OSError, SafetensorError):
            read_levels(path)
            return path
        content = save({str(stride): level.cpu() for stride, level in zip(STRIDES, self(image), strict=True)})
        try:
            write_whole(path, content, folder / ".work")
        except OSError as error:
            raise BadInput(f"The cache in {cache} cannot be written: {error}. Name another with --cache.") from error
        return path

    @cached_property
    def _fingerprint(self) -> str:
        """Return a hash of this file and the weights, so that a change to either starts a new cache."""
        return digest(Path(__file__), *(tensor.cpu().numpy().tobytes() for tensor in self.state_dict().values()))[:8]


def read_levels(path: Path) -> Levels:
    by_stride = load_file(path)
    return [by_stride[str(stride)] for stride in STRIDES]


def _create_network(name: str, pretrained: bool) -> nn.Module:
    if not timm.is_model(name):  # which also keeps a checkpoint from naming something to fetch
        raise BadInput(f"timm has no model called '{name}'. {suggest(name, timm.list_models())}")
    try:
        strides = timm.create_model(name, features_only=True).feature_info.reduction()
        stages = [strides.index(stride) for stride in STRIDES]
    except (RuntimeError, ValueError) as error:
        raise BadInput(f"'{name}' has no feature maps at strides {STRIDES}. Choose one such as a ResNet.") from error
    try:
        return timm.create_model(name, pretrained=pretrained, features_only=True, out_indices=stages)
    except Exception as error:  # the hub's client passes on whatever its HTTP library raises
        raise MixCountError(f"The weights of '{name}' could not be fetched: {error}") from error
