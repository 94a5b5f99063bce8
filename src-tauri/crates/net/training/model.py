"""The network, in the cheapest form that KataGo's version 8 format can express.

The format puts a scale and a bias before every activation. A scale folds into the convolution
beside it, and a bias into the convolution before it, so training needs only convolutions, sums and
ReLUs. `weights.py` unfolds them again.
"""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

PLANES = 22
GLOBALS = 19
POOLED_CHANNELS = 16
HEAD_CHANNELS = 32
VALUE_HIDDEN = 96
# The temperature of the flattened policy.
SOFTNESS = 3
# These inputs describe the rules. Those that the app never varies must keep a weight of zero.
RULE_GLOBALS = slice(6, 18)
UNUSED_PLANES = [7, 8, 20, 21]


@dataclass(frozen=True)
class Shape:
    blocks: int
    channels: int

    def is_pooling(self, block: int) -> bool:
        return block % 3 == 2


class Outputs(NamedTuple):
    """Raw outputs from the mover's side. A policy has the points row by row, then the pass."""

    policy: Tensor
    soft_policy: Tensor
    outcome: Tensor
    score: Tensor
    ownership: Tensor


def conv(inputs: int, outputs: int, side: int, gain: float = 1.0, bias: bool = True) -> nn.Conv2d:
    layer = nn.Conv2d(inputs, outputs, side, padding=side // 2, bias=bias)
    nn.init.normal_(layer.weight, std=gain * (2 / (inputs * side * side)) ** 0.5)
    if layer.bias is not None:
        nn.init.zeros_(layer.bias)
    return layer


def pool(planes: Tensor, with_maximum: bool) -> Tensor:
    """Pools each channel into three values, which together also reveal the board's size."""
    offset = ((planes.shape[2] * planes.shape[3]) ** 0.5 - 14) / 10
    mean = functional.adaptive_avg_pool2d(planes, 1).flatten(1).float()
    if with_maximum:
        third = functional.adaptive_max_pool2d(planes, 1).flatten(1).float()
    else:
        third = mean * (offset * offset - 0.1)
    return torch.cat([mean, mean * offset, third], dim=1)


def linear_in_full_precision(layer: nn.Linear, values: Tensor) -> Tensor:
    """Applies the layer in full precision, since bfloat16 would put a lead of 100 a point off."""
    with torch.autocast("cpu", enabled=False):
        return functional.linear(values, layer.weight, layer.bias)


def add_to_planes(planes: Tensor, bias: Tensor) -> Tensor:
    return planes + bias.to(planes.dtype)[:, :, None, None]


class Pooling(nn.Module):
    """A convolution whose channels are biased by a look at the whole board."""

    def __init__(self, inputs: int, outputs: int, side: int) -> None:
        super().__init__()
        self.local = conv(inputs, outputs, side)
        self.pooled = conv(inputs, POOLED_CHANNELS, side)
        self.bias = nn.Linear(3 * POOLED_CHANNELS, outputs, bias=False)

    def forward(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        figures = pool(self.pooled(planes).relu_(), with_maximum=True)
        return add_to_planes(
            self.local(planes), linear_in_full_precision(self.bias, figures)
        ), figures


class Block(nn.Module):
    def __init__(self, shape: Shape, index: int) -> None:
        super().__init__()
        channels = shape.channels
        middle = channels - POOLED_CHANNELS if shape.is_pooling(index) else channels
        self.first: Pooling | nn.Conv2d = (
            Pooling(channels, middle, 3) if shape.is_pooling(index) else conv(channels, middle, 3)
        )
        self.last = conv(middle, channels, 3, gain=1 / shape.blocks)

    def forward(self, stream: Tensor) -> Tensor:
        middle = self.first(stream.relu())
        middle = middle[0] if isinstance(self.first, Pooling) else middle
        result: Tensor = self.last(middle.relu_()).add_(stream)
        return result


class Network(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.first = conv(PLANES, shape.channels, 3, bias=False)
        self.globals = nn.Linear(GLOBALS, shape.channels)
        self.blocks = [Block(shape, index) for index in range(shape.blocks)]
        self.trunk = nn.Sequential(*self.blocks)
        self.policy = Pooling(shape.channels, HEAD_CHANNELS, 1)
        # Their second outputs learn a flattened policy, which teaches more about the second-best
        # moves. They are not exported.
        self.points = conv(HEAD_CHANNELS, 2, 1, gain=0.3, bias=False)
        self.passing = nn.Linear(3 * POOLED_CHANNELS, 2, bias=False)
        self.value = conv(shape.channels, HEAD_CHANNELS, 1)
        self.hidden = nn.Linear(3 * HEAD_CHANNELS, VALUE_HIDDEN)
        self.outcome = nn.Linear(VALUE_HIDDEN, 3)
        self.score = nn.Linear(VALUE_HIDDEN, 4)
        self.ownership = conv(HEAD_CHANNELS, 1, 1, gain=0.3, bias=False)
        with torch.no_grad():
            self.first.weight[:, UNUSED_PLANES] = 0
            self.globals.weight[:, RULE_GLOBALS] = 0

    def forward(self, planes: Tensor, figures: Tensor) -> Outputs:
        stream = add_to_planes(self.first(planes), linear_in_full_precision(self.globals, figures))
        trunk = self.trunk(stream).relu()

        policy, pooled = self.policy(trunk)
        points = self.points(policy.relu_()).flatten(2).float()
        policies = torch.cat(
            [points, linear_in_full_precision(self.passing, pooled)[:, :, None]], dim=2
        )

        value = self.value(trunk).relu_()
        hidden = linear_in_full_precision(self.hidden, pool(value, with_maximum=False)).relu()
        return Outputs(
            policy=policies[:, 0],
            soft_policy=policies[:, 1],
            outcome=linear_in_full_precision(self.outcome, hidden),
            score=linear_in_full_precision(self.score, hidden),
            ownership=self.ownership(value).flatten(1).float(),
        )


@torch.no_grad()
def grown(small: Network, shape: Shape) -> Network:
    """Returns a larger network with the same answers, since nothing reads its new parts yet."""
    if shape.blocks < small.shape.blocks or shape.channels < small.shape.channels:
        raise ValueError(f"{small.shape} cannot shrink to {shape}")
    large, known = Network(shape), small.state_dict()
    for name, weight in large.state_dict().items():
        if name in known:
            rows = weight[: len(known[name])].zero_()
            rows[tuple(map(slice, known[name].shape))] = known[name]
    for block in large.blocks[small.shape.blocks :]:
        block.last.weight.zero_()
    return large
