"""What a scan prints."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from mixcount_gen.assets.user.scan import Survey
from mixcount_gen.assets.user.unread import ADVICE

_MAX_LISTED = 40


def summary(survey: Survey, passed_over: Sequence[Path], unread: Sequence[Path], everything: bool) -> Iterator[str]:
    """Yield the lines to print: a table of the models, and then what the user should check."""
    limit = None if everything else _MAX_LISTED
    rows = [
        (
            model.entry.name,
            _sides(profile.millimetres) + (f" (unit assumed: {profile.unit})" if profile.is_unit_assumed else ""),
            ", ".join(model.entry.role or profile.roles),
            profile.description.text.concise,
        )
        for model, profile in survey.models
    ]
    widths = [min(50, max(map(len, column))) for column in zip(*rows, strict=True)]
    yield from ("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in rows)
    groups = (model.entry.name for model, profile in survey.models if profile.is_group and not model.entry.role)
    notes = (f"{model.entry.name}: {note}" for model, profile in survey.models for note in profile.notes)
    pairs = (f"{first.name} and {second.name}: {why}" for first, second, why in survey.kept_apart())
    yield from _section("Several loose things, so not counted unless given the role 'object':", groups, limit)
    yield from _section("Never in one scene, unless `differs_from` or other text tells them apart:", pairs, limit)
    yield from _section("Worth a look:", notes, limit)
    yield from _section(f"In formats that are not read. {ADVICE}", map(str, unread), limit)
    heading = "Passed over as collision meshes or copies, unless the catalog lists them:"
    yield from _section(heading, map(str, passed_over), None if everything else 3)
    media = Counter(asset.entry.medium for asset in survey.assets)
    yield f"\nModels: {media['model']:,}. HDRIs: {media['hdri']:,}. Materials: {media['material']:,}."


def _sides(millimetres: Sequence[float]) -> str:
    if not millimetres[0]:
        return "no scale"
    return " x ".join(f"{side:.1f}" if side >= 1 else f"{side:.2g}" for side in millimetres) + " mm"


def _section(heading: str, lines: Iterator[str], limit: int | None) -> Iterator[str]:
    if shown := [f"  {line}" for line in islice(lines, limit)]:
        yield from (f"\n{heading}", *shown)
    if rest := sum(1 for _ in lines):
        yield f"  and {rest:,} more, which --all lists"
