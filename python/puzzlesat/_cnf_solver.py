from collections.abc import Iterable

from . import _core
from ._encoder import Literals, checked_literals
from ._errors import Error
from ._options import Option, for_search
from ._puzzles import Puzzle
from ._reading import cnf
from ._results import Result, result_of


class CnfSolver:
    """Solves a formula again and again under assumed literals, and keeps what it has learnt.

    `variables` is needed only if later clauses or assumptions have variables beyond those of the first clauses.
    """

    def __init__(
        self, formula: Puzzle | Iterable[Literals] = (), variables: int = 0, **options: Option
    ) -> None:
        self._puzzle = formula if isinstance(formula, Puzzle) else cnf(formula, variables)
        if self._puzzle.kind != "cnf":
            raise Error(f"this is a puzzle of the kind {self._puzzle.kind}; encode gives its clauses")
        self._core = _core.Solver(self._puzzle._core, for_search(None, 1, options))

    def _conditions(self, literals: Literals) -> list[tuple[int, _core.Is, int]]:
        own, top = checked_literals(literals), self._puzzle._core.variable_count()
        if any(abs(literal) > top for literal in own):
            raise Error(
                f"the solver has {top} variables; make it with variables={max(map(abs, own))} or more"
            )
        return [(abs(literal) - 1, _core.Is.equal, int(literal > 0)) for literal in own]

    def add_clause(self, literals: Literals) -> None:
        self._core.add_clause(self._conditions(literals))

    def solve(
        self, assumptions: Literals = (), *, minimal_core: bool = False, time_limit: float | None = None
    ) -> Result:
        """If the assumptions leave no solution, the result's `core` has those that are to blame."""
        reply = self._core.solve(self._conditions(assumptions), minimal_core, time_limit)
        return result_of(
            self._puzzle, reply, [index + 1 if value else -index - 1 for index, _, value in reply.core]
        )
