"""A network with its optimiser and its weight average: one training step, with no wait for the host."""

import copy
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import torch
from lightning.fabric import Fabric
from torch import Tensor, nn
from torch.optim.swa_utils import update_bn

from pwd_pipeline.detectors.loss import TERMS, detection_loss
from pwd_pipeline.detectors.network import Detector
from pwd_pipeline.machine import keep_freed_memory
from pwd_pipeline.training.batches import Batch
from pwd_pipeline.training.colour import recolour
from pwd_pipeline.training.devices import keep_weak_layers_in_float32
from pwd_pipeline.training.graphs import Graphed
from pwd_pipeline.training.settings import Plan, Recipe

LARGEST_GRADIENT_NORM = 10.0


class Learner:
    def __init__(self, network: Detector, plan: Plan, fabric: Fabric) -> None:
        keep_freed_memory()
        self.plan, self.fabric, self.on_gpu = plan, fabric, fabric.device.type == "cuda"
        recipe = plan.recipe
        self.network = network.to(fabric.device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
        self.average = copy.deepcopy(self.network).eval().requires_grad_(False)
        self.parameters = list(self.network.parameters())
        self.averaged = list(self.average.parameters())
        if not self.on_gpu:
            keep_weak_layers_in_float32(self.network)
        self.wrapped = fabric.setup_module(self.network)
        self.lr, self.average_rate = (torch.zeros((), device=fabric.device) for _ in range(2))
        self.optimiser = _optimiser(self.parameters, recipe, self.lr)
        images = recipe.batch * fabric.world_size
        self.steps_per_update = max(round((recipe.nominal_batch or images) / images), 1)
        # SGD's rate and decay are meant for a loss summed over the images of an update, not averaged.
        self.loss_weights = torch.tensor(recipe.loss_weights, device=fabric.device) * (
            images if recipe.nominal_batch else 1
        )
        self.loss_sums = torch.zeros(len(TERMS), device=fabric.device)
        self.grain = torch.empty(0)
        self.first = self.network.folded() if plan.anchor else None
        self.learn: Callable[..., None] = self._learn
        self.update: Callable[..., None] = self._update
        if self.on_gpu and fabric.world_size == 1:
            stream = torch.cuda.Stream()
            self.learn, self.update = Graphed(self._learn, stream), Graphed(self._update, stream)

    def keep_norms(self) -> None:
        """The batch norms keep their statistics. A few tiles would give worse ones."""
        for module in self.network.modules():
            if isinstance(module, nn.BatchNorm2d):
                module.eval()

    def step(self, batch: Batch, step: int, lr: float) -> None:
        if not self.grain.numel():
            shape = batch.pieces.shape[3] * batch.pieces.shape[4], 1
            self.grain = self._on_device(np.random.default_rng(0).standard_normal(shape, np.float32))
        crowns = batch.crowns
        if self.on_gpu:  # few shapes, so few graphs
            spare = max(32, 1 << (crowns.shape[1] - 1).bit_length()) - crowns.shape[1]
            crowns = np.pad(crowns, ((0, 0), (0, spare), (0, 0)), constant_values=-1)
        known = [] if batch.known is None else [batch.known]
        self.learn(*map(self._on_device, (batch.pieces, batch.colours, crowns, *known)))
        updates, pending = divmod(step + 1, self.steps_per_update)
        if not pending:
            self.lr.fill_(lr)
            self.average_rate.fill_(1 / (1 + self.plan.recipe.average_share * (updates - 1)))
            self.update()

    def _on_device(self, array: np.ndarray) -> Tensor:
        tensor = torch.from_numpy(array)
        return tensor.pin_memory().to(self.fabric.device, non_blocking=True) if self.on_gpu else tensor

    def _learn(self, pieces: Tensor, colours: Tensor, crowns: Tensor, known: Tensor | None = None) -> None:
        images, anchor = recolour(pieces, colours, self.grain), None
        if self.first:
            with torch.no_grad(), self.fabric.autocast():
                anchor = self.first.cells(images).logits.sigmoid(), self.plan.anchor
        boxes, stages = crowns[..., :4], crowns[..., 4].long()
        cells, plan = self.wrapped(images), self.plan
        terms = detection_loss(
            cells, boxes, stages, plan.architecture, known, anchor, plan.recipe.equal_crowns
        )
        self.fabric.backward(terms @ self.loss_weights)
        self.loss_sums += terms.detach()

    @torch.no_grad()
    def _update(self) -> None:
        nn.utils.clip_grad_norm_(self.parameters, LARGEST_GRADIENT_NORM, foreach=True)
        self.optimiser.step()
        self.optimiser.zero_grad(set_to_none=not self.on_gpu)  # a graph needs its gradients to stay put
        # Not swa_utils.AveragedModel: it reads its count of updates on the host, which a CUDA graph cannot
        # replay, and it would make the GPU wait at every step.
        gaps = torch._foreach_sub(self.parameters, self.averaged)
        torch._foreach_mul_(gaps, self.average_rate)
        torch._foreach_add_(self.averaged, gaps)

    def settle_average(self, batches: Iterable[Batch]) -> None:
        """Measure the batch norms of the averaged weights afresh: no average of past statistics fits them."""
        images = (
            recolour(self._on_device(each.pieces), self._on_device(each.colours), self.grain)
            for each in batches
        )
        update_bn(images, self.average)

    def take_means(self, steps: float) -> dict[str, float]:
        """The learning rate, and each loss's mean over the `steps` since the last call."""
        means = (self.loss_sums / steps).tolist()
        self.loss_sums.zero_()
        return {"lr": float(self.lr)} | {
            f"{term}_loss": mean for term, mean in zip(TERMS, means, strict=True)
        }

    def state(self) -> dict[str, Any]:
        return {
            "network": self.network.state_dict(),
            "average": self.average.state_dict(),
            "optimiser": self.optimiser.state_dict(),
            "gradients": [parameter.grad for parameter in self.parameters],
            "loss_sums": self.loss_sums,
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.network.load_state_dict(state["network"])
        self.average.load_state_dict(state["average"])
        self.optimiser.load_state_dict(state["optimiser"])
        for group in self.optimiser.param_groups:
            group["lr"] = self.lr
        for parameter, gradient in zip(self.parameters, state["gradients"], strict=True):
            parameter.grad = None if gradient is None else gradient.to(parameter.device)
        self.loss_sums.copy_(state["loss_sums"])


def _optimiser(parameters: list[nn.Parameter], recipe: Recipe, lr: Tensor) -> torch.optim.Optimizer:
    groups = [
        {"params": [each for each in parameters if each.ndim in (2, 4)], "weight_decay": recipe.weight_decay},
        {"params": [each for each in parameters if each.ndim not in (2, 4)], "weight_decay": 0.0},
    ]
    if recipe.optimiser == "sgd":
        return torch.optim.SGD(groups, lr, recipe.momentum, nesterov=recipe.momentum > 0, fused=True)
    adam = torch.optim.AdamW if recipe.optimiser == "adamw" else torch.optim.Adam
    return adam(groups, lr, (recipe.momentum, 0.999), fused=True, capturable=lr.is_cuda)
