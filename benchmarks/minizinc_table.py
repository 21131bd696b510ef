"""MiniZinc models, against Gecode, Chuffed, Picat and CP-SAT."""

import contextlib
import itertools
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import peers
from harness import Bench, print_header, print_row

LIMIT = 10
GRACE = 1
"""The seconds in which a solver that stops itself at the limit may print its answer."""
FLATTENING_LIMIT = 120
MEMORY_KIB = 4 * 1024 * 1024
FAMILY_STEP = 5

PEERS = {
    "gecode": ("Gecode", ["-p", "1"]),
    "chuffed": ("Chuffed", ["-f"]),
    "picat": ("Picat", ["-f"]),
    "cp-sat": ("CP-SAT", ["-f", "-p", "1"]),
}
"""For each option, the name and the flags. Gecode follows the models' search annotations."""

SOLUTION_END = "----------\n"
SEARCH_END = "=========="
NO_SOLUTION = "=====UNSATISFIABLE====="


@dataclass(frozen=True)
class Instance:
    family: str
    files: list[Path]


@dataclass(frozen=True)
class Solver:
    name: str
    configuration: Path
    command: list[str]
    takes_limit: bool = True
    is_peer: bool = True


@dataclass(frozen=True)
class Goal:
    objective: str
    """A variable, or a number if flattening fixed it."""
    is_maximum: bool

    def value_in(self, solution: str) -> int | None:
        printed = re.search(rf"^{self.objective} = (-?\d+);", solution, re.MULTILINE)
        if printed:
            return int(printed[1])
        return None if self.objective.isidentifier() else int(self.objective)


@dataclass(frozen=True)
class Answer:
    verdict: str
    seconds: float = LIMIT
    """The whole limit, unless the solver finished."""
    objective: int | None = None
    is_maximum: bool = False

    @property
    def is_finished(self) -> bool:
        return self.verdict in ("solved", "optimum", "no solution")

    @property
    def has_solution(self) -> bool:
        return self.verdict in ("solved", "optimum", "found")

    @property
    def is_given(self) -> bool:
        return self.is_finished or self.has_solution

    @property
    def quality(self) -> int:
        """The objective, signed so that more is better."""
        return (self.objective or 0) * (1 if self.is_maximum else -1)

    def __str__(self) -> str:
        words = self.verdict if self.objective is None else f"{self.verdict} {self.objective}"
        return f"{words}, {self.seconds:.1f} s" if self.is_finished else words


@dataclass(frozen=True)
class Outcome:
    exit_code: int | None
    """Nothing if the process had to be stopped."""
    seconds: float
    output: str
    errors: str


