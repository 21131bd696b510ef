"""SAT on the corpus's large grids: verdicts, the longest run and peak memory.

Needs GNU time (Debian's package `time`), because a child of Python starts with Python's own peak memory.
"""

from collections import Counter, defaultdict
from math import isqrt

from harness import print_header, print_row

LIMIT = 10


def measure(bench, name, paths, limit):
    report = bench.write([])
    statuses = Counter()
    longest = peak = 0
    for path in paths:
        run = bench.solve(path, f"--time-limit {limit}", prefix=["time", "--format=%M", f"--output={report}"])
        statuses.update(run.statuses)
        longest = max(longest, run.seconds)
        peak = max(peak, int(report.read_text().split()[-1]))
    verdicts = ", ".join(f"{count} {status}" for status, count in sorted(statuses.items()))
    print_row(name, limit, verdicts, f"{longest:.2f}", peak // 1024)


def print_table(bench):
    by_side = defaultdict(list)
    for path in bench.corpus("sudoku-large/boxed-tables/*.txt"):
        line = bench.as_lines([path])[0]
        by_side[isqrt(len(line.split()) if " " in line else len(line))].append(path)

    print_header("input", "limit, s", "verdicts", "longest run, s", "peak, MiB")
    for side in sorted(by_side):
        measure(bench, f"boxed-tables {side}x{side}", by_side[side], LIMIT)
