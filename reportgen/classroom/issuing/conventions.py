"""A number of the results as other programs give it, and as the usual slips in reading their output leave it."""

import math
from collections.abc import Iterator
from typing import Any

from reportgen.catalog import ROW_ERRORS
from reportgen.classroom.distributions import Distribution
from reportgen.classroom.homework import Alternative
from reportgen.classroom.paths import Address, lookup, model_of, number_at

FIGURES = ("estimate", "std_error", "statistic", "p_value", "conf_low", "conf_high")
_SHARES = ("r_squared", "adj_r_squared", "within_r_squared", "pseudo_r_squared", "partial_r_squared", "auc")


class Conventions:
    """The number at an address, with the figures that stand beside it."""

    def __init__(self, results: Any, address: Address) -> None:
        self.results, self.address = results, address
        self.value = float(lookup(results, address))
        self.model = lookup(results, ("models", model_of(results, address))) or {}
        self.name = str(address[-1])
        record = lookup(results, address[:-1])
        if self.name in ("f_statistic", "f_p_value"):
            self.name = self.name.removeprefix("f_")
            record = {"statistic": record["f_statistic"], "p_value": record["f_p_value"], "df": record["f_df"]}
            record["df_residual"] = self.model["errors"]["df"]
        self.record = record if isinstance(record, dict) else {}
        self.figures = {name: value for name in FIGURES if (value := number_at(record, (name,))) is not None}
        self.is_wald = "std_error" in self.figures or "df_residual" in self.record
        self.distributions = self._distributions()

    def _distributions(self) -> list[Distribution]:
        """The one that gives the p-value from the statistic; then, for a Wald test, those that programs also use."""
        if not {"statistic", "p_value"} <= self.figures.keys():
            return []
        errors = (number_at(self.model, ("errors", "df")), number_at(self.model, ("fit", "df_residual")))
        denominators = [df for df in dict.fromkeys((self.record.get("df_residual"), *errors)) if df]
        if "std_error" in self.figures:
            options = [*(Distribution("t", (one,)) for one in denominators), Distribution("normal")]
        elif not (df := self.record.get("df")):
            return []
        elif isinstance(df, list):
            options = [Distribution("F" if len(df) == 2 else "chi2", tuple(df))]
        else:
            options = [*(Distribution("F", (df, one)) for one in denominators), Distribution("chi2", (df,))]
        statistic, p_value = self.figures["statistic"], self.figures["p_value"]
        own = [one for one in options if math.isclose(one.p_value(statistic), p_value, rel_tol=1e-6)]
        return list(dict.fromkeys((own[0], *(options if self.is_wald else ())))) if own else []

    def _restated(self, distribution: Distribution, scale: float = 1.0) -> float:
        """The number under another distribution, with the covariance multiplied by `scale`."""
        figures = dict(self.figures)
        if distribution.is_signed:
            error = figures["std_error"] = figures["std_error"] * math.sqrt(scale)
            margin = distribution.critical(self.results["confidence"]) * error
            figures |= {"conf_low": figures["estimate"] - margin, "conf_high": figures["estimate"] + margin}
            figures["statistic"] /= math.sqrt(scale)
        else:
            # χ² is F times its restrictions.
            power = int(distribution.name == "chi2") - int(self.distributions[0].name == "chi2")
            figures["statistic"] *= distribution.df[0] ** power / scale
        figures["p_value"] = distribution.p_value(figures["statistic"])
        return figures.get(self.name, self.value)

    def _under_each_distribution(self, scale: float = 1.0) -> list[float]:
        return [self._restated(one, scale) for one in self.distributions] or [self.value]

    def in_any_program(self) -> list[float]:
        """Under each distribution; and for a standard error, each small-sample correction."""
        scales = [1.0]
        if self.name == "std_error" and not self._is_textbook:
            scales += self._corrections()
        return [value for scale in scales for value in self._under_each_distribution(scale)]

    def _corrections(self) -> Iterator[float]:
        """Other programs' small-sample corrections of the covariance, each as a multiple of ours."""
        errors, fit, slopes = self.model["errors"], self.model["fit"], len(self.model["coefficients"])
        n, k = fit["n"], fit["n"] - fit["df_residual"]
        if errors["kind"] == "classical" and errors["df"] is None:
            yield (n - 1) / (n - k)
            return
        if not (clusters := errors.get("clusters")):
            yield from ((n - k) / n, (n - k) / (n - 1))
            if errors.get("lags") is not None and errors["df"] not in (None, n - k):
                # In a panel ours also has T / (T − 1), for the T times.
                uncorrected = (n - k) / (n - 1) * errors["df"] / (errors["df"] + 1)
                yield from (uncorrected, uncorrected * n / (n - k), uncorrected * n / (n - slopes))
            return
        nested = lookup(self.model, ("absorbed", errors["cluster"], "levels")) or 1
        uncorrected = (n - k + nested - 1) / (n - 1)
        for by_rows in (1, (n - 1) / (n - k), (n - 1) / (n - slopes), n / (n - slopes), 1 / uncorrected):
            yield from (uncorrected * by_rows, uncorrected * by_rows * (clusters - 1) / clusters)

    @property
    def _is_textbook(self) -> bool:
        """Every program agrees on the classical and robust errors of least squares."""
        least_squares = number_at(self.model, ("fit", "sigma")) is not None and "instruments" not in self.model
        return least_squares and self.model["errors"]["kind"] in ROW_ERRORS

    def _likelihood_ratio(self) -> float | None:
        """What Stata, statsmodels and R's anova give for all of a likelihood's slopes, or for two nested models."""
        fit = self.model.get("fit", {})
        if fit.get("pseudo_r_squared") is None or self.model["errors"]["kind"] != "classical":
            return None
        if self.address[0] == "comparisons":
            restricted = self.results["models"][self.record["restricted"]]["fit"]["log_likelihood"]
        elif self.address[2] == "fit":
            restricted = fit["log_likelihood"] / (1 - fit["pseudo_r_squared"])
        else:
            return None
        return float(2 * (fit["log_likelihood"] - restricted))

    def accepted(self) -> Iterator[Alternative]:
        def accept(reason: str, *values: float) -> Iterator[Alternative]:
            return (Alternative("convention", reason, value) for value in values)

        for one in self.distributions[1:]:
            yield from accept("z_for_t" if one.is_signed else "chi2_for_f", self._restated(one))
        if self.is_wald and self.distributions and not self._is_textbook:
            for scale in self._corrections():
                yield from accept("small_sample", *self._under_each_distribution(scale))
        if self.name == "statistic" and "std_error" in self.figures:
            yield from accept("absolute", abs(self.value))
        elif self.name == "statistic" and self.is_wald and self.record.get("df") == 1:
            yield from accept("t_for_f", math.sqrt(self.value), -math.sqrt(self.value))
        if self.name in ("statistic", "p_value") and (ratio := self._likelihood_ratio()) is not None:
            p_value = Distribution("chi2", (self.record["df"],)).p_value(ratio)
            yield from accept("likelihood_ratio", ratio if self.name == "statistic" else p_value)
        if self.name in ("aic", "bic") and number_at(self.model, ("fit", "sigma")) is not None:
            yield from accept("stata_aic", self.value - (2 if self.name == "aic" else math.log(self.model["fit"]["n"])))
        if self.name in _SHARES:
            yield from accept("percentage", 100 * self.value)

    def mistakes(self) -> Iterator[Alternative]:
        if self.name == "p_value" and "std_error" in self.figures:
            for value in self._under_each_distribution():
                yield Alternative("mistake", "one_sided_p", value / 2)
                yield Alternative("mistake", "one_sided_p", 1 - value / 2)
        if self.name == "std_error":
            yield Alternative("mistake", "variance_for_error", self.value**2)
        if self.name == "estimate" and self.model.get("estimator") == "logit" and "coefficients" in self.address:
            yield Alternative("mistake", "odds_ratio", math.exp(min(self.value, 700)))
