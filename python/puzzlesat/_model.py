"""Constraint models."""

from __future__ import annotations

import dataclasses
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias, overload

from . import _core, _solving
from ._errors import Error
from ._expressions import (
    BoolVariable,
    Constraint,
    Expression,
    Operand,
    Variable,
    evaluate,
    expression_of,
    expressions_of,
    stated,
    whole,
)
from ._globals import GlobalConstraint
from ._lists import as_list, is_collection
from ._options import Option, as_arguments, for_search
from ._puzzles import Form, Puzzle, Solution
from ._reading import HasPuzzle
from ._results import Result, result_of
from ._translation import Condition, Translator, native

if TYPE_CHECKING:
    from typing import Self

Shape: TypeAlias = int | Sequence[int]


class ModelSolution(Solution):
    """It is indexed by a variable, an expression, or lists or an array of those."""

    puzzle: ModelSnapshot

    @cached_property
    def _values(self) -> list[int]:
        return self._core.values

    @cached_property
    def data(self) -> dict[Variable, int]:
        return {variable: self[variable] for variable in self.puzzle.variables}

    def _value_of(self, variable: Variable) -> int:
        index = self.puzzle.translator.index_of(variable)
        if index >= len(self._values):
            raise Error(f"the variable {variable} was added after this solution was found")
        return self._values[index]

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, Expression):
            return evaluate(key, self._value_of)
        if isinstance(key, dict):
            return {name: self[each] for name, each in key.items()}
        if not is_collection(key):
            raise TypeError(f"a model's solution is indexed by its variables, not by {key!r}")
        return [self[each] for each in as_list(key)]

    def draw(self, form: Form = "text") -> str:
        if form != "text":
            raise Error("a model's solution has only the form text")
        return ", ".join(f"{variable} = {value}" for variable, value in self.data.items()) + "\n"


class ModelSnapshot(Puzzle):
    def __init__(self, core: _core.Puzzle, translator: Translator, variables: Sequence[Variable]) -> None:
        super().__init__(core)
        self.translator = translator
        self.variables = variables

    def _solution(self, core: _core.Solution) -> Solution:
        return ModelSolution(self, core)


class IncrementalSearch:
    """A solver for a model of one shape, which takes on the clauses that the model gains."""

    def __init__(self, puzzle: ModelSnapshot, options: dict[str, Option], threads: int) -> None:
        self.puzzle = puzzle
        self.key = (puzzle.translator.shape, as_arguments(options), threads)
        self._solver = _core.Solver(puzzle._core, for_search(None, threads, options))
        self._clauses_known = len(puzzle.translator.clauses)

    def solve(
        self, assumptions: list[Condition], minimal_core: bool, time_limit: float | None
    ) -> _core.Reply:
        for clause in self.puzzle.translator.clauses[self._clauses_known :]:
            self._solver.add_clause([native(each) for each in clause])
            self._clauses_known += 1
        return self._solver.solve([native(each) for each in assumptions], minimal_core, time_limit)


def _filled(shape: Shape, name: str | None, make: Callable[[str | None], Variable]) -> list[Any]:
    count, *rest = shape if isinstance(shape, Sequence) else [shape]
    names = [name and f"{name}[{i}]" for i in range(count)]
    return [_filled(rest, own, make) if rest else make(own) for own in names]


