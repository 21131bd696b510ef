"""Models against brute force. One function states each case, and runs on ints as well as on variables."""

import copy
import functools
import itertools
import operator
import random

import numpy
import pandas
import pytest

import puzzlesat

SETTINGS = [{}, {"engine": "sat"}, {"engine": "backtrack"}, {"alldiff": "log", "presolve": "none"}]


class Plain:
    """The meanings, in plain Python."""

    minimum = staticmethod(min)
    maximum = staticmethod(max)
    all_of = staticmethod(all)
    any_of = staticmethod(any)
    element = staticmethod(operator.getitem)
    occurrences = staticmethod(list.count)

    @staticmethod
    def all_different(items, except_for=()):
        rest = [each for each in items if each not in except_for]
        return len(set(rest)) == len(rest)

    @staticmethod
    def table(items, rows):
        return items in rows

    @staticmethod
    def global_cardinality(items, counts):
        return all(items.count(value) == count for value, count in counts.items())

    @staticmethod
    def inverse(there, back):
        return sorted(there) == list(range(len(back))) and all(back[j] == i for i, j in enumerate(there))

    @staticmethod
    def circuit(successors, may_skip=False):
        if sorted(successors) != list(range(len(successors))):
            return False
        moved = {i for i, j in enumerate(successors) if i != j}
        tour = set(
            itertools.accumulate(successors, lambda i, _: successors[i], initial=min(moved, default=0))
        )
        return (may_skip and not moved) or (tour == moved and (may_skip or len(moved) == len(successors)))

    @staticmethod
    def cumulative(starts, durations, demands, capacity):
        tasks = list(zip(starts, durations, demands, strict=True))
        loads = [sum(r for s, d, r in tasks if s <= time < s + d) for time in starts]
        return min(*durations, *demands) >= 0 and max(0, *loads) <= capacity

    @staticmethod
    def no_overlap(starts, durations):
        return Plain.cumulative(starts, durations, [1] * len(starts), 1)

    @staticmethod
    def no_overlap_2d(xs, ys, widths, heights):
        def is_before(i, j):
            return xs[i] + widths[i] <= xs[j] or ys[i] + heights[i] <= ys[j]

        return all(is_before(i, j) or is_before(j, i) for i, j in itertools.combinations(range(len(xs)), 2))

    @staticmethod
    def bin_packing(bins, weights, loads):
        filled = [sum(w for b, w in zip(bins, weights, strict=True) if b == i) for i in range(len(loads))]
        return all(0 <= each < len(loads) for each in bins) and filled == loads

    @staticmethod
    def lex_less(first, second, or_equal=False):
        return first <= second if or_equal else first < second

    @staticmethod
    def value_precedence(items, chain):
        return all(b not in items or a in items[: items.index(b)] for a, b in itertools.pairwise(chain))

    @staticmethod
    def regular(word, moves, start, accepting):
        after = {(state, letter): target for state, letter, target in moves}
        for letter in word:
            start = after.get((start, letter))
        return start in accepting


