"""Expressions and constraints in the library's terms."""

import copy
from typing import Any, TypeAlias

from . import _core
from ._errors import Error
from ._expressions import (
    OPPOSITE,
    RELATIONS,
    BoolVariable,
    Comparison,
    Compound,
    Constraint,
    Expression,
    Function,
    Junction,
    Negation,
    Variable,
    inner_first,
    linear_form,
    whole,
)

Addends: TypeAlias = tuple[tuple[int, int], ...]
"""Each a factor and a variable."""
Term: TypeAlias = tuple[int, int]
"""A variable and an offset."""
Condition: TypeAlias = tuple[int, str, int]
"""A variable, a sign and a value."""

LARGEST_SMALL = 2**26
"""Of an offset, and of the value in a condition."""


def negation(condition: Condition) -> Condition:
    variable, sign, value = condition
    opposite, step = OPPOSITE[sign]
    return variable, opposite, value + step


def native(condition: Condition) -> tuple[int, _core.Is, int]:
    variable, sign, value = condition
    return variable, RELATIONS[sign], value


class Translator:
    """Adds to one model of the library. Each helper variable is a function of others, so it changes no count."""

    def __init__(self) -> None:
        self.core = _core.Model()
        self.clauses: list[list[Condition]] = []
        self._changes_but_clauses = 0
        self._results: dict[tuple[Any, ...], int] = {}
        self._meanings: dict[int, tuple[Expression, Any]] = {}
        """By `id`: a function's variable, or a constraint's condition."""
        self._inherited: dict[object, int] = {}
        """For each that this is a copy of, how many variables it had then."""

    def copy(self) -> "Translator":
        other = copy.copy(self)
        other.core = _core.Model(self.core)
        other.clauses, other._results, other._meanings = [], dict(self._results), dict(self._meanings)
        other._inherited = {**self._inherited, self: self.core.variable_count()}
        return other

    @property
    def shape(self) -> tuple[int, int]:
        """It stays the same while only `clauses` grows."""
        return self.core.variable_count(), self._changes_but_clauses

    def changing(self) -> _core.Model:
        """For adding any other constraint."""
        self._changes_but_clauses += 1
        return self.core

    def index_of(self, variable: Variable) -> int:
        if variable._owner is not self and variable._index >= self._inherited.get(variable._owner, 0):
            raise Error(f"the variable {variable} belongs to another model")
        return variable._index

    def _result(self, function: str, *arguments: Any) -> int:
        """The variable that a function of the library gives, which is made once."""
        key = (function, *arguments)
        if key not in self._results:
            self._results[key] = getattr(self.core, function)(*arguments)
        return self._results[key]

    def linear(self, *parts: Expression | tuple[int, Expression]) -> tuple[Addends, int]:
        terms, constant = linear_form(*parts)
        factors: dict[int, int] = {}
        for factor, term in terms:
            index = self._atom(term)
            factors[index] = factors.get(index, 0) + factor
        return tuple((whole(factors[index]), index) for index in sorted(factors) if factors[index]), whole(
            constant
        )

    def term(self, expression: Expression) -> Term:
        addends, constant = self.linear(expression)
        if len(addends) == 1 and addends[0][0] == 1 and abs(constant) <= LARGEST_SMALL:
            return addends[0][1], constant
        return self._result("sum", addends, constant), 0

    def terms(self, expressions: tuple[Expression, ...]) -> tuple[Term, ...]:
        return tuple(map(self.term, expressions))

    def variable(self, expression: Expression) -> int:
        index, offset = self.term(expression)
        return self._result("sum", ((1, index),), offset) if offset else index

    def _atom(self, expression: Expression) -> int:
        """The variable for what is no sum."""
        if isinstance(expression, Variable):
            return self.index_of(expression)
        if isinstance(expression, Constraint):
            return self._indicator(self.condition(expression))
        return int(self._meaning(expression))

    def _meaning(self, expression: Expression) -> Any:
        if id(expression) not in self._meanings:
            for node in inner_first(expression, self._meanings):
                self._meanings[id(node)] = node, self._translated(node)
        return self._meanings[id(expression)][1]

    def _translated(self, node: Expression) -> int | Condition:
        match node:
            case Function():
                return self._function(node.name, self.terms(node.arguments))
            case Comparison():
                addends, bound, simple = self._sum_of(node)
                return simple or (self._result("truth", addends, RELATIONS[node.sign], bound), "==", 1)
            case Junction():
                return self._junction(node)
            case Negation():
                return negation(self.condition(node.negated))
        assert isinstance(node, Compound)
        return self.condition(node.spelled_out())

    def _function(self, name: str, terms: tuple[Term, ...]) -> int:
        if name in ("minimum", "maximum"):
            return self._result(name, terms)
        if name in ("element", "occurrences"):
            return self._result(name, terms[:-1], terms[-1])
        return self._result(name, *terms)

    def _indicator(self, condition: Condition) -> int:
        variable, sign, value = condition
        if (sign, value) == ("==", 1) and self.core.bounds(variable) == (0, 1):
            return variable
        return self._result("truth", ((1, variable),), RELATIONS[sign], value)

    def _sum_of(self, comparison: Comparison) -> tuple[Addends, int, Condition | None]:
        """With its bound; and the same as a condition, if it is one."""
        addends, constant = self.linear(comparison.left, (-1, comparison.right))
        if len(addends) != 1 or abs(addends[0][0]) != 1 or abs(constant) > LARGEST_SMALL:
            return addends, -constant, None
        factor, index = addends[0]
        mirrored = {"<=": ">=", ">=": "<="}.get(comparison.sign, comparison.sign)
        return addends, -constant, (index, comparison.sign if factor > 0 else mirrored, -constant * factor)

    def condition(self, constraint: Constraint) -> Condition:
        """One that holds just where the constraint does."""
        if isinstance(constraint, BoolVariable):
            return self.index_of(constraint), "==", 1
        condition: Condition = self._meaning(constraint)
        return condition

    def _junction(self, junction: Junction) -> Condition:
        """All hold just if no opposite does."""
        ways = [self.condition(member) for member in junction.members]
        if junction.needs_all:
            ways = [negation(way) for way in ways]
        index = self.core.add_range(0, 1)
        some: Condition = (index, "==", 0 if junction.needs_all else 1)
        self._clause([negation(some), *ways])
        for way in ways:
            self._clause([some, negation(way)])
        return index, "==", 1

    def _clause(self, conditions: list[Condition]) -> None:
        self.core.add_clause([native(each) for each in conditions], None)
        self.clauses.append(conditions)

    def post(self, constraint: Constraint, guard: Condition | None = None) -> None:
        """It must hold where the guard does."""
        unless = [negation(guard)] if guard else []
        if isinstance(constraint, Negation) and isinstance(constraint.negated, Junction):
            inner = constraint.negated
            constraint = Junction(not inner.needs_all, (~member for member in inner.members))
        if isinstance(constraint, Comparison):
            addends, bound, simple = self._sum_of(constraint)
            if simple:
                return self._clause([*unless, simple])
            return self.changing().add_linear(
                addends, RELATIONS[constraint.sign], bound, guard and native(guard)
            )
        if isinstance(constraint, Compound):
            return constraint.post(self, guard)
        if not isinstance(constraint, Junction):
            return self._clause([*unless, self.condition(constraint)])
        if constraint.needs_all:
            for member in constraint.members:
                self.post(member, guard)
        elif len(constraint.members) == 2 and not guard:
            # As from `implies`. The second then needs no variable for its truth.
            self.post(constraint.members[1], negation(self.condition(constraint.members[0])))
        else:
            self._clause([*unless, *map(self.condition, constraint.members)])
