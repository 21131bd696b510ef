"""How far the whole process overruns a time limit on large inputs, at worst over the engines."""

import subprocess
import time

import large_inputs as inputs
from harness import print_header, print_row

ENGINES = ("auto", "sat", "backtrack", "local")


def overrun(bench, arguments, limit):
    command = [bench.program, "solve", *arguments, "--time-limit", str(limit), "--threads", "1", "--output", "line"]
    start = time.perf_counter()
    result = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    if result.returncode not in (0, 1, 3, 10, 20) and "too large" not in result.stderr:
        raise SystemExit(f"puzzlesat failed with exit code {result.returncode}: {result.stderr}")
    return max(time.perf_counter() - start - limit, 0)


def cases(bench):
    yield "Sudoku, 144x144, 50%", [inputs.generated(bench, "sudoku --size 144 --mode planted --givens 50%")]
    if bench.quick:
        return
    yield "Sudoku, 256x256, empty", [bench.write([". " * 256] * 256)]
    yield "10,000 queens", ["queens", "10000"]
    yield "1,000,000 edges, fewest colours", ["coloring", inputs.dimacs_graph(bench, 1_000_000)]
    yield "1,000,000 clauses", ["cnf", inputs.formula(bench, 1_000_000, ratio=4.2)]
    yield "1,000,000 clauses, inside JSON", ["cnf", inputs.saved_formula(bench, 1_000_000, ratio=4.2)]
    yield "FlatZinc, 300,000 constraints", ["flatzinc", inputs.flatzinc(bench, 300_000)]
    # At 1,000,000 values the forecast refuses the formula, and so SAT would not be timed.
    yield "FlatZinc, domains of 500,000", ["flatzinc", inputs.wide_sums(bench, 500_000)]


def print_table(bench):
    limits = (0.1,) if bench.quick else (0.3, 1, 3)
    print_header("input", *(f"over {limit} s" for limit in limits))
    for name, arguments in cases(bench):
        cells = []
        for limit in limits:
            worst, engine = max((overrun(bench, [*arguments, "--engine", each], limit), each) for each in ENGINES)
            cells.append(f"{worst:.2f}" + (f" (`{engine}`)" if worst > max(0.1, limit / 10) else ""))
        print_row(name, *cells)
