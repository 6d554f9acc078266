"""The section that opens a report with history: what changed since the last good run."""

import datetime
import math
from collections.abc import Collection, Iterator, Sequence

import numpy as np

from reportgen.nightly.history.differences import Move
from reportgen.nightly.history.records import Past
from reportgen.nightly.history.settings import changed_settings
from reportgen.nightly.history.snapshot import ModelSnapshot, Snapshot
from reportgen.pipeline.index_page import labelled_with_reference
from reportgen.report.blocks import Block, Cell, Figure, Line, Paragraph, Table, verdict
from reportgen.report.context import Context
from reportgen.report.figures.panels import Chart
from reportgen.report.metrics import HALF, TEXT_WIDTH, THIRD
from reportgen.stats.plots.plot import Band, Plot

_ROW_SHARE = 0.1
"""A feed that grows a little each night is no news. A change of more than this share of the rows is."""
_MOST_BULLETS = 6
_MOST_LINES = 10
_MOST_PANELS = 6


class Changes:
    def __init__(self, context: Context, past: Past, date: datetime.date, after: Snapshot, threshold: float) -> None:
        self.context, self.words, self.threshold = context, context.words, threshold
        self.past, self.date = past, date
        self.previous_date, self.before = past[-1]
        self.after = after
        earlier = self.before.models
        self.model_pairs = {name: (earlier[name], model) for name, model in after.models.items() if name in earlier}
        self.moves = [
            Move(name, key, old.terms[key], term)
            for name, (old, new) in self.model_pairs.items()
            for key, term in new.estimated.items()
            if key in old.estimated
        ]

    @property
    def notable(self) -> bool:
        """Whether `email.when: change` should send the report."""
        counts = [(self.before.rows, self.after.rows), *((old.n, new.n) for old, new in self.model_pairs.values())]
        resized = any(abs(now - was) > _ROW_SHARE * was for was, now in counts)
        return resized or any([*self.redefinitions(), *self.changed_estimates(), *self.changed_verdicts()])

    def blocks(self) -> Iterator[Block]:
        bullets = [*self.changed_estimates(), *self.changed_verdicts()]
        sentences = list(self.row_counts())
        if self.moves and not bullets:
            sentences.append(self.words("changes.calm", limit=self.in_std_errors(self.threshold)))
        yield Paragraph(" ".join(sentences))
        if redefined := list(self.redefinitions()):
            yield Paragraph(" ".join([*redefined, self.words("changes.not_alike")]), style="caution")
        yield from bullets[:_MOST_BULLETS]
        if len(bullets) > _MOST_BULLETS:
            yield Paragraph(self.words("changes.more", count=len(bullets) - _MOST_BULLETS), style="item")
        if moves := [move for move in self.moves if move.model == self.context.main]:
            yield self.table(moves)
        yield from self.figure()

    def row_counts(self) -> Iterator[str]:
        yield self.words("changes.since", date=self.words.date(self.previous_date))
        added = self.after.rows - self.before.rows
        key = "more" if added > 0 else "fewer" if added < 0 else "same"
        yield self.words(f"changes.rows.{key}", rows=self.after.rows, count=abs(added))
        for name, (old, new) in self.model_pairs.items():
            if new.n - old.n != added:
                yield self.words("changes.rows.used", model=name, now=new.n, before=old.n)

    def redefinitions(self) -> Iterator[str]:
        """A sentence for each change to the list of models, to their settings, and to the terms that they estimate."""
        words = self.words
        for kind, names in _added_and_removed(self.before.models, self.after.models):
            yield words(f"changes.models.{kind}", names=words.join(names), count=len(names))
        for model, (old, new) in self.model_pairs.items():
            for key, *texts in changed_settings(old.definition, new.definition):
                before, now = (words("changes.quoted", text=text) if text else words("changes.unset") for text in texts)
                named = words.phrases.get(f"changes.settings.{key}")
                phrase = "changes.setting" if named else "changes.key"
                yield words(phrase, model=model, setting=named or key, before=before, now=now)
        for model, (old, new) in self.model_pairs.items():
            for kind, terms in _added_and_removed(old.estimated, new.estimated):
                labels = (self.label(model, term) for term in terms)
                yield words(f"changes.terms.{kind}", model=model, names=words.join(labels, 5))

    def changed_estimates(self) -> Iterator[Paragraph]:
        """A bullet for each flagged estimate: the main model's first, and then by the size of the shift."""
        words, significant = self.words, self.context.numerals.significant
        for move in sorted(self.moves, key=lambda move: (move.model != self.context.main, -move.distance)):
            if flags := self.flags(move):
                before, now = significant(move.before.estimate), significant(move.after.estimate)
                lead = words("changes.went", before=before, now=now)
                if "moved" in flags and math.isfinite(move.distance):
                    lead = words("changes.moved", shift=self.in_std_errors(move.distance), before=before, now=now)
                sentences = [lead, *(words(f"changes.{flag}") for flag in flags if flag != "moved")]
                yield self.bullet(move.model, self.label(move.model, move.term), " ".join(sentences))

    def changed_verdicts(self) -> Iterator[Paragraph]:
        words = self.words
        for model, (old, new) in self.model_pairs.items():
            for test, now in new.verdicts.items():
                if (before := old.verdicts.get(test, now)) != now:
                    verdicts = {"before": words(f"verdict.{before}"), "now": words(f"verdict.{now}")}
                    text = words("changes.verdict", test=words(f"tests.{test}.name"), **verdicts)
                    yield self.bullet(model, words(f"tests.{test}.null"), text)

    def bullet(self, model: str, subject: str, text: str) -> Paragraph:
        return Paragraph(text, f"{subject} ({model})." if len(self.after.models) > 1 else f"{subject}.", "item")

    def flags(self, move: Move) -> list[str]:
        return move.flags(self.threshold, self.context.spec.confidence)

    def label(self, model: str, term: str) -> str:
        """A term's label in today's language. One that today's model lacks is labelled from its name only."""
        results = self.context.results.models[model]
        if term in results.columns:
            return labelled_with_reference(self.context, results, term)
        return self.context.label(term)

    def in_std_errors(self, size: float) -> str:
        shown = self.context.numerals.short(size, 3 if size < 1.1 else 2)
        return self.words("changes.errors", size=shown, count=1 if shown == "1" else 2)

    def table(self, moves: Sequence[Move]) -> Table:
        context, words = self.context, self.words
        largest = sorted(moves, key=lambda move: (not self.flags(move), -move.distance))[:_MOST_LINES]
        lines = []
        for move in sorted(largest, key=moves.index):
            digits = context.decimals(move.after.std_error)
            numbers = [context.number(x, digits) for x in (move.before.estimate, move.after.estimate, move.change)]
            flags = self.flags(move)
            mark = verdict("bad", words(f"changes.flags.{flags[0]}")) if flags else Cell(words("changes.flags.steady"))
            lines.append(Line([Cell(self.label(move.model, move.term)), *numbers, context.number(move.shift, 2), mark]))
        notes = [words("changes.table_note", limit=self.in_std_errors(self.threshold))]
        if len(moves) > len(lines):
            notes.append(words("index.omitted", count=len(moves) - len(lines)))
        header = context.header("changes.columns", "term", "before", "now", "change", "shift", "reading")
        return Table("changes", context.of_model(words("changes.table"), context.main), header, lines, notes)

    def figure(self) -> Iterator[Figure]:
        """The main model's estimates over time, in the runs that defined it as today's does."""
        context, words = self.context, self.words
        model = self.after.models[context.main]
        dated = ((day, run.models.get(context.main)) for day, run in (*self.past, (self.date, self.after)))
        runs = [(day, old) for day, old in dated if old and not changed_settings(old.definition, model.definition)]
        keys = [key for key, term in model.estimated.items() if term.role == "slope"] or list(model.estimated)
        if len(runs) < 2 or not keys:
            return
        shown = keys[:_MOST_PANELS]
        width = {1: TEXT_WIDTH, 2: HALF, 4: HALF}.get(len(shown), THIRD)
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
        terms = [((day - start).days, run.terms[key]) for day, run in runs if key in run.terms]
        x, low, estimate, high = np.array([(x, term.conf_low, term.estimate, term.conf_high) for x, term in terms]).T
        days = [start + datetime.timedelta(offset) for offset in range((self.date - start).days + 1)]
        months = self.words("date.months").split()
        names = (day.isoformat() if len(days) > 300 else f"{day.day} {months[day.month - 1][:3]}" for day in days)
        zero = (0.0,) if (low < 0).any() and (high > 0).any() else ()
        return Plot(band=Band(x, low, estimate, high), horizontal=zero, categories=tuple(names))


def _added_and_removed(before: Collection[str], after: Collection[str]) -> Iterator[tuple[str, list[str]]]:
    if added := [key for key in after if key not in before]:
        yield "added", added
    if removed := [key for key in before if key not in after]:
        yield "removed", removed
