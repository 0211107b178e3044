"""A worker process, as its parent sees it."""

import math
import os
import pickle
import re
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from tempfile import gettempdir
from threading import Thread
from typing import Any

import cloudpickle
import psutil

from mixcount_gen.core.files import temporary_folder
from mixcount_gen.core.pool.serving import WorkerLost, send

# A new interpreter that never runs the parent's script, which therefore needs no `__main__` guard. Ctrl-C reaches the
# whole process group, and is the parent's to handle.
_PROGRAM = (
    "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[1:]; "
    "from mixcount_gen.core.pool.serving import serve; serve()"
)
_ADDED_BY_BLENDER = re.compile(r"[\\/]bpy[\\/]\d+\.\d+[\\/]")  # they hold a package `bpy` that hides the real one
_SECONDS_TO_START, _SECONDS_TO_DIE = 900, 5


def _cpu_seconds(pid: int) -> float:
    """Return the CPU time of a process and its descendants. In a Windows venv, the process is only a launcher."""
    parent = psutil.Process(pid)
    return sum(sum(process.cpu_times()[:4]) for process in (parent, *parent.children(recursive=True)))


@dataclass
class _TimeBudget:
    """How long an item may take, in all and without using CPU time, and how much of each it has used."""

    seconds: float
    idle_seconds: float = math.inf
    used: float = 0.0
    used_idle: float = 0.0
    cpu_seconds: float = 0.0

    def add_elapsed(self, seconds: float, pid: int) -> None:
        self.used += seconds
        self.used_idle += seconds
        if self.used_idle > self.idle_seconds / 10:  # reading CPU time is too slow to do for every quick item
            with suppress(psutil.Error):
                if (cpu_seconds := _cpu_seconds(pid)) != self.cpu_seconds:  # it can fall, when a child ends
                    self.used_idle, self.cpu_seconds = 0.0, cpu_seconds

    @property
    def is_spent(self) -> bool:
        return self.used > self.seconds or self.used_idle > self.idle_seconds


class Worker:
    """A process that works on one item at a time, and puts itself on `finished` whenever it has an outcome."""

    def __init__(self, job: bytes, slot: int, environment: dict[str, str], finished: "SimpleQueue[Worker]") -> None:
        self._job: bytes | None = job
        self._slot, self._finished = slot, finished
        self._cleanup = ExitStack()
        temporary = self._cleanup.enter_context(temporary_folder(Path(gettempdir())))
        paths = (path for path in map(str, sys.path) if not _ADDED_BY_BLENDER.search(path))
        self._process: Any = subprocess.Popen(
            [sys.executable, "-P", "-u", "-c", _PROGRAM, *paths],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | environment | {"TMPDIR": str(temporary)},  # a killed worker cannot tidy up
        )
        self._reply: tuple[str, Any] | None = None
        self._budget = _TimeBudget(math.inf)

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def start(self, item: Any, timeout: float) -> None:
        request = (self._job, self._slot, timeout, cloudpickle.dumps(item))
        self._job, self._reply, self._budget = None, None, _TimeBudget(_SECONDS_TO_START)
        Thread(target=self._exchange, args=request, daemon=True).start()

    def add_elapsed(self, seconds: float) -> None:
        """Count these seconds against the current item, and kill the process if its time is up."""
        self._budget.add_elapsed(seconds, self._process.pid)
        if self._budget.is_spent:
            self.kill()

    def outcome(self) -> Any:
        """Return the item's result, or a `WorkerLost`. An error that the work raised is raised here."""
        if self._reply is None:
            return WorkerLost(self._cause_of_death())
        kind, value = self._reply[0], pickle.loads(self._reply[1])
        if kind == "error" and not isinstance(value, WorkerLost):
            raise value
        return value

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        """Kill the process, and release its pipes and its temporary folder."""
        self.kill()
        with suppress(subprocess.TimeoutExpired):  # a process that is stuck in a dead mount outlives SIGKILL
            self._process.wait(_SECONDS_TO_DIE)
            for pipe in (self._process.stdout, self._process.stdin):
                with suppress(OSError):
                    pipe.close()
        self._cleanup.close()

    def _exchange(self, *request: Any) -> None:
        """Send a request and wait for its reply, applying each `set_deadline` on the way. This runs in a thread."""
        with suppress(EOFError, OSError, ValueError, pickle.UnpicklingError):  # it died
            send(self._process.stdin, *request)
            while (message := pickle.load(self._process.stdout))[0] == "set_deadline":
                self._budget = _TimeBudget(*message[1:])
            self._reply = message
        self._finished.put(self)

    def _cause_of_death(self) -> str:
        if self._budget.is_spent:
            return f"hung, and was stopped after {self._budget.used:,.0f} s"
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_DIE)
        if (status := self._process.returncode or 0) >= 0:
            return f"ended with exit status {status}"
        name = {member.value: member.name for member in signal.Signals}.get(-status, f"signal {-status}")
        return "was killed, most likely for running out of memory" if name == "SIGKILL" else f"crashed with {name}"
