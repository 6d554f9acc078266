"""What differs between two runs of one report."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from reportgen.nightly.history.snapshot import ModelSnapshot, Snapshot, Term
from reportgen.results import Change

ROW_SHARE = 0.1
"""A feed that grows a little each night is no news. A change of more than this share of the rows is."""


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


@dataclass(frozen=True)
class Differences:
    before: Snapshot
    after: Snapshot
    threshold: float
    confidence: float

    @property
    def shared(self) -> dict[str, tuple[ModelSnapshot, ModelSnapshot]]:
        earlier = self.before.models
        return {name: (earlier[name], model) for name, model in self.after.models.items() if name in earlier}

    def moves(self) -> list[Move]:
        """Each term that the report shows and both runs estimated, in the models' order."""
        moves = []
        for name, (before, after) in self.shared.items():
            earlier = set(_estimated(before))
            moves += [
                Move(name, key, before.terms[key], after.terms[key]) for key in _estimated(after) if key in earlier
            ]
        return moves

    def flags(self, move: Move) -> list[str]:
        """What is notable: `moved` past the threshold, changed `sign`, and `gained` or `lost` significance."""
        before, after, level = move.before.p_value, move.after.p_value, 1 - self.confidence
        found = {
            "moved": move.size > self.threshold,
            "sign": move.before.estimate * move.after.estimate < 0,
            "gained": after < level <= before,
            "lost": before < level <= after,
        }
        return [flag for flag, holds in found.items() if holds]

    def models(self) -> dict[str, list[str]]:
        """The names of the models that were added, and of those removed."""
        return _added_and_removed(self.before.models, self.after.models)

    def terms(self, model: str) -> dict[str, list[str]]:
        """The terms that are newly estimated, and those that no longer are."""
        before, after = self.shared[model]
        return _added_and_removed(_estimated(before), _estimated(after))

    def settings(self) -> list[tuple[str, str, str, str]]:
        """The model, the setting, and its two values."""
        return [(name, *change) for name, pair in self.shared.items() for change in changed_settings(*pair)]

    def verdicts(self) -> list[tuple[str, str, str, str]]:
        """The model, the test, and its two verdicts."""
        return [
            (name, test, before.verdicts[test], said)
            for name, (before, after) in self.shared.items()
            for test, said in after.verdicts.items()
            if before.verdicts.get(test, said) != said
        ]

    @property
    def notable(self) -> bool:
        counts = [(self.before.rows, self.after.rows), *((old.n, new.n) for old, new in self.shared.values())]
        return (
            any(abs(now - was) > ROW_SHARE * was for was, now in counts)
            or any(map(self.flags, self.moves()))
            or any(map(self.terms, self.shared))
            or bool(self.models() or self.settings() or self.verdicts())
        )

    def estimates(self) -> dict[str, dict[str, Change]]:
        """The JSON's `changes`. A term that only one run has is NaN in the other."""
        changes = {}
        for name, after in self.after.models.items():
            sides = (self.before.models[name].terms if name in self.before.models else {}, after.terms)
            changes[name] = {
                key: Change(*(terms[key].estimate if key in terms else math.nan for terms in sides))
                for key in sides[1] | sides[0]
            }
        return changes


def changed_settings(before: ModelSnapshot, after: ModelSnapshot) -> list[tuple[str, str, str]]:
    """The key and its two values. Spacing and letter case are no change, as neither changes what a name means."""
    changes = []
    for key in after.definition | before.definition:
        was, now = before.definition.get(key, ""), after.definition.get(key, "")
        if was is not None and now is not None and was.replace(" ", "").casefold() != now.replace(" ", "").casefold():
            changes.append((key, was, now))
    return changes


def _estimated(model: ModelSnapshot) -> list[str]:
    return [key for key, term in model.terms.items() if term.role != "hidden" and math.isfinite(term.estimate)]


def _added_and_removed(before: Collection[str], after: Collection[str]) -> dict[str, list[str]]:
    found = {
        "added": [key for key in after if key not in before],
        "removed": [key for key in before if key not in after],
    }
    return {kind: keys for kind, keys in found.items() if keys}
