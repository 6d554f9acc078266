"""Redo one student's matrix arithmetic in every way that they may have done it, and so judge each number.

A student goes on from each step with all its digits, or with it rounded. Each step has an array axis for these
versions, so broadcasting applies a formula to every combination, with the same choice wherever a step is used twice.

Some digits cannot be known, such as those that a wrong number had before it was rounded. One more axis holds trials:
first the value itself, then copies whose unknown digits are at their extremes. Their spread widens the tolerance.
The last two axes are the matrix's rows and columns.
"""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from reportgen.classroom.formulas import FORMULAS, SQUARE, Formula, earlier_steps, possible, right_answer, zero_below
from reportgen.classroom.homework import MOST_BY_ROW, Box, Homework, Key, Question
from reportgen.classroom.marking.answers import Answers
from reportgen.classroom.marking.judgement import (
    FOLLOWS,
    RIGHT,
    ROUNDING,
    WRONG,
    Judgement,
    agrees,
    for_own_work,
    too_few_figures,
)
from reportgen.classroom.numbers import last_figure, rounded
from reportgen.stats.results import Array

_AXES = ("figures", "x", "y", "new_x", *FORMULAS)
_FITTING = ("xtx", "xty", "xtx_inverse", "coefficients")
_EARLY = (*_FITTING, "fitted", "residuals")
"""Rounding these can move later steps so far that it must be repeated exactly, and cannot be allowed for."""
_BY_COEFFICIENT = (*SQUARE, "xty", "coefficients", "std_errors", "t_statistics", "confidence_interval", "vif")
_NO_INTERCEPT = Judgement("mistake", "no_intercept")
_TRIALS, _MOST_VERSIONS = 24, 12
_MARGIN = 1.2
"""The trials may miss the worst case by a little."""
_WIDEST_SPREAD = 0.25
"""A spread past this share of the value would admit guesses, as after a nearly singular matrix."""


class _Match(NamedTuple):
    """The results of one formula that agree with the most written entries."""

    judgement: Judgement
    results: Array
    """By result, trial, row and column."""
    agreeing: Any
    """By result, row and column."""


def judge_steps(homework: Homework, key: Key, answers: Answers) -> dict[str, Judgement]:
    """By the box's name. A number that is blank or cannot be read is left out."""
    if not any(question.topic in FORMULAS for question in homework.questions):
        return {}
    with np.errstate(all="ignore"):
        return _Working(homework, key, answers).judgements()


def _written(question: Question, key: Key, answers: Answers) -> Array:
    """The student's matrix, with NaN for a blank."""
    right = key.value(question.topic)
    written = np.full(right.shape, np.nan)
    for box in question.numeric:
        written[box.place] = answers.number(box.name, right[box.place])
    return written


