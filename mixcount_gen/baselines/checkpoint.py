"""A trained counter and its backbone in one safetensors file, which holds numbers and text but no code."""

from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save
from torch import nn

from mixcount_gen.baselines.backbone import Backbone
from mixcount_gen.baselines.counter import Counter, CounterSettings
from mixcount_gen.baselines.densities import LinearCounter, MulticlassCounter
from mixcount_gen.baselines.prompted import PromptedCounter
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.files import write_once

COUNTERS: dict[str, type[LinearCounter | MulticlassCounter | PromptedCounter]] = {
    "linear": LinearCounter,
    "multiclass": MulticlassCounter,
    "prompted": PromptedCounter,
}


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def write_checkpoint(path: Path, counter: Counter, backbone: Backbone) -> None:
    state = _as_one_module(counter, backbone).state_dict()
    tensors = {name: tensor.cpu().contiguous() for name, tensor in state.items()}
    content = save(tensors, {"design": counter.settings.model_dump_json()})
    write_once(path, content, path.parent)
    if path.read_bytes() != content:
        raise BadInput(f"{path} was written by another run meanwhile, and is left alone.")


def read_checkpoint(path: Path) -> tuple[Counter, Backbone]:
    if not path.is_file():
        raise BadInput(f"There is no file {path}. Name one that `baseline train` wrote.")
    try:
        with safe_open(path, "pt") as file:
            settings = CounterSettings.model_validate_json((file.metadata() or {})["design"])
        backbone = Backbone(settings.backbone, pretrained=False)
        counter = COUNTERS[settings.counter](settings, backbone.channels)
        _as_one_module(counter, backbone).load_state_dict(load_file(path))
    except (SafetensorError, KeyError, ValueError, RuntimeError) as error:
        raise BadInput(f"{path} is damaged, or is not a file that `baseline train` wrote.") from error
    return counter.to(best_device()), backbone.to(best_device())


def _as_one_module(counter: Counter, backbone: Backbone) -> nn.Module:
    return nn.ModuleDict({"counter": counter, "backbone": backbone})
