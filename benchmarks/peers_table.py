"""The backtracking engine against Gecode, QQWing and tdoku, in time per puzzle.

Gecode solves one model in a process, so on 25x25 both programs get a process for each puzzle. On 9x9 both take
a batch. They take turns, so that a change in the machine's load hits both alike.
"""

import statistics

import peers
from harness import print_header, print_row

BACKTRACK = "--engine backtrack"
PLAIN = "--inference gac --var-order wdeg --value-order static --restarts"
LIMIT = 30
SLICES = 10


def solved_seconds(bench, puzzles, options):
    run = bench.solve(bench.write(puzzles), options, engine="backtrack")
    if run.solved != len(puzzles):
        raise SystemExit(f"'{options}' left a puzzle unsolved")
    return run.seconds


def against_gecode(bench, name, puzzles):
    runs = {"Gecode": [], BACKTRACK: [], PLAIN: []}
    for puzzle in puzzles:
        path = bench.write([puzzle])
        givens = bench.cells_of(path)
        runs["Gecode"].append(peers.gecode(bench, 5, givens, LIMIT))
        for options in (BACKTRACK, PLAIN):
            run = bench.solve(path, f"{options} --time-limit {LIMIT}", engine="backtrack")
            runs[options].append((run.seconds, run.solved == 1))

    baseline = [seconds for seconds, _ in runs["Gecode"]]
    for solver, results in runs.items():
        times = [seconds for seconds, _ in results]
        mean, median = statistics.mean(times), statistics.median(times)
        label = solver if solver == "Gecode" else f"`{solver}`"
        solved = f"{sum(solved for _, solved in results)} of {len(puzzles)}"
        ratios = (statistics.mean(baseline) / mean, statistics.median(baseline) / median)
        print_row(name, label, solved, f"{1000 * mean:.3g}", f"{1000 * median:.3g}", *(f"{r:.1f}x" for r in ratios))


def against_qqwing(bench, name, puzzles, tdoku):
    seconds = {"QQWing": 0.0, BACKTRACK: 0.0, PLAIN: 0.0} | ({"tdoku": 0.0} if tdoku else {})
    for start in range(SLICES):
        some = puzzles[start::SLICES]
        seconds["QQWing"] += peers.qqwing(some)
        if tdoku:
            seconds["tdoku"] += peers.tdoku(tdoku, some)
        for options in (BACKTRACK, PLAIN):
            seconds[options] += solved_seconds(bench, some, options)
    for solver, total in seconds.items():
        label = f"`{solver}`" if solver.startswith("--") else solver
        solved = f"{len(puzzles)} of {len(puzzles)}"
        print_row(name, label, solved, f"{1000 * total / len(puzzles):.3g}", "", f"{seconds['QQWing'] / total:.1f}x", "")


def print_table(bench):
    if bench.quick:
        large = ("generated 25x25, 50%", bench.planted(5, 50, 5))
        small = ("generated 9x9, 30%", bench.planted(3, 30, 500))
    else:
        large = ("25x25, 45%", bench.as_lines(bench.corpus("sudoku-large/lloyd-amos/inst25x25_45_*.txt")))
        small = ("hardest 9x9", bench.as_lines(bench.corpus("sudoku9/forum_hardest_1905_11plus.txt")))
    has_gecode = peers.is_installed("fzn-gecode", "flatzinc")
    has_qqwing = peers.is_installed("qqwing", "qqwing")
    tdoku = bench.peer("tdoku")

    print_header("set", "solver", "solved", "mean, ms", "median, ms", "peer / mean", "peer / median")
    if has_gecode and large[1]:
        against_gecode(bench, *large)
    if has_qqwing and small[1]:
        against_qqwing(bench, *small, tdoku)
