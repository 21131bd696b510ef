"""Whole puzzles and models as CNF, for other SAT solvers."""

import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import SupportsIndex

from . import _core
from ._encoder import Clauses, checked_literals, contradiction
from ._options import Option, for_search
from ._puzzles import Puzzle, Solution
from ._reading import PuzzleLike, as_puzzle
from ._results import Result, result_of


class Formula:
    """A puzzle's CNF, from `encode`."""

    def __init__(self, puzzle: Puzzle, core: _core.Formula) -> None:
        self.puzzle = puzzle
        self._core = core

    @property
    def variables(self) -> int:
        return self._core.variable_count()

    @cached_property
    def clauses(self) -> Clauses:
        clauses = self._core.clauses()
        return clauses if all(clauses) else contradiction(1)

    def dimacs(self) -> str:
        """As the command writes it, with the puzzle and the variable map in comments."""
        return self._core.dimacs()

    def write(self, path: str | os.PathLike[str]) -> None:
        Path(path).write_text(self.dimacs(), encoding="utf-8")

    def decode(self, model: Iterable[SupportsIndex]) -> Solution:
        """The checked solution that a solver's literals stand for.

        A variable that is not among them is false. Those beyond the formula's own are passed over.
        """
        top = self.variables
        own = [literal for literal in checked_literals(model) if abs(literal) <= top]
        return self.puzzle._solution(self._core.decode(own))

    def __repr__(self) -> str:
        return f"<Formula of {self.variables} variables and {self._core.clause_count()} clauses>"


def encode(
    puzzle: PuzzleLike, *, break_symmetry: bool = False, time_limit: float | None = None, **options: Option
) -> Formula:
    """The options are `presolve` and the encodings: `alldiff`, `amo`, `int`, `card` and `pb`.

    Presolve may leave nothing of an easy puzzle; `presolve="none"` keeps all. A Model's objective is ignored.
    """
    puzzle = as_puzzle(puzzle)
    return Formula(puzzle, _core.Formula(puzzle._core, for_search(time_limit, 1, options), break_symmetry))


def decode(cnf: str | os.PathLike[str], answer: str | os.PathLike[str]) -> Result:
    """As the command does, from an exported formula and what a solver printed. A `str` is the text itself."""
    texts = [each if isinstance(each, str) else Path(each).read_text("utf-8") for each in (cnf, answer)]
    found = _core.decode(texts[0], texts[1], for_search(None, 1, {}))
    return result_of(Puzzle(found.puzzle), found)
