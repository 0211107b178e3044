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
    def __init__(self, function: Recipe) -> None:
        self.function = function

    def __getstate__(self) -> tuple[bytes, list[str]]:
        return self._code, [str(Path(folder).absolute()) for folder in sys.path]

    def __setstate__(self, state: tuple[bytes, list[str]]) -> None:
        self._code, folders = state
        sys.path += [folder for folder in folders if folder not in sys.path]  # for the modules that it imports
        with users_code("Loading the recipe"):
            self.function = pickle.loads(self._code)

    @cached_property
    def _code(self) -> bytes:
        try:
            return pickle.dumps(default_recipe) if self.function is default_recipe else _by_value(self.function)
        except (TypeError, pickle.PicklingError) as error:
            raise BadInput(
                f"The recipe cannot be sent to a worker: {error}. Open such things inside it, or use --workers 0."
            ) from error


def _by_value(recipe: Recipe) -> bytes:
    """With all that it uses of its own module."""
    home = getattr(recipe, "func", recipe).__module__

    class Pickler(cloudpickle.Pickler):
        def reducer_override(self, thing: Any) -> Any:
            if isinstance(thing, _CACHED_FUNCTION) and thing.__module__ == home:  # cloudpickle sends these by name
                return _cached, (thing.__wrapped__, thing.cache_parameters())
            if isinstance(thing, CodeType):  # cloudpickle drops the file's name, which an error should show
                return marshal.loads, (marshal.dumps(thing),)
            return super().reducer_override(thing)

    with ExitStack() as stack:
        if module := sys.modules.get(home):
            cloudpickle.register_pickle_by_value(module)
            stack.callback(cloudpickle.unregister_pickle_by_value, module)
        Pickler(packed := io.BytesIO()).dump(recipe)
    return packed.getvalue()


def _cached(function: Callable[..., Any], parameters: dict[str, Any]) -> Any:
    return lru_cache(**parameters)(function)
