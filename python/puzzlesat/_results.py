import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from . import _core
from ._errors import PuzzleWarning
from ._puzzles import Puzzle, Solution


class Status(str, Enum):
    """Each equals its name in lower case, as in the JSON output."""

    SOLVED = "solved"
    UNSATISFIABLE = "unsatisfiable"
    UNKNOWN = "unknown"

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return repr(self.value)


@dataclass(frozen=True)
class Result:
    """What a search found. It is true if it has a solution."""

    status: Status
    solution: Solution | None
    message: str
    """What cut the search short, or why there is no solution where that showed without search."""
    objective: int | None
    bound: int | None
    """What the objective cannot be better than."""
    engine: str = field(repr=False)
    """Or the kernel that answered in its place."""
    stats: dict[str, float] = field(repr=False)
    """`seconds`, its phases, and the engine's counters such as `conflicts` or `nodes`."""
    core: Sequence[Any] = ()
    """If assumptions leave no solution: those that are enough for that."""

    @property
    def optimal(self) -> bool:
        return self.objective is not None and self.objective == self.bound

    def __bool__(self) -> bool:
        return self.solution is not None

    def __str__(self) -> str:
        if self.solution is not None:
            return str(self.solution)
        return f"{self.status}: {self.message}" if self.message else str(self.status)

    def _repr_svg_(self) -> str | None:
        return self.solution._repr_svg_() if self.solution else None


def tell_caveat(puzzle: Puzzle) -> None:
    """For a puzzle that has no solution, or several."""
    if caveat := puzzle._core.caveat():
        warnings.warn(f"{puzzle.name}: {caveat}", PuzzleWarning, stacklevel=3)


def result_of(puzzle: Puzzle, found: _core.Result, core: Sequence[Any] = ()) -> Result:
    status = Status(found.status.name)
    if status is Status.UNSATISFIABLE:
        tell_caveat(puzzle)
    stats = found.stats
    phases = ("seconds", "presolve_seconds", "encode_seconds", "solve_seconds")
    return Result(
        status,
        puzzle._solution(found.solution) if found.solution_count > 0 else None,
        found.reason or found.refutation,
        found.objective,
        found.bound,
        stats.engine,
        {name: getattr(stats, name) for name in phases} | stats.counters,
        core,
    )
