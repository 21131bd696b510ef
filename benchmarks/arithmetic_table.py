"""Small models with large numbers, a count of magic squares and a large CSP, beside an earlier build."""

import subprocess
import time
from pathlib import Path

import large_inputs
import peers
from harness import Bench, print_header, print_row

LIMIT = 40

MODELS = {
    "two weights of 1.5 million": "var 0..1: a; var 0..1: b; constraint a + b <= 1;"
    "solve maximize 1500000*a + 1500001*b;",
    "two equations, no bounds": r"var int: x; var int: y; constraint x + y = 10 /\ x - y = 4;",
    "the sides of a rectangle": r"var 1..1000: w; var 1..1000: h; constraint w * h = 391 * 997 /\ w < h;",
    "the largest palindromic product": "var 100..999: a; var 100..999: b; var 1..9: p; var 0..9: q; var 0..9: r;"
    "constraint a * b = 100001*p + 10010*q + 1100*r; solve maximize a * b;",
    "a least value, with one bound": "var 0..infinity: t; constraint 3 * t >= 1000000007; solve minimize t;",
    "x < y < x, no bounds": r"var int: x; var int: y; constraint x < y /\ y < x;",
}


def seconds(program: Path | str, arguments: list[str]) -> float | None:
    """Of the whole process. Nothing unless it ends with a verdict."""
    command = [program, *arguments, "--threads", "1", "--output", "json", "--time-limit", str(LIMIT)]
    start = time.perf_counter()
    output = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    is_decided = '"status":"solved"' in output or '"status":"unsatisfiable"' in output
    return time.perf_counter() - start if is_decided and '"optimal":false' not in output else None


def print_table(bench: Bench) -> None:
    cases: dict[str, list[str]] = {}
    if peers.is_installed("minizinc", "minizinc"):
        for name, text in MODELS.items():
            path = bench.write([text])
            cases[name] = ["solve", str(path.rename(path.with_suffix(".mzn")))]
    order = "3" if bench.quick else "4"
    cases["count magic squares by SAT"] = ["count", "magic", order, "--engine", "sat"]
    cases["list them"] = ["count", "magic", order, "--engine", "sat", "--list"]
    csp = str(large_inputs.binary_csp(bench, 1000 if bench.quick else 100_000))
    cases["the CSP, by default"] = ["solve", "csp", csp]
    cases["the CSP, by local search"] = ["solve", "csp", csp, "--engine", "local"]

    earlier = bench.peer("earlier")
    print_header("task", "s", "times as fast as --earlier")
    for name, arguments in cases.items():
        now = seconds(bench.program, arguments)
        before = seconds(earlier, arguments) if earlier else None
        ratio = f"{before / now:.1f}" if before and now else "that has no answer" if earlier else ""
        print_row(name, f"{now:.2f}" if now else "no answer", ratio)
