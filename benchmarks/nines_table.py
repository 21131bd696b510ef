"""Batches of 9x9 Sudoku, against tdoku and QQWing."""

import peers
from harness import median_seconds, print_header, print_row

QQWING_SAMPLE = 2000


def sets(bench):
    """Name, puzzles, and how many solutions to look for."""
    if bench.quick:
        yield "generated, 30%", bench.planted(3, 30, 500), 1
        return
    clues = bench.as_lines(bench.corpus("sudoku9/17_clue.txt"))
    hardest = bench.as_lines(bench.corpus("sudoku9/forum_hardest_1905_11plus.txt"))
    yield "17-clue", clues, 1
    yield "17-clue, ten times over", 10 * clues, 1
    yield "hardest", hardest, 1
    yield "hardest, `count --limit 2`", hardest, 2
    yield "one of the hardest", hardest[:1], 1


def print_table(bench):
    tdoku = bench.peer("tdoku")
    has_qqwing = peers.is_installed("qqwing", "qqwing")
    print_header("set", "puzzles", "µs each", "tdoku / ours", "QQWing / ours", "one thread / two", "two processes")
    for name, puzzles, limit in sets(bench):
        if not puzzles:
            continue
        path = bench.write(puzzles)
        ours = [bench.program, *(["solve"] if limit == 1 else ["count", "--limit", "2"]), "-", "--output", "line"]
        commands = [[*ours, "--threads", "1"], [*ours, "--threads", "2"]] + ([[tdoku, str(limit)]] if tdoku else [])
        # What a second core is worth on this machine: the same work twice, side by side.
        twice = ["sh", "-c", '"$@" <"$0" & "$@" <"$0"; wait', path, *commands[0]]
        pair, one, two, *theirs = median_seconds([twice, *commands], 15, path)

        sample = puzzles[:: -(-len(puzzles) // QQWING_SAMPLE)]
        each = one / len(puzzles)
        qqwing = f"{peers.qqwing(sample) / len(sample) / each:.1f}x" if has_qqwing and limit == 1 else ""
        if limit == 1:
            peers.solve_9x9("puzzlesat", ours, sample)
        if limit == 1 and tdoku:
            peers.tdoku(tdoku, sample)
        against_tdoku = f"{theirs[0] / one:.1f}x" if tdoku else ""
        gains = f"{one / two:.2f}x", f"{2 * one / pair:.2f}x"
        print_row(name, f"{len(puzzles):,}", f"{1e6 * each:.1f}", against_tdoku, qqwing, *gains)
