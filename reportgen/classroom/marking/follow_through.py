"""Retrace one student's arithmetic, to say of each number how it came about.

A student carries on either with what they wrote or with more digits than they wrote, so each quantity has a few
versions, and each formula is tried on every combination of them. A version is a stack of matrices. The first layer is
its value. A wrong number's unwritten digits cannot be known, so each has a further layer in which it is moved by its
rounding; the layers pass through the formulas, and their spread is the allowance. Nothing else widens a tolerance, so
cancellation in a formula cannot make room for a wrong answer.
"""

import itertools
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import numpy as np

from reportgen.classroom.formulas import (
    FORMULAS,
    SQUARE,
    Formula,
    earlier_steps,
    possible,
    right_answer,
    rounded,
    unit,
    zero_below,
)
from reportgen.classroom.homework import Homework, Key, Question
from reportgen.stats.results import Array

K = TypeVar("K")
_FROM_DATA = ("xtx", "xty", "tss")
_SENSITIVE = ("xtx", "xty", "coefficients")
"""Later steps subtract nearly equal terms made from these, so digits that were not written down still show."""
_BY_COEFFICIENT = (*SQUARE, "xty", "coefficients", "std_errors", "t_statistics", "confidence_interval", "vif")
_MOST_VERSIONS = 64
_MOST_TIES = 3
_CURVATURE = 1.2
"""The layers give a first-order spread, and this covers the rest."""
_WIDEST_SPREAD = 0.25
"""A spread past this share of the value would admit guesses, as after a nearly singular matrix."""


class Judgement(NamedTuple):
    verdict: str
    """right, convention, follows, mistake or wrong."""
    reason: str


@dataclass(frozen=True)
class _Candidate:
    judgement: Judgement
    stack: Array

    @property
    def value(self) -> Array:
        return self.stack[0]

    @property
    def spread(self) -> Array | float:
        if len(self.stack) == 1:
            return 0.0
        spread = _CURVATURE * np.nansum(np.abs(self.stack[1:] - self.value), axis=0)
        return 0.0 if (spread > _WIDEST_SPREAD * np.abs(self.value)).mean() > 0.7 else spread


def agrees(written: Any, right: Any, figures: Any, allowance: Any = 0.0) -> Any:
    """Whether they are less than one apart in the last figure asked for, as rounding or truncating leaves them."""
    return np.abs(written - right) < unit(right, figures) * (1 - 1e-9) + allowance


