import re
import string
import unicodedata
from typing import get_args

import pytest
from matplotlib.ft2font import FT2Font
from reading import DAY

from reportgen.config import spec
from reportgen.report.metrics import font_file
from reportgen.report.words import Words


def placeholders(language):
    found = {}
    for key, text in Words(language).phrases.items():
        if key.startswith("list.and"):
            continue
        names = {name for _, name, _, _ in string.Formatter().parse(text) if name}
        found.setdefault(re.sub(r"\.(one|other)$", "", key), set()).update(names)
    return found


@pytest.mark.parametrize("language", get_args(spec.Language))
def test_every_phrase_is_translated_with_the_same_placeholders(language):
    assert placeholders(language) == placeholders("en")


def test_every_test_figure_and_section_has_its_words():
    wanted = {f"tests.{name}.null" for name in get_args(spec.TestName)}
    wanted |= {f"figures.{name}.reading" for name in get_args(spec.FigureName) if name != "coefficients"}
    wanted |= {f"{name}.title" for name in get_args(spec.Section)}
    assert wanted <= set(Words("en").phrases)


@pytest.mark.parametrize("language", get_args(spec.Language))
def test_the_font_has_every_letter_of_our_own_phrases(language):
    letters = {ord(letter) for letter in unicodedata.normalize("NFD", "".join(Words(language).phrases.values()))}
    assert letters - {ord("\n")} <= set(FT2Font(font_file()).get_charmap())


def test_dates_and_lists_follow_the_language():
    assert Words("pt").date(DAY) == "9 de março de 2026"
    assert Words("es").join("bcd") == "b, c y d"
    assert [Words("es").join(["sal", last]) for last in ("Ingreso", "hierro")] == ["sal e Ingreso", "sal y hierro"]
    assert Words("en").join("bcdefg", 3) == "b, c and 4 more"


def test_a_variable_named_like_a_word_is_quoted():
    assert Words("es")("correlation.only", a="y", b="x", r="0,5") == "La correlación entre «y» y x es 0,5."


def test_a_placeholder_may_name_the_form_of_its_number(monkeypatch):
    words = Words("es")
    monkeypatch.setitem(words.phrases, "trial", "{size}; {r:share}; {part:percent}")
    assert words("trial", size=1.23456, r=0.99996, part=0.25) == "1,23; 0,99996; 25,0\u00a0%"
