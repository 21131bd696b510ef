"""AllDifferent by matching inside CaDiCaL, against the eager encodings."""

import json
import random
import subprocess
from pathlib import Path

from harness import Bench, print_header, print_row

LIMIT = 2


def crowded_slots(size: int, seed: int) -> list[str]:
    """FlatZinc: each exam has a few slots, and those of a random group all differ. Some have no solution."""
    draw = random.Random(seed)
    slots = range(1, size + 1)
    exams = range(3 * size)
    lines = [f"var {set(draw.sample(slots, size // 2))}: x{exam} :: output_var;" for exam in exams]
    for _ in range(4):
        group = ",".join(f"x{exam}" for exam in draw.sample(exams, size))
        lines.append(f"constraint all_different_int([{group}]);")
    return [*lines, "solve satisfy;"]


def hidden_pigeons(size: int, seed: int) -> list[str]:
    """FlatZinc: whichever way a switch goes, some `size` of the variables share one value too few."""
    draw = random.Random(seed)
    values, names = range(1, 2 * size + 1), [f"x{i}" for i in range(2 * size)]
    lines = ["var bool: switch;", *(f"var 1..{2 * size}: {name} :: output_var;" for name in names)]
    lines += ["var bool: opposite;", "constraint bool_not(switch, opposite);"]
    for truth in ("switch", "opposite"):
        holes = set(draw.sample(values, size - 1))
        lines += [f"constraint set_in_imp({name}, {holes}, {truth});" for name in draw.sample(names, size)]
    return [*lines, f"constraint all_different_int([{','.join(names)}]);", "solve satisfy;"]


def effort(bench: Bench, paths: list[Path], encoding: str) -> tuple[float, int, bool]:
    """Seconds, conflicts, and whether a puzzle reached the limit."""
    options = ["--alldiff", encoding, "--threads", "1", "--time-limit", str(LIMIT), "--output", "json"]
    records = [json.loads(line) for line in bench.output_of("solve", *paths, *options).splitlines()]
    return (
        sum(record["seconds"] for record in records),
        sum(record["stats"]["conflicts"] or 0 for record in records),
        any(record["status"] == "unknown" for record in records),
    )


def print_table(bench: Bench) -> None:
    probe = [bench.program, "solve", "latin", "2", "--alldiff", "lazy"]
    if subprocess.run(probe, capture_output=True, check=False).returncode != 0:
        print("skipped: this build's CaDiCaL takes no propagator")
        return
    size, count = (6, 1) if bench.quick else (20, 4)
    sets = {
        "16x16, 40%": [bench.write(bench.planted(4, 40, 20 * count))],
        "timetables": [bench.write(crowded_slots(size, seed)) for seed in range(count)],
        "hidden pigeonholes": [bench.write(hidden_pigeons(size, seed)) for seed in range(count)],
    }
    if not bench.quick:
        sets["25x25, 45%"] = [bench.write(bench.planted(5, 45, 45))]
        sets["25x25, 10%"] = [bench.write(bench.planted(5, 10, 8))]
        sets["36x36, 20%"] = [bench.write(bench.planted(6, 20, 8))]
        if hardest := bench.as_lines(bench.corpus("sudoku9/forum_hardest_1905_11plus.txt"))[::100]:
            sets["hardest 9x9"] = [bench.write(hardest)]
    print_header("set", "dual, s", "lazy / dual, in time", "in conflicts")
    for name, paths in sets.items():
        seconds, conflicts, is_cut = effort(bench, paths, "dual")
        lazy_seconds, lazy_conflicts, is_lazy_cut = effort(bench, paths, "lazy")
        mark = ">" if is_lazy_cut else "<" if is_cut else ""
        ratios = lazy_seconds / seconds, lazy_conflicts / max(conflicts, 1)
        print_row(name, f"{'>' * is_cut}{seconds:.2f}", *(f"{mark}{ratio:.2g}" for ratio in ratios))
