"""The table that accounts for every row, from the file to each model."""

from reportgen.data.origin import Origin
from reportgen.report.blocks import Cell, Line, Table
from reportgen.report.context import Context, line
from reportgen.report.numerals import MINUS
from reportgen.results import ModelResults

_SET_ASIDE = ("zero_weight", "lone", "all_zero", "no_baseline", "no_control", "separated")


def row_counts(context: Context) -> Table | None:
    """A column for each model, or one for all where they agree. None where every row that was read is used."""
    words, data, models = context.words, context.results.data, context.results.models
    losses = {name: _losses(context, model) for name, model in models.items()}
    distinct = {tuple(by_stage.values()) for by_stage in losses.values()}
    if not (data.preparation.joins or data.preparation.long_rows or any(map(any, distinct))):
        return None
    models_agree = len(distinct) == 1
    shown = list(models)[:1] if models_agree else list(models)

    def total(key: str, counts: list[int], kind: str = "") -> Line:
        return line(words(f"row_counts.{key}"), *map(context.count, counts), kind=kind)

    lines = [total("read", [data.origin.rows] * len(shown))]
    if data.preparation.long_rows:
        lines.append(total("long", [data.preparation.long_rows] * len(shown)))
    for key, label in losses[shown[0]]:
        counts = [losses[name][key, label] for name in shown]
        if any(counts) or key.startswith("join"):
            lines.append(line(label, *(_lost(context, count) for count in counts), indented=True))
    lines.append(total("used", [models[name].fit.n for name in shown], "apart"))
    header = ["", *([words("descriptives.rows")] if models_agree else shown)]
    lacking = (name for model in models.values() if model.dropped.incomplete for name in model.dropped.missing)
    columns = (context.label(name) for name in lacking if not context.is_shift(name))
    notes = [words("row_counts.note"), words.naming("row_counts.columns", columns)]
    return Table("rows", words("row_counts.title"), header, lines, notes)


def _losses(context: Context, model: ModelResults) -> dict[tuple[str, str], int]:
    """The rows lost at each stage, under the stage's key and label. They add up to the rows that are not used."""
    words, data, dropped = context.words, context.results.data, model.dropped
    start = data.preparation.long_rows or data.origin.rows

    def stages(**counts: int) -> dict[tuple[str, str], int]:
        return {(key, words(f"row_counts.{key}")): count for key, count in counts.items()}

    losses = stages(
        filtered=data.preparation.filtered,
        other_groups=start - data.preparation.filtered - data.rows,
        model_filter=dropped.filtered,
    )
    for number, (join, count) in enumerate(zip(data.preparation.joins, dropped.unmatched, strict=True)):
        losses[f"join {number}", words("row_counts.unmatched", name=source_name(context, join.origin))] = count
    losses |= stages(lagged=dropped.lagged, undefined=dropped.undefined, incomplete=dropped.incomplete)
    losses |= stages(other_models=dropped.for_other_models)
    return losses | stages(**{reason: getattr(dropped, reason) for reason in _SET_ASIDE})


def source_name(context: Context, origin: Origin) -> str:
    return context.words(f"provenance.{origin.format}") if origin.format in ("inline", "dataframe") else origin.name


def _lost(context: Context, count: int) -> Cell:
    text = context.numerals.integer(count)
    return Cell(MINUS + text if count else text, -count)
