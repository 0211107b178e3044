"""One asset of a user's, with what they have said about it. A field that is empty is worked out."""

import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationInfo

from mixcount_gen.assets.user.finishes import finish_named
from mixcount_gen.assets.user.folders import HDRI_SUFFIXES, MODEL_SUFFIXES
from mixcount_gen.assets.user.material_maps import IMAGE_SUFFIXES
from mixcount_gen.core.catalog import slug
from mixcount_gen.core.errors import suggest
from mixcount_gen.core.files import digest
from mixcount_gen.core.parsing.numerals import AmbiguousNumber, Notation
from mixcount_gen.core.parsing.typed_text import plain_text

Medium = Literal["model", "hdri", "material"]
SUFFIXES: dict[Medium, tuple[str, ...]] = {"model": MODEL_SUFFIXES, "hdri": HDRI_SUFFIXES, "material": IMAGE_SUFFIXES}
MODEL_ROLES, IGNORE = ("object", "container", "distractor"), "ignore"
METRES = {"mm": 0.001, "cm": 0.01, "m": 1.0, "in": 0.0254}
AXES = {"x": (1, 0, 0), "y": (0, 1, 0), "z": (0, 0, 1), "-x": (-1, 0, 0), "-y": (0, -1, 0), "-z": (0, 0, -1)}
_SPELLINGS = {"target": "object", "ground": "material", "none": IGNORE, "skip": IGNORE, "inch": "in", "inches": "in"}
_MAX_ID_LENGTH, _MAX_TEXT_LENGTH = 80, 1000
_MAX_SIZE_MM = 100_000


def _one_of(options: Collection[str]) -> Callable[[str], str]:
    """Return a validator that accepts these options in any letter case, in the plural, or by another spelling."""

    def read(written: str) -> str:
        text = plain_text(written).lower().removeprefix("+").replace("\u2212", "-")
        for form in (text, text.removesuffix("s")):
            if (option := _SPELLINGS.get(form, form)) in options:
                return option
        raise ValueError(f"got '{written}'. {suggest(text, options)}")

    return read


def _line(text: str) -> str:
    """Return the text as one clean line."""
    if len(text) > _MAX_TEXT_LENGTH:
        raise ValueError(f"it is over {_MAX_TEXT_LENGTH:,} characters long. Shorten it.")
    return plain_text(re.sub(r"[\x00-\x1f]", " ", text))


def _items(value: Any) -> Any:
    """Split a text at commas, semicolons and line breaks."""
    return [item.strip() for item in re.split(r"[,;\n]", value) if item.strip()] if isinstance(value, str) else value


def _pairs(value: Any) -> Any:
    """Return a mapping from a text such as 'color: red, material: steel', or from a list of pairs."""
    pairs = [re.split(r"[:=]", item, maxsplit=1) for item in _items(value)] if isinstance(value, str) else value
    if not isinstance(pairs, dict) and any(isinstance(pair, str | dict) or len(pair) != 2 for pair in pairs):
        raise ValueError(f"got {value!r}. Write pairs, as in 'color: red, material: steel'.")
    return {plain_text(str(key)).lower().replace("colour", "color"): text for key, text in dict(pairs).items()}


def size_numeral(value: Any) -> str:
    """Return a `size_mm` as it is written, without its unit."""
    return plain_text(str(value)).lower().removesuffix("mm").strip()


def _millimetres(value: Any, validation: ValidationInfo) -> float:
    """Return the size, read in the `Notation` that a catalog gives as the context of the validation."""
    notation = validation.context or Notation()
    try:
        size = value if isinstance(value, float) else notation.read(size_numeral(value))
    except AmbiguousNumber as error:
        raise ValueError(f"'{value}' {error}") from None
    if size is None or not 0 < size <= _MAX_SIZE_MM:
        raise ValueError(f"got '{value}'. Write the longest side in millimetres, above 0 and up to {_MAX_SIZE_MM:,}.")
    return size


Line = Annotated[str, AfterValidator(_line)]
Items = Annotated[tuple[Line, ...], BeforeValidator(_items)]
Role = Annotated[str, AfterValidator(_one_of([*MODEL_ROLES, "hdri", "material", IGNORE]))]


class Entry(BaseModel):
    """One row of a catalog file. The fields are its columns, in order."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    file: Path
    name: Line
    category: Line = ""
    role: Annotated[tuple[Role, ...], BeforeValidator(_items)] = ()
    size_mm: Annotated[float | None, BeforeValidator(_millimetres)] = None
    unit: Annotated[str, AfterValidator(_one_of(METRES))] = ""
    up: Annotated[str, AfterValidator(_one_of(AXES))] = ""
    finish: Annotated[str, AfterValidator(lambda text: finish_named(plain_text(text)).name)] = ""
    attributes: Annotated[dict[str, Line], BeforeValidator(_pairs)] = {}
    short: Line = ""
    plural: Line = ""
    concise: Line = ""
    detailed: Line = ""
    text_by: Line = ""
    tags: Items = ()
    same_as: Items = ()
    differs_from: Items = ()
    licence: Line = ""
    credit: Line = ""
    own_columns: dict[str, Any] = {}  # that the user added: kept, and not read

    @property
    def id(self) -> str:
        """Return the name as an id. A hash is added if the name has letters that an id cannot hold."""
        plain = slug(self.name)[:_MAX_ID_LENGTH]
        is_whole = bool(plain) and all(
            slug(letter) for letter in self.name if letter.isalpha() and not letter.isascii()
        )
        return plain if is_whole else f"{plain or 'asset'}-{digest(self.name)[:8]}"

    @property
    def medium(self) -> Medium:
        return next((medium for medium, ends in SUFFIXES.items() if self.file.name.lower().endswith(ends)), "model")

    def may_be(self, role: str) -> bool:
        """Return whether the asset may be used in this role."""
        possible = MODEL_ROLES if self.medium == "model" else (self.medium,)
        return role in possible and IGNORE not in self.role and role in (self.role or possible)
