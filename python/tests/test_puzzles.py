"""The package does what the command does."""

import gzip
import itertools
import math
import pickle
import subprocess
import sys
from decimal import Decimal
from xml.etree import ElementTree

import networkx
import numpy
import pandas
import pytest

import puzzlesat

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
FILES = [
    "cnf-pigeons.cnf",
    "coloring-australia.edges",
    "coloring-groetzsch.col",
    "csp-meetings.csp",
    "flatzinc-triples.fzn",
    "latin-7x7.txt",
    "magic-4x4.txt",
    "opb-knapsack.opb",
    "palindromes-words.txt",
    "queens-8x8.txt",
    "sudoku-16x16.txt",
    "sudoku-killer.txt",
    "wcnf-choice.wcnf",
    "wordsearch-5x6.txt",
]


def cells_of(line):
    return [0 if cell == "." else int(cell) for cell in line]


@pytest.mark.parametrize("name", FILES)
def test_each_kind_is_solved_counted_and_drawn_as_by_the_command(name, examples, command, record):
    kind, path = name.split("-")[0], examples / name
    puzzle = next(puzzlesat.read_all(path, kind))
    assert puzzle.kind == kind
    assert puzzle.fields | {"status": "unknown"} == record("show", kind, path) | {"status": "unknown"}

    result, expected = puzzlesat.solve(puzzle), record("solve", kind, path, "--threads", 1)
    assert (result.status, result.objective) == (expected["status"], expected.get("objective"))
    assert result.solution.draw("line") in command("solve", kind, path, "--output", "line", "--threads", 1)
    assert puzzlesat.broken_rule(puzzle, result.solution.draw()) is None
    assert result.stats["seconds"] > 0
    assert pickle.loads(pickle.dumps(result)) == result
    assert repr(result.solution.data)[:50] in repr(result)
    if kind != "coloring":
        assert puzzlesat.count(puzzle, 50) == record("count", kind, path, "--limit", 50)["count"]


@pytest.mark.parametrize("name", ["cnf-pigeons.cnf", "coloring-groetzsch.col", "opb-knapsack.opb"])
def test_the_kind_shows_in_a_file_and_in_its_text(name, examples, tmp_path):
    packed = tmp_path / "packed"
    packed.write_bytes(gzip.compress((examples / name).read_bytes()))
    assert puzzlesat.read(packed).kind == name.split("-")[0]
    assert puzzlesat.parse((examples / name).read_text()).kind == name.split("-")[0]


def test_a_grid_may_be_text_lists_an_array_or_a_frame():
    flat = cells_of(CLASSIC)
    array = numpy.reshape(flat, (9, 9))
    with_gaps = numpy.where(array == 0, numpy.nan, array)
    nones = [[cell or None for cell in row] for row in array.tolist()]
    for grid in (
        CLASSIC,
        flat,
        array,
        array.astype("u1"),
        array.T.copy().T,
        with_gaps,
        nones,
        pandas.DataFrame(array),
    ):
        solution = puzzlesat.solve(grid).solution
        assert solution.draw("line") == SOLVED + "\n"
    assert numpy.array_equal(solution, numpy.reshape(cells_of(SOLVED), (9, 9)))
    assert solution[0][2] == solution[0, 2] == 4
    for key in (numpy.s_[:, 0], numpy.s_[3:6, :3], numpy.s_[1, 2:]):
        assert solution[key] == numpy.array(solution)[key].tolist()
    assert numpy.array_equal(puzzlesat.sudoku(CLASSIC), array)
    assert puzzlesat.broken_rule(CLASSIC, numpy.array(solution)) is None
    assert "row" in puzzlesat.broken_rule([0] * 81, numpy.ones((9, 9)))


def test_large_grids_and_other_squares_keep_their_numbers(examples):
    large = puzzlesat.read(examples / "sudoku-16x16.txt")
    assert puzzlesat.solve(numpy.array(large)).solution == puzzlesat.solve(large).solution
    assert puzzlesat.count(puzzlesat.latin(4)) == puzzlesat.count(puzzlesat.latin([[0] * 4] * 4)) == 576
    assert puzzlesat.count(puzzlesat.magic(numpy.int64(3))) == 8
    assert puzzlesat.solve(puzzlesat.magic([[2, 7, 0], [0, 0, 0], [0, 0, 0]])).solution[2] == [4, 3, 8]
    assert puzzlesat.count(puzzlesat.sudoku([0] * 16, rule=["diagonal"])) == 48


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ([1, 2, 3], "no square"),
        ([[1, 2], [1]], "row 1 has 1"),
        ([-1] + [0] * 15, "-1"),
        ([1.5] + [0] * 15, "1.5"),
        ([7] + [0] * 15, "7"),
        (numpy.zeros((9, 9, 9)), "solve_batch"),
        ("12x", "<text>:1"),
        ("", "no puzzle"),
        (f"{CLASSIC}\n{CLASSIC}", "<text>:2"),
    ],
)
def test_a_bad_puzzle_raises_with_its_cause(grid, cause):
    with pytest.raises(puzzlesat.Error, match=cause):
        puzzlesat.solve(grid)


