"""What `auto` picks for the other kinds, against SAT on the same puzzle."""

import random
import subprocess
import time

from harness import print_header, print_row

LIMIT = 20


def cases(bench):
    rng = random.Random(1)
    ring = " / ".join(f"{v} {(v + 1) % 9}" for v in range(9))
    text = "".join(rng.choice("ab") for _ in range(100))
    letters = " / ".join("".join(rng.choice("AB") for _ in range(8)) for _ in range(8))
    small = bench.quick
    yield "", ["count", "queens", "8" if small else "12"]
    yield "", ["solve", "queens", "50" if small else "200"]
    yield "", ["count", "magic", "3" if small else "4"]
    yield "magic 7, one given", ["solve", "magic", " ".join(["1"] + ["."] * (15 if small else 48))]
    yield "latin 5, first row given", ["count", "latin", "12345" + "." * 20]
    yield "coloring, a ring of 9 in 4", ["count", "coloring", ring, "--colors", "4"]
    yield "wordsearch, 8x8 of two letters", ["count", "wordsearch", letters, "ABBABAABAB"]
    yield "palindromes, fewest in 100 letters", ["solve", "palindromes", text[: 30 if small else 100], "--fewest"]


def timed(bench, arguments):
    """The seconds of the whole process, and whether it finished."""
    command = [bench.program, *arguments, "--time-limit", str(LIMIT), "--output", "line"]
    start = time.perf_counter()
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode not in (0, 3):
        raise SystemExit(f"puzzlesat failed with exit code {result.returncode}: {result.stderr}")
    return time.perf_counter() - start, not result.stderr


def print_table(bench):
    print_header("command", "puzzle", "SAT, ms", "auto, ms", "SAT / auto")
    for name, arguments in cases(bench):
        (sat, finished), (auto, _) = timed(bench, [*arguments, "--engine", "sat"]), timed(bench, arguments)
        ratio = f"{'' if finished else '>'}{sat / auto:.0f}x"
        print_row(arguments[0], name or " ".join(arguments[1:]), f"{1000 * sat:.0f}", f"{1000 * auto:.0f}", ratio)
