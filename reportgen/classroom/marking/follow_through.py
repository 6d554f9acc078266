"""Retrace one student's arithmetic, to say of each number how it came about.

A student carries on either with what they wrote or with more digits than they wrote, so each step has a few versions,
and each formula is tried on every combination of them. A version is a stack of matrices, whose first layer is its
value. Some digits cannot be known: those of a wrong number beyond what was written, and those of a late step that was
not asked for. Each such number has a further layer, in which it is moved by its rounding. The layers pass through the
formulas, and their spread is the only allowance, so cancellation cannot make room for a wrong answer.
"""

import itertools
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from reportgen.classroom.formulas import (
    FORMULAS,
    SQUARE,
    Formula,
    earlier_steps,
    possible,
    right_answer,
    rounded,
    roundings,
    unit,
    zero_below,
)
from reportgen.classroom.homework import Homework, Key, Question
from reportgen.classroom.marking.judgement import FOLLOWS, RIGHT, ROUNDING, WRONG, Judgement, agrees, for_own_work
from reportgen.stats.results import Array

_EARLY = ("xtx", "xty", "xtx_inverse", "coefficients")
"""Rounding these moves later steps so far that it must be repeated exactly, and cannot be allowed for."""
_EXACT = (*_EARLY, "fitted", "residuals")
"""The steps whose versions are listed. Any later one gets an allowance in their place."""
_SENSITIVE = ("xtx", "xty", "coefficients")
"""Later steps subtract nearly equal terms made from these, so digits that were not written down still show."""
_BY_COEFFICIENT = (*SQUARE, "xty", "coefficients", "std_errors", "t_statistics", "confidence_interval", "vif")
Place = tuple[str, int, int]
"""A topic, a row and a column."""
_MOST_VERSIONS = 256
_NO_INTERCEPT = Judgement("mistake", "no_intercept")
_SHARE = {"right": 1, "convention": 1, "follows": 0.9}
"""How well a verdict explains a number."""
_ALL_FIGURES = 9
_MOST_TIES = 6
_CURVATURE = 1.2
"""The layers give a first-order spread, and this covers the rest."""
_WIDEST_SPREAD = 0.25
"""A spread past this share of the value would admit guesses, as after a nearly singular matrix."""


@dataclass(frozen=True)
class _Candidate:
    judgement: Judgement
    stack: Array

    @property
    def value(self) -> Array:
        return self.stack[0]

    def spread(self, slipped: bool) -> Array | float:
        if len(self.stack) == 1:
            return 0.0
        spread = _CURVATURE * np.nansum(np.abs(self.stack[1:] - self.value), axis=0)
        return 0.0 if slipped and (spread > _WIDEST_SPREAD * np.abs(self.value)).mean() > 0.7 else spread


def judge_steps(homework: Homework, key: Key, written: Mapping[str, Array]) -> dict[Place, Judgement]:
    """What each written number is. `written` holds the student's matrix for each topic asked, with NaN for a blank.

    The early steps that they did not write down may have been rounded. The likeliest choice explains the most.
    """
    needed = frozenset().union(*map(earlier_steps, written))
    unseen = [topic for topic in _EARLY if topic in needed and np.isnan(written.get(topic, np.nan)).all()]
    tried = []
    for count in range(len(unseen) + 1):
        for topics in itertools.combinations(unseen, count):
            tried.append(found := _Retracing(homework, key, written, topics).judgements())
            if all(one.is_accepted for one in found.values()):
                return found
    return max(tried, key=lambda found: sum(_SHARE.get(one.verdict, 0) for one in found.values()))


