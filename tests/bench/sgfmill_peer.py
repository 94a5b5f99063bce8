"""Times sgfmill on a file with one game a line, for `scripts/bench`."""

import sys
import time
from pathlib import Path

from sgfmill import sgf, sgf_moves


def replay(text):
    board, moves = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(text))
    for color, point in moves:
        if point:
            board.play(*point, color)
    return len(moves)


started = time.perf_counter()
total = sum(replay(line) for line in Path(sys.argv[1]).read_bytes().splitlines())
print(f"sgfmill: {total} moves in {1000 * (time.perf_counter() - started):.0f} ms")
