"""Texts to the levels of a category: which spellings are one level, and in what order the levels stand."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence

from reportgen.data.table import BOOLEAN_LEVELS
from reportgen.data.tidy.numerals import parse_number
from reportgen.expressions.syntax import fold

_TRUTH = dict.fromkeys(("false", "falso", "faux", "falsch"), "FALSE")
_TRUTH |= dict.fromkeys(("true", "verdadero", "verdadeiro", "vrai", "wahr"), "TRUE")
_ANSWERS = {"yes", "no", "si", "sí", "sim", "não", "nao"}
_WORDS = re.compile(r"[^\W\d]{3}")
_MIXED = re.compile(r"[^\W\d]\d|\d[^\W\d]")


def alphabetical(level: str) -> tuple[str, str]:
    """A sort key that ignores case and accents."""
    return _plain_letters(level), level


def _plain_letters(level: str) -> str:
    plain = level if level.isascii() else re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", level))
    return plain.casefold()


def merge_spellings(counts: Mapping[str, int]) -> tuple[dict[str, str], list[str]]:
    """Each text's level, and the first set of texts that clash.

    Spaces and Unicode form never matter. Words that differ in case, or by a final stop, take their commonest
    spelling. Codes that do, as Aa and aa, may really differ: they stay apart, and are said to clash.
    """
    if counts and all(text.lower() in _TRUTH for text in counts):
        return {text: _TRUTH[text.lower()] for text in counts}, []
    levels = {text: " ".join(unicodedata.normalize("NFC", text).split()) for text in counts}
    # A program that holds whole numbers as floats writes 7.0 for 7.
    levels |= {text: text[:-2] for text in counts if text.endswith((".0", ",0")) and text[:-2] in counts}
    keys = [fold(level).removesuffix(".") for level in levels.values()]
    groups: dict[str, list[str]] = {key: [] for key, count in Counter(keys).items() if count > 1}
    for text, key in zip(levels, keys, strict=True):
        if key in groups:
            groups[key].append(text)
    clash: list[str] = []
    for key, texts in groups.items():
        if key in _ANSWERS or (_WORDS.search(key) and not _MIXED.search(key)):
            commonest = max(texts, key=lambda text: (counts[text], text.istitle()))
            levels |= dict.fromkeys(texts, levels[commonest])
        elif not clash:
            distinct = {levels[text]: text for text in texts}
            clash = list(distinct.values()) if len(distinct) > 1 else []
    return levels, clash


def in_order(levels: Sequence[str], decimal: str) -> Sequence[str]:
    if levels and set(levels) <= set(BOOLEAN_LEVELS):
        return BOOLEAN_LEVELS
    if any(parse_number(level, decimal) is None for level in levels):
        # This is the order of `alphabetical`, in half the time that comparing its pairs takes.
        return sorted(sorted(levels), key=_plain_letters)
    return sorted(levels, key=lambda level: (parse_number(level, decimal), level))


def could_include_na(levels: Sequence[str]) -> bool:
    """Whether NA might be one more code, as North America is beside EU. Beside M and F, or YES and NO, it is not."""
    return (
        all(re.fullmatch(r"[A-Z][A-Z0-9]{0,4}", level) for level in levels)
        and any(len(level) > 1 and level.isalpha() for level in levels)
        and not all(level.lower() in {*_TRUTH, *_ANSWERS} for level in levels)
    )
