"""From the config's list to the questions as they are printed, each with its boxes and points."""

from dataclasses import replace
from typing import NoReturn

import numpy as np
from scipy import special

from reportgen.classroom.homework import DECISION, EXACT, MOST_BY_ROW, Box, Homework, Question
from reportgen.classroom.issuing.keys import make_key
from reportgen.classroom.issuing.samples import Population
from reportgen.classroom.issuing.study import question_place
from reportgen.classroom.issuing.wording import definitions, describe, describe_model, listed_values
from reportgen.classroom.pages import step_phrase
from reportgen.classroom.paths import PathError, locate, lookup, model_of
from reportgen.config.assignment import BY_HAND, TOPICS, Ask, Criterion
from reportgen.data.table import matching
from reportgen.errors import ConfigError, suggest
from reportgen.expressions.syntax import fold
from reportgen.stats.diagnostics.results import TEST_LEVEL

BY_TERM = ("coefficients", "std_errors", "t_statistics", "confidence_interval", "vif")
"""The topics with a row for each coefficient, of which a teacher may pick one."""
_BY_ROW = ("fitted", "residuals")
_MATRICES = ("xtx", "xtx_inverse", "covariance", "confidence_interval")
_MOST_OPTIONS = 26


def make_homework(population: Population) -> Homework:
    study, whole = population.study, population.whole
    spec, words = study.spec, whole.context.words
    critical = _critical_values(population) if study.by_hand else {}
    questions = _QuestionWriter(population, critical).questions()
    named = {model_of(whole.json, one.address) for one in questions if one.address}
    named |= {lookup(whole.json, (*one.address[:2], "restricted")) for one in questions if one.address}
    if named and spec.sample == "common":
        named = set(spec.models)
    return Homework(
        title=spec.title or words("homework.title" if study.by_hand else "homework.other_title"),
        subtitle=spec.subtitle,
        author=spec.author,
        language=spec.language,
        paper=spec.paper,
        formula=whole.model.formula if study.by_hand else "",
        data=population.digest,
        rows=population.size,
        own_samples=population.size < len(population.table),
        intercept=whole.model.fit.centred if study.by_hand else True,
        critical=critical,
        questions=questions,
        credit=study.assignment.credit,
        models={name: describe_model(name, whole.context) for name in spec.models if name in named},
        derived=tuple(f"{name} = {expression.text}" for name, expression in spec.data.derive.items()),
        by_hand=study.by_hand or "",
        confidence=spec.confidence,
    )


def _critical_values(population: Population) -> dict[str, float]:
    fit, confidence = population.whole.model.fit, population.study.spec.confidence
    df = population.size - fit.rank
    critical = {
        "t": special.stdtrit(df, (1 + confidence) / 2),
        "one_sided": special.stdtrit(df, confidence),
        "normal": special.ndtri((1 + confidence) / 2),
        "on_fitted": special.chdtri(1, TEST_LEVEL),
        "on_regressors": special.chdtri(max(fit.f_df, 1), TEST_LEVEL),
    }
    # Rounded, so that another build of SciPy does not make it look like another assignment.
    return {name: round(float(value), 8) for name, value in critical.items()}


