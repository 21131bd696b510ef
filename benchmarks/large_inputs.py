"""Inputs of any size for the tables on growth and time limits. Each maker takes the number of parts."""

import json
import random
import subprocess


def generated(bench, options):
    path = bench.write([])
    subprocess.run([bench.program, "generate", *options.split(), "--seed", "0", "-o", path], check=True)
    return path


def nines(bench, puzzles):
    some = bench.output_of("generate", "sudoku", "--count", "1000", "--seed", "0", "--output", "line").splitlines()
    return bench.write(some * max(puzzles // len(some), 1))


def _edges(count):
    """Ten for each vertex."""
    rng = random.Random(count)
    return (rng.sample(range(1, count // 10 + 1), 2) for _ in range(count))


def dimacs_graph(bench, edges):
    return bench.write([f"p edge {edges // 10} {edges}", *(f"e {u} {v}" for u, v in _edges(edges))])


def edge_list(bench, edges):
    return bench.write(f"v{u} v{v}" for u, v in _edges(edges))


def formula(bench, clauses, ratio=2):
    return generated(bench, f"cnf --size {int(clauses / ratio)} --clauses {clauses}")


def saved_formula(bench, clauses, ratio=2):
    """On one line of JSON, as `show` saves it."""
    return bench.write([bench.output_of("show", "cnf", formula(bench, clauses, ratio), "--output", "json").strip()])


def binary_csp(bench, constraints):
    return generated(bench, f"csp --size {constraints} --ratio 1 --domain 5 --mode planted")


def flatzinc(bench, constraints):
    rng = random.Random(constraints)
    count = constraints // 2
    pairs = (rng.sample(range(count), 2) for _ in range(constraints))
    return bench.write(
        [
            *(f"var 1..9: x{i} :: output_var;" for i in range(count)),
            *(f"constraint int_lin_le([1, 1], [x{i}, x{j}], 12);" for i, j in pairs),
            "solve satisfy;",
        ]
    )


def wide_sums(bench, values):
    return bench.write(
        [
            *(f"var 0..{values}: x{i} :: output_var;" for i in range(12)),
            *(f"constraint int_lin_eq([3, 5, -7], [x{i}, x{i + 1}, x{i + 2}], {i});" for i in range(10)),
            "solve maximize x0;",
        ]
    )


def study_lines(bench, trials):
    """One real trial at each of ten ratios, repeated under further numbers."""
    first = bench.output_of("study", "3sat", "--ratio", "1:10", "--trials", "1").splitlines()
    records = [json.loads(line) for line in first]
    for record in records:
        record["study"].pop("total", None)
    return bench.write(json.dumps(record | {"trial": n + 1}) for n in range(trials // 10) for record in records)
