"""Large Sudoku and Latin squares: how many each solver finishes within a limit, and how soon.

Each puzzle gets a process on one thread. The solvers take turns, puzzle by puzzle.
"""

import json
import statistics

import peers
from harness import print_header, print_row

CLASSES = ((36, 50), (49, 40), (49, 50), (64, 50), (64, 60))


def ours(bench, limit, engine, options=""):
    def run(path):
        result = bench.solve(path, f"--time-limit {limit} {options}", engine=engine)
        return result.seconds, result.solved == 1

    return run


def with_peers(bench, limit, takes_sudoku=True):
    solvers = {"`auto`": ours(bench, limit, "auto")}
    if takes_sudoku and (program := bench.peer("alldiff-ls")):
        solvers["AllDiff-LS"] = lambda path: peers.alldiff_ls(bench, program, path, limit)
    if bench.peer_paths["cadical"] and peers.is_installed("cadical", "cadical"):
        solvers["cadical"] = lambda path: peers.cadical(bench, path, limit)
    return solvers


def sudoku_classes(bench, classes, instances):
    if bench.quick:
        return {"generated 36x36, 40%": [bench.write([line]) for line in bench.planted(6, 40, 2)]}
    return {
        f"{side}x{side}, {percent}%": bench.corpus(f"frontier/inst{side}x{side}_{percent}_[{instances}].txt")
        for side, percent in classes
    }


def count_and_median(results):
    """The median is of all runs, so it is known only if most were solved."""
    median = statistics.median(seconds if solved else float("inf") for seconds, solved in results)
    return str(sum(solved for _, solved in results)) + ("" if median == float("inf") else f" ({median:.2f} s)")


def each_time(results):
    return ", ".join(f"{seconds:.2f}" if solved else "-" for seconds, solved in results)


def compare(bench, sets, solvers, limit, summary):
    runs = [(name, solver, path) for name, paths in sets.items() for path in paths for solver in solvers]
    if not runs:
        return
    outcomes = list(zip(runs, bench.run_all(lambda run: solvers[run[1]](run[2]), runs)))

    def results(solver, names):
        return [outcome for (name, by, _), outcome in outcomes if by == solver and name in names]

    print_header(f"within {limit} s", "puzzles", *solvers)
    for name, paths in sets.items():
        print_row(name, len(paths), *(summary(results(solver, [name])) for solver in solvers))
    solved = [sum(solved for _, solved in results(solver, sets)) for solver in solvers]
    print_row("solved in all", len(runs) // len(solvers), *solved)
    print_row(f"{next(iter(solvers))} / this", "", *(f"{solved[0] / count:.1f}x" if count else "" for count in solved))


class Frontier:
    """Large Sudoku against AllDiff-LS and cadical: puzzles solved, and the median time."""

    @staticmethod
    def print_table(bench):
        limit = 2 if bench.quick else 30
        compare(bench, sudoku_classes(bench, CLASSES, "0-9"), with_peers(bench, limit), limit, count_and_median)


class Walks:
    """The walks of --engine local on large Sudoku: puzzles solved, and the median time."""

    @staticmethod
    def print_table(bench):
        limit = 1 if bench.quick else 5
        walks = ("reinforce", "heat-bath", "min-conflicts")
        solvers = {f"`{walk}`": ours(bench, limit, "local", f"--walk {walk} --presolve probe") for walk in walks}
        compare(bench, sudoku_classes(bench, CLASSES, "0-9"), solvers, limit, count_and_median)


class Peak:
    """Planted Sudoku at the hardest shares of givens: puzzles solved, and the median time."""

    @staticmethod
    def print_table(bench):
        for box, percents, limit in [(5, [47], 1)] if bench.quick else [(6, [51, 52], 3), (7, [54, 55], 60)]:
            count = 2 if bench.quick else 20 // len(percents)
            sets = {
                f"{box**2}x{box**2}, {percent}%": [bench.write([line]) for line in bench.planted(box, percent, count)]
                for percent in percents
            }
            compare(bench, sets, {"`auto`": ours(bench, limit, "auto")}, limit, count_and_median)


class Monsters:
    """Ten minutes of the reinforced walk on 81x81 Sudoku."""

    @staticmethod
    def print_table(bench):
        limit = 2 if bench.quick else 600
        options = ["--engine", "local", "--time-limit", str(limit), "--output", "json"]
        sets = sudoku_classes(bench, [(81, 50), (81, 60)], "0-1")
        runs = [(name, path) for name, paths in sets.items() for path in paths]
        results = bench.run_all(lambda run: json.loads(bench.output_of("solve", run[1], *options)), runs)
        print_header("set", "puzzle", "status", "seconds", "fewest conflicts")
        for (name, path), result in zip(runs, results):
            print_row(name, path.stem, result["status"], f"{result['seconds']:.0f}", result["stats"]["unresolved"])


class Latin:
    """Latin squares with holes, against cadical: seconds for each puzzle."""

    @staticmethod
    def print_table(bench):
        limit = 2 if bench.quick else 60
        if bench.quick:
            empty = bench.output_of("show", "latin", "30", "--output", "json")
            sets = {"empty, order 30": [bench.write(empty.splitlines())]}
        else:
            sets = {path.stem: [path] for path in bench.corpus("latin/*.pls")}
        compare(bench, sets, with_peers(bench, limit, takes_sudoku=False), limit, each_time)
