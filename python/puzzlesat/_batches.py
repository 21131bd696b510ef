"""Many Sudoku in one array. Only this needs NumPy."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from . import _core
from ._errors import Error
from ._options import MOST_THREADS, Option, for_search
from ._puzzles import GRID_KINDS, Puzzle
from ._reading import sudoku
from ._results import Status
from ._solving import solve

if TYPE_CHECKING:
    import numpy
    from numpy.typing import ArrayLike, NDArray

CLASSIC_CELLS = 81


@dataclass(frozen=True, eq=False)
class Batch:
    solutions: NDArray[numpy.unsignedinteger[Any]]
    """In the shape of the input. A puzzle that is not solved stays as it was given."""
    _codes: NDArray[numpy.uint8]

    @property
    def solved(self) -> NDArray[numpy.bool_]:
        """For each puzzle, whether it is."""
        import numpy

        return numpy.equal(self._codes, list(Status).index(Status.SOLVED))

    @property
    def status(self) -> NDArray[numpy.str_]:
        import numpy

        return numpy.array([status.value for status in Status])[self._codes]


def _cells_of_lines(lines: Sequence[str]) -> NDArray[numpy.uint8]:
    import numpy

    for number, line in enumerate(lines):
        if len(line) != CLASSIC_CELLS or line.strip(".0123456789"):
            raise Error(f"text {number} of the batch is not 81 digits and dots; solve takes other forms")
    digits = numpy.frombuffer("".join(lines).replace(".", "0").encode(), numpy.uint8)
    return (digits - ord("0")).reshape(-1, CLASSIC_CELLS)


def _checked_copy(grids: ArrayLike) -> NDArray[numpy.unsignedinteger[Any]]:
    import numpy

    array = numpy.asarray(grids)
    if array.ndim == 1 and all(isinstance(line, str) for line in array):
        return _cells_of_lines([line.strip() for line in array.tolist()])
    side = math.isqrt(math.prod(array.shape[1:]))
    if array.shape[1:] not in ((side * side,), (side, side)) or side < 4:
        raise Error(f"a batch needs a shape such as (n, 9, 9) or (n, 81), not {array.shape}")
    if array.dtype.kind not in "iuf":
        raise Error(f"a batch needs numbers, not {array.dtype}")
    if array.dtype.kind == "f":
        array = numpy.nan_to_num(array)
    if array.dtype.kind == "f" or array.min(initial=0) < 0 or array.max(initial=0) > side:
        for place in numpy.argwhere((array < 0) | (array > side) | (array % 1 != 0))[:1]:
            raise Error(f"puzzle {place[0]} of the batch has the value {array[tuple(place)]}")
    return array.astype(numpy.min_scalar_type(side), order="C")


def _is_classic(puzzle: Puzzle) -> bool:
    return puzzle._is_just_its_cells and puzzle.fields.get("box_rows") == puzzle.fields.get("box_cols") == 3


def solve_batch(
    grids: ArrayLike | Sequence[Puzzle],
    *,
    time_limit: float | None = None,
    threads: int | None = None,
    **options: Option,
) -> Batch:
    """Solves Sudoku in an array of a shape such as (n, 9, 9) or (n, 81), or in a list of lines or puzzles.

    A blank is 0. The time limit is for each puzzle. 9x9 puzzles go through the batch kernel, on all CPUs unless
    `threads` says otherwise; other sizes and variants go one by one.
    """
    import numpy

    stated = [each for each in grids if isinstance(each, Puzzle)] if isinstance(grids, Sequence) else []
    if any(each.kind not in GRID_KINDS for each in stated) or 0 < len(stated) < len(grids):  # type: ignore[arg-type]
        raise Error("a batch of puzzles must be all grids of numbers")
    cells = _checked_copy([each.fields["cells"] for each in stated] or grids)  # type: ignore[arg-type]
    if stated:
        cells = cells.reshape(len(stated), stated[0].fields["n"], -1)
    if threads is None:
        threads = min(_core.usable_cpus(), MOST_THREADS)
    if math.prod(cells.shape[1:]) == CLASSIC_CELLS and all(map(_is_classic, stated)):
        codes = _core.solve_batch(cells.reshape(-1).data, for_search(time_limit, threads, options))
        return Batch(cells, numpy.frombuffer(codes, numpy.uint8))
    statuses = []
    for number, grid in enumerate(cells):
        result = solve(
            stated[number] if stated else sudoku(grid), time_limit=time_limit, threads=threads, **options
        )
        statuses.append(list(Status).index(result.status))
        if result.solution:
            grid.flat = result.solution._core.values
    return Batch(cells, numpy.array(statuses, numpy.uint8))
