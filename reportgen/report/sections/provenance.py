"""The closing block: which data, how they were read, which rows were dropped, and which version wrote the report."""

from collections.abc import Iterator

from reportgen import __version__
from reportgen.report.blocks import Block, Fact, Facts
from reportgen.report.context import Context
from reportgen.report.findings.caveats import dropped

_SETTINGS = ("encoding", "separator", "decimal", "thousands", "sheet", "header_line", "last_line")
_ENCODINGS = {"utf-8": "UTF-8", "utf-16": "UTF-16", "cp1252": "Windows-1252"}


def provenance(context: Context) -> Iterator[Block]:
    words, data = context.words, context.results.data
    origin = data.origin
    name = words(f"provenance.{origin.format}") if origin.format in ("inline", "dataframe") else origin.name
    facts = [Fact(words("provenance.data"), words("provenance.rows", name=name, count=origin.rows))]
    if context.spec.source:
        facts.append(Fact(words("provenance.source"), context.spec.source))
    settings = []
    for key in _SETTINGS:
        if (value := getattr(origin, key)) is not None:
            shown = _ENCODINGS.get(value.replace("_", "-"), value) if key == "encoding" else value
            settings.append(words("provenance.tab") if value == "\t" else words(f"provenance.{key}", value=shown))
    if settings:
        facts.append(Fact(words("provenance.read_as"), ", ".join(settings) + "."))
    conditions = [data.filter] if data.filter else []
    if data.group is not None:
        conditions.append(f"{context.label(context.spec.by or '')} = {data.group}")
    if conditions:
        kept = words("provenance.kept", rule="; ".join(conditions), count=data.rows)
        facts.append(Fact(words("provenance.filter"), kept))
    alike: dict[str, list[str]] = {}
    for model_name, model in context.results.models.items():
        alike.setdefault(dropped(context, model) or words("dropped.none"), []).append(model_name)
    said = [text if len(alike) == 1 else f"{words.join(names, 12)}: {text}" for text, names in alike.items()]
    facts.append(Fact(words("provenance.dropped"), " ".join(said)))
    facts.append(Fact("SHA-256", origin.sha256))
    facts.append(Fact(words("provenance.software"), f"reportgen {__version__}"))
    yield Facts(facts)
