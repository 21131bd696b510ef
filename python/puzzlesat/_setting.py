"""What setters ask for: new puzzles, their ratings, and explanations."""

import json
import secrets
import warnings
from dataclasses import dataclass, field
from typing import Any, Literal

from . import _core
from ._errors import Error, PuzzleWarning
from ._options import Option, by_name, for_search, positive
from ._puzzles import Puzzle
from ._reading import PuzzleLike, as_puzzle
from ._results import Result, result_of, tell_caveat


def generate_many(
    count: int,
    kind: str = "sudoku",
    *,
    seed: int | None = None,
    source: str | Puzzle | None = None,
    time_limit: float | None = None,
    threads: int = 1,
    **options: Option,
) -> list[Puzzle]:
    """So many new puzzles. A seed gives the same ones as the command does; with none, they differ each time.

    The options are those of `puzzlesat generate`: `difficulty="hard"`, `rule="killer"`, `size=16`. `source` is
    what `mode="shuffle"` varies. The time limit is for each puzzle. It raises `Unfinished` if it cannot make all.
    """
    positive("count", count)
    search = for_search(time_limit, threads, {"seed": secrets.randbits(32) if seed is None else seed})
    text = source.draw() if isinstance(source, Puzzle) else source
    made = _core.generate(kind, by_name(options), count, text, search)
    for each in made:
        if each.remark:
            warnings.warn(f"{each.puzzle.name()}: {each.remark}", PuzzleWarning, stacklevel=2)
    return [Puzzle(each.puzzle, known_solution=each.solution) for each in made]


def generate(
    kind: str = "sudoku",
    *,
    seed: int | None = None,
    source: str | Puzzle | None = None,
    time_limit: float | None = None,
    **options: Option,
) -> Puzzle:
    """The first puzzle of `generate_many`."""
    return generate_many(1, kind, seed=seed, source=source, time_limit=time_limit, threads=1, **options)[0]


@dataclass(frozen=True)
class Rating:
    rating: float | None
    """On Sudoku Explainer's scale, if that measures the puzzle."""
    technique: str
    """The hardest that it needs."""
    grade: str
    needs_guess: bool
    """The techniques do not finish it within their limit of work."""


def rate(puzzle: PuzzleLike, *, time_limit: float | None = None) -> Rating:
    """How hard a person finds a grid of numbers. It must have just one solution."""
    found = _core.rate(as_puzzle(puzzle)._core, for_search(time_limit, 1, {}))
    return Rating(found.rating, found.technique, found.grade, found.needs_guess)


@dataclass(frozen=True)
class Step:
    technique: str
    text: str


@dataclass(frozen=True)
class Explanation:
    result: Result
    complete: bool
    """No limit cut it short."""
    unique: bool | None
    grade: str | None
    steps: list[Step] = field(repr=False)
    conflict: list[str]
    """Givens, edges or clauses that have no solution together."""
    text: str = field(repr=False)
    fields: dict[str, Any] = field(repr=False)
    """All that `puzzlesat explain --output json` says."""

    def __str__(self) -> str:
        return self.text.rstrip("\n")


def explain(
    puzzle: PuzzleLike,
    topic: Literal["steps", "hint", "redundant", "suggest"] = "steps",
    *,
    time_limit: float | None = None,
) -> Explanation:
    """The steps to the solution, or why there is none or several. The other topics are the command's options."""
    if topic not in _core.Topic.__members__:
        raise Error(f"the topic must be one of {', '.join(_core.Topic.__members__)}, not {topic!r}")
    puzzle = as_puzzle(puzzle)
    if puzzle.kind == "model":
        raise Error("explain is for puzzles; solve a model under assumptions to see what conflicts")
    found = _core.explain(puzzle._core, _core.Topic.__members__[topic], for_search(time_limit, 1, {}))
    fields = json.loads(found.json)
    if fields.get("unique") is False:
        tell_caveat(puzzle)
    return Explanation(
        result_of(puzzle, found),
        found.is_complete,
        fields.get("unique"),
        fields.get("grade"),
        [Step(step["technique"], step["text"]) for step in fields.get("steps", ())],
        fields.get("conflict", []),
        found.text,
        fields,
    )
