"""From the config's list to the questions as they are printed, each with its boxes and points."""

from dataclasses import replace

import numpy as np
from scipy import special

from reportgen.classroom.homework import DECISION, EXACT, MOST_BY_ROW, Box, Homework, Key, Question
from reportgen.classroom.issuing.keys import make_key
from reportgen.classroom.issuing.samples import Population, Sample
from reportgen.classroom.issuing.study import in_question
from reportgen.classroom.issuing.wording import definitions, describe, describe_model, listed_values
from reportgen.classroom.pages import step_phrase
from reportgen.classroom.paths import QuestionError, locate, lookup, model_of
from reportgen.config.assignment import BY_HAND, TOPICS, Ask, Criterion
from reportgen.data.table import matching
from reportgen.errors import ConfigError, suggest
from reportgen.expressions.syntax import fold
from reportgen.report.words import Words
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
    questions = _questions(population, critical)
    addresses = [question.address for question in questions if question.address]
    named = {model_of(whole.json, address) for address in addresses}
    named |= {lookup(whole.json, (*address[:2], "restricted")) for address in addresses}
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
        own_samples=population.own_samples,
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


def _questions(population: Population, critical: dict[str, float]) -> tuple[Question, ...]:
    spec, assignment, whole = population.study.spec, population.study.assignment, population.whole
    topics, key = [asked.ask for asked in assignment.asked], make_key(whole)
    questions: dict[str, Question] = {}
    for number, asked in enumerate(assignment.asked, 1):
        name = topic = asked.ask
        if topic == "choice" or (topic == "interpretation" and topics.count(topic) > 1):
            name = f"{topic}[{topics[:number].count(topic)}]"
        with in_question(spec, number, topic):
            _check_settings(asked)
            if name in questions:
                advice = ", or leave .p_value off the decision's path" if name.endswith("p_value") else ""
                raise QuestionError(f'"{name}" is asked twice. Remove one{advice}.')
            boxes = _boxes(asked, population, key) if topic in BY_HAND else (Box(name),)
            points = float(len(boxes)) if asked.points is None else asked.points
            question = Question(name, topic, asked.text or "", points, asked.precision or assignment.precision, boxes)
            if topic == "choice":
                questions[name] = _choice(asked, question)
            elif topic == "interpretation":
                questions[name] = _interpretation(asked, question, whole.context.words)
            elif topic in BY_HAND:
                questions[name] = replace(question, text=_by_hand_text(asked, whole, critical))
            else:
                questions[name] = _path(asked, question, whole)
    if not any(question.points for question in questions.values()):
        raise ConfigError(f"{spec.located('assignment', 'questions')}: none is worth anything. Give some points.")
    return tuple(questions.values())


def _check_settings(asked: Ask) -> None:
    if asked.rubric and asked.ask != "interpretation":
        raise QuestionError("it is marked automatically, and takes no rubric. Remove it.")
    if asked.term and asked.ask not in BY_TERM:
        raise QuestionError(f"it takes no term. Only these do: {', '.join(BY_TERM)}.")
    if (asked.options or asked.answer) and asked.ask != "choice":
        raise QuestionError("it takes no options or answer. Those go with ask: choice.")
    if asked.decide and asked.ask in TOPICS:
        raise QuestionError("it takes no decide. That goes with the path of a test, as in models.M.tests.white.")


def _interpretation(asked: Ask, question: Question, words: Words) -> Question:
    usual = () if asked.text else words("homework.rubric").splitlines()
    rubric = asked.rubric or tuple(map(Criterion, usual))
    total = sum(criterion.points for criterion in rubric)
    points = total if rubric and asked.points is None else question.points
    if total:
        rubric = tuple(Criterion(part.text, part.points * points / total) for part in rubric)
    text = asked.text or words("topics.interpretation.text")
    return replace(question, text=text, points=points, rubric=rubric if asked.show_rubric else ())


def _choice(asked: Ask, question: Question) -> Question:
    options = tuple(" ".join(option.split()) for option in asked.options)
    if not (asked.text and 2 <= len(set(map(fold, options))) == len(options) <= _MOST_OPTIONS and all(options)):
        raise QuestionError(f"it needs its text, and 2 to {_MOST_OPTIONS} different options. Give them.")
    if len(right := matching(asked.answer or "", options)) != 1:
        raise QuestionError(f'the answer to "{asked.text}" must be one of its options, in full: {"; ".join(options)}.')
    return replace(question, options=options, answer=right[0])


