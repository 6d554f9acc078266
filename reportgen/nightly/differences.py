"""What differs between two runs of one report."""

import math
from dataclasses import dataclass

from reportgen.nightly.snapshot import ModelSnapshot, Snapshot, Term
from reportgen.results import Change

ROW_SHARE = 0.1
"""A feed that grows a little each night is no news. A change of more than this share of the rows is."""


@dataclass(frozen=True)
class Move:
    model: str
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
            earlier = _estimated(before)
            moves += [Move(name, before.terms[key], after.terms[key]) for key in _estimated(after) if key in earlier]
        return moves

    def flags(self, move: Move) -> list[str]:
        """Those that hold of: moved, sign, and gained or lost for an interval that left or reached zero."""
        was, now = (term.p_value < 1 - self.confidence for term in (move.before, move.after))
        found = {
            "moved": move.size > self.threshold,
            "sign": move.before.estimate * move.after.estimate < 0,
            "gained": now and not was,
            "lost": was and not now,
        }
        return [flag for flag, holds in found.items() if holds]

    def models(self) -> dict[str, list[str]]:
        """The names of the models that were added, and of those removed."""
        return _added_and_removed({name: name for name in self.before.models}, {n: n for n in self.after.models})

    def terms(self, model: str) -> dict[str, list[str]]:
        """The labels of the terms that gained an estimate, and of those that lost theirs."""
        before, after = self.shared[model]
        return _added_and_removed(_estimated(before), _estimated(after))

    def settings(self) -> list[tuple[str, str, str, str]]:
        """The model, the setting, and its two values."""
        return [
            (name, key, before.definition.get(key, ""), value)
            for name, (before, after) in self.shared.items()
            for key, value in after.definition.items()
            if not same_setting(before.definition.get(key, ""), value)
        ]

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


def same_setting(first: str, second: str) -> bool:
    return first.replace(" ", "") == second.replace(" ", "")


def _estimated(model: ModelSnapshot) -> dict[str, str]:
    shown = model.terms.items()
    return {key: term.label for key, term in shown if term.role != "hidden" and math.isfinite(term.estimate)}


def _added_and_removed(before: dict[str, str], after: dict[str, str]) -> dict[str, list[str]]:
    found = {
        "added": [label for key, label in after.items() if key not in before],
        "removed": [label for key, label in before.items() if key not in after],
    }
    return {kind: labels for kind, labels in found.items() if labels}
