"""A setter's tools: generating variants, against Simon Tatham's puzzles, and questions about drafts."""

import random
import shutil
import subprocess
import time
from pathlib import Path

from harness import Bench, print_header, print_row

# Our options; the game; its parameters for the easiest puzzles, and for those that may need a guess.
SHARED = {
    "killer 9x9": ("9 --rule killer", "solo", "3x3k", "3x3kdu"),
    "jigsaw 9x9": ("9 --rule jigsaw", "solo", "9j", "9jdu"),
    "diagonal 9x9": ("9 --rule diagonal", "solo", "3x3x", "3x3xdu"),
    "KenKen 6x6": ("6 --rule kenken", "keen", "6de", "6du"),
    "KenKen 9x9": ("9 --rule kenken", "keen", "9de", "9du"),
    "Futoshiki 7x7": ("7 --rule futoshiki", "unequal", "7de", "7dr"),
    "Towers 6x6": ("6 --rule towers", "towers", "6de", "6du"),
}
PATTERN = "xx.....x.x..x...x...x.x...x.x...x.....x.x.x.....x...x.x...x.x...x...x..x.x.....xx"
PEER_LIMIT = 5


def seconds_each(command: list[str | Path], count: int, limit: float | None = None) -> float | None:
    """Nothing if the limit comes first."""
    start = time.perf_counter()
    try:
        subprocess.run(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=limit, check=True
        )
    except subprocess.TimeoutExpired:
        return None
    return (time.perf_counter() - start) / count


def generating(bench: Bench, options: str, count: int) -> float:
    words = ["generate", *options.split(), "--count", str(count), "--seed", "1", "--threads", "1"]
    return seconds_each([bench.program, *words, "--output", "line"], count) or 0


def against_tatham(bench: Bench) -> None:
    count = 1 if bench.quick else 10
    print_header("puzzle", "ms each", "Tatham's easiest / ours", "Tatham's hardest / ours")
    for name, (options, game, *levels) in SHARED.items():
        own = generating(bench, options, 20 * count)
        program = shutil.which(f"sgt-{game}") or shutil.which(f"sgt-{game}", path="/usr/games")
        ratios = []
        for level in levels[: 1 if bench.quick else 2] if program else []:
            theirs = seconds_each([str(program), "--generate", str(count), level], count, PEER_LIMIT)
            ratios.append(f"{theirs / own:.1f}x" if theirs else f">{PEER_LIMIT / count / own:.0f}x")
        print_row(name, f"{1000 * own:.1f}", *(ratios or ["skipped: Debian's package is sgt-puzzles"]))


def drafts(bench: Bench, count: int) -> Path:
    """Minimal puzzles, less one to four of their givens."""
    rng = random.Random("drafts")
    lines = []
    for line in bench.output_of("generate", "--count", str(count), "--seed", "1", "--output", "line").split():
        gone = rng.sample([cell for cell, digit in enumerate(line) if digit != "."], rng.randint(1, 4))
        lines.append("".join("." if cell in gone else digit for cell, digit in enumerate(line)))
    return Path(bench.write(lines))


def print_table(bench: Bench) -> None:
    against_tatham(bench)
    count = 2 if bench.quick else 100
    file = drafts(bench, count)

    def asking(command: str) -> float:
        words = [*command.split(), str(file), "--threads", "1", "--output", "json"]
        return seconds_each([bench.program, *words], count) or 0

    tasks = {
        "`count --limit 2 --engine sat`, the baseline": asking("count --limit 2 --engine sat"),
        "`show --true-candidates`": asking("show --true-candidates"),
        "`explain --suggest`": asking("explain --suggest"),
        "`show --canonical`": asking("show --canonical"),
        "`generate --pattern`, 25 givens": generating(bench, f"--pattern {bench.write([PATTERN])}", count),
    }
    if not bench.quick:
        tasks["`generate --givens 19`"] = generating(bench, "--givens 19", 40)
        tasks["`generate --givens 18`"] = generating(bench, "--givens 18", 15)
    print()
    print_header("on a classic 9x9", "ms each", "times the baseline")
    baseline = next(iter(tasks.values()))
    for name, seconds in tasks.items():
        print_row(name, f"{1000 * seconds:.1f}", f"{seconds / baseline:.1f}")
