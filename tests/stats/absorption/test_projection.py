"""The within transformation equals a regression on dummies, however the levels are connected."""

import numpy as np
import pytest

from reportgen.errors import DataError
from reportgen.stats.absorption import system
from reportgen.stats.absorption.projection import Projection
from reportgen.stats.groups import Groups, lone_rows


def chain(rng, firms=150):
    """Each firm shares a single worker with the next."""
    worker = np.repeat(np.arange(2 * firms), 3)
    firm = worker // 2
    firm[5:-1:6] += 1
    return [worker, firm, rng.integers(4, size=len(worker))]


def islands(rng):
    island = rng.integers(7, size=400)
    return [island * 9 + rng.integers(9, size=400), island * 3 + rng.integers(3, size=400)]


def trade(rng):
    origin, destination, year = (rng.integers(count, size=700) for count in (7, 6, 5))
    return [origin * 9 + year, destination * 9 + year, origin * 9 + destination]


def nested(rng):
    town = rng.integers(40, size=300)
    return [town, town // 5, town // 20]


def crowded(rng):
    """One level meets most of the others."""
    return [np.where(rng.random(600) < 0.4, 0, rng.integers(90, size=600)), rng.integers(70, size=600)]


SHAPES = {
    "one": lambda rng: [rng.integers(30, size=200)],
    "crossed": lambda rng: [rng.integers(count, size=500) for count in (60, 25, 6, 3)],
    "chain": chain,
    "two in a chain": lambda rng: chain(rng)[:2],
    "chain and nested": lambda rng: [*(sets := chain(rng)), sets[1] // 2 * 4 + sets[2]],
    "islands": islands,
    "trade": trade,
    "nested": nested,
    "crowded": crowded,
}


def projection_of(sets, weights=None):
    return Projection({str(number): groups for number, groups in enumerate(sets)}, weights)


def dummies_basis(sets, weights):
    dummies = np.hstack([np.eye(groups.count)[groups.codes] for groups in sets])
    basis, sizes, _ = np.linalg.svd(dummies * np.sqrt(weights)[:, None], full_matrices=False)
    return basis[:, sizes > 1e-9]


@pytest.mark.parametrize("spread", [0, 2])
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("shape", SHAPES)
def test_the_projection_equals_the_dummies(shape, seed, spread):
    rng = np.random.default_rng(seed)
    sets = [Groups.numbering(codes) for codes in SHAPES[shape](rng)]
    n = len(sets[0].codes)
    weights = np.exp(spread * rng.normal(size=n))
    basis, projection = dummies_basis(sets, weights), projection_of(sets, weights if spread else None)
    noise = rng.normal(size=(3, n))
    expected = noise - (noise * np.sqrt(weights)) @ basis @ basis.T / np.sqrt(weights)
    effects = sum(rng.normal(size=groups.count).cumsum()[groups.codes] for groups in sets)
    columns = np.vstack([noise + np.outer([0, 1, 1e3], effects), effects, np.zeros(n)])
    projection.remove(columns)
    assert np.abs(columns[:3] - expected).max() < 1e-8
    assert np.linalg.norm(columns[3:]) < 1e-14 * np.linalg.norm(effects)
    assert projection.rank == basis.shape[1]
    assert projection.leverage() == pytest.approx((basis**2).sum(axis=1), abs=1e-8)


@pytest.mark.parametrize("clustered", ["by the first set", "by the last set", "apart"])
@pytest.mark.parametrize("shape", ["one", "crossed", "islands", "two in a chain"])
def test_the_overlap_of_clusters_equals_the_dummies(shape, clustered):
    rng = np.random.default_rng(0)
    sets = [Groups.numbering(codes) for codes in SHAPES[shape](rng)]
    n = len(sets[0].codes)
    apart = Groups.numbering(rng.integers(8, size=n))
    clusters = {"by the first set": sets[0], "by the last set": sets[-1], "apart": apart}[clustered]
    weights, columns = rng.uniform(0.5, 2, n), rng.normal(size=(2, n))
    projection, basis = projection_of(sets, weights), dummies_basis(sets, weights)
    projection.remove(columns)
    left, (right,) = projection.overlap(clusters, columns[0], [columns[1]])
    first, second = (np.eye(clusters.count)[:, clusters.codes] * column * weights**0.5 @ basis for column in columns)
    assert np.abs(left @ right.T - first @ second.T).max() < 1e-9


def test_a_long_chain_is_solved_without_dummies():
    rng = np.random.default_rng(0)
    sets = [Groups.numbering(codes) for codes in chain(rng, 20_000)]
    column = np.linspace(0, 1, sets[1].count)[sets[1].codes][None] + rng.normal(size=sets[0].count)[sets[0].codes]
    projection_of(sets).remove(column)
    assert np.abs(column).max() < 1e-12


@pytest.mark.parametrize("shape", SHAPES)
def test_the_spanning_forest_solves_every_shape(shape, monkeypatch):
    rng = np.random.default_rng(0)
    sets = [Groups.numbering(codes) for codes in SHAPES[shape](rng)]
    weights, column = np.exp(2 * rng.normal(size=len(sets[0].codes))), rng.normal(size=(1, len(sets[0].codes)))
    again = column.copy()
    projection_of(sets, weights).remove(column)
    monkeypatch.setattr(system, "_MOST_FILL", 0)
    monkeypatch.setattr(system, "_QUICK_STEPS", 1)
    projection_of(sets, weights).remove(again)
    assert np.abs(again - column).max() < 1e-8


def test_a_system_too_large_to_factorize_gives_the_same(monkeypatch):
    rng = np.random.default_rng(0)
    sets = [Groups.numbering(codes) for codes in chain(rng)]
    factorized = rng.normal(size=(2, len(sets[0].codes)))
    iterated = factorized.copy()
    projection_of(sets).remove(factorized)
    monkeypatch.setattr(system, "_MOST_FILL", 0)
    projection_of(sets).remove(iterated)
    assert np.abs(iterated - factorized).max() < 1e-9

    monkeypatch.setattr(system, "_MOST_STEPS", 1)
    with pytest.raises(DataError, match="could not be solved"):
        projection_of(sets).remove(rng.normal(size=iterated.shape))


def test_a_column_is_projected_once():
    rng = np.random.default_rng(0)
    projection, column = projection_of([Groups.numbering(codes) for codes in islands(rng)]), rng.normal(size=400)
    (first,) = projection.within(["x"], lambda rows: column[None, rows])
    other, again = projection.within(["x", "x"], lambda rows: np.array([2 * column, column])[:, rows])
    assert again is first
    assert other.values == pytest.approx(2 * first.values)
    assert projection.within(["x"], lambda rows: column[None, rows]) == [first]


@pytest.mark.parametrize("seed", range(10))
def test_lone_rows_are_dropped_until_none_is_left(seed):
    codes = np.random.default_rng(seed).integers(60, size=(2, 130))
    kept = np.ones(130, bool)
    for _ in range(130):
        for row in codes:
            kept &= np.bincount(row[kept], minlength=60)[row] > 1
    assert np.array_equal(lone_rows([Groups.numbering(row) for row in codes]), ~kept)


@pytest.mark.parametrize("values", [[3, -2, 3, 0], [0.5, -2, 0.5, 0.25], [1e18, 1, 1e18, 7], [1e300, -1e300, 1e300, 0]])
def test_groups_are_numbered_in_the_order_of_their_values(values):
    assert Groups.numbering(np.array(values)).codes.tolist() == [2, 0, 2, 1]
