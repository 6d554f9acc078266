"""Stepwise and best-subset selection among a formula's terms. It works on the R factor, and never reads a row."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf, log, nan

import numpy as np
from scipy import special

from reportgen.stats.arrays import lengths, quiet, ratio
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.estimators.rank import Span, triangle_of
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
class _Move:
    action: str
    term: int
    before: _Model
    after: _Model

    @property
    def df(self) -> int:
        return abs(self.after.rank - self.before.rank)


@quiet
def select(fit: LeastSquares, method: str) -> Selection:
    """By AIC or BIC it equals R's `step`; by p, olsrr's rule on the F tests of `add1` and `drop1`."""
    search = _Search(fit)
    direction, criterion = method.split("_")
    final, steps = search.best_subset() if method == "best_subset" else search.stepwise(direction, criterion)
    last = search.step("best", final.terms, final)
    return Selection(last.terms, last.aic, last.bic, last.cp, tuple(steps))


class _Search:
    def __init__(self, fit: LeastSquares) -> None:
        self.fit, design = fit, fit.design
        self.terms = design.terms[design.intercept :]
        self.always = [0] if design.intercept else []
        self.columns = [list(range(design.width)[design.places[term]]) for term in self.terms]
        self.matrix, self.noise, self.tolerance = fit.condensed
        self._carry_constant()
        self.needs = [{at for at, other in enumerate(self.terms) if term.contains(other)} for term in self.terms]
        self.spans: dict[tuple[int, ...], tuple[Span, list[int]]] = {}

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

    def span(self, terms: tuple[int, ...]) -> tuple[Span, list[int]]:
        """The model's columns factored, with all the others and the response carried along; and their order."""
        if terms not in self.spans:
            chosen = dict.fromkeys([*self.always, *(column for term in terms for column in self.columns[term])])
            order = [*chosen, *(column for column in range(self.matrix.shape[1]) if column not in chosen)]
            span = Span(triangle_of(self.matrix[:, order]), len(chosen), self.noise[order], self.tolerance[order])
            self.spans = {terms: (span, order)}
        return self.spans[terms]

    def model(self, terms: tuple[int, ...], rank: int, lost: float) -> _Model:
        """`lost` is the sum of squares that the full model explains and this one does not."""
        return _Model(terms, rank, self.fit.rss + lost if lost > self.fit.noise**2 else self.fit.rss)

    def fitted(self, terms: tuple[int, ...]) -> _Model:
        span = self.span(terms)[0]
        return self.model(terms, span.rank, float(span.outside[:, -1] @ span.outside[:, -1]))

    def additions(self, current: _Model) -> Iterator[_Move]:
        span, order = self.span(current.terms)
        place, present = np.argsort(order), set(current.terms)
        left, sizes = span.outside[:, -1], lengths(span.outside)
        units = span.outside / np.where(sizes > span.tolerance + span.noise, sizes, inf)
        remaining = lengths(left[:, None] - units * (left @ units)) ** 2
        for term, columns in enumerate(self.columns):
            if term in present or not self.needs[term] <= present:
                continue
            if len(columns) == 1:
                at = place[columns[0]]
                gained, lost = int(sizes[at] > span.tolerance[at] + span.noise[at]), float(remaining[at])
            else:
                own = [*place[columns], -1]
                added = Span(triangle_of(span.outside[:, own]), len(columns), span.noise[own], span.tolerance[own])
                gained, lost = added.rank, float(added.outside[:, -1] @ added.outside[:, -1])
            if gained and current.rank + gained < self.fit.n:
                yield _Move("add", term, current, self.model((*current.terms, term), current.rank + gained, lost))

    def removals(self, current: _Model) -> Iterator[_Move]:
        span, order = self.span(current.terms)
        place, response = np.argsort(order), span.inside[:, -1]
        needed = set().union(*(self.needs[term] for term in current.terms))
        uses = np.bincount([place[column] for term in current.terms for column in self.columns[term]] or [0])
        singly = (span.inverse @ response / lengths(span.inverse.T)) ** 2
        for position, term in enumerate(current.terms):
            if term in needed:
                continue
            own = [place[column] for column in self.columns[term] if uses[place[column]] == 1]
            if len(own) == 1 and not len(span.aliased):
                df, squares = 1, float(singly[own[0]])
            else:
                lost = span.aliasing.restrictions(np.isin(np.arange(span.count), own))
                along = response @ np.linalg.qr((lost @ span.inverse).T)[0]
                df, squares = len(lost), float(along @ along)
            others = current.terms[:position] + current.terms[position + 1 :]
            if current.rank > df:
                after = self.model(others, current.rank - df, current.rss - self.fit.rss + squares)
                yield _Move("drop", term, current, after)

    def score(self, model: _Model, penalty: float) -> float:
        """AIC or BIC but for a constant. Exact fits tie on their sums of squares, so the smallest wins."""
        if not model.rank:
            return inf
        return self.fit.n * log(max(model.rss, self.fit.noise**2, 1e-300)) + penalty * model.rank

    def f_test(self, move: _Move) -> tuple[float, float]:
        small, large = (move.before, move.after) if move.action == "add" else (move.after, move.before)
        df_residual = self.fit.n - large.rank
        if not move.df or not df_residual:
            return nan, nan
        gain = max(small.rss - large.rss, 0.0) / move.df
        statistic = gain / (large.rss / df_residual) if large.rss else inf if gain else 0.0
        return statistic, float(special.fdtrc(move.df, df_residual, statistic))

    def by_criterion(self, current: _Model, direction: str, penalty: float) -> _Move | None:
        moves = list(self.removals(current)) if direction != "forward" else []
        if redundant := [move for move in moves if not move.df]:
            return redundant[-1]
        moves += self.additions(current) if direction != "backward" else []
        scores = [self.score(move.after, penalty) for move in moves]
        if not moves or (best := min(scores)) >= self.score(current, penalty) - _TIE:
            return None
        return next(move for move, score in zip(moves, scores, strict=True) if score <= best + _TIE)

    def by_p(self, current: _Model, action: str) -> _Move | None:
        moves = self.additions(current) if action == "add" else self.removals(current)
        # Rounded, so that of two equivalent terms the earlier moves; F decides among p-values too small to differ.
        tested = [(float(f"{p:.9e}"), -f, move) for move in moves for f, p in [self.f_test(move)] if p >= 0]
        if action == "add":
            best = min(tested, key=lambda test: (test[0], test[1] if not test[0] else 0), default=None)
            return best[2] if best and best[0] <= P_ENTER else None
        worst = max(tested, key=lambda test: test[0], default=None)
        return worst[2] if worst and worst[0] > P_LEAVE else None

    def stepwise(self, direction: str, criterion: str) -> tuple[_Model, list[Step]]:
        current = self.fitted(tuple(range(len(self.terms))) if direction == "backward" else ())
        steps = [self.step("start", current.terms, current)]
        actions = {"forward": ["add"], "backward": ["drop"], "both": ["add", "drop"]}[direction]
        penalty = log(self.fit.n) if criterion == "bic" else 2.0
        # A round that changes nothing ends the search, and so does one that returns to an earlier model.
        visited: set[frozenset[int]] = set()
        while frozenset(current.terms) not in visited:
            visited.add(frozenset(current.terms))
            for action in actions if criterion == "p" else actions[:1]:
                move = (
                    self.by_p(current, action) if criterion == "p" else self.by_criterion(current, direction, penalty)
                )
                if move:
                    current = self.fitted(move.after.terms)
                    steps.append(self.step(move.action, (move.term,), current, self.f_test(move)[1]))
        return current, steps

    def best_subset(self) -> tuple[_Model, list[Step]]:
        fit, penalty = self.fit, log(self.fit.n)
        members, ranks, lost = all_subsets(self.matrix, self.always, self.columns, self.tolerance + self.noise)
        scores = fit.n * np.log(np.maximum(fit.rss + lost, max(fit.noise**2, 1e-300))) + penalty * ranks
        scores[(ranks == 0) | ((ranks >= fit.n) & (members > 0))] = inf
        for term, needs in enumerate(self.needs):
            for needed in needs:
                scores[(members >> term & 1) > (members >> needed & 1)] = inf
        sizes, best = np.bitwise_count(members), []
        for size in range(len(self.terms) + 1):
            of_size = np.flatnonzero(sizes == size)
            if (lowest := scores[of_size].min()) < inf:
                chosen = int(members[of_size[scores[of_size] <= lowest + _TIE]].min())
                best.append(self.fitted(tuple(term for term in range(len(self.terms)) if chosen >> term & 1)))
        best = best or [self.fitted(tuple(range(len(self.terms))))]
        lowest = min(self.score(model, penalty) for model in best)
        final = next(model for model in best if self.score(model, penalty) <= lowest + _TIE)
        return final, [self.step("best", model.terms, model) for model in best]

    def step(self, action: str, terms: tuple[int, ...], model: _Model, p_value: float = nan) -> Step:
        fit = self.fit
        ess = max(fit.tss - model.rss, 0.0) if model.rank > len(self.always) else 0.0
        r_squared, adjusted = fit.r_squared(model.rss, ess, model.rank)
        _, aic, bic = fit.criteria(model.rss, model.rank)
        sigma = ratio(model.rss, fit.n - model.rank) ** 0.5
        cp = ratio(model.rss, fit.variance) - fit.n + 2 * model.rank
        names = tuple(self.terms[term].name for term in terms)
        return Step(action, names, model.rss, ess, r_squared, adjusted, sigma, aic, bic, cp, p_value)
