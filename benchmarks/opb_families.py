"""Seeded pseudo-Boolean problems, as the lines of OPB files."""

import random
from collections.abc import Callable, Iterator, Mapping

Sum = Mapping[int, int]
"""A weight for each variable, numbered from 1."""

Constraint = tuple[Sum, str, int]
Problem = tuple[Sum, list[Constraint]]


def as_lines(problem: Problem) -> list[str]:
    """With `>=` and `=` alone, which every solver reads."""

    def text(terms: Sum, sign: int = 1) -> str:
        return " ".join(f"{sign * weight:+} x{variable}" for variable, weight in terms.items())

    objective, constraints = problem
    variables = max(variable for terms, _, _ in constraints for variable in (*terms, *objective))
    lines = [f"* #variable= {variables} #constraint= {len(constraints)}"]
    if objective:
        lines.append(f"min: {text(objective)} ;")
    for terms, relation, bound in constraints:
        sign = -1 if relation == "<=" else 1
        lines.append(f"{text(terms, sign)} {'=' if relation == '=' else '>='} {sign * bound} ;")
    return lines


def weights(rng: random.Random, count: int, most: int) -> dict[int, int]:
    return {variable: rng.randint(1, most) for variable in range(1, count + 1)}


def knapsack(rng: random.Random, items: int, bags: int = 1, most: int = 1000) -> Problem:
    """Each bag holds half of the weight."""
    sizes = [weights(rng, items, most) for _ in range(bags)]
    objective = {item: -profit for item, profit in weights(rng, items, most).items()}
    return objective, [(size, "<=", sum(size.values()) // 2) for size in sizes]


def covering(rng: random.Random, sets: int, most: int = 100) -> Problem:
    """Each element is in five of the sets, and there are twice as many elements."""
    holders = (rng.sample(range(1, sets + 1), 5) for _ in range(2 * sets))
    return weights(rng, sets, most), [(dict.fromkeys(each, 1), ">=", 1) for each in holders]


def assignment(rng: random.Random, size: int) -> Problem:
    rows = [range(row * size + 1, (row + 1) * size + 1) for row in range(size)]
    lines = [*rows, *zip(*rows, strict=True)]
    return weights(rng, size * size, 100), [(dict.fromkeys(line, 1), "=", 1) for line in lines]


def generalised_assignment(rng: random.Random, jobs: int, agents: int = 5) -> Problem:
    """Each agent has room for four fifths of an even share of the jobs."""
    costs = {choice: 9 + cost for choice, cost in weights(rng, jobs * agents, 40).items()}
    choices = [range(job * agents + 1, (job + 1) * agents + 1) for job in range(jobs)]
    constraints: list[Constraint] = [(dict.fromkeys(job, 1), "=", 1) for job in choices]
    for agent in zip(*choices, strict=True):
        loads = {choice: rng.randint(5, 25) for choice in agent}
        constraints.append((loads, "<=", 4 * sum(loads.values()) // (5 * agents)))
    return costs, constraints


def multiple_choice(rng: random.Random, groups: int, options: int = 6, resources: int = 8) -> Problem:
    """One option of each group, within tight limits on several resources. It has no objective."""
    choices = [range(group * options + 1, (group + 1) * options + 1) for group in range(groups)]
    constraints: list[Constraint] = [(dict.fromkeys(group, 1), "=", 1) for group in choices]
    constraints += [(weights(rng, groups * options, 60), "<=", 23 * groups) for _ in range(resources)]
    return {}, constraints


FAMILIES: dict[str, tuple[Callable[[random.Random, int], Problem], list[int]]] = {
    "knapsack": (knapsack, [24, 30, 36, 42, 50]),
    "five knapsacks": (lambda rng, items: knapsack(rng, items, 5, 100), [20, 25, 30, 35, 40]),
    "weighted covering": (covering, [40, 60, 80, 100, 130]),
    "unit covering": (lambda rng, sets: covering(rng, sets, 1), [40, 55, 70, 85, 100]),
    "assignment": (assignment, [8, 11, 14, 17, 20]),
    "generalised assignment": (generalised_assignment, [10, 15, 20, 25, 30]),
    "multiple choice": (multiple_choice, [8, 10, 12, 14, 16]),
}


def generated(seed: str, sizes: slice = slice(None)) -> Iterator[tuple[str, list[str]]]:
    """Each problem's family and its lines."""
    for family, (make, all_sizes) in FAMILIES.items():
        for size in all_sizes[sizes]:
            yield family, as_lines(make(random.Random(f"{seed} {family} {size}"), size))