def _path(asked: Ask, question: Question, whole: Sample) -> Question:
    words, address = whole.context.words, locate(asked.ask, whole.json)
    value = lookup(whole.json, address)
    if isinstance(value, dict) and "skipped" in value:
        raise QuestionError(f"this test is skipped for these data ({value['skipped']}). Ask for another.")
    if asked.decide and isinstance(value, dict):
        address = (*address, "f_p_value" if address[-1] == "fit" else "p_value")
        value = lookup(whole.json, address)
    if asked.decide and (value is None or not str(address[-1]).endswith("p_value")):
        raise QuestionError("there is no p-value here to decide by. Name a test or a coefficient.")
    if isinstance(value, dict | list):
        inner = value if isinstance(value, dict) else map(str, range(1, len(value) + 1))
        raise QuestionError(f"this holds several numbers. Add one to the path.{suggest('', inner)}")
    if type(value) not in (int, float):
        raise QuestionError("this is no number for this model and these data. Ask for another.")
    lead, subject = describe(address, whole)
    which_number = words("asking.number", subject=subject) if subject else ""
    text = _sentences(asked.text, which_number, *definitions(address, whole))
    if asked.decide:
        text = _sentences(text, words("asking.decision", level=words.numerals.level(asked.decide)))
        return replace(question, topic="decision", text=text, address=address, level=asked.decide)
    precision = EXACT if isinstance(value, int) else question.precision
    return replace(question, topic="statistic", text=text, precision=precision, lead=lead, address=address)


def _boxes(asked: Ask, population: Population, key: Key) -> tuple[Box, ...]:
    """A matrix question's boxes: one for each entry that is defined in `key`, the key of the whole data."""
    topic, model = asked.ask, population.whole.model
    if topic == "collinear":
        if not model.aliased and len(population.whole.collinearity.vif) < 3:
            raise QuestionError("it needs a model with an exact dependency, or with three predictors. Add a term.")
        return (Box(topic),)
    if topic in _BY_ROW and population.size > MOST_BY_ROW:
        raise QuestionError(f"it can be asked of {MOST_BY_ROW} rows at most. Lower assignment.rows.")
    defined = np.ones((population.size, 1), bool) if topic in _BY_ROW else np.isfinite(key.value(topic))
    if asked.term:
        terms = [term for term in model.columns if term not in model.aliased]
        if len(matches := matching(asked.term, terms)) != 1:
            raise QuestionError(f'the model estimates no coefficient "{asked.term}".{suggest(asked.term, terms)}')
        defined[np.arange(len(terms)) != terms.index(matches[0])] = False
    if not defined.any():
        raise QuestionError("it is undefined for this model. Remove the question, or change the model.")
    is_vector = topic in (*BY_TERM, *_BY_ROW, "xty") or defined.size > 1
    name = "{}[{}]" if is_vector else "{}"
    if topic in _MATRICES:
        name = "{}[{},{}]"
    boxes = [Box(name.format(topic, i + 1, j + 1), i, j) for i, j in np.argwhere(defined).tolist()]
    return (*boxes, Box(DECISION, 1)) if topic == "breusch_pagan" else tuple(boxes)


def _by_hand_text(asked: Ask, whole: Sample, critical: dict[str, float]) -> str:
    """The teacher's words or the usual ones, and then what a student needs beside the data."""
    topic, model, words = asked.ask, whole.model, whole.context.words
    level = whole.context.confidence if topic == "confidence_interval" else words.numerals.level(TEST_LEVEL)
    usual, given = step_phrase(topic, model.fit.centred), ""
    if topic == "collinear" and model.aliased:
        usual = "topics.collinear.exact"
    elif topic in ("confidence_interval", "breusch_pagan"):
        value = critical["t" if topic == "confidence_interval" else "on_fitted"]
        given = words(f"topics.{topic}.given", value=words.numerals.short(value, 6))
    elif topic == "prediction":
        points = [listed_values(row.inputs, words) for row in model.predictions or ()]
        listed = points[0] if len(points) == 1 else "; ".join(f"({at}) {text}" for at, text in enumerate(points, 1))
        given = words("topics.prediction.given", points=listed)
    only = words("homework.only", term=asked.term) if asked.term else ""
    return _sentences(asked.text or words(usual, level=level), given, only)


def _sentences(*texts: str | None) -> str:
    return " ".join(filter(None, texts))