def test_mistakes_in_paths_and_options_raise(examples):
    with pytest.raises(FileNotFoundError):
        puzzlesat.read(examples / "missing.txt")
    with pytest.raises(puzzlesat.Error, match=r"puzzlesat\.read"):
        puzzlesat.solve(str(examples / "sudoku-9x9.txt"))
    for options in (
        {"engine": "quantum"},
        {"colour": 1},
        {"time_limit": -1},
        {"threads": 0},
        {"seed": "1 --tabu 2"},
    ):
        with pytest.raises(puzzlesat.Error):
            puzzlesat.solve(CLASSIC, **options)
    with pytest.raises(puzzlesat.Error, match="option of coloring"):
        puzzlesat.queens(8, colors=3)
    assert puzzlesat.count(puzzlesat.queens(8, distinct=False)) == 92
    assert puzzlesat.count(puzzlesat.queens(8, distinct=True)) == 12


def test_reading_goes_on_after_a_bad_puzzle(tmp_path):
    path = tmp_path / "three.txt"
    path.write_text(f"{CLASSIC}\n{CLASSIC[:-1]}\n{SOLVED}\n")
    puzzles = puzzlesat.read_all(path)
    assert next(puzzles).name.endswith("three.txt:1")
    with pytest.raises(puzzlesat.Error, match=r"three\.txt:2"):
        next(puzzles)
    assert [each.draw("line") for each in puzzles] == [SOLVED + "\n"]


def test_no_solution_and_no_time_are_statuses():
    clash = puzzlesat.solve("11" + "." * 79)
    assert (clash.status, clash.solution, bool(clash)) == (puzzlesat.Status.UNSATISFIABLE, None, False)
    assert "row 1" in clash.message
    late = puzzlesat.solve(puzzlesat.latin(60), engine="sat", time_limit=0)
    assert (late.status, late.message) == ("unknown", "the time limit was reached")


def test_counts_are_exact_or_raise():
    assert puzzlesat.count(puzzlesat.cnf([[1, 2]], 15_000)) == 3 * 2**14_998
    assert puzzlesat.count(puzzlesat.queens(8), limit=5) == 5
    weighted = "p cnf 2 1\nc p weight 1 0.25 0\nc p weight -1 0.75 0\n1 2 0\n"
    assert puzzlesat.weighted_count(weighted) == Decimal("1.25")
    with pytest.raises(puzzlesat.Unfinished) as stopped:
        puzzlesat.count(puzzlesat.queens(40), time_limit=0.2, engine="backtrack")
    assert f"after {stopped.value.at_least} solution" in str(stopped.value)


def test_solutions_are_lazy_and_never_end_early_in_silence():
    endless = puzzlesat.solutions("." * 81)
    assert len({each.draw("line") for each in itertools.islice(endless, 30)}) == 30
    del endless
    queens = [tuple(each) for each in puzzlesat.solutions(puzzlesat.queens(6))]
    assert sorted(queens) == [(2, 4, 6, 1, 3, 5), (3, 6, 2, 5, 1, 4), (4, 1, 5, 2, 6, 3), (5, 3, 1, 6, 4, 2)]
    with pytest.raises(puzzlesat.Unfinished):
        list(puzzlesat.solutions("." * 81, time_limit=0.05))
    with pytest.raises(puzzlesat.Unfinished):
        list(puzzlesat.solutions(puzzlesat.queens(6), engine="local", max_steps=500))


