"""The words for a path into the results, and for a model that a student must fit."""

from collections.abc import Iterator, Mapping

from reportgen.classroom.issuing.samples import Sample
from reportgen.classroom.paths import Address, lookup, model_of
from reportgen.expressions.hypothesis import INTERCEPT
from reportgen.report.context import Context
from reportgen.report.words import Words

_HEADINGS = ("fit", "errors", "matrices", "collinearity", "influence", "instruments", "event")
"""Keys that only gather others, whose own words are enough."""


def describe(address: Address, sample: Sample) -> tuple[str, str]:
    """What the number is, and what it is of: "p-value" and "the coefficient of Schooling, in model Full"."""
    words, lead, subjects = sample.context.words, "", []
    steps = iter(enumerate(address))
    for at, step in steps:
        if lead:
            subjects.append(_name(address[: at + 1], sample))
        elif step == "levels" and address[at + 1 :]:
            lead = words("numbers.rows")
        elif phrase := words.phrases.get(f"subjects.{step}", ""):
            takes_next_step = "{name}" in phrase and next(steps, None) is not None
            subjects.append(words(f"subjects.{step}", name=_name(address[: at + 2], sample) if takes_next_step else ""))
        elif f"numbers.{step}" in words.phrases and not (step == "within" and address[at + 1 :]):
            lead = words(f"numbers.{step}", level=sample.context.confidence)
        elif step not in _HEADINGS:
            subjects.append(_name(address[: at + 1], sample))
    subject = ", ".join(subjects)
    if address[0] == "models" and subjects[1:]:
        subject = words("asking.in_model", subject=", ".join(subjects[1:]), model=subjects[0])
    return lead or words("numbers.other"), subject


def _name(address: Address, sample: Sample) -> str:
    """The last step as a reader knows it: a term's label, a test's name, or what a list's entry states."""
    context, words, step = sample.context, sample.context.words, address[-1]
    if isinstance(step, int):
        entry = lookup(sample.json, address)
        if restrictions := lookup(entry, ("restrictions",)):
            return words.join(restrictions, 99)
        if inputs := lookup(entry, ("inputs",)):
            return listed_values(inputs, words)
        if lookup(entry, ("restricted",)):
            return words("asking.against", restricted=entry["restricted"], full=entry["full"])
        return f"[{step + 1}]"
    if address[-2:-1] == ("tests",):
        form = words.phrases.get(f"forms.{step}")
        return " ".join(filter(None, (words.phrases.get(f"tests.{step}.name", step), form)))
    if address[-2:-1] == ("models",):
        return step
    model = sample.results.models.get(model_of(sample.json, address))
    label = context.coefficient(model, step) if model and step in model.columns else context.label(step)
    return label if label == step or step == INTERCEPT else f"{label} ({step})"


def listed_values(values: Mapping[str, float | str], words: Words) -> str:
    texts = {name: one if isinstance(one, str) else words.numerals.short(one, 15) for name, one in values.items()}
    return words.join((f"{name}\u00a0=\u00a0{text}" for name, text in texts.items()), 99)


def definitions(address: Address, sample: Sample) -> Iterator[str]:
    """What a number's name leaves unsaid: what is tested, and what the config means by an estimate or a scenario."""
    words, results = sample.context.words, sample.json
    if address[-1] in ("statistic", "p_value") and lookup(results, (*address[:-1], "std_error")):
        yield words("asking.against_zero")
    if address[-1] == "f_p_value":
        yield words("asking.all_slopes")
    if address[2:3] == ("effects",) and lookup(results, (*address[:4], "binary")):
        yield words("asking.binary")
    if address[0] != "models" or address[2:3] not in (("estimates",), ("scenarios",)):
        return
    definition = getattr(sample.study.spec.models[str(address[1])], str(address[2]))[address[3]]
    if isinstance(definition, dict):
        yield words("asking.scenario", changes=listed_values(definition, words))
    else:
        yield words("asking.estimate", expression=definition.text)


def describe_model(name: str, context: Context) -> str:
    """All that a student needs to fit it with any program."""
    words, model, fitted = context.words, context.spec.models[name], context.results.models[name]
    errors = model.errors
    estimator = model.estimator if f"fitting.{model.estimator}" in words.phrases else "other"
    sentences = [words(f"fitting.{estimator}", formula=model.formula.text, estimator=model.estimator)]
    if fitted.success and fitted.success not in ("1", "TRUE"):
        sentences.append(words("fitting.success", level=fitted.success))
    if fitted.absorbed:
        sentences.append(words("fitting.effects", names=words.join(fitted.absorbed)))
    if model.filter:
        sentences.append(words("fitting.filter", condition=model.filter.text))
    if context.spec.sample == "common" and len(context.spec.models) > 1:
        sentences.append(words("fitting.common"))
    if model.weights:
        sentences.append(words("fitting.weights", column=model.weights))
    references = {name: level for name, level in fitted.references.items() if not (fitted.event and name == "event")}
    if references:
        sentences.append(words("fitting.references", levels=listed_values(references, words)))
    kind = errors.entry.phrase or errors.kind
    kind = kind if f"fitting.errors.{kind}" in words.phrases else "other"
    settings = {"kind": errors.kind, "columns": words.join(errors.clusters), "lags": errors.lags, "draws": errors.draws}
    sentences.append(words(f"fitting.errors.{kind}", **settings))
    if model.family != "linear":
        sentences.append(words("fitting.wald"))
    return " ".join(sentences)
