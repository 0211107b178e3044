"""What runs write about themselves, in `runs/` and `failures/`. No scene depends on it."""

import uuid
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from mixcount_gen.core.files import has_ended
from mixcount_gen.dataset.paths import DatasetPaths

Value = TypeVar("Value", bound=BaseModel)
now = partial(datetime.now, UTC)
_MAX_SILENCE = timedelta(minutes=10)


class RunRecord(BaseModel):
    """A run's settings and progress, written when it starts and again as it goes."""

    id: str = Field(default_factory=lambda: f"{now():%Y%m%dT%H%M%S}-{uuid.uuid4().hex[:8]}")
    state: Literal["submitted", "running", "ended"] = "ended"
    started: AwareDatetime = Field(default_factory=now)
    updated: AwareDatetime = Field(default_factory=now)
    scenes: int  # that the dataset should hold
    shard: tuple[int, int] = (0, 1)
    made: int = 0
    failed: list[int] = []
    versions: dict[str, str] = {}
    device: str | None = None
    gpus: list[str] = []
    samples: int | None = None
    cpus: int | None = None
    workers: int | None = None
    seconds: dict[str, float] = {}  # by stage, summed over the scenes
    relaxed: dict[str, int] = {}  # by what was changed, the scenes that needed it
    process: str | None = None

    @property
    def is_live(self) -> bool:
        """Whether the run seems to be still going. One that was killed outright never says that it ended."""
        if self.state != "running" or (self.process and has_ended(self.process)):
            return False
        between_scenes = (self.updated - self.started) / max(1, self.made)
        return now() - self.updated < _MAX_SILENCE + 3 * between_scenes


class Failure(BaseModel):
    index: int
    reason: str
    traceback: str | None = None  # of an error that was not foreseen


def read_runs(paths: DatasetPaths) -> list[RunRecord]:
    return sorted(_read_all(paths.runs, RunRecord), key=lambda record: record.started)


def read_failures(paths: DatasetPaths) -> list[Failure]:
    return sorted(_read_all(paths.failures, Failure), key=lambda failure: failure.index)


def _read_all(folder: Path, kind: type[Value]) -> Iterator[Value]:
    for path in folder.glob("*.json"):
        with suppress(OSError, ValidationError):  # a run may replace or remove a file at any moment
            yield kind.model_validate_json(path.read_bytes())
