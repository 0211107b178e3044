"""The resources that a job array asks Slurm for."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from mixcount_gen.core.errors import BadInput

_CPUS_PER_GPU, _CPUS_WITHOUT_A_GPU = 4, 2
_MINUTES_BY_UNIT = {"d": 1440, "h": 60, "m": 1, "s": 1 / 60}
_TIME_FORMS = (
    r"(?P<m>\d+)(:(?P<s>\d+))?",
    r"(?P<h>\d+):(?P<m>\d+):(?P<s>\d+)",
    r"(?P<d>\d+)-(?P<h>\d+)(:(?P<m>\d+)(:(?P<s>\d+))?)?",
    r"((?P<d>\d+(\.\d+)?)d)?((?P<h>\d+(\.\d+)?)h)?((?P<m>\d+)m(in)?)?",
)
_MEGABYTES_BY_UNIT = {"": 1, "m": 1, "g": 1 << 10, "t": 1 << 20}
_MIN_MEGABYTES = 500
_MAX_TASKS = 100_000
_RESERVED_OPTIONS = {"array", "dependency", "error", "job-name", "nodes", "ntasks", "output", "signal", "time"}


@dataclass(frozen=True)
class Allocation:
    """The number of Slurm tasks, and the resources of each.

    `time`, `mem`, `cpus` and `gpus` are per task. `options` holds any other sbatch options, by their long names.
    """

    tasks: int
    partition: str | None = None
    account: str | None = None
    time: str | int = "4h"
    mem: str | None = None
    cpus: int | None = None
    gpus: int = 0
    max_concurrent: int | None = None
    options: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name, minimum in {"tasks": 1, "cpus": 1, "gpus": 0, "max_concurrent": 1}.items():
            value = getattr(self, name)
            if value is not None and not (isinstance(value, int) and minimum <= value <= _MAX_TASKS):
                option = name.replace("_", "-")
                raise BadInput(f"--{option}: got {value!r}. Write a whole number from {minimum} to {_MAX_TASKS:,}.")
        for name, value in self.sbatch_options().items():
            if not re.fullmatch(r"[a-z][a-z-]*", name) or not str(value).isprintable():
                raise BadInput(f"sbatch's option {name!r} cannot be {value!r}. Write its long name, such as qos=low.")
        if reserved := _RESERVED_OPTIONS.intersection(self.sbatch_options()):
            raise BadInput(f"--slurm {min(reserved)}: submit sets that option itself. See its --help.")
        _ = self.minutes  # raises if the time cannot be read

    @property
    def cpus_per_task(self) -> int:
        return self.cpus or _CPUS_PER_GPU * self.gpus or _CPUS_WITHOUT_A_GPU

    @property
    def concurrent_tasks(self) -> int:
        return min(self.tasks, self.max_concurrent or self.tasks)

    @property
    def minutes(self) -> int:
        """The time limit of a task, rounded up to whole minutes."""
        for pattern in _TIME_FORMS:
            match = re.fullmatch(pattern, str(self.time).lower().replace(" ", ""))
            parts = match.groupdict("0") if match else {}
            if minutes := math.ceil(sum(float(count) * _MINUTES_BY_UNIT[unit] for unit, count in parts.items())):
                return minutes
        raise BadInput(f"--time: got '{self.time}'. Write it as sbatch does, such as 90 or 4:00:00, or as 4h or 2d.")

    def sbatch_options(self) -> dict[str, Any]:
        """Return the options to pass to sbatch, by their long names."""
        named = {
            "partition": self.partition,
            "account": self.account,
            "mem": None if self.mem is None else f"{_megabytes(self.mem)}M",
            "gpus-per-node": self.gpus or None,
            "cpus-per-task": self.cpus_per_task,
            "requeue": True,
        }
        others = {name.strip().lstrip("-").lower().replace("_", "-"): value for name, value in self.options.items()}
        return {name: value for name, value in (named | others).items() if value is not None}


def _megabytes(text: str) -> int:
    """Parse an amount of memory such as `8G`. A bare number is in megabytes, as for sbatch."""
    match = re.fullmatch(r"(\d+(?:\.\d+)?)(?:([mgt])i?b?)?", str(text).lower().replace(" ", ""))
    megabytes = math.ceil(float(match[1]) * _MEGABYTES_BY_UNIT[match[2] or ""]) if match else 0
    if megabytes < _MIN_MEGABYTES:
        raise BadInput(f"--mem: got '{text}'. Write at minimum {_MIN_MEGABYTES}M, with its unit, such as 8G.")
    return megabytes
