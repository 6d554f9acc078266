"""How each estimate differs between two runs of one report."""

import math
from dataclasses import dataclass

from reportgen.nightly.history.snapshot import Snapshot, Term
from reportgen.results import Change


@dataclass(frozen=True)
class Move:
    """One coefficient in the last good run and in this one."""

    model: str
    term: str
    before: Term
    after: Term

    @property
    def change(self) -> float:
        """After minus before, or zero if they differ only by rounding, as they may on another machine."""
        same = math.isclose(self.before.estimate, self.after.estimate, rel_tol=1e-10)
        return 0.0 if same else self.after.estimate - self.before.estimate

    @property
    def shift(self) -> float:
        """The change over the earlier standard error, as a bad feed can inflate today's. NaN if there was none."""
        if not self.change:
            return 0.0
        return self.change / self.before.std_error if self.before.std_error > 0 else math.nan

    @property
    def distance(self) -> float:
        """The absolute shift. An undefined one counts as infinite, so that it is flagged."""
        return math.inf if math.isnan(self.shift) else abs(self.shift)

    def flags(self, threshold: float, confidence: float) -> list[str]:
        """What is notable: `moved` past the threshold, changed `sign`, and `gained` or `lost` significance."""
        alpha = 1 - confidence
        conditions = {
            "moved": self.distance > threshold,
            "sign": self.before.estimate * self.after.estimate < 0,
            "gained": self.after.p_value < alpha <= self.before.p_value,
            "lost": self.before.p_value < alpha <= self.after.p_value,
        }
        return [flag for flag, holds in conditions.items() if holds]


def paired_estimates(before: Snapshot, after: Snapshot) -> dict[str, dict[str, Change]]:
    """The JSON's `changes`. A term that only one run has is NaN in the other."""
    changes = {}
    for name, model in after.models.items():
        earlier_terms = before.models[name].terms if name in before.models else {}
        old = {key: term.estimate for key, term in earlier_terms.items()}
        new = {key: term.estimate for key, term in model.terms.items()}
        changes[name] = {key: Change(old.get(key, math.nan), new.get(key, math.nan)) for key in new | old}
    return changes