class Model(HasPuzzle):
    """Integer and Boolean variables, constraints on them, and perhaps an objective.

    >>> m = Model()
    >>> x, y = m.int_vars(2, 0, 9)
    >>> m.add(x + 2 * y <= 7, x != y)
    >>> m.maximize(x * y)
    >>> m.solve().objective
    6

    `solve`, `count`, `compare`, `encode` and the rest take it as they take a puzzle.
    """

    def __init__(self) -> None:
        self._translator = Translator()
        self._variables: list[Variable] = []
        self._objective: Expression | None = None
        self._search: IncrementalSearch | None = None
        self._search_lock = threading.Lock()

    @property
    def variables(self) -> Sequence[Variable]:
        return tuple(self._variables)

    def _name(self, name: str | None) -> str:
        return f"x{len(self._variables)}" if name is None else name

    @overload
    def int_var(self, low: SupportsIndex, high: SupportsIndex, /, name: str | None = None) -> Variable: ...
    @overload
    def int_var(self, values: Iterable[SupportsIndex], /, *, name: str | None = None) -> Variable: ...
    def int_var(self, low: Any, high: SupportsIndex | None = None, /, name: str | None = None) -> Variable:
        """From `low` to `high`, both included; or with just these values."""
        if is_collection(low) and high is not None:
            raise TypeError("after a list of values, pass the name as name=")
        if high is None and isinstance(low, range) and low.step == 1:
            low, high = low.start, low.stop - 1
        core = self._translator.core
        if high is None:
            index = core.add_values([whole(value) for value in as_list(low)])
        else:
            index = core.add_range(whole(low), whole(high))
        self._variables.append(Variable(self._translator, index, self._name(name)))
        return self._variables[-1]

    def bool_var(self, name: str | None = None) -> BoolVariable:
        variable = BoolVariable(self._translator, self._translator.core.add_range(0, 1), self._name(name))
        self._variables.append(variable)
        return variable

    def int_vars(
        self, shape: Shape, low: SupportsIndex, high: SupportsIndex, name: str | None = None
    ) -> list[Any]:
        """A list of so many, or for a shape such as (9, 9) lists of lists."""
        return _filled(shape, name, lambda own: self.int_var(low, high, own))

    def bool_vars(self, shape: Shape, name: str | None = None) -> list[Any]:
        return _filled(shape, name, self.bool_var)

    def add(self, *constraints: Constraint | GlobalConstraint | Iterable[Any] | bool) -> None:
        """They must all hold. Lists and generators of them will do. A plain bool raises, as a likely mistake."""
        for constraint in constraints:
            if isinstance(constraint, GlobalConstraint):
                constraint._post(self._translator)
            elif is_collection(constraint):
                self.add(*as_list(constraint))
            else:
                self._translator.post(stated(constraint))

    def __iadd__(self, constraint: Constraint | GlobalConstraint | Iterable[Any] | bool) -> Self:
        self.add(constraint)
        return self

    def copy(self) -> Model:
        """It has the variables that this has now, and from now on the two change apart."""
        other = Model()
        other._translator, other._variables = self._translator.copy(), list(self._variables)
        other._objective = self._objective
        return other

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Model:
        return self.copy()

    def minimize(self, objective: Operand) -> None:
        """A later objective replaces it."""
        self._translator.core.minimise(self._translator.variable(expression_of(objective)))
        self._objective = expression_of(objective)

    def maximize(self, objective: Operand) -> None:
        self._translator.core.maximise(self._translator.variable(expression_of(objective)))
        self._objective = expression_of(objective)

    def _snapshot(self, core: _core.Model, distinct: Sequence[int] = ()) -> ModelSnapshot:
        return ModelSnapshot(_core.Puzzle(core, distinct), self._translator, self.variables)

    def _puzzle(self) -> Puzzle:
        return self._snapshot(self._translator.core)

    def projected(self, *onto: Operand | Iterable[Any]) -> Puzzle:
        """The model as it is now, for `count` and `solutions`. Solutions that agree on these count as one."""
        distinct = [self._translator.variable(each) for each in expressions_of(onto) or [expression_of(0)]]
        return self._snapshot(self._translator.core, distinct)

    def solve(
        self,
        assumptions: Iterable[Constraint] | None = None,
        *,
        minimal_core: bool = False,
        time_limit: float | None = None,
        threads: int = 1,
        **options: Option,
    ) -> Result:
        """As `puzzlesat.solve`. Assumptions hold for this call alone, and if they fail the result has a `core`.

        With assumptions, even an empty list, the solver keeps what it has learnt for the next such call, as long as
        the model gains only clauses: comparisons of one variable with a number, and `|` of those.
        """
        if assumptions is None:
            return _solving.solve(self, time_limit=time_limit, threads=threads, **options)
        assumed: dict[Condition, Constraint] = {}
        for assumption in map(stated, as_list(assumptions)):
            assumed.setdefault(self._translator.condition(assumption), assumption)
        with self._search_lock:
            if not self._search or self._search.key != (
                self._translator.shape,
                as_arguments(options),
                threads,
            ):
                self._search = IncrementalSearch(self._snapshot(self._translator.core), options, threads)
            puzzle, reply = self._search.puzzle, self._search.solve(list(assumed), minimal_core, time_limit)
        failed = set(reply.core)
        first = result_of(puzzle, reply, [each for key, each in assumed.items() if native(key) in failed])
        if self._objective is None or first.solution is None:
            return first
        fixed = _core.Model(self._translator.core)
        for condition in assumed:
            fixed.add_clause([native(condition)], None)
        left = time_limit and max(time_limit - reply.stats.seconds, 0)
        best = _solving.solve(self._snapshot(fixed), time_limit=left, threads=threads, **options)
        return best or dataclasses.replace(
            first, objective=first.solution[self._objective], message=best.message
        )

    def solutions(
        self, *, time_limit: float | None = None, threads: int = 1, **options: Option
    ) -> Iterator[Solution]:
        return _solving.solutions(self, time_limit=time_limit, threads=threads, **options)

    def count(
        self,
        limit: int | None = None,
        *,
        time_limit: float | None = None,
        threads: int = 1,
        **options: Option,
    ) -> int:
        return _solving.count(self, limit, time_limit=time_limit, threads=threads, **options)

    def __repr__(self) -> str:
        return f"<Model of {len(self._variables)} variables>"
