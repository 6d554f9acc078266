"""The section that opens a report with history: what changed since the last good run."""

import datetime
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.nightly.history.differences import Differences, Move, changed_settings
from reportgen.nightly.history.records import Past
from reportgen.nightly.history.snapshot import ModelSnapshot
from reportgen.pipeline.index_page import labelled_with_reference
from reportgen.report.blocks import Block, Cell, Figure, Line, Paragraph, Section, Table, verdict
from reportgen.report.context import Context
from reportgen.report.figures.panels import Chart
from reportgen.report.metrics import HALF, TEXT_WIDTH, THIRD
from reportgen.report.words import Words
from reportgen.stats.plots.plot import Band, Plot

_MOST_POINTS = 6
_MOST_LINES = 10
_MOST_PANELS = 6


@dataclass(frozen=True)
class Changes:
    context: Context
    found: Differences
    past: Past
    date: datetime.date

    @property
    def words(self) -> Words:
        return self.context.words

    def label(self, model: str, term: str) -> str:
        """In today's language. A term that the model no longer has keeps its own name."""
        results = self.context.results.models[model]
        if term in results.columns:
            return labelled_with_reference(self.context, results, term)
        return self.context.label(term)

    def section(self) -> Section:
        return Section("changes", self.words("changes.title"), list(self.blocks()))

    def blocks(self) -> Iterator[Block]:
        points = [*self.estimates(), *self.verdicts()]
        calm = self.words("changes.calm", limit=self.in_errors(self.found.threshold))
        yield Paragraph(" ".join([*self.rows(), *([calm] if self.found.moves() and not points else [])]))
        if redefined := list(self.redefined()):
            yield Paragraph(" ".join([*redefined, self.words("changes.not_alike")]), style="caution")
        yield from points[:_MOST_POINTS]
        if len(points) > _MOST_POINTS:
            yield Paragraph(self.words("changes.more", count=len(points) - _MOST_POINTS), style="item")
        if moves := [move for move in self.found.moves() if move.model == self.context.main]:
            yield self.table(moves)
        yield from self.figure()

    def rows(self) -> Iterator[str]:
        words, found = self.words, self.found
        yield words("changes.since", date=words.date(self.past[-1][0]))
        more = found.after.rows - found.before.rows
        key = "more" if more > 0 else "fewer" if more else "same"
        yield words(f"changes.rows.{key}", rows=found.after.rows, count=abs(more))
        for name, (before, after) in found.shared.items():
            if after.n - before.n != more:
                yield words("changes.rows.used", model=name, now=after.n, before=before.n)

    def redefined(self) -> Iterator[str]:
        words, found = self.words, self.found
        for kind, names in found.models().items():
            yield words(f"changes.models.{kind}", names=words.join(names), count=len(names))
        for model, key, *values in found.settings():
            before, now = (words("changes.quoted", text=text) if text else words("changes.unset") for text in values)
            if named := words.phrases.get(f"changes.settings.{key}"):
                yield words("changes.setting", model=model, setting=named, before=before, now=now)
            else:
                yield words("changes.key", model=model, setting=key, before=before, now=now)
        for model in found.shared:
            for kind, terms in found.terms(model).items():
                labels = (self.label(model, term) for term in terms)
                yield words(f"changes.terms.{kind}", model=model, names=words.join(labels, 5))

    def estimates(self) -> Iterator[Paragraph]:
        """The main model's first, and the largest shift first."""
        words, significant = self.words, self.context.numerals.significant
        for move in sorted(self.found.moves(), key=lambda move: (move.model != self.context.main, -move.size)):
            if flags := self.found.flags(move):
                ends = {"before": significant(move.before.estimate), "now": significant(move.after.estimate)}
                said = [words("changes.went", **ends)]
                if "moved" in flags and math.isfinite(move.size):
                    said = [words("changes.moved", shift=self.in_errors(move.size), **ends)]
                said += [words(f"changes.{flag}") for flag in flags if flag != "moved"]
                yield Paragraph(" ".join(said), self.lead(self.label(move.model, move.term), move.model), "item")

    def verdicts(self) -> Iterator[Paragraph]:
        words = self.words
        for model, test, before, now in self.found.verdicts():
            ends = {"before": words(f"verdict.{before}"), "now": words(f"verdict.{now}")}
            text = words("changes.verdict", test=words(f"tests.{test}.name"), **ends)
            yield Paragraph(text, self.lead(words(f"tests.{test}.null"), model), "item")

    def lead(self, subject: str, model: str) -> str:
        return f"{subject} ({model})." if len(self.found.after.models) > 1 else f"{subject}."

    def in_errors(self, size: float) -> str:
        shown = self.context.numerals.short(size, 3 if size < 1.1 else 2)
        return self.words("changes.errors", size=shown, count=1 if shown == "1" else 2)

    def table(self, moves: Sequence[Move]) -> Table:
        context, words = self.context, self.words
        largest = sorted(moves, key=lambda move: (not self.found.flags(move), -move.size))[:_MOST_LINES]
        lines = []
        for move in (move for move in moves if move in largest):
            digits = context.places(move.after.std_error)
            numbers = [context.number(x, digits) for x in (move.before.estimate, move.after.estimate, move.change)]
            flags = self.found.flags(move)
            said = verdict("bad", words(f"changes.flags.{flags[0]}")) if flags else Cell(words("changes.flags.steady"))
            lines.append(Line([Cell(self.label(move.model, move.term)), *numbers, context.number(move.shift, 2), said]))
        notes = [words("changes.table_note", limit=self.in_errors(self.found.threshold))]
        if len(moves) > len(lines):
            notes.append(words("index.omitted", count=len(moves) - len(lines)))
        header = [words(f"changes.columns.{key}") for key in ("term", "before", "now", "change", "shift", "reading")]
        return Table("changes", context.of_model(words("changes.table"), context.main), header, lines, notes)

    def figure(self) -> Iterator[Figure]:
        context, words = self.context, self.words
        model = self.found.after.models[context.main]
        earlier = ((day, run.models.get(context.main)) for day, run in self.past)
        runs = [(day, then) for day, then in earlier if then and not changed_settings(then, model)]
        if not runs:
            return
        runs.append((self.date, model))
        drawn = {key: term for key, term in model.terms.items() if math.isfinite(term.estimate)}
        slopes = [key for key, term in drawn.items() if term.role == "slope"]
        keys = slopes or [key for key, term in drawn.items() if term.role == "intercept"]
        if not (shown := keys[:_MOST_PANELS]):
            return
        width = TEXT_WIDTH if len(shown) == 1 else HALF if len(shown) in (2, 4) else THIRD
        panels = [
            Chart(self.plot(key, runs), self.label(context.main, key), words("estimate.estimate"), width, 118)
            for key in shown
        ]
        notes = [words("changes.figure_note", level=context.confidence)]
        if len(runs) <= len(self.past):
            notes.append(words("changes.figure_redefined"))
        if len(keys) > len(shown):
            notes.append(words("index.omitted", count=len(keys) - len(shown)))
        yield Figure(context.of_model(words("changes.figure"), context.main), panels, notes)

    def plot(self, key: str, runs: Sequence[tuple[datetime.date, ModelSnapshot]]) -> Plot:
        """Every calendar day has its place, so that a night with no good run shows as a gap."""
        start = runs[0][0]
        terms = [(day, run.terms[key]) for day, run in runs if key in run.terms]
        x, low, middle, high = np.array(
            [((day - start).days, term.conf_low, term.estimate, term.conf_high) for day, term in terms]
        ).T
        days = [start + datetime.timedelta(offset) for offset in range((self.date - start).days + 1)]
        months = self.words("date.months").split()
        names = (day.isoformat() if len(days) > 300 else f"{day.day} {months[day.month - 1][:3]}" for day in days)
        zero = (0.0,) if (low < 0).any() and (high > 0).any() else ()
        return Plot(band=Band(x, low, middle, high), horizontal=zero, categories=tuple(names))
