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
from mixcount_gen.assets.user.index import Indexed, refuse
from mixcount_gen.assets.user.profiles import Profile
from mixcount_gen.assets.user.records import model_record
from mixcount_gen.assets.user.scan import Survey
from mixcount_gen.assets.user.text.vision import PROMPT, BadReply, VisionModel
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.catalog import MODEL_LABELLED, Catalog, words
from mixcount_gen.core.english import joined
from mixcount_gen.core.errors import BadInput, MixCountError, listing
from mixcount_gen.core.files import digest

_AT_ONCE = 4
_MAX_FAILURES_IN_A_ROW = 5
_TIERS = ("short", "plural", "concise", "detailed")
Model = tuple[Indexed, Profile]


def describe(catalog: Path, vision: VisionModel, cache: Cache, again: bool = False, progress: bool = False) -> int:
    """Returns how many were described. Text that a person wrote is left alone; a model's is too, unless `again`."""
    if not (catalog.is_file() and is_catalog(catalog)):
        raise BadInput(f"{catalog} is not a catalog file. Write one with 'assets scan'.")
    survey = Survey.of(read_catalog(catalog), cache, progress)
    refuse(survey.faults)
    due = [each for each in survey.models if _is_due(each[0].entry, again)]
    changes: dict[tuple[Path, str], dict[str, str]] = {}
    failures, in_a_row = [], 0
    try:
        for (model, profile), reply in tqdm(
            _replies(due, survey, vision, cache), "Describing", len(due), unit="asset", disable=not progress
        ):
            try:
                changes[model.entry.file, model.entry.name], in_a_row = (
                    _text(reply.result(), model.entry, profile, vision),
                    0,
                )
            except BadReply as error:
                failures.append(f"{model.entry.name}: {error}")
                if (in_a_row := in_a_row + 1) == _MAX_FAILURES_IN_A_ROW:
                    break
    finally:
        if changes:  # read again, as a person may have edited it meanwhile
            entries = [
                each.model_copy(update=changes.get((each.file, each.name)) if _is_due(each, again) else None)
                for each in read_catalog(catalog)
            ]
            Survey.of(entries, cache).write(catalog)
    if failures:
        left = f"{len(due) - len(changes):,} of {len(due):,} are not described yet."
        raise MixCountError(listing(f"{left} Run it again, or name another model.", failures))
    return len(changes)


def _is_due(entry: Entry, again: bool) -> bool:
    text = {tier: getattr(entry, tier) for tier in _TIERS}
    return not any(text.values()) or (again and entry.text_by.endswith(_checksum(text)))


def _checksum(text: dict[str, str]) -> str:
    """By which a model's text is known to have been corrected since."""
    return f"({digest(*(' '.join(text[tier].split()) for tier in _TIERS))[:6]})"


def _replies(
    due: Sequence[Model], survey: Survey, vision: VisionModel, cache: Cache
) -> Iterator[tuple[Model, Future[Any]]]:
    """Blender renders in this thread while others wait for replies. Each reply is cached, so a kill loses none."""
    listed = [model for model, _ in survey.models]
    records = [model_record(*each, listed) for each in due]
    store, waiting = Store(Catalog(objects=tuple(records)), cache), deque[tuple[Model, Future[Any]]]()

    def ask(model: Indexed, png: bytes) -> Any:
        key = digest(model.note.digest, model.entry.name, vision.name, PROMPT)
        return cache.get(key, "reply", lambda: vision.describe(png, model.entry.name).model_dump())

    pool = ThreadPoolExecutor(_AT_ONCE)
    try:
        for number, (each, record) in enumerate(zip(due, records, strict=True)):
            waiting.append((each, pool.submit(ask, each[0], _side_by_side(store.views(record.ref)))))
            while waiting and (
                len(waiting) == _AT_ONCE or waiting[0][1].done() or not number
            ):  # a wrong key shows at once
                yield waiting.popleft()
        yield from waiting
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _side_by_side(views: Sequence[Array]) -> bytes:
    """Return the views as one PNG, since some servers take only one image in a request."""
    Image.fromarray(np.hstack(views)[..., :3]).save(content := io.BytesIO(), "png")
    return content.getvalue()


def _text(reply: dict[str, str], entry: Entry, profile: Profile, vision: VisionModel) -> dict[str, str]:
    """No picture shows that a bolt is an M6x20, so that is put back."""
    size = profile.description.attributes.get("size", "")
    text = {
        tier: reply[tier] if words(size) <= words(reply[tier]) else joined(size, reply[tier]) for tier in _TIERS[:3]
    }
    text["detailed"] = reply["detailed"]
    text_by = f"{MODEL_LABELLED} by {vision.name} {_checksum(text)}"
    return {**text, "category": entry.category or reply["category"].lower(), "text_by": text_by}
