"""Small reference counters, to check cheaply what a dataset teaches. Only this package needs PyTorch."""

from importlib.util import find_spec

from mixcount_gen.core.errors import BadInput

if missing := [name for name in ("torch", "timm", "safetensors") if not find_spec(name)]:
    raise BadInput(f"The reference counters need {missing[0]}. In the project's folder: pip install '.[baselines]'")

from mixcount_gen.baselines.predicting import predict
from mixcount_gen.baselines.training import train

__all__ = ["predict", "train"]
