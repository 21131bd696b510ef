"""Generating unique Sudoku, against QQWing."""

import json
import statistics
import subprocess
import time

import peers
from harness import median_seconds, print_header, print_row


def command(bench, count, *options):
    return [bench.program, "generate", "sudoku", "--count", str(count), "--threads", "1", "--seed", "1", *options]


def print_nines(bench):
    ours, theirs = (500, 5) if bench.quick else (50_000, 400)
    print_header("minimal 9x9", "µs each", "QQWing, µs", "QQWing / ours")
    for name, options, qqwing_options in (
        ("any pattern", [], []),
        ("symmetric", ["--symmetry", "rotate180"], ["--symmetry", "rotate180"]),
    ):
        commands = [
            command(bench, ours, "--output", "line", *options),
            ["qqwing", "--generate", str(theirs), "--one-line", *qqwing_options],
        ]
        own, other = (1e6 * seconds / count for seconds, count in zip(median_seconds(commands, 3), (ours, theirs)))
        print_row(name, f"{own:.0f}", f"{other:.0f}", f"{other / own:.0f}x")
    print()


def print_table(bench):
    if peers.is_installed("qqwing", "qqwing"):
        print_nines(bench)
    print_header("grid", "puzzles", "seconds each", "mean givens", "share of cells", "known to be minimal")
    for order, count in ((4, 3),) if bench.quick else ((4, 100), (5, 5), (6, 3), (7, 1)):
        start = time.perf_counter()
        output = subprocess.check_output(command(bench, count, "--box", f"{order}x{order}", "--output", "json"))
        seconds = (time.perf_counter() - start) / count
        puzzles = [json.loads(line) for line in output.splitlines()]
        givens = statistics.mean(puzzle["givens"] for puzzle in puzzles)
        minimal = sum(puzzle["minimal"] for puzzle in puzzles)
        print_row(f"{order**2}x{order**2}", count, f"{seconds:.3f}", f"{givens:.0f}", f"{givens / order**4:.0%}", minimal)
