"""How far the findings can be trusted: for each check a verdict, what a failure changes, and what to do."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from reportgen.report.blocks import Evidence
from reportgen.report.context import Context
from reportgen.report.findings.ranking import WEAK_F, Ranking, is_weak
from reportgen.report.findings.robustness import changed_conclusions, largest_shift
from reportgen.report.findings.verdicts import FEW_CLUSTERS, Check, collinearity_tone, is_allowed_for, tone
from reportgen.results import ModelResults
from reportgen.stats.diagnostics.results import TEST_LEVEL, Assumptions, Skipped, Test
from reportgen.stats.estimators.results import EventStudy, Instruments

LARGE_SAMPLE = 100
LARGE_COOK = 1.0
LITTLE_WITHIN = 0.05
"""The share of a predictor's variation below which absorbed effects leave little to estimate it from."""


def checks(context: Context, name: str) -> list[Check]:
    return list(_Checks(context, name, context.results.models[name]).all())


@dataclass(frozen=True)
class _Checks:
    context: Context
    name: str
    model: ModelResults

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking(self.context, self.model)

    def all(self) -> Iterator[Check]:
        model, found = self.model, self.model.assumptions
        if model.fit.exact:
            yield self.check("exact", "bad", "coefficients", "saturated" if not model.fit.df_residual else "failed")
            return
        yield from self.design()
        yield from self.clusters()
        if found:
            yield from self.residuals(found)
        tests = model.tests or {}
        if not found and isinstance(outlier := tests.get("outlier"), Test) and outlier.p_value < TEST_LEVEL:
            yield self.check("rows", "minor", "tests", "outlier", "advice", outlier=outlier.row and outlier.row.label)
        if "hosmer_lemeshow" in tests:
            yield self.tested("calibration", "hosmer_lemeshow", tests["hosmer_lemeshow"], "advice")
        if "dispersion" in tests:
            yield self.tested("dispersion", "dispersion", tests["dispersion"], "advice", code="se: HC1")
        if model.collinearity and (len(model.collinearity.generalized_vif) > 1 or model.aliased):
            yield self.collinearity(model.collinearity.generalized_vif)

    def check(
        self, topic: str, said: str, evidence: str, *keys: str, detail: str = "", code: str = "", **values: object
    ) -> Check:
        """`keys` are the topic's phrases that make its text, and `values` fill them in."""
        words = self.context.words
        own = f"checks.{topic}.{said}"
        verdict = words(own if own in words.phrases else f"checks.verdict.{said}")
        text = " ".join(words(f"checks.{topic}.{key}", **values) for key in keys)
        return Check(
            topic, words(f"checks.{topic}.name"), said, verdict, Evidence(evidence, self.name), text, detail, code
        )

    def tested(
        self, topic: str, name: str, test: Test | Skipped, *advice: str, code: str = "", **values: object
    ) -> Check:
        words, said = self.context.words, tone(name, test, self.model.fit.n)
        if isinstance(test, Skipped) or said == "none" or (said == "good" and not self.is_disputed(name)):
            return self.check(topic, said, "tests")
        if is_allowed_for(self.context, self.model, name):
            return self.check(topic, "minor", "tests")
        if said == "good":
            disputed = words("checks.disputed", subject=words(f"checks.{topic}.subject"))
            return replace(self.check(topic, "minor", "tests"), text=disputed)
        detail = f"{words(f'tests.{name}.name')}, {self.context.numerals.p_clause(test.p_value)}."
        if name in (self.model.tests or ()) and not code:
            detail = ""
        if said == "minor" and "changes" not in advice:
            return self.check(topic, said, "tests", "tiny", detail=detail)
        # However small, a departure that changes a conclusion matters.
        said = "minor" if "large" in advice else "bad"
        detail = f"{detail} {words('checks.remedy')}" if code else detail
        return self.check(topic, said, "tests", "failed", *advice, detail=detail, code=code, **values)

    def is_disputed(self, name: str) -> bool:
        """Whether the report shows a test that rejects this one's null hypothesis."""
        words, tests = self.context.words, self.model.tests or {}
        alike = (other for other in tests if words(f"tests.{other}.null") == words(f"tests.{name}.null"))
        return any(tone(other, tests[other], self.model.fit.n) == "bad" for other in alike)

    def residuals(self, found: Assumptions) -> Iterator[Check]:
        model = self.model
        is_logged_or_binary = bool(model.log_base or model.binary_response)
        yield self.tested("form", "reset", found.form, "advice_square" if is_logged_or_binary else "advice_log")
        yield self.variance(found)
        if model.binary_response:
            remedy = self.context.words("checks.remedy")
            yield self.check("binary", "minor", "coefficients", "advice", detail=remedy, code="family: logit")
        else:
            size = "large" if model.fit.df_residual >= LARGE_SAMPLE else "small"
            yield self.tested("normality", found.normality_test, found.normality, size, count=model.fit.n)
        if found.serial:
            yield self.serial(found, found.serial)
        if found.strongest_row:
            yield self.single_rows(found)

    def variance(self, found: Assumptions) -> Check:
        is_serial = found.serial and tone(found.serial_test, found.serial, self.model.fit.n) == "bad"
        changes = changed_conclusions(self.ranking, found.robust)
        outcome = "changes" if changes else "same"
        code = "" if is_serial else f"se: {found.robust_kind}"
        return self.tested("variance", "koenker", found.variance, outcome, code=code, changes=changes)

    def serial(self, found: Assumptions, test: Test | Skipped) -> Check:
        data = self.context.spec.data
        if isinstance(test, Skipped) and test.skipped == "needs_panel":
            detail = self.context.words("checks.serial.name_units")
            return self.check("serial", "none", "tests", "repeats", detail=detail, code="data: {panel: …}")
        # Newey and West's (1994) rule of thumb.
        lags = math.floor(4 * (self.model.fit.n / 100) ** (2 / 9))
        code = f"se: {{cluster: {data.panel}}}" if data.panel else f"se: {{newey_west: {lags}}}"
        return self.tested("serial", found.serial_test, test, "advice", code=code)

    def single_rows(self, found: Assumptions) -> Check:
        assert found.strongest_row
        row, cook = found.strongest_row.row.label, found.strongest_row.cooks_distance
        changes, shift = (
            changed_conclusions(self.ranking, found.without_row),
            largest_shift(self.ranking, found.without_row),
        )
        outlier = found.outlier.row if isinstance(found.outlier, Test) and found.outlier.p_value < TEST_LEVEL else None
        # A p-value that merely crosses the line, with estimates that hardly move, is not one row driving a result.
        drives = cook > LARGE_COOK or bool(changes and shift)
        said = {
            "outlier": outlier,
            "changes": changes,
            "pulls": cook > LARGE_COOK and not changes,
            "shift": drives and shift,
            "advice": drives or outlier,
            "same": outlier and not (changes or drives) and found.without_row is not None,
            "alone": found.first_leverage_one,
        }
        keys = [key for key, holds in said.items() if holds]
        return self.check(
            "rows",
            "bad" if drives else "minor" if keys else "good",
            "influence",
            *keys,
            row=row,
            changes=changes,
            shift=shift,
            outlier=outlier.label if outlier else "",
            alone=found.first_leverage_one.label if found.first_leverage_one else "",
            count=found.leverage_one,
        )

    def collinearity(self, inflation: dict[str, float]) -> Check:
        context, model = self.context, self.model
        high = [self.ranking.label(name) for name, vif in inflation.items() if collinearity_tone(vif) == "bad"]
        lost = [context.coefficient(model, name) for name in model.aliased if self.is_collinear(name)]
        keys = [key for key, names in (("perfect", lost), ("high", high)) if names]
        names = {"lost": context.words.join(lost, 4), "high": context.words.join(high, 5)}
        return self.check("collinearity", "bad" if keys else "good", "vif", *keys, **names)

    def is_collinear(self, aliased: str) -> bool:
        """Not where the column is constant, or where the dummies of units or periods take it up."""
        others = [self.model.columns[name].parts for name in self.model.aliased[aliased]]
        parts = [part for own in (self.model.columns[aliased].parts, *others) for part in own]
        return any(others) and not any(part.column in self.model.controls for part in parts)

    def clusters(self) -> Iterator[Check]:
        context, errors = self.context, self.model.errors
        if errors.clusters is None:
            return
        column = context.label(errors.cluster or "")
        alone = [one for one in self.ranking.drivers if math.isfinite(one.estimate) and math.isnan(one.std_error)]
        if errors.one_cluster and alone:
            names = context.words.join(dict.fromkeys(map(self.ranking.name, alone)), 4)
            yield self.check("one_cluster", "bad", "coefficients", "failed", names=names, column=column)
        if errors.draws and any(one.std_error > 0 and not math.isfinite(one.conf_low) for one in self.ranking.drivers):
            yield self.check("clusters", "bad", "coefficients", "too_few", count=errors.clusters, column=column)
        elif errors.draws:
            yield self.check("clusters", "good", "coefficients", "resampled", count=errors.clusters, column=column)
        elif errors.clusters < FEW_CLUSTERS:
            can_resample = "bootstrap" in self.model.entry.errors and not errors.ways
            keys = ("few", "advice") if can_resample else ("few",)
            code = f"se: {{cluster: {errors.cluster}, bootstrap: 9999}}" if can_resample else ""
            detail = context.words("checks.remedy") if code else ""
            yield self.check(
                "clusters", "bad", "coefficients", *keys, detail=detail, code=code, count=errors.clusters, column=column
            )

    def design(self) -> Iterator[Check]:
        context, model = self.context, self.model
        if model.instruments:
            yield from self.instruments(model.instruments)
        if model.event:
            yield self.earlier_trends(model.event)
        subjects = {name for levels in self.ranking.subjects or self.ranking.predictors[:1] for name in levels[0].names}
        for name, share in (model.within_shares or {}).items():
            if name in subjects and name not in model.aliased and share < LITTLE_WITHIN:
                yield self.check(
                    "within", "minor", "within", "little", name=context.coefficient(model, name), share=share
                )
        if model.separated:
            names = context.words.join((context.coefficient(model, name) for name in model.separated), 4)
            yield self.check(
                "separation", "minor", "coefficients", "failed", names=names, count=model.dropped.separated
            )

    def earlier_trends(self, event: EventStudy) -> Check:
        context, p_value = self.context, event.pre_trend.p_value
        if not p_value >= TEST_LEVEL:
            said, key = ("none", "untested") if math.isnan(p_value) else ("bad", "failed")
            return self.check("trends", said, "event_tests", key)
        earlier = {period: self.model.coefficients[term] for term, period in event.periods.items() if period < 0}
        apart = [context.numerals.integer(period) for period, one in earlier.items() if context.is_clear(one.p_value)]
        keys = ("passed", "apart") if apart else ("passed",)
        return self.check(
            "trends", "good", "event_tests", *keys, periods=context.words.join(apart, 5), count=len(apart)
        )

    def instruments(self, found: Instruments) -> Iterator[Check]:
        words, test = self.context.words, found.anderson_rubin
        if is_weak(found):
            is_bounded = test is not None and math.isfinite(test.conf_low + test.conf_high)
            lowest = min(stage.statistic for stage in found.first_stage.values())
            detail = words("checks.strength.detail", f=lowest, limit=WEAK_F) if test else ""
            yield self.check(
                "strength", "bad", "instruments", "failed", "valid" if is_bounded else "unbounded", detail=detail
            )
        else:
            is_tested = all(math.isfinite(stage.statistic) for stage in found.first_stage.values())
            yield self.check("strength", "good" if is_tested else "none", "instruments")
        if found.overidentification and math.isfinite(p_value := found.overidentification.p_value):
            keys = ["failed"] if p_value < TEST_LEVEL else []
            yield self.check("agreement", "bad" if keys else "good", "instruments", *keys)