class Stater:
    """Draws the same random statement for each list of values or of variables."""

    def __init__(self, seed, library, xs):
        self.random = random.Random(seed)
        self.library = library
        self.xs = xs

    def number(self, depth):
        pick, on = self.random.randrange(14 if depth else 3), self.library
        if pick < 2:
            return self.random.choice(self.xs)
        if pick == 2:
            return self.random.choice(self.xs) * self.random.choice([0, 1, -2]) + self.random.randint(-3, 3)
        a, b = self.number(depth - 1), self.number(depth - 1)
        divisor = self.random.choice([3, -2, abs(b) + 1, -1 - abs(b), self.xs[0]])
        return [
            lambda: a + b,
            lambda: 2 - a - 3 * b,
            lambda: a * b,
            lambda: a // divisor,
            lambda: a % divisor,
            lambda: abs(a) - b**2,
            lambda: on.minimum(a, b, 1),
            lambda: on.maximum([a, b]),
            lambda: on.element([a, 4, b], b % 3),
            lambda: on.occurrences([a, 1, *self.xs], b),
            lambda: a + self.truth(depth - 1),
        ][pick - 3]()

    def truth(self, depth):
        pick, on = self.random.randrange(9 if depth else 2), self.library
        if pick < 2:
            compare = self.random.choice(
                [operator.eq, operator.ne, operator.le, operator.lt, operator.ge, operator.gt]
            )
            return compare(self.number(depth), self.number(0))
        if pick == 2:
            return on.all_different(
                [self.number(0) for _ in range(3)], except_for=self.random.choice([[], [0]])
            )
        if pick == 3:
            rows = [[self.random.randint(-2, 2) for _ in range(2)] for _ in range(self.random.randrange(12))]
            return on.table([self.number(0), self.number(0)], rows)
        p, q = self.truth(depth - 1), self.truth(depth - 1)
        if pick == 4:
            return not p if on is Plain else ~p
        if pick == 5:
            return p <= q if on is Plain else p.implies(q)
        return self.random.choice([p & q, p | q, p ^ q, p == q, on.any_of([p, q, False, self.truth(0)])])

    def global_constraint(self):
        on, draw = self.library, self.random

        def terms(count):
            return [
                draw.choice([*self.xs, *self.xs, 1]) + draw.choice([0, 0, 0, 1, -1]) for _ in range(count)
            ]

        moves = [
            (s, letter, draw.choice("ab")) for s in "ab" for letter in range(-1, 3) if draw.random() < 0.8
        ]
        return draw.choice(
            [
                lambda: on.global_cardinality(terms(4), {0: terms(1)[0], 2: 1}),
                lambda: on.inverse(terms(2), terms(2)),
                lambda: on.circuit([self.xs[0] + 1, *self.xs[1:]], draw.random() < 0.5),
                lambda: on.no_overlap(terms(3), terms(3)),
                lambda: on.no_overlap_2d(terms(3), terms(3), terms(3), terms(3)),
                lambda: on.cumulative(terms(3), terms(3), terms(3), terms(1)[0] + 1),
                lambda: on.bin_packing(terms(3), [1, 0, 1], terms(2)),
                lambda: on.lex_less(terms(3), terms(draw.randint(2, 3)), draw.random() < 0.5),
                lambda: on.value_precedence(terms(4), [0, 1, 2]),
                lambda: on.regular(terms(3), moves, "a", ["b", "c"]),
            ]
        )()


def model_of(domains):
    model = puzzlesat.Model()
    return model, [model.int_var(domain) for domain in domains]


def check_against_brute_force(seed, domains, state):
    model, xs = model_of(domains)
    model.add(state(Stater(seed, puzzlesat, xs)))
    expected = [list(each) for each in itertools.product(*domains) if state(Stater(seed, Plain, list(each)))]
    options = SETTINGS[seed % len(SETTINGS)]
    assert sorted(solution[xs] for solution in model.solutions(**options)) == expected
    assert model.count(**options) == len(expected)
    return model, xs, expected


@pytest.mark.parametrize("seed", range(300))
def test_random_expressions(seed):
    domains = [[-3, -1, 2], range(-2, 3), [0, 1, 3]]
    model, xs, expected = check_against_brute_force(seed, domains, lambda stater: stater.truth(2))
    objective = Stater(-seed, puzzlesat, xs).number(1)
    model.maximize(objective)
    result = model.solve()
    assert result.objective == max((Stater(-seed, Plain, each).number(1) for each in expected), default=None)
    if expected:
        assert result.optimal
        assert result.solution[objective] == result.objective
        assert result.solution[Stater(seed, puzzlesat, xs).truth(2)] is True


@pytest.mark.parametrize("seed", range(60))
def test_random_expressions_on_wide_variables(seed):
    domains = [[-70_000, -1, 2], [-2, 0, 1, 80_000], [0, 1, 3]]
    check_against_brute_force(4 * seed + seed % 2, domains, lambda stater: stater.truth(1))


@pytest.mark.parametrize("seed", range(200))
def test_random_global_constraints(seed):
    check_against_brute_force(seed, [range(-1, 3), range(4), range(4), range(3)], Stater.global_constraint)


