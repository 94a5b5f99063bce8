"""Counts how often GNU Go finds the author's first move in the even lines of life/problems.jsonl.

GNU Go may choose among the points within two lines of a stone, and is not told the goal.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

COLUMNS = "ABCDEFGHJKLMNOPQRST"
REACH = 2


def ask(sgf: str, *commands: str) -> list[str]:
    with tempfile.NamedTemporaryFile("w", suffix=".sgf") as file:
        file.write(sgf)
        file.flush()
        lines = "\n".join([f"loadsgf {file.name}", *commands, "quit\n"])
        output = subprocess.check_output(["gnugo", "--mode", "gtp"], input=lines, text=True)
    return [answer.removeprefix("=").strip() for answer in output.split("\n\n")]


def first_move(sgf: str) -> str:
    color, black, white, *_ = ask(sgf, "list_stones black", "list_stones white")
    stones = {(COLUMNS.index(name[0]), int(name[1:])) for name in f"{black} {white}".split()}
    near = [
        f"{COLUMNS[x]}{y}"
        for x in range(19)
        for y in range(1, 20)
        if (x, y) not in stones and any(max(abs(x - a), abs(y - b)) <= REACH for a, b in stones)
    ]
    return ask(sgf, f"restricted_genmove {color} {' '.join(near)}")[1]


problems = [json.loads(line) for line in Path(sys.argv[1]).read_text().splitlines()[1::2]]
totals = Counter(problem["set"] for problem in problems)
right = Counter(problem["set"] for problem in problems if first_move(problem["sgf"]) in problem["right"])
print(json.dumps({name: f"{right[name]} of {total}" for name, total in totals.items()}, indent=2))
