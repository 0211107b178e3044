"""MTL material libraries, as exporters write them."""

import codecs
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from mixcount_gen.assets.user.importing.blender.declared import DeclaredMaterial, Texture, Wrap
from mixcount_gen.assets.user.importing.readers.phong import opacity_texture, roughness_of
from mixcount_gen.assets.user.references import as_written, find
from mixcount_gen.core.arrays import Vec2, Vec3, vec3

Statements = dict[str, str]  # the rest of each line, by its keyword in lower case

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_OPTION = re.compile(rf"-(\w+)((?:\s+(?:{_NUMBER}|on|off|[rgbmlz]|sphere)(?=\s))+)\s+")
_BUMP_MAPS = ("norm", "map_kn", "map_bump", "bump")
_MIRRORING_MODELS = (3, 6)  # of `illum`


class MaterialLibrary:
    """The materials of a model's MTL files."""

    def __init__(self, model: Path, files: Sequence[Path]) -> None:
        self._model = model
        self._materials: dict[str, Statements] = {}
        self._folders: dict[str, Path] = {}
        self._is_from_blender = any(file.read_bytes().startswith(b"# Blender") for file in files)
        self.notes: list[str] = []
        for file in files:
            for name, statements in _parse(file):
                self._materials[name], self._folders[name] = statements, file.parent

    @property
    def names(self) -> list[str]:
        return list(self._materials)

    def match(self, name: str) -> str | None:
        """Return the library's name for a material. Exporters change letter case and separators in only one file."""
        if name in self._materials:
            return name
        return next((candidate for candidate in self._materials if _normalized(candidate) == _normalized(name)), None)

    def textures(self) -> list[str]:
        """Return every picture that any material might show."""
        statements = ((name, keyword) for name in self.names for keyword in self._materials[name])
        maps = ((name, keyword) for name, keyword in statements if keyword.startswith("map_") or keyword in _BUMP_MAPS)
        return [texture.file for name, keyword in maps if (texture := self._texture(name, keyword))]

    def color_textures(self) -> list[str]:
        return [texture.file for name in self.names if (texture := self._texture(name, "map_kd"))]

    def read(self, matches: Mapping[str, str]) -> dict[str, DeclaredMaterial]:
        """Return the material for each of a model's names, given the library's."""
        materials = {name: self._material(match) for name, match in matches.items()}
        if all(material.alpha == 0 for material in materials.values()):  # some write `d 0` for no transparency
            return {name: replace(material, alpha=1.0) for name, material in materials.items()}
        return materials

    def _material(self, name: str) -> DeclaredMaterial:
        statements = self._materials[name]
        diffuse, metallic = _color(statements, "kd", 0.8), 0.0
        if _number(statements, "illum") in _MIRRORING_MODELS:  # Blender keeps metalness in the ambient colour
            metallic = float(np.mean(_color(statements, "ka", 1.0)))
            if not any(diffuse):
                diffuse, metallic = _color(statements, "ks", 0.0), 1.0
        ambient_map = self._texture(name, "map_ka", if_present=True) if len(set(diffuse)) == 1 else None
        color_map, cut_out = self._texture(name, "map_kd"), self._texture(name, "map_d")
        roughness = roughness_of(_number(statements, "ns"))
        return DeclaredMaterial(
            name.encode(errors="replace").decode(),
            color=color_map or ambient_map or diffuse,
            alpha=opacity_texture(self._model, cut_out, color_map) if cut_out else _opacity(statements),
            roughness=self._pbr_map(name, "map_pr", "map_ns") or _number(statements, "pr", roughness),
            metallic=self._pbr_map(name, "map_pm", "map_refl") or _number(statements, "pm", metallic),
            emission=self._texture(name, "map_ke") or _color(statements, "ke", 0.0),
            normal=self._bump_map(name),
        )

    def _pbr_map(self, name: str, keyword: str, blenders_keyword: str) -> Texture | None:
        """Return a roughness or metalness map. Blender writes them under keywords that mean other things elsewhere."""
        texture, other = self._texture(name, keyword), self._texture(name, blenders_keyword, if_present=True)
        if other and not (texture or self._is_from_blender):
            self.notes.append(f"not drawn: its {blenders_keyword} picture {other.file!a}")
            return None
        return texture or other

    def _bump_map(self, name: str) -> Texture | None:
        texture = next(filter(None, (self._texture(name, keyword) for keyword in _BUMP_MAPS)), None)
        if texture and not find(self._model, texture.file):
            self.notes.append(f"not drawn: its bump map {texture.file!a}, which is missing")
            return None
        return texture

    def _texture(self, name: str, keyword: str, if_present: bool = False) -> Texture | None:
        rest, options = self._materials[name].get(keyword, ""), {}
        while option := _OPTION.match(rest):
            options[option[1].lower()], rest = option[2], rest[option.end() :]
        if not Path(rest.strip('"')).suffix and not find(self._model, rest or "."):  # some name only a folder
            return None
        beside_library = as_written(self._folders[name] / "library", rest)
        file = os.path.relpath(beside_library, self._model.parent) if beside_library.is_file() else rest
        if if_present and not find(self._model, file):
            return None
        wrap: Wrap = "EXTEND" if options.get("clamp", "").strip() == "on" else "REPEAT"
        return Texture(file, wrap, _pair(options.get("s", ""), 1.0), _pair(options.get("o", ""), 0.0))


def _parse(file: Path) -> Iterator[tuple[str, Statements]]:
    """Yield each material's name and statements.

    Names are decoded as the file system's are, so that they match their files whatever their encoding.
    """
    statements: Statements = {}
    for line in file.read_bytes().removeprefix(codecs.BOM_UTF8).splitlines():
        keyword, rest = [*os.fsdecode(line).split(maxsplit=1), "", ""][:2]
        if keyword.lower() == "newmtl":
            statements = {}
            yield rest.strip(), statements
        else:
            statements[keyword.lower()] = re.sub(r"\s+#\s.*", "", rest).strip()


def _numbers(text: str) -> list[float]:
    """Return the numbers in a text. Exporters on computers set to some languages write decimal commas."""
    return [float(number) for number in re.findall(_NUMBER, re.sub(r"(?<=\d),(?=\d)", ".", text.partition("#")[0]))]


def _number(statements: Statements, keyword: str, default: float = 0.0) -> float:
    return next(iter(_numbers(statements.get(keyword, ""))), default)


def _pair(text: str, default: float) -> Vec2:
    u, v, *_ = *_numbers(text), default, default
    return u, v


def _color(statements: Statements, keyword: str, default: float) -> Vec3:
    """Return a statement's colour. One number is a grey, and a diffuse colour far above 1 is in bytes."""
    values = np.resize(_numbers(statements.get(keyword, "")) or [default], 3)
    return vec3(values / 255 if keyword == "kd" and values.max() > 2 else values)


def _opacity(statements: Statements) -> float:
    """Return the opacity. `Tr` is the opposite of `d`, but some exporters write `Tr 1` for what is opaque."""
    transparency = _number(statements, "tr")
    return _number(statements, "d", 1 - transparency if transparency < 1 else 1.0)


def _normalized(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())
