"""Ratings against Sudoku Explainer's: how near they are, and how fast; and the time of a book."""

import statistics
import subprocess
import time
from pathlib import Path

from harness import Bench, print_header, print_row

# The lowest and highest rating of a band, and how many of its puzzles serate gets.
BANDS = [
    (1.0, 2.5, 2000),
    (2.6, 4.4, 2000),
    (4.5, 6.4, 1000),
    (6.5, 7.4, 200),
    (7.5, 8.4, 40),
    (8.5, 9.0, 12),
    (9.1, 9.9, 3),
    (10.0, 12.0, 0),
]


def timed(command: list[str | Path]) -> tuple[float, str]:
    start = time.perf_counter()
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return time.perf_counter() - start, output


def rate(bench: Bench, puzzles: list[str]) -> tuple[float, list[float]]:
    seconds, output = timed(
        [bench.program, "rate", bench.write(puzzles), "--threads", "1", "--output", "line"]
    )
    return seconds, [float(line.split()[0]) for line in output.splitlines()]


def ranks(values: list[float]) -> list[float]:
    """Equal values share the mean of their places."""
    ordered = sorted(values)
    middle = {value: ordered.index(value) + ordered.count(value) / 2 for value in set(values)}
    return [middle[value] for value in values]


def published_ratings(bench: Bench) -> dict[str, float]:
    if bench.quick:
        puzzles = bench.output_of("generate", "--count", "30", "--seed", "1", "--output", "line").split()
        return dict(zip(puzzles, rate(bench, puzzles)[1], strict=True))
    rows = [
        line.split("\t")
        for path in bench.corpus("rated/se.tsv")
        for line in path.read_text().splitlines()[1:]
    ]
    return {row[0]: float(row[3].split("/")[0]) for row in rows}


def speed_against(serate: Path, bench: Bench, puzzles: list[str], count: int) -> str:
    """A small band is repeated, so that the start of Java and its compiler count for little."""
    sample = [puzzles[i * len(puzzles) // count] for i in range(count)]
    theirs, _ = timed(["java", "-cp", serate, "diuf.sudoku.test.serate", f"--input={bench.write(sample)}"])
    return f"{theirs / rate(bench, sample)[0]:.0f}x"


def print_table(bench: Bench) -> None:
    published = published_ratings(bench)
    serate = bench.peer("serate")
    bands = {
        band: [puzzle for puzzle, rating in published.items() if band[0] <= rating <= band[1]]
        for band in BANDS
    }
    bands = {band: puzzles for band, puzzles in bands.items() if puzzles}
    pairs: list[tuple[float, float]] = []
    print_header("rated", "puzzles", "the same", "within 0.2", "ms each", "serate / ours")
    for (low, high, count), puzzles in bands.items():
        seconds, ratings = rate(bench, puzzles)
        pairs += zip(ratings, (published[puzzle] for puzzle in puzzles), strict=True)
        gaps = [abs(ours - theirs) for ours, theirs in pairs[-len(puzzles) :]]
        print_row(
            f"{low} to {high}",
            len(puzzles),
            sum(gap < 0.05 for gap in gaps),
            sum(gap < 0.25 for gap in gaps),
            f"{1000 * seconds / len(puzzles):.3g}",
            speed_against(serate, bench, puzzles, count) if serate and count else "",
        )
    if pairs:
        correlation = statistics.correlation(
            ranks([ours for ours, _ in pairs]), ranks([theirs for _, theirs in pairs])
        )
        print(f"\nThe rank correlation is {correlation:.4f}.\n")

    count = 4 if bench.quick else 200
    print_header(f"a book of {count}", "s", "times the same puzzles as lines")
    for options in ([], ["--rating", "4.0..5.5"], ["--rule", "killer"]):
        command: list[str | Path] = [
            bench.program,
            "generate",
            *options,
            "--count",
            str(count),
            "--seed",
            "1",
            "--threads",
            "1",
        ]
        lines, book = (
            timed([*command, "-o", Path(bench.name) / name])[0] for name in ("book.sdm", "book.pdf")
        )
        print_row(f"`{' '.join(['generate', *options])}`", f"{book:.2f}", f"{book / lines:.1f}")
