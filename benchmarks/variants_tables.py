"""Solving variant Sudoku and proving the solution unique."""

import csv
import json
import random
import statistics
import subprocess
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import peers
from harness import Bench, print_header, print_row

FAMILIES = {
    "little killers": {"LittleKiller"},
    "killers": {"Cage"},
    "arrows and lines of sums": {"Arrow", "PillArrow", "DoubleArrow", "Zipper", "RegionSumLine"},
    "other outside clues": {"Sandwich", "XSum", "Skyscraper"},
    "renban": {"Renban"},
    "thermometers and inequalities": {"Thermo", "GreaterThan"},
    "regions": {"Diagonal", "Jigsaw", "Windoku"},
}
OTHER = "pairs and other lines"


@dataclass(frozen=True)
class Timing:
    solutions: int | None
    """Up to 2. Nothing if the limit came first."""
    seconds: float


def puzzles_by_family(bench: Bench) -> dict[str, list[Path]]:
    """A puzzle belongs to the first family that has one of its rules."""
    if bench.quick:
        return {"killers": [bench.write([bench.output_of("generate", "--rule", "killer", "--seed", "1")])]}
    found: dict[str, list[Path]] = defaultdict(list)
    for table in bench.corpus("variants/expected.tsv"):
        for row in csv.DictReader(table.read_text().splitlines(), delimiter="\t"):
            rules = set(row["rules"].split(","))
            family = next((name for name, members in FAMILIES.items() if members & rules), OTHER)
            if row["file"].startswith("iss/"):
                found[family].append(table.parent / row["file"])
    return {name: found[name] for name in (*FAMILIES, OTHER) if name in found}


def ours(bench: Bench, path: Path, limit: float, engine: str = "auto") -> Timing:
    """Reading included. A quick puzzle is repeated in one process, so that the start of that hardly counts."""

    def run(repeats: int) -> Timing:
        options = ["--limit", "2", "--threads", "1", "--time-limit", str(limit), "--engine", engine]
        start = time.perf_counter()
        output = bench.output_of("count", *[path] * repeats, *options, "--output", "json")
        seconds = (time.perf_counter() - start) / repeats
        record = json.loads(output.splitlines()[0])
        return Timing(None if record["status"] == "unknown" else record["count"], seconds)

    first = run(1)
    repeats = int(0.15 / first.seconds)
    return run(repeats) if repeats > 1 else first


def mean(seconds: list[float]) -> float:
    return statistics.geometric_mean(seconds)


class AgainstIss:
    """Variant Sudoku, against Interactive Sudoku Solver."""

    LIMIT = 20
    SLOW = 0.01

    @classmethod
    def theirs(cls, checkout: Path, path: Path) -> Timing:
        command = ["node", str(Path(__file__).with_name("iss_driver.mjs")), str(checkout), str(path)]
        try:
            output = subprocess.run(command, capture_output=True, text=True, timeout=cls.LIMIT, check=True)
        except subprocess.TimeoutExpired:
            return Timing(None, cls.LIMIT)
        solutions, seconds = output.stdout.split()
        return Timing(int(solutions), float(seconds))

    @classmethod
    def print_table(cls, bench: Bench) -> None:
        checkout = bench.peer("iss")
        if not checkout or not peers.is_installed("node", "nodejs"):
            return

        def contest(path: Path) -> tuple[Timing, Timing]:
            theirs, own = cls.theirs(checkout, path), ours(bench, path, cls.LIMIT)
            if len({theirs.solutions, own.solutions} - {None}) > 1:
                raise SystemExit(f"the counts differ on {path.name}")
            return theirs, own

        results = {name: bench.run_all(contest, paths) for name, paths in puzzles_by_family(bench).items()}
        results["all"] = [pair for pairs in results.values() for pair in pairs]
        finished = ("ISS finishes", "puzzlesat finishes")
        print_header(
            "family", "puzzles", *finished, "ISS / ours", "over 10 ms", "ISS / ours on those", "least"
        )
        for name, pairs in results.items():
            done = [sum(pair[side].solutions is not None for pair in pairs) for side in (0, 1)]
            ratios = [
                (iss.seconds, iss.seconds / own.seconds) for iss, own in pairs if iss.solutions is not None
            ]
            slow = [ratio for seconds, ratio in ratios if seconds > cls.SLOW]
            on_slow = [f"{mean(slow):.1f}x", f"{min(slow):.1f}x"] if slow else ["", ""]
            overall = f"{mean([ratio for _, ratio in ratios]):.1f}x"
            print_row(name, len(pairs), *done, overall, len(slow), *on_slow)


class Families:
    """SAT against search on each family of rules, for proper puzzles and for broken drafts."""

    LIMIT = 2

    @classmethod
    def broken(cls, bench: Bench, path: Path) -> Path | None:
        """With one more given, which the other givens allow and the solution does not have."""
        shown = json.loads(bench.output_of("show", path, "--candidates", "--output", "json"))
        solved = json.loads(
            bench.output_of("solve", path, "--time-limit", str(cls.LIMIT), "--output", "json")
        )
        if "solution" not in solved:
            return None
        wrong = [
            (cell, value)
            for cell, values in enumerate(shown["candidates"])
            for value in values
            if value != solved["solution"][cell]
        ]
        cell, value = random.Random(path.name).choice(wrong)
        puzzle = json.loads(bench.output_of("show", path, "--output", "json"))
        puzzle["cells"][cell] = value
        return Path(bench.write([json.dumps(puzzle)]))

    @classmethod
    def row(cls, bench: Bench, paths: list[Path]) -> list[str]:
        def seconds(run: tuple[Path, str]) -> float:
            options = ["--limit", "2", "--threads", "1", "--time-limit", str(cls.LIMIT), "--engine", run[1]]
            return float(
                json.loads(bench.output_of("count", run[0], *options, "--output", "json"))["seconds"]
            )

        search, sat, auto = (
            bench.run_all(seconds, [(path, engine) for path in paths])
            for engine in ("backtrack", "sat", "auto")
        )
        wins = sum(by_sat < 0.9 * by_search for by_sat, by_search in zip(sat, search, strict=True))
        best = mean([min(pair) for pair in zip(sat, search, strict=True)])
        bound = ">" if max(sat) >= cls.LIMIT else ""
        ratio = f"{bound}{mean(sat) / mean(search):.1f}x"
        return [f"{1000 * mean(search):.1f}", ratio, f"{wins} of {len(paths)}", f"{mean(auto) / best:.1f}x"]

    @classmethod
    def print_table(cls, bench: Bench) -> None:
        print_header("family", "puzzles", "search, ms", "SAT / search", "SAT wins", "`auto` / better")
        for name, paths in puzzles_by_family(bench).items():
            print_row(name, "as set", *cls.row(bench, paths))
            drafts = bench.run_all(lambda path: cls.broken(bench, path), paths)
            print_row(name, "broken", *cls.row(bench, [draft for draft in drafts if draft]))
