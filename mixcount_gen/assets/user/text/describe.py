"""Having a vision model write the text of a catalog's models."""

import io
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from tqdm import tqdm

from mixcount_gen.assets.prepare import Cache, Store
from mixcount_gen.assets.user.catalog_file import is_catalog, read_catalog
from mixcount_gen.assets.user.entry import Entry
from mixcount_gen.assets.user.index import Indexed, raise_for_faults
from mixcount_gen.assets.user.profiles import Profile
from mixcount_gen.assets.user.records import model_record
from mixcount_gen.assets.user.scan import Survey
from mixcount_gen.assets.user.text.vision import PROMPT, BadReply, VisionModel
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.catalog import MODEL_LABELLED, Catalog, words
from mixcount_gen.core.english import joined
from mixcount_gen.core.errors import BadInput, MixCountError, listing
from mixcount_gen.core.files import digest

_MAX_PARALLEL_REQUESTS = 4
_MAX_FAILURES_IN_A_ROW = 5
_TIERS = ("short", "plural", "concise", "detailed")
ProfiledModel = tuple[Indexed, Profile]


def describe(catalog: Path, vision: VisionModel, cache: Cache, again: bool = False, progress: bool = False) -> int:
    """Have the vision model write each model's text, and return how many it described.

    Text that a person wrote is left alone. So is text that a vision model wrote, unless `again`.
    """
    if not (catalog.is_file() and is_catalog(catalog)):
        raise BadInput(f"{catalog} is not a catalog file. Write one with 'assets scan'.")
    survey = Survey.of(read_catalog(catalog), cache, progress)
    raise_for_faults(survey.faults)
    due = [(model, profile) for model, profile in survey.models if _is_due(model.entry, again)]
    changes: dict[tuple[Path, str], dict[str, str]] = {}
    failures, failures_in_a_row = [], 0
    try:
        for (model, profile), reply in tqdm(
            _replies(due, survey, vision, cache), "Describing", len(due), unit="asset", disable=not progress
        ):
            try:
                changes[model.entry.file, model.entry.name] = _text(reply.result(), model.entry, profile, vision)
                failures_in_a_row = 0
            except BadReply as error:
                failures.append(f"{model.entry.name}: {error}")
                failures_in_a_row += 1
                if failures_in_a_row == _MAX_FAILURES_IN_A_ROW:
                    break
    finally:
        if changes:  # read again, as a person may have edited it meanwhile
            entries = [
                entry.model_copy(update=changes.get((entry.file, entry.name)) if _is_due(entry, again) else None)
                for entry in read_catalog(catalog)
            ]
            Survey.of(entries, cache).write(catalog)
    if failures:
        left = f"{len(due) - len(changes):,} of {len(due):,} are not described yet."
        raise MixCountError(listing(f"{left} Run it again, or name another model.", failures))
    return len(changes)


def _is_due(entry: Entry, again: bool) -> bool:
    """Return whether the entry has no text or, with `again`, has a vision model's that no one has corrected."""
    text = {tier: getattr(entry, tier) for tier in _TIERS}
    return not any(text.values()) or (again and entry.text_by.endswith(_checksum(text)))


def _checksum(text: dict[str, str]) -> str:
    """Return a checksum, which later shows whether a person has corrected the vision model's text."""
    return f"({digest(*(' '.join(text[tier].split()) for tier in _TIERS))[:6]})"


def _replies(
    due: Sequence[ProfiledModel], survey: Survey, vision: VisionModel, cache: Cache
) -> Iterator[tuple[ProfiledModel, Future[Any]]]:
    """Yield each model with its pending reply.

    Blender renders in this thread while other threads wait for replies. Each reply is cached, so none is lost if the
    process is killed.
    """
    listed = [model for model, _ in survey.models]
    records = [model_record(model, profile, listed) for model, profile in due]
    store, waiting = Store(Catalog(objects=tuple(records)), cache), deque[tuple[ProfiledModel, Future[Any]]]()

    def ask(model: Indexed, png: bytes) -> Any:
        key = digest(model.file_record.digest, model.entry.name, vision.name, PROMPT)
        return cache.get(key, "reply", lambda: vision.describe(png, model.entry.name).model_dump())

    pool = ThreadPoolExecutor(_MAX_PARALLEL_REQUESTS)
    try:
        for number, ((model, profile), record) in enumerate(zip(due, records, strict=True)):
            waiting.append(((model, profile), pool.submit(ask, model, _side_by_side(store.views(record.ref)))))
            is_first = number == 0  # its reply is awaited, so that a wrong key shows at once
            while waiting and (len(waiting) == _MAX_PARALLEL_REQUESTS or waiting[0][1].done() or is_first):
                yield waiting.popleft()
        yield from waiting
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _side_by_side(views: Sequence[Array]) -> bytes:
    """Return the views as one PNG, since some servers take only one image in a request."""
    Image.fromarray(np.hstack(views)[..., :3]).save(content := io.BytesIO(), "png")
    return content.getvalue()


def _text(reply: dict[str, str], entry: Entry, profile: Profile, vision: VisionModel) -> dict[str, str]:
    """Return the catalog's fields for a reply. No picture shows that a bolt is an M6x20, so the size is put back."""
    size = profile.description.attributes.get("size", "")
    text = {
        tier: reply[tier] if words(size) <= words(reply[tier]) else joined(size, reply[tier]) for tier in _TIERS[:3]
    }
    text["detailed"] = reply["detailed"]
    text_by = f"{MODEL_LABELLED} by {vision.name} {_checksum(text)}"
    return {**text, "category": entry.category or reply["category"].lower(), "text_by": text_by}
