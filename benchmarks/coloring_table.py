"""The fewest colours on the DIMACS graphs, against their published values."""

import csv
import json

from harness import print_header, print_row

LIMIT = 2


def print_table(bench):
    tables = [] if bench.quick else bench.corpus("graphs/chromatic.tsv")
    if not tables:
        return
    with open(tables[0], newline="") as table:
        published = list(csv.DictReader(table, delimiter="\t"))
    paths = [tables[0].parent / f"{row['graph']}.col" for row in published]

    print_header("engine", f"proved optimal, of {len(paths)}", "best known value reached")
    for engine in ("sat", "backtrack", "local"):
        options = ["--engine", engine, "--time-limit", str(LIMIT), "--threads", "1", "--output", "json"]
        results = map(json.loads, bench.output_of("solve", *paths, *options).splitlines())
        proved = reached = 0
        for row, result in zip(published, results, strict=True):
            best = int(row["best_known"])
            if result["lower_bound"] > best or (row["proved"] == "yes" and result["colors"] < best):
                raise SystemExit(f"{engine} contradicts the published value of {row['graph']}")
            proved += result["optimal"]
            reached += result["colors"] <= best
        print_row(f"`{engine}`", proved, reached)
