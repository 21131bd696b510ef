"""MiniZinc models, against Gecode."""

import re
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

import peers
from harness import print_header, print_row

LIMIT = 30
FLATTENING_LIMIT = 30
FAMILY_STEP = 5


@dataclass
class Answer:
    seconds: float = LIMIT
    verdict: str = "unknown"
    objective: int | None = None

    @property
    def is_closed(self):
        return self.verdict in ("solved", "optimum", "no solution")

    def __str__(self):
        words = self.verdict if self.objective is None else f"{self.verdict} {self.objective}"
        return f"{words}, {self.seconds:.1f} s" if self.is_closed else words


def instances(bench):
    """Of every fifth family: the first model, and the middle data file by name. No result has a say in that."""
    if bench.quick:
        examples = Path(__file__).parent.parent / "examples" / "minizinc"
        return [(name, [examples / f"{name}.mzn"]) for name in ("golomb", "zebra")]
    folder = bench.peer("minizinc-benchmarks")
    families = sorted(path for path in folder.iterdir() if any(path.rglob("*.mzn"))) if folder else []
    return [instance_of(family) for family in families[::FAMILY_STEP]]


def instance_of(family):
    models, data = (sorted(map(str, family.rglob(pattern))) for pattern in ("*.mzn", "*.dzn"))
    return family.name, [models[0], *data[len(data) // 2 :][:1]]


def flatten(bench, solver, inputs):
    """The FlatZinc file, or nothing if MiniZinc fails."""
    flat = bench.write([])
    command = ["minizinc", "--solver", solver, "-c", "--output-mode", "dzn", "--output-objective", "-O-"]
    try:
        subprocess.run([*command, "--fzn", flat, *inputs], capture_output=True, check=True, timeout=FLATTENING_LIMIT)
    except subprocess.SubprocessError:
        return None
    return flat


def solve(program, flat, limit):
    """Times the solver's whole process. An objective is the variable that the solve item names."""
    goal = re.search(r"\b(?:minimize|maximize) (\w+);", flat.read_text())
    start = time.perf_counter()
    try:
        result = subprocess.run([*program, "-t", str(1000 * limit), flat], capture_output=True, text=True, timeout=limit + 10)
    except subprocess.TimeoutExpired:
        return Answer()
    answer = Answer(time.perf_counter() - start)
    if "internal error" in result.stderr:
        raise SystemExit(result.stderr)
    if result.returncode != 0:
        answer.verdict = "refused"
    elif "=====UNSATISFIABLE" in result.stdout:
        answer.verdict = "no solution"
    elif "----------" in result.stdout:
        answer.verdict = "solved" if not goal else "optimum" if "==========" in result.stdout else "found"
        answer.objective = goal and int(re.findall(rf"^{goal[1]} = (-?\d+);", result.stdout, re.MULTILINE)[-1])
    return answer


def check(name, answers, is_maximising):
    verdicts = {answer.verdict for answer in answers}
    values = [answer.objective for answer in answers if answer.objective is not None]
    best = (max if is_maximising else min)(values, default=None)
    if ("no solution" in verdicts and verdicts & {"solved", "optimum", "found"}) or any(
        answer.verdict == "optimum" and answer.objective != best for answer in answers
    ):
        raise SystemExit(f"the answers differ on {name}: {answers}")


def print_table(bench):
    if not (peers.is_installed("minizinc", "minizinc") and peers.is_installed("fzn-gecode", "flatzinc")):
        return
    folder = Path(bench.program).resolve().parent
    configuration = next(path for base in (folder, folder.parent) for path in base.glob("share/minizinc/solvers/puzzlesat.msc"))
    solvers = [(configuration, [bench.program, "solve", "flatzinc", "-p", "1"]), ("gecode", ["fzn-gecode"])]

    def contest(instance):
        name, inputs = instance
        flats = [flatten(bench, solver, inputs) for solver, _ in solvers]
        if not any(flats):
            return name, None
        answers = [solve(program, flat, LIMIT) if flat else Answer(verdict="not flattened") for (_, program), flat in zip(solvers, flats)]
        check(name, answers, "maximize" in (flats[0] or flats[1]).read_text().splitlines()[-1])
        return name, answers

    results = bench.run_all(contest, instances(bench))
    tried = [(name, answers) for name, answers in results if answers]
    print_header("family", "puzzlesat", "Gecode")
    for name, answers in tried:
        print_row(name, *answers)
    print_row(f"closed, of {len(tried)}", *(sum(answers[side].is_closed for _, answers in tried) for side in (0, 1)))
    if failed := [name for name, answers in results if not answers]:
        print(f"\nMiniZinc flattens these for neither solver: {', '.join(failed)}")
