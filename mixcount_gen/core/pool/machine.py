"""The part of a machine that this process was given, which on a cluster or in a container is not all of it."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import loky
import psutil

_CGROUPS, _OWN_CGROUPS = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")
_MEMORY_LIMIT_BY_CONTROLLER = {"": "memory.max", "memory": "memory.limit_in_bytes"}  # versions 2 and 1


def allotted_cpus() -> int:
    """Return the CPUs allowed by affinity, a container's quota and Slurm. A worker gets its share of those."""
    cpus = loky.cpu_count()
    return min(cpus, int(os.environ.get("SLURM_CPUS_PER_TASK") or os.environ.get("SLURM_CPUS_ON_NODE") or cpus))


def cpu_share(cpus: int, workers: int) -> dict[str, str]:
    """Return the environment variables that keep each of these workers to its share of the CPUs."""
    share = str(math.ceil(cpus / workers))
    shared = ("LOKY_MAX_CPU_COUNT", "RAYON_NUM_THREADS", "OPENCV_FOR_THREADS_NUM")
    single = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS")  # or the order of a sum would follow the number of workers
    return dict.fromkeys(shared, share) | dict.fromkeys(single, "1")


def allotted_memory() -> int:
    """Return the bytes of memory that are free, within a container's limit and Slurm's allocation."""
    per_cpu, per_node = (int(os.environ.get(f"SLURM_MEM_PER_{unit}") or 0) << 20 for unit in ("CPU", "NODE"))
    return min(
        filter(None, [psutil.virtual_memory().available, per_cpu * allotted_cpus(), per_node, *_cgroup_memory_limits()])
    )


def workers_for(items: int, min_items_per_worker: int) -> int:
    """Return how many workers would get enough items to repay their start, or 0 if this process is as quick."""
    workers = min(allotted_cpus(), items // min_items_per_worker)
    return workers if workers > 1 else 0


def _cgroup_memory_limits() -> Iterator[int]:
    """Yield the memory limits of this process's control group and of those above it."""
    for line in _OWN_CGROUPS.read_text().splitlines() if _OWN_CGROUPS.exists() else ():
        _, controller, name = line.split(":", 2)
        if file := _MEMORY_LIMIT_BY_CONTROLLER.get(controller):
            innermost = Path(name.lstrip("/"))
            for group in (innermost, *innermost.parents):
                with suppress(OSError, ValueError):  # not mounted here, or "max"
                    yield int((_CGROUPS / controller / group / file).read_text())