@pytest.mark.parametrize("seed", range(40))
def test_assumptions_and_minimal_cores(seed):
    domains = [[-3, -1, 2], range(-2, 3), [0, 1, 3]]
    model, xs = model_of(domains)
    alive = [list(each) for each in itertools.product(*domains)]
    draw = random.Random(seed)

    def is_possible(keys):
        return any(all(Stater(key, Plain, each).truth(key % 2) for key in keys) for each in alive)

    pool = {key: Stater(key, puzzlesat, xs).truth(key % 2) for key in draw.sample(range(10**6), 7)}
    for _ in range(8):
        keys = draw.choices(list(pool), k=draw.randrange(7))
        result = model.solve([pool[key] for key in keys], minimal_core=True, **SETTINGS[seed % 4])
        assert bool(result) == is_possible(keys)
        if result:
            assert result.solution[xs] in alive
            assert all(result.solution[pool[key]] for key in keys)
        else:
            core = [next(key for key in keys if pool[key] is each) for each in result.core]
            assert not is_possible(core)
            assert all(is_possible(set(core) - {key}) for key in core)
        gone = draw.choice(alive)
        model.add(puzzlesat.any_of(x != value for x, value in zip(xs, gone, strict=True)))
        alive.remove(gone)


def test_the_solver_keeps_its_work_until_the_model_gains_more_than_clauses():
    model = puzzlesat.Model()
    pigeons = model.int_vars(8, 0, 7)
    model.add(x != y for x, y in itertools.combinations(pigeons, 2))
    crowded = [x <= 6 for x in pigeons]
    first = model.solve(crowded)
    model.add((pigeons[0] != 0) | (pigeons[1] != 1))
    again = model.solve(crowded)
    assert first.status == again.status == "unsatisfiable"
    assert first.stats["conflicts"] > 100
    assert again.stats["encode_seconds"] == 0
    assert again.stats["conflicts"] - first.stats["conflicts"] < 10
    model.add(pigeons[0] + pigeons[1] == 13)
    model.minimize(pigeons[2])
    best = model.solve([pigeons[2] >= 3, pigeons[0] == 7])
    assert (best.objective, best.optimal, best.solution[pigeons[1]]) == (3, True, 6)


def test_a_constraint_is_no_truth_value():
    model = puzzlesat.Model()
    x, y = model.int_vars(2, 0, 3)
    for misuse in (
        lambda: bool(x == y),
        lambda: 0 <= x <= 2,
        lambda: (x == 1) and (y == 1),
        lambda: not model.bool_var(),
        lambda: max(x, y),
        lambda: all([x == 1]),
        lambda: bool(puzzlesat.circuit([x, y])),
    ):
        with pytest.raises(TypeError, match="no truth value"):
            misuse()
    for misuse in (
        lambda: model.add(x),
        lambda: model.add(1),
        lambda: x + 0.5,
        lambda: x / 2,
        lambda: x == "1",
    ):
        with pytest.raises(TypeError):
            misuse()


