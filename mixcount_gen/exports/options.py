"""What to export, and how."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, field_validator

from mixcount_gen.core.errors import BadInput, suggest
from mixcount_gen.exports.formats import formats_with
from mixcount_gen.labels.density import Sigma, Size
from mixcount_gen.labels.schema import Annotation

_MIN_SIDE, _MAX_SIDE = 16, 8192


def _normalized(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _names(value: Any) -> Any:
    """Return a tuple of distinct names, from one name or several, given in a list or between commas."""
    given = [value] if isinstance(value, str) else value
    if not isinstance(given, list | tuple | set):
        return value
    return tuple(dict.fromkeys(_normalized(name) for item in given for name in str(item).split(",") if name.strip()))


class Options(BaseModel):
    """The options of an export. Each is a keyword of `export` and, with hyphens, an option of the command."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    split: Annotated[tuple[Literal["train", "val", "test"], ...], BeforeValidator(_names)] = ()
    text: Annotated[Literal["short", "concise", "detailed"], BeforeValidator(_normalized)] = "short"
    size: int | Size | None = None  # the height alone, or the width and the height
    tag: Annotated[tuple[str, ...], BeforeValidator(_names)] = ()
    without_tag: Annotated[tuple[str, ...], BeforeValidator(_names)] = ()
    min_count: int = Field(0, ge=0)
    max_count: int | None = Field(None, ge=0)
    fully_counted: bool = False
    copy_images: bool = True
    sigma: Sigma = 8.0
    points_only: bool = False
    segment: bool = False
    maps: bool = False
    shard_scenes: int = Field(500, ge=1)

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> "Options":
        """Return the options with these values, or raise `BadInput`. A value of None means the default."""
        if unknown := [name for name in given if name not in cls.model_fields]:
            raise BadInput(f"There is no export option called '{unknown[0]}'. {suggest(unknown[0], cls.model_fields)}")
        try:
            return cls(**{name: value for name, value in given.items() if value is not None})
        except ValidationError as error:
            first = error.errors()[0]
            reason = first["msg"].removeprefix("Value error, ").replace("Input should", "it must")
            raise BadInput(f"{flag(str(first['loc'][0]))}: {reason}, not {first['input']!r}.") from error

    @field_validator("size", mode="before")
    @classmethod
    def _parse_size(cls, value: Any) -> Any:
        sides = value if isinstance(value, list | tuple) else re.split("[xX*,\N{MULTIPLICATION SIGN}]", str(value))
        pixels = [int(text) if (text := str(side).strip()).isdecimal() else 0 for side in sides]
        if len(pixels) not in (1, 2) or not all(_MIN_SIDE <= side <= _MAX_SIDE for side in pixels):
            raise ValueError(f"it must be HEIGHT or WIDTHxHEIGHT, in pixels from {_MIN_SIDE} to {_MAX_SIDE}")
        return pixels[0] if len(pixels) == 1 else tuple(pixels)

    @field_validator("sigma", mode="before")
    @classmethod
    def _parse_sigma(cls, value: Any) -> Any:
        if not re.fullmatch(r"adaptive|\d+\.?\d*|\.\d+", text := _normalized(str(value))):
            raise ValueError("it must be 'adaptive' or a number of pixels")
        return text

    @property
    def has_filters(self) -> bool:
        return bool(self.tag or self.without_tag or self.min_count or self.fully_counted) or self.max_count is not None

    def check_for(self, format_name: str) -> None:
        """Refuse an option that is meant for other formats."""
        for option in self.model_dump(exclude_defaults=True):
            formats = formats_with(option)
            if formats and format_name not in formats:
                raise BadInput(f"{flag(option)} is not an option of this format. Leave it out.")

    def admits(self, annotation: Annotation) -> bool:
        """Return whether a scene passes the filters."""
        tags = {tag.lower() for tag in annotation.tags}
        count = sum(target.count for target in annotation.classes)
        visible = sum(instance.role == "target" for instance in annotation.instances)
        return (
            tags.issuperset(self.tag)
            and tags.isdisjoint(self.without_tag)
            and count >= self.min_count
            and (self.max_count is None or count <= self.max_count)
            and not (self.fully_counted and count < visible)
        )

    def size_for(self, source: Size) -> Size:
        """Return the size at which an image of this size is exported."""
        if isinstance(self.size, int):
            return max(_MIN_SIDE, round(source[0] * self.size / source[1])), self.size
        return self.size or source


def flag(option: str) -> str:
    """Return the command line's name for an option."""
    return f"--{option.replace('_', '-')}"
