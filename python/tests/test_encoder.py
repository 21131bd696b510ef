"""The clauses of each encoding allow just the assignments that satisfy the constraint."""

import itertools
import operator
import random

import pytest

import puzzlesat

RELATIONS = {"<=": operator.le, ">=": operator.ge, "==": operator.eq, "!=": operator.ne}
OWN = 7


class Pool:
    """It numbers objects as PySAT's IDPool does, round a range that is taken."""

    def __init__(self, taken=range(0)):
        self.ids = {}
        self.free = (number for number in itertools.count(1) if number not in taken)

    def id(self, obj):
        if obj not in self.ids:
            self.ids[obj] = next(self.free)
        return self.ids[obj]


def allowed(clauses, variables=OWN):
    assert [] not in clauses
    formula = puzzlesat.cnf(clauses, variables, project=f"1-{variables}")
    return {tuple(solution)[:variables] for solution in puzzlesat.solutions(formula)}


def assignments(variables=OWN):
    return itertools.product(*((v, -v) for v in range(1, variables + 1)))


def satisfying(literals, weights, sign, bound):
    def total(true):
        return sum(weight for weight, literal in zip(weights, literals, strict=True) if literal in true)

    return {true for true in assignments() if RELATIONS[sign](total(true), bound)}


def are_all_different(integers, true):
    taken = [[value for value, literal in each.items() if literal in true] for each in integers]
    return all(len(values) == 1 for values in taken) and len({values[0] for values in taken}) == len(taken)


def random_literals(draw):
    if draw.random() < 0.5:
        return [draw.choice([v, -v]) for v in draw.sample(range(1, OWN + 1), draw.randint(0, OWN))]
    return [draw.choice([1, -1]) * draw.randint(1, OWN) for _ in range(draw.randrange(9))]


def encoder_for(seed):
    return puzzlesat.Encoder(OWN if seed % 2 else Pool(range(1, OWN + 1)))


@pytest.mark.parametrize(
    "encoding", ["auto", "pairwise", "sequential", "commander", "product", "bimander", "binary"]
)
def test_at_most_one(encoding):
    for seed in range(20):
        literals = random_literals(random.Random(seed))
        for encode, sign in ((encoder_for(seed).at_most_one, "<="), (encoder_for(seed).exactly_one, "==")):
            expected = satisfying(literals, [1] * len(literals), sign, 1)
            assert allowed(encode(literals, encoding)) == expected, seed


@pytest.mark.parametrize(
    "encoding",
    ["auto", "sequential", "totalizer", "modulo-totalizer", "sorting-network", "cardinality-network"],
)
def test_cardinality(encoding):
    for seed in range(60):
        draw = random.Random(seed)
        literals, sign = random_literals(draw), draw.choice(list(RELATIONS))
        bound = draw.randint(-1, len(literals) + 1)
        expected = satisfying(literals, [1] * len(literals), sign, bound)
        assert allowed(encoder_for(seed).cardinality(literals, sign, bound, encoding)) == expected, seed


@pytest.mark.parametrize("encoding", ["auto", "bdd", "weight-counter", "totalizer", "adder", "watchdog"])
def test_pseudo_boolean(encoding):
    for seed in range(60):
        draw = random.Random(seed)
        literals, sign = random_literals(draw), draw.choice(list(RELATIONS))
        most = 9 if encoding == "weight-counter" else draw.choice([9, 2**55])
        weights = [draw.randint(-most, most) for _ in literals]
        bound = sum(weight for weight in weights if draw.random() < 0.5)
        clauses = encoder_for(seed).pseudo_boolean(literals, weights, sign, bound, encoding)
        assert allowed(clauses) == satisfying(literals, weights, sign, bound), seed


@pytest.mark.parametrize("encoding", ["conflict", "dual", "order", "log", "mixed"])
def test_all_different(encoding):
    for seed in range(60):
        draw = random.Random(seed)
        fresh = iter(range(1, 10) if seed % 3 else draw.choices(range(1, 10), k=9))
        integers = [
            {value: draw.choice([1, -1]) * next(fresh) for value in draw.sample("abcd"[: 3 + seed % 2], size)}
            for size in draw.choices([0, 1, 2, 3], [1, 3, 10, 20], k=3)
        ]
        expected = {true for true in assignments(9) if are_all_different(integers, true)}
        assert allowed(puzzlesat.Encoder(9).all_different(integers, encoding), 9) == expected, seed


def test_the_named_encoding_is_the_one_that_is_used():
    literals = range(1, 21)
    assert sorted(map(sorted, puzzlesat.Encoder(20).at_most_one(literals, "pairwise"))) == sorted(
        [-b, -a] for a, b in itertools.combinations(literals, 2)
    )
    encoder = puzzlesat.Encoder(20)
    assert (len(encoder.at_most_one(literals, "sequential")), encoder.top) == (3 * 20 - 4, 20 + 19)
    with pytest.raises(puzzlesat.Error, match="totalizer"):
        encoder.cardinality(literals, "<=", 3, "magic")


def test_helpers_never_collide_with_the_callers_variables():
    encoder = puzzlesat.Encoder(10)
    first = encoder.cardinality(range(1, 7), "<=", 2, "totalizer")
    helpers = {abs(literal) for clause in first for literal in clause} - set(range(1, 7))
    assert min(helpers) == 11
    own = encoder.new_variable()
    assert own == max(helpers) + 1 == encoder.top
    second = encoder.cardinality([own, 7, 8, 9, 10], "==", 2, "totalizer")
    assert not helpers & {abs(literal) for clause in second for literal in clause}
    for literal, cause in ((-11, "helper"), (encoder.top + 1, "beyond"), (0, "not be 0"), (2**40, "billion")):
        with pytest.raises(puzzlesat.Error, match=cause):
            encoder.at_most_one([1, literal])

    pool = Pool()
    variables = [pool.id(name) for name in "abcdef"]
    encoder = puzzlesat.Encoder(pool)
    clauses = encoder.at_most_one(variables, "sequential")
    assert pool.id("g") == max(abs(literal) for clause in clauses for literal in clause) + 1
    with pytest.raises(puzzlesat.Error, match="helper"):
        encoder.at_most_one([1, 7])
    with pytest.raises(puzzlesat.Error, match="did not come from it"):
        puzzlesat.Encoder(Pool()).at_most_one(variables, "sequential")
