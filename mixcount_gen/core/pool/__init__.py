"""Supervised worker processes, and how many of them a machine can afford."""

from mixcount_gen.core.pool.gpus import cuda_memory, may_use_gpus
from mixcount_gen.core.pool.machine import allotted_cpus, allotted_memory, workers_for
from mixcount_gen.core.pool.serving import Lost, allow
from mixcount_gen.core.pool.supervisor import in_order, supervised

__all__ = [
    "Lost",
    "allotted_cpus",
    "allotted_memory",
    "allow",
    "cuda_memory",
    "in_order",
    "may_use_gpus",
    "supervised",
    "workers_for",
]
