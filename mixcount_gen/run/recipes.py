"""Recipes as users hand them over: loading one from a file, and the families that it brings."""

import inspect
import os
import runpy
import sys
from collections.abc import Callable, Iterable, Mapping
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
    """A decorator that adds a family of objects to the catalog of a recipe. `definition` is as in a family's YAML."""

    def add(recipe: Any) -> Recipe:
        data = yaml.safe_load(definition) if isinstance(definition, str) else definition
        # Hashing what was built, and not the code, notices a change in anything that the builder calls.
        records = family_records(name, data, lambda: build, lambda load, _: content_digest(load(0)))
        recipe.families = (*added_classes(recipe), *records)
        return recipe

    return add


def added_classes(recipe: Recipe) -> tuple[Record[Model], ...]:
    return getattr(recipe, "families", ())


def load_recipe(source: RecipeSource) -> Recipe:
    """A function as it is, or the one that `FILE.py:FUNCTION` names."""
    if source is None or callable(source):
        return source or default_recipe
    file, _, name = str(source).rpartition(":")
    if not file or not name.isidentifier():
        raise BadInput(f"--recipe: got '{source}'. Write FILE.py:FUNCTION.")
    if not (path := Path(file).expanduser().absolute()).is_file():
        raise BadInput(f"--recipe: {path} does not exist.")
    sys.path.append(str(path.parent))  # as when it is run as a script, it can import the files beside it
    with users_code("Loading the recipe"):
        functions = {key: value for key, value in runpy.run_path(str(path)).items() if inspect.isfunction(value)}
    if name not in functions:
        raise BadInput(f"--recipe: {path} has no function '{name}'. {suggest(name, functions)}")
    return functions[name]
