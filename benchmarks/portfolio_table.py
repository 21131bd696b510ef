"""What auto costs, against the better of SAT and local search alone.

Times are for a whole set in one process on one thread. `>` marks an engine that left some puzzle open.
"""

import json
import random

from harness import print_header, print_row

ENGINES = ("sat", "local", "auto")


def spoiled(bench, puzzles, count):
    """Those that have no solution once a few open cells are given a random candidate, if it takes search to see so."""
    rng = random.Random(len(puzzles))
    shown = bench.output_of("show", bench.write(puzzles), "--candidates", "--presolve", "probe", "--output", "json")
    changed = []
    for puzzle in map(json.loads, shown.splitlines()):
        open_cells = [cell for cell, values in enumerate(puzzle["candidates"]) if len(values) > 1]
        for cell in rng.sample(open_cells, min(count, len(open_cells))):
            puzzle["cells"][cell] = rng.choice(puzzle["candidates"][cell])
        changed.append(json.dumps({"cells": puzzle["cells"]}))
    answers = bench.output_of("solve", bench.write(changed), "--engine", "sat", "--time-limit", "3", "--output", "json")
    results = map(json.loads, answers.splitlines())
    return [line for line, r in zip(changed, results) if r["status"] == "unsatisfiable" and r["stats"]["conflicts"]]


def sets(bench):
    """Name, puzzles, and the time limit for each; none where local search is no rival, and is not run."""
    share = 10 if bench.quick else 1
    yield "16x16, 40%", bench.planted(4, 40, 300 // share), 0.5
    yield "16x16, 42%, no solution", spoiled(bench, bench.planted(4, 42, 600 // share), 3), None
    if bench.quick:
        return
    yield "25x25, 45%", bench.planted(5, 45, 100), 2
    yield "25x25, 10%", bench.planted(5, 10, 30), 2
    yield "25x25, 45%, no solution", spoiled(bench, bench.planted(5, 45, 80), 12), None
    yield "36x36, 53%, no solution", spoiled(bench, bench.planted(6, 53, 20), 6), None
    yield "36x36, 45%", bench.planted(6, 45, 8), 2
    yield "36x36, 56%", bench.planted(6, 56, 60), 2
    yield "49x49, 30%", bench.planted(7, 30, 5), 3
    yield "64x64, 70%", bench.planted(8, 70, 20), 2
    for side, percent in ((36, 50), (49, 50)):
        yield f"Han et al. {side}x{side}, {percent}%", bench.as_lines(bench.corpus(f"frontier/inst{side}x{side}_{percent}_*")), 3


def print_table(bench):
    print_header("set", "puzzles", *(f"`{engine}`, s" for engine in ENGINES), "`auto` / better")
    for name, puzzles, limit in sets(bench):
        if not puzzles:
            continue
        path = bench.write(puzzles)
        engines, options = (ENGINES, f"--time-limit {limit}") if limit else (("sat", "auto"), "")
        runs = {engine: bench.solve(path, options, engine=engine) for engine in engines}
        cells = {engine: f"{'>' * ('unknown' in run.statuses)}{run.seconds:.2f}" for engine, run in runs.items()}
        better = min(run.seconds for engine, run in runs.items() if engine != "auto")
        ratio = runs["auto"].seconds / better
        print_row(name, len(puzzles), *(cells.get(engine, "") for engine in ENGINES), f"{'>' * ('unknown' in runs['auto'].statuses)}{ratio:.1f}x")
