"""Searching a catalog, and picturing what is found."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import Any

import numpy as np
from tqdm import tqdm

from mixcount_gen.assets.prepare import Cache, Store
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.catalog import Catalog, Record


def search(
    kind: str, records: Sequence[Record[Any]], terms: Sequence[str], per_family: int | None = None
) -> list[Record[Any]]:
    """Return the records that any term names or, failing that, describes.

    They are sorted by family, and each family is thinned evenly to `per_family` records.
    """
    found: Collection[Record[Any]] = records
    if terms:
        catalog = Catalog(**{kind: tuple(records)})
        found = {record for term in terms for record in catalog.find(term, kind)}
    ordered = sorted(found, key=lambda record: (record.family, record.description.category, record.ref.id))
    families = (list(members) for _, members in groupby(ordered, lambda record: record.family))
    return [record for members in families for record in _thinned(members, per_family or len(members))]


def previews(kind: str, records: Sequence[Record[Any]], cache: Cache, progress: bool = False) -> list[Array]:
    """Return an RGB preview of each record."""
    store = Store(Catalog(**{kind: tuple(records)}), cache)
    draw = {"materials": store.swatch, "hdris": store.panorama}.get(kind, store.external_exemplar)
    return [
        draw(record.ref)[..., :3] for record in tqdm(records, "Rendering", unit="asset", delay=2, disable=not progress)
    ]


def _thinned(members: list[Record[Any]], count: int) -> list[Record[Any]]:
    """Return at most `count` members, evenly spaced."""
    return [members[position] for position in np.unique(((np.arange(count) + 0.5) * len(members) / count).astype(int))]
