"""How many workers a run gets, what each renders on, and how long it may take over a scene."""

from dataclasses import dataclass

from mixcount_gen.blender.render import QUALITIES
from mixcount_gen.blender.runtime import gpus
from mixcount_gen.compose.plan import Plan
from mixcount_gen.config import Config
from mixcount_gen.crew import allotted_cpus, allotted_memory

CORES_PER_WORKER = 2  # see scripts/benchmark/workers.py
_BYTES_PER_WORKER, _BYTES_PER_PIXEL = 1.2e9, 750  # measured: 1.7 GB at 1024 x 1024, and 4.2 at 2048 x 2048
_SECONDS_FOR_ANY_SCENE, _SECONDS_PER_CLASS, _SECONDS_PER_OBJECT = 900, 30, 3
_CORE_SECONDS_PER_MEGASAMPLE = 60  # twelve times what was measured
_SAMPLES_FOR_THE_REST = 10  # label passes, denoising and writing


@dataclass(frozen=True)
class Staff:
    workers: int
    cpus: int  # for all of them
    device: str
    gpus: tuple[str, ...] = ()

    @classmethod
    def here(cls, config: Config, device: str, workers: int | None, scenes: int) -> "Staff":
        """Unless `workers` says, one for each GPU or for every few cores, as far as the memory goes."""
        cpus, names = allotted_cpus(), tuple(gpus()[device]) if device != "cpu" else ()
        if workers is None:
            bytes_each = _BYTES_PER_WORKER + _BYTES_PER_PIXEL * config.image.width.high * config.image.height.high
            workers = max(1, min(workers_on(cpus, len(names)), int(allotted_memory() // bytes_each)))
        workers = min(workers, scenes)
        return cls(workers, cpus, device, names[: workers or 1])

    def device_of(self, worker: int) -> str:
        return f"{self.device}:{worker % len(self.gpus)}" if self.gpus else self.device


def workers_on(cpus: int, gpu_count: int) -> int:
    return gpu_count or max(1, cpus // CORES_PER_WORKER)


def patience(plan: Plan, quality: str, cpus: int) -> float:
    """Seconds after which this scene has surely hung."""
    samples = QUALITIES[quality].samples + QUALITIES[quality].more_on_objects + _SAMPLES_FOR_THE_REST
    megasamples = plan.view.width * plan.view.height / 1e6 * samples
    composing = _SECONDS_PER_CLASS * len(plan.batches) + _SECONDS_PER_OBJECT * plan.count
    return _SECONDS_FOR_ANY_SCENE + composing + _CORE_SECONDS_PER_MEGASAMPLE * megasamples / cpus
