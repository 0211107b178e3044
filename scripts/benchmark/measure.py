"""Measuring the cost of a command, and comparing a figure with its target."""

import json
import resource
import subprocess
import sys
import time
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # the peak of its largest process


class Figure(NamedTuple):
    name: str
    value: float
    minimum: float | None = None
    maximum: float | None = None

    @property
    def is_met(self) -> bool:
        meets_minimum = self.minimum is None or self.value >= self.minimum
        meets_maximum = self.maximum is None or self.value <= self.maximum
        return meets_minimum and meets_maximum

    def __str__(self) -> str:
        target = ""
        if self.minimum:
            target = f"at least {self.minimum}"
        elif self.maximum:
            target = f"at most {self.maximum}"
        return f"{self.name:64}{self.value:10.3f}  {target}{'' if self.is_met else '  MISSED'}"


def command(*arguments: object) -> Cost:
    """Run `mixcount-gen` and return its cost. A new process starts it, as a child inherits its parent's peak memory."""
    line = [sys.executable, __file__, *map(str, arguments)]
    return Cost(*json.loads(subprocess.run(line, stdout=subprocess.PIPE, check=True).stdout))


if __name__ == "__main__":
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-m", "mixcount_gen", *sys.argv[1:]], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stdout + done.stderr)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    print(json.dumps([time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes]))
