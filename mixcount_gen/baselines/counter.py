"""What the three counters share: their settings, their duties, and the layers that read the backbone's maps."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from pydantic import BaseModel, ConfigDict, Field
from torch import Tensor, nn
from torch.nn import functional

from mixcount_gen.baselines.backbone import LONGEST_SIDE, SHORTEST_SIDE, Levels
from mixcount_gen.baselines.examples import Batch, Example
from mixcount_gen.baselines.vocabulary import Vocabulary
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.random_streams import Rng
from mixcount_gen.evaluation import Prediction

WIDTH = 32
_COLOR_GAIN = 5  # or the image's three channels would be lost among the backbone's hundreds


class Design(BaseModel):
    """All that a checkpoint holds besides numbers."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    counter: str
    backbone: str
    size: int = Field(ge=SHORTEST_SIDE, le=LONGEST_SIDE)  # an image's longer side
    object_size: float = Field(gt=0)  # the median longer side of a box, at that size
    classes: list[str]
    pooled: bool
    auxiliary: bool


@dataclass(frozen=True)
class Prompt:
    text: str
    exemplars: Array  # (N, 4) in the resized image. With any, the text is not used.


class Counter(nn.Module, ABC):
    def __init__(self, design: Design, channels: Sequence[int]) -> None:
        super().__init__()
        self.design, self.vocabulary = design, Vocabulary(design.classes)
        self.standardise = nn.ModuleList(_Standardise(each) for each in channels)

    @abstractmethod
    def loss(self, batch: Batch, rng: Rng) -> Tensor: ...

    @abstractmethod
    def check(self, prompt: Prompt) -> None:
        """Raise `BadInput` if this counter cannot answer it."""

    @abstractmethod
    def answer(self, levels: Levels, prompts: Sequence[Prompt]) -> list[Prediction]:
        """For a batch of one image."""

    def calibrate(self, examples: Sequence[Example]) -> None:
        """Choose any thresholds, on scenes that were not trained on."""

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    def measure_features(self, batches: Sequence[Batch]) -> None:
        for number, layer in enumerate(self.standardise):
            values = torch.cat([batch.levels[number] for batch in batches]).flatten(0, 2).float()
            layer.mean, layer.spread = values.mean(0), values.std(0) + 0.1 * values.std(0).mean()
        self.standardise[0].spread[:3] /= _COLOR_GAIN

    def maps(self, levels: Levels) -> list[Tensor]:
        """(batch, channels, height, width) each, with every channel at a mean of 0 and a spread near 1."""
        return [layer(level).permute(0, 3, 1, 2) for layer, level in zip(self.standardise, levels, strict=True)]


class _Standardise(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(channels))
        self.register_buffer("spread", torch.ones(channels))

    def forward(self, level: Tensor) -> Tensor:
        return (level.float() - self.mean) / self.spread


class Decoder(nn.Module):
    """From the coarsest map to the finest: enlarge, add the next map, and mix neighbours."""

    def __init__(self, channels: Sequence[int]) -> None:
        super().__init__()
        self.inlets = nn.ModuleList(nn.Conv2d(each, WIDTH, 1) for each in channels)
        self.mixers = nn.ModuleList(mixer(WIDTH) for _ in channels)

    def forward(self, maps: Sequence[Tensor]) -> Tensor:
        decoded = None
        for inlet, mix, level in reversed(list(zip(self.inlets, self.mixers, maps, strict=True))):
            joined = inlet(level) if decoded is None else inlet(level) + enlarged(decoded, level)
            decoded = joined + mix(functional.silu(joined))
        return functional.silu(decoded)


def mixer(channels: int, dilation: int = 1) -> nn.Module:
    return nn.Conv2d(channels, channels, 3, padding=dilation, dilation=dilation)


def enlarged(coarse: Tensor, like: Tensor) -> Tensor:
    return functional.interpolate(coarse, like.shape[-2:], mode="bilinear")