class _QuestionWriter:
    def __init__(self, population: Population, critical: dict[str, float]) -> None:
        self.assignment, self.population, self.critical = population.study.assignment, population, critical
        self.whole, self.words = population.whole, population.whole.context.words
        self.key = make_key(self.whole)
        self.number = 0

    def refuse(self, problem: str) -> NoReturn:
        raise ConfigError(f"{question_place(self.population.study.spec, self.number)}: {problem}")

    def questions(self) -> tuple[Question, ...]:
        found = []
        for number, asked in enumerate(self.assignment.asked, 1):
            self.number = number
            found.append(self.question(asked))
        self.number = 0
        for topic, fewest in (("interpretation", 2), ("choice", 1)):
            places = [at for at, question in enumerate(found) if question.topic == topic]
            for number, at in enumerate(places if len(places) >= fewest else (), 1):
                found[at] = replace(found[at], name=f"{topic}[{number}]", boxes=(Box(f"{topic}[{number}]"),))
        names = [question.name for question in found]
        for question in (question for question in found if names.count(question.name) > 1):
            advice = ", or leave .p_value off the decision's path" if question.is_probability else ""
            self.refuse(f'"{question.name}" is asked twice. Remove one{advice}.')
        if not any(question.points for question in found):
            self.refuse("no question is worth anything. Give some points.")
        return tuple(found)

    def question(self, asked: Ask) -> Question:
        topic, rubric = asked.ask, asked.rubric
        if rubric and topic != "interpretation":
            self.refuse(f'"{topic}" is marked automatically, and takes no rubric. Remove it.')
        if asked.term and topic not in BY_TERM:
            self.refuse(f'"{topic}" takes no term. Only these do: {", ".join(BY_TERM)}.')
        if (asked.options or asked.answer) and topic != "choice":
            self.refuse(f'"{topic}" takes no options or answer. Those go with ask: choice.')
        if asked.decide and topic in TOPICS:
            self.refuse(f'"{topic}" takes no decide. That goes with the path of a test, as in models.M.tests.white.')
        boxes = self.boxes(asked) if topic in BY_HAND else (Box(topic),)
        points = float(len(boxes)) if asked.points is None else asked.points
        question = Question(topic, topic, "", points, asked.precision or self.assignment.precision, boxes)
        if topic == "choice":
            return self.choice(asked, question)
        if topic == "interpretation":
            return self.written(asked, question)
        if topic not in TOPICS:
            return self.path(asked, question)
        only = asked.term and self.words("homework.only", term=asked.term)
        return replace(question, text=_sentences(asked.text or self.wording(topic), self.given(topic), only))

    def written(self, asked: Ask, question: Question) -> Question:
        usual = () if asked.text else self.words("homework.rubric").splitlines()
        rubric = asked.rubric or tuple(map(Criterion, usual))
        total = sum(criterion.points for criterion in rubric)
        points = total if rubric and asked.points is None else question.points
        if total:
            rubric = tuple(Criterion(one.text, one.points * points / total) for one in rubric)
        text = asked.text or self.words("topics.interpretation.text")
        return replace(question, text=text, points=points, rubric=rubric if asked.show_rubric else ())

    def choice(self, asked: Ask, question: Question) -> Question:
        options = tuple(" ".join(option.split()) for option in asked.options)
        if not (asked.text and 2 <= len(set(map(fold, options))) == len(options) <= _MOST_OPTIONS and all(options)):
            self.refuse(f"a choice needs its text, and 2 to {_MOST_OPTIONS} different options. Give them.")
        if len(right := matching(asked.answer or "", options)) != 1:
            self.refuse(f'the answer to "{asked.text}" must be one of its options, in full: {"; ".join(options)}.')
        return replace(question, text=asked.text, options=options, answer=right[0])

    def path(self, asked: Ask, question: Question) -> Question:
        results, context, words = self.whole.json, self.whole.context, self.words
        try:
            address = locate(asked.ask, results)
        except PathError as error:
            self.refuse(f"{asked.ask}: {error}")
        found = lookup(results, address)
        if isinstance(found, dict) and "skipped" in found:
            self.refuse(f"{asked.ask}: this test is skipped for these data ({found['skipped']}). Ask for another.")
        if asked.decide and isinstance(found, dict):
            address = (*address, "f_p_value" if address[-1] == "fit" else "p_value")
            found = lookup(results, address)
        if asked.decide and (found is None or not str(address[-1]).endswith("p_value")):
            self.refuse(f"{asked.ask}: there is no p-value here to decide by. Name a test or a coefficient.")
        if isinstance(found, dict | list):
            inner = found if isinstance(found, dict) else map(str, range(1, len(found) + 1))
            self.refuse(f"{asked.ask}: this holds several numbers. Add one to the path.{suggest('', inner)}")
        if type(found) not in (int, float):
            self.refuse(f"{asked.ask}: this is no number for this model and these data. Ask for another.")
        lead, subject = describe(address, results, context)
        said = [
            asked.text,
            subject and words("asking.number", subject=subject),
            *definitions(address, results, context),
        ]
        if asked.decide:
            text = _sentences(*said, words("asking.decision", level=words.numerals.level(asked.decide)))
            return replace(question, topic="decision", text=text, address=address, level=asked.decide)
        precision = EXACT if isinstance(found, int) else question.precision
        text = _sentences(*said)
        return replace(question, topic="statistic", text=text, precision=precision, lead=lead, address=address)

    def boxes(self, asked: Ask) -> tuple[Box, ...]:
        topic = asked.ask
        if topic == "collinear" and not self.whole.model.aliased and len(self.whole.collinearity.vif) < 3:
            self.refuse('"collinear" needs a model with an exact dependency, or with three predictors. Add a term.')
        if topic == "collinear":
            return (Box(topic),)
        if topic in _BY_ROW and self.population.size > MOST_BY_ROW:
            self.refuse(f'"{topic}" can be asked of {MOST_BY_ROW} rows at most. Lower assignment.rows.')
        defined = np.isfinite(np.zeros((self.population.size, 1)) if topic in _BY_ROW else self.key.value(topic))
        if asked.term:
            terms = [term for term in self.whole.model.columns if term not in self.whole.model.aliased]
            if len(found := matching(asked.term, terms)) != 1:
                self.refuse(f'the model estimates no coefficient "{asked.term}".{suggest(asked.term, terms)}')
            defined[np.arange(len(terms)) != terms.index(found[0])] = False
        if not defined.any():
            self.refuse(f'"{topic}" is undefined for this model. Remove the question, or change the model.')
        indexed = topic in (*BY_TERM, *_BY_ROW, "xty") or defined.size > 1
        name = "{}[{},{}]" if topic in _MATRICES else "{}[{}]" if indexed else "{}"
        boxes = [Box(name.format(topic, i + 1, j + 1), i, j) for i, j in np.argwhere(defined).tolist()]
        return (*boxes, Box(DECISION, 1)) if topic == "breusch_pagan" else tuple(boxes)

    def wording(self, topic: str) -> str:
        model, words = self.whole.model, self.words
        if topic == "collinear" and model.aliased:
            return words("topics.collinear.exact")
        level = self.whole.context.confidence if topic == "confidence_interval" else words.numerals.level(TEST_LEVEL)
        return words(step_phrase(topic, model.fit.centred), level=level)

    def given(self, topic: str) -> str:
        """What a student needs beside the data, whatever the wording."""
        words, short = self.words, self.words.numerals.short
        if topic in ("confidence_interval", "breusch_pagan"):
            value = self.critical["t" if topic == "confidence_interval" else "on_fitted"]
            return words(f"topics.{topic}.given", value=short(value, 6))
        if topic != "prediction":
            return ""
        points = [listed_values(one.inputs, words) for one in self.whole.model.predictions or ()]
        listed = points[0] if len(points) == 1 else "; ".join(f"({at}) {text}" for at, text in enumerate(points, 1))
        return words("topics.prediction.given", points=listed)


def _sentences(*texts: str | None) -> str:
    return " ".join(filter(None, texts))
