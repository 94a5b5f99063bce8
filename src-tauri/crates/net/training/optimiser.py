"""Muon for the trunk's convolutions and AdamW for the rest, on one schedule."""

import torch
from torch import Tensor, nn

MUON_RATE = 0.008
MUON_MOMENTUM = 0.9
MUON_DECAY = 0.02
ADAM_RATE = 0.002
WARM_UP_STEPS = 200
DECAYING_SHARE = 0.8
# At the full rates, trained weights lose more at first than a short run wins back.
PACE_FROM_TRAINED_WEIGHTS = 0.3


def orthogonalised(matrix: Tensor) -> Tensor:
    """Brings every singular value near 1, by Keller Jordan's Newton-Schulz iteration."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        square = matrix @ matrix.T
        polynomial = torch.addmm(square, square, square, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, polynomial, matrix, beta=3.4445)
    return matrix


class Muon(torch.optim.Optimizer):
    """The Muon optimiser for convolution kernels. PyTorch's own takes only matrices and computes
    in bfloat16, which costs an eighth of the training time on a processor that lacks it."""

    def __init__(self, kernels: list[nn.Parameter]) -> None:
        super().__init__(kernels, {"lr": MUON_RATE})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        rate = self.param_groups[0]["lr"]
        for kernel in self.param_groups[0]["params"]:
            mean = self.state[kernel].setdefault("mean", torch.zeros_like(kernel))
            mean.lerp_(kernel.grad, 1 - MUON_MOMENTUM)
            direction = orthogonalised(kernel.grad.lerp(mean, MUON_MOMENTUM).flatten(1))
            kernel.mul_(1 - rate * MUON_DECAY).sub_(direction.view(kernel.shape), alpha=rate)


class Optimiser:
    def __init__(self, network: nn.Module, is_trained: bool = False) -> None:
        self.network = network
        trunk = network.get_submodule("trunk")
        kernels = [weight for weight in trunk.parameters() if weight.dim() == 4]
        rest = [it for it in network.parameters() if not any(it is k for k in kernels)]
        self.parts: list[torch.optim.Optimizer] = [
            Muon(kernels),
            torch.optim.AdamW(rest, betas=(0.9, 0.99), weight_decay=0.01, fused=True),
        ]
        # The rate is kept in the optimisers' own state, so that a checkpoint remembers it.
        pace = PACE_FROM_TRAINED_WEIGHTS if is_trained else 1.0
        for part, rate in zip(self.parts, (MUON_RATE, ADAM_RATE), strict=True):
            part.param_groups[0]["peak"] = rate * pace

    def step(self, number: int, progress: float) -> None:
        """Applies and clears the gradients. `progress` runs from 0 to 1."""
        nn.utils.clip_grad_norm_(self.network.parameters(), 10.0)
        scale = min(1.0, (number + 1) / WARM_UP_STEPS, (1 - progress) / DECAYING_SHARE)
        for part in self.parts:
            part.param_groups[0]["lr"] = part.param_groups[0]["peak"] * scale
            part.step()
        self.network.zero_grad()
