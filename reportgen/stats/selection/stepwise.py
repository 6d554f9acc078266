"""Stepwise and best-subset selection among a formula's terms. It works on the R factor, and never reads a row."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import inf, log, nan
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
    span: Span
    """Of its columns, with all the others and the response carried along."""
    places: Positions
    """Where each column stands in the span."""


@quiet
def select(fit: LeastSquares, method: str) -> Selection:
    """By AIC or BIC it equals R's `step`; by p, olsrr's rule on the F tests of `add1` and `drop1`."""
    search = _Search(fit, penalty=2.0 if method.endswith("aic") else log(fit.n))
    final, steps = search.best_subset() if method == "best_subset" else search.stepwise(*method.split("_"))
    last = search.step("best", final.terms, final)
    return Selection(last.terms, last.aic, last.bic, last.cp, tuple(steps))


class _Search:
    """A term is known by its position in `terms`. `needs` holds, for each, those that it is an interaction of."""

    def __init__(self, fit: LeastSquares, penalty: float) -> None:
        self.fit, self.penalty, design = fit, penalty, fit.design
        self.terms = design.terms[design.intercept :]
        self.always = [0] if design.intercept else []
        self.columns = [list(range(design.width)[design.places[term]]) for term in self.terms]
        self.matrix, self.noise, self.tolerance = fit.condensed
        self._carry_constant()
        self.needs = [{at for at, other in enumerate(self.terms) if term.contains(other)} for term in self.terms]

    def _carry_constant(self) -> None:
        """Without an intercept, one factor has a dummy for every level. If it leaves, the next one does."""
        factors = [at for at, term in enumerate(self.terms) if len(term.variables) == 1 and term.variables[0].levels]
        if self.always or len(factors) < 2:
            return
        dummies, width = self.columns[factors[0]], self.fit.design.width
        self.matrix, self.noise, self.tolerance = (
            np.insert(values, width, values[..., dummies].sum(axis=-1), axis=-1)
            for values in (self.matrix, self.noise, self.tolerance)
        )
        for factor in factors[1:]:
            self.columns[factor].append(width)

    def rss(self, lost: float) -> float:
        """`lost` is the sum of squares that the full model explains and a smaller one does not."""
        return self.fit.rss + lost if lost > self.fit.noise**2 else self.fit.rss

    def factored(self, terms: Sequence[int]) -> _Factored:
        chosen = dict.fromkeys([*self.always, *(column for term in terms for column in self.columns[term])])
        order = [*chosen, *(column for column in range(self.matrix.shape[1]) if column not in chosen)]
        span = Span(triangle_of(self.matrix[:, order]), len(chosen), self.noise[order], self.tolerance[order])
        left = span.outside[:, -1]
        return _Factored(tuple(terms), span.rank, self.rss(float(left @ left)), span, np.argsort(order))

    def additions(self, current: _Factored) -> Iterator[_Model]:
        span, present = current.span, set(current.terms)
        left, sizes = span.outside[:, -1], lengths(span.outside)
        is_new = sizes > span.tolerance + span.noise
        units = span.outside / np.where(is_new, sizes, inf)
        remaining = lengths(left[:, None] - units * (left @ units)) ** 2
        for term, columns in enumerate(self.columns):
            if term in present or not self.needs[term] <= present:
                continue
            own = [*current.places[columns], -1]
            if len(columns) == 1:
                gained, lost = int(is_new[own[0]]), float(remaining[own[0]])
            else:
                added = Span(triangle_of(span.outside[:, own]), len(columns), span.noise[own], span.tolerance[own])
                gained, lost = added.rank, float(added.outside[:, -1] @ added.outside[:, -1])
            if gained and current.rank + gained < self.fit.n:
                yield _Model((*current.terms, term), current.rank + gained, self.rss(lost))

    def removals(self, current: _Factored) -> Iterator[_Model]:
        span, response = current.span, current.span.inside[:, -1]
        needed = set().union(*(self.needs[term] for term in current.terms))
        uses = Counter(column for term in current.terms for column in self.columns[term])
        singly = (span.inverse @ response / lengths(span.inverse.T)) ** 2
        for position, term in enumerate(current.terms):
            if term in needed:
                continue
            own = [current.places[column] for column in self.columns[term] if uses[column] == 1]
            if len(own) == 1 and not len(span.aliased):
                df, squares = 1, float(singly[own[0]])
            else:
                lost = span.aliasing.restrictions(np.isin(np.arange(span.count), own))
                along = response @ np.linalg.qr((lost @ span.inverse).T)[0]
                df, squares = len(lost), float(along @ along)
            others = current.terms[:position] + current.terms[position + 1 :]
            if current.rank > df:
                yield _Model(others, current.rank - df, self.rss(current.rss - self.fit.rss + squares))

    def scores(self, ranks: NDArray[Any], rss: Array) -> Array:
        """AIC or BIC but for a constant. Exact fits tie on their sums of squares, so the smallest wins."""
        scores = self.fit.n * np.log(np.maximum(rss, max(self.fit.noise**2, 1e-300))) + self.penalty * ranks
        return np.where(ranks > 0, scores, inf)

    def best(self, models: Sequence[_Model]) -> _Model:
        """Of those that tie, the first."""
        scores = self.scores(np.array([one.rank for one in models]), np.array([one.rss for one in models]))
        return models[int(np.argmax(scores <= scores.min() + _TIE))]

    def f_test(self, one: _Model, other: _Model) -> tuple[float, float]:
        small, large = (one, other) if one.rank < other.rank else (other, one)
        df, df_residual = large.rank - small.rank, self.fit.n - large.rank
        if not df or not df_residual:
            return nan, nan
        gain = max(small.rss - large.rss, 0.0) / df
        statistic = gain / (large.rss / df_residual) if large.rss else inf if gain else 0.0
        return statistic, float(special.fdtrc(df, df_residual, statistic))

    def by_criterion(self, current: _Factored, direction: str) -> _Model:
        smaller = list(self.removals(current)) if direction != "forward" else []
        if redundant := [model for model in smaller if model.rank == current.rank]:
            return redundant[-1]
        return self.best([current, *smaller, *(self.additions(current) if direction != "backward" else [])])

    def by_p(self, current: _Factored, direction: str) -> _Model:
        models = self.additions(current) if direction == "forward" else self.removals(current)
        # Rounded, so that of two equivalent terms the earlier moves; F decides among p-values too small to differ.
        tested = [(float(f"{p:.9e}"), f, model) for model in models for f, p in [self.f_test(current, model)] if p >= 0]
        if direction == "forward":
            best = min(tested, key=lambda test: (test[0], 0 if test[0] else -test[1]), default=None)
            return best[2] if best and best[0] <= P_ENTER else current
        worst = max(tested, key=lambda test: test[0], default=None)
        return worst[2] if worst and worst[0] > P_LEAVE else current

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
                    action, p_value = "add" if moved <= set(chosen.terms) else "drop", self.f_test(current, chosen)[1]
                    current = self.factored(chosen.terms)
                    steps.append(self.step(action, moved, current, p_value))
        return current, steps

    def best_subset(self) -> tuple[_Model, list[Step]]:
        members, ranks, lost = all_subsets(self.matrix, self.always, self.columns, self.tolerance + self.noise)
        scores, every = self.scores(ranks, self.fit.rss + lost), range(len(self.terms))
        scores[(ranks >= self.fit.n) & (members > 0)] = inf
        for term, needs in enumerate(self.needs):
            for needed in needs:
                scores[(members >> term & 1) > (members >> needed & 1)] = inf
        sizes, best = np.bitwise_count(members), []
        for size in range(len(self.terms) + 1):
            of_size = np.flatnonzero(sizes == size)
            if (lowest := scores[of_size].min()) < inf:
                chosen = int(members[of_size[scores[of_size] <= lowest + _TIE]].min())
                best.append(self.factored([term for term in every if chosen >> term & 1]))
        best = best or [self.factored(every)]
        return self.best(best), [self.step("best", model.terms, model) for model in best]

    def step(self, action: str, terms: Iterable[int], model: _Model, p_value: float = nan) -> Step:
        fit = self.fit
        ess = max(fit.tss - model.rss, 0.0) if model.rank > len(self.always) else 0.0
        r_squared, adjusted = fit.r_squared(model.rss, ess, model.rank)
        _, aic, bic = fit.criteria(model.rss, model.rank)
        sigma = ratio(model.rss, fit.n - model.rank) ** 0.5
        cp = ratio(model.rss, fit.variance) - fit.n + 2 * model.rank
        names = tuple(self.terms[term].name for term in terms)
        return Step(action, names, model.rss, ess, r_squared, adjusted, sigma, aic, bic, cp, p_value)
