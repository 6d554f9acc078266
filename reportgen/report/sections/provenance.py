"""The closing block: which data, how they were read and prepared, what became of each row, and which version ran."""

from collections.abc import Iterator

from reportgen import __version__
from reportgen.data.origin import Joined, Origin
from reportgen.report.blocks import Block, Fact, Facts
from reportgen.report.context import Context
from reportgen.report.sections.row_counts import row_counts, source_name
from reportgen.report.words import prose

_SETTINGS = ("encoding", "separator", "decimal", "thousands", "sheet", "header_line", "last_line")
_ENCODINGS = {"utf-8": "UTF-8", "utf-16": "UTF-16", "cp1252": "Windows-1252"}


def provenance(context: Context) -> Iterator[Block]:
    words = context.words
    facts = [*_source(context), *_preparation(context), *_filters(context), *_new_rows(context)]
    if table := row_counts(context):
        yield table
    else:
        facts.append(Fact(words("provenance.dropped"), words("dropped.none")))
    yield Facts([*facts, Fact(words("provenance.software"), f"reportgen {__version__}")])


def _source(context: Context) -> Iterator[Fact]:
    words, origin = context.words, context.results.data.origin
    yield Fact(words("provenance.data"), _name_and_rows(context, origin))
    if context.spec.source:
        yield Fact(words("provenance.source"), context.spec.source)
    yield from _how_read(context, origin)


def _name_and_rows(context: Context, origin: Origin) -> str:
    return context.words("provenance.rows", name=source_name(context, origin), count=origin.rows)


def _how_read(context: Context, origin: Origin) -> Iterator[Fact]:
    words, settings = context.words, []
    for key in _SETTINGS:
        if (value := getattr(origin, key)) is not None:
            shown = _ENCODINGS.get(value.replace("_", "-"), value) if key == "encoding" else value
            settings.append(words("provenance.tab") if value == "\t" else words(f"provenance.{key}", value=shown))
    if settings:
        yield Fact(words("provenance.read_as"), ", ".join(settings) + ".")
    yield Fact("SHA-256", origin.sha256)


def _preparation(context: Context) -> Iterator[Fact]:
    words, preparation = context.words, context.results.data.preparation
    if long := context.spec.data.long:
        stacked = words("provenance.stacked_as", columns=words.join(long.columns), values=long.values, names=long.names)
        yield Fact(words("provenance.stacked"), stacked)
    for join in preparation.joins:
        yield Fact(words("provenance.joined"), _joined(context, join))
        yield from _how_read(context, join.origin)
    for position, (name, column) in enumerate(preparation.derived.items()):
        text = prose(f"{name} = {column.definition}", words.counting("provenance.undefined", column.undefined))
        yield Fact("" if position else words("provenance.derived"), text)


def _new_rows(context: Context) -> Iterator[Fact]:
    for origin in dict.fromkeys(model.new_rows for model in context.results.models.values() if model.new_rows):
        yield Fact(context.words("provenance.new_rows"), _name_and_rows(context, origin))
        yield from _how_read(context, origin)


def _joined(context: Context, join: Joined) -> str:
    words = context.words
    key = words("provenance.joined_by", key=words.join(join.key))
    outcome = words.counting("provenance.unmatched", join.unmatched) or words("provenance.all_matched")
    return f"{_name_and_rows(context, join.origin)} {key} {outcome}"


def _filters(context: Context) -> Iterator[Fact]:
    words, data = context.words, context.results.data
    conditions = [data.filter] if data.filter else []
    if data.group is not None:
        conditions.append(f"{context.label(context.spec.by or '')} = {data.group}")
    if conditions:
        yield Fact(words("provenance.filter"), words("provenance.kept", rule="; ".join(conditions), count=data.rows))
    models = context.results.models
    for rule, removed in {model.filter: model.dropped.filtered for model in models.values() if model.filter}.items():
        names = words.join(name for name, model in models.items() if model.filter == rule)
        kept = words("provenance.kept", rule=rule, count=data.rows - removed)
        yield Fact(words("provenance.model_filter", model=names), kept)
