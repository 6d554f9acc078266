"""The table of the tests of a model's assumptions."""

from collections.abc import Iterator

from reportgen.report.blocks import Cell, Line, Table, verdict
from reportgen.report.context import Context, ModelContext, line
from reportgen.report.findings.verdicts import is_allowed_for, is_inconclusive, is_saturated, tone
from reportgen.stats.diagnostics.results import TEST_LEVEL, Skipped, Test


def tests_table(context: ModelContext, tests: dict[str, Test | Skipped]) -> Table:
    lines = (row for key, test in tests.items() for row in _lines(context, key, test))
    return context.table("tests", context.words("tests.title"), header(context), lines, _notes(context, tests))


def header(context: Context) -> list[str]:
    keys = ("tests.test", "tests.null", "tests.statistic", "df", "estimate.p_value", "tests.verdict")
    return [context.words(key) for key in keys]


def test_line(context: Context, name: str, null: str, test: Test, outcome: Cell | str) -> Line:
    degrees = Cell("; ".join(map(context.numerals.integer, test.df)), test.df[0] if len(test.df) == 1 else None)
    return line(name, null, context.statistic(test.statistic), degrees, context.p_value(test.p_value), outcome)


def _lines(context: ModelContext, key: str, test: Test | Skipped) -> Iterator[Line]:
    words = context.words
    name, null = words(f"tests.{key}.name"), words(f"tests.{key}.null")
    if isinstance(test, Skipped):
        suffix = "_limit" if test.limit is not None and test.skipped.endswith("_rows") else ""
        reason = words(f"skipped.{test.skipped}{suffix}", limit=test.limit)
        yield line(name, null, words("tests.skipped", reason=reason))
        return
    test_tone = tone(key, test, context.model.fit.n)
    outcome = verdict(test_tone, words(f"verdict.{test_tone}"))
    if test_tone == "none":
        outcome = Cell(words("tests.no_verdict"))
    elif test_tone == "bad" and is_allowed_for(context, key):
        outcome = verdict("minor", words("tests.allowed"))
    elif test_tone == "bad" and is_inconclusive(context, key):
        outcome = verdict("none", words("verdict.inconclusive"))
    yield test_line(context, name, null, test, "" if test.by_cluster else outcome)
    if test.by_cluster:
        yield test_line(context, words("tests.by_cluster", name=name), null, test.by_cluster, outcome)


def _notes(context: ModelContext, tests: dict[str, Test | Skipped]) -> Iterator[str]:
    words, model = context.words, context.model
    ran = {key: test for key, test in tests.items() if isinstance(test, Test)}
    if not ran:
        return
    yield words("tests.level", level=context.numerals.level(TEST_LEVEL))
    yield words("tests.caution")
    yield from (words.phrases.get(f"tests.{key}.note", "") for key in ran)
    rejected = [key for key, test in ran.items() if tone(key, test, model.fit.n) == "bad"]
    # The dispersion test's own note says what its rejection leaves valid.
    if any(is_allowed_for(context, key) for key in rejected if key != "dispersion"):
        yield words("tests.allowed_note")
    doubtful = (words(f"tests.{key}.name") for key in rejected if is_inconclusive(context, key))
    yield words.naming("tests.dependent_rows", doubtful)
    if any(test.by_cluster for test in ran.values()):
        yield words("tests.by_cluster_note")
    if "dispersion" in ran:
        yield words("tests.dispersion.size", ratio=ran["dispersion"].size)
    if any(is_saturated(key, test, model.fit.n) for key, test in ran.items()):
        yield words("tests.white.saturated")
    if model.absorbed:
        yield words.naming("tests.on_terms", (words(f"tests.{key}.name") for key in ran if key in ("koenker", "white")))
    if {"durbin_watson", "breusch_godfrey"} & set(ran) and not context.spec.data.time:
        yield words("tests.file_order")
