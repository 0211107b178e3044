"""Catalog records of users' assets."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mixcount_gen.assets.prepare.cache import Cache
from mixcount_gen.assets.user.entry import Entry
from mixcount_gen.assets.user.index import Indexed
from mixcount_gen.assets.user.profiles import Measured, Profile, profiles
from mixcount_gen.assets.user.text.names import parse_name
from mixcount_gen.assets.user.text.wording import category_of, describe_by_name
from mixcount_gen.core.catalog import MODEL_LABELLED, TRUE_SIZE, AssetRef, Description, Record, slug
from mixcount_gen.core.files import digest


def profiled(models: Sequence[Indexed], cache: Cache, keeps_scale: bool = True) -> Sequence[Profile]:
    """Return each model's profile. They are cached all together, as each depends on the other models."""

    def make() -> list[Profile]:
        measured = [
            Measured(model.entry, model.file_record.about.get("title", ""), model.appearance()) for model in models
        ]
        return profiles(measured, keeps_scale)

    inputs = [vars(model.entry) | {"file": (model.entry.file.name, model.file_record.digest)} for model in models]
    return cache.get(digest(ascii([inputs, keeps_scale])), "profiles", make) if models else ()


def model_record(model: Indexed, profile: Profile, all_models: Sequence[Indexed]) -> Record[Any]:
    record, category = _record(model, profile.description, profile.size), profile.description.category
    return replace(
        record,
        tags=record.tags | ({TRUE_SIZE} if profile.keeps_its_size else set()),
        family=slug(category) or category,
        near_duplicates=frozenset(all_models[number].file_record.digest for number in profile.near_duplicates),
        lookalikes=frozenset(all_models[number].file_record.digest for number in profile.lookalikes),
    )


def picture_record(picture: Indexed) -> Record[Any]:
    """Return the record of an HDRI or a material."""
    entry = picture.entry
    return _record(
        picture, describe_by_name(entry.short or entry.category or entry.name), entry.size_mm and entry.size_mm / 1000
    )


def placeholder_records(entries: Sequence[Entry], cache: Cache) -> list[Record[Any]]:
    """Return records that match any name that the entries might, so that what a run leaves out need not be read."""

    def make() -> list[list[str]]:
        return [[category_of(parse_name(entry.name), is_part) for is_part in (False, True)] for entry in entries]

    categories = cache.get(digest(ascii([entry.name for entry in entries])), "categories", make)
    nameless = describe_by_name("")
    return [
        Record(
            AssetRef(entry.id, "unread"),
            nameless,
            NotImplemented,
            tags=_tags(entry) | {TRUE_SIZE, *map(slug, [entry.category] if entry.category else possible_categories)},
            family=entry.id,
        )
        for entry, possible_categories in zip(entries, categories, strict=True)
    ]


def credit_of(asset: Indexed) -> dict[str, str]:
    """Return the asset's credit and licence: the catalog's, or else those within its file."""
    return {
        field: getattr(asset.entry, field) or asset.file_record.about.get(field, "") for field in ("credit", "licence")
    }


def _record(asset: Indexed, description: Description, size: float | None) -> Record[Any]:
    entry, (credit, licence) = asset.entry, credit_of(asset).values()
    credit = f"{credit or entry.name} ({licence})" if licence else credit
    return Record(
        AssetRef(entry.id, asset.file_record.digest),
        description,
        asset.load,
        size,
        tags=_tags(entry),
        credit=credit,
        family=entry.id,
    )


def _tags(entry: Entry) -> frozenset[str]:
    return frozenset(map(slug, entry.tags)) | ({MODEL_LABELLED} if entry.text_by.startswith(MODEL_LABELLED) else set())
