"""Rules of the design that no linter knows."""

import ast
import re
from collections import Counter

from helpers.paths import ROOT

from mixcount_gen.compose.environments import ENVIRONMENTS
from mixcount_gen.compose.environments.environment import environment_class
from mixcount_gen.compose.layouts import LAYOUTS

PACKAGE = ROOT / "mixcount_gen"


def nodes_of(folder, kind):
    files = folder.rglob("*.py")
    return [(path, node) for path in files for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, kind)]


def test_no_class_name_is_defined_twice():
    names = Counter(node.name for _, node in nodes_of(PACKAGE, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_only_their_registries_name_layouts_and_environments():
    parts = ("compose", "config", "core", "labels", "rendering", "run")
    texts = (pair for part in parts for pair in nodes_of(PACKAGE / part, ast.Constant))
    files = {path.relative_to(PACKAGE).as_posix() for path, node in texts if node.value in (*LAYOUTS, *ENVIRONMENTS)}
    own_names = {f"compose/environments/{name}/{name}.py" for name in ENVIRONMENTS}
    assert files == {"compose/layouts/__init__.py", "compose/environments/__init__.py", *own_names}
    assert [environment_class(name).name for name in ENVIRONMENTS] == list(ENVIRONMENTS)


def test_physics_the_renderer_and_the_annotator_never_mention_a_table():
    files = [PACKAGE / "compose/physics.py", *PACKAGE.glob("rendering/**/*.py"), *PACKAGE.glob("labels/**/*.py")]
    assert [path.name for path in files if re.search(r"(?i)(?<![a-z])table", path.read_text())] == []