def test_a_graph_keeps_its_own_nodes():
    for graph, colours in [
        (networkx.petersen_graph(), 3),
        (networkx.grid_2d_graph(3, 4), 2),
        (networkx.MultiDiGraph([(1, "1"), ("1", 1), (1, "a\nb"), ("a\nb", "1")]), 3),
        (networkx.Graph([('say "x": #', "<b>"), ("<b>", " padded ")]), 2),
        (networkx.empty_graph(3), 1),
    ]:
        result = puzzlesat.solve(graph)
        assert (result.objective, result.optimal) == (colours, True)
        assert list(result.solution) == list(graph)
        assert all(result.solution[u] != result.solution[v] for u, v in graph.edges())
    assert puzzlesat.count(puzzlesat.coloring([("a", "b"), ("b", "c")], colors=3)) == 12
    assert puzzlesat.solve(networkx.Graph([(1, 2), (2, 2)])).status == "unsatisfiable"
    neighbours = {"WA": ["NT", "SA"], "NT": ["SA"], "TAS": []}
    assert dict(puzzlesat.solve(puzzlesat.coloring(neighbours)).solution).keys() == {*neighbours, "SA"}
    for edges in (["ab", "cd"], numpy.eye(3)):
        with pytest.raises(puzzlesat.Error, match="pair of nodes"):
            puzzlesat.coloring(edges)


def test_a_pickled_puzzle_keeps_its_kind_and_its_options():
    for puzzle, number in [
        (puzzlesat.generate("latin", seed=1, size=9), 1),
        (puzzlesat.coloring(networkx.cycle_graph(5), 2), 0),
        (puzzlesat.queens(8, distinct=True), 12),
        (puzzlesat.cnf([[1, 2]], 3, project=[1]), 2),
    ]:
        assert puzzlesat.count(pickle.loads(pickle.dumps(puzzle))) == number


@pytest.mark.parametrize("options", [{}, {"rule": "killer"}, {"box": "3x2"}, {"kind": "latin", "size": 9}])
def test_a_batch_of_puzzles_keeps_their_rules(options):
    puzzles = puzzlesat.generate_many(3, seed=1, **options)
    assert puzzlesat.solve_batch(puzzles).solutions.tolist() == [each.known_solution for each in puzzles]
    if "rule" in options:
        with pytest.raises(TypeError, match="rules"):
            numpy.array(puzzles)


def test_puzzles_and_solutions_draw_themselves():
    for shown in (
        puzzlesat.parse(CLASSIC),
        puzzlesat.solve(CLASSIC),
        puzzlesat.solve(networkx.Graph([("<a>", "&")])),
    ):
        assert ElementTree.fromstring(shown._repr_svg_()).get("width") == "90mm"
    assert puzzlesat.cnf([[1]])._repr_svg_() is None
    assert puzzlesat.queens(10**6)._repr_svg_() is None
    assert puzzlesat.parse(puzzlesat.parse(CLASSIC).draw("svg")).draw("line") == CLASSIC + "\n"
    with pytest.raises(puzzlesat.Error, match="not a form of sudoku"):
        puzzlesat.parse(CLASSIC).draw("dot")


def test_generating_rating_and_explaining_agree_with_the_command(command, record):
    made = puzzlesat.generate_many(3, seed=7, difficulty="hard", threads=2)
    lines = command("generate", "--count", 3, "--seed", 7, "--difficulty", "hard", "--output", "line")
    assert "".join(each.draw("line") for each in made) == lines
    assert made[0].known_solution == puzzlesat.solve(made[0]).solution
    assert puzzlesat.generate().draw() != puzzlesat.generate().draw()
    assert puzzlesat.count(puzzlesat.generate(seed=1, size=6, rule="killer")) == 1
    shuffled = puzzlesat.generate(seed=1, mode="shuffle", source=made[0])
    assert puzzlesat.rate(shuffled) == puzzlesat.rate(made[0])

    line = lines.split()[0]
    rating, expected = puzzlesat.rate(line), record("rate", line)
    assert (rating.rating, rating.technique, rating.grade) == (
        expected["rating"],
        expected["technique"],
        "hard",
    )
    explanation = puzzlesat.explain(line)
    assert explanation.text == command("explain", line)
    assert explanation.fields["steps"] == record("explain", line)["steps"]
    assert puzzlesat.explain(line, "hint").steps == explanation.steps[:1]
    assert puzzlesat.explain(line, "hint").result.solution is None
    assert puzzlesat.explain("1..1" + "." * 12).conflict == ["r1c1", "r1c4"]
    assert puzzlesat.explain("." * 16).unique is False
    with pytest.raises(puzzlesat.Error, match="several solutions"):
        puzzlesat.rate("." * 81)


