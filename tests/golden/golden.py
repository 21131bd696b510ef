#!/usr/bin/env python3
"""Record what puzzlesat does in many cases, or check that another build does the same.

Record with a build from before a change that should alter no behaviour, and check with one from after it.
Records depend on the versions of CaDiCaL, MiniZinc and gnuplot, so they are not committed.
"""

import argparse
import difflib
import hashlib
import itertools
import os
import re
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
KINDS = (
    "sudoku",
    "latin",
    "queens",
    "coloring",
    "magic",
    "wordsearch",
    "palindromes",
    "cnf",
    "csp",
    "flatzinc",
)
CORPUS_KINDS = {"graphs": "coloring", "latin": "latin", "cnf": "cnf"}
CORPUS_FILES_PER_FOLDER = 45
CORPUS_FILE_BYTES = 150_000
TIMEOUT_SECONDS = 60
LONGEST_TEXT = 40_000
DIFF_LINES = 24
DIFF_WIDTH = 1_000
TIME = "<t>"


@dataclass(frozen=True)
class Case:
    command: str
    masks_times: bool = True

    @property
    def file_name(self) -> str:
        return digest(self.command)[:20] + ".txt"


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()


def expand(line: str, lists: dict[str, list[str]]) -> Iterator[str]:
    if choice := re.search(r"<<(.*?)>>", line):
        for item in choice[1].split("|"):
            yield from expand(line[: choice.start()] + item + line[choice.end() :], lists)
    elif name := re.search(r"@[A-Z_]+", line):
        for item in lists[name[0]]:
            yield from expand(item.join(re.split(name[0] + r"\b", line)), lists)
    else:
        yield line.strip()


def listed_cases() -> Iterator[Case]:
    lists: dict[str, list[str]] = {}
    for line in (HERE / "cases.txt").read_text(encoding="utf-8").replace("\\\n", "").splitlines():
        if definition := re.fullmatch(r"(@[A-Z_]+) = (.*)", line):
            lists.setdefault(definition[1], []).extend(item.strip() for item in definition[2].split(" | "))
        elif line and not line.startswith("#"):
            for command in expand(line.removeprefix("= "), lists):
                yield Case(command, masks_times=not line.startswith("= "))


