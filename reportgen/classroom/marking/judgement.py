"""The verdict on one answer, and the rules that every kind of question shares."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

import numpy as np

from reportgen.classroom.numbers import last_figure, rounded


class Judgement(NamedTuple):
    verdict: str
    """right, convention, follows, mistake, wrong, blank or pending."""
    reason: str
    """A phrase under `reasons`."""
    detail: str = ""
    """What that phrase is about, such as the model that was fitted in error."""

    @property
    def is_accepted(self) -> bool:
        return self.verdict in ("right", "convention")


RIGHT, FOLLOWS, WRONG, BLANK = (Judgement(name, name) for name in ("right", "follows", "wrong", "blank"))
ROUNDING = Judgement("convention", "rounding")
UNREADABLE = Judgement("wrong", "unreadable")


def agrees(written: Any, right: Any, figures: Any, allowance: Any = 0.0) -> Any:
    """Whether they are less than one apart in the last figure asked for, as rounding or truncating leaves them."""
    return np.abs(written - right) < last_figure(right, figures) * (1 - 1e-9) + allowance


def too_few_figures(written: Any, values: Any, figures: int) -> Any:
    """Where a written number is a proper rounding of any of the values, but to fewer figures than were asked for."""
    coarse = [rounded(np.asarray(value), fewer) for value in values for fewer in range(2, figures)]
    return np.isclose(written, np.reshape(coarse, (-1, *np.shape(written))), 1e-12, 0).any(axis=0) & (written != 0)


def judge_decision(rejects: bool | None, right: bool, grounds: Iterable[tuple[bool, Judgement]]) -> Judgement:
    """The verdict on a yes or no. Each of the `grounds` is what some other number would decide, and its verdict."""
    if rejects is None:
        return Judgement("wrong", "undecided")
    if rejects == right:
        return RIGHT
    for implied, judgement in grounds:
        if rejects == implied:
            return judgement if judgement.verdict == "convention" else FOLLOWS
    return WRONG


def for_own_work(judgements: dict[str, Judgement], first_steps: Collection[Judgement]) -> dict[str, Judgement]:
    """The judgements, less any follow-through if most first steps are wrong, as on another student's data.

    The first steps are the numbers that come straight from the data. One wrong number is always taken for a slip.
    """
    if sum(step.verdict == "wrong" for step in first_steps) <= max(1, len(first_steps) / 2):
        return judgements
    withheld = Judgement("wrong", "not_own")
    return {name: withheld if judged.verdict == "follows" else judged for name, judged in judgements.items()}
