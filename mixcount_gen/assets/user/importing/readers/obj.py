"""OBJ. Blender reads its geometry, and its materials are read here, as exporters name them in many ways."""

import codecs
import os
import re
from collections.abc import Iterator
from pathlib import Path

from mixcount_gen.assets.user.importing.blender.declared import DeclaredMaterial, Source
from mixcount_gen.assets.user.importing.readers.comments import stated_unit
from mixcount_gen.assets.user.importing.readers.mtl import MaterialLibrary
from mixcount_gen.assets.user.references import find
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.mesh import check_triangle_count, cut_short, not_numbers

_LIBRARY = re.compile(rb"\n[ \t]*mtllib[ \t]+([^\r\n]*[^\s])")
_USE = re.compile(rb"\n[ \t]*usemtl\b([^\n]*)")
_OBJECT = re.compile(rb"\no[ \t][^\n]*")  # at which Blender forgets the material
_FACE = re.compile(rb"\n[ \t]*f[ \t]")
_NO_MATERIAL = ("", "(null)", "none", "default")
_MAX_UNUSED_VERTICES = 0.1


def read(path: Path, scratch: Path) -> Source:
    content = _content(path)
    _check(content)
    # The text alternates between stretches of faces and the name of the next one's material.
    stretches = _USE.split(content)
    names = ["", *(os.fsdecode(name).strip() for name in stretches[1::2])]
    used = list(dict.fromkeys(name for name, text in zip(names, stretches[::2], strict=True) if _FACE.search(text)))
    library = MaterialLibrary(path, _libraries(path, content))
    missing = [] if library.names or used == [""] else _missing_libraries(path, content)
    materials, notes = _materials(used, library)
    # Blender is given plain names, which it neither shortens nor renames.
    keys = {name: f"mixcount-material-{number}" for number, name in enumerate(dict.fromkeys(names))}
    with (copy := scratch / f"{path.stem}.obj").open("wb") as file:
        for name, text in zip(names, stretches[::2], strict=True):
            use = f"\nusemtl {keys[name]}".encode()
            file.writelines([use, _OBJECT.sub(rb"\g<0>" + use, _LIBRARY.sub(b"", text))])
    replacements = {key: materials.get(name) for name, key in keys.items()}
    return Source(copy, stated_unit(content), replacements, [*notes, *library.notes], library.color_textures(), missing)


def files_named(path: Path) -> list[str]:
    libraries = _libraries(path, _content(path))
    return [*(os.path.relpath(file, path.parent) for file in libraries), *MaterialLibrary(path, libraries).textures()]


def _content(path: Path) -> bytes:
    """Return the file's bytes, in which every line follows a line feed."""
    content = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    return b"\n" + (content if b"\n" in content else content.replace(b"\r", b"\n"))


def _libraries(path: Path, content: bytes) -> list[Path]:
    """Return the model's MTL files or, if none is found, the one that has the model's name.

    A line names one file, which may have spaces in its name, or several.
    """
    found: list[Path] = []
    for line in map(os.fsdecode, dict.fromkeys(_LIBRARY.findall(content))):
        found += [whole] if (whole := find(path, line)) else filter(None, (find(path, name) for name in line.split()))
    return found or list(filter(None, [find(path, f"{path.stem}.mtl") or find(path, f"{path.name}.mtl")]))


def _missing_libraries(path: Path, content: bytes) -> list[str]:
    return [name for name in map(os.fsdecode, _LIBRARY.findall(content)) if not find(path, name)]


def _materials(used: list[str], library: MaterialLibrary) -> tuple[dict[str, DeclaredMaterial], list[str]]:
    """Return the material of each name that faces use, and what is amiss."""
    matches = {name: library.match(name) for name in used}
    if len(library.names) == len(used) == 1:  # whatever it is called, the only material is meant
        matches = {used[0]: library.names[0]}
    unknown = [name for name, match in matches.items() if match is None and name.lower() not in _NO_MATERIAL]
    materials = library.read({name: match for name, match in matches.items() if match is not None})
    return materials, list(_notes(unknown, library, bool(materials)))


def _notes(unknown: list[str], library: MaterialLibrary, has_materials: bool) -> Iterator[str]:
    if unknown:
        yield f"not drawn: the material {unknown[0]!a}, which no MTL file defines"
    elif library.names and not has_materials:
        yield "not drawn: the materials of its MTL file, as no face names one"


def _check(content: bytes) -> None:
    """Refuse a file that is not text, is too large, has vertices that are not numbers, or was cut short.

    OBJ has no end mark. A cut file ends within a line, and has lost a corner or the faces of many vertices.
    """
    if b"\0" in content[:100]:
        raise BadInput("it is not plain text. Export it again, or save it as UTF-8.")
    check_triangle_count(content.count(b"\nf "))
    if re.search(rb"\nv(?:[ \t]+\S+){0,2}[ \t]+[-+]?(?i:nan|inf)", content):
        raise not_numbers()
    keyword, *values = content[content.rfind(b"\n") + 1 :].partition(b"#")[0].split() or [b""]
    if keyword in (b"v", b"vt", b"vn") and len(values) < 3 and not _FACE.search(content):
        raise cut_short()
    if keyword == b"f":
        is_complete = len(values) >= 3 and len({len(re.findall(rb"\d+", corner)) for corner in values}) == 1
        if not is_complete or (not values[0].startswith(b"-") and _unused_share(content) > _MAX_UNUSED_VERTICES):
            raise cut_short()


def _unused_share(content: bytes) -> float:
    """Return the share of the vertices that no face, line or point uses."""
    elements = re.findall(rb"\n[flp](\s[^\n]*)", content)
    used = {vertex for element in elements for vertex in re.findall(rb"\s(\d+)", element)}
    return 1 - len(used) / max(1, content.count(b"\nv "))
