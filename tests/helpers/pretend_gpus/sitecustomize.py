"""With this folder on PYTHONPATH, Blender lists two CUDA GPUs in every process. Their work is done on the CPU.

Each use of one is noted in the file that $GPU_LOG names.
"""

import os
from pathlib import Path
from types import SimpleNamespace

from mixcount_gen.rendering.blender import runtime


class Preferences:
    def __init__(self):
        self.devices = [SimpleNamespace(id=number, name="Pretend", type="CUDA", use=False) for number in (0, 1)]

    def get_device_types(self, context):
        return [("CUDA",)]

    def get_devices_for_type(self, backend):
        if hasattr(self, "compute_device_type") and "GPU_LOG" in os.environ:
            with Path(os.environ["GPU_LOG"]).open("a") as log:
                print(os.getpid(), file=log)
        return self.devices


runtime.cycles_preferences = Preferences