@pytest.mark.parametrize("alldiff", ["conflict", "dual", "order", "log"])
def test_a_formula_decodes_to_the_solution(alldiff, command, tmp_path):
    formula = puzzlesat.encode(CLASSIC, presolve="none", alldiff=alldiff)
    literals = puzzlesat.solve(puzzlesat.cnf(formula.clauses, formula.variables)).solution
    assert formula.decode(literals).draw("line") == SOLVED + "\n"
    with pytest.raises(puzzlesat.Error, match="falsifies"):
        formula.decode([])

    formula.write(tmp_path / "puzzle.cnf")
    answer = command("solve", "cnf", tmp_path / "puzzle.cnf")
    assert command("decode", tmp_path / "puzzle.cnf", "-", "--output", "line", given=answer) == SOLVED + "\n"
    assert puzzlesat.decode(tmp_path / "puzzle.cnf", answer).solution.draw("line") == SOLVED + "\n"


def test_rows_of_compare_go_into_pandas():
    configurations = {"FC: plain": {"inference": "fc"}, "AC-3": "--inference ac3"}
    frame = pandas.DataFrame(puzzlesat.compare([CLASSIC, cells_of(CLASSIC), "11" + "." * 79], configurations))
    assert list(frame.puzzle) == [0, 0, 0, 1, 1, 1, 2, 2, 2]
    assert set(configurations) < set(frame.configuration)
    assert frame.agree.all()
    assert list(frame.groupby("puzzle").status.unique().explode()) == ["solved", "solved", "unsatisfiable"]
    assert frame.nodes.dtype.kind in "if" and frame.seconds.dtype.kind == "f"

    grid = numpy.reshape(cells_of(CLASSIC), (9, 9))
    for puzzles, number in ((grid, 1), (grid.tolist(), 1), (grid.ravel(), 1), (numpy.stack([grid] * 9), 9)):
        assert len(puzzlesat.compare(puzzles, ["--engine sat"], reference=False)) == number
    counts = puzzlesat.compare(puzzlesat.queens(6), ["--engine sat", "--inference fc"], count=True, repeats=2)
    assert [row["count"] for row in counts] == [4] * 6


@pytest.mark.parametrize("options", [{}, {"threads": 1}, {"engine": "sat"}])
def test_a_batch_gives_each_puzzle_its_own_answer(options):
    puzzles = puzzlesat.generate_many(30, seed=2)
    grids = numpy.array([numpy.array(each) for each in puzzles] * (1 if "engine" in options else 150))
    grids[3, 0, :2] = 5
    given = grids.copy()
    batch = puzzlesat.solve_batch(grids, **options)
    expected = numpy.array([each.known_solution.data for each in puzzles] * (len(grids) // 30))
    expected[3] = given[3]
    assert numpy.array_equal(batch.solutions, expected)
    assert numpy.array_equal(grids, given)
    assert list(batch.status[2:5]) == ["solved", "unsatisfiable", "solved"]
    assert batch.solved.sum() == len(grids) - 1


def test_a_batch_takes_other_shapes_and_refuses_bad_values():
    flat = numpy.array([cells_of(CLASSIC)] * 2)
    for grids in (
        flat,
        numpy.asfortranarray(flat),
        flat.astype(float),
        [CLASSIC] * 2,
        pandas.Series([CLASSIC] * 2),
    ):
        assert puzzlesat.solve_batch(grids).solutions.tolist() == [cells_of(SOLVED)] * 2
    assert puzzlesat.solve_batch([]).solutions.shape == (0, 81)
    small = puzzlesat.solve_batch([cells_of("1234341221434.21"), cells_of("11" + "." * 14)])
    assert (small.solutions[0, 13], list(small.solved)) == (3, [True, False])
    for value in (10, -1, 261, 0.5, math.inf):
        with pytest.raises(puzzlesat.Error, match="puzzle 1"):
            puzzlesat.solve_batch([[0] * 81, [value] + [0] * 80])
    for grids in (flat[0], flat[0].reshape(9, 9), [CLASSIC[:40] + "x" + CLASSIC[41:]]):
        with pytest.raises(puzzlesat.Error):
            puzzlesat.solve_batch(grids)


def test_it_needs_no_other_package():
    script = f"""
import sys
sys.modules.update(numpy=None, networkx=None, pandas=None)
import puzzlesat
print(puzzlesat.solve({cells_of(CLASSIC)}).solution[0], puzzlesat.solve(puzzlesat.coloring([(1, 2)])).objective)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == f"{cells_of(SOLVED[:9])} 2\n"
