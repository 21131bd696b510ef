"""Global constraints. Wherever they take an expression, a number will do. Indices count from 0."""

import itertools
import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NoReturn, SupportsIndex

from ._errors import Error
from ._expressions import (
    NO_TRUTH_VALUE,
    Compound,
    Constraint,
    Expression,
    Operand,
    all_of,
    any_of,
    expression_of,
    expressions_of,
    sequence_of,
    whole,
)
from ._lists import as_list, in_order
from ._translation import LARGEST_SMALL, Condition, Translator, native


class GlobalConstraint:
    """One that can only be added to a model as it is, and not be negated, combined or assumed."""

    def __init__(self, name: str, post: Callable[[Translator], None]) -> None:
        self._name = name
        self._post = post

    def __bool__(self) -> NoReturn:
        raise TypeError(NO_TRUTH_VALUE)

    def __repr__(self) -> str:
        return f"{self._name}(...)"


class AllDifferent(Compound):
    def __init__(self, items: tuple[Expression, ...], exempt: list[int]) -> None:
        self.items = items
        self.exempt = exempt

    def spelled_out(self) -> Constraint:
        pairs = itertools.combinations(self.items, 2)
        return all_of(
            any_of([x != y, *(x == value for value in self.exempt)]) if self.exempt else x != y
            for x, y in pairs
        )

    def post(self, translator: Translator, guard: Condition | None) -> None:
        terms = translator.terms(self.items)
        if guard and (self.exempt or any(translator.core.is_wide(index) for index, _ in terms)):
            translator.post(self.spelled_out(), guard)
        elif self.exempt:
            translator.changing().add_all_different_except(terms, self.exempt)
        else:
            translator.changing().add_all_different(terms, guard and native(guard))

    def __repr__(self) -> str:
        return f"all_different({list(self.items)}{f', except_for={self.exempt}' if self.exempt else ''})"


class Table(Compound):
    def __init__(self, items: tuple[Expression, ...], rows: list[list[int]], is_allowed: bool) -> None:
        self.items = items
        self.rows = rows
        self.is_allowed = is_allowed

    def spelled_out(self) -> Constraint:
        if self.is_allowed:
            return any_of(all_of(map(operator.eq, self.items, row)) for row in self.rows)
        return all_of(any_of(map(operator.ne, self.items, row)) for row in self.rows)

    def __invert__(self) -> Constraint:
        return Table(self.items, self.rows, not self.is_allowed)

    def post(self, translator: Translator, guard: Condition | None) -> None:
        variables = [translator.variable(item) for item in self.items]
        has_large_value = any(abs(value) > LARGEST_SMALL for row in self.rows for value in row)
        needs_narrow = guard is not None or not self.is_allowed
        if has_large_value or (needs_narrow and any(map(translator.core.is_wide, variables))):
            return translator.post(self.spelled_out(), guard)
        core = translator.changing()
        (core.allow if self.is_allowed else core.forbid)(variables, self.rows, guard and native(guard))

    def __repr__(self) -> str:
        return f"{'' if self.is_allowed else '~'}table({list(self.items)}, ...)"


def all_different(*items: Operand | Iterable[Any], except_for: Iterable[SupportsIndex] = ()) -> Constraint:
    """No two items have the same value, unless it is one of `except_for`."""
    return AllDifferent(expressions_of(items), [whole(value) for value in except_for])


def table(items: Iterable[Operand], rows: Iterable[Iterable[SupportsIndex]]) -> Constraint:
    """The items take the values of one of the rows. `~table(...)` forbids the rows."""
    scope = sequence_of(items)
    tuples = [[whole(value) for value in in_order(row)] for row in as_list(rows)]
    if any(len(row) != len(scope) for row in tuples):
        raise Error(f"each row of the table needs {len(scope)} values")
    return Table(scope, tuples, True)


def _columns(name: str, *columns: Iterable[Operand]) -> list[tuple[Expression, ...]]:
    """As rows."""
    lists = [sequence_of(column) for column in columns]
    if len({len(each) for each in lists}) > 1:
        raise Error(f"{name} needs lists of one length")
    return list(zip(*lists, strict=True))


def global_cardinality(items: Iterable[Operand], counts: Mapping[int, Operand]) -> GlobalConstraint:
    """Each value that has a count is taken by so many items."""
    own, values, numbers = (
        expressions_of(items),
        [whole(key) for key in counts],
        expressions_of(counts.values()),
    )
    return GlobalConstraint(
        "global_cardinality",
        lambda t: t.changing().add_global_cardinality(t.terms(own), values, t.terms(numbers)),
    )


