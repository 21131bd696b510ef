"""The encodings of sums and of integers, as times over that of auto."""

import itertools
import random
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

import opb_families
import peers
from harness import Bench, print_header, print_row

LIMIT = 3
INSTANCES = 3

Family = tuple[str, str, list[list[str]]]
"""Its name, the command with the kind, and the lines of each file."""


def generated(bench: Bench, name: str, options: str) -> Family:
    seeds = [str(seed) for seed in range(INSTANCES)]
    files = [
        bench.output_of("generate", "opb", *options.split(), "--seed", seed).splitlines() for seed in seeds
    ]
    return name, "solve opb", files


def randoms(name: str) -> Iterator[random.Random]:
    return (random.Random(f"{name} {seed}") for seed in range(INSTANCES))


def family(name: str, size: int) -> Family:
    make, _ = opb_families.FAMILIES[name]
    return name, "solve opb", [opb_families.as_lines(make(rng, size)) for rng in randoms(name)]


def sum_of(coefficients: list[int], names: list[str], relation: str, bound: int, truth: str = "") -> str:
    call = f"int_lin_{relation}{'_reif' if truth else ''}"
    return f"constraint {call}({coefficients},[{','.join(names)}],{bound}{truth and ',' + truth});"


def killer(bench: Bench, rng: random.Random) -> list[str]:
    """A full grid, cut into cages of up to five cells that repeat no digit. It has no givens."""
    options = ["--mode", "planted", "--givens", "81", "--seed", str(rng.randrange(1000)), "--output", "line"]
    digits = [int(digit) for digit in bench.output_of("generate", *options).strip()]
    cages = [{cell} for cell in range(81)]
    neighbours = [(a, b) for a in range(81) for b in (a + 1, a + 9) if b < 81 and (b == a + 9 or b % 9 > 0)]
    for a, b in rng.sample(neighbours, len(neighbours)):
        joined = cages[a] | cages[b]
        if len(joined) <= 5 and len({digits[cell] for cell in joined}) == len(joined):
            for cell in joined:
                cages[cell] = joined
    groups = [sorted(cage) for cell, cage in enumerate(cages) if cell == min(cage)]
    lines = [f"var 1..9: c{cell};" for cell in range(81)]
    for cells in [*peers.houses(3), *groups]:
        lines.append(f"constraint all_different_int([{','.join(f'c{cell}' for cell in cells)}]);")
    for cells in groups:
        total = sum(digits[cell] for cell in cells)
        lines.append(sum_of([1] * len(cells), [f"c{cell}" for cell in cells], "eq", total))
    return [*lines, "solve satisfy;"]


def job_shop(rng: random.Random, longest: int, size: int = 7) -> list[str]:
    """Each job visits each machine once, in an order of its own."""
    lengths = {f"s{job}_{step}": rng.randint(1, longest) for job in range(size) for step in range(size)}
    horizon = 2 * size * longest
    lines = [f"var 0..{horizon}: {name};" for name in [*lengths, "end"]]
    constraints = []
    on_machine: list[list[str]] = [[] for _ in range(size)]
    for job in range(size):
        steps = [f"s{job}_{step}" for step in range(size)]
        for first, second in itertools.pairwise([*steps, "end"]):
            constraints.append(sum_of([1, -1], [first, second], "le", -lengths[first]))
        for machine, step in zip(rng.sample(on_machine, size), steps, strict=True):
            machine.append(step)
    for a, b in (pair for machine in on_machine for pair in itertools.combinations(machine, 2)):
        lines += [f"var bool: {a}_{b};", f"var bool: {b}_{a};"]
        constraints += [sum_of([1, -1], [x, y], "le", -lengths[x], f"{x}_{y}") for x, y in ((a, b), (b, a))]
        constraints.append(f"constraint bool_clause([{a}_{b},{b}_{a}],[]);")
    return [*lines, *constraints, "solve minimize end;"]


def families(bench: Bench) -> Iterator[tuple[str, list[str], list[Family]]]:
    """For each option: its choices, and what to try them on."""
    killers = "killer Sudoku", "solve flatzinc", [killer(bench, rng) for rng in randoms("killer")]
    weighted = [
        generated(bench, "random, 12 terms", "--size 34 --ratio 1.8"),
        generated(bench, "random, 16 terms of up to 1,000", "--size 16 --width 16 --weight 1000 --ratio 3"),
        family("multiple choice", 11),
        family("generalised assignment", 18),
        family("five knapsacks", 22),
        killers,
    ]
    yield "--pb", ["bdd", "weight-counter", "totalizer", "adder", "watchdog"], weighted
    counts = [
        generated(bench, "random, 12 terms", "--size 30 --weight 1 --ratio 3.5"),
        generated(bench, "random, 30 terms", "--size 32 --width 30 --weight 1 --ratio 3.5"),
    ]
    yield (
        "--card",
        ["sequential", "totalizer", "modulo-totalizer", "sorting-network", "cardinality-network"],
        counts,
    )
    shops = [
        (
            f"job shop, {14 * longest:,} values",
            "solve flatzinc",
            [job_shop(r, longest) for r in randoms("shop")],
        )
        for longest in (10, 50, 250, 1000)
    ]
    yield "--int", ["direct", "order", "log"], [killers, *shops]


def seconds(bench: Bench, command: str, path: Path, options: list[str]) -> float:
    """A run that is stopped or refused counts as the limit."""
    words = [bench.program, *command.split(), path, "--threads", "1", "--output", "json", *options]
    start = time.perf_counter()
    try:
        result = subprocess.run(words, capture_output=True, text=True, timeout=LIMIT, check=False)
    except subprocess.TimeoutExpired:
        return LIMIT
    if "internal error" in result.stderr:
        raise SystemExit(result.stderr)
    return LIMIT if "too large" in result.stderr else time.perf_counter() - start


def print_table(bench: Bench) -> None:
    for option, choices, tried in families(bench):
        print_header(f"`{option}`", "auto, s", *choices)
        for name, command, files in tried[: 1 if bench.quick else None]:
            paths = [bench.write(lines) for lines in files[: 1 if bench.quick else None]]
            runs = [(command, path, [option, choice]) for choice in ("auto", *choices) for path in paths]
            times = bench.run_all(lambda run: seconds(bench, *run), runs)
            base, *others = (times[at : at + len(paths)] for at in range(0, len(times), len(paths)))
            ratios = [f"{'>' if LIMIT in each else ''}{sum(each) / sum(base):.1f}" for each in others]
            print_row(name, f"{'>' if LIMIT in base else ''}{sum(base):.2f}", *ratios)
        print()
