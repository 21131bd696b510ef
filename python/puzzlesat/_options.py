"""Keyword arguments as the options of the command line, where `var_order="mrv"` is `--var-order mrv`."""

import os
import shlex
from collections.abc import Iterable, Mapping
from typing import SupportsFloat, TypeAlias

from . import _core
from ._errors import Error

Option: TypeAlias = str | SupportsFloat | os.PathLike[str] | Iterable[str | int] | None
"""`None` leaves the default. A switch takes a bool."""

MOST_THREADS = 1024


def _text(value: Option) -> str:
    if isinstance(value, bool) or getattr(value, "dtype", None) == "bool":
        return "on" if value else "off"
    if isinstance(value, Iterable) and not isinstance(value, str):
        return ",".join(map(str, value))
    return str(value)


def by_name(options: Mapping[str, Option]) -> dict[str, str]:
    return {name.replace("_", "-"): _text(value) for name, value in options.items() if value is not None}


def as_arguments(options: Mapping[str, Option]) -> str:
    return shlex.join(f"--{name}={text}" for name, text in by_name(options).items())


def for_search(time_limit: float | None, threads: int, options: Mapping[str, Option]) -> _core.Options:
    if not 1 <= threads <= MOST_THREADS:
        raise Error(f"threads must be from 1 to {MOST_THREADS}")
    return _core.Options(as_arguments(options), time_limit, threads)


def positive(name: str, number: int | None) -> int | None:
    if number is not None and not 1 <= number < 2**64:
        raise Error(f"{name} must be 1 or more, and below 2**64")
    return number
