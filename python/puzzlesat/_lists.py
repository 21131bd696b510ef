"""The caller's collections as lists. Python's own iteration would take a dict's keys, or a data frame's labels."""

from collections.abc import Iterable, Mapping
from typing import Any


def is_collection(thing: object) -> bool:
    return isinstance(thing, Iterable) and not isinstance(thing, str | bytes)


def as_list(items: Any) -> list[Any]:
    """Of a data frame, the rows."""
    if isinstance(items, Mapping):
        raise TypeError("expected a list, and a dict could mean its keys or its values: pass one of those")
    return list(items.__array__().tolist() if hasattr(items, "__array__") else items)


def in_order(items: Any) -> list[Any]:
    """For where places matter."""
    if isinstance(items, set | frozenset):
        raise TypeError("expected a list, and a set has no order")
    return as_list(items)
