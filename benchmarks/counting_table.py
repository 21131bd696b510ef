"""Counts by default, beside visiting each solution."""

import json
import subprocess

from harness import Bench, print_header, print_row


def seconds(bench: Bench, arguments: list[str]) -> float | None:
    """As the program reports them. Nothing unless the count is complete."""
    limit = "0.2" if bench.quick else "10"
    command = [
        bench.program,
        "count",
        *arguments,
        "--threads",
        "1",
        "--output",
        "json",
        "--time-limit",
        limit,
    ]
    record = json.loads(subprocess.run(command, capture_output=True, text=True, check=False).stdout)
    return float(record["seconds"]) if record["complete"] else None


def print_table(bench: Bench) -> None:
    ring = bench.write([f"v{i} v{(i + 1) % 100}" for i in range(100)])
    cases = {
        "60 variables and one clause": ["cnf", str(bench.write(["p cnf 60 1", "1 2 0"]))],
        "a ring of 100 in 3 colours": ["coloring", str(ring), "--colors", "3"],
        "Latin squares of order 5": ["latin", "5"],
        "Latin squares of order 6": ["latin", "6"],
        "6x6 Sudoku grids": ["." * 36, "--box", "2x3"],
        "magic squares of order 4": ["magic", "4"],
    }
    print_header("count", "ms", "--no-components / default")
    for name, arguments in cases.items():
        default = seconds(bench, arguments)
        visiting = seconds(bench, [*arguments, "--no-components"])
        ratio = f"{visiting / default:.1f}" if default and visiting else "that does not finish"
        print_row(name, f"{1000 * default:.1f}" if default else "no answer", ratio)
