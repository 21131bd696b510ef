"""Puzzles from files, from text and from Python's own data."""

import json
import math
import operator
import os
import warnings
from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any, Protocol, SupportsIndex, TypeAlias, runtime_checkable

from . import _core
from ._errors import Error, PuzzleWarning
from ._lists import as_list, is_collection
from ._options import Option, by_name
from ._puzzles import Puzzle


@runtime_checkable
class Graph(Protocol):
    """As in NetworkX."""

    @property
    def nodes(self) -> Iterable[Hashable]: ...

    def edges(self) -> Iterable[tuple[Hashable, Hashable]]: ...


class HasPuzzle:
    """What can be solved as a puzzle, though it is none."""

    def _puzzle(self) -> Puzzle:
        raise NotImplementedError


Grid: TypeAlias = Iterable[Any]
"""Rows of numbers, or all cells in one row, in lists or an array. A blank is 0, None or NaN."""

PuzzleLike: TypeAlias = Puzzle | HasPuzzle | str | os.PathLike[str] | Graph | Grid
"""A puzzle or a model; a puzzle's text; a file's path, which is never a `str`; a graph; or a Sudoku's grid."""


def _with_warnings(core: _core.Puzzle) -> Puzzle:
    for warning in core.warnings():
        warnings.warn(f"{core.name()}: {warning}", PuzzleWarning, stacklevel=3)
    return Puzzle(core)


def _open(path: str | os.PathLike[str], kind: str | None, options: dict[str, Option]) -> _core.Reader:
    os.stat(path)  # For Python's own error.
    return _core.Reader.open(path, kind or "", by_name(options))


def read(path: str | os.PathLike[str], kind: str | None = None, **options: Option) -> Puzzle:
    """The one puzzle of a file, in any form that the program reads. The options are the kind's: `colors=3`."""
    return _with_warnings(_open(path, kind, options).only())


def read_all(path: str | os.PathLike[str], kind: str | None = None, **options: Option) -> Iterator[Puzzle]:
    """The puzzles of a file, read as they are needed. After the `Error` for a bad one, it can go on."""
    return map(_with_warnings, iter(_open(path, kind, options).next, None))


def parse(text: str, kind: str | None = None, **options: Option) -> Puzzle:
    """As `read`, from the text itself."""
    return _with_warnings(_core.Reader.from_text(text, kind or "", by_name(options)).only())


def _cell_text(cell: Any) -> str:
    if isinstance(cell, str):
        raise Error(f"a cell is the text {cell!r}; give numbers, or the whole puzzle as one text")
    if str(cell) in ("None", "nan", "<NA>") or cell == 0:
        return "."
    if not 0 < cell < math.inf or cell != int(cell):
        raise Error(f"a cell has the value {cell}, which is no whole number from 0 up")
    return str(int(cell))


def grid_text(grid: Grid) -> str:
    rows = as_list(grid)
    if rows and all(isinstance(row, str) for row in rows):
        raise Error("the rows are texts; join them into one, with a line for each")
    if not any(isinstance(row, Iterable) for row in rows):
        side = math.isqrt(len(rows))
        if not rows or side * side != len(rows):
            raise Error(f"{len(rows)} cells make no square grid")
        rows = [rows[start : start + side] for start in range(0, len(rows), side)]
    lines = []
    for number, row in enumerate(rows):
        cells = as_list(row) if isinstance(row, Iterable) else [row]
        if any(isinstance(cell, list | tuple) for cell in cells):
            raise Error("this has three dimensions; solve_batch takes many grids")
        if len(cells) != len(rows):
            raise Error(f"the grid has {len(rows)} rows, but row {number} has {len(cells)} cells")
        lines.append(" ".join(map(_cell_text, cells)) + "\n")
    return "".join(lines)


def _grid_puzzle(kind: str, grid: int | str | Grid, options: dict[str, Option]) -> Puzzle:
    if isinstance(grid, str):
        return parse(grid, kind, **options)
    if not isinstance(grid, Iterable):
        return parse(str(operator.index(grid)), kind, **options)
    if kind != "magic":
        options = {"symbols": "decimal", **options}
    return parse(grid_text(grid), kind, **options)


