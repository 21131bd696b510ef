"""Runs and times the program, and supplies puzzles from the corpus or from a seed."""

import itertools
import json
import os
import random
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Run:
    seconds: float
    statuses: list

    @property
    def solved(self):
        return self.statuses.count("solved")


def print_row(*cells):
    print("| " + " | ".join(str(cell) for cell in cells) + " |", flush=True)


def print_header(*cells):
    print_row(*cells)
    print("|" + "---|" * len(cells))


def median_seconds(commands, repeats, input_path=os.devnull):
    """For each command, as a whole process whose output is dropped. They take turns, so they share the noise."""

    def seconds(command):
        with open(input_path) as source:
            start = time.perf_counter()
            subprocess.run(command, stdin=source, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
            return time.perf_counter() - start

    turns = [[seconds(command) for command in commands] for _ in range(repeats)]
    return [statistics.median(times) for times in zip(*turns)]


class Bench(tempfile.TemporaryDirectory):
    def __init__(self, program, quick, jobs, peer_paths):
        super().__init__(prefix="puzzlesat-bench-")
        self.program = program
        self.quick = quick
        self.jobs = jobs
        self.peer_paths = peer_paths
        self.numbers = itertools.count(1)

    def __enter__(self):
        return self

    def output_of(self, *arguments, text=None):
        return subprocess.run([self.program, *arguments], input=text, capture_output=True, text=True).stdout

    def version(self):
        return self.output_of("--version").strip()

    def write(self, lines):
        path = Path(self.name) / f"{next(self.numbers)}.txt"
        path.write_text("".join(line + "\n" for line in lines))
        return path

    def corpus(self, pattern):
        """The corpus files that match; none, with a notice, if there is no corpus."""
        folder = os.environ.get("PUZZLESAT_CORPUS")
        paths = sorted(Path(folder).glob(pattern)) if folder else []
        if not paths:
            print(f"skipped {pattern}: PUZZLESAT_CORPUS names no corpus that has it")
        return paths

    def peer(self, name):
        """The path that was given for this peer; none, with a notice, if there was none."""
        if not self.peer_paths[name]:
            print(f"skipped {name}: --{name} is not given")
        return self.peer_paths[name]

    def run_all(self, work, items):
        """`work(item)` for each, with as many at once as --jobs allows."""
        with ThreadPoolExecutor(self.jobs) as pool:
            return list(pool.map(work, items))

    def cells_of(self, path):
        return json.loads(self.output_of("show", path, "--output", "json"))["cells"]

    def as_lines(self, paths):
        return self.output_of("show", *paths, "--output", "line").splitlines() if paths else []

    def solve(self, path, options="", prefix=(), engine="sat"):
        """Times the whole process on one thread: reading, solving, checking and printing."""
        command = [*prefix, self.program, "solve", path, "--engine", engine, "--threads", "1", "--output", "line"]
        start = time.perf_counter()
        result = subprocess.run(command + options.split(), capture_output=True, text=True)
        seconds = time.perf_counter() - start
        if result.returncode not in (0, 1, 3):
            raise SystemExit(f"puzzlesat failed with exit code {result.returncode}: {result.stderr}")
        words = ("unknown", "unsatisfiable")
        return Run(seconds, [line if line in words else "solved" for line in result.stdout.splitlines()])

    def planted(self, order, percent, count):
        """Puzzles with boxes of this order, each a random share of the cells of a full grid."""
        rng = random.Random(f"{order} {percent}")
        side = order * order
        grids = [self._full_grid(order, rng) for _ in range(min(count, 5))]
        puzzles = []
        for i in range(count):
            kept = set(rng.sample(range(side * side), -(-side * side * percent // 100)))
            cells = [value if cell in kept else 0 for cell, value in enumerate(grids[i % len(grids)])]
            puzzles.append(json.dumps({"cells": cells}))
        return self.as_lines([self.write(puzzles)])

    def _full_grid(self, order, rng):
        """Completes random boxes along the diagonal, which cannot clash."""
        side = order * order
        cells = [0] * (side * side)
        for corner in range(0, side, order):
            for k, value in enumerate(rng.sample(range(1, side + 1), side)):
                cells[(corner + k // order) * side + corner + k % order] = value
        answer = self.output_of("solve", "-", "--threads", "1", "--output", "json", text=json.dumps({"cells": cells}))
        return json.loads(answer)["solution"]
