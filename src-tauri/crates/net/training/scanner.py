"""Trains the network that reads pictures of boards. Run it again to resume."""

import argparse
import time
from itertools import accumulate
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import weights
from model import conv
from optimiser import Optimiser

# `scenery/src/sample.rs` writes the samples.
SIDE = 128
PATCH = 4
PATCHES = SIDE // PATCH
PICTURE_BYTES = 3 * SIDE * SIDE
SAMPLE_BYTES = PICTURE_BYTES + 4 * PATCHES * PATCHES
OFFSET_PARTS = 8
NOT_ASKED = 255
SIGHTS = 5

CHANNELS = 48
BLOCKS = 5
BATCH = 16
SECONDS_BETWEEN_CHECKPOINTS = 60


class Scanner(nn.Module):
    """For each patch it gives the heat, the offset to the grid point, and what is seen there."""

    def __init__(self) -> None:
        super().__init__()
        self.first = conv(3 * PATCH * PATCH, CHANNELS, 3)
        self.inner = [conv(CHANNELS, CHANNELS, 3) for _ in range(BLOCKS)]
        self.outer = [conv(CHANNELS, CHANNELS, 3, gain=1 / BLOCKS) for _ in range(BLOCKS)]
        self.trunk = nn.ModuleList([self.first, *self.inner, *self.outer])
        self.last = conv(CHANNELS, 3 + SIGHTS, 1, gain=0.1)

    def forward(self, patches: Tensor) -> Tensor:
        stream = self.first(patches)
        for inner, outer in zip(self.inner, self.outer, strict=True):
            stream = outer(inner(stream.relu()).relu_()).add_(stream)
        result: Tensor = self.last(stream.relu())
        return result.float()

    def parts(self) -> weights.Parts:
        biases = [layer.bias for layer in (self.first, *self.outer) if layer.bias is not None]
        totals = list(accumulate(biases))
        yield f"scanner {self.first.in_channels} {BLOCKS}"
        yield from weights.conv("first", self.first.weight)
        for index, (inner, outer) in enumerate(zip(self.inner, self.outer, strict=True)):
            yield f"ordinary_block block{index}"
            yield from weights.activation(f"block{index}", totals[index])
            yield from weights.activated_conv_parts(f"block{index}.first", inner)
            yield from weights.conv(f"block{index}.last", outer.weight)
        yield from weights.activation("trunk", totals[-1])
        yield from weights.activated_conv_parts("last", self.last)


def as_patches(pictures: Tensor) -> Tensor:
    """Makes each patch's pixels, row by row, the channels of one point."""
    count, height, width, _ = pictures.shape
    patches = pictures.reshape(count, height // PATCH, PATCH, width // PATCH, 3 * PATCH)
    return patches.transpose(2, 3).flatten(3).permute(0, 3, 1, 2).float().sub_(128).div_(64)


def draw_batch(samples: np.ndarray, random: np.random.Generator) -> tuple[Tensor, Tensor]:
    """Pictures are mirrored but never turned, since a photo's upper side says where stones lean."""
    rows = torch.from_numpy(samples[random.integers(len(samples), size=BATCH)])
    pictures = rows[:, :PICTURE_BYTES].reshape(BATCH, SIDE, SIDE, 3)
    labels = rows[:, PICTURE_BYTES:].reshape(BATCH, PATCHES, PATCHES, 4).float()
    labels[..., 1:3] = (labels[..., 1:3] - 128) / (OFFSET_PARTS * PATCH)
    mirrored = slice(BATCH // 2)
    pictures[mirrored], labels[mirrored] = pictures[mirrored].flip(2), labels[mirrored].flip(2)
    labels[mirrored, :, :, 1] *= -1
    gains = torch.from_numpy(random.uniform(0.9, 1.1, (BATCH, 1, 1, 3)).astype(np.float32))
    return as_patches((pictures * gains).clamp_(max=255)), labels.permute(0, 3, 1, 2)


def losses(outputs: Tensor, labels: Tensor) -> dict[str, Tensor]:
    heat, sights = labels[:, 0] / 255, labels[:, 3].long()
    misses = functional.smooth_l1_loss(outputs[:, 1:3], labels[:, 1:3], reduction="none", beta=0.1)
    nearness = heat.sqrt()
    return {
        "heat": 4 * functional.binary_cross_entropy_with_logits(outputs[:, 0], heat),
        "offset": (misses.sum(1) * nearness).sum() / (nearness.sum() + 1),
        "sight": 2 * functional.cross_entropy(outputs[:, 3:], sights, ignore_index=NOT_ASKED),
    }


def train(folder: Path, budget: float) -> None:
    network, checkpoint = Scanner(), folder / "checkpoint.pt"
    for layer in (*network.trunk, network.last):
        layer.to(memory_format=torch.channels_last)
    optimiser = Optimiser(network)
    parts: list[nn.Module | torch.optim.Optimizer] = [network, *optimiser.parts]
    steps, seconds, states = torch.load(checkpoint) if checkpoint.exists() else (0, 0.0, [])
    for part, state in zip(parts, states, strict=False):
        part.load_state_dict(state)
    has_bfloat16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    while seconds < budget:
        file = np.memmap(folder / "pictures.bin", np.uint8, "r")
        samples = file[: len(file) - len(file) % SAMPLE_BYTES].reshape(-1, SAMPLE_BYTES)
        random, seen = np.random.default_rng(steps), []
        until = min(budget, seconds + SECONDS_BETWEEN_CHECKPOINTS)
        while seconds < until:
            started = time.process_time()
            patches, labels = draw_batch(samples, random)
            with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16):
                outputs = network(patches)
            named = losses(outputs, labels)
            each = torch.stack(list(named.values()))
            torch.autograd.backward(each.sum())
            optimiser.step(steps, seconds / budget)
            seen.append(each.detach())
            steps, seconds = steps + 1, seconds + time.process_time() - started
        draft = checkpoint.with_suffix(".draft")
        torch.save((steps, seconds, [part.state_dict() for part in parts]), draft)
        draft.replace(checkpoint)
        weights.write(list(network.parts()), folder / "scanner.bin.gz")
        means = zip(named, torch.stack(seen).mean(0), strict=True)
        figures = " ".join(f"{name} {mean:.3f}" for name, mean in means)
        print(f"{seconds / 60:.0f} min, {steps * BATCH} seen: {figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds pictures.bin, and gets the results")
    parser.add_argument("--minutes", type=float, required=True, help="of CPU, in all")
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    train(args.folder, 60 * args.minutes)


if __name__ == "__main__":
    main()