class _Working:
    """One student's steps, judged in the textbook's order. `versions` holds what each may have been carried on as."""

    def __init__(self, homework: Homework, key: Key, answers: Answers) -> None:
        self.questions = {question.topic: question for question in homework.questions if question.topic in FORMULAS}
        written = {topic: _written(question, key, answers) for topic, question in self.questions.items()}
        self.written = {topic: values for topic, values in written.items() if np.isfinite(values).any()}
        self.numbers = np.concatenate([values[np.isfinite(values)] for values in written.values()])
        self.figures = min(question.precision for question in self.questions.values())
        self.key, self.found = key, dict[str, dict[Box, Judgement]]()
        n, k = len(key.x), len(key.x[0])
        data = {"x": np.array(key.x), "y": np.array(key.y), "new_x": np.array(key.new_x).reshape(-1, k)}
        given = {"n": n, "k": k, "c": int(homework.intercept), "p": self.figures, **homework.critical, **data}
        self.exact: dict[str, Any] = given | {topic: key.value(topic) for topic in key.values}
        self.versions: dict[str, list[Any]] = {name: [value] for name, value in given.items()}
        self.versions |= {name: [self._as_copied(name, values)] for name, values in data.items()}
        self.without_ones: dict[str, Any] = {}
        if homework.intercept and k > 1:
            self.without_ones = given | {"x": data["x"][:, 1:], "new_x": data["new_x"][:, 1:], "k": k - 1, "c": 0}

    def judgements(self) -> dict[str, Judgement]:
        for topic in filter(self.written.__contains__, FORMULAS):
            self.versions[topic] = [self._judge(self.questions[topic])]
        first = [topic for topic in self.found if not any(map(self._is_answered, earlier_steps(topic)))]
        # By value, so that a number copied across a diagonal counts once.
        steps = {self.written[step][at.place]: one for step in first for at, one in reversed(self.found[step].items())}
        found = {box.name: one for judgements in self.found.values() for box, one in judgements.items()}
        return for_own_work(found, steps.values())

    def _has_slip_before(self, topic: str) -> bool:
        earlier = (one for step in earlier_steps(topic) for one in self.found.get(step, {}).values())
        return self._lacks_intercept() or not all(one.is_accepted for one in earlier)

    def _lacks_intercept(self) -> bool:
        return any(_NO_INTERCEPT in judgements.values() for judgements in self.found.values())

    def _is_answered(self, topic: str) -> bool:
        return topic in self.found and 2 * len(self.found[topic]) > len(self.questions[topic].numeric)

    def _as_copied(self, name: str, values: Array) -> Array:
        """Data is copied exactly, but a logarithm or the like has to be rounded, where it is done by hand."""
        endless = ~np.isclose(values, rounded(values, 10), rtol=1e-13, atol=0) & (len(values) <= MOST_BY_ROW)
        return _on_axis(name, [values, np.where(endless, rounded(values, self.figures), values)])

    def _versions(self, name: str) -> list[Any]:
        """A step that was not written down may have come by any of its formulas, and may have been rounded."""
        if name not in self.versions:
            formulas = (formula for formula in FORMULAS[name] if formula.verdict == "follows")
            useful = (one for one in formulas if not one.is_shortcut or self.written.keys() & one.inputs)
            results = [result for formula in useful for result in self._apply(formula)]
            if self._has_slip_before(name):
                results = [np.where(possible(name, one), one, np.nan) for one in results]
            self.versions[name] = [_on_axis(name, [one, *self._roundings(name, one)]) for one in results]
        return self.versions[name]

    def _roundings(self, name: str, values: Array) -> Iterator[Array]:
        """R and Python may take an exact half either way, and sums of products of data often end in one."""
        if values.shape[-2] <= MOST_BY_ROW:
            # Rounding to a figure or two more is tried only where several numbers can bear it out.
            counts = range(self.figures, self.figures + (3 if len(self.numbers) > 1 else 1))
            figures = _on_axis("figures", map(np.array, counts))
            yield rounded(values, figures)
            if name in ("xtx", "xty"):
                yield np.vectorize(lambda value, count: float(f"{value:.{count}g}"))(values, figures)

    def _apply(self, formula: Formula) -> Iterator[Array]:
        for inputs in itertools.product(*map(self._versions, formula.inputs)):
            yield from formula.results(inputs)

    def _candidates(self, topic: str, is_right: bool) -> Iterator[tuple[Judgement, Array]]:
        """In the order in which they are tried. Where all `is_right`, only the digits carried on are still unknown."""
        if is_right and topic not in _EARLY:
            return
        formulas = [formula for formula in FORMULAS[topic] if formula.verdict == "follows" or not is_right]
        for formula in (formula for formula in formulas if formula.verdict == "convention"):
            for result in formula.results(self.exact[name] for name in formula.inputs):
                yield Judgement("convention", formula.reason), result
        for formula in sorted(formulas, key=lambda formula: formula.verdict == "mistake"):
            judgement = Judgement("mistake" if formula.verdict == "mistake" else "follows", formula.reason)
            yield from ((judgement, result) for result in self._apply(formula))
        if self.without_ones and not is_right:
            # Once the missing intercept has cost marks, the rest of that model follows from it.
            judgement = FOLLOWS if self._lacks_intercept() else _NO_INTERCEPT
            yield from ((judgement, result) for result in self._without_intercept(topic))

    def _without_intercept(self, topic: str) -> Iterator[Array]:
        """The step without the column of ones. Its entries may be in their own places, or moved up by one."""

        def worked(formula: Formula) -> Array:
            for name in formula.inputs:
                if name not in self.without_ones:
                    self.without_ones[name] = worked(FORMULAS[name][0])
            return formula.results(self.without_ones[name] for name in formula.inputs)[0]

        for result in map(worked, (FORMULAS[topic][0], *(one for one in FORMULAS[topic] if one.reason == "centred"))):
            for margin in ((1, 0), (0, 1)) if topic in _BY_COEFFICIENT else ((0, 0),):
                yield np.pad(result, (margin, margin if topic in SQUARE else (0, 0)))

    def _match(self, question: Question, judgement: Judgement, results: Array) -> _Match:
        written, right = self.written[question.topic], self.exact[question.topic]
        results = results.reshape(-1, results.shape[-3] if results.ndim > 2 else 1, *written.shape)
        spread = _MARGIN * np.nan_to_num(np.abs(results - results[:, :1])).max(axis=1)
        if self._has_slip_before(question.topic):
            spread[(spread > _WIDEST_SPREAD * np.abs(results[:, 0])).mean(axis=(1, 2)) > 0.7] = 0
        if judgement == FOLLOWS and earlier_steps(question.topic).intersection(_FITTING).difference(self.written):
            # With these steps unwritten, so many results are possible that only the exact rounding of one counts.
            spread -= 0.4999 * last_figure(results[:, 0], question.precision)
        agreeing = agrees(written, results[:, 0], question.precision, spread + zero_below(question.topic, right))
        counts = agreeing.sum(axis=(1, 2))
        best = np.flatnonzero(counts == counts.max())
        return _Match(judgement, results[best], agreeing[best])

    def _judge(self, question: Question) -> Array:
        """Record what each number is, and return the versions that the student may have gone on with."""
        topic, written = question.topic, self.written[question.topic]
        given, slipped = np.isfinite(written), self._has_slip_before(topic)
        key = self._match(question, RIGHT, right := right_answer(self.key, topic))
        is_right = key.agreeing[0][given].all()
        matches = [self._match(question, *candidate) for candidate in self._candidates(topic, is_right)]
        genuine = given if is_right else given & ~self._is_filler(written)
        usable = genuine & (written != 0) & possible(topic, written)
        found = self.found[topic] = {}
        boxes = {box.place: box for box in question.numeric}

        def record(mask: Any, judgement: Judgement) -> None:
            for row, column in np.argwhere(mask & given).tolist():
                found.setdefault(boxes[row, column], judgement)

        record(key.agreeing[0] & ((written != 0) | genuine), RIGHT)
        for one in sorted(matches, key=lambda one: one.judgement.verdict == "mistake"):
            agreeing = one.agreeing.any(axis=0) & genuine
            if one.judgement.verdict != "follows":
                record(agreeing & (written != 0), one.judgement)
            elif slipped:
                record(agreeing & usable, FOLLOWS)
            else:
                # Rounding alone may lead to a zero or an impossible value, at no cost.
                record(agreeing, ROUNDING)
                usable |= agreeing & ~key.agreeing[0]
        followed = [right, *(one.results[0, 0] for one in matches if one.judgement == FOLLOWS)]
        short = too_few_figures(written, followed, question.precision)
        short |= _has_fixed_decimals(written, np.array(followed))
        short &= usable | (written == 0)
        record(short, Judgement("mistake", "rounded_inverse" if topic == "xtx_inverse" else "few_figures"))
        record(~possible(topic, written) & (written != 0), Judgement("wrong", "impossible"))
        record(given, WRONG)
        if topic in SQUARE:
            found |= dict.fromkeys(_mirrored(found, written), FOLLOWS)
        # A percentage or a t without its sign is a way of writing a result, not one to go on with.
        matches = [one for one in (key, *matches) if one.judgement.reason not in ("percentage", "absolute")]
        return _on_axis(topic, [*self._carried(question, usable | short, matches), right])

    def _is_filler(self, written: Array) -> Any:
        """One number in all of a question's boxes, or in most of the sheet's, only fills them, and is no working."""
        own = written[np.isfinite(written)]
        if len(own) > 1 and own.min() == own.max():
            return np.isfinite(written)
        return (written[..., None] == self.numbers).sum(axis=-1) > max(len(self.numbers) / 2, 2)

    def _carried(self, question: Question, usable: Any, matches: list[_Match]) -> Iterator[Array]:
        """A blank, a zero or an impossible value is never built on: the value that should stand there is."""
        written, figures = self.written[question.topic], question.precision
        digits = np.vectorize(lambda value: len(f"{abs(value):.14e}".partition("e")[0].rstrip("0")) - 1)(written)
        # RandomState, unlike NumPy's newer generators, gives the same stream on every build.
        signs = np.random.RandomState(_AXES.index(question.topic)).choice([-1, 1], (_TRIALS, *written.shape))
        signs[0] = 0
        trials = written + signs * last_figure(written, np.maximum(digits, figures)) / 2
        unrounded = []
        for result, agreeing in _likeliest(matches, written, usable):
            slips = usable & ~agreeing
            unrounded.append(np.where(slips, trials, result) if slips.any() else result)
        if question.topic not in _EARLY:
            yield from (np.where(usable, trials, unrounded[0]), unrounded[0])
            return
        yield from unrounded
        yield np.where(usable, written, unrounded[0][0])
        # A calculator's user often works with a figure or two more than they write.
        longer = (more for more in (figures + 1, figures + 2) if more > digits[usable].max(initial=0))
        yield from (rounded(unrounded[0][0], more) for more in longer)


