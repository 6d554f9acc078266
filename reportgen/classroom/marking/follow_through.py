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

from reportgen.classroom.formulas import FORMULAS, SQUARE, Formula, earlier_steps, is_possible, right_answer, zero_below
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
_SENSITIVE = (*_FITTING, "fitted", "residuals")
"""Rounding these can move later steps too far for any tolerance, so the rounding is repeated exactly."""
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
    """Its axes are result, trial, row and column."""
    agreeing: Any
    """Whether each entry agrees with the one written, by result, row and column."""


def judge_steps(homework: Homework, key: Key, answers: Answers) -> dict[str, Judgement]:
    """The verdict on each number of the matrix questions, by its box's name. Blank or unreadable ones have none."""
    if not any(question.topic in FORMULAS for question in homework.questions):
        return {}
    with np.errstate(all="ignore"):
        return _Working(homework, key, answers).judgements()


def _written(question: Question, key: Key, answers: Answers) -> Array:
    """The student's matrix, with NaN for a blank."""
    right = key.value(question.topic)
    written = np.full(right.shape, np.nan)
    for box in question.number_boxes:
        written[box.place] = answers.number(box.name, right[box.place])
    return written


class _Working:
    """One student's steps, judged in the textbook's order. `versions` has the values they may have gone on with."""

    def __init__(self, homework: Homework, key: Key, answers: Answers) -> None:
        self.questions = {question.topic: question for question in homework.questions if question.topic in FORMULAS}
        written = {topic: _written(question, key, answers) for topic, question in self.questions.items()}
        self.written = {topic: values for topic, values in written.items() if np.isfinite(values).any()}
        self.all_numbers = np.concatenate([values[np.isfinite(values)] for values in written.values()])
        self.figures = min(question.precision for question in self.questions.values())
        self.key = key
        self.judged: dict[str, dict[Box, Judgement]] = {}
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
        for topic in FORMULAS:
            if topic in self.written:
                self.versions[topic] = [self._judge(self.questions[topic])]
        by_box, first_steps = dict[str, Judgement](), dict[float, Judgement]()
        for topic, judged in self.judged.items():
            by_box |= {box.name: judgement for box, judgement in judged.items()}
            if not any(map(self._is_answered, earlier_steps(topic))):
                # By value, so that a number copied across a diagonal counts once.
                first_steps |= {self.written[topic][box.place]: judged[box] for box in reversed(judged)}
        return for_own_work(by_box, first_steps.values())

    def _has_slip_before(self, topic: str) -> bool:
        earlier = (judgement for step in earlier_steps(topic) for judgement in self.judged.get(step, {}).values())
        return self._lacks_intercept() or not all(judgement.is_accepted for judgement in earlier)

    def _lacks_intercept(self) -> bool:
        return any(_NO_INTERCEPT in judgements.values() for judgements in self.judged.values())

    def _is_answered(self, topic: str) -> bool:
        return topic in self.judged and 2 * len(self.judged[topic]) > len(self.questions[topic].number_boxes)

    def _as_copied(self, name: str, values: Array) -> Array:
        """The data as given, and with long decimals rounded, as a logarithm must be where it is done by hand."""
        is_long = ~np.isclose(values, rounded(values, 10), rtol=1e-13, atol=0) & (len(values) <= MOST_BY_ROW)
        return _on_axis(name, [values, np.where(is_long, rounded(values, self.figures), values)])

    def _versions(self, name: str) -> list[Any]:
        """The values that a step may have had. If it is not written down, any formula's result, rounded or not."""
        if name not in self.versions:
            routes = (formula for formula in FORMULAS[name] if formula.verdict == "follows")
            useful = (route for route in routes if not route.is_shortcut or self.written.keys() & route.inputs)
            results = [result for formula in useful for result in self._apply(formula)]
            if self._has_slip_before(name):
                results = [np.where(is_possible(name, result), result, np.nan) for result in results]
            self.versions[name] = [_on_axis(name, [result, *self._roundings(name, result)]) for result in results]
        return self.versions[name]

    def _roundings(self, name: str, values: Array) -> Iterator[Array]:
        """The values rounded by hand. X′X and X′y often end in a half, which R and Python may take either way."""
        if values.shape[-2] <= MOST_BY_ROW:
            # Rounding to a figure or two more is tried only where several numbers can bear it out.
            counts = range(self.figures, self.figures + (3 if len(self.all_numbers) > 1 else 1))
            figures = _on_axis("figures", map(np.array, counts))
            yield rounded(values, figures)
            if name in ("xtx", "xty"):
                yield np.vectorize(lambda value, count: float(f"{value:.{count}g}"))(values, figures)

    def _apply(self, formula: Formula) -> Iterator[Array]:
        for inputs in itertools.product(*map(self._versions, formula.inputs)):
            yield from formula.results(inputs)

    def _candidates(self, topic: str, is_right: bool) -> Iterator[tuple[Judgement, Array]]:
        """Each formula's results, in the order to try them. A step that `is_right` needs only its unwritten digits."""
        if is_right and topic not in _SENSITIVE:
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

        centred = [formula for formula in FORMULAS[topic] if formula.reason == "centred"]
        for result in map(worked, [FORMULAS[topic][0], *centred]):
            for padding in ((1, 0), (0, 1)) if topic in _BY_COEFFICIENT else ((0, 0),):
                yield np.pad(result, (padding, padding if topic in SQUARE else (0, 0)))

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
        right = right_answer(self.key, topic)
        key_match = self._match(question, RIGHT, right)
        is_right = key_match.agreeing[0][given].all()
        matches = [self._match(question, *candidate) for candidate in self._candidates(topic, is_right)]
        genuine = given if is_right else given & ~self._is_filler(written)
        usable = genuine & (written != 0) & is_possible(topic, written)
        judged = self.judged[topic] = {}
        boxes = {box.place: box for box in question.number_boxes}

        def record(mask: Any, judgement: Judgement) -> None:
            for row, column in np.argwhere(mask & given).tolist():
                judged.setdefault(boxes[row, column], judgement)

        record(key_match.agreeing[0] & ((written != 0) | genuine), RIGHT)
        for match in sorted(matches, key=lambda match: match.judgement.verdict == "mistake"):
            agreeing = match.agreeing.any(axis=0) & genuine
            if match.judgement.verdict != "follows":
                record(agreeing & (written != 0), match.judgement)
            elif slipped:
                record(agreeing & usable, FOLLOWS)
            else:
                # Rounding alone may lead to a zero or an impossible value, at no cost.
                record(agreeing, ROUNDING)
                usable |= agreeing & ~key_match.agreeing[0]
        followed = [right, *(match.results[0, 0] for match in matches if match.judgement == FOLLOWS)]
        too_coarse = too_few_figures(written, followed, question.precision)
        too_coarse |= _has_fixed_decimals(written, np.array(followed))
        too_coarse &= usable | (written == 0)
        record(too_coarse, Judgement("mistake", "rounded_inverse" if topic == "xtx_inverse" else "few_figures"))
        record(~is_possible(topic, written) & (written != 0), Judgement("wrong", "impossible"))
        record(given, WRONG)
        if topic in SQUARE:
            judged |= dict.fromkeys(_mirrored(judged, written), FOLLOWS)
        # A percentage or a t without its sign is a way of writing a result, not one to go on with.
        matches = [match for match in (key_match, *matches) if match.judgement.reason not in ("percentage", "absolute")]
        return _on_axis(topic, [*self._carried(question, usable | too_coarse, matches), right])

    def _is_filler(self, written: Array) -> Any:
        """Where a number only fills boxes, being in all of a question's or in most of the sheet's."""
        numbers = written[np.isfinite(written)]
        if len(numbers) > 1 and numbers.min() == numbers.max():
            return np.isfinite(written)
        return (written[..., None] == self.all_numbers).sum(axis=-1) > max(len(self.all_numbers) / 2, 2)

    def _carried(self, question: Question, usable: Any, matches: list[_Match]) -> Iterator[Array]:
        """The versions to go on with. A blank, a zero or an impossible entry gives way to the value it should have."""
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
        if question.topic not in _SENSITIVE:
            yield from (np.where(usable, trials, unrounded[0]), unrounded[0])
            return
        yield from unrounded
        yield np.where(usable, written, unrounded[0][0])
        # A calculator's user often works with a figure or two more than they write.
        longer = (more for more in (figures + 1, figures + 2) if more > digits[usable].max(initial=0))
        yield from (rounded(unrounded[0][0], more) for more in longer)