class FollowThrough:
    """`written` holds the student's matrix for each topic asked, with NaN for a blank."""

    def __init__(self, homework: Homework, key: Key, written: Mapping[str, Array], intercept: bool = True) -> None:
        """With `intercept` off, the working of someone who left out the column of ones."""
        self.homework, self.key, self.written = homework, key, written
        self.questions = {question.topic: question for question in homework.questions if question.topic in written}
        self.figures = min(question.precision for question in homework.questions)
        x = np.array(key.x, float)
        data = {"x": x[:, not intercept :], "y": np.array(key.y, float)}
        data["new_x"] = np.array(key.new_x, float).reshape(-1, x.shape[1])[:, not intercept :]
        n, k = data["x"].shape
        constants = {"n": n, "k": k, "c": int(homework.intercept and intercept), "p": self.figures, **homework.critical}
        self.exact: dict[str, Any] = constants | {name: values[None] for name, values in data.items()}
        self.versions: dict[str, list[Any]] = {name: [value] for name, value in constants.items()}
        self.versions |= {name: self._as_copied(values[None]) for name, values in data.items()}
        self.without = FollowThrough(homework, key, {}, False) if written and homework.intercept and k > 1 else None
        self.layers = 1 + sum(values.size for values in written.values())
        self.spare_layers = itertools.count(1)
        self.found: dict[str, dict[tuple[int, int], Judgement]] = {}

    def judgements(self) -> dict[str, dict[tuple[int, int], Judgement]]:
        """For each topic asked, what each written number is, by its row and column."""
        with np.errstate(all="ignore"):
            for topic in filter(self.questions.__contains__, FORMULAS):
                self.versions[topic] = self._judge(self.questions[topic])
        first = [topic for topic in self.found if not any(map(self._is_answered, earlier_steps(topic)))]
        # By value, so that a number copied across a diagonal counts once.
        steps = {
            self.written[topic][place]: one for topic in first for place, one in reversed(self.found[topic].items())
        }
        if not is_own_work(steps.values()):
            return {topic: without_follow_through(found) for topic, found in self.found.items()}
        return self.found

    def _is_answered(self, topic: str) -> bool:
        return topic in self.found and 2 * len(self.found[topic]) > len(self.questions[topic].numeric)

    def _as_copied(self, values: Array) -> list[Array]:
        """Data is copied exactly, but a logarithm or the like has to be rounded."""
        endless = ~np.isclose(values, rounded(values, 10), rtol=1e-13, atol=0)
        return _distinct([values, np.where(endless, rounded(values, self.figures), values)])

    def _versions(self, name: str) -> list[Any]:
        """A quantity that is not asked for may have come by any of the textbook's ways."""
        if name not in self.versions:
            ways = (
                stack for formula in FORMULAS[name] if formula.verdict == "follows" for stack in self._follow(formula)
            )
            self.versions[name] = _distinct(np.where(possible(name, stack[0]), stack, np.nan) for stack in ways)
        return self.versions[name]

    def _follow(self, formula: Formula, exact: bool = False) -> Iterator[Array]:
        choices = ([self._exact(name)] if exact else self._versions(name) for name in formula.inputs)
        for inputs in itertools.product(*choices):
            result = formula.compute(*inputs)
            yield from result if isinstance(result, list) else [result]

    def _exact(self, name: str) -> Any:
        return self.exact[name] if name in self.exact else self.key.value(name)[None]

    def _candidates(self, topic: str, right: Array, settled: bool) -> Iterator[_Candidate]:
        """In the order in which they are tried. Where all is `settled` as right, only the way there is of interest."""
        yield _Candidate(Judgement("right", "right"), right[None])
        formulas = [formula for formula in FORMULAS[topic] if formula.verdict == "follows" or not settled]
        for formula in (formula for formula in formulas if formula.verdict == "convention"):
            yield from (
                _Candidate(Judgement("convention", formula.reason), stack) for stack in self._follow(formula, True)
            )
        for formula in formulas:
            judgement = Judgement("mistake" if formula.verdict == "mistake" else "follows", formula.reason)
            yield from (_Candidate(judgement, stack) for stack in _distinct(self._follow(formula)))
        if self.without and not settled:
            charged = Judgement("mistake", "no_intercept")
            # Once the missing intercept has cost marks, the rest of that model follows from it.
            repeated = any(charged in judgements.values() for judgements in self.found.values())
            for stack in self.without._without_intercept(topic):
                yield _Candidate(Judgement("follows", "follows") if repeated else charged, stack)

    def _without_intercept(self, topic: str) -> Iterator[Array]:
        """Its entries may stand in their own places, or be moved up into the intercept's."""
        centred = (self._follow(formula) for formula in FORMULAS[topic] if formula.reason == "centred")
        for stack in itertools.chain(self._versions(topic)[:1], *(itertools.islice(one, 1) for one in centred)):
            if topic not in _BY_COEFFICIENT:
                yield stack
            else:
                for margin in ((1, 0), (0, 1)):
                    yield np.pad(stack, ((0, 0), margin, margin if topic in SQUARE else (0, 0)))

    def _judge(self, question: Question) -> list[Array]:
        """Record what each number is, and return the versions that the student may have gone on with."""
        topic, figures = question.topic, question.precision
        written, right = self.written[topic], right_answer(self.key, topic)
        given, floor = np.isfinite(written), zero_below(topic, right)
        settled = agrees(written, right, figures, floor)[given].all()
        candidates = list(self._candidates(topic, right, settled))
        matches = [agrees(written, one.value, figures, one.spread + floor) for one in candidates]
        filler = self._is_filler(written) & (not matches[0][given].all())
        usable = given & (written != 0) & possible(topic, written) & ~filler

        found: dict[tuple[int, int], Judgement] = {}

        def record(mask: Any, judgement: Judgement) -> None:
            for row, column in np.argwhere(mask & given).tolist():
                found.setdefault((row, column), judgement)

        record(matches[0] & ((written != 0) | ~filler), candidates[0].judgement)
        for verdict in ("convention", "follows", "mistake"):
            for one, match in zip(candidates, matches, strict=True):
                if one.judgement.verdict == verdict:
                    # A percentage is past R²'s bound, and a named mistake may well give an impossible value.
                    unbounded = verdict == "mistake" or one.judgement.reason == "percentage"
                    record(match & ((written != 0) & ~filler if unbounded else usable), one.judgement)
        ways = [one for one in candidates if one.judgement.reason in ("right", "follows")]
        for one in ways if topic not in _FROM_DATA else ():
            # Steps that were not asked for get rounded too.
            allowance = one.spread + np.abs(one.value) * 10.0 ** (1 - figures)
            record(usable & agrees(written, one.value, figures, allowance), Judgement("follows", "follows"))
        short = _too_few_figures(written, ways, figures) & (usable | (written == 0))
        record(short, Judgement("mistake", "rounded_inverse" if topic == "xtx_inverse" else "few_figures"))
        record(~possible(topic, written) & (written != 0), Judgement("wrong", "impossible"))
        record(given, Judgement("wrong", "wrong"))
        if topic in SQUARE:
            found |= dict.fromkeys(_mirrored(found, written), Judgement("follows", "follows"))
        self.found[topic] = found

        carried = [pair for pair in zip(candidates, matches, strict=True) if _carries(pair[0].judgement)]
        return _distinct([*self._carried(question, usable | short, carried), right[None]])

    def _is_filler(self, written: Array) -> Any:
        """One number in all of a question's boxes, or in most of the sheet's, only fills them, and is no working."""
        own = written[np.isfinite(written)]
        if len(own) > 1 and own.min() == own.max():
            return np.isfinite(written)
        sheet = np.concatenate([values[np.isfinite(values)] for values in self.written.values()])
        return (written[..., None] == sheet).sum(axis=-1) > max(len(sheet) / 2, 2)

    def _carried(self, question: Question, usable: Any, matches: list[tuple[_Candidate, Any]]) -> Iterator[Array]:
        """A blank, a zero or an impossible value is never built on: the value that should stand there is."""
        written, figures = self.written[question.topic], question.precision
        most = max((match & usable).sum() for _, match in matches)
        # Where nothing matches, no mistake is any likelier than the textbook's way.
        best = [(one, match) for one, match in matches if (match & usable).sum() == most]
        best = [pair for pair in best if pair[0].judgement.verdict != "mistake"] or best
        best.sort(key=lambda pair: np.nansum(np.abs(pair[0].value / written - 1)[usable & pair[1]]))
        digits = np.vectorize(lambda value: len(f"{abs(value):.14e}".partition("e")[0].rstrip("0")) - 1)(written)
        nudged = np.repeat(written[None], self.layers, axis=0)
        nudges = unit(written, np.maximum(digits, figures)) / 2
        for row, column in np.argwhere(usable).tolist():
            nudged[next(self.spare_layers), row, column] += nudges[row, column]
        unrounded = _distinct(
            np.where(usable & ~match, nudged, one.stack) if (usable & ~match).any() else one.stack
            for one, match in best
        )
        yield from unrounded[:_MOST_TIES]
        yield np.where(usable, written, unrounded[0][:1])
        if question.topic in _SENSITIVE:
            # A calculator's user often works with a figure or two more than they write.
            longer = (more for more in (figures + 1, figures + 2) if more > digits[usable].max(initial=0))
            yield from (rounded(unrounded[0][:1], more) for more in longer)


