"""Sending a recipe to other processes as it was when the run began, whatever happens to its file afterwards."""

import io
import marshal
import pickle
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property, lru_cache
from pathlib import Path
from types import CodeType
from typing import Any

import cloudpickle

from mixcount_gen.compose.sampling.recipes import users_code
from mixcount_gen.compose.sampling.request import Recipe, default_recipe
from mixcount_gen.core.errors import BadInput

_CACHED_FUNCTION: Any = type(lru_cache(len))


class PackedRecipe:
    """A recipe that is pickled once, so that every worker and Slurm task gets the same code."""

    def __init__(self, function: Recipe) -> None:
        self.function = function

    def __getstate__(self) -> tuple[bytes, list[str]]:
        return self._code, [str(Path(folder).absolute()) for folder in sys.path]

    def __setstate__(self, state: tuple[bytes, list[str]]) -> None:
        self._code, folders = state
        # Only workers and Slurm tasks unpickle a recipe. They keep the sender's path, as it may import at any call.
        sys.path += [folder for folder in folders if folder not in sys.path]
        with users_code("Loading the recipe"):
            self.function = pickle.loads(self._code)

    @cached_property
    def _code(self) -> bytes:
        try:
            if self.function is default_recipe:
                return pickle.dumps(default_recipe)
            return _pickle_by_value(self.function)
        except (TypeError, pickle.PicklingError) as error:
            raise BadInput(
                f"The recipe cannot be sent to a worker: {error}. Open such things inside it, or use --workers 0."
            ) from error


def _pickle_by_value(recipe: Recipe) -> bytes:
    """Pickle the recipe's code, together with everything that it uses from its own module."""
    module_name = getattr(recipe, "func", recipe).__module__

    class Pickler(cloudpickle.Pickler):
        def reducer_override(self, value: Any) -> Any:
            if (
                isinstance(value, _CACHED_FUNCTION) and value.__module__ == module_name
            ):  # cloudpickle sends these by name
                return _with_lru_cache, (value.__wrapped__, value.cache_parameters())
            if isinstance(value, CodeType):  # cloudpickle drops the file's name, which an error should show
                return marshal.loads, (marshal.dumps(value),)
            return super().reducer_override(value)

    with ExitStack() as stack:
        if module := sys.modules.get(module_name):
            cloudpickle.register_pickle_by_value(module)
            stack.callback(cloudpickle.unregister_pickle_by_value, module)
        packed = io.BytesIO()
        Pickler(packed).dump(recipe)
    return packed.getvalue()


def _with_lru_cache(function: Callable[..., Any], parameters: dict[str, Any]) -> Any:
    return lru_cache(**parameters)(function)
