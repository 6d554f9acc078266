"""The checks behind the findings: for each assumption a verdict, what a failure changes, and what to do."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from reportgen.report.blocks import Fact, verdict
from reportgen.report.context import Context
from reportgen.report.findings.associations import Associations
from reportgen.report.findings.caveats import is_constant
from reportgen.report.findings.verdicts import tone, why_skipped
from reportgen.report.sections.diagnostics import HIGH_VIF
from reportgen.results import ModelResults
from reportgen.stats.diagnostics.results import Assumptions, Skipped, Test
from reportgen.stats.results import Effect

LARGE_SAMPLE = 100
LARGE_COOK = 1.0


@dataclass(frozen=True)
class Checks:
    context: Context
    model: ModelResults
    found: Assumptions

    def facts(self) -> Iterator[Fact]:
        found = self.found
        yield self.tested("form", "reset", found.form)
        yield self.tested("variance", "koenker", found.variance)
        yield self.tested("normality", found.normality_test, found.normality)
        if found.serial:
            yield self.tested("serial", "breusch_godfrey", found.serial)
        if found.strongest_row:
            yield self.rows()
        if self.model.collinearity and len(self.model.collinearity.generalized_vif) > 1:
            yield self.overlap(self.model.collinearity.generalized_vif)

    def fact(self, topic: str, said: str, *sentences: str, code: str = "", kind: str = "verdict") -> Fact:
        words = self.context.words
        text = " ".join(filter(None, sentences))
        return Fact(words(f"checks.{topic}.name"), text, verdict(said, words(f"{kind}.{said}")), code)

    def tested(self, topic: str, name: str, test: Test | Skipped) -> Fact:
        words = self.context.words
        said = tone(name, test, self.model.fit.n)
        if isinstance(test, Skipped):
            return self.fact(topic, said, words("checks.skipped", reason=why_skipped(words, test)))
        evidence = f"{words(f'tests.{name}.name')}, {self.context.numerals.p_clause(test.p_value)}"
        if topic == "variance" and said == "minor" and self.changes(self.found.robust):
            # However small, a departure that changes a conclusion matters.
            said = "bad"
        if said != "bad":
            return self.fact(
                topic, said, words("checks.tiny" if said == "minor" else "checks.passed", evidence=evidence)
            )
        advice, code = self.advice(topic)
        return self.fact(topic, said, words(f"checks.{topic}.failed", evidence=evidence), advice, code=code)

    def advice(self, topic: str) -> tuple[str, str]:
        """What the failure changes, and the line of YAML that answers it."""
        words, errors, rows = self.context.words, self.model.errors, self.model.fit.n
        if topic == "form":
            return words("checks.form.advice"), ""
        if topic == "normality":
            size = "large" if self.model.fit.df_residual >= LARGE_SAMPLE else "small"
            return words(f"checks.normality.{size}", count=rows), ""
        if errors.lags or (topic == "variance" and errors.kind != "classical"):
            return words("checks.allowed", errors=self.context.errors(errors)), ""
        if topic == "serial":
            # Newey and West's (1994) rule of thumb.
            return words("checks.serial.advice"), f"se: {{newey_west: {math.floor(4 * (rows / 100) ** (2 / 9))}}}"
        changes = self.changes(self.found.robust)
        outcome = words("checks.variance.changes", changes=changes) if changes else words("checks.variance.same")
        if self.found.serial and tone("breusch_godfrey", self.found.serial, rows) == "bad":
            return f"{outcome} {words('checks.variance.with_serial')}", ""
        return f"{outcome} {words('checks.variance.advice')}", "se: HC3"

    def changes(self, after: tuple[Effect, ...] | None) -> str:
        """The conclusions that differ between the model's readings and these; empty where none does."""
        context, associations = self.context, Associations(self.context, self.model)
        again = {(one.column, one.level): one for one in after or ()}
        moved: dict[str, list[str]] = {"lost": [], "gained": [], "reversed": [], "unknown": []}
        for before in associations.shown(self.model.key_effects):
            if (now := again.get((before.column, before.level))) is None:
                continue
            was_clear, is_clear = context.is_clear(before.p_value), context.is_clear(now.p_value)
            if was_clear and math.isnan(now.p_value):
                moved["unknown"].append(associations.name(before))
            elif was_clear != is_clear:
                moved["gained" if is_clear else "lost"].append(associations.name(before))
            elif is_clear and before.estimate * now.estimate < 0:
                moved["reversed"].append(associations.name(before))
            elif math.isfinite(before.levels_p + now.levels_p):
                was_clear, is_clear = context.is_clear(before.levels_p), context.is_clear(now.levels_p)
                if was_clear != is_clear:
                    moved["gained" if is_clear else "lost"].append(associations.label(before.column))
        clauses = (
            context.words(f"checks.{key}", names=context.words.join(dict.fromkeys(names), 4))
            for key, names in moved.items()
            if names
        )
        return "; ".join(clauses)

    def rows(self) -> Fact:
        words, numerals, found = self.context.words, self.context.numerals, self.found
        assert found.strongest_row
        row, cook = found.strongest_row.row.label, found.strongest_row.cooks_distance
        sentences, outlier = [], found.outlier
        is_outlier = tone("outlier", outlier, self.model.fit.n) == "bad"
        if isinstance(outlier, Test) and outlier.row and is_outlier:
            sentences.append(words("checks.rows.outlier", row=outlier.row.label, p=numerals.p_clause(outlier.p_value)))
        changes, shift = self.changes(found.without_row), self.largest_shift()
        # A p-value that merely crosses the line, with estimates that hardly move, is not one row driving a result.
        drives = cook > LARGE_COOK or bool(changes and shift)
        if found.without_row is not None:
            outcome = words("checks.rows.changes", changes=changes) if changes else words("checks.rows.same")
            sentences += [words("checks.rows.without", row=row, outcome=outcome), shift]
        if cook > LARGE_COOK and not changes:
            sentences.append(words("checks.rows.cook", row=row, cook=numerals.fixed(cook, 2)))
        if drives or is_outlier:
            sentences.append(words("checks.rows.advice"))
        if alone := found.first_leverage_one:
            sentences.append(words("checks.rows.alone", row=alone.label, count=found.leverage_one))
        said = "bad" if drives else "minor" if changes or is_outlier or alone else "good"
        return self.fact("rows", said, *sentences, kind="checks.rows.verdict")

    def largest_shift(self) -> str:
        """How far the estimate that moves most goes without the row, if that is over half a standard error."""
        associations = Associations(self.context, self.model)
        after = {(one.column, one.level): one.estimate for one in self.found.without_row or ()}
        shifts = [
            (abs(now - one.estimate) / one.std_error, one, now)
            for one in associations.shown(self.model.key_effects)
            if one.std_error > 0 and math.isfinite(now := after.get((one.column, one.level), math.nan))
        ]
        if not shifts or (largest := max(shifts, key=lambda shift: shift[0]))[0] < 0.5:
            return ""
        _, effect, now = largest
        amounts = associations.amounts(associations.scaled(effect, effect.estimate), associations.scaled(effect, now))
        before, after_text = (amount + associations.unit for amount in amounts)
        name = associations.name_with_step(effect)
        return self.context.words("checks.rows.shift", name=name, before=before, after=after_text)

    def overlap(self, inflation: dict[str, float]) -> Fact:
        words = self.context.words
        largest = self.context.numerals.fixed(max(inflation.values()), 1)
        high = words.join((self.context.label(name) for name, vif in inflation.items() if vif > HIGH_VIF), 5)
        collinear = (name for name in self.model.aliased if not is_constant(self.model, name))
        lost = words.join((self.context.coefficient(self.model, name) for name in collinear), 4)
        text = words(f"checks.overlap.{'high' if high else 'rest' if lost else 'low'}", names=high, vif=largest)
        perfect = lost and words("checks.overlap.perfect", names=lost)
        return self.fact("overlap", "bad" if high or lost else "good", perfect, text, kind="checks.overlap.verdict")
