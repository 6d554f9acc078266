"""What the worksheet, the solution, the feedback and the class report share."""

import datetime
import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from reportgen.classroom.homework import Box, Homework, Question
from reportgen.report.blocks import Block, Document, Matrix, Notation, Paragraph, Section
from reportgen.report.notation import notation
from reportgen.report.words import Words

_SYMBOLS = {
    "xtx": "X′X",
    "xty": "X′y",
    "xtx_inverse": "(X′X)⁻¹",
    "coefficients": "β̂ = (X′X)⁻¹X′y",
    "fitted": "ŷ = Xβ̂",
    "residuals": "û = y − Xβ̂",
    "rss": "û′û",
    "sigma2": "σ̂² = û′û / (n − k)",
    "covariance": "V = σ̂²(X′X)⁻¹",
    "std_errors": '"<se>"(β̂) = √"diag"(σ̂²(X′X)⁻¹)',
    "tss": '"<tss>"',
    "ess": '"<ess>"',
    "r_squared": 'R² = "<ess>" / "<tss>"',
    "adj_r_squared": "R²_{<adjusted>}",
    "t_statistics": 't = β̂ / "<se>"(β̂)',
    "f_statistic": "F",
    "confidence_interval": 'β̂ ∓ t* "<se>"(β̂)',
    "prediction": "ŷ_{0} = X_{0}β̂",
    "vif": '"<vif>"',
    "breusch_pagan": '"BP"',
}
_TILE_ROWS, _TILE_COLUMNS = 15, 5


def left_side(topic: str, words: Words) -> Notation:
    """A step's symbols and an equals sign. <se> and the like stand for the language's abbreviations."""
    text = _SYMBOLS[topic]
    for name in ("walkthrough.se", "walkthrough.tss", "walkthrough.ess", "symbols.adjusted", "symbols.vif"):
        text = text.replace(f"<{name.partition('.')[2]}>", words(name))
    return notation(f"{text} = ")


def step_phrase(topic: str, intercept: bool) -> str:
    """The key of a step's usual words. Without an intercept, sums of squares are about zero."""
    uncentred = not intercept and topic in ("tss", "ess", "r_squared")
    return f"topics.{topic}.{'uncentred' if uncentred else 'text'}"


def joined(pieces: Iterable[Notation | Matrix]) -> list[Notation | Matrix]:
    """An equation's pieces, with neighbouring symbols as one."""
    merged: list[Notation | Matrix] = []
    for piece in pieces:
        if isinstance(piece, Notation) and merged and isinstance(last := merged[-1], Notation):
            merged[-1] = Notation([*last.runs, *piece.runs])
        else:
            merged.append(piece)
    return merged


def plain(text: str) -> Notation:
    """Words, or a user's text, within an equation."""
    return Notation([(text, "")])


def tiles(question: Question) -> Iterator[list[list[Box]]]:
    """The numeric boxes as rows, in pieces that each fit on a page."""
    lines = [list(row) for _, row in itertools.groupby(question.number_boxes, lambda box: box.row)]
    for top in range(0, len(lines), _TILE_ROWS):
        for left in range(0, len(lines[0]), _TILE_COLUMNS):
            yield [line[left : left + _TILE_COLUMNS] for line in lines[top : top + _TILE_ROWS]]


def entries(tile: Sequence[Sequence[Box]], texts: dict[str, str]) -> Notation | Matrix:
    """The texts of a tile's boxes as a matrix. A single number needs no brackets."""
    if len(tile) == len(tile[0]) == 1:
        return plain(texts[tile[0][0].name])
    return Matrix([[texts[box.name] for box in column] for column in zip(*tile, strict=True)], "")


def amount(value: float, words: Words) -> str:
    return words.numerals.short(round(value, 2), 8)


def number(value: float, figures: int, words: Words) -> str:
    """A number without thousands marks, which a student could take for their own decimal mark."""
    return replace(words.numerals, thousands="").short(value, figures)


def points(value: float, words: Words) -> str:
    return words("homework.points", count=value, points=amount(value, words))


def heading(place: int, question: Question, words: Words) -> str:
    return f"{place}. {question.lead or words(f'topics.{question.topic}.lead')}"


def rubric(question: Question, words: Words) -> Iterator[Block]:
    for criterion in question.rubric:
        yield Paragraph(f"{criterion.text} ({points(criterion.points, words)})", style="item")


def document(
    homework: Homework, subtitle: str, sections: Sequence[Section], date: datetime.date, **more: Any
) -> Document:
    title, words = homework.title, homework.words
    return Document(title, sections, words, date, subtitle, homework.author, homework.paper, contents=False, **more)
