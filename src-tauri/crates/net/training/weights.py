"""Reads and writes a network as a file in KataGo's version 8 format."""

import copy
import gzip
import io
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from model import GLOBALS, PLANES, POOLED_CHANNELS, SOFTNESS, Network, Pooling, Shape

# A file's parts are lines of text and views of the network's tensors, so that one walk over them
# serves both reading and writing.
Parts = Iterator[str | Tensor]
BINARY = b"@BIN@"


def conv(name: str, weight: Tensor) -> Parts:
    outputs, inputs, side, _ = weight.shape
    yield f"{name} {side} {side} {inputs} {outputs} 1 1"
    yield weight.permute(2, 3, 1, 0)


def matrix(name: str, weight: Tensor) -> Parts:
    yield f"{name} {weight.shape[1]} {weight.shape[0]}"
    yield weight.T


def biased_matrix_parts(name: str, layer: nn.Linear) -> Parts:
    yield from matrix(name, layer.weight)
    yield f"{name}.bias {layer.out_features}"
    yield layer.bias


def activation(name: str, bias: Tensor | None) -> Parts:
    assert bias is not None
    yield f"{name}.norm {len(bias)} 1e-20 0 1"
    yield from (torch.zeros(len(bias)), torch.ones(len(bias)), bias)
    yield f"{name}.relu"


def activated_conv_parts(name: str, layer: nn.Conv2d | Pooling) -> Parts:
    local = layer.local if isinstance(layer, Pooling) else layer
    yield from conv(name, local.weight)
    if isinstance(layer, Pooling):
        yield from activated_conv_parts(f"{name}.pooled", layer.pooled)
        yield from matrix(f"{name}.pooled.bias", layer.bias.weight)
    yield from activation(name, local.bias)


def stream_biases(network: Network) -> list[Tensor]:
    lasts = [block.last.bias for block in network.blocks if block.last.bias is not None]
    return [network.globals.bias, *lasts]


def parts(network: Network) -> Parts:
    """Yields all of the file after the name. The stream's biases must be running totals."""
    blocks, channels = network.shape.blocks, network.shape.channels
    yield f"8 {PLANES} {GLOBALS}"
    widths = f"{channels} {channels} {channels - POOLED_CHANNELS}"
    yield f"trunk {blocks} {widths} {POOLED_CHANNELS} {POOLED_CHANNELS}"
    yield from conv("first", network.first.weight)
    yield from matrix("globals", network.globals.weight)
    biases = stream_biases(network)
    for index, block in enumerate(network.blocks):
        kind = "gpool_block" if isinstance(block.first, Pooling) else "ordinary_block"
        yield f"{kind} block{index}"
        yield from activation(f"block{index}", biases[index])
        yield from activated_conv_parts(f"block{index}.first", block.first)
        yield from conv(f"block{index}.last", block.last.weight)
    yield from activation("trunk", biases[-1])

    yield "policy_head"
    yield from activated_conv_parts("policy", network.policy)
    yield from conv("points", network.points.weight[:1])
    yield from matrix("passing", network.passing.weight[:1])
    yield "value_head"
    yield from activated_conv_parts("value", network.value)
    yield from biased_matrix_parts("hidden", network.hidden)
    yield "hidden.relu"
    yield from biased_matrix_parts("outcome", network.outcome)
    yield from biased_matrix_parts("score", network.score)
    yield from conv("ownership", network.ownership.weight)


@torch.no_grad()
def export(network: Network, name: str, path: Path) -> None:
    network = copy.deepcopy(network)
    for before, bias in pairwise(stream_biases(network)):
        bias += before
    write([name, *parts(network)], path)


@torch.no_grad()
def write(all_parts: list[str | Tensor], path: Path) -> None:
    content = io.BytesIO()
    for part in all_parts:
        if isinstance(part, str):
            content.write(part.encode())
        else:
            # Half precision plays the same, and packs into little more than half the space.
            content.write(BINARY + part.half().numpy().astype("<f4").tobytes())
        content.write(b"\n")
    draft = path.with_suffix(".draft")
    draft.write_bytes(gzip.compress(content.getvalue(), mtime=0))
    draft.replace(path)


@torch.no_grad()
def load(path: Path) -> Network:
    """Reads what `export` wrote, and no other network."""
    content = io.BytesIO(gzip.decompress(path.read_bytes()))
    content.readline()
    try:
        _, blocks, channels, *_ = content.getvalue().split(b"\n", 3)[2].split()
        network = Network(Shape(int(blocks), int(channels)))
        for part in parts(network):
            expected = part.encode() + b"\n" if isinstance(part, str) else BINARY
            if content.read(len(expected)) != expected:
                raise ValueError(f"{expected!r} is missing")
            if isinstance(part, Tensor):
                values = np.frombuffer(content.read(4 * part.numel()), "<f4")
                part.copy_(torch.tensor(values.reshape(part.shape)))
                content.readline()
    except ValueError as error:
        raise ValueError(f"{path} was not written by this trainer: {error}") from error
    for before, bias in reversed(list(pairwise(stream_biases(network)))):
        bias -= before
    for weight in (network.points.weight, network.passing.weight):
        weight[1] = weight[0] / SOFTNESS
    return network