def instance_of(family: Path) -> Instance:
    """The first model, and the middle data file by name. No result has a say in that."""
    models, data = (sorted(family.rglob(pattern), key=str) for pattern in ("*.mzn", "*.dzn"))
    return Instance(family.name, [models[0], *data[len(data) // 2 :][:1]])


def instances(bench: Bench) -> list[Instance]:
    """Of every fifth family, or for tuning, of the families on either side of those."""
    if bench.quick:
        examples = Path(__file__).parent.parent / "examples" / "minizinc"
        return [Instance(name, [examples / f"{name}.mzn"]) for name in ("golomb", "zebra")]
    folder = bench.peer("minizinc-benchmarks")
    families = sorted(path for path in folder.iterdir() if any(path.rglob("*.mzn"))) if folder else []
    measured = range(0, len(families), FAMILY_STEP)
    offsets = (-1, 1) if bench.peer_paths["tuning"] else (0,)
    chosen = {index + offset for index in measured for offset in offsets}
    return [instance_of(family) for index, family in enumerate(families) if index in chosen]


def own_solver(bench: Bench) -> Solver:
    folder = Path(bench.program).resolve().parent
    for base in (folder, folder.parent):
        if (configuration := base / "share/minizinc/solvers/puzzlesat.msc").is_file():
            command = [str(bench.program), "solve", "flatzinc", "-p", "1"]
            return Solver("puzzlesat", configuration, command, is_peer=False)
    raise SystemExit(f"there is no share/minizinc/solvers/puzzlesat.msc beside {bench.program}")


def peer_solver(name: str, flags: list[str], configuration: Path) -> Solver:
    # MiniZinc allows a comma before a closing bracket, and JSON does not.
    fields = json.loads(re.sub(r",(?=\s*[]}])", "", configuration.read_text()))
    executable = fields["executable"]
    program, *arguments = [executable] if isinstance(executable, str) else executable
    if (beside := configuration.parent / program).is_file():
        program = str(beside)
    if not shutil.which(program):
        raise SystemExit(f"{configuration}: {program} is no program")
    return Solver(name, configuration, [program, *arguments, *flags], "-t" in fields.get("stdFlags", []))


def peer_solvers(bench: Bench) -> list[Solver]:
    return [peer_solver(*peer, path) for option, peer in PEERS.items() if (path := bench.peer(option))]


def run(command: Sequence[str | Path], limit: int) -> Outcome:
    """With capped memory. At the limit the process is stopped with its children, and its output is kept."""
    # The cap on processor time ends a solver that outlives an interrupted benchmark.
    capped = ["sh", "-c", f'ulimit -v {MEMORY_KIB}; ulimit -t {2 * limit}; exec "$@"', "sh", *command]
    with (
        tempfile.TemporaryFile("w+", errors="replace") as output,
        tempfile.TemporaryFile("w+", errors="replace") as errors,
    ):
        start = time.perf_counter()
        process = subprocess.Popen(
            capped, stdin=subprocess.DEVNULL, stdout=output, stderr=errors, start_new_session=True
        )
        # A wait with a timeout would poll, which blurs the times of quick runs.
        waiter = threading.Thread(target=process.wait)
        waiter.start()
        waiter.join(limit)
        seconds, exit_code = time.perf_counter() - start, process.returncode
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        waiter.join()
        output.seek(0)
        errors.seek(0)
        return Outcome(exit_code, seconds, output.read(), errors.read())


def flatten(solver: Solver, instance: Instance, flat: Path) -> bool:
    command = ["minizinc", "--solver", str(solver.configuration), "-c", "--output-mode", "dzn", "-O-"]
    return run([*command, "--fzn", flat, *instance.files], FLATTENING_LIMIT).exit_code == 0


def expose_goal(flat: Path) -> Goal | None:
    """Makes the objective, if there is one, a part of each printed solution."""
    text = flat.read_text()
    found = re.search(r"\b(minimize|maximize) (-?\w+);\s*\Z", text)
    if not found:
        return None
    name, is_maximum = found[2], found[1] == "maximize"
    if fixed := re.search(rf"^int: {name} = (-?\d+);", text, re.MULTILINE):
        return Goal(fixed[1], is_maximum)
    declaration = rf"^(var [^:\n]*: {name})\b(?!.*output_var)"
    flat.write_text(re.sub(declaration, r"\1 :: output_var", text, count=1, flags=re.MULTILINE))
    return Goal(name, is_maximum)


def read_answer(label: str, outcome: Outcome, goal: Goal | None) -> Answer:
    """A solution that was cut off does not count."""
    *solutions, rest = outcome.output.split(SOLUTION_END)
    seconds = min(outcome.seconds, LIMIT)
    if not solutions and NO_SOLUTION in rest:
        return Answer("no solution", seconds)
    if solutions and not goal:
        return Answer("solved", seconds)
    if solutions and goal:
        objective = goal.value_in(solutions[-1])
        if objective is None:
            raise SystemExit(f"{label}: the solution has no value for {goal.objective}")
        if SEARCH_END in rest:
            return Answer("optimum", seconds, objective, goal.is_maximum)
        return Answer("found", LIMIT, objective, goal.is_maximum)
    # Some solvers report an error as a comment, and exit as if all were well.
    if outcome.exit_code or outcome.seconds < LIMIT / 2:
        print(f"{label}: {(outcome.errors or rest).strip()[-200:]}", file=sys.stderr)
        return Answer("failed")
    return Answer("unknown")


def solve(solver: Solver, instance: Instance) -> Answer:
    """Times the solver's whole process, but not flattening."""
    with tempfile.TemporaryDirectory(prefix="puzzlesat-bench-") as folder:
        flat = Path(folder) / "model.fzn"
        if not flatten(solver, instance, flat):
            return Answer("not flattened")
        goal = expose_goal(flat)
        # A peer prints each better solution, so that it loses nothing by being stopped.
        flags = ["-a"] if goal and solver.is_peer else []
        if solver.takes_limit:
            outcome = run([*solver.command, *flags, "-t", str(1000 * LIMIT), flat], LIMIT + GRACE)
        else:
            outcome = run([*solver.command, *flags, flat], LIMIT)
    label = f"{solver.name} on {instance.family}"
    if not solver.is_peer and "internal error" in outcome.errors:
        raise SystemExit(f"{label}: {outcome.errors}")
    return read_answer(label, outcome, goal)


def answer_of(solver: Solver, instance: Instance, kept: Path | None) -> Answer:
    """A peer's answer is kept in that folder, and is reused while the files' names and the limit stay."""
    if not (kept and solver.is_peer):
        return solve(solver, instance)
    path = kept / solver.name / f"{instance.family}.json"
    question = {"files": [file.name for file in instance.files], "limit": LIMIT}
    if path.exists() and (record := json.loads(path.read_text()))["question"] == question:
        return Answer(**record["answer"])
    answer = solve(solver, instance)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".part")
    draft.write_text(json.dumps({"question": question, "answer": asdict(answer)}) + "\n")
    draft.replace(path)
    return answer


def refutes(solution: Answer, claim: Answer) -> bool:
    is_better = claim.verdict == "optimum" and solution.quality > claim.quality
    return solution.has_solution and (claim.verdict == "no solution" or is_better)


def check(family: str, answers: dict[str, Answer]) -> None:
    conflicts = [
        f"{one} has '{answers[one]}' but {other} has '{answers[other]}'"
        for one, other in itertools.permutations(answers, 2)
        if refutes(answers[one], answers[other])
    ]
    if conflicts:
        raise SystemExit(f"the answers conflict on {family}: {'; '.join(conflicts)}")


def points(own: Answer, other: Answer) -> float:
    """The MiniZinc Challenge's complete scoring, for one pair of solvers on one instance."""
    if not own.is_given:
        return 0
    own_rank, other_rank = ((answer.is_given, answer.is_finished, answer.quality) for answer in (own, other))
    if own_rank == other_rank:
        return other.seconds / (own.seconds + other.seconds)
    return 1 if own_rank > other_rank else 0


def print_results(names: list[str], rows: dict[str, dict[str, Answer]]) -> None:
    def score(name: str) -> float:
        return sum(points(row[name], row[other]) for row in rows.values() for other in names if other != name)

    print_header("family", *names)
    for family, row in rows.items():
        print_row(family, *(row[name] for name in names))
    columns = [[row[name] for row in rows.values()] for name in names]
    print_row(f"answered, of {len(rows)}", *(sum(a.is_given for a in column) for column in columns))
    print_row(f"finished, of {len(rows)}", *(sum(a.is_finished for a in column) for column in columns))
    print_row("score", *(f"{score(name):.1f}" for name in names))


def print_table(bench: Bench) -> None:
    if not peers.is_installed("minizinc", "minizinc") or not (chosen := instances(bench)):
        return
    solvers = [own_solver(bench), *peer_solvers(bench)]

    def contest(instance: Instance) -> dict[str, Answer]:
        answers = {
            solver.name: answer_of(solver, instance, bench.peer_paths["answers"]) for solver in solvers
        }
        check(instance.family, answers)
        return answers

    rows = dict(zip((instance.family for instance in chosen), bench.run_all(contest, chosen), strict=True))
    unflattened = [
        family for family, row in rows.items() if all(a.verdict == "not flattened" for a in row.values())
    ]
    print_results(
        [solver.name for solver in solvers],
        {family: row for family, row in rows.items() if family not in unflattened},
    )
    if unflattened:
        print(f"\nMiniZinc flattens these for no solver: {', '.join(unflattened)}")
