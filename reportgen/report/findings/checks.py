"""How far the findings can be trusted: for each check a verdict, what a failure changes, and what to do."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from reportgen.report.findings.ranking import WEAK_F, Ranking, has_weak_instruments
from reportgen.report.findings.robustness import changed_conclusions, largest_shift
from reportgen.report.findings.verdicts import (
    FEW_CLUSTERS,
    collinearity_tone,
    is_allowed_for,
    is_inconclusive,
    rejection_tone,
    tone,
)
from reportgen.report.words import prose
from reportgen.stats.diagnostics.results import TEST_LEVEL, Assumptions, InfluentialRow, Skipped, Test
from reportgen.stats.estimators.results import EventStudy, Instruments

LARGE_SAMPLE = 100
LARGE_COOK = 1.0
LITTLE_WITHIN = 0.05
"""The share of a predictor's variation below which absorbed effects leave little to estimate it from."""


@dataclass(frozen=True)
class Check:
    """One reason to trust or doubt the findings."""

    topic: str
    """Its phrases are those under `checks.TOPIC`."""
    tone: str
    evidence: str
    """The name of the table that it links to."""
    text: str = ""
    """For page one, in plain words. A check with nothing to say is only listed there."""
    detail: str = ""
    """For the diagnostics: the test behind it."""
    code: str = ""
    """The line of YAML that would remedy it."""