def files_under(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def shown(kind: str, path: Path) -> Iterator[Case]:
    command = f"puzzlesat show {kind} {shlex.quote(str(path))}".replace("show  ", "show ")
    yield Case(command)
    yield Case(command + " --output json")


def repository_cases() -> Iterator[Case]:
    for folder in ("examples", "tests/data", "tests/fuzz/inputs"):
        for path in files_under(ROOT / folder):
            words = re.split(r"[-.]", f"{path.parent.name}-{path.name}")
            yield from shown(next((word for word in words if word in KINDS), ""), path.relative_to(ROOT))


def corpus_cases(corpus: Path) -> Iterator[Case]:
    files = [path for path in files_under(corpus) if path.stat().st_size <= CORPUS_FILE_BYTES]
    for folder in sorted({path.parent for path in files} - {corpus}):
        members = [path.relative_to(corpus) for path in files if path.parent == folder]
        for path in members[:: -(-len(members) // CORPUS_FILES_PER_FOLDER)]:
            yield from shown(CORPUS_KINDS.get(path.parts[0], ""), "corpus" / path)


def all_cases(corpus: Path | None) -> list[Case]:
    cases = [*listed_cases(), *repository_cases(), *(corpus_cases(corpus) if corpus else ())]
    return [case for case in dict.fromkeys(cases) if corpus or "corpus/" not in case.command]


def mask_csv(header: str, row: str) -> str:
    names = header.split(",")
    fields: list[str] = re.findall(r'((?:"[^"]*"|[^,"])*),', row + ",")
    if len(fields) != len(names):
        return row
    return ",".join(
        TIME if field and re.search(r"seconds|time_ratio|growth|peak_memory|p_value", name) else field
        for name, field in zip(names, fields, strict=True)
    )


def mask_comparison(header: str, row: str) -> str:
    if " MiB" in header:
        end = header.index(" MiB") + len(" MiB")
        row = re.sub(r"[ \d]{4}\d$", TIME.rjust(5), row[:end]) + row[end:]
    if " / first" in header:
        row = row[: header.index(" / first")].rstrip()
    # Times are aligned to the right, so keeping their width keeps the layout under test.
    return re.sub(r" +\d+\.\d\d\b", lambda number: TIME.rjust(len(number[0])), row)


def mask_study(header: str, row: str) -> str:
    # These columns are as wide as their times, so the layout cannot be kept.
    columns = list(re.finditer(r"\S+(?: \S+)*", header))
    ends = [column.start() for column in columns[1:]] + [len(row)]
    cells = [
        (column[0], row[column.start() : end].strip()) for column, end in zip(columns, ends, strict=True)
    ]
    return " | ".join(
        TIME if cell not in ("", name) and re.search(r" ms$|\btime\b", name) else cell for name, cell in cells
    )


def mask_tables(text: str) -> Iterator[str]:
    header = ""
    for line in text.split("\n"):
        if re.fullmatch(r"[\w,]*,\w*seconds[\w,]*|configuration  .* ms\b.*|N  .* ms\b.*", line):
            header = line
            yield mask_study(header, line) if header.startswith("N ") else line
        elif not header or not line:
            header = ""
            yield line
        elif header.startswith("N "):
            yield mask_study(header, line)
        elif header.startswith("configuration "):
            yield mask_comparison(header, line)
        else:
            yield mask_csv(header, line)


def mask_times(text: str) -> str:
    text = re.sub(r'(seconds": ?|%%%mzn-stat: \w+Time=)\d[\d.e+-]*', rf"\1{TIME}", text)
    text = re.sub(r'("(?:peak_memory_bytes|time_ratio\w*|p_value)": ?)\d[\d.e+-]*', rf"\1{TIME}", text)
    text = re.sub(r"\b\d+\.\d{6}(?= s\b)|[\d.]+(?= MiB at most)", TIME, text)
    text = re.sub(r"\b(presolve|encode|solve) \d+\.\d{6}", rf"\1 {TIME}", text)
    text = re.sub(r"(?<=/CreationDate \(D:)\d+", TIME, text)
    return "\n".join(mask_tables(text))


def section(title: str, content: bytes, case: Case, scratch: Path) -> str:
    text = content.decode(errors="backslashreplace").replace(str(scratch), "<scratch>")
    # MiniZinc resolves the links in the scratch folder before it names a file.
    text = text.replace(f"{scratch.parent}/in/", "<scratch>/in/")
    text = re.sub(re.escape(str(ROOT)) + r"(?=/examples/|/tests/)", "<scratch>", text)
    if case.masks_times:
        text = mask_times(text)
    if len(text) > LONGEST_TEXT:
        text = f"{text[: LONGEST_TEXT // 10]}\n[{len(text)} characters, SHA-256 {digest(text)}]\n"
    if text and not text.endswith("\n"):
        text += "\n[no line end]\n"
    return f"== {title}\n{text}"


@dataclass(frozen=True)
class Runner:
    base: Path
    links: dict[str, Path]

    @staticmethod
    def prepare(base: Path, program: Path, corpus: Path | None) -> "Runner":
        (base / "bin").mkdir()
        (base / "bin/puzzlesat").symlink_to(program)
        (base / "in").mkdir()
        subprocess.run(["bash", HERE / "inputs.sh", ROOT / "examples"], cwd=base / "in", check=True)
        links = {"examples": ROOT / "examples", "tests": ROOT / "tests", "in": base / "in"}
        return Runner(base, links | ({"corpus": corpus} if corpus else {}))

    def execute(self, command: str, scratch: Path) -> tuple[int, bytes, bytes]:
        environment = {
            "PATH": f"{self.base / 'bin'}:{os.environ['PATH']}",
            "HOME": str(self.base),
            "LC_ALL": "C",
            # Makes one thread the default, so that no race picks the answer.
            "SLURM_CPUS_PER_TASK": "1",
        }
        with subprocess.Popen(
            ["bash", "-o", "pipefail", "-c", command],
            cwd=scratch,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        ) as process:
            try:
                out, err = process.communicate(timeout=TIMEOUT_SECONDS)
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, signal.SIGKILL)
                raise
        return process.returncode, out, err

    def run(self, case: Case) -> str | None:
        """The case's record, or None if it did not end in time."""
        with tempfile.TemporaryDirectory(dir=self.base) as name:
            scratch = Path(name)
            for link, target in self.links.items():
                (scratch / link).symlink_to(target)
            try:
                code, out, err = self.execute(case.command, scratch)
            except subprocess.TimeoutExpired:
                return None
            for link in self.links:
                (scratch / link).unlink()
            parts = [("stdout", out), ("stderr", err)]
            for path in sorted(scratch.rglob("*")):
                kind, content = ("file", path.read_bytes()) if path.is_file() else ("folder", b"")
                parts.append((f"{kind} {path.relative_to(scratch)}", content))
            sections = "".join(section(title, content, case, scratch) for title, content in parts)
            return f"$ {case.command}\n== exit {code}\n{sections}"


def difference(record: Path, actual: str) -> str:
    if not record.exists():
        return "no record"
    expected = record.read_bytes().decode()
    if expected == actual:
        return ""
    lines = difflib.unified_diff(
        expected.split("\n"), actual.split("\n"), str(record), "now", n=1, lineterm=""
    )
    return "\n".join(line[:DIFF_WIDTH] for line in itertools.islice(lines, DIFF_LINES))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("record", "check"))
    parser.add_argument("program", type=Path)
    parser.add_argument("folder", type=Path, help="where the records are")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="cases to run at once (default: 1)")
    parser.add_argument("--only", type=re.compile, default="", metavar="REGEX", help="picks cases by command")
    arguments = parser.parse_args()
    if not arguments.program.is_file() or not os.access(arguments.program, os.X_OK):
        parser.error(f"{arguments.program} is not a program")
    if arguments.action == "check" and not arguments.folder.is_dir():
        parser.error(f"{arguments.folder} is not a folder")
    if arguments.jobs < 1:
        parser.error("--jobs must be at least 1")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    corpus = Path(name).resolve() if (name := os.environ.get("PUZZLESAT_CORPUS")) else None
    if not corpus:
        print("PUZZLESAT_CORPUS is not set, so the cases on the corpus are left out")
    elif not corpus.is_dir():
        sys.exit(f"PUZZLESAT_CORPUS names no folder: {corpus}")
    cases = [case for case in all_cases(corpus) if arguments.only.search(case.command)]
    if not cases:
        sys.exit("no case matches --only")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    start = time.monotonic()
    failures = 0
    with tempfile.TemporaryDirectory() as base, ThreadPoolExecutor(arguments.jobs) as pool:
        runner = Runner.prepare(Path(base).resolve(), arguments.program.resolve(), corpus)
        for case, actual in zip(cases, pool.map(runner.run, cases), strict=True):
            record = arguments.folder / case.file_name
            problem = ""
            if actual is None:
                problem = f"no end within {TIMEOUT_SECONDS} s"
            elif arguments.action == "record":
                record.write_bytes(actual.encode())
            else:
                problem = difference(record, actual)
            if problem:
                failures += 1
                print(f"$ {case.command}\n{problem}\n", flush=True)
    print(f"{arguments.action}: {len(cases)} cases, {failures} failed, {time.monotonic() - start:.0f} s")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
