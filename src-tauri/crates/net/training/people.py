"""The loss of the human model, which predicts a person's move and, if it is hidden, their rank."""

import torch
from torch import Tensor
from torch.nn import functional

from loss import NEVER
from model import Network, Outputs
from samples import Batch

# These constants must match `net/src/inputs.rs`.
RANK_GLOBALS = slice(15, 18)
MIDDLE_KYU = 10
RANKS_PER_UNIT = 8
WEIGHTS = {"move": 1.0, "rank": 1.0}


@torch.no_grad()
def reset_score_head_for_rank(network: Network) -> None:
    """Resets the score outputs so that the first can learn the rank, unless it has already."""
    if not network.globals.weight[:, RANK_GLOBALS].any():
        network.score.weight.zero_()
        network.score.bias.zero_()


def rank_errors(outputs: Outputs, batch: Batch) -> Tensor:
    """Returns each rank's error in the output's units, or zero where the rank was an input."""
    kyu, is_untold = batch.outcome[:, 0], batch.outcome[:, 1]
    return (outputs.score[:, 0] - (MIDDLE_KYU - kyu) / RANKS_PER_UNIT) * is_untold


def losses(outputs: Outputs, batch: Batch) -> dict[str, Tensor]:
    logits = outputs.policy.masked_fill(~batch.legal, NEVER)
    return {
        "move": functional.cross_entropy(logits, batch.log_policy.argmax(dim=1)),
        "rank": rank_errors(outputs, batch).square().mean(),
    }


def weighted_total(parts: dict[str, Tensor]) -> Tensor:
    return torch.stack([WEIGHTS[name] * part for name, part in parts.items()]).sum()


@torch.no_grad()
def accuracy(outputs: Outputs, batch: Batch) -> dict[str, Tensor]:
    """Measures move and rank accuracy on training data, which only shows a run's progress."""
    choices = outputs.policy.masked_fill(~batch.legal, NEVER).argmax(dim=1)
    guesses = batch.outcome[:, 1].sum().clamp(min=1)
    return {
        "same": (choices == batch.log_policy.argmax(dim=1)).float().mean(),
        "ranks off": RANKS_PER_UNIT * rank_errors(outputs, batch).abs().sum() / guesses,
    }
