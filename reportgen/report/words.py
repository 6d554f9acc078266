"""The phrases of one language, from its one file in `languages/`."""

import datetime
import functools
import re
import string
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from reportgen.catalog import LANGUAGE_FOLDER
from reportgen.report.numerals import Numerals

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Words:
    """`words("models.title")` gives a phrase, with its {placeholders} filled in.

    A phrase written as `one:` and `other:` is chosen by its `count`. Numbers get the language's marks:
    a float has three significant digits, unless its placeholder names a method of `Numerals`, as `{r:share}` does.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self.phrases = _load(language)
        self.numerals = Numerals(self("marks.decimal"), self("marks.thousands"), self("marks.percent"))

    def __call__(self, key: str, /, **values: Any) -> str:
        if key not in self.phrases:
            key += ".one" if values.get("count") == 1 else ".other"
        phrase = self.phrases[key]
        if "list.and" in self.phrases:
            and_before_placeholder = rf" {self.phrases['list.and']} (?=\{{(\w+)\}})"
            phrase = re.sub(and_before_placeholder, lambda match: self._and(values[match[1]]), phrase)
        return phrase.format_map({name: self._shown(value, " " in phrase) for name, value in values.items()})

    def naming(self, key: str, names: Iterable[str], most: int = 8, last: str = "last", **values: Any) -> str:
        """A phrase that lists some `{names}`, each once, and may give their `{count}`. Empty where there are none."""
        distinct = list(dict.fromkeys(names))
        return self.counting(key, len(distinct), names=self.join(distinct, most, last), **values)

    def counting(self, key: str, count: float, **values: Any) -> str:
        """A phrase about `{count}` things. Empty where there are none."""
        return self(key, count=int(count), **values) if count > 0 else ""

    def placeholders(self, key: str) -> set[str]:
        """The names that a phrase takes; none where there is no such phrase."""
        return {name for _, name, _, _ in string.Formatter().parse(self.phrases.get(key, "")) if name}

    def _shown(self, value: Any, in_sentence: bool) -> Any:
        """A placeholder's value for print. A name that is also a one-letter word is quoted: in Spanish, y is "and"."""
        if type(value) is int:
            return self.numerals.integer(value)
        if isinstance(value, float):
            return _Number(value, self.numerals)
        if in_sentence and value in self.phrases["marks.letters"].split():
            return self.phrases["marks.quoted"].format(value)
        return value

    def _and(self, following: Any) -> str:
        """Some languages change "and" before certain sounds: Spanish writes "sal e ingreso"."""
        changes = re.match(self.phrases["list.and_changes_before"], str(following), re.IGNORECASE)
        return f" {self.phrases['list.and_becomes' if changes else 'list.and']} "

    def join(self, items: Iterable[str], most: int = 8, last: str = "last") -> str:
        """`a, b and c`; or `a, b or c` after a negation, with `last="nor"`. Items past `most` are only counted."""
        listed = list(items)
        if len(listed) > most:
            listed[most - 1 :] = [self("list.more", count=len(listed) - most + 1)]
        if len(listed) < 2:
            return "".join(listed)
        return self(f"list.{last}", first=", ".join(listed[:-1]), last=listed[-1])

    def date(self, day: datetime.date) -> str:
        month = self("date.months").split()[day.month - 1]
        return self("date.long", day=day.day, month=month, year=str(day.year))


def prose(*sentences: str) -> str:
    """The sentences as one paragraph, without the empty ones."""
    return " ".join(filter(None, sentences))


@dataclass(frozen=True)
class _Number:
    value: float
    numerals: Numerals

    def __format__(self, method: str) -> str:
        return getattr(self.numerals, method or "significant")(self.value)


@functools.cache
def _load(language: str) -> dict[str, str]:
    source = (LANGUAGE_FOLDER / f"{language}.yaml").read_text(encoding="utf-8")
    return dict(_flatten(yaml.load(source, _LOADER), ""))


def _flatten(tree: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for name, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
