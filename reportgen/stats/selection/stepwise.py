"""Stepwise and best-subset selection among a formula's terms. It works on the R factor, and never reads a row."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import inf, isnan, log, nan
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import special

from reportgen.stats.arrays import Positions, lengths, quiet, ratio
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.estimators.rank import Span, triangle_of
from reportgen.stats.results import Array
from reportgen.stats.selection.results import Selection, Step
from reportgen.stats.selection.subsets import all_subsets

P_ENTER, P_LEAVE = 0.1, 0.3
_TIE = 1e-7


@dataclass(frozen=True)
class _Model:
    terms: tuple[int, ...]
    rank: int
    rss: float


@dataclass(frozen=True)
class _Factored(_Model):
    """A model with its QR factorization, from which each move of one term is scored without a refit."""

    span: Span
    """The span of the model's columns. The other columns and the response are projected on it."""
    places: Positions
    """Where each column stands in the span."""


@quiet
def select(fit: LeastSquares, method: str) -> Selection:
    """Selection by AIC or BIC equals R's `step`; by p, it is olsrr's rule on the F tests of `add1` and `drop1`."""
    search = _Search(fit, penalty=2.0 if method.endswith("aic") else log(fit.n))
    final, steps = search.best_subset() if method == "best_subset" else search.stepwise(*method.split("_"))
    last = search.step("best", final.terms, final)
    return Selection(last.terms, last.aic, last.bic, last.cp, tuple(steps))


