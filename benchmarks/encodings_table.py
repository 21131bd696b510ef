"""Each option alone against the defaults, as a multiple of the defaults' time.

The defaults were chosen on this table. `>` marks a lower bound: some puzzle hit its time limit.
"""

from harness import print_header, print_row

OPTIONS = [
    *(f"--presolve {name}" for name in ("none", "singles", "gac")),
    *(f"--alldiff {name}" for name in ("conflict", "order", "log")),
    *(f"--amo {name}" for name in ("pairwise", "sequential", "commander", "product", "bimander", "binary")),
    "--tuning stock",
]
SLICES = 3


def puzzle_sets(bench):
    """Name, puzzles, and the time limit for each in seconds."""
    if bench.quick:
        return [("16x16, 40%", bench.planted(4, 40, 30), 0.2)]
    sets = [
        ("17-clue", bench.as_lines(bench.corpus("sudoku9/17_clue.txt"))[::25], 1),
        ("hardest 9x9", bench.as_lines(bench.corpus("sudoku9/forum_hardest_1905_11plus.txt"))[::100], 1),
        ("16x16, 40%", bench.planted(4, 40, 90), 0.3),
        ("25x25, 45%", bench.planted(5, 45, 45), 0.5),
        ("25x25, 10%", bench.planted(5, 10, 12), 2),
        ("36x36, 20%", bench.planted(6, 20, 6), 4),
    ]
    return [each for each in sets if each[1]]


def relative_time(bench, paths, limit, option):
    default_seconds = option_seconds = 0.0
    cut_short = False
    for path in paths:
        default_seconds += bench.solve(path).seconds
        run = bench.solve(path, f"{option} --time-limit {limit}")
        option_seconds += run.seconds
        cut_short |= "unknown" in run.statuses
    return f"{'>' if cut_short else ''}{option_seconds / default_seconds:.1f}"


def print_table(bench):
    sets = puzzle_sets(bench)
    sliced = [([bench.write(puzzles[i::SLICES]) for i in range(SLICES)], limit) for _, puzzles, limit in sets]
    print_header("option", *(name for name, _, _ in sets))
    for option in OPTIONS:
        print_row(f"`{option}`", *(relative_time(bench, paths, limit, option) for paths, limit in sliced))
