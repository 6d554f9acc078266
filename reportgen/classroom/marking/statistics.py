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
"""The quantities of its row that each may be worked out from."""
_FROM_COEFFICIENTS = {"predictions", "estimates", "scenarios", "effects", "hypotheses", "comparisons", "anova", "tests"}
_FROM_COEFFICIENTS |= {"f_statistic", "adj_r_squared", "aic", "bic"}
"""These may be worked out from other numbers that were rounded, and not written down."""
_HALVES = np.array([-0.5, 0.5])
_FLOORS = (2e-16, 2.2e-16)
"""What R prints for any smaller p-value."""
_LARGEST_BOUND = 0.001
"""A p-value may be given as "< 0.001", or below any smaller bound."""


def judge_statistics(homework: Homework, key: Key, answers: Answers) -> dict[str, Judgement]:
    """The verdict on each path that was answered, by the question's name."""
    asked = [question for question in homework.questions if question.address and question.name in answers.texts]
    sheet = _Statistics(homework.confidence, key, answers)
    numbers = [question for question in asked if question.topic == "statistic"]
    for question in sorted(numbers, key=lambda question: len(_INPUTS.get(question.quantity, ()))):
        sheet.judge(question)
    first_steps = [sheet.judged[question.name] for question in numbers if not sheet.inputs(question)]
    decisions = {question.name: sheet.decision(question) for question in asked if question.topic == "decision"}
    return for_own_work(sheet.judged, first_steps) | decisions


class _Statistics:
    """One student's numbers so far. Estimates and errors come first, as the others may follow from them."""

    def __init__(self, confidence: float, key: Key, answers: Answers) -> None:
        self.confidence, self.key, self.answers = confidence, key, answers
        self.judged: dict[str, Judgement] = {}
        self.written: dict[Question, float] = {}

    def judge(self, question: Question) -> None:
        right, text = self.key.statistics[question.name], self.answers.texts[question.name]
        is_bound = question.is_probability and text.startswith("<")
        answers = Answers({question.name: text[1:]}) if is_bound else self.answers
        if (value := answers.number(question.name, right.value)) is None:
            self.judged[question.name] = UNREADABLE
            return
        self.judged[question.name] = self._verdict(question, right, value, is_bound)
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
        matching = (other for other in right.alternatives if matches(other.value))
        named = next((Judgement(other.verdict, other.reason, other.detail) for other in matching), None)
        if named and named.is_accepted:
            return named
        bounds = ((values.min(), values.max()) for values in self._reachable(question, right))
        if any(matches(low) or matches(high) or (low < value < high and not is_bound) for low, high in bounds):
            slipped = not all(self.judged[source.name].is_accepted for source in self.inputs(question))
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

    def inputs(self, question: Question, quantities: Sequence[str] | None = None) -> dict[Question, float]:
        """The student's numbers from which this one may be worked out, but for zeros and impossible values."""
        wanted = _INPUTS.get(question.quantity, ()) if quantities is None else quantities
        return {
            other: value
            for other, value in self.written.items()
            if other.address[:-1] == question.address[:-1] and other.quantity in wanted and _is_usable(other, value)
        }

    def _reachable(self, question: Question, right: Statistic) -> Iterator[Array]:
        """The extremes that follow from the student's own numbers, or else the key's, give or take their rounding."""
        quantity, written = question.quantity, {other.quantity: value for other, value in self.inputs(question).items()}
        if quantity not in _INPUTS or not right.distributions:
            return
        known = right.beside | written
        ends = {name: known[name] + last_figure(np.array(known[name]), question.precision) * _HALVES for name in known}
        if "std_error" in ends and (quantity == "statistic" or "statistic" not in written):
            ends["statistic"] = np.divide.outer(ends["estimate"], ends["std_error"]).ravel()
        for distribution in right.distributions:
            if quantity == "p_value":
                yield np.array([distribution.p_value(value) for value in ends["statistic"]])
            elif quantity == "statistic" and "std_error" in ends:
                yield ends["statistic"]
            elif "std_error" in ends:
                critical = distribution.critical(self.confidence) * (-1 if quantity == "conf_low" else 1)
                # A printed table has two or three decimals.
                for multiple in (critical, round(critical, 2), round(critical, 3)):
                    yield np.add.outer(ends["estimate"], multiple * ends["std_error"])

    def decision(self, question: Question) -> Judgement:
        """A decision may rest on the student's p-value, or else their statistic, or else another program's p-value."""
        right = self.key.statistics[question.name]
        written = self.inputs(question, ("p_value",))
        if not written and right.distributions:
            statistics = self.inputs(question, ("statistic",))
            written = {other: right.distributions[0].p_value(value) for other, value in statistics.items()}
        p_values = [(p_value, self.judged[source.name]) for source, p_value in written.items()]
        if not written:
            conventions = (other for other in right.alternatives if other.verdict == "convention")
            p_values = [(other.value, Judgement(other.verdict, other.reason)) for other in conventions]
        grounds = ((p_value < question.level, judgement) for p_value, judgement in p_values)
        return judge_decision(self.answers.decision(question.name), right.value < question.level, grounds)


def _is_usable(question: Question, value: float) -> bool:
    if question.is_probability:
        return 0 <= value <= 1
    return value > 0 if question.quantity == "std_error" else value != 0
