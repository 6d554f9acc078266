"""The page that links a config's groups and compares their estimates.

Its plot is HTML, not a picture, so that the browser wraps long names and finds a font for any script.
"""

import math
import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from reportgen.config.output import Content
from reportgen.config.spec import Spec
from reportgen.errors import BugError, ReportError
from reportgen.pipeline.index import Index, ListedGroups, encode_groups, link
from reportgen.pipeline.outputs import by_readability
from reportgen.report.blocks import Block, Cell, Document, Line, Paragraph, Section, Table, numbered, verdict
from reportgen.report.context import Context, event_period
from reportgen.report.sections.models.cells import stacked_coefficient, stacked_lines
from reportgen.report.theme import Theme, load_theme
from reportgen.report.words import Words
from reportgen.results import ModelResults, Results

if TYPE_CHECKING:
    from reportgen.pipeline.run import Run

_MOST_TERMS = 12
_MOST_PANELS = 6
_MOST_PLOTTED = 60


@dataclass(frozen=True)
class _Term:
    cells: tuple[Cell, Cell]
    """As the table of models sets them: the estimate, and what stands under it."""
    interval: tuple[float, float, float]
    """The lower end, the estimate and the upper end."""
    is_slope: bool


@dataclass(frozen=True)
class GroupSummary:
    """What the index shows of one report."""

    main_model: str
    rows: int
    r_squared: float
    is_pseudo: bool
    terms: dict[str, dict[str, _Term]]
    """By model and label."""
    stars_legend: str


def summarise(spec: Spec, results: Results) -> GroupSummary:
    context = Context(spec, results, Words(spec.language))
    terms = {name: dict(_terms(context, model)) for name, model in results.models.items()}
    fit = results.models[context.main].fit
    r_squared = fit.r_squared if fit.pseudo_r_squared is None else fit.pseudo_r_squared
    if results.models[context.main].poisson_of_amounts:
        r_squared = math.nan
    return GroupSummary(context.main, fit.n, r_squared, fit.pseudo_r_squared is not None, terms, context.stars_legend)


def labelled_with_reference(context: Context, model: ModelResults, name: str) -> str:
    """A coefficient's label with its reference levels, so that estimates against different ones are never confused."""
    label = context.coefficient(model, name)
    # Every event study has the same reference period.
    parts = [part for part in model.columns[name].parts if event_period(part) is None]
    if references := [model.references[part.variable] for part in parts if part.variable in model.references]:
        return context.words("models.reference", name=label, level="; ".join(references))
    return label


def _terms(context: Context, model: ModelResults) -> Iterator[tuple[str, _Term]]:
    """The estimated terms by label. The page has room for only a few, so `focus` comes first, then `table.keep`."""
    wanted = (*context.spec.focus, *context.spec.table.keep)

    def rank(name: str) -> float:
        position = context.index_of_match(wanted, model.columns[name], name)
        return math.inf if position is None else position

    for name in sorted(model.coefficients, key=rank):
        coefficient, column = model.coefficients[name], model.columns[name]
        if math.isfinite(coefficient.estimate) and not context.is_hidden(column):
            interval = (coefficient.conf_low, coefficient.estimate, coefficient.conf_high)
            term = _Term(stacked_coefficient(context, model, name), interval, is_slope=bool(column.parts))
            yield labelled_with_reference(context, model, name), term


def _link_text(content: Content) -> str:
    part = ", ".join(filter(None, (content.only, content.model)))
    return content.suffix[1:].upper() + (f" ({part})" if part else "")


