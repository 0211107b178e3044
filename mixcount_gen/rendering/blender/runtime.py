"""Loading Blender, keeping it quiet, and leaving its data as it was found."""

import ctypes
import gc
import os
import platform
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

from mixcount_gen.core.errors import BadInput, MixCountError
from mixcount_gen.core.pool import allotted_cpus, may_use_gpus

GPU_BACKENDS = ("optix", "cuda", "hip", "oneapi", "metal")
_RENDERING_PACKAGES = ("bpy", "embreex", "rapier3d")
_DEBIAN_PACKAGES = "libx11-6 libxi6 libxrender1 libxfixes3 libxxf86vm1 libxkbcommon0 libsm6 libgl1"
_FEDORA_PACKAGES = "libX11 libXi libXrender libXfixes libXxf86vm libxkbcommon libSM mesa-libGL"
_M_MMAP_THRESHOLD, _TBB_CLEAN_ALL_BUFFERS = -3, 0
_KEPT = "mixcount-gen"
_DATA_KINDS = (
    *("scenes", "collections", "objects", "meshes", "materials", "images", "node_groups", "worlds"),
    *("cameras", "lights", "armatures", "actions"),
)


@cache
def load_blender() -> Any:
    """Import bpy, or say what it needs."""
    check_can_render()
    try:
        with quiet():
            import bpy
    except ImportError as error:
        raise MixCountError(
            f"Blender cannot load: {error}\nIt needs these system libraries even without a screen:\n"
            f"  Debian, Ubuntu: sudo apt-get install {_DEBIAN_PACKAGES}\n"
            f"  Fedora, RHEL:   sudo dnf install {_FEDORA_PACKAGES}"
        ) from error
    return bpy


def check_can_render() -> None:
    """Raise `MixCountError`, naming the platforms that can render, if a package that rendering needs is absent."""
    missing = [name for name in _RENDERING_PACKAGES if not any(metadata.distributions(name=name))]
    if missing:
        raise MixCountError(
            "This needs the renderer, which runs under Python 3.13 or 3.11 on Linux or Windows for x86-64, and on "
            f"macOS for Apple silicon. This is Python {platform.python_version()} on {platform.system()} "
            f"{platform.machine()}, without {', '.join(missing)}. Install mixcount-gen on one of those platforms. "
            "Here it can still read, validate, export, evaluate and report."
        )


def _installed() -> metadata.Distribution:
    check_can_render()
    return metadata.distribution("bpy")


def blender_version() -> str:
    return _installed().version


def bundled_hdris() -> list[Path]:
    """Return the paths of the skies that come with Blender."""
    return sorted(Path(str(_installed().locate_file("bpy"))).glob("*/datafiles/studiolights/world/*.exr"))


@contextmanager
def quiet() -> Iterator[None]:
    """Discard what Blender prints. Its C code writes straight to the file descriptors."""
    _flush()
    saved = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
    with _signals_held(), Path(os.devnull).open("w") as sink:
        streams, sys.stdout, sys.stderr = (sys.stdout, sys.stderr), sink, sink
        try:
            for descriptor in saved:
                os.dup2(sink.fileno(), descriptor)
            yield
        finally:
            _flush()
            sys.stdout, sys.stderr = streams
            for descriptor, copy in saved.items():
                os.dup2(copy, descriptor)
                os.close(copy)


@contextmanager
def _signals_held() -> Iterator[None]:
    """Deliver Ctrl-C and SIGTERM afterwards. Blender crashes on an exception in its own Python, or swallows it."""
    is_main = threading.current_thread() is threading.main_thread()
    numbers = [number for number in (signal.SIGINT, signal.SIGTERM) if is_main and callable(signal.getsignal(number))]
    received: list[int] = []
    handlers = {number: signal.signal(number, lambda number, _: received.append(number)) for number in numbers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])


def _flush() -> None:
    sys.stdout.flush()
    sys.stderr.flush()
    if os.name == "posix":
        ctypes.CDLL(None).fflush(None)


@contextmanager
def temporary_data() -> Iterator[None]:
    """Remove afterwards every data block that was made meanwhile, so that no render affects the next."""
    data = load_blender().data

    def blocks() -> set[Any]:
        return {block for kind in _DATA_KINDS for block in getattr(data, kind) if _KEPT not in block}

    before = blocks()
    try:
        yield
    finally:
        with quiet():
            data.batch_remove(blocks() - before)


@contextmanager
def scratch() -> Iterator[None]:
    """Work quietly, on temporary data."""
    with quiet(), temporary_data():
        yield


def return_freed_memory() -> None:
    """Give freed memory back to the system. Both allocators keep it, up to a GB after a few scenes."""
    if platform.libc_ver()[0] == "glibc":
        gc.collect()
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 2_000_000)  # or large arrays pin the heap between them
        ctypes.CDLL(None).malloc_trim(0)
        for library in Path(str(_installed().locate_file("bpy/lib"))).glob("libtbbmalloc.so.?"):
            ctypes.CDLL(str(library)).scalable_allocation_command(_TBB_CLEAN_ALL_BUFFERS, None)


def kept_scene(name: str) -> Any:
    """Return a Blender scene that outlives `scratch`, as Blender never frees the last render of a deleted one."""
    scenes = load_blender().data.scenes
    scene = scenes.get(name) or scenes.new(name)
    scene[_KEPT], scene.render.engine = True, "CYCLES"
    scene.render.threads_mode, scene.render.threads = "FIXED", allotted_cpus()
    return scene


def cycles_preferences() -> Any:
    return load_blender().context.preferences.addons["cycles"].preferences


@cache
def gpus() -> dict[str, list[str]]:
    """Return the names of the GPUs that Cycles can and may use, by backend, best backend first."""
    preferences = cycles_preferences()
    if not may_use_gpus():
        return {}
    with quiet():
        compiled = {entry[0].lower() for entry in preferences.get_device_types(None)}
        found = {
            backend: [gpu.name for gpu in preferences.get_devices_for_type(backend.upper()) if gpu.type != "CPU"]
            for backend in GPU_BACKENDS
            if backend in compiled
        }
    return {backend: names for backend, names in found.items() if names}


def choose_device(wanted: str) -> str:
    """Resolve `render.device` to 'cpu' or a GPU backend that is present. 'cuda:1' names the second GPU of one."""
    if wanted == "auto":
        return next(iter(gpus()), "cpu")
    if wanted != "cpu" and not may_use_gpus():
        raise BadInput(
            f"render.device: it is {wanted}, but Slurm gave this job no GPU. Ask for one with --gpus, or use auto or "
            "cpu. If your cluster does not schedule GPUs, name yours in CUDA_VISIBLE_DEVICES or ROCR_VISIBLE_DEVICES."
        )
    if wanted != "cpu" and wanted.partition(":")[0] not in gpus():
        raise BadInput(
            f"render.device: there is no {wanted} GPU here. Use one of: {', '.join(['auto', 'cpu', *gpus()])}."
        )
    return wanted
