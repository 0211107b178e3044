"""Loading a user's recipe from a file, and adding families of objects to its catalog."""

import inspect
import os
import runpy
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from mixcount_gen.assets.builtin.library import family_records
from mixcount_gen.assets.prepare.cache import content_digest
from mixcount_gen.compose.sampling.recipes import users_code
from mixcount_gen.compose.sampling.request import Recipe, default_recipe
from mixcount_gen.core.catalog import Record
from mixcount_gen.core.errors import BadInput, suggest
from mixcount_gen.core.mesh import Model, Part

RecipeSource = Recipe | str | os.PathLike[str] | None


def with_family(
    name: str, definition: str | Mapping[str, Any], build: Callable[..., Iterable[Part]]
) -> Callable[[Recipe], Recipe]:
    """Return a decorator that adds a family of objects to a recipe's catalog.

    `definition` is YAML text or a mapping, with the keys of a built-in family's definition.
    """

    def add(recipe: Any) -> Recipe:
        data = yaml.safe_load(definition) if isinstance(definition, str) else definition
        # Hashing what was built, and not the code, notices a change in anything that the builder calls.
        records = family_records(name, data, lambda: build, lambda load, _: content_digest(load(0)))
        recipe.families = (*added_classes(recipe), *records)
        return recipe

    return add


def added_classes(recipe: Recipe) -> tuple[Record[Model], ...]:
    """Return the classes that `with_family` added to the recipe."""
    return getattr(recipe, "families", ())


def load_recipe(source: RecipeSource) -> Recipe:
    """Return the function that `FILE.py:FUNCTION` names. A function stands for itself, and None for the default."""
    if source is None or callable(source):
        return source or default_recipe
    path, name = _file_and_function(source)
    with recipe_imports(source), users_code("Loading the recipe"):
        functions = {key: value for key, value in runpy.run_path(str(path)).items() if inspect.isfunction(value)}
    if name not in functions:
        raise BadInput(f"--recipe: {path} has no function '{name}'. {suggest(name, functions)}")
    return functions[name]


@contextmanager
def recipe_imports(source: RecipeSource) -> Iterator[None]:
    """Put the folder of a recipe's file on `sys.path` for this block, so that it can import the modules beside it.

    The block must cover the recipe's use as well as its loading, as its functions may import when they are called.
    """
    folder = None if source is None or callable(source) else str(_file_and_function(source)[0].parent)
    if folder is None or folder in sys.path:
        yield
        return
    sys.path.append(folder)
    try:
        yield
    finally:
        sys.path[:] = [entry for entry in sys.path if entry != folder]


def _file_and_function(source: str | os.PathLike[str]) -> tuple[Path, str]:
    """Split `FILE.py:FUNCTION` into the absolute path of an existing file and the function's name."""
    file, _, name = str(source).rpartition(":")
    if not file or not name.isidentifier():
        raise BadInput(f"--recipe: got '{source}'. Write FILE.py:FUNCTION.")
    path = Path(file).expanduser().absolute()
    if not path.is_file():
        raise BadInput(f"--recipe: {path} does not exist.")
    return path, name
