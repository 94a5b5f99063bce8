"""The loss and the accuracy figures for training the built-in network."""

import torch
from torch import Tensor
from torch.nn import functional

from model import SOFTNESS, Outputs
from samples import Batch

# With more weight, the noise in the gradients of outcome and score drowns the policy's.
WEIGHTS = {"policy": 1.0, "soft": 2.0, "outcome": 0.5, "score": 0.5, "ownership": 8.0, "shade": 1.0}
# The points that one unit of a raw score output stands for.
SCORE_SCALE = 20
# A small network takes large dead groups for alive unless their stones count for more: a dead stone
# counts this often, and once more for each dead stone around it.
DEAD_STONE_WEIGHT = 3.0
NEVER = -1e4


def divergence(logits: Tensor, target_logits: Tensor, allowed: Tensor) -> Tensor:
    ours, theirs = (
        each.masked_fill(~allowed, NEVER).log_softmax(dim=1) for each in (logits, target_logits)
    )
    return functional.kl_div(ours, theirs, reduction="batchmean", log_target=True)


def score_loss(raw: Tensor, target: Tensor) -> Tensor:
    ours = torch.stack([raw[:, 0], functional.softplus(raw[:, 1]), raw[:, 2]], dim=1)
    errors = functional.smooth_l1_loss(ours, target / SCORE_SCALE, beta=0.15, reduction="none")
    return (errors * torch.tensor([0.5, 0.5, 1.0])).sum(dim=1).mean()


def ownership_loss(raw: Tensor, batch: Batch) -> Tensor:
    stones = batch.planes[:, 1] - batch.planes[:, 2]
    dead = (stones * batch.ownership.view(stones.shape) < -0.7).float()
    around = 9 * functional.avg_pool2d(dead, 3, stride=1, padding=1) - dead
    weight = (1 + dead * (DEAD_STONE_WEIGHT - 1 + around)).flatten(1)
    # The output passes through tanh, and (1 + tanh x) / 2 is the logistic function of 2x.
    return functional.binary_cross_entropy_with_logits(2 * raw, (1 + batch.ownership) / 2, weight)


def losses(outputs: Outputs, batch: Batch) -> dict[str, Tensor]:
    # Under superko there is always a result, and the app ignores that output.
    endings = torch.ones_like(batch.outcome, dtype=torch.bool)
    endings[:, 2] = batch.outcome[:, 2] > 0
    return {
        "policy": divergence(outputs.policy, batch.log_policy, batch.legal),
        "soft": divergence(outputs.soft_policy, batch.log_policy / SOFTNESS, batch.legal),
        "outcome": divergence(outputs.outcome, batch.outcome.clamp(min=1e-9).log(), endings),
        "score": score_loss(outputs.score, batch.score),
        "ownership": ownership_loss(outputs.ownership, batch),
        # Cross-entropy barely penalises a small error, but the map shows every one.
        "shade": functional.smooth_l1_loss(outputs.ownership.tanh(), batch.ownership, beta=0.02),
    }


def weighted_total(parts: dict[str, Tensor]) -> Tensor:
    return torch.stack([WEIGHTS[name] * part for name, part in parts.items()]).sum()


@torch.no_grad()
def accuracy(outputs: Outputs, batch: Batch) -> dict[str, Tensor]:
    """Measures agreement with the teacher on training data, which only shows a run's progress."""
    choices = outputs.policy.masked_fill(~batch.legal, NEVER).argmax(dim=1)
    return {
        "same": (choices == batch.log_policy.argmax(dim=1)).float().mean(),
        "land": (outputs.ownership.tanh() - batch.ownership).abs().mean(),
        "lead": (SCORE_SCALE * outputs.score[:, 2] - batch.score[:, 2]).abs().mean(),
    }
