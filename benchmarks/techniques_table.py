"""What each backtracking technique contributes, as a multiple of the defaults' time.

Each row changes one option of `--engine backtrack` and spells out the rest. The time is the PAR-2 that `compare`
reports, so every answer is cross-validated too.
"""

import json

from harness import print_header, print_row

DEFAULTS = "--presolve probe --inference gac --var-order wdeg --value-order guided --restarts"
CHANGES = [
    "--presolve none",
    "--consistency path",
    "--inference fc",
    "--inference fc --hidden-singles",
    "--inference ac3",
    "--inference ac3 --hidden-singles",
    "--inference ac3 --hidden-singles --naked-pairs",
    "--var-order static",
    "--var-order degree",
    "--var-order mrv",
    "--var-order mrv-degree",
    "--value-order static",
    "--value-order lcv",
    "--value-order random",
    "--no-restarts",
]
LIMIT = 1


def puzzle_sets(bench):
    if bench.quick:
        yield "9x9, 30%", bench.planted(3, 30, 50)
        return
    yield "hardest 9x9", bench.as_lines(bench.corpus("sudoku9/forum_hardest_1905_11plus.txt"))[::100]
    yield "16x16, 40%", bench.planted(4, 40, 100)
    yield "25x25, 45%", bench.planted(5, 45, 30)


def column(bench, puzzles):
    arguments = ["compare", bench.write(puzzles), "--threads", "1", "--time-limit", str(LIMIT), "--no-reference"]
    for change in ["", *CHANGES]:
        arguments += ["--with", f"{DEFAULTS} {change}"]
    base, *rows = map(json.loads, bench.output_of(*arguments, "--summary", "--output", "json").splitlines())
    if base["disagreements"]:
        raise SystemExit("the runs disagree")
    return [f"{row['par2_seconds'] / base['par2_seconds']:.1f}" + "*" * (row["unknown"] > 0) for row in rows]


def print_table(bench):
    columns = {name: column(bench, puzzles) for name, puzzles in puzzle_sets(bench) if puzzles}
    print_header("option", *columns)
    for change, *cells in zip(CHANGES, *columns.values()):
        print_row(f"`{change}`", *cells)
