"""The script loads gmcalc's own modules, and must get from them what Python's importer would."""

import os
import py_compile
import shutil
import subprocess
import sys
from importlib.util import cache_from_source
from pathlib import Path

import pytest
from running import PATIENCE, ROOT

MEDDLING = ("PYTHONDONTWRITEBYTECODE", "PYTHONPYCACHEPREFIX", "PYTHONPATH")
PROBE = Path("gmcalc", "core", "probe.py")
SHOW_PROBE = "print(own_module('gmcalc.core.probe').VALUE)"


@pytest.fixture(autouse=True)
def copy_of_package(folder):
    shutil.copytree(ROOT / "gmcalc", "gmcalc", ignore=shutil.ignore_patterns("__pycache__"))


def printed(code, *flags):
    done = subprocess.run(
        [sys.executable, *flags, "-c", f"import sys; from gmcalc.launch import own_module\n{code}"],
        env={name: value for name, value in os.environ.items() if name not in MEDDLING},
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        check=False,
    )
    assert not done.stderr
    return done.stdout.strip()


def compiled_as_1_then_changed(text, seconds_later=0):
    """Gives the path of the bytecode."""
    PROBE.write_text("VALUE = 1")
    modified = PROBE.stat().st_mtime + seconds_later
    cached = py_compile.compile(PROBE, invalidation_mode=py_compile.PycInvalidationMode.TIMESTAMP)
    PROBE.write_text(text)
    os.utime(PROBE, (modified, modified))
    return Path(cached)


def test_fresh_bytecode_is_read_without_pythons_loader():
    compiled_as_1_then_changed("VALUE = 2")
    without_loader = (
        "own_module('gmcalc.core'); type(sys.modules['gmcalc'].__loader__).get_code = 0"
    )
    assert printed(f"{without_loader}; {SHOW_PROBE}") == "1"


@pytest.mark.parametrize(("value", "seconds_later"), [("2", 1), ("2", -1), ("22", 0)])
def test_a_changed_source_is_compiled_again(value, seconds_later):
    compiled_as_1_then_changed(f"VALUE = {value}", seconds_later)
    assert printed(SHOW_PROBE) == value


def test_another_pythons_bytecode_is_not_run():
    cached = compiled_as_1_then_changed("VALUE = 2")
    cached.write_bytes(b"\0\0" + cached.read_bytes()[2:])
    assert printed(SHOW_PROBE) == "2"


def test_bytecode_far_longer_than_its_source_is_read_whole():
    PROBE.write_text("VALUE = len('x' * 4000)")
    py_compile.compile(PROBE, invalidation_mode=py_compile.PycInvalidationMode.TIMESTAMP)
    assert printed(SHOW_PROBE) == "4000"


def test_annotations_are_postponed_without_the_future_module():
    PROBE.write_text("from __future__ import annotations\nx: Unknown\nVALUE = __annotations__")
    assert printed(SHOW_PROBE) == "{'x': 'Unknown'}"


def test_bytecode_is_cached_for_the_next_call():
    PROBE.write_text("VALUE = 3")
    assert printed(SHOW_PROBE) == "3"
    assert Path(cache_from_source(PROBE)).exists()


@pytest.mark.parametrize("name", ["gmcalc.core.values", "gmcalc.core.values.vec"])
def test_a_module_knows_where_it_is(name):
    show = (
        f"module = sys.modules['{name}']; spec = module.__spec__\n"
        "print(module.__file__, module.__package__, getattr(module, '__path__', None), spec.name,"
        " spec.origin, spec.parent, spec.submodule_search_locations, spec.loader.path)"
    )
    assert printed(f"own_module('{name}'); {show}") == printed(f"import {name}; {show}")


def test_each_form_of_import_works():
    PROBE.write_text(
        "import json\n"
        "import gmcalc.core.errors\n"
        "from gmcalc.core import limits\n"
        "from gmcalc.core.values.vec import Vec\n"
        "VALUE = json.dumps([gmcalc.core.errors.FAILED, limits.__name__, Vec(3.0, 4.0).length()])"
    )
    assert printed(SHOW_PROBE) == '[2, "gmcalc.core.limits", 5.0]'


def test_a_module_that_failed_is_not_taken_for_loaded():
    PROBE.write_text("import no_such_package")
    attempt = f"try: {SHOW_PROBE}\nexcept ImportError as error: print(error.name)\n"
    assert printed(attempt * 2).split() == ["no_such_package"] * 2


def test_a_missing_module_is_named():
    attempt = f"try: {SHOW_PROBE}\nexcept ImportError as error: print(error.name)"
    assert printed(attempt) == "gmcalc.core.probe"


@pytest.mark.parametrize("flag", ["-O", "-Xpycache_prefix=cache"])
def test_a_flag_that_asks_for_other_bytecode_is_obeyed(flag):
    compiled_as_1_then_changed("VALUE = 2")
    assert printed(SHOW_PROBE, flag) == "2"


def test_threads_share_one_whole_module():
    PROBE.write_text("import time; print('run'); time.sleep(0.2); VALUE = 4")
    code = (
        "from concurrent.futures import ThreadPoolExecutor\n"
        "read = lambda name: own_module(name).VALUE\n"
        "print(*ThreadPoolExecutor(3).map(read, ['gmcalc.core.probe'] * 3))"
    )
    assert printed(code).split() == ["run", "4", "4", "4"]
