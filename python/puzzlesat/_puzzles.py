"""Puzzles and their solutions."""

import json
import math
import re
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import Any, Literal, TypeAlias

from . import _core

Form: TypeAlias = Literal["text", "line", "grid", "json", "svg", "dot", "fpuzzles", "link"]

GRID_KINDS = ("sudoku", "latin", "magic")


def _rows(cells: Sequence[int]) -> list[list[int]]:
    side = math.isqrt(len(cells))
    return [list(cells[start : start + side]) for start in range(0, len(cells), side)]


def _as_array(data: object, dtype: object) -> object:
    import numpy

    return numpy.array(data, dtype)  # type: ignore[call-overload]


class Puzzle:
    """A puzzle of any kind, from `read`, `parse`, `generate` or a function such as `queens`. It never changes."""

    def __init__(
        self,
        core: _core.Puzzle,
        nodes: Sequence[Hashable] | None = None,
        known_solution: _core.Solution | None = None,
    ) -> None:
        self._core = core
        self._nodes = nodes
        self._known_solution = known_solution

    @property
    def kind(self) -> str:
        return self._core.kind()

    @property
    def name(self) -> str:
        """Its file and line."""
        return self._core.name()

    @property
    def known_solution(self) -> "Solution | None":
        """The one that its generator made it from, if any."""
        return self._solution(self._known_solution) if self._known_solution else None

    @cached_property
    def fields(self) -> dict[str, Any]:
        """What `puzzlesat show --output json` says of it."""
        return dict(json.loads(self.draw("json")))

    def draw(self, form: Form = "text") -> str:
        return self._core.draw(form)

    def __str__(self) -> str:
        return self.draw().rstrip("\n")

    def __repr__(self) -> str:
        return f"<Puzzle {self.kind} from {self.name}>"

    def __array__(self, dtype: object = None, copy: object = None) -> object:
        if self.kind not in GRID_KINDS:
            raise TypeError(f"a puzzle of the kind {self.kind} is no grid of numbers")
        if not self._is_just_its_cells:
            raise TypeError(
                "an array would lose this puzzle's rules or marks; fields['cells'] has its givens"
            )
        return _as_array(_rows(self.fields["cells"]), dtype)

    @property
    def _is_just_its_cells(self) -> bool:
        return self.fields.keys().isdisjoint(("rules", "candidates"))

    def __reduce__(self) -> tuple[Any, ...]:
        known = self._known_solution and self._known_solution.values
        return _restored_puzzle, (self.kind, *self._core.archive(), self._nodes, known)

    def _solution(self, core: _core.Solution) -> "Solution":
        return Solution(self, core)

    def _picture(self, drawn: "Puzzle | Solution") -> str | None:
        """At half the size that suits paper."""
        most_variables = 64 * 64 if self.kind in GRID_KINDS else 200
        if not self._core.can_draw("svg") or self._core.variable_count() > most_variables:
            return None
        svg = drawn.draw("svg")
        size = r'(width|height)="([\d.]+)mm"'
        return re.sub(size, lambda m: f'{m[1]}="{float(m[2]) / 2:g}mm"', svg[svg.index("<svg") :], count=2)

    def _repr_svg_(self) -> str | None:
        return self._picture(self)


def _restored_puzzle(
    kind: str, text: str, options: dict[str, str], nodes: Sequence[Hashable] | None, known: list[int] | None
) -> Puzzle:
    core = _core.Reader.from_text(text, kind, options).only()
    return Puzzle(core, nodes, None if known is None else _core.Solution(known))


def _restored_solution(puzzle: Puzzle, values: list[int]) -> "Solution":
    return Solution(puzzle, _core.Solution(values))


class Solution:
    """A checked solution. It can be indexed, iterated and compared as its `data` can."""

    def __init__(self, puzzle: Puzzle, core: _core.Solution) -> None:
        self.puzzle = puzzle
        self._core = core

    @cached_property
    def data(self) -> Any:
        """A grid's rows, a dict of each vertex's colour, or else the `solution` of the JSON output."""
        kind = self.puzzle.kind
        if kind == "coloring":
            colours = self._core.values
            names = self.puzzle._nodes or self.puzzle.fields["vertices"]
            return dict(zip(names, colours, strict=True))
        stated = json.loads(self.draw("json"))["solution"]
        return _rows(stated) if kind in GRID_KINDS else stated

    def draw(self, form: Form = "text") -> str:
        return self.puzzle._core.draw_solution(self._core, form)

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, tuple) and self.puzzle.kind in GRID_KINDS:
            row, column = key
            return (
                [each[column] for each in self.data[row]]
                if isinstance(row, slice)
                else self.data[row][column]
            )
        return self.data[key]

    def __getattr__(self, name: str) -> Any:
        if name in ("keys", "values", "items") and isinstance(self.data, dict):
            return getattr(self.data, name)
        raise AttributeError(f"this solution has no attribute {name!r}")

    def __hash__(self) -> int:
        return hash(repr(self.data))

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored_solution, (self.puzzle, self._core.values)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.data)

    def __len__(self) -> int:
        return len(self.data)

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> Any:
        return self.data == (other.data if isinstance(other, Solution) else other)

    def __array__(self, dtype: object = None, copy: object = None) -> object:
        return _as_array(list(self.data.values()) if isinstance(self.data, dict) else self.data, dtype)

    def __str__(self) -> str:
        return self.draw().rstrip("\n")

    def __repr__(self) -> str:
        longest = 400
        text = repr(self.data)
        return f"Solution({text if len(text) <= longest else text[:longest] + ' ...'})"

    def _repr_svg_(self) -> str | None:
        return self.puzzle._picture(self)
