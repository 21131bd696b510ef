"""Runs other solvers on Sudoku, and checks what they answer."""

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


def qqwing(puzzles):
    """The seconds that one process takes for these one-line 9x9 puzzles."""
    start = time.perf_counter()
    command = ["qqwing", "--solve", "--one-line"]
    output = subprocess.run(command, input="\n".join(puzzles) + "\n", capture_output=True, text=True).stdout
    seconds = time.perf_counter() - start
    for puzzle, answer in zip(puzzles, output.split(), strict=True):
        check("QQWing", 3, [int(cell) for cell in puzzle.replace(".", "0")], [int(cell) for cell in answer])
    return seconds
