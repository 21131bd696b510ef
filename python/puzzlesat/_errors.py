class Error(ValueError):
    """The caller's mistake: a text that is no puzzle, an ill-formed model, or a bad option."""


class Unfinished(RuntimeError):
    """A limit came first, in a call whose result has no status to say so."""

    at_least: int = 0
    """From `count` and `solutions`: how many solutions were found by then."""


class PuzzleWarning(UserWarning):
    """A reader had to guess, or a generated puzzle is not all that was asked."""