def test_an_ill_formed_model_raises_and_stays_as_it_was():
    model, (x, y) = model_of([range(3), range(-1, 2)])
    stranger = puzzlesat.Model().int_var(0, 1, "z")
    for constraint, cause in [
        (x // y == 1, "could be 0"),
        (puzzlesat.element([5, 6], x) == 5, "index goes from 0 to 2"),
        (x + stranger == 1, "z belongs to another model"),
        (x * 2**62 == 0, "2..62"),
        ((x * 2**40) * (y * 2**40) == 0, "2.62"),
        (puzzlesat.bin_packing([x], [1, 2], [y]), "a weight for each item"),
        (puzzlesat.regular([x], [(0, 1, 0), (0, 1, 1)], 0, [0]), "two moves"),
        (puzzlesat.minimum([]) == 0, "empty"),
    ]:
        with pytest.raises(puzzlesat.Error, match=cause):
            model.add(constraint)
    assert model.count() == 9


def test_large_numbers_stay_exact():
    model = puzzlesat.Model()
    x, y = model.int_var(2, 10**6), model.int_var(0, 2**61)
    model.add(y == x * x + 2**60, x >= 999_999, puzzlesat.all_different(x, y, 10**6))
    assert model.solve().solution[x, y] == [999_999, 999_999**2 + 2**60]
    formula = puzzlesat.encode(model)
    assert formula.decode(puzzlesat.solve(puzzlesat.cnf(formula.clauses)).solution)[y] == 999_999**2 + 2**60


def test_long_and_shared_sums_need_no_recursion():
    model = puzzlesat.Model()
    bits = model.bool_vars(20_000)
    model.add(sum(bits) == 20_000)
    a, b = bits[:2]
    for _ in range(80):
        a, b = b, a + b
    assert model.solve().solution[a] == 37_889_062_373_143_906


def test_numpy_holds_variables_and_numbers():
    model = puzzlesat.Model()
    square = numpy.reshape(model.int_vars(9, 1, 9), (3, 3))
    model.add(puzzlesat.all_different(square), numpy.int64(2) >= square[0, 0])
    model.add(line.sum() == numpy.int64(15) for line in [*square, *square.T])
    model.add(square.trace() == 15, numpy.array([1, 1, 1]) @ square[::-1].diagonal() == 15)
    assert sorted(solution[square][0] for solution in model.solutions()) == [[2, 7, 6], [2, 9, 4]]


def test_projection_empty_models_and_comparison():
    model, (x, y) = model_of([range(4), range(4)])
    assert [puzzlesat.count(model.projected(*onto)) for onto in ([x], [x + y], [x, y], [])] == [4, 7, 16, 1]
    model.add(x * y == 2)
    assert {row["count"] for row in puzzlesat.compare(model, ["--inference fc"], count=True)} == {2}
    assert str(model.solve([x == 1]).solution) == "x0 = 1, x1 = 2"
    assert puzzlesat.Model().count() == 1
    model.add(abs(model.int_var(3, 2)) // 2 == puzzlesat.maximum(x, y))
    model.maximize(model.int_var([]))
    assert model.solve().status == model.solve([]).status == "unsatisfiable"


def test_collections_are_never_read_as_something_else():
    model = puzzlesat.Model()
    xs = model.int_vars(3, 0, 2)
    by_name = dict(enumerate(xs))
    for misuse in (
        lambda: puzzlesat.all_different(by_name),
        lambda: puzzlesat.maximum(by_name),
        lambda: model.projected(by_name),
        lambda: puzzlesat.element({0: 10, 1: 20, 2: 30}, xs[0]),
        lambda: puzzlesat.element([[1, 2], [3, 4], [5, 6]], xs[0]),
        lambda: puzzlesat.circuit(set(xs)),
        lambda: puzzlesat.Encoder(2).pseudo_boolean([1, 2], {1: 5, 2: 3}, "<=", 6),
        lambda: model.add(xs != 0),
        lambda: model.add(pandas.Series(xs) != 0),
        lambda: model.solve([xs == 1]),
    ):
        with pytest.raises(TypeError):
            misuse()
    model.add(puzzlesat.sum_of([]) <= 1)
    assert model.count() == 27
    model += puzzlesat.all_different(pandas.DataFrame([xs]))
    assert len(set(model.solutions())) == 6


def test_a_copy_changes_apart_from_its_model():
    model = puzzlesat.Model()
    grid = model.bool_vars((2, 2), "b")
    model.add(puzzlesat.sum_of(grid) >= 1)
    for other in (model.copy(), copy.copy(model), copy.deepcopy(model)):
        other.add(grid[0][1] * grid[1][0] == 1, other.bool_var())
        assert (other.count(), model.count()) == (4, 15)
    with pytest.raises(puzzlesat.Error, match="another model"):
        other.add(model.bool_var())
    assert grid[1][0].name == "b[1][0]"


def test_deep_expressions_need_no_recursion():
    model = puzzlesat.Model()
    bits = model.bool_vars(3001)
    parity, highest = functools.reduce(operator.xor, bits), functools.reduce(puzzlesat.maximum, bits)
    model.add(bits[1:], parity, highest == 1)
    assert model.solve().solution[bits[0], parity, highest] == [True, True, 1]


def test_a_formula_takes_assumed_literals():
    solver = puzzlesat.CnfSolver([[-1, 2], [-2, 3]], variables=4)
    assert solver.solve([4, 1, 2, -3], minimal_core=True).core in ([1, -3], [2, -3])
    solver.add_clause([-3, -4])
    assert solver.solve([1]).solution == [1, 2, 3, -4]
    with pytest.raises(puzzlesat.Error, match="variables=5"):
        solver.add_clause([5])