def sudoku(grid: str | Grid, **options: Option) -> Puzzle:
    """Its options are such as `box="2x3"` or `rule=["diagonal", "anti-knight"]`."""
    return _grid_puzzle("sudoku", grid, options)


def latin(grid: int | str | Grid, **options: Option) -> Puzzle:
    """A Latin square to complete, or an empty one of this order."""
    return _grid_puzzle("latin", grid, options)


def magic(grid: int | str | Grid) -> Puzzle:
    """A magic square to complete, or an empty one of this order."""
    return _grid_puzzle("magic", grid, {})


def queens(n: SupportsIndex, **options: Option) -> Puzzle:
    """Its options are `place=["r1c3"]` and `distinct=True`. A solution has each row's column, from 1."""
    return parse(str(operator.index(n)), "queens", **options)


def _nodes_and_edges(graph: Any) -> tuple[list[Hashable], list[Any]]:
    if isinstance(graph, Graph):
        return list(graph.nodes), list(graph.edges())
    if isinstance(graph, Mapping):
        if not all(map(is_collection, graph.values())):
            raise Error("a graph as a dict needs a list of neighbours for each node")
        edges = [(u, v) for u, neighbours in graph.items() for v in neighbours]
        return list(dict.fromkeys([*graph, *(v for _, v in edges)])), edges
    edges = as_list(graph)
    if not all(is_collection(edge) and len(edge) == 2 for edge in edges):
        raise Error("each edge must be a pair of nodes; for a matrix, make a NetworkX graph of it")
    return list(dict.fromkeys(v for edge in edges for v in edge)), edges


def coloring(
    graph: Graph | Mapping[Any, Iterable[Hashable]] | Iterable[tuple[Hashable, Hashable]],
    colors: int | None = None,
    **options: Option,
) -> Puzzle:
    """A NetworkX graph, a dict of neighbours or a list of edges, in as few colours as possible or in so many.

    Colours count from 1.
    """
    nodes, edges = _nodes_and_edges(graph)
    numbers = {node: number for number, node in enumerate(nodes, 1)}
    names = [str(node) for node in nodes]
    if len(set(names)) < len(names) or not all(name and name.isprintable() for name in names):
        names = [str(number) for number in numbers.values()]
    fields = {"n": len(nodes), "vertices": names, "edges": [[numbers[u], numbers[v]] for u, v in edges]}
    text = json.dumps({"schema": 1, "kind": "coloring", **fields})
    return Puzzle(parse(text, "coloring", colors=colors, **options)._core, nodes)


def cnf(clauses: Iterable[Iterable[SupportsIndex]], variables: int = 0, **options: Option) -> Puzzle:
    """Clauses of literals, as PySAT has them. `variables` is needed only if the last ones occur in none."""
    lists = [[operator.index(literal) for literal in as_list(clause)] for clause in as_list(clauses)]
    if any(0 in clause for clause in lists):
        raise Error("0 is no literal")
    top = max(variables, max((abs(literal) for clause in lists for literal in clause), default=0))
    lines = "".join(" ".join(map(str, [*clause, 0])) + "\n" for clause in lists)
    return parse(f"p cnf {top} {len(lists)}\n{lines}", "cnf", **options)


def as_puzzle(source: PuzzleLike) -> Puzzle:
    if isinstance(source, Puzzle):
        return source
    if isinstance(source, HasPuzzle):
        return source._puzzle()
    if isinstance(source, os.PathLike):
        return read(source)
    if isinstance(source, str):
        try:
            return parse(source)
        except Error as error:
            if os.path.isfile(source):
                raise Error(
                    f"{source!r} was taken as a puzzle's text; puzzlesat.read opens a file"
                ) from error
            raise
    if isinstance(source, Graph):
        return coloring(source)
    if isinstance(source, bytes) or not isinstance(source, Iterable):
        raise TypeError(f"a puzzle cannot be made of {type(source).__name__}")
    return sudoku(source)
