"""Supervised worker processes, and how many of them a machine can afford."""

from mixcount_gen.crew.gpus import cuda_memory, may_use_gpus
from mixcount_gen.crew.machine import allotted_cpus, allotted_memory, workers_for
from mixcount_gen.crew.serving import Lost, allow
from mixcount_gen.crew.supervisor import in_order, supervised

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