class _Retracing:
    def __init__(
        self,
        homework: Homework,
        key: Key,
        written: Mapping[str, Array],
        rounded_unseen: Collection[str] = (),
        intercept: bool = True,
    ) -> None:
        """With `intercept` off, the work of someone who left out the column of ones."""
        self.key, self.rounded_unseen = key, rounded_unseen
        self.written = written = {topic: values for topic, values in written.items() if np.isfinite(values).any()}
        self.questions = {question.topic: question for question in homework.questions if question.topic in written}
        self.figures = min(question.precision for question in homework.questions if question.topic in FORMULAS)
        x = np.array(key.x, float)
        data = {"x": x[:, not intercept :], "y": np.array(key.y, float)}
        data["new_x"] = np.array(key.new_x, float).reshape(-1, x.shape[1])[:, not intercept :]
        n, k = data["x"].shape
        constants = {"n": n, "k": k, "c": int(homework.intercept and intercept), "p": self.figures, **homework.critical}
        self.exact: dict[str, Any] = constants | {name: values[None] for name, values in data.items()}
        self.versions: dict[str, list[Any]] = {name: [value] for name, value in constants.items()}
        self.versions |= {name: self._as_copied(values[None]) for name, values in data.items()}
        self.without = _Retracing(homework, key, {}, (), False) if written and homework.intercept and k > 1 else None
        self.layers = 1 + len(FORMULAS) + sum(values.size for values in written.values())
        self.spare_layers = itertools.count(1)
        self.found: dict[str, dict[tuple[int, int], Judgement]] = {}

    def judgements(self) -> dict[Place, Judgement]:
        with np.errstate(all="ignore"):
            for topic in filter(self.questions.__contains__, FORMULAS):
                self.versions[topic] = self._judge(self.questions[topic])
        first = [topic for topic in self.found if not any(map(self._is_answered, earlier_steps(topic)))]
        # By value, so that a number copied across a diagonal counts once.
        steps = {
            self.written[topic][place]: one for topic in first for place, one in reversed(self.found[topic].items())
        }
        found = {(topic, *place): one for topic, places in self.found.items() for place, one in places.items()}
        return for_own_work(found, steps.values())

    def _has_slip_before(self, topic: str) -> bool:
        earlier = (one for step in earlier_steps(topic) for one in self.found.get(step, {}).values())
        return self._lacks_intercept() or not all(one.is_accepted for one in earlier)

    def _lacks_intercept(self) -> bool:
        return any(_NO_INTERCEPT in judgements.values() for judgements in self.found.values())

    def _is_possible(self, topic: str, values: Array) -> Any:
        """After a slip, an impossible value is not followed. Rounding alone may lead to one, at no cost."""
        return possible(topic, values) | (not self._has_slip_before(topic))

    def _is_answered(self, topic: str) -> bool:
        return topic in self.found and 2 * len(self.found[topic]) > len(self.questions[topic].numeric)

    def _as_copied(self, values: Array) -> list[Array]:
        """Data is copied exactly, but a logarithm or the like has to be rounded."""
        endless = ~np.isclose(values, rounded(values, 10), rtol=1e-13, atol=0)
        return _distinct([values, np.where(endless, rounded(values, self.figures), values)])

    def _versions(self, name: str) -> list[Any]:
        """A quantity that is not asked for may have come by any of the textbook's ways."""
        if name not in self.versions:
            formulas = (formula for formula in FORMULAS[name] if formula.verdict == "follows")
            found = (stack for formula in formulas for stack in self._follow(formula))
            stacks = _distinct(found, _ALL_FIGURES if name in _EXACT else self.figures + 1)
            if name in self.rounded_unseen:
                stacks = _distinct(
                    one + stack - stack[:1] for stack in stacks for one in roundings(stack[:1], self.figures)
                )
            elif name not in _EXACT:
                layer = np.arange(self.layers)[:, None, None] == next(self.spare_layers)
                stacks = [stack + layer * unit(stack[:1], self.figures) / 2 for stack in stacks]
            self.versions[name] = [np.where(self._is_possible(name, stack[0]), stack, np.nan) for stack in stacks]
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
        yield _Candidate(RIGHT, right[None])
        if settled and topic not in _EXACT:
            return
        formulas = [formula for formula in FORMULAS[topic] if formula.verdict == "follows" or not settled]
        for formula in (formula for formula in formulas if formula.verdict == "convention"):
            yield from (
                _Candidate(Judgement("convention", formula.reason), stack) for stack in self._follow(formula, True)
            )
        for formula in formulas:
            judgement = Judgement("mistake" if formula.verdict == "mistake" else "follows", formula.reason)
            yield from (_Candidate(judgement, stack) for stack in _distinct(self._follow(formula)))
        if self.without and not settled:
            # Once the missing intercept has cost marks, the rest of that model follows from it.
            judgement = FOLLOWS if self._lacks_intercept() else _NO_INTERCEPT
            for stack in self.without._without_intercept(topic):
                yield _Candidate(judgement, stack[:1])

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
        slipped = self._has_slip_before(topic)
        settled = agrees(written, right, figures, floor)[given].all()
        candidates = list(self._candidates(topic, right, settled))
        matches = [agrees(written, one.value, figures, one.spread(slipped) + floor) for one in candidates]
        filler = self._is_filler(written) & (not matches[0][given].all())
        plausible = given & (written != 0) & ~filler
        usable = plausible & possible(topic, written)

        found: dict[tuple[int, int], Judgement] = {}

        def record(mask: Any, judgement: Judgement) -> None:
            for row, column in np.argwhere(mask & given).tolist():
                found.setdefault((row, column), judgement)

        record(matches[0] & ((written != 0) | ~filler), candidates[0].judgement)
        for verdict in ("convention", "follows", "mistake"):
            for one, match in zip(candidates, matches, strict=True):
                if one.judgement.verdict == verdict == "follows":
                    record(match & (usable if slipped else ~filler), FOLLOWS if slipped else ROUNDING)
                elif one.judgement.verdict == verdict:
                    record(match & plausible, one.judgement)
        ways = [one for one in candidates if one.judgement.reason in ("right", "follows")]
        short = _too_few_figures(written, ways, figures) & (usable | (written == 0))
        record(short, Judgement("mistake", "rounded_inverse" if topic == "xtx_inverse" else "few_figures"))
        record(~possible(topic, written) & (written != 0), Judgement("wrong", "impossible"))
        record(given, WRONG)
        if topic in SQUARE:
            found |= dict.fromkeys(_mirrored(found, written), FOLLOWS)
        self.found[topic] = found

        for place, judgement in found.items():
            usable[place] |= judgement == ROUNDING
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
        if question.topic not in _EXACT:
            yield from (np.where(usable, nudged, unrounded[0]), unrounded[0])
            return
        yield from unrounded[:_MOST_TIES]
        yield np.where(usable, written, unrounded[0][:1])
        if question.topic in _SENSITIVE:
            # A calculator's user often works with a figure or two more than they write.
            longer = (more for more in (figures + 1, figures + 2) if more > digits[usable].max(initial=0))
            yield from (rounded(unrounded[0][:1], more) for more in longer)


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


def _distinct(stacks: Iterable[Array], figures: int = _ALL_FIGURES) -> list[Array]:
    """Routes that agree in exact arithmetic differ in their last bits, and would multiply for nothing."""
    found: dict[tuple[int, bytes], Array] = {}
    for stack in stacks:
        fractions, powers = np.frexp(stack[0])
        found.setdefault((len(stack), np.ldexp(fractions.round(figures), powers).tobytes()), stack)
    return list(found.values())[:_MOST_VERSIONS]
