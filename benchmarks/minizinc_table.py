"""MiniZinc models, against Gecode."""

import re
import subprocess
import sys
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
    """The FlatZinc file, with its objective printed, or nothing if MiniZinc fails."""
    flat = bench.write([])
    command = ["minizinc", "--solver", solver, "-c", "--output-mode", "dzn", "-O-"]
    try:
        subprocess.run([*command, "--fzn", flat, *inputs], capture_output=True, check=True, timeout=FLATTENING_LIMIT)
    except subprocess.SubprocessError:
        return None
    text = flat.read_text()
    if name := objective_of(text):
        flat.write_text(re.sub(rf"^(var [^:]*: {name})\b(?!.*output_var)", r"\1 :: output_var", text, flags=re.MULTILINE))
    return flat


def objective_of(text):
    goal = re.search(r"\b(?:minimize|maximize) ([A-Za-z_]\w*);", text)
    return goal and goal[1]


def solve(program, flat, limit):
    """Times the solver's whole process."""
    if not flat:
        return Answer(verdict="not flattened")
    goal = objective_of(flat.read_text())
    start = time.perf_counter()
    try:
        command = [*program, "-t", str(1000 * limit), flat]
        result = subprocess.run(command, capture_output=True, text=True, timeout=limit + 10)
    except subprocess.TimeoutExpired:
        return Answer()
    answer = Answer(time.perf_counter() - start)
    if "internal error" in result.stderr:
        raise SystemExit(result.stderr)
    if result.returncode != 0:
        print(f"{program[0]}: {result.stderr.strip()[-200:]}", file=sys.stderr)
        answer.verdict = "refused"
    elif "=====UNSATISFIABLE" in result.stdout:
        answer.verdict = "no solution"
    elif "----------" in result.stdout:
        answer.verdict = "solved" if not goal else "optimum" if "==========" in result.stdout else "found"
        answer.objective = goal and int(re.findall(rf"^{goal} = (-?\d+);", result.stdout, re.MULTILINE)[-1])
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
    ours = next(path for base in (folder, folder.parent) for path in base.glob("share/minizinc/solvers/puzzlesat.msc"))
    configurations = ours, bench.peer("gecode")
    programs = [bench.program, "solve", "flatzinc", "-p", "1"], ["fzn-gecode"]

    def contest(instance):
        name, inputs = instance
        flats = [flatten(bench, solver, inputs) for solver in configurations]
        if not any(flats):
            return name, None
        answers = [solve(program, flat, LIMIT) for program, flat in zip(programs, flats)]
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
