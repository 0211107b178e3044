"""Downloading Poly Haven's HDRIs, materials and models into a folder with a catalog."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

import httpx
from pydantic import BaseModel, TypeAdapter, ValidationError
from tqdm import tqdm

from mixcount_gen.assets.fetch.download import Remote, download, path_inside
from mixcount_gen.assets.fetch.web import Transient, checked, client_for, with_retries
from mixcount_gen.assets.user.catalog_file import append_to_catalog
from mixcount_gen.assets.user.entry import Entry
from mixcount_gen.assets.user.listing import catalog_in
from mixcount_gen.core.catalog import words
from mixcount_gen.core.errors import BadInput, MixCountError, listing, suggest

API = "https://api.polyhaven.com"
CREDIT = "Assets from Poly Haven (polyhaven.com), under CC0."
TYPES = {"hdris": "hdris", "materials": "textures", "models": "models"}
_MAPS = {
    "diff": ("diffuse", "diff", "col_1", "col_01", "col1", "col"),
    "nor_gl": ("nor_gl",),
    "rough": ("rough",),
    "metal": ("metal",),
}


class Offer(BaseModel):
    """An asset as Poly Haven's API lists it."""

    name: str = ""
    category: str | None = None  # a path, such as Leisure/Sports/Balls
    attributes: dict[str, Any] | None = None
    categories: list[str] = []  # deprecated for the two above, but with terms that they lack
    tags: list[str] = []
    authors: dict[str, Any] = {}
    dimensions: list[float | None] | None = None  # mm
    download_count: int = 0

    @property
    def labels(self) -> list[str]:
        """Return the levels of its category, and what its attributes say, such as 'indoor' or 'pure sky'."""
        labels = [*(self.category or "").split("/"), *self.categories]
        for key, value in (self.attributes or {}).items():
            if value is True:
                labels.append(key)
            else:
                labels += value if isinstance(value, list) else [value]
        texts = (label.replace("_", " ").lower() for label in labels if label and isinstance(label, str))
        return list(dict.fromkeys(texts))


@dataclass(frozen=True)
class Wanted:
    """An asset to download: its catalog entry, and where each of its files goes."""

    entry: Entry
    files: Mapping[Path, Remote]


def fetch(
    out: Path,
    kinds: Sequence[str],
    terms: Sequence[str],
    limit: int,
    resolution: str,
    api: str = API,
    progress: bool = False,
) -> tuple[Path, int]:
    """Download the most popular assets of each kind that a term names or describes.

    Return the path of the catalog, and the number of assets.
    """
    if unknown := [kind for kind in kinds if kind not in TYPES]:
        raise BadInput(f"--kind: Poly Haven has no '{unknown[0]}'. {suggest(unknown[0], TYPES)}")
    if out.is_file():
        raise BadInput(f"--out: {out} is a file. Name a folder.")
    client, failures = client_for(api, "--api", {}), []
    listed = [(kind, name, offer) for kind in kinds for name, offer in _chosen(client, kind, terms)[:limit]]
    if not listed:
        raise BadInput(f"Nothing on Poly Haven matches {' or '.join(map(repr, terms))}.")
    wanted: list[Wanted] = []
    for kind, name, offer in tqdm(listed, "Listing", unit="asset", delay=1, disable=not progress):
        try:
            wanted.append(_wanted(client, out, kind, name, offer, resolution.lower()))
        except MixCountError as error:
            failures.append(f"{name!r:.80}: {error}.")
    catalog, done = catalog_in(out) or out / "catalog.yaml", []
    total = sum(remote.size for asset in wanted for remote in asset.files.values())
    try:
        with tqdm(desc="Downloading", total=total, unit="B", unit_scale=True, disable=not progress) as bar:
            for asset in wanted:
                try:
                    for path, remote in asset.files.items():
                        download(client, remote, path, bar.update)
                    done.append(asset.entry)
                except MixCountError as error:
                    failures.append(f"{asset.entry.name}: {error}.")
    finally:
        if done:
            append_to_catalog(catalog, done)
    if failures:
        left = f"{len(failures):,} of {len(listed):,} assets were not fetched."
        raise MixCountError(listing(f"{left} Run it again to go on.", failures))
    return catalog, len(done)


def _chosen(client: httpx.Client, kind: str, terms: Sequence[str]) -> list[tuple[str, Offer]]:
    """Return the assets that match a term: those that a term names first, and then the most downloaded."""
    offers = _get(client, f"assets?type={TYPES[kind]}", dict[str, Offer])

    def is_meant(name: str, offer: Offer) -> bool:
        offer_words = words(" ".join([offer.name, *offer.labels, *offer.tags]))
        return not terms or any(term == name or (term not in offers and words(term) <= offer_words) for term in terms)

    names = [name for name, offer in offers.items() if is_meant(name, offer)]
    names.sort(key=lambda name: (name not in terms, -offers[name].download_count))
    return [(name, offers[name]) for name in names]


def _wanted(client: httpx.Client, out: Path, kind: str, name: str, offer: Offer, resolution: str) -> Wanted:
    """Return what to download for one asset.

    Its main file comes last, so that an interrupted download is not mistaken for an asset.
    """
    path_inside(out, name.replace("/", "//"))
    offered = {key.lower(): value for key, value in _get(client, f"files/{quote(name)}", dict[str, Any]).items()}
    files = {
        path_inside(out, f"{kind}/{relative}"): remote for relative, remote in _files(offered, kind, name, resolution)
    }
    width = offer.dimensions[0] if kind == "materials" and offer.dimensions else None
    credit = ", ".join([*offer.authors, "Poly Haven"])
    tags = [label for label in offer.labels if ":" not in label]
    cells: dict[str, Any] = {"tags": tags, "licence": "CC0", "credit": credit}
    if width:
        cells["size_mm"] = width
    try:
        return Wanted(Entry.model_validate({"file": [*files][-1], "name": name, **cells}), files)
    except ValidationError as error:
        raise MixCountError(f"its {error.errors()[0]['loc'][0]} cannot be used") from None


def _files(offered: Mapping[str, Any], kind: str, name: str, resolution: str) -> Iterator[tuple[str, Remote]]:
    """Yield the relative path and the source of each of an asset's files."""

    def remote_file(key: str, file_format: str) -> Remote:
        try:
            return Remote.model_validate(offered[key][resolution][file_format])
        except (LookupError, TypeError, ValidationError):
            raise MixCountError(f"it has no {key} file of {resolution} as {file_format}") from None

    if kind == "hdris":
        yield f"{name}_{resolution}.hdr", remote_file("hdri", "hdr")
    elif kind == "models":
        model = remote_file("gltf", "gltf")
        yield from ((f"{name}/{relative}", remote) for relative, remote in model.include.items())
        yield f"{name}/{name}_{resolution}.gltf", model
    else:
        for role, keys in reversed(_MAPS.items()):
            if key := next((key for key in keys if key in offered), "diffuse" if role == "diff" else None):
                yield f"{name}/{name}_{role}_{resolution}.jpg", remote_file(key, "jpg")


def _get(client: httpx.Client, path: str, shape: Any) -> Any:
    """Return the API's reply, validated as the type `shape`."""

    def request() -> bytes:
        try:
            return checked(client.get(path, follow_redirects=True)).content
        except httpx.RequestError as error:
            raise Transient(f"{client.base_url.host} did not answer: {error}") from None

    try:
        return TypeAdapter(shape).validate_json(with_retries(request))
    except ValidationError:
        raise MixCountError(f"{client.base_url.host} did not answer as Poly Haven's API does") from None
