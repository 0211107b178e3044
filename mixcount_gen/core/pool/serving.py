"""The inside of a worker process: it answers requests until it is killed, or its parent is."""

import ctypes
import math
import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from typing import IO, Any

import cloudpickle

from mixcount_gen.core.errors import MixCountError

_PR_SET_PDEATHSIG = 1
_to_parent: IO[bytes] | None = None


class WorkerLost(MixCountError):
    """An item's worker crashed, hung or ran out of memory. Work may raise it, to be tried again in a fresh worker."""

    @property
    def cause(self) -> str:
        return str(self)


def set_deadline(seconds: float, idle: float = math.inf) -> None:
    """Give the current item `seconds` from now, in place of its timeout. The work calls this in its worker.

    The worker also counts as hung once it has used no CPU time for `idle` seconds.
    """
    if _to_parent:
        send(_to_parent, "set_deadline", seconds, idle)


def send(pipe: IO[bytes], *message: Any) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def serve() -> None:
    """Answer the parent's requests on standard input and output. This is a worker's main function."""
    global _to_parent
    if sys.platform == "linux":  # elsewhere an orphan ends with its item, when it finds the pipes closed
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    with os.fdopen(os.dup(0), "rb") as from_parent, os.fdopen(os.dup(1), "wb") as _to_parent:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)  # so that what the work prints stays out of the replies
        with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
            _answer(from_parent, _to_parent)
        os._exit(0)


def _answer(from_parent: IO[bytes], to_parent: IO[bytes]) -> None:
    work = None
    while True:
        job, slot, timeout, item = pickle.load(from_parent)
        try:
            if job:
                work, setup = pickle.loads(job)
                if setup:
                    setup(slot)
            set_deadline(timeout)
            assert work is not None
            send(to_parent, "result", cloudpickle.dumps(work(pickle.loads(item))))
        except MemoryError:
            send(to_parent, "error", _pickled_error(WorkerLost("ran out of memory")))
        except Exception as error:
            send(to_parent, "error", _pickled_error(error))


def _pickled_error(error: Exception) -> bytes:
    """Pickle an error with its traceback, or a `RuntimeError` in its place if it cannot be unpickled."""
    trace = "".join(traceback.format_exception(error))
    if not isinstance(error, MixCountError):
        error.add_note(f"In the worker:\n{trace}")
    try:
        pickle.loads(packed := cloudpickle.dumps(error))
    except Exception:
        return pickle.dumps(RuntimeError(trace))
    return packed
