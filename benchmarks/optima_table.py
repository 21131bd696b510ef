"""Proving the optimum of textbook problems, each stated in MiniZinc in the usual ways, beside an earlier build."""

import math
import random
from pathlib import Path

import peers
from arithmetic_table import seconds
from harness import Bench, print_header, print_row


def matrix(name: str, rows: list[list[int]]) -> str:
    cells = [cell for row in rows for cell in row]
    return f"array[int, int] of int: {name} = array2d(1..{len(rows)}, 1..{len(rows[0])}, {cells});"


def knapsack(size: int, rng: random.Random) -> str:
    weights, profits = ([rng.randint(1, 10**6) for _ in range(size)] for _ in range(2))
    return (
        f"array[1..{size}] of var 0..1: take;"
        f"constraint sum(i in 1..{size})({weights}[i] * take[i]) <= {sum(weights) // 2};"
        f"solve maximize sum(i in 1..{size})({profits}[i] * take[i]);"
    )


def tours(size: int, rng: random.Random) -> dict[str, str]:
    cities = [(rng.randrange(1000), rng.randrange(1000)) for _ in range(size)]
    data = matrix("d", [[round(math.dist(a, b)) for b in cities] for a in cities])
    data += f"int: n = {size}; array[1..n] of var 1..n: x;"
    return {
        "`circuit`": data + "constraint circuit(x); solve minimize sum(i in 1..n)(d[i, x[i]]);",
        "an order of visits": data + r"constraint all_different(x) /\ x[1] = 1;"
        "solve minimize sum(i in 1..n)(d[x[i], x[i mod n + 1]]);",
    }


def assignments(size: int, rng: random.Random) -> dict[str, str]:
    data = f"int: n = {size};" + matrix(
        "c", [[rng.randint(1, 1000) for _ in range(size)] for _ in range(size)]
    )
    return {
        "`all_different`": data + "array[1..n] of var 1..n: x; constraint all_different(x);"
        "solve minimize sum(i in 1..n)(c[i, x[i]]);",
        "0 and 1": data + "array[1..n, 1..n] of var 0..1: x;"
        r"constraint forall(i in 1..n)(sum(x[i, ..]) = 1 /\ sum(x[.., i]) = 1);"
        "solve minimize sum(i, j in 1..n)(c[i, j] * x[i, j]);",
    }


JOB_SHOP = """
int: n_jobs; int: n_machines; set of int: jobs = 1..n_jobs; set of int: tasks = 1..n_machines;
array[jobs, tasks] of int: job_task_machine; array[jobs, tasks] of int: job_task_duration;
array[jobs, tasks] of int: d = job_task_duration;
array[jobs, tasks] of var 0..sum(d): s; var 0..sum(d): end;
constraint forall(j in jobs, t in tasks)(s[j, t] + d[j, t] <= if t < n_machines then s[j, t + 1] else end endif);
constraint forall(m in 0..n_machines - 1)(disjunctive(
    [s[j, t] | j in jobs, t in tasks where job_task_machine[j, t] = m],
    [d[j, t] | j in jobs, t in tasks where job_task_machine[j, t] = m]));
solve minimize end;
"""


def cases(bench: Bench) -> dict[str, list[Path]]:
    def model(text: str) -> Path:
        path = Path(bench.write(['include "globals.mzn";', text]))
        return path.rename(path.with_suffix(".mzn"))

    rng = random.Random("optima")
    items, cities, workers = (8, 5, 4) if bench.quick else (50, 15, 20)
    found = {f"knapsack of {items} items": [model(knapsack(items, rng))]}
    found |= {f"tour of {cities} cities, by {way}": [model(text)] for way, text in tours(cities, rng).items()}
    found |= {
        f"assignment of {workers}, by {way}": [model(text)] for way, text in assignments(workers, rng).items()
    }
    if folder := None if bench.quick else bench.peer("minizinc-benchmarks"):
        data = folder / "jobshop" / "jobshop_ft10.dzn"
        found["job shop ft10, by `disjunctive`"] = [model(JOB_SHOP), data]
        found["job shop ft10, by pairs"] = [folder / "jobshop" / "jobshop.mzn", data]
    return found


def print_table(bench: Bench) -> None:
    if not peers.is_installed("minizinc", "minizinc"):
        return
    earlier = bench.peer("earlier")
    print_header("problem", "s", "times as fast as --earlier")
    for name, files in cases(bench).items():
        arguments = ["solve", *map(str, files)]
        now = seconds(bench.program, arguments)
        before = seconds(earlier, arguments) if earlier else None
        ratio = f"{before / now:.0f}" if before and now else "that has no proof" if earlier else ""
        print_row(name, f"{now:.2f}" if now else "no proof", ratio)
