"""What the model of people is marked on: a person's move and, where it is not told, their rank."""

import torch
from torch import Tensor
from torch.nn import functional

from loss import NEVER
from model import Network, Outputs
from samples import Batch

# As in `net/src/inputs.rs`.
RANK_GLOBALS = slice(15, 18)
MIDDLE_KYU = 10
RANKS_PER_UNIT = 8
WEIGHTS = {"move": 1.0, "rank": 1.0}


@torch.no_grad()
def prepare(network: Network) -> None:
    """The first score output becomes the rank. A model that knows ranks already is left alone."""
    if not network.globals.weight[:, RANK_GLOBALS].any():
        network.score.weight.zero_()
        network.score.bias.zero_()


def rank_errors(outputs: Outputs, batch: Batch) -> Tensor:
    """In the output's units, and zero where the rank was told."""
    kyu, is_untold = batch.outcome[:, 0], batch.outcome[:, 1]
    return (outputs.score[:, 0] - (MIDDLE_KYU - kyu) / RANKS_PER_UNIT) * is_untold


def losses(outputs: Outputs, batch: Batch) -> dict[str, Tensor]:
    logits = outputs.policy.masked_fill(~batch.legal, NEVER)
    return {
        "move": functional.cross_entropy(logits, batch.log_policy.argmax(dim=1)),
        "rank": rank_errors(outputs, batch).square().mean(),
    }


def total(parts: dict[str, Tensor]) -> Tensor:
    return torch.stack([WEIGHTS[name] * part for name, part in parts.items()]).sum()


@torch.no_grad()
def accuracy(outputs: Outputs, batch: Batch) -> dict[str, Tensor]:
    """On training data: only a guide while it runs."""
    choices = outputs.policy.masked_fill(~batch.legal, NEVER).argmax(dim=1)
    guesses = batch.outcome[:, 1].sum().clamp(min=1)
    return {
        "same": (choices == batch.log_policy.argmax(dim=1)).float().mean(),
        "ranks off": RANKS_PER_UNIT * rank_errors(outputs, batch).abs().sum() / guesses,
    }