class _Search:
    """A term is known by its position in `terms`. An interaction `needs` its lower-order terms (marginality)."""

    def __init__(self, fit: LeastSquares, penalty: float) -> None:
        self.fit, self.penalty, design = fit, penalty, fit.design
        self.terms = design.terms[design.intercept :]
        self.forced = [0] if design.intercept else []
        """The columns that every model has."""
        self.columns = [list(range(design.width)[design.places[term]]) for term in self.terms]
        self.matrix, self.noise, self.tolerance = fit.condensed
        self._share_constant()
        self.needs = [{at for at, other in enumerate(self.terms) if term.contains(other)} for term in self.terms]

    def _share_constant(self) -> None:
        """Without an intercept, the first factor's dummies span the constant. Give that column to the other factors."""
        factors = [at for at, term in enumerate(self.terms) if len(term.variables) == 1 and term.variables[0].levels]
        if self.forced or len(factors) < 2:
            return
        dummies, width = self.columns[factors[0]], self.fit.design.width
        self.matrix, self.noise, self.tolerance = (
            np.insert(values, width, values[..., dummies].sum(axis=-1), axis=-1)
            for values in (self.matrix, self.noise, self.tolerance)
        )
        for factor in factors[1:]:
            self.columns[factor].append(width)

    def rss(self, extra_ss: float) -> float:
        """A submodel's RSS, from the extra sum of squares that the full model explains beyond it."""
        return self.fit.rss + extra_ss if extra_ss > self.fit.noise**2 else self.fit.rss

    def factored(self, terms: Sequence[int]) -> _Factored:
        chosen = dict.fromkeys([*self.forced, *(column for term in terms for column in self.columns[term])])
        order = [*chosen, *(column for column in range(self.matrix.shape[1]) if column not in chosen)]
        span = Span(triangle_of(self.matrix[:, order]), len(chosen), self.noise[order], self.tolerance[order])
        residual = span.outside[:, -1]
        return _Factored(tuple(terms), span.rank, self.rss(float(residual @ residual)), span, np.argsort(order))

    def additions(self, current: _Factored) -> Iterator[_Model]:
        """Each model with one more term that adds to the rank, and leaves a residual degree of freedom."""
        span, present = current.span, set(current.terms)
        residual, norms = span.outside[:, -1], lengths(span.outside)
        is_new = norms > span.tolerance + span.noise
        units = span.outside / np.where(is_new, norms, inf)
        extra_ss_after = lengths(residual[:, None] - units * (residual @ units)) ** 2
        for term, columns in enumerate(self.columns):
            if term in present or not self.needs[term] <= present:
                continue
            places = [*current.places[columns], -1]
            if len(columns) == 1:
                gained, extra_ss = int(is_new[places[0]]), float(extra_ss_after[places[0]])
            else:
                triangle = triangle_of(span.outside[:, places])
                added = Span(triangle, len(columns), span.noise[places], span.tolerance[places])
                gained, extra_ss = added.rank, float(added.outside[:, -1] @ added.outside[:, -1])
            if gained and current.rank + gained < self.fit.n:
                yield _Model((*current.terms, term), current.rank + gained, self.rss(extra_ss))

    def removals(self, current: _Factored) -> Iterator[_Model]:
        """Each model with one term fewer. A lone column's sum of squares is bⱼ² / (X'X)⁻¹ⱼⱼ."""
        span, response = current.span, current.span.inside[:, -1]
        needed = set().union(*(self.needs[term] for term in current.terms))
        uses = Counter(column for term in current.terms for column in self.columns[term])
        column_ss = (span.inverse @ response / lengths(span.inverse.T)) ** 2
        for position, term in enumerate(current.terms):
            if term in needed:
                continue
            places = [current.places[column] for column in self.columns[term] if uses[column] == 1]
            if len(places) == 1 and not len(span.aliased):
                df, term_ss = 1, float(column_ss[places[0]])
            else:
                restrictions = span.aliasing.restrictions(np.isin(np.arange(span.count), places))
                effects = response @ np.linalg.qr((restrictions @ span.inverse).T)[0]
                df, term_ss = len(restrictions), float(effects @ effects)
            others = current.terms[:position] + current.terms[position + 1 :]
            if current.rank > df:
                yield _Model(others, current.rank - df, self.rss(current.rss - self.fit.rss + term_ss))

    def scores(self, ranks: NDArray[Any], rss: Array) -> Array:
        """AIC or BIC but for a constant. Exact fits tie on their sums of squares, so the smallest wins."""
        scores = self.fit.n * np.log(np.maximum(rss, max(self.fit.noise**2, 1e-300))) + self.penalty * ranks
        return np.where(ranks > 0, scores, inf)

    def best(self, models: Sequence[_Model]) -> _Model:
        """The model with the lowest criterion; of those that tie, the first."""
        scores = self.scores(np.array([model.rank for model in models]), np.array([model.rss for model in models]))
        return models[int(np.argmax(scores <= scores.min() + _TIE))]

    def f_test(self, one: _Model, other: _Model) -> tuple[float, float]:
        """The partial F statistic of two nested models, in either order, and its p-value."""
        small, large = (one, other) if one.rank < other.rank else (other, one)
        df, df_residual = large.rank - small.rank, self.fit.n - large.rank
        if not df or not df_residual:
            return nan, nan
        gain = max(small.rss - large.rss, 0.0) / df
        if not large.rss:
            return (inf, 0.0) if gain else (0.0, 1.0)
        statistic = gain / (large.rss / df_residual)
        return statistic, float(special.fdtrc(df, df_residual, statistic))

    def by_criterion(self, current: _Factored, direction: str) -> _Model:
        smaller = list(self.removals(current)) if direction != "forward" else []
        if redundant := [model for model in smaller if model.rank == current.rank]:
            return redundant[-1]
        return self.best([current, *smaller, *(self.additions(current) if direction != "backward" else [])])

    def by_p(self, current: _Factored, direction: str) -> _Model:
        models = self.additions(current) if direction == "forward" else self.removals(current)
        tests = {model: self.f_test(current, model) for model in models}
        # Rounded, so that of two equivalent terms the earlier moves; F decides among p-values too small to differ.
        p = {model: float(f"{p_value:.9e}") for model, (_, p_value) in tests.items() if not isnan(p_value)}
        if direction == "forward":
            best = min(p, key=lambda model: (p[model], -tests[model][0] if p[model] == 0 else 0), default=None)
            return best if best and p[best] <= P_ENTER else current
        worst = max(p, key=lambda model: p[model], default=None)
        return worst if worst and p[worst] > P_LEAVE else current

    def stepwise(self, direction: str, criterion: str) -> tuple[_Model, list[Step]]:
        current = self.factored(range(len(self.terms)) if direction == "backward" else ())
        steps = [self.step("start", current.terms, current)]
        choose = self.by_p if criterion == "p" else self.by_criterion
        turns = ["forward", "backward"] if (direction, criterion) == ("both", "p") else [direction]
        # A round that changes nothing ends the search, and so does one that returns to an earlier model.
        visited: set[frozenset[int]] = set()
        while frozenset(current.terms) not in visited:
            visited.add(frozenset(current.terms))
            for turn in turns:
                chosen = choose(current, turn)
                if moved := set(chosen.terms) ^ set(current.terms):
                    action = "add" if moved <= set(chosen.terms) else "drop"
                    _, p_value = self.f_test(current, chosen)
                    current = self.factored(chosen.terms)
                    steps.append(self.step(action, moved, current, p_value))
        return current, steps

    def best_subset(self) -> tuple[_Model, list[Step]]:
        """The best model by BIC, and a step for the best of each size. Bit t of a subset says that it has term t."""
        subsets, ranks, extra_ss = all_subsets(self.matrix, self.forced, self.columns, self.tolerance + self.noise)
        scores, all_terms = self.scores(ranks, self.fit.rss + extra_ss), range(len(self.terms))
        scores[(ranks >= self.fit.n) & (subsets > 0)] = inf
        for term, needs in enumerate(self.needs):
            for needed in needs:
                scores[(subsets >> term & 1) > (subsets >> needed & 1)] = inf
        sizes, best = np.bitwise_count(subsets), []
        for size in range(len(self.terms) + 1):
            of_size = np.flatnonzero(sizes == size)
            if (lowest := scores[of_size].min()) < inf:
                chosen = int(subsets[of_size[scores[of_size] <= lowest + _TIE]].min())
                best.append(self.factored([term for term in all_terms if chosen >> term & 1]))
        best = best or [self.factored(all_terms)]
        return self.best(best), [self.step("best", model.terms, model) for model in best]

    def step(self, action: str, terms: Iterable[int], model: _Model, p_value: float = nan) -> Step:
        fit = self.fit
        ess = max(fit.tss - model.rss, 0.0) if model.rank > len(self.forced) else 0.0
        r_squared, adjusted = fit.r_squared(model.rss, ess, model.rank)
        _, aic, bic = fit.criteria(model.rss, model.rank)
        sigma = ratio(model.rss, fit.n - model.rank) ** 0.5
        cp = ratio(model.rss, fit.variance) - fit.n + 2 * model.rank
        names = tuple(self.terms[term].name for term in terms)
        return Step(action, names, model.rss, ess, r_squared, adjusted, sigma, aic, bic, cp, p_value)
