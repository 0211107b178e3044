"""A counter that predicts a point for each object that matches some exemplar boxes or a text."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from scipy.optimize import linear_sum_assignment
from torch import Tensor, nn
from torch.nn import functional

from mixcount_gen.baselines.backbone import CELL, Levels
from mixcount_gen.baselines.counter import WIDTH, Counter, CounterSettings, Decoder, Prompt, conv3x3
from mixcount_gen.baselines.examples import CountedObjects, CropBatch, Example, uncropped_levels
from mixcount_gen.baselines.vocabulary import words_of
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.errors import BadInput, suggest
from mixcount_gen.core.random_streams import Rng
from mixcount_gen.evaluation import Prediction

_NO_BOXES = np.zeros((0, 4))
_MAX_EXEMPLARS = 3
_BOX_SAMPLE_POINTS = np.stack(np.meshgrid(*[[0.3, 0.5, 0.7]] * 2), axis=-1).reshape(-1, 2)
_THRESHOLDS = torch.linspace(0.02, 0.9, 45)
_TEMPERATURE = 0.1
_CONTRASTIVE_WEIGHT = 0.1
_SCORE_IN_CELLS = 2  # in matching, a score of 1 makes up for this many cells of distance


class PromptedCounter(Counter):
    """A counter in which each cell is a token that gives a score and a point.

    Its auxiliary loss is C-REX's (Triaridis et al.). `looks` embeds each cell's appearance, and `word_looks` holds an
    embedding of each word in the same space.
    """

    def __init__(self, settings: CounterSettings, channels: Sequence[int]) -> None:
        super().__init__(settings, channels)
        self.decoder, self.looks = Decoder(channels), nn.Conv2d(WIDTH, WIDTH, 1)
        self.word_looks = nn.Parameter(0.3 * torch.randn(len(self.vocabulary.words), WIDTH))
        self.fuse = nn.Sequential(nn.Conv2d(3 * WIDTH, WIDTH, 1), nn.SiLU(), conv3x3(WIDTH), nn.SiLU())
        self.head, self.projection = nn.Conv2d(WIDTH, 3, 1), nn.Linear(WIDTH, WIDTH)
        self.head.bias.data = torch.tensor([-4.0, 0, 0])
        self.register_buffer("thresholds", torch.full((2,), 0.3))  # for text, and for exemplars

    def check(self, prompt: Prompt) -> None:
        unknown = sorted(words_of(prompt.text) - self.vocabulary.words.keys())
        if not len(prompt.exemplars) and (unknown or not words_of(prompt.text)):
            word = unknown[0] if unknown else prompt.text
            raise BadInput(
                f"The prompted counter was not trained on the word '{word}', so it needs exemplar boxes for "
                f"'{prompt.text}'. Give --exemplars, or other words. {suggest(word, self.vocabulary.words)}".strip()
            )

    def answer(self, levels: Levels, prompts: Sequence[Prompt]) -> list[Prediction]:
        return [
            Prediction(points=points[scores > self.thresholds[_threshold_index(prompt)]].cpu().numpy())
            for prompt, (scores, points) in zip(prompts, self._candidates(levels, prompts), strict=True)
        ]

    def calibrate(self, examples: Sequence[Example]) -> None:
        """Choose the score thresholds, for text and for exemplars, that give the least count error."""
        errors = torch.zeros(2, len(_THRESHOLDS))
        for example in examples:
            asked = []
            for number in np.unique(example.objects.classes):
                boxes = example.objects.of([number]).boxes
                asked.append((Prompt("", _largest(boxes)), len(boxes)))
                if number < len(self.vocabulary.texts):
                    asked.append((Prompt(self.vocabulary.texts[number], _NO_BOXES), len(boxes)))
            found = self._candidates(uncropped_levels(example, self.device), [prompt for prompt, _ in asked])
            for (prompt, count), (scores, _) in zip(asked, found, strict=True):
                errors[_threshold_index(prompt)] += ((scores.cpu()[:, None] > _THRESHOLDS).sum(0) - count).abs()
        for index, prompt_errors in enumerate(errors):
            # Held-out classes cannot be asked for by text, so a kind of prompt may have no errors to go by.
            evidence = prompt_errors if prompt_errors.any() else errors.sum(0)
            self.thresholds[index] = _THRESHOLDS[evidence == evidence.min()].median()

    def loss(self, batch: CropBatch, rng: Rng) -> Tensor:
        prompts, targets = zip(*(self._random_prompt(objects, rng) for objects in batch.objects), strict=True)
        tokens, logits, points = self._predict_cells(self.decoder(self.maps(batch.levels)), prompts)
        is_matched, distance, contrast = torch.zeros_like(logits), 0, 0
        for number, target in enumerate(targets):
            truth = torch.tensor(target, dtype=points.dtype, device=self.device)
            matched, rows = matching(logits[number].sigmoid(), points[number], truth)
            is_matched[number, matched] = 1
            distance += (points[number, matched] - truth[rows]).abs().sum() / CELL
            if self.settings.auxiliary:
                contrast += contrastive_loss(self.projection(tokens[number]), matched).sum()
        scoring = functional.binary_cross_entropy_with_logits(logits, is_matched, reduction="sum")
        return (scoring + 0.25 * distance + _CONTRASTIVE_WEIGHT * contrast) / is_matched.sum().clamp(min=len(targets))

    def _random_prompt(self, objects: CountedObjects, rng: Rng) -> tuple[Prompt, Array]:
        """Return a random prompt and its true points.

        Half the time the prompt is exemplars. Otherwise it is a class's text, from which some words may be dropped.
        """
        present = np.unique(objects.classes)
        if len(present) and rng.random() < 0.5:
            chosen = objects.of([rng.choice(present)])
            return Prompt("", rng.permutation(chosen.boxes)[: rng.integers(_MAX_EXEMPLARS) + 1]), chosen.points
        number = rng.choice(present if len(present) and rng.random() < 0.8 else len(self.vocabulary.texts))
        words = rng.permutation(sorted(self.vocabulary.class_words[number])).tolist()
        kept = words if rng.random() < 0.5 else words[: rng.integers(len(words)) + 1]
        return Prompt(" ".join(kept), _NO_BOXES), objects.of(self.vocabulary.fitting(kept)).points

    def _candidates(self, levels: Levels, prompts: Sequence[Prompt]) -> Iterator[tuple[Tensor, Tensor]]:
        """Yield, for each prompt, the scores and points of the tokens that outscore their neighbours."""
        decoded = self.decoder(self.maps(levels))
        for prompt in prompts:
            _, logits, points = self._predict_cells(decoded, [prompt])
            peaks = logits == functional.max_pool2d(logits.view(1, *decoded.shape[2:]), 3, 1, 1).flatten(1)
            yield logits[peaks].sigmoid(), points[peaks]

    def _predict_cells(self, decoded: Tensor, prompts: Sequence[Prompt]) -> tuple[Tensor, Tensor, Tensor]:
        """Return each cell's token, logit and point in pixels, each as (batch, cells, ...)."""
        embeddings = self.looks(decoded)
        pairs = zip(prompts, embeddings, strict=True)
        wanted = torch.stack([self._prompt_embedding(prompt, cells) for prompt, cells in pairs])
        wanted = wanted[..., None, None]
        tokens = self.fuse(torch.cat([decoded, embeddings * wanted, (embeddings - wanted).abs()], 1))
        outputs = self.head(tokens).flatten(2).mT
        across, down = (torch.arange(side, device=self.device) + 0.5 for side in decoded.shape[:1:-1])
        centres = torch.stack(torch.meshgrid(across, down, indexing="xy"), -1).flatten(0, 1)
        return tokens.flatten(2).mT, outputs[..., 0], CELL * (centres + outputs[..., 1:])

    def _prompt_embedding(self, prompt: Prompt, cells: Tensor) -> Tensor:
        """Return the sum of a text's word embeddings, or the mean of the cells' embeddings inside the exemplars."""
        if not len(prompt.exemplars):
            return self.word_looks[sorted(self.vocabulary.words[word] for word in words_of(prompt.text))].sum(0)
        low, high = prompt.exemplars[:, None, :2], prompt.exemplars[:, None, 2:]
        shares = (low + _BOX_SAMPLE_POINTS * (high - low)) / CELL / cells.shape[:0:-1]
        grid = torch.tensor(2 * shares - 1, dtype=cells.dtype, device=self.device)
        sampled = functional.grid_sample(cells[None], grid[None], padding_mode="border", align_corners=False)
        return sampled.mean((0, 2, 3))


