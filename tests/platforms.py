"""Which tests can't apply on which system, and why. A run on Windows names each that it skips."""

import inspect
import sys

import running
import transcripts

ON_WINDOWS = sys.platform == "win32"
ONLY_ON_WINDOWS = ["test_windows.py", "cli/test_cmd.py"]

# These can't even be imported.
FILES_NOT_ON_WINDOWS = {
    "cli/test_completions.py": "it drives each shell, PowerShell too, on Linux",
    "cli/test_powershell.py": "it drives PowerShell on Linux",
    "library/test_columns.py": "Polars does not load in Wine 8",
}
HELPERS_NOT_ON_WINDOWS = {
    running.shell: "it is a bash script",
    transcripts.check: "it is a bash script; test_windows.py runs those that are one call",
    running.at_terminal: "it needs a Unix terminal; test_windows.py has a console",
}
TESTS_NOT_ON_WINDOWS = {
    "test_a_pipe_that_turns_live_after_a_flood": "it is a bash script",
    "test_a_run_that_is_ended_part_way_leaves_the_old_file_whole": "it sends Unix signals",
    "test_a_conversation_at_a_terminal": "it needs a Unix terminal",
    "test_ctrl_c_cancels_a_calculation_and_ctrl_d_leaves": "it needs a Unix terminal",
    "test_any_other_failure_is_told_once": "it needs ulimit",
    "test_ctrl_c_exits_130_and_gives_the_warnings": "it sends a Unix signal",
    "test_generated_files_are_up_to_date": "it runs ruff, which does not start in Wine 8",
    "test_the_types_are_right": "mypy crashes in Wine; `make lint` checks the types for Windows",
}


def ignored_files():
    return list(FILES_NOT_ON_WINDOWS) if ON_WINDOWS else ONLY_ON_WINDOWS


def why_not_on_windows(test):
    if test.__module__.endswith("test_windows"):
        return None
    if test.__name__ in TESTS_NOT_ON_WINDOWS:
        return TESTS_NOT_ON_WINDOWS[test.__name__]
    used = functions_used_by(test, set())
    return next((why for helper, why in HELPERS_NOT_ON_WINDOWS.items() if helper in used), None)


def functions_used_by(function, found):
    """Those of the tests' own that it names, directly or through one another."""
    for name in function.__code__.co_names:
        other = function.__globals__.get(name)
        if inspect.isfunction(other) and other not in found and is_of_the_tests(other):
            found.add(other)
            functions_used_by(other, found)
    return found


def is_of_the_tests(function):
    return function.__code__.co_filename.startswith(str(running.ROOT / "tests"))
