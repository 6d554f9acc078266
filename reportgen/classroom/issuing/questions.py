"""From the config's list to the questions as they are printed, each with its boxes and points."""

from dataclasses import replace
from typing import NoReturn

import numpy as np
from scipy import special

from reportgen.classroom.homework import DECISION, Box, Homework, Question
from reportgen.classroom.issuing.samples import Population, key_of
from reportgen.config.assignment import Ask, Assignment, Criterion
from reportgen.data.table import matching
from reportgen.errors import ConfigError, suggest
from reportgen.stats.diagnostics.results import TEST_LEVEL
from reportgen.stats.inference.coefficients import critical_t

BY_TERM = ("coefficients", "std_errors", "t_statistics", "confidence_interval", "vif")
"""The topics with a row for each coefficient, of which a teacher may pick one."""
_BY_ROW = ("fitted", "residuals")
_MATRICES = ("xtx", "xtx_inverse", "covariance", "confidence_interval")
_MOST_BY_ROW = 100


def make_homework(assignment: Assignment, population: Population) -> Homework:
    spec, whole = population.spec, population.whole
    model, words = whole.model, whole.context.words
    df, slopes = population.size - model.fit.rank, max(model.fit.f_df, 1)
    critical = {
        "t": critical_t(spec.confidence, df),
        "one_sided": float(special.stdtrit(df, spec.confidence)),
        "normal": float(special.ndtri((1 + spec.confidence) / 2)),
        "on_fitted": float(special.chdtri(1, TEST_LEVEL)),
        "on_regressors": float(special.chdtri(slopes, TEST_LEVEL)),
    }
    # Rounded, so that another build of SciPy does not make it look like another assignment.
    critical = {name: round(value, 8) for name, value in critical.items()}
    return Homework(
        title=spec.title or words("homework.title"),
        subtitle=spec.subtitle,
        author=spec.author,
        language=spec.language,
        paper=spec.paper,
        formula=model.formula,
        data=population.digest,
        rows=population.size,
        own_samples=population.size < len(population.table),
        intercept=model.fit.centred,
        critical=critical,
        questions=_QuestionWriter(assignment, population, critical).questions(),
        credit=assignment.credit,
    )


class _QuestionWriter:
    def __init__(self, assignment: Assignment, population: Population, critical: dict[str, float]) -> None:
        self.assignment, self.population, self.critical = assignment, population, critical
        self.whole, self.words = population.whole, population.whole.context.words
        self.key = key_of(self.whole)

    def refuse(self, problem: str) -> NoReturn:
        raise ConfigError(f"{self.population.spec.where('assignment', 'questions')}: assignment.questions: {problem}")

    def questions(self) -> tuple[Question, ...]:
        found = [self.question(asked) for asked in self.assignment.asked]
        written = [at for at, question in enumerate(found) if question.topic == "interpretation"]
        for number, at in enumerate(written if len(written) > 1 else (), 1):
            name = f"interpretation[{number}]"
            found[at] = replace(found[at], name=name, boxes=(Box(name),))
        names = [question.name for question in found]
        if repeated := [name for name in names if names.count(name) > 1]:
            self.refuse(f'"{repeated[0]}" is asked twice. Remove one.')
        if not any(question.points for question in found):
            self.refuse("no question is worth anything. Give some points.")
        return tuple(found)

    def question(self, asked: Ask) -> Question:
        topic, rubric = asked.ask, asked.rubric
        if rubric and topic != "interpretation":
            self.refuse(f'"{topic}" is marked automatically, and takes no rubric. Remove it.')
        if asked.term and topic not in BY_TERM:
            self.refuse(f'"{topic}" takes no term. Only these do: {", ".join(BY_TERM)}.')
        boxes = self.boxes(asked)
        points = float(len(boxes)) if asked.points is None else asked.points
        if topic == "interpretation":
            usual = () if asked.text else self.words("homework.rubric").splitlines()
            rubric = rubric or tuple(map(Criterion, usual))
            total = sum(criterion.points for criterion in rubric)
            points = total if rubric and asked.points is None else points
            if total:
                rubric = tuple(Criterion(one.text, one.points * points / total) for one in rubric)
        precision = asked.precision or self.assignment.precision
        only = asked.term and self.words("homework.only", term=asked.term)
        text = " ".join(filter(None, (asked.text or self.wording(topic), self.given(topic), only)))
        return Question(topic, topic, text, points, precision, boxes, rubric)

    def boxes(self, asked: Ask) -> tuple[Box, ...]:
        topic = asked.ask
        if topic == "collinear" and not self.whole.model.aliased and len(self.whole.collinearity.vif) < 3:
            self.refuse('"collinear" needs a model with an exact dependency, or with three predictors. Add a term.')
        if topic in ("collinear", "interpretation"):
            return (Box(topic),)
        if topic in _BY_ROW and self.population.size > _MOST_BY_ROW:
            self.refuse(f'"{topic}" can be asked of {_MOST_BY_ROW} rows at most. Lower assignment.rows.')
        defined = np.isfinite(np.zeros((self.population.size, 1)) if topic in _BY_ROW else self.key.value(topic))
        if asked.term:
            terms = self.whole.matrices.terms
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
        variant = "exact" if topic == "collinear" and model.aliased else "text"
        if topic in ("tss", "ess", "r_squared") and not model.fit.centred:
            variant = "uncentred"
        level = self.whole.context.confidence if topic == "confidence_interval" else words.numerals.level(TEST_LEVEL)
        return words(f"topics.{topic}.{variant}", level=level)

    def given(self, topic: str) -> str:
        """What a student needs beside the data, whatever the wording."""
        words, short = self.words, self.words.numerals.short
        if topic in ("confidence_interval", "breusch_pagan"):
            value = self.critical["t" if topic == "confidence_interval" else "on_fitted"]
            return words(f"topics.{topic}.given", value=short(value, 6))
        if topic != "prediction":
            return ""
        points = [
            words.join(
                (f"{name}\u00a0=\u00a0{v if isinstance(v, str) else short(v, 15)}" for name, v in one.inputs.items()),
                99,
            )
            for one in self.whole.model.predictions or ()
        ]
        listed = points[0] if len(points) == 1 else "; ".join(f"({at}) {text}" for at, text in enumerate(points, 1))
        return words("topics.prediction.given", points=listed)
