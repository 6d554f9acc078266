"""Paths into the results JSON, such as `models.Full.coefficients.educ.p_value`. A list's entries count from 1."""

import re
from collections.abc import Iterable
from typing import Any

from reportgen.errors import suggest
from reportgen.expressions.syntax import fold

Address = tuple[str | int, ...]
"""The keys and list positions that a path stands for."""


class QuestionError(ValueError):
    """A question that cannot be asked, such as a path that leads nowhere. The caller adds the file and line."""


def first_key(path: str, keys: Iterable[str]) -> tuple[str, str]:
    """The key that the path starts with, and the rest. A key may hold dots itself, so the longest is taken."""
    options = list(keys)
    ends = [len(path), *(gap.start() for gap in reversed(list(re.finditer(r"[.\[]", path))))]
    for end in ends:
        if (key := _matching_key(path[:end], options)) is not None:
            return key, path[end:].removeprefix(".")
    word = re.split(r"[.\[]", path)[0]
    raise QuestionError(f'there is no "{word}" there.{suggest(word, options)}')


def locate(path: str, results: Any) -> Address:
    if not path:
        return ()
    if isinstance(results, dict):
        key, rest = first_key(path, results)
        return key, *locate(rest, results[key])
    if not isinstance(results, list):
        raise QuestionError(f'nothing lies under the part before "{path}". End the path there.')
    place = re.fullmatch(r"\[?(\d{1,9})[\],]?\.? ?(.*)", path)
    if not place or not 1 <= int(place[1]) <= len(results):
        raise QuestionError(f'"{path}" should start with a place in a list of {len(results)}, counted from 1.')
    return int(place[1]) - 1, *locate(place[2], results[int(place[1]) - 1])


def lookup(results: Any, address: Address) -> Any:
    """What stands at the address, or None. The results may be a student's, and so of any shape."""
    for step in address:
        if isinstance(step, str) and isinstance(results, dict):
            results = results.get(_matching_key(step, results))
        elif isinstance(step, int) and isinstance(results, list) and step < len(results):
            results = results[step]
        else:
            return None
    return results


def number_at(results: Any, address: Address) -> float | None:
    value = lookup(results, address)
    return float(value) if type(value) in (int, float) and abs(value) < 1e300 else None


def model_of(results: Any, address: Address) -> str:
    """The name of the model that a number comes from (of a comparison, the full one), or "" for a descriptive."""
    return str(address[1] if address[0] == "models" else lookup(results, (*address[:2], "full")) or "")


def _matching_key(name: str, keys: Iterable[str]) -> str | None:
    """The key itself, or the only one that differs from it in case, spaces or backticks."""
    if name in keys:
        return name
    folded = re.sub("[ `]", "", fold(name))
    matches = [key for key in keys if re.sub("[ `]", "", fold(key)) == folded]
    return matches[0] if len(matches) == 1 else None
