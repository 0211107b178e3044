"""How many workers a run gets, what each renders on, and how long it may take over a scene."""

from dataclasses import dataclass

from mixcount_gen.compose.sampling.plan import Plan
from mixcount_gen.config import Config
from mixcount_gen.core.pool import allotted_cpus, allotted_memory, cuda_memory
from mixcount_gen.rendering.blender.runtime import gpus
from mixcount_gen.rendering.quality import QUALITIES

CORES_PER_WORKER = 2  # see scripts/benchmark/workers.py
_BYTES_PER_WORKER, _BYTES_PER_PIXEL = 1.2e9, 750  # measured: 1.7 GB at 1024 x 1024, and 4.2 at 2048 x 2048
# None of these is measured. Cycles sizes its working memory by the GPU, so even a small scene takes some GB.
_GPU_BYTES_PER_WORKER, _GPU_BYTES_PER_PIXEL = 5e9, 500
_ASSUMED_GPU_BYTES = 12e9  # where the driver does not say
_MAX_WORKERS_PER_GPU = 8
_BASE_SECONDS, _SECONDS_PER_CLASS, _SECONDS_PER_OBJECT = 900, 30, 3
_CORE_SECONDS_PER_MEGASAMPLE = 60  # twelve times what was measured
_OVERHEAD_SAMPLES = 10  # label passes, denoising and writing, counted as so many samples


@dataclass(frozen=True)
class WorkerSettings:
    """The number of workers in a run, and the hardware that they share."""

    workers: int
    cpus: int  # for all of them
    device: str
    gpus: tuple[str, ...] = ()

    @classmethod
    def here(cls, config: Config, device: str, workers: int | None, scenes: int) -> "WorkerSettings":
        """Return the settings for this machine. By default there are as many workers as its cores and memory allow."""
        cpus = allotted_cpus()
        gpu_names = () if device == "cpu" else tuple(gpus()[device])
        if workers is None:
            bytes_per_worker = _BYTES_PER_WORKER + _BYTES_PER_PIXEL * _max_pixels(config)
            fit_in_memory = int(allotted_memory() // bytes_per_worker)
            workers = max(1, min(workers_kept_busy(config, device, cpus, len(gpu_names)), fit_in_memory))
        workers = min(workers, scenes)
        return cls(workers, cpus, device, gpu_names[: workers or 1])

    def device_of(self, worker: int) -> str:
        """Return the device that this worker renders on. Workers take the GPUs in turn."""
        return f"{self.device}:{worker % len(self.gpus)}" if self.gpus else self.device


def workers_kept_busy(config: Config, device: str, cpus: int, gpu_count: int) -> int:
    """Return how many workers these CPUs and GPUs keep busy.

    Several share a GPU, as each leaves it idle while it composes a scene. Spare cores do not render beside the GPUs:
    they would take other samples, and a picture would depend on the worker that made it.
    """
    if not gpu_count:
        return max(1, cpus // CORES_PER_WORKER)
    gpu_bytes = (cuda_memory() if device in ("optix", "cuda") else None) or _ASSUMED_GPU_BYTES
    bytes_per_worker = _GPU_BYTES_PER_WORKER + _GPU_BYTES_PER_PIXEL * _max_pixels(config)
    per_gpu = min(cpus // gpu_count, int(gpu_bytes // bytes_per_worker), _MAX_WORKERS_PER_GPU)
    return gpu_count * max(1, per_gpu)


def _max_pixels(config: Config) -> int:
    return int(config.image.width.high * config.image.height.high)


def scene_timeout(plan: Plan, quality: str, cpus: int) -> float:
    """Return the seconds after which this scene has surely hung."""
    samples = QUALITIES[quality].samples + QUALITIES[quality].max_extra_samples + _OVERHEAD_SAMPLES
    megasamples = plan.camera.width * plan.camera.height / 1e6 * samples
    composing = _SECONDS_PER_CLASS * len(plan.groups) + _SECONDS_PER_OBJECT * plan.count
    return _BASE_SECONDS + composing + _CORE_SECONDS_PER_MEGASAMPLE * megasamples / cpus
