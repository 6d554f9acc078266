"""Errors that users can act on. Each says where, what, and what to do, and carries its exit code."""

import errno
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

T = TypeVar("T")


class ReportError(Exception):
    """A failure that is not a bug: shown as its message alone, with no traceback."""

    exit_code = 1

    def reworded(self, message: str) -> "ReportError":
        """A copy with another message. A subclass becomes its base in this module, as it may take other arguments."""
        error: ReportError = next(kind for kind in type(self).__mro__ if kind.__module__ == __name__)(message)
        error.__cause__ = self.__cause__
        return error


class BugError(ReportError):
    """Any other exception, with its traceback as text, so that it can cross processes, be stored and be mailed."""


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


def attempt(action: Callable[..., T], *arguments: Any) -> T | ReportError:
    """Call the action, and return its error rather than raise it."""
    try:
        return action(*arguments)
    except Exception as error:
        return as_report_error(error)


def as_report_error(error: BaseException) -> ReportError:
    """Any exception as a ReportError. Ours lose their traceback, which would keep a report's data in memory."""
    import traceback
    from concurrent.futures import BrokenExecutor

    if isinstance(error, ReportError):
        return error.reworded(str(error))
    if isinstance(error, BrokenExecutor):
        return OutputError(
            "the process that was making this report died. It may have run out of memory: run with fewer --jobs, "
            "or on a larger machine."
        )
    # Each library has its own exception for a temporary file that it could not write, so try writing one.
    if (isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)) or not _has_temporary_space():
        return OutputError(
            "could not write a temporary file. Free some space in the temporary folder, or name another in TMPDIR."
        )
    trace = "".join(traceback.format_exception(error)).rstrip()
    bug = BugError(f"this is a bug in reportgen. Please report it, with these lines:\n{trace}")
    bug.__cause__ = error
    return bug


def _has_temporary_space() -> bool:
    import tempfile

    try:
        with tempfile.TemporaryFile() as file:
            file.write(bytes(1_000_000))
    except OSError:
        return False
    return True


def exit_code(errors: Iterable[ReportError]) -> int:
    """Of several errors, the lowest code: a bug before a bad config, and that before bad data."""
    return min((error.exit_code for error in errors), default=0)


def counted(count: int, noun: str) -> str:
    """For a message: 1 row, or 2,000 rows."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to an error: the nearest choice, or else the first few."""
    import difflib

    by_folded = {choice.casefold(): choice for choice in choices}
    if nearest := difflib.get_close_matches(word.casefold()[:200], by_folded, n=1):
        return f' Did you mean "{by_folded[nearest[0]]}"?'
    names = list(by_folded.values())
    end = ", …" if len(names) > 20 else "."
    return f" Choose from: {', '.join(names[:20])}{end}" if names else ""
