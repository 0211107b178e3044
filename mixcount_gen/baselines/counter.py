"""What the three counters share: their settings, their interface, and the layers that read the backbone's maps."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from pydantic import BaseModel, ConfigDict, Field
from torch import Tensor, nn
from torch.nn import functional

from mixcount_gen.baselines.backbone import MAX_SIDE, MIN_SIDE, Levels
from mixcount_gen.baselines.examples import CropBatch, Example
from mixcount_gen.baselines.vocabulary import Vocabulary
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.random_streams import Rng
from mixcount_gen.evaluation import Prediction

WIDTH = 32  # channels in the decoder
_COLOR_GAIN = 5  # keeps the image's three channels from being lost among the backbone's hundreds


class CounterSettings(BaseModel):
    """The settings that a checkpoint stores beside its weights."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    counter: str
    backbone: str
    size: int = Field(ge=MIN_SIDE, le=MAX_SIDE)  # an image's longer side
    object_size: float = Field(gt=0)  # the median longer side of a box, at that size
    classes: list[str]
    pooled: bool
    auxiliary: bool


@dataclass(frozen=True)
class Prompt:
    text: str
    exemplars: Array  # (N, 4) in the resized image. If there are any, the text is not used.


class Counter(nn.Module, ABC):
    """The base of the counters. The names of their layers and buffers are keys in checkpoints, and must not change."""

    def __init__(self, settings: CounterSettings, channels: Sequence[int]) -> None:
        super().__init__()
        self.settings, self.vocabulary = settings, Vocabulary(settings.classes)
        self.standardise = nn.ModuleList(_Standardise(count) for count in channels)

    @abstractmethod
    def loss(self, batch: CropBatch, rng: Rng) -> Tensor: ...

    @abstractmethod
    def check(self, prompt: Prompt) -> None:
        """Raise `BadInput` if this counter cannot answer the prompt."""

    @abstractmethod
    def answer(self, levels: Levels, prompts: Sequence[Prompt]) -> list[Prediction]:
        """Return a prediction for each prompt, from the feature maps of a batch of one image."""

    def calibrate(self, examples: Sequence[Example]) -> None:
        """Choose any thresholds, on scenes that were not trained on."""

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    def measure_features(self, batches: Sequence[CropBatch]) -> None:
        """Measure each channel's mean and spread, by which `maps` standardises the features."""
        for number, layer in enumerate(self.standardise):
            values = torch.cat([batch.levels[number] for batch in batches]).flatten(0, 2).float()
            layer.mean, layer.spread = values.mean(0), values.std(0) + 0.1 * values.std(0).mean()
        self.standardise[0].spread[:3] /= _COLOR_GAIN

    def maps(self, levels: Levels) -> list[Tensor]:
        """Return each level as (batch, channels, height, width), with every channel at mean 0 and a spread near 1."""
        return [layer(level).permute(0, 3, 1, 2) for layer, level in zip(self.standardise, levels, strict=True)]


class _Standardise(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(channels))
        self.register_buffer("spread", torch.ones(channels))

    def forward(self, level: Tensor) -> Tensor:
        return (level.float() - self.mean) / self.spread


class Decoder(nn.Module):
    """A feature pyramid that, from the coarsest map to the finest, upsamples, adds the next map and convolves."""

    def __init__(self, channels: Sequence[int]) -> None:
        super().__init__()
        self.inlets = nn.ModuleList(nn.Conv2d(count, WIDTH, 1) for count in channels)
        self.mixers = nn.ModuleList(conv3x3(WIDTH) for _ in channels)

    def forward(self, maps: Sequence[Tensor]) -> Tensor:
        decoded = None
        for lateral, conv, level in reversed(list(zip(self.inlets, self.mixers, maps, strict=True))):
            joined = lateral(level) if decoded is None else lateral(level) + upsampled(decoded, level)
            decoded = joined + conv(functional.silu(joined))
        return functional.silu(decoded)


def conv3x3(channels: int, dilation: int = 1) -> nn.Module:
    return nn.Conv2d(channels, channels, 3, padding=dilation, dilation=dilation)


def upsampled(coarse: Tensor, like: Tensor) -> Tensor:
    return functional.interpolate(coarse, like.shape[-2:], mode="bilinear")
