"""How many samples and bounces each setting of `render.quality` takes."""

import math
from dataclasses import dataclass, replace

import numpy as np


@dataclass(frozen=True)
class Quality:
    samples: int
    diffuse_bounces: int
    denoiser: str
    prefilter: str
    max_extra_samples: int = 0  # the most samples that are added where they are noisy


QUALITIES = {
    "draft": Quality(samples=1, diffuse_bounces=1, denoiser="FAST", prefilter="FAST"),
    "standard": Quality(samples=2, diffuse_bounces=2, denoiser="BALANCED", prefilter="FAST", max_extra_samples=16),
    "high": Quality(samples=48, diffuse_bounces=4, denoiser="HIGH", prefilter="ACCURATE"),
}
# In a small picture objects are few pixels across, and from one sample each the denoiser smears them.
_DRAFT_SAMPLES_IN_ALL, _MAX_DRAFT_SAMPLES = 800_000, 4
# On a GPU, samples cost little beside composing the scene, which stays on the CPU.
_SAMPLES_ON_A_GPU = {"draft": 8, "standard": 48, "high": 256}


def quality_on(device: str, name: str, pixels: float = math.inf) -> Quality:
    """Return the quality of this name, with its samples adapted to the device and the picture's size."""
    quality = QUALITIES[name]
    if device != "cpu":
        return replace(quality, samples=_SAMPLES_ON_A_GPU[name], max_extra_samples=0)
    if name == "draft":
        return replace(quality, samples=int(np.clip(round(_DRAFT_SAMPLES_IN_ALL / pixels), 1, _MAX_DRAFT_SAMPLES)))
    return quality