class Checks:
    """The checks that apply to a model, in the order that page one lists them."""

    def __init__(self, ranking: Ranking) -> None:
        self.ranking, self.context, self.model, self.words = ranking, ranking.context, ranking.model, ranking.words

    def __iter__(self) -> Iterator[Check]:
        model, tests = self.model, self.model.tests or {}
        if model.fit.exact:
            key = "checks.exact.failed" if model.fit.df_residual else "checks.exact.saturated"
            yield Check("exact", "bad", "coefficients", self.words(key))
            return
        yield from self.design()
        if model.errors.clusters is not None:
            yield from self.clusters(model.errors.clusters)
        if model.assumptions:
            yield from self.residuals(model.assumptions)
        elif outlier := self.outlier(tests.get("outlier")):
            yield Check("rows", "minor", "tests", prose(outlier, self.words("checks.rows.advice")))
        if "hosmer_lemeshow" in tests:
            yield self.tested("calibration", "hosmer_lemeshow", tests["hosmer_lemeshow"], "advice")
        if "dispersion" in tests:
            yield self.tested("dispersion", "dispersion", tests["dispersion"], "advice", code="se: HC1")
        if model.collinearity and (len(model.collinearity.generalized_vif) > 1 or model.aliased):
            yield self.collinearity(model.collinearity.generalized_vif)

    def tested(
        self, topic: str, name: str, test: Test | Skipped, advice: str, code: str = "", **values: object
    ) -> Check:
        """A check that rests on one test. `advice` is the phrase that follows a failure, and `values` fill it in."""
        words = self.words
        verdict = tone(name, test, self.model.fit.n)
        if isinstance(test, Skipped) or verdict == "none" or (verdict == "good" and not self.is_disputed(name)):
            return Check(topic, verdict, "tests")
        if is_allowed_for(self.context, name):
            return Check(topic, "minor", "tests")
        detail = f"{words(f'tests.{name}.name')}, {self.context.numerals.p_clause(test.p_value)}."
        is_in_table = name in (self.model.tests or ())
        if verdict == "good" or (is_in_table and not code):
            detail = ""
        # However small, a departure that changes a conclusion matters.
        if verdict == "minor" and advice != "changes":
            return Check(topic, verdict, "tests", words(f"checks.{topic}.tiny"), detail)
        subject = words(f"checks.{topic}.subject")
        if is_inconclusive(self.context, name):
            return Check(topic, "none", "tests", words("checks.inconclusive", subject=subject), detail)
        if verdict == "good":
            return Check(topic, "minor", "tests", words("checks.disputed", subject=subject))
        text = prose(words(f"checks.{topic}.failed"), words(f"checks.{topic}.{advice}", **values))
        return Check(topic, "minor" if advice == "large" else "bad", "tests", text, detail, code)

    def is_disputed(self, name: str) -> bool:
        """Whether any test in the report rejects the null hypothesis of this one."""
        words, tests = self.words, self.model.tests or {}
        same_null = (other for other in tests if words(f"tests.{other}.null") == words(f"tests.{name}.null"))
        return any(tone(other, tests[other], self.model.fit.n) == "bad" for other in same_null)

    def residuals(self, assumptions: Assumptions) -> Iterator[Check]:
        model = self.model
        is_logged_or_binary = bool(model.log_base or model.binary_response)
        yield self.tested("form", "reset", assumptions.form, "advice_square" if is_logged_or_binary else "advice_log")
        yield self.variance(assumptions)
        if model.binary_response:
            yield Check("binary", "minor", "coefficients", self.words("checks.binary.advice"), code="family: logit")
        else:
            size = "large" if model.fit.df_residual >= LARGE_SAMPLE else "small"
            yield self.tested("normality", assumptions.normality_test, assumptions.normality, size, count=model.fit.n)
        if assumptions.serial:
            yield self.serial(assumptions.serial_test, assumptions.serial)
        if assumptions.strongest_row:
            yield self.single_rows(assumptions, assumptions.strongest_row)

    def variance(self, assumptions: Assumptions) -> Check:
        changes = changed_conclusions(self.ranking, assumptions.robust)
        advice, code = "changes" if changes else "same", f"se: {assumptions.robust_kind}"
        return self.tested("variance", "koenker", assumptions.variance, advice, code, changes=changes)

    def serial(self, name: str, test: Test | Skipped) -> Check:
        words, panel = self.words, self.context.spec.data.panel
        if isinstance(test, Skipped) and test.skipped == "needs_panel":
            text, detail = words("checks.serial.repeats"), words("checks.serial.name_units")
            return Check("serial", "none", "tests", text, detail, "data: {panel: …}")
        # Newey and West's (1994) rule of thumb.
        lags = math.floor(4 * (self.model.fit.n / 100) ** (2 / 9))
        code = f"se: {{cluster: {panel}}}" if panel else f"se: {{newey_west: {lags}}}"
        return self.tested("serial", name, test, "advice", code)

    def outlier(self, test: Test | Skipped | None) -> str:
        """A sentence on the row that the Bonferroni outlier test flags; empty where it flags none."""
        if isinstance(test, Test) and test.row and test.p_value < TEST_LEVEL:
            return self.words("checks.rows.outlier", outlier=test.row.label)
        return ""

    def single_rows(self, assumptions: Assumptions, strongest: InfluentialRow) -> Check:
        """The check of outliers, and of what changes without the row with the largest Cook's distance."""
        words, row, outlier = self.words, strongest.row.label, self.outlier(assumptions.outlier)
        changes = changed_conclusions(self.ranking, assumptions.without_row)
        shift = largest_shift(self.ranking, assumptions.without_row)
        is_influential = strongest.cooks_distance > LARGE_COOK
        # A p-value that merely crosses the line, with estimates that hardly move, is not one row driving a result.
        is_decisive = is_influential or bool(changes and shift)
        sentences = [outlier]
        if changes or is_influential:
            key = "checks.rows.changes" if changes else "checks.rows.pulls"
            sentences += [words(key, row=row, changes=changes), shift]
        if is_decisive or outlier:
            sentences.append(words("checks.rows.advice"))
        if outlier and not (changes or is_influential) and assumptions.without_row is not None:
            sentences.append(words("checks.rows.same", row=row))
        if first := assumptions.first_leverage_one:
            sentences.append(words("checks.rows.alone", alone=first.label, count=assumptions.leverage_one))
        if not any(sentences):
            return Check("rows", "good", "influence")
        return Check("rows", "bad" if is_decisive else "minor", "influence", prose(*sentences))

    def collinearity(self, inflation: dict[str, float]) -> Check:
        high = (self.ranking.label(name) for name, vif in inflation.items() if collinearity_tone(vif) == "bad")
        perfect = self.context.naming("checks.collinearity.perfect", filter(self.is_collinear, self.model.aliased), 4)
        text = prose(perfect, self.words.naming("checks.collinearity.high", high, 5))
        return Check("collinearity", "bad" if text else "good", "vif", text)

    def is_collinear(self, aliased: str) -> bool:
        """Whether an aliased column depends on other predictors, and not on the intercept or the controls' dummies."""
        others = [self.model.columns[name].parts for name in self.model.aliased[aliased]]
        parts = [part for column_parts in (self.model.columns[aliased].parts, *others) for part in column_parts]
        return any(others) and not any(part.column in self.model.controls for part in parts)

    def clusters(self, count: int) -> Iterator[Check]:
        words, errors, drivers = self.words, self.model.errors, self.ranking.drivers
        column = self.context.label(errors.cluster or "")
        untestable = [driver for driver in drivers if math.isfinite(driver.estimate) and math.isnan(driver.std_error)]
        if errors.one_cluster and untestable:
            text = words.naming("checks.one_cluster.failed", map(self.ranking.name, untestable), 4, column=column)
            yield Check("one_cluster", "bad", "coefficients", text)
        if errors.draws:
            is_unbounded = any(driver.std_error > 0 and not math.isfinite(driver.conf_low) for driver in drivers)
            text = words(f"checks.clusters.{'too_few' if is_unbounded else 'resampled'}", count=count, column=column)
            yield Check("clusters", "bad" if is_unbounded else "good", "coefficients", text)
        elif count < FEW_CLUSTERS:
            text, code = words("checks.clusters.few", count=count, column=column), ""
            if "bootstrap" in self.model.entry.errors and not errors.ways:
                text = prose(text, words("checks.clusters.advice"))
                code = f"se: {{cluster: {errors.cluster}, bootstrap: 9999}}"
            yield Check("clusters", "bad", "coefficients", text, code=code)

    def design(self) -> Iterator[Check]:
        words, model, label = self.words, self.model, self.context.coefficient_label
        if model.instruments:
            yield from self.instruments(model.instruments)
        if model.event:
            yield self.earlier_trends(model.event)
        subjects = {name for levels in self.ranking.subjects or self.ranking.predictors[:1] for name in levels[0].names}
        for name, share in (model.within_shares or {}).items():
            if name in subjects and name not in model.aliased and share < LITTLE_WITHIN:
                yield Check("within", "minor", "within", words("checks.within.little", name=label(name), share=share))
        if model.separated:
            names = words.join(map(label, model.separated), 4)
            text = words("checks.separation.failed", names=names, count=model.dropped.separated)
            yield Check("separation", "minor", "coefficients", text)

    def earlier_trends(self, event: EventStudy) -> Check:
        context, verdict = self.context, rejection_tone(event.pre_trend.p_value)
        text = self.words(f"checks.trends.{verdict}_text")
        if verdict == "good":
            earlier = {period: self.model.coefficients[term] for term, period in event.periods.items() if period < 0}
            differing = (period for period, effect in earlier.items() if context.is_clear(effect.p_value))
            text = prose(text, self.words.naming("checks.trends.apart", map(context.numerals.integer, differing), 5))
        return Check("trends", verdict, "event_tests", text)

    def instruments(self, instruments: Instruments) -> Iterator[Check]:
        words, test = self.words, instruments.anderson_rubin
        f_statistics = [stage.statistic for stage in instruments.first_stage.values()]
        if has_weak_instruments(self.model):
            key = "valid" if test and math.isfinite(test.conf_low + test.conf_high) else "unbounded"
            text = prose(words("checks.strength.failed"), words(f"checks.strength.{key}"))
            detail = words("checks.strength.detail", f=min(f_statistics), limit=WEAK_F) if test else ""
            yield Check("strength", "bad", "instruments", text, detail)
        else:
            yield Check("strength", "good" if all(map(math.isfinite, f_statistics)) else "none", "instruments")
        verdict = rejection_tone(instruments.overidentification.p_value) if instruments.overidentification else "none"
        if verdict != "none":
            text = words("checks.agreement.failed") if verdict == "bad" else ""
            yield Check("agreement", verdict, "instruments", text)
