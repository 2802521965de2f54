import compileall
import gc
import os
import sys
import sysconfig

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("running", "transcripts")

import platforms  # noqa: E402 - it imports `running`, which must be registered first
from running import ROOT, as_csv, as_json_lines  # noqa: E402

collect_ignore = platforms.ignored_files()

# GMCALC_EXAMPLES=5000 makes every property test a long, freshly seeded search.
LONG_RUN = int(os.environ.get("GMCALC_EXAMPLES", "0"))
settings.register_profile(
    "gmcalc",
    max_examples=LONG_RUN or 60,
    derandomize=not LONG_RUN,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("gmcalc")

# On Windows, `gmcalc` may be in another folder than `python`.
PROGRAMS = [sysconfig.get_path("scripts"), os.path.dirname(sys.executable)]
os.environ["PATH"] = os.pathsep.join([*PROGRAMS, os.environ["PATH"]])
os.environ["GMCALC_TRACEBACK"] = "1"
for name in "MAKEFLAGS", "MFLAGS", "MAKELEVEL", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES":
    os.environ.pop(name, None)
for name in "PSModulePath", "PROMPT":  # messages must not depend on the shell that runs the tests
    os.environ.pop(name, None)


def pytest_sessionstart():
    """Compile gmcalc once. Under PYTHONDONTWRITEBYTECODE, every process would do it again."""
    for name in "gmcalc", "tools":
        compileall.compile_dir(ROOT / name, quiet=2)


def pytest_collection_modifyitems(items):
    if not platforms.ON_WINDOWS:
        return
    for item in items:
        if reason := platforms.why_not_on_windows(item.function):
            item.add_marker(pytest.mark.skip(f"{item.originalname}: {reason}"))


def pytest_collection_finish():
    """Keep the garbage collector from scanning the imported modules and the tests many times."""
    gc.freeze()


def pytest_terminal_summary(terminalreporter):
    if platforms.ON_WINDOWS:
        for name, reason in platforms.FILES_NOT_ON_WINDOWS.items():
            terminalreporter.line(f"LEFT OUT tests/{name}: {reason}")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(params=[as_csv, as_json_lines], ids=["csv", "jsonl"])
def table_of(request):
    """A function that makes a table from its columns, in each input format."""
    return request.param
