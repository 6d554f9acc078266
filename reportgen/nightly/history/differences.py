"""How each estimate differs between two runs of one report."""

import math
from dataclasses import dataclass

from reportgen.nightly.history.snapshot import Snapshot, Term
from reportgen.results import Change


@dataclass(frozen=True)
class Move:
    model: str
    term: str
    before: Term
    after: Term

    @property
    def change(self) -> float:
        """Zero where the two differ only by rounding, as they may on another machine."""
        same = math.isclose(self.before.estimate, self.after.estimate, rel_tol=1e-10)
        return 0.0 if same else self.after.estimate - self.before.estimate

    @property
    def shift(self) -> float:
        """In the earlier run's standard errors, since a bad feed can inflate its own. NaN where there was none."""
        if not self.change:
            return 0.0
        return self.change / self.before.std_error if self.before.std_error > 0 else math.nan

    @property
    def size(self) -> float:
        return math.inf if math.isnan(self.shift) else abs(self.shift)

    def flags(self, threshold: float, confidence: float) -> list[str]:
        """What is notable: `moved` past the threshold, changed `sign`, and `gained` or `lost` significance."""
        found = {
            "moved": self.size > threshold,
            "sign": self.before.estimate * self.after.estimate < 0,
            "gained": self.after.p_value < 1 - confidence <= self.before.p_value,
            "lost": self.before.p_value < 1 - confidence <= self.after.p_value,
        }
        return [flag for flag, holds in found.items() if holds]


def paired_estimates(before: Snapshot, after: Snapshot) -> dict[str, dict[str, Change]]:
    """The JSON's `changes`. A term that only one run has is NaN in the other."""
    changes = {}
    for name, model in after.models.items():
        sides = (before.models[name].terms if name in before.models else {}, model.terms)
        changes[name] = {
            key: Change(*(terms[key].estimate if key in terms else math.nan for terms in sides))
            for key in sides[1] | sides[0]
        }
    return changes
