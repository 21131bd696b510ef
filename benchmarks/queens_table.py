"""Counting and placing queens, against a plain bitmask search and a plain shuffle."""

import os
import subprocess
from pathlib import Path

from harness import median_seconds, print_header, print_row


def baseline(bench, name):
    program = Path(bench.name) / name
    source = Path(__file__).parent / "baselines" / f"{name}.cpp"
    subprocess.run([os.environ.get("CXX", "c++"), "-O3", source, "-o", program], check=True)
    return program


def peak_bytes(command):
    result = subprocess.run(["time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    return 1024 * int(result.stderr.split()[-1])


def print_table(bench):
    plain, shuffle = baseline(bench, "count_queens"), baseline(bench, "shuffle")
    print_header("queens counted", "plain search, s", "one thread, s", "plain / one", "two threads, s", "plain / two")
    for size in ("12",) if bench.quick else ("14", "16"):
        ours = ["count", "queens", size, "--output", "line"]
        if bench.output_of(*ours) != subprocess.check_output([plain, size], text=True):
            raise SystemExit(f"the counts for {size} queens differ")
        theirs, one, two = median_seconds([[plain, size], *([bench.program, *ours, "--threads", n] for n in "12")], 3)
        print_row(size, f"{theirs:.2f}", f"{one:.2f}", f"{theirs / one:.1f}x", f"{two:.2f}", f"{theirs / two:.1f}x")

    print()
    print_header("queens placed", "shuffle, s", "puzzlesat, s", "puzzlesat / shuffle", "peak bytes a queen")
    for size in (100_000,) if bench.quick else (1_000_000, 10_000_000):
        ours = [bench.program, "solve", "queens", str(size), "--output", "line", "--threads", "1"]
        theirs, own = median_seconds([[shuffle, str(size)], ours], 5)
        print_row(f"{size:,}", f"{theirs:.3f}", f"{own:.3f}", f"{own / theirs:.1f}x", f"{peak_bytes(ours) / size:.0f}")
