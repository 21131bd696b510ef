"""Runs other solvers on Sudoku, and checks what they answer."""

import json
import math
import re
import shutil
import subprocess
import time


def is_installed(program, package):
    if shutil.which(program):
        return True
    print(f"skipped {program}: it is not on the PATH (Debian's package is {package})")
    return False


def houses(order):
    side = order * order
    for i in range(side):
        yield [i * side + k for k in range(side)]
        yield [k * side + i for k in range(side)]
        top, left = i // order * order, i % order * order
        yield [(top + k // order) * side + left + k % order for k in range(side)]


def check(solver, order, givens, solution):
    values = list(range(1, order * order + 1))
    if (
        len(solution) != len(givens)
        or any(given not in (0, value) for given, value in zip(givens, solution))
        or any(sorted(solution[cell] for cell in house) != values for house in houses(order))
    ):
        raise SystemExit(f"{solver} gave a wrong answer")


def as_flatzinc(order, givens):
    """Written directly, because Debian's MiniZinc library would decompose all_different."""
    side = order * order
    cells = [str(given) if given else f"x{cell}" for cell, given in enumerate(givens)]
    yield from (f"var 1..{side}: {name};" for name in cells if name.startswith("x"))
    size = len(cells)
    yield f"array [1..{size}] of var int: grid :: output_array([1..{size}]) = [{','.join(cells)}];"
    for house in houses(order):
        yield f"constraint all_different_int([{','.join(cells[cell] for cell in house)}]) :: domain;"
    yield "solve :: int_search(grid, dom_w_deg, indomain_min, complete) satisfy;"


def gecode(bench, order, givens, limit):
    """The seconds that one process takes, and whether it solved the puzzle within the limit."""
    model = bench.write(as_flatzinc(order, givens))
    command = ["fzn-gecode", "-restart", "luby", "-time", str(limit * 1000), model]
    start = time.perf_counter()
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    seconds = time.perf_counter() - start
    answer = re.search(r"\[([\d, ]+)\]", output)
    if answer:
        check("Gecode", order, givens, [int(value) for value in answer[1].split(",")])
    return seconds, answer is not None


def timed(command, limit=None, text=None):
    """The seconds that a process takes and its output, which is empty if it had to be killed."""
    start = time.perf_counter()
    try:
        output = subprocess.run(command, input=text, capture_output=True, text=True, timeout=limit).stdout
    except subprocess.TimeoutExpired:
        output = ""
    return time.perf_counter() - start, output


def solve_9x9(solver, command, puzzles):
    """The seconds that one process takes for these one-line puzzles. Each line of output ends in a solution."""
    seconds, output = timed(command, text="\n".join(puzzles) + "\n")
    for puzzle, answer in zip(puzzles, output.split(), strict=True):
        check(solver, 3, [int(cell) for cell in puzzle.replace(".", "0")], [int(cell) for cell in answer[-81:]])
    return seconds


def qqwing(puzzles):
    return solve_9x9("QQWing", ["qqwing", "--solve", "--one-line"], puzzles)


def tdoku(program, puzzles):
    """The program is tdoku's example solver, whose argument is the number of solutions to look for."""
    return solve_9x9("tdoku", [program, "1"], puzzles)


def alldiff_ls(bench, program, path, limit):
    """The program takes a file, a seed, a time limit and 1 to print the grid."""
    givens = bench.cells_of(path)
    side = math.isqrt(len(givens))
    order = math.isqrt(side)
    rows = (" ".join(str(given or -1) for given in givens[top : top + side]) for top in range(0, len(givens), side))
    seconds, output = timed([program, bench.write([str(order), "1", *rows]), "1", str(limit), "1"], limit)
    cells = [int(cell) for line in output.splitlines() if line.count("\t") == side - 1 for cell in line.split()]
    if cells:
        check("AllDiff-LS", order, givens, cells)
    return seconds, bool(cells)


def cadical(bench, path, limit):
    """The stock program on our formula after presolve. Only its own time counts."""
    formula = bench.write(bench.output_of("encode", path).splitlines())
    seconds, output = timed(["cadical", "-q", formula], limit)
    solved = "s SATISFIABLE" in output
    if solved and json.loads(bench.output_of("decode", formula, "-", "--output", "json", text=output))["status"] != "solved":
        raise SystemExit("cadical gave a wrong answer")
    return seconds, solved
