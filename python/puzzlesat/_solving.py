"""Solving and counting. Further keyword arguments are the engines' options: `engine="sat"`, `var_order="mrv"`."""

from collections.abc import Iterator
from decimal import Decimal

from . import _core
from ._errors import Error, Unfinished
from ._options import Option, for_search, positive
from ._puzzles import GRID_KINDS, Puzzle, Solution
from ._reading import Grid, PuzzleLike, as_puzzle, grid_text
from ._results import Result, result_of, tell_caveat


def solve(
    puzzle: PuzzleLike, *, time_limit: float | None = None, threads: int = 1, **options: Option
) -> Result:
    """One solution, or the best one that it finds. At the time limit, in seconds, the status is unknown.

    The `KeyboardInterrupt` of Ctrl-C has the best so far as its `result`.
    """
    puzzle = as_puzzle(puzzle)
    try:
        return result_of(puzzle, _core.solve(puzzle._core, for_search(time_limit, threads, options)))
    except KeyboardInterrupt as interrupt:
        if found := vars(interrupt).get("result"):
            vars(interrupt)["result"] = result_of(puzzle, found)
        raise


def stop_all() -> None:
    """Ends the searches that other threads are running now, as a time limit would. Ctrl-C reaches only the main one."""
    _core.stop_all()


def _unfinished(reason: str, found: int) -> Unfinished:
    error = Unfinished(f"{reason} after {found} solution{'' if found == 1 else 's'}")
    error.at_least = found
    return error


def _drain(puzzle: Puzzle, stream: _core.SolutionStream) -> Iterator[Solution]:
    while (found := stream.next()) is not None:
        yield puzzle._solution(found)
    end = stream.result()
    if not end.is_complete:
        raise _unfinished(end.reason, end.solution_count)
    if end.solution_count != 1:
        tell_caveat(puzzle)


def solutions(
    puzzle: PuzzleLike, *, time_limit: float | None = None, threads: int = 1, **options: Option
) -> Iterator[Solution]:
    """All solutions, each searched for only when it is asked for. It ignores an objective.

    The time limit runs from the first request. If that comes before the end, it raises `Unfinished`.
    """
    puzzle = as_puzzle(puzzle)
    return _drain(puzzle, _core.SolutionStream(puzzle._core, for_search(time_limit, threads, options)))


def _counted(puzzle: Puzzle, limit: int | None, options: _core.Options) -> _core.Count:
    found = _core.count(puzzle._core, positive("limit", limit), options)
    if found.status == _core.Status.unknown:
        raise _unfinished(found.reason, int(found.solutions))
    if found.solutions != "1":
        tell_caveat(puzzle)
    return found


def count(
    puzzle: PuzzleLike,
    limit: int | None = None,
    *,
    time_limit: float | None = None,
    threads: int = 1,
    **options: Option,
) -> int:
    """The number of solutions, or `limit` if there are more. At the time limit it raises `Unfinished`."""
    found = _counted(as_puzzle(puzzle), limit, for_search(time_limit, threads, options))
    return int(Decimal(found.solutions))  # Python refuses to read an int of many digits.


def weighted_count(
    puzzle: PuzzleLike, *, time_limit: float | None = None, threads: int = 1, **options: Option
) -> Decimal:
    """The sum of the weights of a formula's solutions. Without weights, each has 1."""
    found = _counted(as_puzzle(puzzle), None, for_search(time_limit, threads, options))
    return Decimal(found.weighted or found.solutions)


def broken_rule(puzzle: PuzzleLike, solution: Solution | str | Grid) -> str | None:
    """A rule that a claimed solution breaks, or None if it is right. It may be a text that `verify` reads."""
    puzzle = as_puzzle(puzzle)
    if isinstance(solution, Solution):
        if puzzle.kind == "model" and len(solution._core.values) != puzzle._core.variable_count():
            raise Error(
                "the model has gained variables since; index the solution by a constraint to see if it holds"
            )
        return puzzle._core.broken_rule(solution._core)
    if isinstance(solution, str):
        return puzzle._core.broken_rule(solution)
    if puzzle.kind not in GRID_KINDS:
        raise Error(f"a solution of the kind {puzzle.kind} must be a Solution or a text")
    cells = [0 if cell == "." else int(cell) for cell in grid_text(solution).split()]
    return puzzle._core.broken_rule(_core.Solution(cells))
