"""A batch of 9x9 Sudoku in one NumPy array, beside the command line."""

import subprocess

from harness import Bench, median_seconds, print_header, print_row

REPEATS = 9
TIMED_IN_PYTHON = f"""
import statistics, sys, timeit
import numpy, puzzlesat
path, dtype, threads = sys.argv[1:]
cells = numpy.frombuffer("".join(open(path).read().split()).replace(".", "0").encode(), "u1") - ord("0")
grids = cells.astype(dtype).reshape(-1, 9, 9)
assert puzzlesat.solve_batch(grids).solved.all()
call = lambda: puzzlesat.solve_batch(grids, threads=int(threads))
print(statistics.median(timeit.repeat(call, number=1, repeat={REPEATS})))
"""


def print_table(bench: Bench) -> None:
    python = bench.peer("python")
    if not python:
        return
    size = 500 if bench.quick else 100_000
    sets = {"generated, 40% given": bench.planted(3, 40, 500)}
    if not bench.quick:
        sets["17-clue"] = bench.as_lines(bench.corpus("sudoku9/17_clue.txt"))
    print_header("set", "threads", "command, ms", "array of uint8 / command", "array of int64 / command")
    for name, puzzles in sets.items():
        if not puzzles:
            continue
        path = bench.write((puzzles * -(-size // len(puzzles)))[:size])
        for threads in ("1", "2"):
            (command,) = median_seconds(
                [[bench.program, "solve", path, "--output", "line", "--threads", threads]], REPEATS
            )
            ratios = [
                float(subprocess.check_output([python, "-c", TIMED_IN_PYTHON, path, dtype, threads]))
                / command
                for dtype in ("uint8", "int64")
            ]
            print_row(name, threads, f"{1000 * command:.0f}", *(f"{ratio:.2f}" for ratio in ratios))
