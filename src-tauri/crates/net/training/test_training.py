import gzip
import tempfile
import unittest
from pathlib import Path

import numpy as np
import torch

import people
import weights
from model import GLOBALS, PLANES, Shape, grown
from optimiser import orthogonalised
from samples import Samples, sample_type, to_batch
from train import Run

SHIPPED = Path(__file__).parent.parent / "weights/dipan.bin.gz"


class Training(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_the_shipped_weights_survive_loading_and_exporting(self):
        network, copy = weights.load(SHIPPED), self.folder / "copy.bin.gz"
        weights.export(network, "copy", copy)
        inputs = torch.rand(2, PLANES, 9, 9).round(), torch.rand(2, GLOBALS)
        torch.testing.assert_close(weights.load(copy)(*inputs), network(*inputs), atol=1e-3, rtol=0)

    def test_a_grown_network_gives_the_same_answers(self):
        small = weights.load(SHIPPED)
        large = grown(small, Shape(small.shape.blocks + 2, small.shape.channels + 16))
        inputs = torch.rand(2, PLANES, 9, 9).round(), torch.rand(2, GLOBALS)
        torch.testing.assert_close(large(*inputs), small(*inputs), atol=1e-3, rtol=1e-4)
        with self.assertRaisesRegex(ValueError, "cannot shrink"):
            grown(large, small.shape)

    def test_muon_evens_out_the_singular_values(self):
        torch.manual_seed(0)
        lopsided = torch.logspace(0, -1.5, 16)[:, None] * torch.randn(16, 144)
        values = torch.linalg.svdvals(orthogonalised(lopsided))
        self.assertTrue(values.min() > 0.6 and values.max() < 1.25, values)

    def test_another_network_is_refused(self):
        other = self.folder / "other.bin.gz"
        other.write_bytes(gzip.compress(b"name\n8 22 19\ntrunk 2 32 32 16 16 16\nconv1"))
        with self.assertRaisesRegex(ValueError, "not written by this trainer"):
            weights.load(other)

    def test_a_resumed_run_goes_on_exactly_as_an_unbroken_one(self):
        samples = np.zeros(4, sample_type(5, 5))
        samples["planes"], samples["values"], samples["ownership"] = 1, 1 / 3, 50
        batch = to_batch(samples, Samples(self.folder, 0).random_symmetry(5, 5))
        unbroken = Run(self.folder, SHIPPED)
        unbroken.step(batch, budget=1e9)
        unbroken.save()
        resumed = Run(self.folder, None)
        before = resumed.network.first.weight.clone()
        for run in (unbroken, resumed):
            run.step(batch, budget=1e9)
        self.assertFalse(torch.equal(resumed.network.first.weight, before))
        torch.testing.assert_close(resumed.network.state_dict(), unbroken.network.state_dict())

    def test_the_model_of_people_learns_a_move_and_a_rank_that_it_is_not_told(self):
        samples = np.zeros(2, sample_type(5, 5))
        samples["planes"], samples["policy"] = 1, 254
        samples["policy"][:, 3] = 0
        samples["values"][:, :2] = [[18, 1], [2, 0]]
        batch = to_batch(samples, Samples(self.folder, 0).random_symmetry(5, 5))
        run = Run(self.folder, SHIPPED, of_people=True)
        errors = people.rank_errors(run.network(batch.planes, batch.figures), batch)
        self.assertEqual(errors.tolist(), [1, 0])
        first, *_, last = (run.step(batch, budget=1e9) for _ in range(8))
        self.assertTrue(last["move"] < first["move"] and last["rank"] < first["rank"])
