"""Whether this process may use the machine's GPUs, and how much memory they have."""

import ctypes
import os
import sys

# Slurm sets these for a job that has GPUs, and unsets them for one that has none.
_GPU_VARIABLES = ("SLURM_GPUS_ON_NODE", "CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "ZE_AFFINITY_MASK")


def may_use_gpus() -> bool:
    """Return False in a Slurm job that was given no GPU. On many clusters such a job still sees those of other jobs."""
    return "SLURM_JOB_ID" not in os.environ or any(map(os.environ.get, _GPU_VARIABLES))


def cuda_memory() -> int | None:
    """Return the bytes of the smallest NVIDIA GPU in view, or None if there is none or the driver does not say.

    Unlike nvidia-smi, the driver sees what Cycles sees: the job's own GPUs, or its slice of one.
    """
    try:
        driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return None
    count, device, size = ctypes.c_int(), ctypes.c_int(), ctypes.c_size_t()
    if driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count)):  # each call returns 0, or an error's code
        return None
    sizes = []
    for number in range(count.value):
        if driver.cuDeviceGet(ctypes.byref(device), number) or driver.cuDeviceTotalMem_v2(ctypes.byref(size), device):
            return None
        sizes.append(size.value)
    return min(sizes, default=None)
