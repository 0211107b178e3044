"""STL, binary or text."""

from pathlib import Path

import numpy as np

from mixcount_gen.assets.user.importing.blender.declared import Source
from mixcount_gen.assets.user.importing.readers.comments import stated_unit
from mixcount_gen.core.mesh import check_triangle_count, cut_short

_TITLE, _HEADER = 80, 84
_TRIANGLE = np.dtype([("normal_and_corners", "<f4", 12), ("color", "<u2")])


def read(path: Path, scratch: Path) -> Source:
    content = path.read_bytes()
    unit = stated_unit(content[:_TITLE].replace(b"\0", b"\n"))
    count = int.from_bytes(content[_TITLE:_HEADER], "little")
    end = _HEADER + count * _TRIANGLE.itemsize
    copy = scratch / "model.stl"
    if len(content) < end:
        if b"endsolid" not in content[-4096:].lower():
            raise cut_short()
        copy.write_bytes(content.lower())  # Blender knows its keywords in lower case only
        return Source(copy, unit)
    check_triangle_count(count)
    copy.write_bytes(content[:end])  # Blender takes a file with any padding for text
    colors = np.frombuffer(content, _TRIANGLE, count, _HEADER)["color"]
    is_colored = b"COLOR=" in content[:_TITLE] or (count > 0 and np.ptp(colors) > 0)
    notes = ["its colours are not read, as STL has no standard for them; give it a finish, or export it as 3MF"]
    return Source(copy, unit, notes=notes if is_colored else [])
