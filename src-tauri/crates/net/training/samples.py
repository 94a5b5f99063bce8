"""Reads training batches from `dipan-dev`'s files, whose layout `dev/src/shard.rs` describes."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from model import GLOBALS, PLANES

ILLEGAL = 255


class Batch(NamedTuple):
    planes: Tensor
    figures: Tensor
    legal: Tensor
    log_policy: Tensor
    outcome: Tensor
    score: Tensor
    ownership: Tensor


def sample_type(columns: int, rows: int) -> np.dtype[np.void]:
    area = columns * rows
    return np.dtype(
        [
            ("planes", "<u4", area),
            ("globals", "<f4", GLOBALS),
            ("values", "<f4", 6),
            ("policy", "u1", area + 1),
            ("ownership", "i1", area),
        ]
    )


def batch_size(columns: int, rows: int) -> int:
    return 64 if columns * rows > 200 else 160


class Samples:
    def __init__(self, folder: Path, seed: int) -> None:
        self.folder = folder
        self.random = np.random.default_rng(seed)
        self.known: set[Path] = set()
        self.shards: dict[tuple[int, int], list[NDArray[np.void]]] = {}

    def __len__(self) -> int:
        return sum(len(shard) for shards in self.shards.values() for shard in shards)

    def refresh(self) -> None:
        """Loads the rounds of positions that have been labelled since the last call."""
        for path in sorted(set(self.folder.glob("*[0-9]/*.bin")) - self.known):
            columns, rows = map(int, path.stem.split("x"))
            shard = np.fromfile(path, sample_type(columns, rows))
            self.shards.setdefault((columns, rows), []).append(shard)
            self.known.add(path)

    def draw(self) -> Batch:
        """Draws a random batch of one board size, under one symmetry."""
        sizes = list(self.shards)
        shares = np.array([sum(map(len, self.shards[size])) / batch_size(*size) for size in sizes])
        size = sizes[self.random.choice(len(sizes), p=shares / shares.sum())]
        shards = self.shards[size]
        lengths = np.array([len(shard) for shard in shards])
        picks = self.random.choice(len(shards), batch_size(*size), p=lengths / lengths.sum())
        chosen = np.array([shards[pick][self.random.integers(lengths[pick])] for pick in picks])
        return to_batch(chosen, self.random_symmetry(*size))

    def random_symmetry(self, columns: int, rows: int) -> NDArray[np.int64]:
        """For each point of the turned board, the index of the point that lands there."""
        order = np.rot90(np.arange(columns * rows).reshape(rows, columns), self.random.integers(4))
        return order.T if self.random.integers(2) else order


def to_batch(samples: NDArray[np.void], order: NDArray[np.int64]) -> Batch:
    points = order.flatten()
    packed = np.ascontiguousarray(samples["planes"][:, points]).view(np.uint8)
    packed = packed.reshape(len(samples), *order.shape, 4)
    planes = np.unpackbits(packed, axis=3, count=PLANES, bitorder="little")
    surprise = torch.tensor(samples["policy"][:, np.append(points, len(points))])
    values = torch.tensor(samples["values"].copy())
    return Batch(
        planes=torch.from_numpy(planes).permute(0, 3, 1, 2).float(),
        figures=torch.tensor(samples["globals"].copy()),
        legal=surprise != ILLEGAL,
        log_policy=surprise / -16,
        outcome=values[:, :3],
        score=values[:, 3:],
        ownership=torch.tensor(samples["ownership"][:, points]) / 127,
    )
