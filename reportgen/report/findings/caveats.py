"""What a reader of a model's own tables must know about its rows, its undefined terms and its errors."""

from collections.abc import Iterator

from reportgen.report.context import ModelContext
from reportgen.report.findings.verdicts import FEW_CLUSTERS
from reportgen.report.numerals import MINUS
from reportgen.results import ModelResults

_MOST_DEPENDENCIES = 5
_SET_ASIDE = ("zero_weight", "for_other_models", "lone", "all_zero", "separated", "no_baseline", "no_control")


def dropped(context: ModelContext) -> str:
    """Which rows the model left out, and why; empty where it left out none."""
    words, left_out = context.words, context.model.dropped
    if not left_out.rows:
        return ""
    by_count: dict[int, list[str]] = {}
    for column, count in sorted(left_out.missing.items(), key=lambda pair: -pair[1]):
        by_count.setdefault(count, []).append(context.label(column))
    reasons = [
        words("dropped.each" if len(columns) > 1 else "dropped.missing", count=count, column=words.join(columns, 6))
        for count, columns in by_count.items()
    ]
    if left_out.lagged:
        # Each lag lacks most of the same rows, so they are counted once.
        reasons = [words("dropped.lagged", count=left_out.lagged)]
        if others := left_out.incomplete + left_out.undefined + sum(left_out.unmatched):
            reasons.append(words("dropped.other_values", count=others))
    reasons += [words(f"dropped.{key}", count=count) for key in _SET_ASIDE if (count := getattr(left_out, key))]
    total = context.results.data.rows - left_out.filtered
    return words("dropped.rows", count=left_out.rows, total=total, reasons="; ".join(reasons))


def why_not_estimable(model: ModelResults, name: str) -> str:
    """Why a coefficient has no estimate: `separated`, `absorbed` or `aliased`."""
    if name in (model.separated or ()):
        return "separated"
    return "absorbed" if name in (model.absorbed_terms or ()) else "aliased"


def absorbing(context: ModelContext, name: str) -> str:
    """The sets of effects that absorb a coefficient."""
    return context.words.join(map(context.absorbed_label, (context.model.absorbed_terms or {}).get(name, ())))


def dependencies(context: ModelContext) -> Iterator[str]:
    """For each term that cannot be estimated, the reason, or the equation that makes it redundant."""
    words, model = context.words, context.model
    for name, multiples in list(model.aliased.items())[:_MOST_DEPENDENCIES]:
        term, reason = context.coefficient_label(name), why_not_estimable(model, name)
        if reason != "aliased":
            yield words(f"caveats.{reason}", term=term, sets=absorbing(context, name))
        elif any(model.columns[other].parts for other in multiples):
            yield words("caveats.aliased", term=term, equation=f"{term} = {_combination(context, multiples)}")
        else:
            yield words("caveats.constant" if multiples else "caveats.zero", term=term)
    yield words.counting("caveats.more_aliased", len(model.aliased) - _MOST_DEPENDENCIES)


def _combination(context: ModelContext, multiples: dict[str, float]) -> str:
    """A linear combination of design columns as text: `1 − Men + 2·Age`."""
    pieces = []
    for name, multiple in list(multiples.items())[:8]:
        size, label = context.numerals.short(abs(multiple), 5), context.coefficient_label(name)
        product = label if size == "1" else f"{size}·{label}"
        is_intercept = not context.model.columns[name].parts
        pieces.append(f"{MINUS if multiple < 0 else '+'} {size if is_intercept else product}")
    text = " ".join([*pieces, "…"] if len(multiples) > len(pieces) else pieces).removeprefix("+ ")
    return text.replace(f"{MINUS} ", MINUS, 1) if text.startswith(MINUS) else text


def caveats(context: ModelContext) -> Iterator[str]:
    words, fit, errors = context.words, context.model.fit, context.model.errors
    yield from dependencies(context)
    if fit.exact:
        yield words("caveats.exact" if fit.df_residual else "caveats.saturated")
    if errors.clusters is not None and errors.clusters < FEW_CLUSTERS and not errors.draws:
        yield words("caveats.few_clusters", count=errors.clusters, least=FEW_CLUSTERS)
    yield words.naming("caveats.leverage_one", (row.label for row in errors.leverage_one))
    yield context.naming("caveats.one_cluster" if errors.clusters else "caveats.one_period", errors.one_cluster, 4)
