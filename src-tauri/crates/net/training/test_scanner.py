import tempfile
import unittest
from pathlib import Path

import numpy as np
import torch

import scanner


class Scanner(unittest.TestCase):
    def test_a_patch_holds_its_pixels_row_by_row(self):
        pictures = torch.rand(1, 8, 12, 3) * 255
        wanted = (pictures[0, 4:8, 8:12].flatten() - 128) / 64
        torch.testing.assert_close(scanner.as_patches(pictures)[0, :, 1, 2], wanted)

    def test_a_mirrored_sample_has_its_offsets_mirrored(self):
        sample = np.full((1, scanner.SAMPLE_BYTES), 128, np.uint8)
        sample[0, scanner.PICTURE_BYTES + 1] = 160
        _, labels = scanner.draw_batch(sample, np.random.default_rng(0))
        self.assertEqual([labels[0, 1, 0, -1], labels[-1, 1, 0, 0]], [-1, 1])

    def test_a_stopped_run_goes_on_from_its_checkpoint(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "pictures.bin").write_bytes(bytes(scanner.SAMPLE_BYTES))
        scanner.train(folder, 1e-3)
        _, seconds, _ = torch.load(folder / "checkpoint.pt")
        scanner.train(folder, seconds + 1e-3)
        self.assertEqual(torch.load(folder / "checkpoint.pt")[0], 2)
        self.assertTrue((folder / "scanner.bin.gz").exists())
