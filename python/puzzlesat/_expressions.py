"""Expressions and constraints, as trees that operators build. They change no model until they are added to one."""

from __future__ import annotations

import heapq
import itertools
import operator
from collections.abc import Callable, Container, Iterable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, SupportsIndex, TypeAlias

from . import _core
from ._errors import Error
from ._lists import as_list, in_order, is_collection

if TYPE_CHECKING:
    from ._translation import Condition, Translator

RELATIONS = {"==": _core.Is.equal, "!=": _core.Is.not_equal, "<=": _core.Is.at_most, ">=": _core.Is.at_least}
OPPOSITE = {"==": ("!=", 0), "!=": ("==", 0), "<=": (">=", 1), ">=": ("<=", -1)}
"""With what the bound changes by."""

NO_TRUTH_VALUE = (
    "a constraint or an expression has no truth value: add it to a model. Write & | ~ for and, or, not; "
    "two comparisons for a <= x <= b; one for each item of an array; and puzzlesat.minimum, maximum, all_of "
    "and any_of for Python's own"
)

_ages = itertools.count()


def whole(number: SupportsIndex) -> int:
    value = operator.index(number)
    if abs(value) >= 2**62:
        raise Error("a number must lie between -2**62 and 2**62")
    return value


def expression_of(operand: Operand) -> Expression:
    return operand if isinstance(operand, Expression) else Sum((), operator.index(operand))


def expressions_of(
    operands: Iterable[Any], listed: Callable[[Any], list[Any]] = as_list
) -> tuple[Expression, ...]:
    """Lists within the list, and arrays, are spread out."""
    spread: list[Expression] = []
    for each in listed(operands):
        spread += expressions_of(each, listed) if is_collection(each) else [expression_of(each)]
    return tuple(spread)


def sequence_of(operands: Iterable[Any]) -> tuple[Expression, ...]:
    return expressions_of(operands, in_order)


def stated(constraint: Any) -> Constraint:
    """For one that stands alone, where a bool is more likely a mistake than a constant."""
    if not isinstance(constraint, Constraint) and isinstance(constraint_of(constraint), Junction):
        raise TypeError(
            f"expected a constraint, and Python has made this one {constraint} already. Compare the items of a list or "
            "an array one by one, and use puzzlesat.sum_of for a sum that may be empty"
        )
    return constraint_of(constraint)


def constraint_of(truth: Truth) -> Constraint:
    if isinstance(truth, Constraint):
        return truth
    if isinstance(truth, bool) or getattr(getattr(truth, "dtype", None), "kind", "") == "b":
        return Junction(bool(truth), ())
    raise TypeError(f"expected a constraint such as x == 1, or a Boolean variable; got {truth!r}")


