"""One model's worked sheet: numbered steps, and matrices with their names."""

import itertools
from collections.abc import Iterable
from typing import Any

import numpy as np

from reportgen.report.blocks import Equations, Matrix, Notation, Paragraph
from reportgen.report.context import Context
from reportgen.report.notation import matrix, notation
from reportgen.report.numerals import magnitude
from reportgen.results import ModelResults
from reportgen.stats.results import Matrices
from reportgen.stats.walkthrough.results import Steps

Equation = list[Notation | Matrix]
_FIGURES, _MOST_FIGURES, _SOUND_FIGURES = 7, 11, 4
_NOISE = 1e-13
"""An entry this small, beside the largest of its row and that of its column, is what rounding left of a zero."""


def figures_needed(steps: Steps, held: Matrices) -> int:
    """An inverse loses about as many digits as its variance inflation factors have. A few sound ones must be left."""
    pairs = [(held.xtx, held.xtx_inverse)]
    if steps.first_stage:
        pairs.append((steps.first_stage.ztz, steps.first_stage.ztz_inverse))
    inflation = max(float(products.diagonal() @ inverse.diagonal()) for products, inverse in pairs)
    return min(max(magnitude(inflation) + 2 + _SOUND_FIGURES, _FIGURES), _MOST_FIGURES)


def line(*equations: str) -> Equations:
    return Equations([[notation(text)] for text in equations])


class Sheet:
    def __init__(self, context: Context, model: ModelResults, figures: int) -> None:
        """`figures` are the significant digits of each matrix but those with a row for each row of the data."""
        self.context, self.model, self.words, self.figures = context, model, context.words, figures
        self.response = context.response(model)
        self._numbers = itertools.count(1)

    def step(self, key: str, *more: str, **values: Any) -> Paragraph:
        lead = f"{next(self._numbers)}. {self.words(f'walkthrough.{key}.lead')}"
        return Paragraph(" ".join((self.words(f"walkthrough.{key}.text", **values), *more)), lead, "leads")

    def shown(self, name: str, values: Any, *shape: int, ems: float = 42) -> Equation:
        figures = _FIGURES if shape else self.figures
        return [notation(f"{name} = "), matrix(_tidy(values), self.context.numerals, shape or None, ems, figures)]

    def tall(self, name: str, values: Any, ems: float = 32) -> Equation:
        """A matrix or vector with a row for each of the model's rows."""
        return self.shown(name, values, self.model.fit.n, np.size(values[0]), ems=ems)

    def number(self, value: float) -> str:
        """In the notation, where quotes keep it upright."""
        return f'"{self.context.numerals.short(value)}"'

    def word(self, key: str) -> str:
        return f'"{self.words(f"walkthrough.{key}")}"'

    def names(self, terms: Iterable[str]) -> str:
        return self.words.join((self.context.coefficient(self.model, term) for term in terms), 12)

    def left_out(self) -> list[str]:
        """A sentence on the terms that cannot be estimated, if there are any."""
        return [self.words("walkthrough.left_out", names=self.names(self.model.aliased))] if self.model.aliased else []

    def weighted(self, key: str) -> list[str]:
        """A sentence on the weights, if there are any."""
        weights = self.model.weights
        return [self.words(f"walkthrough.{key}", weights=self.context.label(weights))] if weights else []


def _tidy(values: Any) -> Any:
    values = np.asarray(values, float).reshape(len(values), -1)
    sizes = np.nan_to_num(np.abs(values))
    return np.where(sizes < _NOISE * np.minimum(sizes.max(axis=0), sizes.max(axis=1, keepdims=True)), 0.0, values)
