"""The part of a machine that this process was given, which on a cluster or in a container is not all of it."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import loky
import psutil

_CGROUPS, _OWN_CGROUPS = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")
_MEMORY_LIMIT_BY_CONTROLLER = {"": "memory.max", "memory": "memory.limit_in_bytes"}  # versions 2 and 1


def allotted_cpus() -> int:
    """By affinity, a container's quota and Slurm's allocation. In a worker, its share of those."""
    cpus = loky.cpu_count()
    return min(cpus, int(os.environ.get("SLURM_CPUS_PER_TASK") or os.environ.get("SLURM_CPUS_ON_NODE") or cpus))


def cpu_share(cpus: int, workers: int) -> dict[str, str]:
    """The environment that keeps one of so many workers to its share."""
    share = str(-(-cpus // workers))
    shared = ("LOKY_MAX_CPU_COUNT", "RAYON_NUM_THREADS", "OPENCV_FOR_THREADS_NUM")
    single = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS")  # or the order of a sum would follow the number of workers
    return dict.fromkeys(shared, share) | dict.fromkeys(single, "1")


def allotted_memory() -> int:
    """Bytes: what is free, within a container's limit and Slurm's allocation."""
    per_cpu, per_node = (int(os.environ.get(f"SLURM_MEM_PER_{unit}") or 0) << 20 for unit in ("CPU", "NODE"))
    return min(filter(None, [psutil.virtual_memory().available, per_cpu * allotted_cpus(), per_node, *_limits()]))


def workers_for(items: int, least_each: int) -> int:
    """A worker for each CPU that would get enough items to repay its start; 0 where this process alone is as quick."""
    workers = min(allotted_cpus(), items // least_each)
    return workers if workers > 1 else 0


def _limits() -> Iterator[int]:
    """The memory limits of this process's control group and of those above it."""
    for line in _OWN_CGROUPS.read_text().splitlines() if _OWN_CGROUPS.exists() else ():
        _, controller, name = line.split(":", 2)
        if file := _MEMORY_LIMIT_BY_CONTROLLER.get(controller):
            for group in (own := Path(name.lstrip("/")), *own.parents):
                with suppress(OSError, ValueError):  # not mounted here, or "max"
                    yield int((_CGROUPS / controller / group / file).read_text())
