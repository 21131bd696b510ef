"""The fewest colours on the DIMACS graphs, against their published values."""

import csv
import functools
import json

from harness import print_header, print_row

LIMIT = 10


def print_table(bench):
    tables = [] if bench.quick else bench.corpus("graphs/chromatic.tsv")
    if not tables:
        return
    with open(tables[0], newline="") as table:
        published = list(csv.DictReader(table, delimiter="\t"))

    def solve(row, engine):
        options = ["--engine", engine, "--time-limit", str(LIMIT), "--threads", "1", "--output", "json"]
        result = json.loads(bench.output_of("solve", tables[0].parent / f"{row['graph']}.col", *options))
        best = int(row["best_known"])
        if result["lower_bound"] > best or (row["proved"] == "yes" and result["colors"] < best):
            raise SystemExit(f"{engine} contradicts the published value of {row['graph']}")
        return result["optimal"], result["colors"] <= best

    print_header("engine", f"proved optimal, of {len(published)}", "best known value reached", "not reached")
    for engine in ("auto", "sat"):
        proved, reached = zip(*bench.run_all(functools.partial(solve, engine=engine), published))
        missed = [row["graph"] for row, is_reached in zip(published, reached) if not is_reached]
        print_row(f"`{engine}`", sum(proved), sum(reached), ", ".join(missed) if engine == "auto" else "")
