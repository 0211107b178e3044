"""Searching a catalog, and picturing what is found."""

from collections.abc import Sequence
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
    """The records that any term names or, failing that, describes: by family, and thinned evenly to `per_family`."""
    found = (
        {record for term in terms for record in Catalog(**{kind: tuple(records)}).find(term, kind)}
        if terms
        else records
    )
    ordered = sorted(found, key=lambda record: (record.family, record.description.category, record.ref.id))
    families = (list(members) for _, members in groupby(ordered, lambda record: record.family))
    return [record for members in families for record in _thinned(members, per_family or len(members))]


def pictures(kind: str, records: Sequence[Record[Any]], cache: Cache, progress: bool = False) -> list[Array]:
    store = Store(Catalog(**{kind: tuple(records)}), cache)
    draw = {"materials": store.swatch, "hdris": store.panorama}.get(kind, store.external_exemplar)
    return [
        draw(record.ref)[..., :3] for record in tqdm(records, "Rendering", unit="asset", delay=2, disable=not progress)
    ]


def _thinned(members: list[Record[Any]], most: int) -> list[Record[Any]]:
    return [members[position] for position in np.unique(((np.arange(most) + 0.5) * len(members) / most).astype(int))]
