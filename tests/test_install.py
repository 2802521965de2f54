"""Installed outside the checkout, gmcalc runs the README's examples."""

import os
import shutil
import site
import sys

import pytest
from running import ROOT, needs, shell
from transcripts import cases_on, check

SOURCES = {
    "wheel": "{pip} wheel -q --no-deps --no-build-isolation ./source -w dist && echo dist/*.whl",
    "git": "cd source && git init -q && git add . && "
    "git -c user.name=test -c user.email=test@example.com commit -qm test && echo git+file://$PWD",
}


@pytest.mark.parametrize("source", SOURCES.values(), ids=SOURCES)
@needs("git")
def test_installed(folder, source):
    shutil.copytree(
        ROOT, "source", ignore=shutil.ignore_patterns(".*", "build", "dist", "__pycache__")
    )
    shutil.copytree(ROOT / "examples", "examples")
    pip = f"{sys.executable} -m pip"
    # The dependencies are borrowed from this environment, so that the test needs no network.
    borrowed = os.pathsep.join(site.getsitepackages())
    done = shell(
        f"{sys.executable} -m venv --without-pip env; what=$({source.format(pip=pip)})\n"
        f"echo {borrowed} > $(echo env/lib/*/site-packages)/borrowed.pth\n"
        f"{pip} --python env/bin/python install -qI --no-deps --no-build-isolation $what\n"
        "rm -rf source\n"
        "env/bin/python -c 'import gmcalc; print(gmcalc.__file__)'; ls env/share/man/man1"
    )
    assert done.out.startswith(str(folder / "env")), done.err
    assert done.out.endswith("gmcalc.1\n")
    env = os.environ | {"PATH": f"{folder}/env/bin{os.pathsep}{os.environ['PATH']}"}
    for case in cases_on(ROOT / "README.md"):
        check(case, env=env)
    assert "cumsum" in shell("gmcalc help expressions", env=env).out
    assert shell("gmcalc completions zsh", env=env).out == (
        ROOT / "completions" / "_gmcalc"
    ).read_text("utf-8")
