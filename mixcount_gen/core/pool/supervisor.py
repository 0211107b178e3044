"""Handing items to long-lived workers, and replacing those that crash, hang or run out of memory."""

import math
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

import cloudpickle

from mixcount_gen.core.pool.machine import allotted_cpus, cpu_share
from mixcount_gen.core.pool.serving import WorkerLost
from mixcount_gen.core.pool.worker import Worker

Item = TypeVar("Item")
Result = TypeVar("Result")
Setup = Callable[[int], object] | None
_TICK_SECONDS = 0.5
_AHEAD_PER_WORKER = 4


def supervised(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    *,
    workers: int | None = None,
    timeout: float | None = None,
    tries: int = 1,
    setup: Setup = None,
    cpus: int | None = None,
) -> Generator[tuple[Item, Result | WorkerLost], None, None]:
    """Yield each item with `work(item)` as they finish, or with a `WorkerLost` if its worker died on all `tries`.

    `work` and `setup` may be closures. They are sent once to each worker, together, so they can share state. `setup` is
    given the worker's number, from 0, which a replacement inherits. What either raises is raised here. `timeout` is in
    seconds for each item. Workers start as items need them, and are gone when the iterator ends or is dropped. By
    default there is one for each CPU; with 0, the work is done in this process, unsupervised. They share `cpus`,
    by default all that are allotted.
    """
    with closing(_WorkerPool(work, setup, workers, timeout, tries, cpus)) as pool:
        for task, outcome in pool.outcomes(items, math.inf):
            yield task.item, outcome


def in_order(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    *,
    workers: int | None = None,
    timeout: float | None = None,
    tries: int = 1,
    setup: Setup = None,
) -> Generator[Result, None, None]:
    """Yield `work(item)` for each item in order, keeping at most a few results for each worker in memory.

    A `WorkerLost` is raised. The arguments are those of `supervised`.
    """
    waiting: dict[int, Any] = {}
    next_number = 0
    with closing(_WorkerPool(work, setup, workers, timeout, tries)) as pool:
        for task, outcome in pool.outcomes(items, _AHEAD_PER_WORKER * pool.size):
            if isinstance(outcome, WorkerLost):
                raise WorkerLost(f"The worker that had {task.item!s:.80} {outcome}.")
            waiting[task.number] = outcome
            while next_number in waiting:
                yield waiting.pop(next_number)
                next_number += 1


@dataclass
class _PoolTask:
    number: int
    item: Any
    tries: int = 0


class _WorkerPool:
    """Numbered slots, each with a worker that is started when it is needed and replaced when it dies."""

    def __init__(
        self,
        work: Callable[[Any], Any],
        setup: Setup,
        workers: int | None,
        timeout: float | None,
        tries: int,
        cpus: int | None = None,
    ) -> None:
        self._cpus = cpus or allotted_cpus()
        self.size = self._cpus if workers is None else workers
        self._work, self._setup, self._timeout, self._tries = work, setup, timeout or math.inf, tries
        self._job = cloudpickle.dumps((work, setup)) if self.size else b""
        self._workers: dict[int, Worker] = {}
        self._tasks: dict[int, _PoolTask] = {}  # both by slot
        self._finished: SimpleQueue[Worker] = SimpleQueue()

    def outcomes(self, items: Iterable[Any], ahead: float) -> Iterator[tuple[_PoolTask, Any]]:
        """Yield each task with its outcome. None starts more than `ahead` places after the oldest unfinished one."""
        tasks = (_PoolTask(*numbered) for numbered in enumerate(items))
        if not self.size:
            yield from self._run_in_this_process(tasks)
        started = 0
        finished: list[tuple[_PoolTask, Any]] = []
        while self.size:
            oldest = min((task.number for task in self._tasks.values()), default=started)
            for slot in range(self.size):
                if slot not in self._tasks and started - oldest < ahead and (task := next(tasks, None)):
                    self._start(slot, task)
                    started += 1
            yield from finished  # only now, so that the workers are busy while the caller is
            if not self._tasks:
                return
            finished = self._collect(self._next_finished())

    def close(self) -> None:
        for worker in self._workers.values():
            worker.kill()
        for worker in self._workers.values():
            worker.close()

    def _run_in_this_process(self, tasks: Iterable[_PoolTask]) -> Iterator[tuple[_PoolTask, Any]]:
        for task in tasks:
            if self._setup and not task.number:
                self._setup(0)
            try:
                outcome = self._work(task.item)
            except WorkerLost as lost:
                outcome = lost
            yield task, outcome

    def _start(self, slot: int, task: _PoolTask) -> None:
        if slot in self._workers and not self._workers[slot].is_alive:
            self._workers.pop(slot).close()
        if slot not in self._workers:
            self._workers[slot] = Worker(self._job, slot, cpu_share(self._cpus, self.size), self._finished)
        task.tries += 1
        self._tasks[slot] = task
        self._workers[slot].start(task.item, self._timeout)

    def _next_finished(self) -> int:
        """Wait for a worker to answer or die, and return its slot. Meanwhile, kill those that run out of time."""
        while True:
            began, finished = time.monotonic(), None
            with suppress(Empty):
                finished = self._finished.get(timeout=_TICK_SECONDS)
            # Time is counted in ticks, so that a job that was suspended for an hour does not seem to have hung.
            waited = min(time.monotonic() - began, 2 * _TICK_SECONDS)
            for slot in self._tasks:
                if self._workers[slot] is not finished:
                    self._workers[slot].add_elapsed(waited)
            if finished:
                return next(slot for slot in self._tasks if self._workers[slot] is finished)

    def _collect(self, slot: int) -> list[tuple[_PoolTask, Any]]:
        """Return a slot's task with its outcome, or nothing if the task was lost and has been started again."""
        task, outcome = self._tasks.pop(slot), self._workers[slot].outcome()
        if isinstance(outcome, WorkerLost):
            self._workers.pop(slot).close()
            if task.tries < self._tries:
                self._start(slot, task)
                return []
        return [(task, outcome)]
