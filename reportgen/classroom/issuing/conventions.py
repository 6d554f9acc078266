"""A number of the results as other programs give it, and as the usual slips in reading their output leave it."""

import math
from collections.abc import Iterator
from typing import Any

from reportgen.catalog import ROW_ERRORS
from reportgen.classroom.distributions import Distribution
from reportgen.classroom.homework import Alternative
from reportgen.classroom.paths import Address, lookup, model_of, number_at

_QUANTITIES = ("estimate", "std_error", "statistic", "p_value", "conf_low", "conf_high")
_SHARES = ("r_squared", "adj_r_squared", "within_r_squared", "pseudo_r_squared", "partial_r_squared", "auc")


class ReportedNumber:
    """One number of the results, with the other `quantities` of its row: the estimate, its error, and so on."""

    def __init__(self, results: Any, address: Address) -> None:
        self.results, self.address = results, address
        self.value = float(lookup(results, address))
        self.model = lookup(results, ("models", model_of(results, address))) or {}
        self.quantity = str(address[-1])
        record = lookup(results, address[:-1])
        if self.quantity in ("f_statistic", "f_p_value"):
            self.quantity = self.quantity.removeprefix("f_")
            record = {"statistic": record["f_statistic"], "p_value": record["f_p_value"], "df": record["f_df"]}
            record["df_residual"] = self.model["errors"]["df"]
        self.record = record if isinstance(record, dict) else {}
        self.quantities = {name: value for name in _QUANTITIES if (value := number_at(record, (name,))) is not None}
        self.is_wald = "std_error" in self.quantities or "df_residual" in self.record
        self.distributions = self._distributions()

    def _distributions(self) -> list[Distribution]:
        """The distribution that gives our p-value; then, for a Wald test, those that other programs use."""
        if not {"statistic", "p_value"} <= self.quantities.keys():
            return []
        residual_dfs = (number_at(self.model, ("errors", "df")), number_at(self.model, ("fit", "df_residual")))
        denominators = [df for df in dict.fromkeys((self.record.get("df_residual"), *residual_dfs)) if df]
        if "std_error" in self.quantities:
            candidates = [*(Distribution("t", (df2,)) for df2 in denominators), Distribution("normal")]
        elif not (df := self.record.get("df")):
            return []
        elif isinstance(df, list):
            candidates = [Distribution("F" if len(df) == 2 else "chi2", tuple(df))]
        else:
            candidates = [*(Distribution("F", (df, df2)) for df2 in denominators), Distribution("chi2", (df,))]
        statistic, p_value = self.quantities["statistic"], self.quantities["p_value"]
        matching = [one for one in candidates if math.isclose(one.p_value(statistic), p_value, rel_tol=1e-6)]
        if matching and self.is_wald:
            return list(dict.fromkeys((matching[0], *candidates)))
        return matching[:1]

    def _restated(self, distribution: Distribution, scale: float = 1.0) -> float:
        """The number under another distribution, with the covariance multiplied by `scale`."""
        row = dict(self.quantities)
        if distribution.is_signed:
            error = row["std_error"] = row["std_error"] * math.sqrt(scale)
            margin = distribution.critical(self.results["confidence"]) * error
            row |= {"conf_low": row["estimate"] - margin, "conf_high": row["estimate"] + margin}
            row["statistic"] /= math.sqrt(scale)
        else:
            # χ² is F times its restrictions.
            power = int(distribution.name == "chi2") - int(self.distributions[0].name == "chi2")
            row["statistic"] *= distribution.df[0] ** power / scale
        row["p_value"] = distribution.p_value(row["statistic"])
        return row.get(self.quantity, self.value)

    def _under_each_distribution(self, scale: float = 1.0) -> list[float]:
        return [self._restated(one, scale) for one in self.distributions] or [self.value]

    def in_any_program(self) -> list[float]:
        """The number under each distribution, and for a standard error each small-sample correction."""
        scales = [1.0]
        if self.quantity == "std_error" and not self._is_textbook:
            scales += self._corrections()
        return [value for scale in scales for value in self._under_each_distribution(scale)]

    def _corrections(self) -> Iterator[float]:
        """Other programs' small-sample corrections of the covariance, each as a multiple of ours."""
        errors, fit = self.model["errors"], self.model["fit"]
        # k counts any absorbed effects, and `slopes` does not.
        n, k, slopes = fit["n"], fit["n"] - fit["df_residual"], len(self.model["coefficients"])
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
        nested_levels = lookup(self.model, ("absorbed", errors["cluster"], "levels")) or 1
        uncorrected = (n - k + nested_levels - 1) / (n - 1)
        for correction in (1, (n - 1) / (n - k), (n - 1) / (n - slopes), n / (n - slopes), 1 / uncorrected):
            yield from (uncorrected * correction, uncorrected * correction * (clusters - 1) / clusters)

    @property
    def _is_textbook(self) -> bool:
        """Whether the errors are classical or robust ones of least squares, on which every program agrees."""
        least_squares = number_at(self.model, ("fit", "sigma")) is not None and "instruments" not in self.model
        return least_squares and self.model["errors"]["kind"] in ROW_ERRORS

    def _likelihood_ratio(self) -> float | None:
        """The likelihood ratio of all slopes, or of nested models, as Stata, statsmodels and R's anova give it."""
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

        for other in self.distributions[1:]:
            yield from accept("z_for_t" if other.is_signed else "chi2_for_f", self._restated(other))
        if self.is_wald and self.distributions and not self._is_textbook:
            for scale in self._corrections():
                yield from accept("small_sample", *self._under_each_distribution(scale))
        if self.quantity == "statistic" and "std_error" in self.quantities:
            yield from accept("absolute", abs(self.value))
        elif self.quantity == "statistic" and self.is_wald and self.record.get("df") == 1:
            yield from accept("t_for_f", math.sqrt(self.value), -math.sqrt(self.value))
        if self.quantity in ("statistic", "p_value") and (ratio := self._likelihood_ratio()) is not None:
            p_value = Distribution("chi2", (self.record["df"],)).p_value(ratio)
            yield from accept("likelihood_ratio", ratio if self.quantity == "statistic" else p_value)
        if self.quantity in ("aic", "bic") and number_at(self.model, ("fit", "sigma")) is not None:
            penalty = 2 if self.quantity == "aic" else math.log(self.model["fit"]["n"])
            yield from accept("stata_aic", self.value - penalty)
        if self.quantity in _SHARES:
            yield from accept("percentage", 100 * self.value)

    def mistakes(self) -> Iterator[Alternative]:
        if self.quantity == "p_value" and "std_error" in self.quantities:
            for value in self._under_each_distribution():
                yield Alternative("mistake", "one_sided_p", value / 2)
                yield Alternative("mistake", "one_sided_p", 1 - value / 2)
        if self.quantity == "std_error":
            yield Alternative("mistake", "variance_for_error", self.value**2)
        if self.quantity == "estimate" and self.model.get("estimator") == "logit" and "coefficients" in self.address:
            yield Alternative("mistake", "odds_ratio", math.exp(min(self.value, 700)))