class IndexPage:
    def __init__(self, run: "Run", index: Index) -> None:
        self.run, self.index, self.spec = run, index, run.spec
        self.words = Words(run.spec.language)
        self.column = run.spec.labels.get(run.spec.by or "", run.spec.by or "")
        self.level = self.words.numerals.level(run.spec.confidence)
        self.summaries = {str(group): product.summary for group, product in run.made.items() if product.summary}
        self.main_model = next((summary.main_model for summary in self.summaries.values()), "")
        # A run that could not read its data lists the groups of the last one.
        self.groups: ListedGroups = dict.fromkeys(map(str, run.outputs)) | run.vanished if run.outputs else index.groups

    def render(self) -> bytes:
        from reportgen.report.writers.render import render

        spec, words, title = self.spec, self.words, self.words("index.title", column=self.column)
        sections = [
            Section("reports", words("index.reports"), list(self.introduction())),
            Section("estimates", words("index.estimates"), list(self.tables())),
        ]
        is_pseudo = any(summary.is_pseudo for summary in self.summaries.values())
        values = {
            "owner": self.index.owner,
            "listed": encode_groups(spec.by or "", self.groups),
            "column": self.column,
            "fit": words("index.pseudo" if is_pseudo else "fit.r_squared"),
            "groups": list(map(self.table_row, self.groups)),
            "plot": self.plot(),
        }
        document = Document(
            title=spec.title or title,
            subtitle=" · ".join(filter(None, (spec.subtitle, title if spec.title else ""))),
            author=spec.author,
            sections=numbered([section for section in sections if section.blocks], words, spec.source),
            words=words,
            date=self.run.date,
            contents=False,
            template="index.html.j2",
            values=values,
        )
        # Where no report was made, the style sheet may be the cause.
        style = load_theme(spec, None).style if self.summaries else ""
        return render(document, Theme(style=style), [".html"])[".html"]

    def introduction(self) -> Iterator[Block]:
        run, words = self.run, self.words
        if self.summaries:
            count = len(self.groups) - len(run.vanished)
            yield Paragraph(words("index.count", count=count, column=self.column, model=self.main_model))
        if not run.outputs:
            yield Paragraph(words("index.stopped", reason=self.reason(run.errors[0])), style="caution")
        if failed := [str(group) for group in run.outputs if group in run.failed]:
            yield Paragraph(words("index.failed", names=words.join(failed), count=len(failed)), style="caution")
        if names := list(run.vanished):
            yield Paragraph(words("index.vanished", names=words.join(names), count=len(names)), style="caution")
        if run.rows_without_group:
            yield Paragraph(words("index.left_out", count=run.rows_without_group, column=self.column), style="caution")

    def reason(self, error: ReportError) -> str:
        """An error's text without a traceback or the config's folder, as the page may be published."""
        if isinstance(error, BugError):
            return self.words("index.bug")
        return str(error).replace(f"{self.spec.folder}{os.sep}", "") if self.spec.folder.parts else str(error)

    def table_row(self, group: str) -> dict[str, Any]:
        words = self.words
        if summary := self.summaries.get(group):
            outputs = by_readability(self.run.outputs[group])
            return {
                "name": group,
                "links": [(_link_text(output.content), link(output.path, self.index.path)) for output in outputs],
                "rows": words.numerals.integer(summary.rows),
                "r_squared": words.numerals.share(summary.r_squared),
            }
        reason = self.reason(self.run.failed[group]) if group in self.run.failed else ""
        if since := self.groups[group]:
            reason = words("index.no_rows", date=words.date(since))
        return {"name": group, "links": [], "failed": verdict("bad", words("index.no_report")).text, "reason": reason}

    def by_label(self, model: str) -> dict[str, dict[str, _Term]]:
        """For each term, its estimate in each group that has one."""
        terms: dict[str, dict[str, _Term]] = {}
        for group, summary in self.summaries.items():
            for label, term in summary.terms[model].items():
                terms.setdefault(label, {})[group] = term
        return terms

    def titled(self, key: str, model: str) -> str:
        return self.words("of_model", title=self.words(key, column=self.column), model=model)

    def tables(self) -> Iterator[Table]:
        words = self.words
        for model in sorted(self.spec.models, key=lambda name: name != self.main_model):
            if not (terms := self.by_label(model)):
                continue
            shown, lines = list(terms)[:_MOST_TERMS], list[Line]()
            for group in self.summaries:
                pairs = [terms[label][group].cells if group in terms[label] else (Cell(), Cell()) for label in shown]
                lines += stacked_lines(group, pairs, indented=False)
            legend = next(iter(self.summaries.values())).stars_legend
            notes = [words(f"index.under_{self.spec.table.under}", level=self.level), legend, words("index.blank")]
            if len(terms) > len(shown):
                notes.append(words("index.omitted", count=len(terms) - len(shown)))
            yield Table("groups", self.titled("index.table", model), [self.column, *shown], lines, notes)

    def plot(self) -> dict[str, Any] | None:
        words = self.words
        estimates = self.by_label(self.main_model).items()
        slopes = [(label, by_group) for label, by_group in estimates if next(iter(by_group.values())).is_slope]
        if not slopes or len(self.summaries) > _MOST_PLOTTED:
            return None
        notes = [words("index.figure_note", level=self.level)]
        if len(slopes) > _MOST_PANELS:
            notes.append(words("index.omitted", count=len(slopes) - _MOST_PANELS))
        panels = [self.panel(label, by_group) for label, by_group in slopes[:_MOST_PANELS]]
        return {"title": self.titled("index.figure", self.main_model), "panels": panels, "notes": notes}

    def panel(self, label: str, by_group: dict[str, _Term]) -> dict[str, Any]:
        ticks = _ticks([end for term in by_group.values() for end in term.interval if math.isfinite(end)])

        def place(value: float) -> str:
            return f"{100 * (value - ticks[0]) / (ticks[-1] - ticks[0]):.2f}%"

        rows = []
        for group, term in by_group.items():
            low, estimate, high = term.interval
            ends = [place(low), place(high)] if math.isfinite(high - low) else []
            text = " ".join(cell.text for cell in term.cells)
            rows.append({"name": group, "at": place(estimate), "ends": ends, "filled": low * high > 0, "text": text})
        labels = [(place(tick), self.words.numerals.short(tick, 3)) for tick in ticks]
        return {"label": label, "rows": rows, "zero": place(0), "ticks": labels}


def _ticks(values: list[float]) -> list[float]:
    """A few round numbers that span the values and zero."""
    low, high = min(0, *values), max(0, *values)
    rough_step = (high - low) / 3 or 1
    power = 10.0 ** math.floor(math.log10(rough_step))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough_step)
    first = math.floor(low / step)
    return [step * number for number in range(first, max(math.ceil(high / step), first + 1) + 1)]
