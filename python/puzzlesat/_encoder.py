"""Single constraints as clauses over the caller's own literals."""

import operator
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Literal, Protocol, SupportsIndex, TypeAlias

from . import _core
from ._errors import Error
from ._expressions import RELATIONS, whole
from ._lists import as_list, in_order

Clauses: TypeAlias = list[list[int]]
Literals: TypeAlias = Iterable[SupportsIndex]
Relation: TypeAlias = Literal["<=", ">=", "==", "!="]

MOST_VARIABLES = 10**9


class VariablePool(Protocol):
    """As PySAT's IDPool."""

    def id(self, obj: Hashable, /) -> int: ...


def checked_literals(literals: Literals) -> list[int]:
    numbers = [operator.index(literal) for literal in as_list(literals)]
    if any(not 0 < abs(number) <= MOST_VARIABLES for number in numbers):
        raise Error("a literal must not be 0, and a variable is a billion at most")
    return numbers


def contradiction(variable: int) -> Clauses:
    """In place of the empty clause, which some of PySAT's solvers do not take."""
    return [[variable], [-variable]]


def _relation(sign: Relation) -> _core.Is:
    if sign not in RELATIONS:
        raise Error(f"the relation must be one of {', '.join(RELATIONS)}, not {sign!r}")
    return RELATIONS[sign]


class Encoder:
    """Gives the clauses of one constraint at a time, as lists that PySAT's solvers take.

    `variables` is either how many variables you own, from 1 up, or a pool such as PySAT's `IDPool`. Helper
    variables come after yours, or from the pool. A literal that could be a helper raises `Error`, so take any
    further variables of your own from `new_variable`, or from the pool. Encodings are named as on the command line.
    """

    def __init__(self, variables: int | VariablePool) -> None:
        self._pool = None if isinstance(variables, SupportsIndex) else variables
        own = operator.index(variables) if isinstance(variables, SupportsIndex) else 0
        if not 0 <= own <= MOST_VARIABLES:
            raise Error("the number of variables must be from 0 to a billion")
        self._core = _core.Encoder(own)
        self._pool_helpers: set[int] = set()
        self._seen: set[int] = set()

    @property
    def top(self) -> int:
        """The highest variable so far, helpers included."""
        return max(self._core.top(), max(self._pool_helpers | self._seen, default=0))

    def new_variable(self) -> int:
        if self._pool is None:
            return self._core.new_variable()
        variable = self._pool.id(object())
        self._seen.add(variable)
        return variable

    def at_most_one(self, literals: Literals, encoding: str = "auto") -> Clauses:
        own = checked_literals(literals)
        return self._encode(own, lambda core: core.at_most_one(own, encoding))

    def exactly_one(self, literals: Literals, encoding: str = "auto") -> Clauses:
        own = checked_literals(literals)
        return self._never_empty([*self.at_most_one(own, encoding), own])

    def cardinality(
        self, literals: Literals, relation: Relation, bound: int, encoding: str = "auto"
    ) -> Clauses:
        """The number of true literals stands so to the bound."""
        own = checked_literals(literals)
        return self._encode(
            own, lambda core: core.cardinality(own, _relation(relation), whole(bound), encoding)
        )

    def pseudo_boolean(
        self,
        literals: Literals,
        weights: Iterable[SupportsIndex],
        relation: Relation,
        bound: int,
        encoding: str = "auto",
    ) -> Clauses:
        """The weights of the true literals together stand so to the bound. They may be negative."""
        own = checked_literals(in_order(literals))
        numbers = [whole(weight) for weight in in_order(weights)]
        return self._encode(
            own, lambda core: core.pseudo_boolean(own, numbers, _relation(relation), whole(bound), encoding)
        )

    def all_different(
        self,
        integers: Iterable[Literals | Mapping[Hashable, SupportsIndex]],
        encoding: str = "dual",
        amo: str = "auto",
    ) -> Clauses:
        """Each integer has just one value, and no two have the same.

        An integer is a list of a literal for each of the values 0, 1, ..., or a dict of literals by value.
        """
        ranks: dict[Hashable, int] = {}
        ranked = []
        for integer in as_list(integers):
            by_value = integer if isinstance(integer, Mapping) else dict(enumerate(in_order(integer)))
            keys = [ranks.setdefault(value, len(ranks)) for value in by_value]
            ranked.append(dict(zip(keys, checked_literals(by_value.values()), strict=True)))
        own = [literal for integer in ranked for literal in integer.values()]
        return self._encode(own, lambda core: core.all_different(ranked, encoding, amo))

    def _never_empty(self, clauses: Clauses) -> Clauses:
        return clauses if all(clauses) else contradiction(self.new_variable())

    def _encode(self, literals: list[int], encode: Callable[[_core.Encoder], Clauses]) -> Clauses:
        return self._never_empty(
            self._from_pool(self._pool, literals, encode) if self._pool is not None else encode(self._core)
        )

    def _from_pool(
        self, pool: VariablePool, literals: list[int], encode: Callable[[_core.Encoder], Clauses]
    ) -> Clauses:
        own = {abs(literal) for literal in literals}
        if clash := own & self._pool_helpers:
            raise Error(
                f"{min(clash)} is a helper variable of an earlier constraint; take yours from the pool"
            )
        self._seen |= own
        top = max(own, default=0)
        core = _core.Encoder(top)
        clauses = encode(core)
        helpers = [pool.id(object()) for _ in range(core.top() - top)]
        if clash := self._seen.intersection(helpers):
            raise Error(f"the pool gives out {min(clash)} as new, so that variable did not come from it")
        self._pool_helpers.update(helpers)
        renamed = dict(enumerate(helpers, top + 1))
        renamed |= {-inner: -outer for inner, outer in renamed.items()}
        return [[renamed.get(literal, literal) for literal in clause] for clause in clauses]
