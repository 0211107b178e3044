"""Supervised worker processes, and how many of them a machine can afford.

Blender and the importers can crash or hang in native code. That must cost one item, and not the run, and a slow item
must not be taken for a hung one. The two usual libraries fall short of this:

loky (3.7) has no time limit for a task. When one of its workers dies, it kills the rest and fails every pending task.

Pebble (5.2) does replace a worker that dies or times out. But a task's timeout is fixed when it is scheduled, whereas
here the work itself sets it, stage by stage (`set_deadline`). Pebble measures it by the wall clock, so a suspended job
seems to have hung, and it does not look at CPU time, so it cannot tell a deadlock from a slow render. Its initializer
gets the same arguments in every worker, so it has no worker number, kept by a replacement, to choose a GPU by.
"""

from mixcount_gen.core.pool.gpus import cuda_memory, may_use_gpus
from mixcount_gen.core.pool.machine import allotted_cpus, allotted_memory, workers_for
from mixcount_gen.core.pool.serving import WorkerLost, set_deadline
from mixcount_gen.core.pool.supervisor import in_order, supervised

__all__ = [
    "WorkerLost",
    "allotted_cpus",
    "allotted_memory",
    "cuda_memory",
    "in_order",
    "may_use_gpus",
    "set_deadline",
    "supervised",
    "workers_for",
]
