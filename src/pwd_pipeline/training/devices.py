"""Where a run computes, and in what precision."""

import functools
import logging
import shutil

import torch
from lightning.fabric import Fabric
from timm.models.vision_transformer import Attention
from torch import Tensor, nn

from pwd_pipeline.errors import UserError, counted
from pwd_pipeline.inference.gpu import usable_gpus
from pwd_pipeline.training.settings import Training


def fabric_for(training: Training) -> Fabric:
    """Several processes are spawned, not started as copies of the command, which would rerun all of Kedro."""
    logging.getLogger("lightning.fabric").setLevel(logging.WARNING)
    logging.getLogger("lightning.pytorch").setLevel(logging.WARNING)
    gpus = 0 if training.accelerator == "cpu" else usable_gpus()
    on_gpu = training.accelerator == "cuda" or (training.accelerator == "auto" and gpus > 0)
    if on_gpu and gpus < training.devices:
        raise UserError(
            f"training.devices is {training.devices}, but torch can use {gpus} GPUs on this machine."
        )
    return Fabric(
        accelerator="cuda" if on_gpu else "cpu",
        strategy="ddp_spawn" if training.devices * training.machines > 1 else "auto",
        devices=training.devices,
        num_nodes=training.machines,
        precision="bf16-mixed" if _has_bf16(on_gpu) else "32-true",
    )


def device_name(fabric: Fabric) -> str:
    if fabric.device.type == "cuda":
        return f"the GPU {torch.cuda.get_device_name(fabric.device)}"
    name = f"the CPU, with {counted(torch.get_num_threads(), 'thread')}"
    if shutil.which("nvidia-smi") and not torch.version.cuda:
        return f"{name}, because this build of torch has no CUDA. To use the NVIDIA card, see docs/install.md"
    return name


def _has_bf16(on_gpu: bool) -> bool:
    """In hardware: emulated, it is slower than float32."""
    if on_gpu:
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported()


def keep_weak_layers_in_float32(network: nn.Module) -> None:
    """On a CPU, bf16 gradients of attention and of any depthwise convolution but the plain 3x3 are several
    times slower than float32's, and those of a dilated one are now and then not finite.
    """
    for module in network.modules():
        if isinstance(module, Attention) or (isinstance(module, nn.Conv2d) and _is_unusual_depthwise(module)):
            module.forward = functools.partial(_in_float32, module)  # type: ignore[method-assign]


def _is_unusual_depthwise(conv: nn.Conv2d) -> bool:
    return conv.groups > 1 and (conv.kernel_size, conv.stride, conv.dilation) != ((3, 3), (1, 1), (1, 1))


def _in_float32(module: nn.Module, x: Tensor, **options: object) -> Tensor:
    with torch.autocast("cpu", enabled=False):
        return type(module).forward(module, x.float(), **options).to(x.dtype)
