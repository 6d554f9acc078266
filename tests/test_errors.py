import pickle

from reportgen.errors import BugError, DataError, attempt, exit_code


class OwnError(DataError):
    def __init__(self):
        super().__init__("it would not converge.")


def fail(error):
    raise error


def test_an_error_with_its_own_arguments_can_cross_processes():
    error = pickle.loads(pickle.dumps(attempt(fail, OwnError())))
    assert (type(error), str(error)) == (DataError, "it would not converge.")


def test_any_other_exception_is_a_bug_and_outranks_bad_data():
    bug = attempt(fail, KeyError("lost"))
    assert isinstance(bug, BugError)
    assert "KeyError: 'lost'" in str(bug)
    assert (exit_code([]), exit_code([OwnError()]), exit_code([OwnError(), bug])) == (0, 3, 1)