def _likeliest(matches: list[_Match], written: Array, usable: Any) -> list[tuple[Array, Any]]:
    """The distinct results that agree with the most entries, nearest first, each with where it agrees."""
    counts = [(match.agreeing[0] & usable).sum() for match in matches]
    best = [match for match, count in zip(matches, counts, strict=True) if count == max(counts)]
    # Where nothing matches, no mistake is any likelier than the textbook's way.
    best = [match for match in best if match.judgement.verdict != "mistake"] or best
    pairs = (pair for match in best for pair in zip(match.results[:256], match.agreeing, strict=False))
    distinct = {(len(result), rounded(result[0], 9).tobytes()): (result, agreeing) for result, agreeing in pairs}
    nearest = sorted(distinct.values(), key=lambda pair: np.abs(pair[0][0] / written - 1)[usable & pair[1]].sum())
    return nearest[:_MOST_VERSIONS]


def _on_axis(name: str, versions: Iterable[Array]) -> Array:
    """The distinct versions, side by side on this step's own axis."""
    arrays = np.broadcast_arrays(*(np.array(array, ndmin=len(_AXES) + 3) for array in versions))
    return np.concatenate(list({array.tobytes(): array for array in arrays}.values()), axis=_AXES.index(name))


def _mirrored(judged: Mapping[Box, Judgement], written: Array) -> list[Box]:
    """The boxes that copy a slip across the diagonal, which is one slip. A matrix that is mostly wrong has none."""
    if 2 * sum(judgement.is_accepted or judgement == FOLLOWS for judgement in judged.values()) < written.size:
        return []
    copied = np.tril((written == written.T) & (written != 0), -1)
    return [box for box, judgement in judged.items() if judgement == WRONG and copied[box.place]]


def _has_fixed_decimals(written: Array, values: Array) -> bool:
    """Whether the whole matrix is one of the values to so many decimals, which may leave a tiny entry at zero."""
    given = np.isfinite(written)
    equal = (np.isclose(written, values.round(places), 1e-12, 0)[:, given] for places in range(2, 10))
    return bool(written[given].any()) and any(entries.all(axis=1).any() for entries in equal)
