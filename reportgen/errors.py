"""Errors that users can act on. Each says where, what, and what to do, and carries its exit code."""

from collections.abc import Iterable


class ReportError(Exception):
    """A failure that is not a bug: shown as its message alone, with no traceback."""

    exit_code = 1


class ConfigError(ReportError):
    """The config or the command line is wrong."""

    exit_code = 2


class DataError(ReportError):
    """The data cannot be read, or cannot support what the config asks."""

    exit_code = 3


class NoRowsError(DataError):
    """The source, or the filter, leaves no rows at all."""


class RequirementError(ReportError):
    """The data fell short of the config's `require`."""

    exit_code = 4


class OutputError(ReportError):
    """An output could not be made, written or sent."""

    exit_code = 5


class LockedError(ReportError):
    """Another run of the same config is in progress."""

    exit_code = 75


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to an error: the nearest choice, or else the first few."""
    import difflib

    by_folded = {choice.casefold(): choice for choice in choices}
    if nearest := difflib.get_close_matches(word.casefold()[:200], by_folded, n=1):
        return f' Did you mean "{by_folded[nearest[0]]}"?'
    shown = list(by_folded.values())
    return f" Choose from: {', '.join(shown[:20])}{', …' if len(shown) > 20 else '.'}" if shown else ""
