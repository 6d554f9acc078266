"""A failure as a plain value, which can cross processes, be stored and be mailed."""

import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from reportgen.errors import ReportError

T = TypeVar("T")


@dataclass(frozen=True)
class Failure:
    code: int
    message: str

    @classmethod
    def of(cls, error: BaseException) -> "Failure":
        if isinstance(error, ReportError):
            return cls(error.exit_code, str(error))
        trace = "".join(traceback.format_exception(error)).rstrip()
        return cls(1, f"this is a bug in reportgen. Please report it, with these lines:\n{trace}")


def attempt(action: Callable[..., T], *arguments: Any, **options: Any) -> T | Failure:
    try:
        return action(*arguments, **options)
    except Exception as error:
        return Failure.of(error)


def exit_code(codes: Iterable[int]) -> int:
    """Of several failures, the lowest code: a bug before a bad config, and that before bad data."""
    return min(filter(None, codes), default=0)
