"""One model's worked sheet: numbered steps, and matrices with their names."""

import itertools
from collections.abc import Collection
from functools import cached_property
from typing import Any

import numpy as np

from reportgen.report.blocks import Equations, Matrix, Notation, Paragraph
from reportgen.report.context import ModelContext
from reportgen.report.notation import matrix, notation
from reportgen.report.numerals import magnitude
from reportgen.report.words import prose
from reportgen.stats.results import Array

Equation = list[Notation | Matrix]
_FIGURES, _MOST_FIGURES, _SOUND_FIGURES = 7, 11, 4
_NOISE = 1e-13
"""An entry this small, beside the largest of its row and that of its column, is what rounding left of a zero."""


def equations(*texts: str) -> Equations:
    return Equations([[notation(text)] for text in texts])


class Sheet:
    def __init__(self, context: ModelContext) -> None:
        model = context.model
        matrices = model.steps and (model.matrices or model.steps.regression)
        assert model.steps and matrices
        self.context, self.model, self.words = context, model, context.words
        self.steps, self.matrices = model.steps, matrices
        self._numbers = itertools.count(1)

    @cached_property
    def figures(self) -> int:
        """The significant digits of a small matrix. An inverse loses about as many as its VIFs have."""
        pairs = [(self.matrices.xtx, self.matrices.xtx_inverse)]
        if first := self.steps.first_stage:
            pairs.append((first.ztz, first.ztz_inverse))
        inflation = max(float(products.diagonal() @ inverse.diagonal()) for products, inverse in pairs)
        return min(max(magnitude(inflation) + 2 + _SOUND_FIGURES, _FIGURES), _MOST_FIGURES)

    def step(self, key: str, *more: str, **values: Any) -> Paragraph:
        """A numbered paragraph. `key` is a step, as `inverse`, or a variant, as `meat.clusters`; `more` follows it."""
        name, _, variant = key.partition(".")
        lead, text = self.say(f"{name}.lead"), self.say(f"{name}.{variant or 'text'}", **values)
        return Paragraph(prose(text, *more), f"{next(self._numbers)}. {lead}", "leads")

    def say(self, key: str, **values: Any) -> str:
        return self.words(f"walkthrough.{key}", response=self.context.response, n=self.model.fit.n, **values)

    def equation(self, name: str, values: Any, *shape: int, ems: float = 42) -> Equation:
        """`name = matrix`. `shape` is the whole matrix's, where `values` holds only its first and last rows."""
        figures = _FIGURES if shape else self.figures
        return [notation(f"{name} = "), matrix(_denoised(values), self.context.numerals, shape or None, ems, figures)]

    def small(self, named: dict[str, Any], ems: float = 42) -> Equations:
        """Matrices and vectors with a row for each coefficient."""
        return Equations([self.equation(name, values, ems=ems) for name, values in named.items()])

    def tall(self, named: dict[str, Array | None], ems: float = 32) -> Equations:
        """Matrices and vectors with a row for each of the model's rows. Those that the model lacks are None."""
        n, present = self.model.fit.n, {name: rows for name, rows in named.items() if rows is not None}
        return Equations([self.equation(name, rows, n, np.size(rows[0]), ems=ems) for name, rows in present.items()])

    def number(self, value: float) -> str:
        """A number for `notation`, in the quotes that keep it upright."""
        return f'"{self.context.numerals.short(value)}"'

    def columns(self, symbol: str, terms: Collection[str]) -> str:
        """A sentence that names a matrix's columns. An event's cohort dummies are only counted."""
        named = [term for term in terms if term in self.model.columns] if self.model.event else terms
        names = list(map(self.context.coefficient_label, named))
        if cells := len(terms) - len(names):
            names.append(self.say("cells", count=cells))
        return self.say("columns", x=symbol, columns=self.words.join(names, 12), count=len(terms))

    def left_out(self) -> str:
        """A sentence on the terms that cannot be estimated, if there are any."""
        return self.context.naming("walkthrough.left_out", self.model.aliased, 12)

    def weights(self, symbol: str = "") -> str:
        """A sentence on the weights, if there are any: which vector holds them, or else that they scale the rows."""
        weights = self.context.weights
        return self.say("weights" if symbol else "weighted", weights=weights, symbol=symbol) if weights else ""


def _denoised(values: Any) -> Any:
    values = np.asarray(values, float).reshape(len(values), -1)
    sizes = np.nan_to_num(np.abs(values))
    return np.where(sizes < _NOISE * np.minimum(sizes.max(axis=0), sizes.max(axis=1, keepdims=True)), 0.0, values)
