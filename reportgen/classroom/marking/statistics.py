"""Mark the questions that are paths into the results: numbers, and decisions."""

from collections.abc import Iterator, Sequence

import numpy as np

from reportgen.classroom.homework import EXACT, Homework, Key, Question, Statistic
from reportgen.classroom.marking.answers import Answers
from reportgen.classroom.marking.judgement import (
    FOLLOWS,
    RIGHT,
    ROUNDING,
    UNREADABLE,
    WRONG,
    Judgement,
    agrees,
    for_own_work,
    judge_decision,
    too_few_figures,
)
from reportgen.classroom.numbers import last_figure
from reportgen.stats.results import Array

_INPUTS = {
    "statistic": ("estimate", "std_error"),
    "p_value": ("estimate", "std_error", "statistic"),
    "conf_low": ("estimate", "std_error"),
    "conf_high": ("estimate", "std_error"),
}
"""The figures that each may be worked out from."""
_FROM_COEFFICIENTS = {"predictions", "estimates", "scenarios", "effects", "hypotheses", "comparisons", "anova", "tests"}
_FROM_COEFFICIENTS |= {"f_statistic", "adj_r_squared", "aic", "bic"}
"""These may be worked out from other numbers that were rounded, and not written down."""
_HALVES = np.array([-0.5, 0.5])
_FLOORS = (2e-16, 2.2e-16)
"""What R prints for any smaller p-value."""
_LARGEST_BOUND = 0.001
"""A p-value may be given as "< 0.001", or below any smaller bound."""


def judge_statistics(homework: Homework, key: Key, answers: Answers) -> dict[str, Judgement]:
    """By the question's name, for those that were answered."""
    asked = [question for question in homework.questions if question.address and question.name in answers.texts]
    sheet = _Statistics(homework.confidence, key, answers)
    numbers = [question for question in asked if question.topic == "statistic"]
    for question in sorted(numbers, key=lambda question: len(_INPUTS.get(question.figure, ()))):
        sheet.judge(question)
    first = [sheet.found[question.name] for question in numbers if not sheet.inputs(question)]
    decisions = {question.name: sheet.decision(question) for question in asked if question.topic == "decision"}
    return for_own_work(sheet.found, first) | decisions


class _Statistics:
    """One student's numbers so far. Estimates and errors come first, as the others may follow from them."""

    def __init__(self, confidence: float, key: Key, answers: Answers) -> None:
        self.confidence, self.key, self.answers = confidence, key, answers
        self.found: dict[str, Judgement] = {}
        self.written: dict[Question, float] = {}

    def judge(self, question: Question) -> None:
        right, text = self.key.statistics[question.name], self.answers.texts[question.name]
        is_bound = question.is_probability and text.startswith("<")
        answers = Answers({question.name: text[1:]}) if is_bound else self.answers
        if (value := answers.number(question.name, right.value)) is None:
            self.found[question.name] = UNREADABLE
            return
        self.found[question.name] = self._verdict(question, right, value, is_bound)
        self.written[question] = value / 2 if is_bound else value

    def _verdict(self, question: Question, right: Statistic, value: float, is_bound: bool) -> Judgement:
        def matches(other: float) -> bool:
            if is_bound:
                return other < value <= _LARGEST_BOUND
            is_floor = value in _FLOORS and other < value
            if question.is_probability and (value in (round(other, 3), round(other, 4)) or is_floor):
                return True
            return bool(value == other or agrees(value, other, question.precision))

        if matches(right.value):
            return RIGHT
        alternatives = (
            Judgement(one.verdict, one.reason, one.detail) for one in right.alternatives if matches(one.value)
        )
        if (named := next(alternatives, None)) and named.is_accepted:
            return named
        bounds = ((values.min(), values.max()) for values in self._reachable(question, right))
        if any(matches(low) or matches(high) or (low < value < high and not is_bound) for low, high in bounds):
            slipped = not all(self.found[one.name].is_accepted for one in self.inputs(question))
            return FOLLOWS if slipped else ROUNDING
        if named:
            return named
        if question.precision == EXACT:
            return WRONG
        derived = not _FROM_COEFFICIENTS.isdisjoint(question.address)
        if derived and abs(value - right.value) <= 1.5 * abs(right.value) * 10.0 ** (1 - question.precision):
            return ROUNDING
        if too_few_figures(value, [right.value], question.precision):
            return Judgement("mistake", "few_figures")
        return WRONG

    def inputs(self, question: Question, figures: Sequence[str] | None = None) -> dict[Question, float]:
        """The student's own numbers from which this one may be worked out. A zero or an impossible one is none."""
        wanted = _INPUTS.get(question.figure, ()) if figures is None else figures
        return {
            other: value
            for other, value in self.written.items()
            if other.address[:-1] == question.address[:-1] and other.figure in wanted and _is_usable(other, value)
        }

    def _reachable(self, question: Question, right: Statistic) -> Iterator[Array]:
        """The extremes that follow from the student's own numbers, or else the key's, give or take their rounding."""
        figure, own = question.figure, {other.figure: value for other, value in self.inputs(question).items()}
        if figure not in _INPUTS or not right.distributions:
            return
        known = right.beside | own
        ends = {name: one + last_figure(np.array(one), question.precision) * _HALVES for name, one in known.items()}
        if "std_error" in ends and (figure == "statistic" or "statistic" not in own):
            ends["statistic"] = np.divide.outer(ends["estimate"], ends["std_error"]).ravel()
        for distribution in right.distributions:
            if figure == "p_value":
                yield np.array([distribution.p_value(one) for one in ends["statistic"]])
            elif figure == "statistic" and "std_error" in ends:
                yield ends["statistic"]
            elif "std_error" in ends:
                critical = distribution.critical(self.confidence) * (-1 if figure == "conf_low" else 1)
                # A printed table has two or three decimals.
                for multiple in (critical, round(critical, 2), round(critical, 3)):
                    yield np.add.outer(ends["estimate"], multiple * ends["std_error"])

    def decision(self, question: Question) -> Judgement:
        """It may rest on the student's own p-value, or else their statistic, or else another program's p-value."""
        right = self.key.statistics[question.name]
        own = self.inputs(question, ("p_value",))
        if not own and right.distributions:
            statistics = self.inputs(question, ("statistic",))
            own = {one: right.distributions[0].p_value(value) for one, value in statistics.items()}
        p_values = [(p_value, self.found[source.name]) for source, p_value in own.items()]
        if not own:
            conventions = (one for one in right.alternatives if one.verdict == "convention")
            p_values = [(one.value, Judgement(one.verdict, one.reason)) for one in conventions]
        grounds = ((p_value < question.level, judgement) for p_value, judgement in p_values)
        return judge_decision(self.answers.decision(question.name), right.value < question.level, grounds)


def _is_usable(question: Question, value: float) -> bool:
    if question.is_probability:
        return 0 <= value <= 1
    return value > 0 if question.figure == "std_error" else value != 0