def is_own_work(first_steps: Collection[Judgement]) -> bool:
    """Whether the numbers that come straight from the data are mostly from this student's. One slip always is."""
    wrong = sum(judgement.verdict == "wrong" for judgement in first_steps)
    return wrong <= max(1, len(first_steps) / 2)


def without_follow_through(judgements: Mapping[K, Judgement]) -> dict[K, Judgement]:
    withheld = Judgement("wrong", "not_own")
    return {place: withheld if one.verdict == "follows" else one for place, one in judgements.items()}


def _mirrored(found: Mapping[tuple[int, int], Judgement], written: Array) -> list[tuple[int, int]]:
    """A slip copied across the diagonal is one slip. A matrix that is mostly wrong earns nothing for its symmetry."""
    wrong = [place for place, judgement in found.items() if judgement.reason == "wrong"]
    credited = sum(judgement.verdict in ("right", "follows") for judgement in found.values())
    copies = [
        (row, column) for row, column in wrong if row > column and written[row, column] == written[column, row] != 0
    ]
    return copies if 2 * credited >= written.size else []


def _carries(judgement: Judgement) -> bool:
    """A percentage or a t without its sign is a way of writing a result, not one to go on with."""
    return judgement.reason not in ("percentage", "absolute")


def _too_few_figures(written: Array, ways: list[_Candidate], figures: int) -> Any:
    """The entries that are a proper rounding, but to fewer figures than were asked for."""
    values, given = np.array([way.value for way in ways]), np.isfinite(written)
    for places in range(2, 10) if written[given].any() else ():
        # A tiny entry may round to zero, which is believed only where the whole matrix is rounded alike.
        if np.isclose(written, values.round(places), 1e-12, 0)[:, given].all(axis=1).any():
            return given
    coarse = np.array([rounded(values, fewer) for fewer in range(2, figures)]).reshape(-1, *written.shape)
    return np.isclose(written, coarse, 1e-12, 0).any(axis=0) & (written != 0)


def _distinct(stacks: Iterable[Array]) -> list[Array]:
    """Routes that agree in exact arithmetic differ in their last bits, and would multiply for nothing."""
    found: dict[tuple[int, bytes], Array] = {}
    for stack in stacks:
        fractions, powers = np.frexp(stack[0])
        found.setdefault((len(stack), np.ldexp(fractions.round(9), powers).tobytes()), stack)
    return list(found.values())[:_MOST_VERSIONS]
