"""The defaults against the textbook formula, in time per puzzle.

The baseline is the extended encoding in a fresh CaDiCaL with stock settings. The two middle columns split
the gain between CaDiCaL's settings and the rest.
"""

from harness import print_header, print_row

TEXTBOOK = "--presolve none --alldiff dual --amo pairwise"
CONFIGURATIONS = {
    "textbook": TEXTBOOK + " --tuning stock",
    "textbook, tuned": TEXTBOOK,
    "default, stock": "--tuning stock",
    "default": "",
}

# The configurations take turns on slices of each set, so that a change in the machine's load hits all alike.
SLICES = 10


def puzzle_sets(bench):
    if bench.quick:
        yield "generated 25x25, 45%", bench.planted(5, 45, 10)
        yield "generated 9x9, 30%", bench.planted(3, 30, 500)
        return
    yield "25x25, 45%", bench.as_lines(bench.corpus("sudoku-large/lloyd-amos/inst25x25_45_*.txt"))
    yield "generated 25x25, 45%", bench.planted(5, 45, 200)
    yield "17-clue", bench.as_lines(bench.corpus("sudoku9/17_clue.txt"))
    yield "hardest 9x9, every fifth", bench.as_lines(bench.corpus("sudoku9/forum_hardest_1905_11plus.txt"))[::5]


def print_table(bench):
    sets = [(name, puzzles) for name, puzzles in puzzle_sets(bench) if puzzles]
    print_header("set", "puzzles", *(f"{name}, ms" for name in CONFIGURATIONS), "textbook / default")
    for name, puzzles in sets:
        seconds = dict.fromkeys(CONFIGURATIONS, 0.0)
        for start in range(SLICES):
            some = puzzles[start::SLICES]
            path = bench.write(some)
            for configuration, options in CONFIGURATIONS.items():
                run = bench.solve(path, options)
                if run.solved != len(some):
                    raise SystemExit(f"'{configuration}' left a puzzle of '{name}' unsolved")
                seconds[configuration] += run.seconds
        times = (f"{1000 * total / len(puzzles):.3g}" for total in seconds.values())
        print_row(name, len(puzzles), *times, f"{seconds['textbook'] / seconds['default']:.1f}x")
