"""A student's results JSON as their answers. It is only read: nothing that a student sends is ever run."""

import json
from collections.abc import Iterator
from typing import Any

from reportgen.classroom.formulas import FORMULAS, step_values
from reportgen.classroom.homework import DECISION, Homework
from reportgen.classroom.marking.answers import Answers, UnreadableError
from reportgen.classroom.paths import lookup, number_at
from reportgen.stats.diagnostics.results import TEST_LEVEL


def read_results(content: bytes, homework: Homework) -> Answers:
    try:
        values = {name: value for name, value in _answers(json.loads(content), homework) if value is not None}
    except (ValueError, TypeError, RecursionError):
        raise UnreadableError("not_results") from None
    if not values:
        raise UnreadableError("not_results")
    # With an exponent, no number can be taken for one with a thousands mark.
    texts = {name: value if isinstance(value, str) else f"{value:.14e}" for name, value in values.items()}
    return Answers(texts, from_results=True)


def _answers(results: Any, homework: Homework) -> Iterator[tuple[str, float | str | None]]:
    def decision(p_value: float | None, level: float) -> str | None:
        return None if p_value is None else homework.yes_or_no(p_value < level)

    models = lookup(results, ("models",))
    last = list(models.values())[-1] if isinstance(models, dict) and models else None
    model = lookup(models, (homework.by_hand,)) or last
    steps = step_values(model) if homework.formula else {}
    for question in homework.questions:
        if question.address:
            value = number_at(results, question.address)
            yield question.name, decision(value, question.level) if question.topic == "decision" else value
        for box in question.number_boxes if question.topic in FORMULAS else ():
            # A step is a matrix, a flat vector or a lone number.
            places = (box.place, (box.row,), ())
            values = (number_at(steps[question.topic], place) for place in places)
            yield box.name, next((value for value in values if value is not None), None)
        if question.topic == "breusch_pagan":
            yield DECISION, decision(number_at(model, ("tests", "breusch_pagan", "p_value")), TEST_LEVEL)
