"""Two counters that predict a density map for each class, whose sum is the count."""

from abc import abstractmethod
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from mixcount_gen.baselines.backbone import CELL, Levels
from mixcount_gen.baselines.counter import WIDTH, Counter, CounterSettings, Decoder, Prompt, upsampled
from mixcount_gen.baselines.examples import CountedObjects, CropBatch
from mixcount_gen.baselines.vocabulary import words_of
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.errors import BadInput, suggest
from mixcount_gen.core.random_streams import Rng
from mixcount_gen.evaluation import Prediction
from mixcount_gen.labels.density import class_densities

MAX_CLASSES = 64
_PATCH = 8  # cells
_SIGMA = 0.25  # in object sizes, so that the foreground, which reaches two sigmas, is about the object


class _DensityCounter(Counter):
    def __init__(self, settings: CounterSettings, channels: Sequence[int]) -> None:
        super().__init__(settings, channels)
        self.outputs = 1 if settings.pooled else len(settings.classes)
        if self.outputs > MAX_CLASSES:
            raise BadInput(
                f"The {settings.counter} counter draws a map for each class, and takes {MAX_CLASSES} at most, not "
                f"{self.outputs:,}. Count them as one with --pooled, or train the prompted counter."
            )
        self.sigma = _SIGMA * settings.object_size
        self.peak = 1 / (1 + 2 * np.pi * (self.sigma / CELL) ** 2)  # about that of one object's density

    @abstractmethod
    def densities(self, levels: Levels) -> Tensor:
        """Return the predicted density maps, as (batch, classes, height, width)."""

    def check(self, prompt: Prompt) -> None:
        if len(prompt.exemplars):
            raise BadInput(f"The {self.settings.counter} counter takes no exemplars. Only the prompted counter does.")
        if not self._map_indices(prompt):
            raise BadInput(
                f"The {self.settings.counter} counter has no class that fits '{prompt.text}'. One trained with "
                "--pooled counts every object, whatever it is called. "
                f"{suggest(prompt.text, self.settings.classes)}".strip()
            )

    def answer(self, levels: Levels, prompts: Sequence[Prompt]) -> list[Prediction]:
        counts = self.densities(levels)[0].sum((1, 2)).clamp(min=0)
        return [Prediction(float(counts[self._map_indices(prompt)].sum())) for prompt in prompts]

    def truth(self, batch: CropBatch) -> tuple[Tensor, Tensor]:
        """Return the true density maps and foreground masks, which are made from the points alone."""
        height, width = batch.levels[0].shape[1:3]
        maps = [
            class_densities(self._points_by_map(objects), (width * CELL, height * CELL), self.sigma, (width, height))
            for objects in batch.objects
        ]
        densities, masks = (torch.tensor(np.stack(arrays), device=self.device) for arrays in zip(*maps, strict=True))
        return densities, masks.float()

    def _points_by_map(self, objects: CountedObjects) -> list[Array]:
        if self.settings.pooled:
            return [objects.points]
        return [objects.of([number]).points for number in range(self.outputs)]

    def _map_indices(self, prompt: Prompt) -> list[int]:
        """Return the indices of the density maps whose sums answer a prompt."""
        return [0] if self.settings.pooled else self.vocabulary.fitting(words_of(prompt.text))


class LinearCounter(_DensityCounter):
    """A counter in which a cell's density is a linear function of its features, after Lempitsky and Zisserman."""

    def __init__(self, settings: CounterSettings, channels: Sequence[int]) -> None:
        super().__init__(settings, channels)
        self.weights = nn.ModuleList(nn.Conv2d(count, self.outputs, 1) for count in channels)
        for parameter in self.weights.parameters():
            nn.init.zeros_(parameter)

    def densities(self, levels: Levels) -> Tensor:
        # Upsampling is linear too, so this is one linear map of the upsampled features, at a fraction of the cost.
        parts = [weights(level) for weights, level in zip(self.weights, self.maps(levels), strict=True)]
        return 0.1 * self.peak * sum(upsampled(part, parts[0]) for part in parts)

    def loss(self, batch: CropBatch, rng: Rng) -> Tensor:
        return mesa_distance(self.densities(batch.levels) - self.truth(batch)[0]).mean()


def mesa_distance(difference: Tensor) -> Tensor:
    """Return, for each map, the largest absolute sum over any box in it."""
    sums = functional.pad(difference.cumsum(-1).cumsum(-2), (1, 0, 1, 0))
    with torch.no_grad():
        bands = sums[..., :, None, :] - sums[..., None, :, :]  # between every two rows, up to every column
        worst = (bands.amax(-1) - bands.amin(-1)).flatten(-2).argmax(-1)[..., None, None]
    rows = sums.shape[-2]
    band = sums.take_along_dim(worst // rows, -2) - sums.take_along_dim(worst % rows, -2)
    return band.amax((-2, -1)) - band.amin((-2, -1))


class MulticlassCounter(_DensityCounter):
    """A counter with a decoder and an independent density map for each class, after O'Reilly et al.

    Its segmentation head is used in training only.
    """

    def __init__(self, settings: CounterSettings, channels: Sequence[int]) -> None:
        super().__init__(settings, channels)
        self.decoder = Decoder(channels)
        self.density_head, self.segmentation_head = (nn.Conv2d(WIDTH, self.outputs, 1) for _ in range(2))
        for head in (self.density_head, self.segmentation_head):
            nn.init.constant_(head.bias, -3)

    def densities(self, levels: Levels) -> Tensor:
        return self._densities(self.decoder(self.maps(levels)))

    def loss(self, batch: CropBatch, rng: Rng) -> Tensor:
        decoded, (truth, foreground) = self.decoder(self.maps(batch.levels)), self.truth(batch)
        error = (self._densities(decoded) - truth) / self.peak
        # A faint density over the background adds much to the count but little to the squared error, so the error of
        # each patch's sum is penalised too.
        squared_error = error.square().mean()
        patch_error = functional.avg_pool2d(error, _PATCH, _PATCH // 2, ceil_mode=True).abs().mean()
        loss = 10 * (squared_error + patch_error)
        if self.settings.auxiliary:
            loss = loss + functional.binary_cross_entropy_with_logits(self.segmentation_head(decoded), foreground)
        return loss

    def _densities(self, decoded: Tensor) -> Tensor:
        return 0.25 * self.peak * functional.softplus(self.density_head(decoded))
