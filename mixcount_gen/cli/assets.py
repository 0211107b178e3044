"""The `assets` commands, which search, catalog, describe and download assets."""

import os
import shlex
from pathlib import Path
from typing import Annotated, Any

import typer

from mixcount_gen.cli.commands import CacheOption
from mixcount_gen.core.errors import BadInput, suggest

assets = typer.Typer(help="Search, preview, catalog, describe and download assets.", no_args_is_help=True)

Terms = Annotated[
    list[str] | None, typer.Argument(help="Ids, categories, families, tags or words. One match is enough.")
]
Kind = Annotated[str, typer.Option(help="The kind of asset: objects, containers, distractors, materials or hdris.")]
Source = Annotated[str, typer.Option("--from", help="Where to search: builtin, a folder, a file or a catalog.")]
PerFamily = Annotated[int | None, typer.Option(min=1, help="Show at most this many assets per family.")]
_MAX_PICTURES = 400


@assets.command("list")
def list_assets(
    terms: Terms = None,
    kind: Kind = "objects",
    source: Source = "builtin",
    per_family: PerFamily = None,
    cache: CacheOption = None,
) -> None:
    """List the matching assets, with their id, family, size and description."""
    records = _matching_records(terms, kind, source, per_family, cache)
    id_width = max(len(record.ref.id) for record in records)
    family_width = max(len(record.family) for record in records)
    for record in records:
        size = f"{record.size * 1000:.0f} mm" if record.size else ""
        print(
            f"{record.ref.id:{id_width}}  {record.family:{family_width}}  {size:>7}  {record.description.text.concise}"
        )
    print(f"Classes: {len(records):,}. Families: {len({record.family for record in records}):,}.")


@assets.command()
def preview(
    terms: Terms = None,
    out: Annotated[Path, typer.Option(help="The picture to write.")] = Path("preview.png"),
    kind: Kind = "objects",
    source: Source = "builtin",
    per_family: PerFamily = None,
    cache: CacheOption = None,
) -> None:
    """Render the matching assets on one captioned sheet. With no terms, show one per family."""
    from mixcount_gen.assets.browse import previews
    from mixcount_gen.assets.prepare import Cache
    from mixcount_gen.report import captioned_sheet

    if out.suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise BadInput(f"--out: {out} is not a picture's name. End it in .png or .jpg.")
    records = _matching_records(terms, kind, source, per_family or (None if terms else 1), cache)
    if len(records) > _MAX_PICTURES:
        raise BadInput(f"{len(records):,} assets match, and a sheet holds {_MAX_PICTURES}. Lower --per-family.")
    captions = [record.description.text.short for record in records]
    out.parent.mkdir(parents=True, exist_ok=True)
    captioned_sheet(previews(kind, records, Cache(cache), progress=True), captions).save(out)
    print(out)


@assets.command()
def scan(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A folder of models, HDRIs and materials. Subfolders are included.")
    ],
    out: Annotated[Path, typer.Option(help="The catalog to write or update: .yaml or .csv.")] = Path("catalog.yaml"),
    licence: Annotated[str, typer.Option("--licence", "--license", help="The licence of assets that state none.")] = "",
    credit: Annotated[str, typer.Option(help="The credit for assets that state none.")] = "",
    everything: Annotated[bool, typer.Option("--all", help="Print the summary's lists in full.")] = False,
    cache: CacheOption = None,
) -> None:
    """Measure a folder's assets and write an editable catalog of them. Scanning again keeps your edits."""
    from mixcount_gen.assets.prepare import Cache
    from mixcount_gen.assets.user.index import raise_for_faults
    from mixcount_gen.assets.user.scan import passed_over, scan, unread
    from mixcount_gen.assets.user.scan_summary import summary

    folder = _absolute(folder)
    survey = scan(folder, _absolute(out), Cache(cache), {"licence": licence, "credit": credit}, progress=True)
    lines = summary(survey, passed_over(folder, survey), unread(folder), everything)
    print(*lines, f"Wrote {out}.", sep="\n", flush=True)
    raise_for_faults(survey.faults)


@assets.command()
def describe(
    catalog: Annotated[Path, typer.Argument(help="A catalog that `assets scan` wrote.")],
    endpoint: Annotated[
        str, typer.Option(help="The URL of an OpenAI-compatible API. Put its key in $MIXCOUNT_API_KEY.")
    ],
    model: Annotated[str, typer.Option(help="The name of a vision model at that endpoint.")],
    again: Annotated[bool, typer.Option("--again", help="Also replace text that a model wrote before.")] = False,
    cache: CacheOption = None,
) -> None:
    """Send rendered views of each object to a vision model, and save its descriptions in the catalog."""
    from mixcount_gen.assets.prepare import Cache
    from mixcount_gen.assets.user.text.describe import describe
    from mixcount_gen.assets.user.text.vision import VisionModel

    vision = VisionModel(endpoint, model, os.environ.get("MIXCOUNT_API_KEY", "").strip())
    count = describe(_absolute(catalog), vision, Cache(cache), again, progress=True)
    print(f"Newly model-labelled in {catalog}: {count:,}.")


@assets.command()
def fetch(
    library: Annotated[str, typer.Argument(help="The library to download from: polyhaven.")],
    out: Annotated[Path, typer.Option(help="The folder to download into, or to add to.")],
    terms: Annotated[list[str] | None, typer.Argument(help="Ids, categories or tags. One match is enough.")] = None,
    kind: Annotated[
        list[str] | None, typer.Option(help="hdris, materials or models. Repeatable. Default: all three.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, help="At most this many of each kind, the most popular first.")] = 20,
    resolution: Annotated[str, typer.Option(help="The texture resolution: 1k, 2k, 4k or 8k.")] = "1k",
    api: Annotated[str | None, typer.Option(help="The URL of a mirror of the library's API.")] = None,
) -> None:
    """Download assets into a folder with a catalog. Run it again to resume."""
    from mixcount_gen.assets.fetch import polyhaven

    if library.lower().replace("-", "") != "polyhaven":
        raise BadInput(f"There is no library called '{library}'. {suggest(library, ['polyhaven'])}")
    kinds = list(dict.fromkeys(name.lower() for name in kind or polyhaven.TYPES))
    print(polyhaven.CREDIT, flush=True)
    catalog, count = polyhaven.fetch(
        _absolute(out), kinds, terms or [], limit, resolution, api or polyhaven.API, progress=True
    )
    settings = (f"--set assets.{name.replace('models', 'objects')}={shlex.quote(str(out))}" for name in kinds)
    print(f"Assets fetched: {count:,}, listed in {catalog}. To use them: {' '.join(settings)}")


def _absolute(path: Path) -> Path:
    return Path(os.path.abspath(path.expanduser()))  # noqa: PTH100  unlike `resolve`, it keeps links as they were named


def _matching_records(
    terms: list[str] | None, kind: str, source: str, per_family: int | None, cache: Path | None
) -> list[Any]:
    from mixcount_gen.assets.browse import search
    from mixcount_gen.assets.gather import gather
    from mixcount_gen.assets.prepare import Cache
    from mixcount_gen.config import load_config
    from mixcount_gen.core.catalog import KINDS

    if kind not in KINDS:
        raise BadInput(f"--kind: '{kind}' is not a kind of asset. {suggest(kind, KINDS)}")
    sources = getattr(load_config({"assets": {kind: source}}).assets, kind)
    return search(kind, gather(kind, sources, Cache(cache), progress=True), terms or [], per_family)
