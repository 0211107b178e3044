"""Worker processes: what they return, and what becomes of them when they or their parent die."""

import itertools
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import pytest

from mixcount_gen import BadInput
from mixcount_gen.core.pool import (
    WorkerLost,
    allotted_cpus,
    allotted_memory,
    in_order,
    machine,
    set_deadline,
    supervised,
)


def test_workers_are_long_lived_lazy_and_gone_with_the_iterator():
    state = {}
    outcomes = supervised(
        lambda item: (item * 2, state["slot"], os.getpid(), tempfile.mkdtemp()),
        itertools.count(),
        workers=2,
        setup=lambda slot: state.update(slot=slot),
    )
    seen = list(itertools.islice(outcomes, 50))
    outcomes.close()
    assert all(result[0] == item * 2 for item, result in seen)
    assert len({result[1:3] for _, result in seen}) <= 2
    assert not any(psutil.pid_exists(pid) or Path(folder).exists() for _, (_, _, pid, folder) in seen)


def test_each_way_of_dying_is_named_and_the_other_items_go_on():
    ways = {
        "SIGSEGV": lambda: os.kill(os.getpid(), signal.SIGSEGV),
        "most likely for running out of memory": lambda: os.kill(os.getpid(), signal.SIGKILL),
        "ran out of memory": lambda: bytearray(1 << 60),
        "exit status 3": lambda: os._exit(3),
        "hung": lambda: set_deadline(0.1) or time.sleep(600),
        "hung, and": lambda: set_deadline(600, idle=0.6) or time.sleep(600),
        "fine": lambda: print("noise") or "done",
    }
    outcomes = dict(supervised(lambda name: ways[name](), ways, workers=2))
    assert outcomes.pop("fine") == "done"
    assert [name in outcomes[name].cause for name in outcomes] == [True] * 6


def test_an_item_is_tried_again_in_a_fresh_worker(tmp_path):
    def third_time_lucky(item):
        (tmp_path / str(os.getpid())).touch()
        return item if len(list(tmp_path.iterdir())) == 3 else os._exit(1)

    assert list(supervised(third_time_lucky, ["a"], tries=3)) == [("a", "a")]


def test_the_timeout_stops_an_item_unless_it_asks_for_longer():
    outcomes = dict(
        supervised(lambda asks: (asks and set_deadline(600), time.sleep(1.5 if asks else 600)), [0, 1], timeout=1)
    )
    assert [isinstance(outcomes[asks], WorkerLost) for asks in (0, 1)] == [True, False]


def test_setting_up_does_not_count_against_the_timeout():
    assert list(in_order(str, [7], timeout=1, setup=lambda slot: time.sleep(2))) == ["7"]


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """Make `sys.executable` a program that starts Python and waits for it, as it is in a Windows venv."""
    path = tmp_path / "python"
    path.write_text(f'#!/bin/sh\n"{sys.executable}" "$@"\nexit $?\n')
    path.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(path))


def test_behind_a_launcher_only_an_idle_worker_has_hung(launcher):
    def work(is_busy):
        set_deadline(600, idle=1.2)
        end = time.process_time() + 2.5
        while time.process_time() < end:
            time.sleep(0 if is_busy else 600)
        return "done"

    outcomes = dict(supervised(work, [True, False], workers=2))
    assert outcomes[True] == "done"
    assert "hung" in outcomes[False].cause


def test_a_busy_worker_is_not_taken_for_an_idle_one():
    def spin(seconds):
        set_deadline(600, idle=1.2)
        while time.process_time() < seconds:
            pass

    assert list(in_order(spin, [2])) == [None]


@pytest.mark.parametrize("workers", [0, 1])
def test_an_exception_keeps_its_type(workers):
    def refuse(item):
        raise BadInput(f"no {item}")

    with pytest.raises(BadInput, match="no 7"):
        list(supervised(refuse, [7], workers=workers))
    with pytest.raises(ZeroDivisionError):
        list(in_order(str, [7], workers=workers, setup=lambda slot: 1 / slot))


def test_results_in_order_wait_for_a_slow_item_with_few_others_started():
    taken = []
    results = in_order(
        lambda item: time.sleep(item == 0) or item, (taken.append(number) or number for number in range(99)), workers=2
    )
    assert next(results) == 0
    assert len(taken) <= 10
    assert list(results) == list(range(1, 99))
    with pytest.raises(WorkerLost, match="had 5 ended with exit status 5"):
        list(in_order(os._exit, [5]))


def test_workers_of_an_unguarded_script_that_imported_blender_die_when_it_is_killed(tmp_path):
    (tmp_path / "script.py").write_text("""
import ctypes, os
import bpy
from mixcount_gen.core.pool import supervised
def work(item):
    import bpy
    print(os.getpid(), bpy.app.version_string)
    ctypes.PyDLL(None).sleep(600)  # holds the GIL
list(supervised(work, [1]))
""")
    command = [sys.executable, tmp_path / "script.py"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=os.environ) as parent:
        assert parent.stderr.readline().split()[1].startswith("5.")
        parent.kill()
        parent.communicate(timeout=60)  # ends when no process holds the pipe


def test_threads_follow_the_cpus_allotted(monkeypatch):
    assert list(in_order(lambda _: allotted_cpus(), [0], workers=allotted_cpus())) == [1]
    monkeypatch.setenv("SLURM_CPUS_PER_TASK", "1")
    assert allotted_cpus() == 1


@pytest.mark.parametrize(
    ("line", "file"), [("0::/job/step", "job/memory.max"), ("4:memory:/job/step", "memory/memory.limit_in_bytes")]
)
def test_memory_follows_the_limit_of_a_container_or_a_job(tmp_path, monkeypatch, line, file):
    for name, text in {"own": line, "job/step/memory.max": "max\n", file: "3000000\n"}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(machine, "_CGROUPS", tmp_path)
    monkeypatch.setattr(machine, "_OWN_CGROUPS", tmp_path / "own")
    assert allotted_memory() == 3_000_000
    monkeypatch.setenv("SLURM_MEM_PER_NODE", "2")
    assert allotted_memory() == 2 << 20
