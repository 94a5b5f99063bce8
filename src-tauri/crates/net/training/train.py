"""Trains one of Dipan's networks on labelled positions. Run it again to resume."""

import argparse
import time
from collections import defaultdict
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import fmean

import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

import loss
import people
import weights
from model import Network, Shape, grown
from optimiser import Optimiser
from samples import Batch, Samples

SHAPE = Shape(blocks=8, channels=48)
SECONDS_BETWEEN_CHECKPOINTS = 60


@dataclass
class Progress:
    steps: int = 0
    samples: int = 0
    cpu_seconds: float = 0


def initial_network(start: Path | None, shape: Shape | None) -> Network:
    if not start:
        return Network(shape or SHAPE)
    network = weights.load(start)
    return grown(network, shape) if shape else network


class Run:
    def __init__(
        self, folder: Path, start: Path | None, shape: Shape | None = None, of_people: bool = False
    ) -> None:
        self.folder = folder
        self.of_people = of_people
        saved = torch.load(self.checkpoint) if self.checkpoint.exists() else None
        self.network = Network(Shape(**saved["shape"])) if saved else initial_network(start, shape)
        if of_people and not saved:
            people.reset_score_head_for_rank(self.network)
        for weight in self.network.parameters():
            if weight.dim() == 4:
                weight.data = weight.data.contiguous(memory_format=torch.channels_last)
        # The mean of the latest weights plays better than any of them, so that is what ships.
        running_mean = get_ema_multi_avg_fn(0.995)  # type: ignore[no-untyped-call]
        self.average = AveragedModel(self.network, multi_avg_fn=running_mean)
        self.optimiser = Optimiser(self.network, is_trained=start is not None)
        self.progress = Progress()
        self.has_bfloat16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
        if saved:
            self.progress = Progress(**saved["progress"])
            for part, state in zip(self.checkpointed_parts(), saved["states"], strict=True):
                part.load_state_dict(state)

    @property
    def checkpoint(self) -> Path:
        return self.folder / "checkpoint.pt"

    def checkpointed_parts(self) -> list[torch.nn.Module | torch.optim.Optimizer]:
        return [self.network, self.average, *self.optimiser.parts]

    def save(self) -> None:
        states = [part.state_dict() for part in self.checkpointed_parts()]
        draft = self.checkpoint.with_suffix(".draft")
        shape, average = self.network.shape, self.average.module
        saved = {"shape": asdict(shape), "progress": asdict(self.progress), "states": states}
        torch.save(saved, draft)
        draft.replace(self.checkpoint)
        assert isinstance(average, Network)
        kind = "people" if self.of_people else "dipan"
        name = f"{kind}-b{shape.blocks}c{shape.channels}"
        weights.export(average, name, self.folder / f"{kind}.bin.gz")

    def step(self, batch: Batch, budget: float) -> dict[str, float]:
        started = time.process_time()
        with torch.autocast("cpu", torch.bfloat16, enabled=self.has_bfloat16):
            outputs = self.network(batch.planes, batch.figures)
        marking = people if self.of_people else loss
        parts = marking.losses(outputs, batch)
        total = marking.weighted_total(parts)
        if not total.isfinite():
            raise FloatingPointError("training has diverged; the last checkpoint is untouched")
        torch.autograd.backward(total)
        self.optimiser.step(self.progress.steps, self.progress.cpu_seconds / budget)
        self.average.update_parameters(self.network)
        self.progress.steps += 1
        self.progress.samples += len(batch.planes)
        self.progress.cpu_seconds += time.process_time() - started
        return {name: it.item() for name, it in (parts | marking.accuracy(outputs, batch)).items()}


def train(run: Run, samples: Samples, budget: float) -> None:
    while run.progress.cpu_seconds < budget:
        samples.refresh()
        if not len(samples):
            raise FileNotFoundError(f"{samples.folder} holds no labelled positions")
        figures: defaultdict[str, list[float]] = defaultdict(list)
        until = min(budget, run.progress.cpu_seconds + SECONDS_BETWEEN_CHECKPOINTS)
        while run.progress.cpu_seconds < until:
            batch = samples.draw()
            measured = run.step(batch, budget)
            if batch.ownership.shape[1] == 19 * 19:
                for name, figure in measured.items():
                    figures[name].append(figure)
        run.save()
        means = " ".join(f"{name} {fmean(values):.3f}" for name, values in figures.items())
        seen = f"{run.progress.samples} seen of {len(samples)}"
        print(f"{run.progress.cpu_seconds / 60:.0f} min, {seen}: {means}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds positions/, and gets the results")
    parser.add_argument("--minutes", type=float, required=True, help="of CPU, in all")
    parser.add_argument("--start", type=Path, help="weights to go on from, else random ones")
    parser.add_argument(
        "--shape", type=int, nargs=2, metavar=("BLOCKS", "CHANNELS"), help="to start at or grow to"
    )
    parser.add_argument("--people", action="store_true", help="the positions are people's moves")
    # The threads wait for each other, so one busy core would hold them all up.
    parser.add_argument("--cores", type=int, default=1, help="to use; they must all be idle")
    args = parser.parse_args()
    torch.set_num_threads(args.cores)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    try:
        shape = Shape(*args.shape) if args.shape else None
        run = Run(args.folder, args.start, shape, args.people)
        train(run, Samples(args.folder / "positions", run.progress.steps), 60 * args.minutes)
    except (OSError, ValueError, FloatingPointError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
