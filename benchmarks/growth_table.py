"""Time and memory at ten times the size, where 10x is in step with the job.

Needs GNU time (Debian's package `time`), because a child of Python starts with Python's own peak memory.
"""

import functools
import subprocess

import large_inputs as inputs
from harness import print_header, print_row

MILLION = 1_000_000
CASES = [
    (inputs.nines, MILLION, "9x9", "solve {} --output line"),
    (inputs.nines, MILLION, "9x9", "count {} --limit 2 --output csv"),
    (inputs.nines, MILLION // 10, "9x9", "solve {} --engine sat --output line"),
    (inputs.dimacs_graph, MILLION, "edges, DIMACS", "solve coloring {} --colors 12"),
    (inputs.edge_list, MILLION, "edges, by name", "solve coloring {} --colors 12"),
    (inputs.dimacs_graph, MILLION, "edges", "solve coloring {} --colors 12 --engine backtrack"),
    (inputs.dimacs_graph, MILLION, "edges", "solve coloring {} --colors 12 --engine local"),
    (inputs.dimacs_graph, MILLION, "edges", "encode coloring {} --colors 12"),
    (inputs.formula, MILLION, "clauses", "solve cnf {}"),
    (inputs.formula, MILLION, "clauses", "solve cnf {} --engine local"),
    (inputs.saved_formula, MILLION, "clauses, inside JSON", "solve cnf {}"),
    (inputs.binary_csp, MILLION // 10, "constraints", "solve csp {}"),
    (inputs.binary_csp, MILLION // 10, "constraints", "solve csp {} --engine sat"),
    (inputs.flatzinc, MILLION // 10, "constraints", "solve flatzinc {}"),
    (inputs.study_lines, MILLION // 10, "trials", "report {}"),
]


def seconds_and_kibibytes(bench, command, path):
    report = bench.write([])
    words = [path if word == "{}" else word for word in command.split()]
    timed = ["time", "--format=%e %M", f"--output={report}", bench.program, *words, "--threads", "1"]
    result = subprocess.run([*timed, "--time-limit", "30"], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    if result.returncode not in (0, 3, 10):
        raise SystemExit(f"{command} failed with exit code {result.returncode}: {result.stderr}")
    seconds, kibibytes = report.read_text().split()[-2:]
    return max(float(seconds), 0.01), int(kibibytes), ">" if result.returncode == 3 else ""


def print_table(bench):
    made = functools.cache(lambda make, size: make(bench, size))
    print_header("input", "command", "seconds", "peak, MiB", "time / a tenth's", "memory / a tenth's")
    for make, full_size, unit, command in CASES:
        size = full_size // 100 if bench.quick else full_size
        small_seconds, small_memory, _ = seconds_and_kibibytes(bench, command, made(make, size // 10))
        seconds, memory, mark = seconds_and_kibibytes(bench, command, made(make, size))
        ratios = f"{mark}{seconds / small_seconds:.0f}x", f"{memory / small_memory:.1f}x"
        print_row(f"{size:,} {unit}", f"`{command.replace(' {}', '')}`", f"{mark}{seconds:.1f}", memory // 1024, *ratios)
