"""Two counters that draw a density map for each class, whose sum is the count."""

from abc import abstractmethod
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from mixcount_gen.baselines.backbone import CELL, Levels
from mixcount_gen.baselines.counter import WIDTH, Counter, Decoder, Design, Prompt, enlarged
from mixcount_gen.baselines.examples import Batch
from mixcount_gen.baselines.vocabulary import words_of
from mixcount_gen.core.errors import BadInput, suggest
from mixcount_gen.core.random_streams import Rng
from mixcount_gen.evaluation import Prediction
from mixcount_gen.labels.density import class_densities

MAX_CLASSES = 64
_PATCH = 8  # cells
_SIGMA = 0.25  # in object sizes, so that the foreground, which reaches two sigmas, is about the object


class _DensityCounter(Counter):
    def __init__(self, design: Design, channels: Sequence[int]) -> None:
        super().__init__(design, channels)
        self.outputs = 1 if design.pooled else len(design.classes)
        if self.outputs > MAX_CLASSES:
            raise BadInput(
                f"The {design.counter} counter draws a map for each class, and takes {MAX_CLASSES} at most, not "
                f"{self.outputs:,}. Count them as one with --pooled, or train the prompted counter."
            )
        self.sigma = _SIGMA * design.object_size
        self.peak = 1 / (1 + 2 * np.pi * (self.sigma / CELL) ** 2)  # about that of one object's density

    @abstractmethod
    def densities(self, levels: Levels) -> Tensor:
        """(batch, classes, height, width)"""

    def check(self, prompt: Prompt) -> None:
        if len(prompt.exemplars):
            raise BadInput(f"The {self.design.counter} counter takes no exemplars. Only the prompted counter does.")
        if not self._asked(prompt):
            raise BadInput(
                f"The {self.design.counter} counter has no class that fits '{prompt.text}'. One trained with --pooled "
                f"counts every object, whatever it is called. {suggest(prompt.text, self.design.classes)}".strip()
            )

    def answer(self, levels: Levels, prompts: Sequence[Prompt]) -> list[Prediction]:
        counts = self.densities(levels)[0].sum((1, 2)).clamp(min=0)
        return [Prediction(float(counts[self._asked(prompt)].sum())) for prompt in prompts]

    def truth(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Densities and foreground masks, from the points alone."""
        height, width = batch.levels[0].shape[1:3]
        points = (
            [each.points] if self.design.pooled else [each.of([number]).points for number in range(self.outputs)]
            for each in batch.objects
        )
        maps = [class_densities(each, (width * CELL, height * CELL), self.sigma, (width, height)) for each in points]
        densities, masks = (torch.tensor(np.stack(each), device=self.device) for each in zip(*maps, strict=True))
        return densities, masks.float()

    def _asked(self, prompt: Prompt) -> list[int]:
        return [0] if self.design.pooled else self.vocabulary.fitting(words_of(prompt.text))


class LinearCounter(_DensityCounter):
    """After Lempitsky and Zisserman: a cell's density is a linear function of its features."""

    def __init__(self, design: Design, channels: Sequence[int]) -> None:
        super().__init__(design, channels)
        self.weights = nn.ModuleList(nn.Conv2d(each, self.outputs, 1) for each in channels)
        for parameter in self.weights.parameters():
            nn.init.zeros_(parameter)

    def densities(self, levels: Levels) -> Tensor:
        # Enlarging is linear too, so this is one linear map of the enlarged features, at a fraction of the cost.
        parts = [weights(each) for weights, each in zip(self.weights, self.maps(levels), strict=True)]
        return 0.1 * self.peak * sum(enlarged(part, parts[0]) for part in parts)

    def loss(self, batch: Batch, rng: Rng) -> Tensor:
        return mesa_distance(self.densities(batch.levels) - self.truth(batch)[0]).mean()


def mesa_distance(difference: Tensor) -> Tensor:
    """For each map, the largest absolute sum over any box in it."""
    sums = functional.pad(difference.cumsum(-1).cumsum(-2), (1, 0, 1, 0))
    with torch.no_grad():
        bands = sums[..., :, None, :] - sums[..., None, :, :]  # between every two rows, up to every column
        worst = (bands.amax(-1) - bands.amin(-1)).flatten(-2).argmax(-1)[..., None, None]
    rows = sums.shape[-2]
    band = sums.take_along_dim(worst // rows, -2) - sums.take_along_dim(worst % rows, -2)
    return band.amax((-2, -1)) - band.amin((-2, -1))


class MulticlassCounter(_DensityCounter):
    """After O'Reilly et al.: maps that do not compete for a pixel, and a segmentation head for training only."""

    def __init__(self, design: Design, channels: Sequence[int]) -> None:
        super().__init__(design, channels)
        self.decoder = Decoder(channels)
        self.density_head, self.segmentation_head = (nn.Conv2d(WIDTH, self.outputs, 1) for _ in range(2))
        for head in (self.density_head, self.segmentation_head):
            nn.init.constant_(head.bias, -3)

    def densities(self, levels: Levels) -> Tensor:
        return self._densities(self.decoder(self.maps(levels)))

    def loss(self, batch: Batch, rng: Rng) -> Tensor:
        decoded, (truth, foreground) = self.decoder(self.maps(batch.levels)), self.truth(batch)
        error = (self._densities(decoded) - truth) / self.peak
        # Squares hardly feel a faint haze over the background, though it adds up; the sums of patches do.
        loss = 10 * (
            error.square().mean() + functional.avg_pool2d(error, _PATCH, _PATCH // 2, ceil_mode=True).abs().mean()
        )
        if self.design.auxiliary:
            loss = loss + functional.binary_cross_entropy_with_logits(self.segmentation_head(decoded), foreground)
        return loss

    def _densities(self, decoded: Tensor) -> Tensor:
        return 0.25 * self.peak * functional.softplus(self.density_head(decoded))
