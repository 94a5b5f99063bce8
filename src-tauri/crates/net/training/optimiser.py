"""Muon for the trunk's convolutions and AdamW for the rest, on one schedule."""

import torch
from torch import Tensor, nn

from model import Network

MUON_RATE = 0.008
ADAM_RATE = 0.002
WARM_UP_STEPS = 200
DECAYING_SHARE = 0.8
# At the full rates, trained weights lose more at first than a short run wins back.
PACE_FROM_TRAINED_WEIGHTS = 0.4


def as_matrix(kernel: Tensor) -> Tensor:
    """A view of a channels-last kernel, since Muon takes only matrices."""
    return kernel.permute(0, 2, 3, 1).view(len(kernel), -1)


class Optimiser:
    def __init__(self, network: Network, is_trained: bool = False) -> None:
        self.network = network
        self.kernels = [weight for weight in network.trunk.parameters() if weight.dim() == 4]
        self.matrices = [nn.Parameter(as_matrix(kernel.detach())) for kernel in self.kernels]
        rest = [it for it in network.parameters() if not any(it is k for k in self.kernels)]
        self.parts: list[torch.optim.Optimizer] = [
            torch.optim.Muon(self.matrices, momentum=0.9, weight_decay=0.02),
            torch.optim.AdamW(rest, betas=(0.9, 0.99), weight_decay=0.01, fused=True),
        ]
        # Kept in the optimisers' own state, so that a checkpoint remembers it.
        pace = PACE_FROM_TRAINED_WEIGHTS if is_trained else 1.0
        for part, rate in zip(self.parts, (MUON_RATE, ADAM_RATE), strict=True):
            part.param_groups[0]["peak"] = rate * pace

    def step(self, number: int, progress: float) -> None:
        """Uses up the gradients. `progress` runs from 0 to 1."""
        nn.utils.clip_grad_norm_(self.network.parameters(), 10.0)
        for matrix, kernel in zip(self.matrices, self.kernels, strict=True):
            assert kernel.grad is not None
            matrix.grad = as_matrix(kernel.grad)
        scale = min(1.0, (number + 1) / WARM_UP_STEPS, (1 - progress) / DECAYING_SHARE)
        for part in self.parts:
            part.param_groups[0]["lr"] = part.param_groups[0]["peak"] * scale
            part.step()
        self.network.zero_grad()