@torch.no_grad()
def matching(scores: Tensor, points: Tensor, truth: Tensor) -> tuple[Array, Array]:
    """Return the indices of the tokens and of the true points that pair one to one at the least cost."""
    cost = torch.cdist(points, truth) / CELL - _SCORE_IN_CELLS * scores[:, None]
    return linear_sum_assignment(cost.cpu().numpy())


def contrastive_loss(tokens: Tensor, positives: Array) -> Tensor:
    """Return the supervised contrastive loss of each positive token.

    Only positives are anchors, and all other tokens are negatives.
    """
    if len(positives) < 2:
        return tokens.new_zeros(0)
    units = functional.normalize(tokens, dim=1)
    itself = functional.one_hot(torch.as_tensor(positives, device=tokens.device), len(tokens)).bool()
    log_shares = (units[positives] @ units.T / _TEMPERATURE).masked_fill(itself, -torch.inf).log_softmax(1)
    return -log_shares.masked_fill(itself, 0)[:, positives].sum(1) / (len(positives) - 1)


def _threshold_index(prompt: Prompt) -> int:
    """Return 0 for a prompt by text, and 1 for a prompt by exemplars."""
    return int(len(prompt.exemplars) > 0)


def _largest(boxes: Array) -> Array:
    """Return the largest boxes to serve as exemplars, as their objects are the least hidden."""
    return boxes[np.argsort((boxes[:, 2:] - boxes[:, :2]).prod(axis=1))[-_MAX_EXEMPLARS:]]
