"""Workers for the cores, memory and GPUs at hand. The GPUs are stand-ins: nothing here renders on one."""

import os
from collections import Counter
from types import SimpleNamespace

import pytest
from helpers.paths import PRETEND_GPUS
from helpers.scenes import TINY, TINY_ARGUMENTS, contents, run, sampler_for

from mixcount_gen import load_config
from mixcount_gen.core.random_streams import Streams
from mixcount_gen.rendering.blender import renderer
from mixcount_gen.run import worker_settings
from mixcount_gen.run.worker_settings import CORES_PER_WORKER, WorkerSettings, scene_timeout


@pytest.fixture
def node(monkeypatch):
    """64 cores, 3 GPUs, and the memory that the test gives it."""
    monkeypatch.setattr(worker_settings, "allotted_cpus", lambda: 64)
    monkeypatch.setattr(worker_settings, "gpus", lambda: {"cuda": ["a", "b", "c"]})
    return lambda gigabytes: monkeypatch.setattr(worker_settings, "allotted_memory", lambda: gigabytes * 1e9)


@pytest.mark.parametrize(
    ("gigabytes", "side", "scenes", "workers"),
    [(500, 1024, 999, 64 // CORES_PER_WORKER), (16, 1024, 999, 8), (16, 8192, 999, 1), (500, 1024, 3, 3)],
)
def test_workers_follow_the_cores_the_memory_and_the_work(node, gigabytes, side, scenes, workers):
    node(gigabytes)
    config = load_config({"image": {"width": side, "height": side}})
    assert WorkerSettings.here(config, "cpu", None, scenes).workers == workers


@pytest.mark.parametrize(
    ("cpus", "gigabytes", "gpu_bytes", "side", "workers"),
    [
        (64, 500, 80e9, 1024, 24),
        (13, 500, 80e9, 1024, 12),
        (2, 500, 80e9, 1024, 3),
        (64, 16, 80e9, 1024, 8),
        (64, 500, 24e9, 1024, 12),
        (64, 500, 24e9, 4096, 3),
        (64, 500, 4e9, 1024, 3),
        (64, 500, None, 1024, 6),
    ],
)
def test_workers_share_the_gpus_as_far_as_cores_and_both_memories_go(
    node, monkeypatch, cpus, gigabytes, gpu_bytes, side, workers
):
    node(gigabytes)
    monkeypatch.setattr(worker_settings, "allotted_cpus", lambda: cpus)
    monkeypatch.setattr(worker_settings, "cuda_memory", lambda: gpu_bytes)
    config = load_config({"image": {"width": side, "height": side}})
    assert WorkerSettings.here(config, "cuda", None, 999).workers == workers


def test_each_gpu_worker_warms_up_once_and_pictures_do_not_depend_on_the_worker(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(PRETEND_GPUS), prepend=os.pathsep)
    for workers, renders in {1: [3], 2: [2, 2]}.items():
        monkeypatch.setenv("GPU_LOG", str(log := tmp_path / f"{workers}.log"))
        result = run("generate", "--out", tmp_path / str(workers), "--scenes", 2, "--workers", workers, *TINY_ARGUMENTS)
        assert result.returncode == 0, result.stderr
        assert list(Counter(log.read_text().split()).values()) == renders
    assert contents(tmp_path / "1/scenes") == contents(tmp_path / "2/scenes")


@pytest.mark.parametrize(("workers", "numbers"), [(3, "012"), (2, "01"), (5, "01201")])
def test_each_worker_takes_one_gpu(node, workers, numbers):
    node(500)
    settings = WorkerSettings.here(load_config(), "cuda", workers, 100)
    assert [settings.device_of(worker) for worker in range(settings.workers)] == [
        f"cuda:{number}" for number in numbers
    ]


def test_cycles_is_given_that_gpu_alone_and_denoises_there(monkeypatch):
    devices = [SimpleNamespace(id=str(id_), type=kind, use=True) for id_, kind in enumerate(["CUDA", "CUDA", "CPU"])]
    preferences = SimpleNamespace(get_devices_for_type={"CUDA": devices}.get)
    monkeypatch.setattr(renderer, "cycles_preferences", lambda: preferences)
    renderer._use_gpu(stage := SimpleNamespace(cycles=SimpleNamespace()), "cuda:1")
    assert [device.use for device in devices] == [False, True, False]
    assert (preferences.compute_device_type, stage.cycles.device, stage.cycles.denoising_use_gpu) == (
        "CUDA",
        "GPU",
        True,
    )


def test_a_huge_scene_is_given_ten_times_what_its_render_should_take():
    settings = {**TINY, "image": {"width": 8192, "height": 8192}, "objects.count": 5000}
    plan = sampler_for(settings).plan(Streams(0, 0))
    core_seconds = 64 * 48 / 6 * 2 * 15.4  # from 6 samples at 1024 x 1024 on two cores
    assert scene_timeout(plan, "high", cpus=1) > 10 * core_seconds
    assert scene_timeout(sampler_for(TINY).plan(Streams(0, 0)), "standard", cpus=1) < 1800