class Expression:
    """An integer that depends on variables. It takes + - * // % **, abs and comparisons, as an int does."""

    __array_ufunc__ = None  # NumPy's numbers then leave an operator to us.

    def __bool__(self) -> NoReturn:
        raise TypeError(NO_TRUTH_VALUE)

    def __hash__(self) -> int:
        return id(self)

    def __add__(self, other: Operand) -> Expression:
        return Sum(((1, self), (1, expression_of(other))))

    __radd__ = __add__

    def __sub__(self, other: Operand) -> Expression:
        return Sum(((1, self), (-1, expression_of(other))))

    def __rsub__(self, other: Operand) -> Expression:
        return expression_of(other) - self

    def __neg__(self) -> Expression:
        return self * -1

    def __pos__(self) -> Expression:
        return self

    def __mul__(self, other: Operand) -> Expression:
        if isinstance(other, Expression):
            return Function("product", (self, other))
        return Sum(((operator.index(other), self),))

    __rmul__ = __mul__

    def __floordiv__(self, other: Operand) -> Expression:
        return Function("quotient", (self, expression_of(other)))

    def __rfloordiv__(self, other: Operand) -> Expression:
        return expression_of(other) // self

    def __mod__(self, other: Operand) -> Expression:
        return Function("remainder", (self, expression_of(other)))

    def __rmod__(self, other: Operand) -> Expression:
        return expression_of(other) % self

    def __pow__(self, exponent: int) -> Expression:
        if operator.index(exponent) < 0:
            raise Error("an exponent must not be negative")
        if exponent < 2:
            return self if exponent == 1 else expression_of(1)
        half = self ** (exponent // 2)
        return half * half * self if exponent % 2 else half * half

    def __abs__(self) -> Expression:
        return Function("absolute", (self,))

    def __eq__(self, other: Operand) -> Constraint:  # type: ignore[override]
        return Comparison(self, "==", expression_of(other))

    def __ne__(self, other: Operand) -> Constraint:  # type: ignore[override]
        return Comparison(self, "!=", expression_of(other))

    def __le__(self, other: Operand) -> Constraint:
        return Comparison(self, "<=", expression_of(other))

    def __ge__(self, other: Operand) -> Constraint:
        return Comparison(self, ">=", expression_of(other))

    def __lt__(self, other: Operand) -> Constraint:
        return self <= expression_of(other) - 1

    def __gt__(self, other: Operand) -> Constraint:
        return self >= expression_of(other) + 1


class Constraint(Expression):
    """A statement about variables. It takes & | ^ ~ and `implies`, and in arithmetic it is 1 or 0."""

    def __and__(self, other: Truth) -> Constraint:
        return all_of([self, other])

    __rand__ = __and__

    def __or__(self, other: Truth) -> Constraint:
        return any_of([self, other])

    __ror__ = __or__

    def __xor__(self, other: Truth) -> Constraint:
        return self != constraint_of(other)

    __rxor__ = __xor__

    def __invert__(self) -> Constraint:
        return Negation(self)

    def implies(self, consequence: Truth) -> Constraint:
        return ~self | consequence


Operand: TypeAlias = Expression | SupportsIndex
Truth: TypeAlias = Constraint | bool


class Variable(Expression):
    """From `Model.int_var`."""

    def __init__(self, owner: object, index: int, name: str) -> None:
        self._owner = owner
        self._index = index
        self.name = name

    def __deepcopy__(self, memo: object) -> Variable:
        return self

    def __repr__(self) -> str:
        return self.name


class BoolVariable(Variable, Constraint):
    """From `Model.bool_var`."""


class Sum(Expression):
    def __init__(self, parts: tuple[tuple[int, Expression], ...], constant: int = 0) -> None:
        self.parts = parts
        self.constant = constant
        self.age = next(_ages)

    def __repr__(self) -> str:
        terms, constant = linear_form(self)
        factors = {1: "", -1: "-"}
        words = [f"{factors.get(factor, f'{factor}*')}{_bracketed(term)}" for factor, term in terms]
        return " + ".join([*words, str(constant)] if constant or not words else words).replace("+ -", "- ")


def _bracketed(expression: Expression) -> str:
    return f"({expression!r})" if isinstance(expression, Comparison | Junction) else repr(expression)


def linear_form(*parts: Expression | tuple[int, Expression]) -> tuple[list[tuple[int, Expression]], int]:
    """Their sum as terms that are no sums, each with its factor, and a constant.

    A sum is younger than its parts. Taken from the youngest on, each is opened once however often it is shared,
    and a long chain from Python's `sum` needs no recursion.
    """
    factors: dict[int, int] = {}
    terms: list[Expression] = []
    sums: list[tuple[int, Sum]] = []
    constant = 0

    def gather(factor: int, part: Expression) -> None:
        if id(part) not in factors:
            heapq.heappush(sums, (-part.age, part)) if isinstance(part, Sum) else terms.append(part)
        factors[id(part)] = factors.get(id(part), 0) + factor

    for part in parts:
        gather(*(part if isinstance(part, tuple) else (1, part)))
    while sums:
        _, youngest = heapq.heappop(sums)
        outer = factors[id(youngest)]
        constant += outer * youngest.constant
        for factor, inner in reversed(youngest.parts):
            gather(outer * factor, inner)
    return [(factors[id(term)], term) for term in reversed(terms)], constant


def _element(*numbers: int) -> int:
    if not 0 <= numbers[-1] < len(numbers) - 1:
        raise IndexError("the index of an element is out of range")
    return numbers[numbers[-1]]


class Function(Expression):
    """It has the name of the library's function. Where that takes a list and a term, the term comes last."""

    MEANINGS: ClassVar[dict[str, Callable[..., int]]] = {
        "product": operator.mul,
        "quotient": operator.floordiv,
        "remainder": operator.mod,
        "absolute": abs,
        "minimum": lambda *numbers: min(numbers),
        "maximum": lambda *numbers: max(numbers),
        "element": _element,
        "occurrences": lambda *numbers: numbers[:-1].count(numbers[-1]),
    }

    def __init__(self, name: str, arguments: tuple[Expression, ...]) -> None:
        self.name = name
        self.arguments = arguments

    def __repr__(self) -> str:
        return f"{self.name}({', '.join(map(repr, self.arguments))})"


class Comparison(Constraint):
    MEANINGS: ClassVar[dict[str, Callable[[int, int], bool]]] = {
        "==": operator.eq,
        "!=": operator.ne,
        "<=": operator.le,
        ">=": operator.ge,
    }

    def __init__(self, left: Expression, sign: str, right: Expression) -> None:
        self.left = left
        self.sign = sign
        self.right = right

    def __invert__(self) -> Constraint:
        sign, step = OPPOSITE[self.sign]
        return Comparison(self.left, sign, self.right + step if step else self.right)

    def __repr__(self) -> str:
        return f"{_bracketed(self.left)} {self.sign} {_bracketed(self.right)}"


class Junction(Constraint):
    """All of its members hold, or else some does."""

    def __init__(self, needs_all: bool, members: Iterable[Constraint]) -> None:
        self.needs_all = needs_all
        self.members: list[Constraint] = []
        for member in members:
            is_same = isinstance(member, Junction) and member.needs_all == needs_all
            self.members += member.members if is_same else [member]  # type: ignore[attr-defined]

    def __repr__(self) -> str:
        return (" & " if self.needs_all else " | ").join(map(_bracketed, self.members)) or str(self.needs_all)


class Negation(Constraint):
    def __init__(self, negated: Constraint) -> None:
        self.negated = negated

    def __invert__(self) -> Constraint:
        return self.negated

    def __repr__(self) -> str:
        return f"~{_bracketed(self.negated)}"


class Compound(Constraint):
    """A constraint of the library that can also be spelled out, for where it need not simply hold."""

    items: tuple[Expression, ...]

    def spelled_out(self) -> Constraint:
        raise NotImplementedError

    def post(self, translator: Translator, guard: Condition | None) -> None:
        raise NotImplementedError


def all_of(constraints: Iterable[Truth]) -> Constraint:
    return Junction(True, map(constraint_of, as_list(constraints)))


def any_of(constraints: Iterable[Truth]) -> Constraint:
    return Junction(False, map(constraint_of, as_list(constraints)))


def sum_of(*items: Operand | Iterable[Any]) -> Expression:
    """As `sum`, but an expression even if there are no items."""
    return Sum(tuple((1, each) for each in expressions_of(items)))


def minimum(*items: Operand | Iterable[Operand]) -> Expression:
    return Function("minimum", expressions_of(items))


def maximum(*items: Operand | Iterable[Operand]) -> Expression:
    return Function("maximum", expressions_of(items))


def element(items: Iterable[Operand], index: Operand) -> Expression:
    """`items[index]`. The bounds of the index must lie within the list."""
    listed = in_order(items)
    if any(map(is_collection, listed)):
        raise TypeError(
            "element takes a flat list; for a matrix, flatten it and index by row * width + column"
        )
    return Function("element", expressions_of([listed, expression_of(index)]))


def occurrences(items: Iterable[Operand], value: Operand) -> Expression:
    """How many of the items equal the value."""
    return Function("occurrences", expressions_of([items, expression_of(value)]))


def _parts_of(node: Expression) -> Iterable[Expression]:
    match node:
        case Sum():
            return (part for _, part in node.parts)
        case Function():
            return node.arguments
        case Comparison():
            return node.left, node.right
        case Junction():
            return node.members
        case Negation():
            return (node.negated,)
        case Compound():
            return node.items
    return ()


def inner_first(root: Expression, known: Container[int]) -> Iterator[Expression]:
    """Its functions and constraints, each after those within it, so that a deep tree needs no deep recursion.

    It passes over those whose `id` is known.
    """
    seen = {id(root)}
    path = [(root, iter(_parts_of(root)))]
    while path:
        node, parts = path[-1]
        for part in parts:
            if id(part) not in seen and id(part) not in known and not isinstance(part, Variable):
                seen.add(id(part))
                path.append((part, iter(_parts_of(part))))
                break
        else:
            path.pop()
            if not isinstance(node, Sum | Variable):
                yield node


def evaluate(expression: Expression, value_of: Callable[[Variable], int]) -> int:
    """A constraint gives a bool."""
    known: dict[int, tuple[Expression, int]] = {}

    def value(node: Expression) -> int:
        if isinstance(node, Variable):
            return bool(value_of(node)) if isinstance(node, BoolVariable) else value_of(node)
        if id(node) not in known:
            for inner in inner_first(node, known):
                known[id(inner)] = inner, computed(inner)
        if not isinstance(node, Sum):
            return known[id(node)][1]
        terms, constant = linear_form(node)
        return constant + sum(factor * value(term) for factor, term in terms)

    def computed(node: Expression) -> int:
        match node:
            case Function():
                return int(Function.MEANINGS[node.name](*map(value, node.arguments)))
            case Comparison():
                return Comparison.MEANINGS[node.sign](value(node.left), value(node.right))
            case Junction():
                return (all if node.needs_all else any)(map(value, node.members))
            case Negation():
                return not value(node.negated)
        assert isinstance(node, Compound)
        return value(node.spelled_out())

    return value(expression)
