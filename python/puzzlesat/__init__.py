"""Solves puzzles and constraint models by SAT, backtracking and local search.

>>> import puzzlesat
>>> puzzlesat.count(puzzlesat.queens(8))
92

Long calls release the GIL, and Ctrl-C stops them.
"""

from ._batches import Batch, solve_batch
from ._cnf_solver import CnfSolver
from ._comparing import compare
from ._encoder import Encoder, VariablePool
from ._errors import Error, PuzzleWarning, Unfinished
from ._expressions import (
    BoolVariable,
    Constraint,
    Expression,
    Variable,
    all_of,
    any_of,
    element,
    maximum,
    minimum,
    occurrences,
    sum_of,
)
from ._formulas import Formula, decode, encode
from ._globals import (
    GlobalConstraint,
    all_different,
    bin_packing,
    circuit,
    cumulative,
    global_cardinality,
    inverse,
    lex_less,
    no_overlap,
    no_overlap_2d,
    regular,
    table,
    value_precedence,
)
from ._model import Model
from ._puzzles import Puzzle, Solution
from ._reading import PuzzleLike, cnf, coloring, latin, magic, parse, queens, read, read_all, sudoku
from ._results import Result, Status
from ._setting import Explanation, Rating, Step, explain, generate, generate_many, rate
from ._solving import broken_rule, count, solutions, solve, stop_all, weighted_count

__all__ = [
    "Batch",
    "BoolVariable",
    "CnfSolver",
    "Constraint",
    "Encoder",
    "Error",
    "Explanation",
    "Expression",
    "Formula",
    "GlobalConstraint",
    "Model",
    "Puzzle",
    "PuzzleLike",
    "PuzzleWarning",
    "Rating",
    "Result",
    "Solution",
    "Status",
    "Step",
    "Unfinished",
    "Variable",
    "VariablePool",
    "all_different",
    "all_of",
    "any_of",
    "bin_packing",
    "broken_rule",
    "circuit",
    "cnf",
    "coloring",
    "compare",
    "count",
    "cumulative",
    "decode",
    "element",
    "encode",
    "explain",
    "generate",
    "generate_many",
    "global_cardinality",
    "inverse",
    "latin",
    "lex_less",
    "magic",
    "maximum",
    "minimum",
    "no_overlap",
    "no_overlap_2d",
    "occurrences",
    "parse",
    "queens",
    "rate",
    "read",
    "read_all",
    "regular",
    "solutions",
    "solve",
    "solve_batch",
    "stop_all",
    "sudoku",
    "sum_of",
    "table",
    "value_precedence",
    "weighted_count",
]
