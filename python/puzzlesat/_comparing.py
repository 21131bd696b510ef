import json
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from . import _core
from ._lists import as_list
from ._options import Option, as_arguments, for_search, positive
from ._puzzles import Puzzle
from ._reading import Graph, HasPuzzle, PuzzleLike, as_puzzle

_WHOLE = (Puzzle, HasPuzzle, str, os.PathLike, Graph)


def _each_puzzle(puzzles: PuzzleLike | Iterable[PuzzleLike]) -> Iterable[PuzzleLike]:
    """A list of numbers, or of rows of numbers that make a square, is one grid."""
    if isinstance(puzzles, _WHOLE) or not isinstance(puzzles, Iterable):
        return [puzzles]
    items = as_list(puzzles)
    if not items or isinstance(items[0], _WHOLE):
        return items
    if not isinstance(items[0], Iterable):
        return [items]
    first = list(items[0])
    return [items] if len(first) == len(items) and not isinstance(first[0], Iterable) else items


def _text_of(configuration: str | Mapping[str, Option]) -> str:
    return configuration if isinstance(configuration, str) else as_arguments(configuration)


def _row(
    number: int, record: dict[str, Any], run: dict[str, Any], names: Mapping[str, str]
) -> dict[str, Any]:
    row: dict[str, Any] = {"puzzle": number, "name": record["name"], "agree": record["agree"]}
    row |= {key: value for key, value in run.items() if not isinstance(value, list | dict)}
    row["configuration"] = names.get(run["configuration"], run["configuration"])
    row.update(run.get("stats", {}))
    return row


def compare(
    puzzles: PuzzleLike | Iterable[PuzzleLike],
    configurations: Mapping[str, str | Mapping[str, Option]] | Sequence[str | Mapping[str, Option]] = (),
    *,
    presets: str | Sequence[str] = (),
    repeats: int | None = None,
    count: bool = False,
    limit: int | None = None,
    reference: bool = True,
    time_limit: float | None = None,
    **options: Option,
) -> list[dict[str, Any]]:
    """Runs each configuration on each puzzle, as the command does, and checks the answers against each other.

    Configurations are options by name, `{"FC": {"inference": "fc"}}`, or texts as `--with` takes them. Unless
    `reference` is false, a SAT run without presolve is added where there is none. The time limit is for each run,
    and is 5 s by default. The result has a flat row for each run, ready for `pandas.DataFrame`.
    """
    names: dict[str, str] = {}
    if isinstance(configurations, Mapping):
        # Any text may be a name here, and not so on the command line.
        names = {f"c{number}": name for number, name in enumerate(configurations)}
        texts = map(_text_of, configurations.values())
        stated = [f"{key}: {text}" for key, text in zip(names, texts, strict=True)]
    else:
        stated = [configurations] if isinstance(configurations, str) else list(map(_text_of, configurations))
    rows = []
    for number, puzzle in enumerate(_each_puzzle(puzzles)):
        line = _core.compare(
            as_puzzle(puzzle)._core,
            stated,
            [presets] if isinstance(presets, str) else list(presets),
            positive("repeats", repeats),
            count,
            positive("limit", limit),
            reference,
            for_search(time_limit, 1, options),
        )
        record = json.loads(line)
        if not record["agree"]:
            warnings.warn(f"the runs on puzzle {number} disagree: {record['message']}", RuntimeWarning, 2)
        rows += [_row(number, record, run, names) for run in record["runs"]]
    return rows
