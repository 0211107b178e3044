"""The settings: their schema, how they are read, and how defaults adapt to other settings and to the catalog."""

from mixcount_gen.config.fit import fit_settings, fit_to_catalog, with_defaults
from mixcount_gen.config.load import ConfigSource, load_config, presets
from mixcount_gen.config.schema import BUILTIN, Config
from mixcount_gen.config.values import Draw

__all__ = [
    "BUILTIN",
    "Config",
    "ConfigSource",
    "Draw",
    "fit_settings",
    "fit_to_catalog",
    "load_config",
    "presets",
    "with_defaults",
]