def inverse(there: Iterable[Operand], back: Iterable[Operand]) -> GlobalConstraint:
    """`there[i] == j` just where `back[j] == i`."""
    first, second = sequence_of(there), sequence_of(back)
    return GlobalConstraint("inverse", lambda t: t.changing().add_inverse(t.terms(first), t.terms(second)))


def circuit(successors: Iterable[Operand], may_skip: bool = False) -> GlobalConstraint:
    """Going from node i to `successors[i]` makes one tour. With `may_skip`, a node may be its own successor."""
    own = sequence_of(successors)
    if may_skip:
        return GlobalConstraint("circuit", lambda t: t.changing().add_subcircuit(t.terms(own)))
    return GlobalConstraint("circuit", lambda t: t.changing().add_circuit(t.terms(own)))


def no_overlap(starts: Iterable[Operand], durations: Iterable[Operand]) -> GlobalConstraint:
    """No two tasks run at once. A task ends just before `start + duration`."""
    tasks = _columns("no_overlap", starts, durations)
    return GlobalConstraint(
        "no_overlap", lambda t: t.changing().add_no_overlap([t.terms(each) for each in tasks])
    )


def no_overlap_2d(
    xs: Iterable[Operand], ys: Iterable[Operand], widths: Iterable[Operand], heights: Iterable[Operand]
) -> GlobalConstraint:
    """Of any two rectangles, one lies wholly to the left of the other or below it."""
    boxes = _columns("no_overlap_2d", xs, ys, widths, heights)
    return GlobalConstraint(
        "no_overlap_2d", lambda t: t.changing().add_no_overlap_2d([t.terms(each) for each in boxes])
    )


def cumulative(
    starts: Iterable[Operand], durations: Iterable[Operand], demands: Iterable[Operand], capacity: Operand
) -> GlobalConstraint:
    """At no time do the running tasks demand more than the capacity."""
    tasks = _columns("cumulative", starts, durations, demands)
    most = expression_of(capacity)

    def post(t: Translator) -> None:
        rows = [t.terms(each) for each in tasks]
        t.changing().add_cumulative([row[:2] for row in rows], [row[2] for row in rows], t.term(most))

    return GlobalConstraint("cumulative", post)


def bin_packing(
    bins: Iterable[Operand], weights: Iterable[SupportsIndex], loads: Iterable[Operand]
) -> GlobalConstraint:
    """Item i goes into bin `bins[i]`, and the weights in each bin add up to its load."""
    own, numbers, sums = (
        sequence_of(bins),
        [whole(weight) for weight in in_order(weights)],
        sequence_of(loads),
    )
    return GlobalConstraint(
        "bin_packing", lambda t: t.changing().add_bin_packing(t.terms(own), numbers, t.terms(sums))
    )


def lex_less(first: Iterable[Operand], second: Iterable[Operand], or_equal: bool = False) -> GlobalConstraint:
    """As Python compares two lists."""
    left, right = sequence_of(first), sequence_of(second)
    return GlobalConstraint(
        "lex_less", lambda t: t.changing().add_lex_less(t.terms(left), t.terms(right), or_equal)
    )


def value_precedence(items: Iterable[Operand], chain: Iterable[SupportsIndex]) -> GlobalConstraint:
    """No value of the chain is taken before the one in front of it has been."""
    own, values = sequence_of(items), [whole(value) for value in in_order(chain)]
    return GlobalConstraint(
        "value_precedence", lambda t: t.changing().add_value_precedence(t.terms(own), values)
    )


def regular(
    word: Iterable[Operand], moves: Iterable[tuple[Any, int, Any]], start: Any, accepting: Iterable[Any]
) -> GlobalConstraint:
    """A deterministic automaton accepts the word. Each move is (state, letter, next state); states are any keys."""
    letters = sequence_of(word)
    numbers = {start: 0}

    def number(state: Any) -> int:
        return numbers.setdefault(state, len(numbers))

    numbered = [(number(state), whole(letter), number(after)) for state, letter, after in as_list(moves)]
    if any(abs(letter) > LARGEST_SMALL for _, letter, _ in numbered):
        raise Error("an automaton's letters must lie between -2**26 and 2**26")
    automaton = (numbered, 0, [number(state) for state in accepting])
    return GlobalConstraint("regular", lambda t: t.changing().add_regular(t.terms(letters), automaton))
