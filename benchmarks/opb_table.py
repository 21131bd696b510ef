"""Pseudo-Boolean problems, against minisat+, clasp and Sat4j."""

import re
import subprocess
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import opb_families
import peers
from harness import Bench, print_header, print_row

LIMIT = 20
SAT4J = Path("/usr/share/java/org.sat4j.pb.jar")


@dataclass(frozen=True)
class Answer:
    verdict: str
    objective: int | None
    seconds: float


def answer_of(command: list[str], limit: float) -> Answer:
    """Times the whole process. A solver that is stopped, or refuses the file, has the verdict UNKNOWN."""
    start = time.perf_counter()
    try:
        output = subprocess.run(command, capture_output=True, text=True, timeout=limit, check=False).stdout
    except subprocess.TimeoutExpired:
        return Answer("UNKNOWN", None, limit)
    output = re.sub(r"\x1b\[\d*m", "", output)
    verdict = re.search(r"^s (\w+)", output, re.MULTILINE)
    objectives = re.findall(r"^(?:o|c Optimal solution:) (-?\d+)", output, re.MULTILINE)
    objective = int(objectives[-1]) if objectives else None
    return Answer(verdict[1] if verdict else "UNKNOWN", objective, time.perf_counter() - start)


def is_closed(answer: Answer, optimises: bool) -> bool:
    return answer.verdict in ("OPTIMUM", "UNSATISFIABLE") or (
        answer.verdict == "SATISFIABLE" and not optimises
    )


def solvers(bench: Bench) -> dict[str, list[str]]:
    found = {"puzzlesat": [str(bench.program), "solve", "opb", "--threads", "1"]}
    for program in ("minisat+", "clasp"):
        if peers.is_installed(program, program):
            found[program] = [program]
    if peers.is_installed("sat4j", "sat4j"):
        jars = f"{SAT4J}:{SAT4J.with_name('org.sat4j.core.jar')}"
        found["Sat4j"] = ["java", "-XX:+UseSerialGC", "-cp", jars, "org.sat4j.pb.LanceurPseudo2007"]
    return found


def instances(bench: Bench) -> list[tuple[str, list[str]]]:
    """Those of the folder go through `show`, which adds the header that the peers need."""
    if bench.quick:
        return list(opb_families.generated("peers", slice(1)))[:2]
    folder = bench.peer("opb-folder")
    paths = sorted(folder.glob("*.opb")) if folder else []
    given = [("from --opb-folder", bench.output_of("show", path).splitlines()) for path in paths]
    return [*opb_families.generated("peers"), *given]


def print_table(bench: Bench) -> None:
    commands = solvers(bench)

    def contest(instance: tuple[str, list[str]]) -> list[bool]:
        family, lines = instance
        path = bench.write(lines)
        path = path.rename(path.with_suffix(".opb"))
        answers = [answer_of([*command, str(path)], LIMIT) for command in commands.values()]
        closed = [is_closed(answer, any(line.startswith("min:") for line in lines)) for answer in answers]
        claims = {
            (answer.verdict, answer.objective) for answer, it in zip(answers, closed, strict=True) if it
        }
        if len(claims) > 1:
            raise SystemExit(f"the answers differ on one of {family}: {answers}")
        return closed

    chosen = instances(bench)
    by_family: dict[str, list[list[bool]]] = defaultdict(list)
    for (family, _), closed in zip(chosen, bench.run_all(contest, chosen), strict=True):
        by_family[family].append(closed)
    by_family["all"] = [closed for results in by_family.values() for closed in results]
    print_header("family", "instances", *commands)
    for family, results in by_family.items():
        print_row(family, len(results), *map(sum, zip(*results, strict=True)))