def _likeliest(matches: list[_Match], written: Array, usable: Any) -> list[tuple[Array, Any]]:
    """The distinct results that agree with the most entries, nearest first, each with where it agrees."""
    counts = [(one.agreeing[0] & usable).sum() for one in matches]
    best = [one for one, count in zip(matches, counts, strict=True) if count == max(counts)]
    # Where nothing matches, no mistake is any likelier than the textbook's way.
    best = [one for one in best if one.judgement.verdict != "mistake"] or best
    pairs = (pair for one in best for pair in zip(one.results[:256], one.agreeing, strict=False))
    distinct = {(len(result), rounded(result[0], 9).tobytes()): (result, agreeing) for result, agreeing in pairs}
    nearest = sorted(distinct.values(), key=lambda pair: np.abs(pair[0][0] / written - 1)[usable & pair[1]].sum())
    return nearest[:_MOST_VERSIONS]


def _on_axis(name: str, versions: Iterable[Array]) -> Array:
    """The distinct versions, side by side on this step's own axis."""
    alike = np.broadcast_arrays(*(np.array(one, ndmin=len(_AXES) + 3) for one in versions))
    return np.concatenate(list({one.tobytes(): one for one in alike}.values()), axis=_AXES.index(name))


def _mirrored(found: Mapping[Box, Judgement], written: Array) -> list[Box]:
    """A slip copied across the diagonal is one slip. A matrix that is mostly wrong earns nothing for its symmetry."""
    if 2 * sum(one.is_accepted or one == FOLLOWS for one in found.values()) < written.size:
        return []
    copied = np.tril((written == written.T) & (written != 0), -1)
    return [box for box, judgement in found.items() if judgement == WRONG and copied[box.place]]


def _has_fixed_decimals(written: Array, values: Array) -> bool:
    """Whether the whole matrix is one of the values to so many decimals, which may leave a tiny entry at zero."""
    given = np.isfinite(written)
    alike = (np.isclose(written, values.round(places), 1e-12, 0)[:, given] for places in range(2, 10))
    return bool(written[given].any()) and any(entries.all(axis=1).any() for entries in alike)
