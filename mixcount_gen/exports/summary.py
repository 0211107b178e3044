"""The files that every export has: its dataset card, its classes, its credits and its summary."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from importlib import metadata
from pathlib import Path

import yaml

from mixcount_gen.core.errors import first_few
from mixcount_gen.exports.findings import ExportNote, Findings, NoteKind
from mixcount_gen.exports.format import Format
from mixcount_gen.exports.output import SUMMARY_FILE, Output

_UNCREDITED = ExportNote(
    NoteKind.CAUTION, "uncredited", "Assets with no credit or licence on record: check before you publish"
)
_MAX_ASSETS_NAMED = 5


@dataclass(frozen=True)
class Exported:
    """What `export` did. It prints as the command's report."""

    folder: Path
    format: str
    scenes: dict[str, int]  # by split
    records: int  # as the format counts them: images, lines, pairs or conversations
    objects: int  # that count, in those scenes
    notes: dict[str, int]  # by the keys in export.json
    report: str

    def __str__(self) -> str:
        return self.report


def write_summary(name: str, format_: Format, output: Output) -> Exported:
    """Write the card, the classes, the credits and `export.json`, and return what the export did."""
    findings, manifest = output.findings, format_.dataset.manifest
    output.note(_UNCREDITED, sum(not credit for credit in findings.credits.values()))
    notes = sorted(findings.notes.items(), key=lambda item: (list(NoteKind).index(item[0].kind), item[0].key))
    splits = ", ".join(f"{split} {number:,}" for split, number in findings.scenes.items())
    totals = (
        f"Scenes: {findings.scenes.total():,} ({splits}). Records: {findings.records:,}. "
        f"Counted objects: {findings.objects:,}. Classes: {len(findings.classes):,}."
    )
    account = [totals, *_note_lines(notes)]
    classes = sorted(findings.classes.items(), key=lambda item: format_.numbers[item[0]])
    rows = [
        {"number": format_.numbers[id_], "id": id_, "category": description.category, "text": asdict(description.text)}
        for id_, description in classes
    ]
    output.write_json("classes.json", rows)
    output.write_json("credits.json", dict(sorted(findings.credits.items())))
    output.write_lines("README.md", _card(format_, findings, account))
    facts = {
        "format": name,
        "version": metadata.version("mixcount-gen"),
        "options": format_.options.model_dump(exclude_defaults=True),
        "scenes": findings.scenes,
        "records": findings.records,
        "objects": findings.objects,
        "notes": {note.key: {"number": number, "kind": note.kind.value, "text": note.text} for note, number in notes},
        "dataset": manifest.model_dump(mode="json", exclude={"classes", "assets"}),
    }
    output.write_json(SUMMARY_FILE, facts)
    return Exported(
        format_.out,
        name,
        dict(findings.scenes),
        findings.records,
        findings.objects,
        {note.key: number for note, number in notes},
        "\n".join([f"Exported {name} to {format_.out}", *account]),
    )


def _note_lines(notes: list[tuple[ExportNote, int]]) -> Iterator[str]:
    for kind in NoteKind:
        if lines := [f"- {number:,}: {note.text}." for note, number in notes if note.kind is kind]:
            yield from ("", f"{kind.value}:", *lines)


def _card(format_: Format, findings: Findings, account: list[str]) -> Iterator[str]:
    """Yield the lines of the dataset card."""
    if front_matter := format_.front_matter(findings):
        yield from ("---", yaml.safe_dump(front_matter, sort_keys=False).rstrip(), "---", "")
    manifest = format_.dataset.manifest
    rule, held_out = manifest.rule, manifest.settings["splits"]["hold_out"]
    yield from (
        "# A synthetic counting dataset",
        "",
        f"Rendered with mixcount-gen, and exported for {format_.title}. Labels are computed from the 3D scenes.",
        f"An object counts when at least {100 * rule.min_fraction:g}% of it, and {rule.min_pixels} pixels, are visible "
        "at the rendered size.",
        "Splits may share classes." if held_out == "none" else f"No {held_out} is in two splits.",
        f"`classes.json` gives each class's number and text, and `{SUMMARY_FILE}` the settings.",
        "",
        "## Content",
        "",
        *account,
        "",
        "## Credits and licences",
        "",
        "The images show these assets, whose terms go with them. `credits.json` names every one.",
        "",
    )
    assets = defaultdict[str, list[str]](list)
    for asset, credit in sorted(findings.credits.items()):
        assets[credit or "No credit on record"].append(asset)
    for credit, ids in sorted(assets.items()):
        yield f"- {_as_text(credit)}: {_as_text(first_few(ids, _MAX_ASSETS_NAMED))}"


def _as_text(text: str) -> str:
    """Escape the text, so that Markdown shows it as it was typed."""
    return re.sub(r"[\\`*_\[\]<>&#|~]", r"\\\g<0>", " ".join(text.split()))
