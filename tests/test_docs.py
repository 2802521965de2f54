"""Every example in the README and the manual is run."""

import doctest
import re
import shutil

import pytest
from running import ROOT, answer, needs, shell
from transcripts import blocks, cases_on, check

from gmcalc.cli.tools import NAMES

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name
)
def test_shell_examples(page, folder):
    shutil.copytree(ROOT / "examples", "examples")
    for case in cases_on(page):
        check(case)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "pycon")], ids=lambda page: page.name
)
def test_python_examples(page, folder):
    test = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, None, 0
    )
    assert doctest.DocTestRunner().run(test).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_name_in_the_sources_finds_its_command():
    rows = re.findall(
        r"^\| (.+?) \| `([a-z0-9-]+)[^|]*\|$",
        (ROOT / "docs" / "sources.md").read_text("utf-8"),
        re.MULTILINE,
    )
    assert len(rows) > 60
    for names, command in rows:
        assert command in NAMES
        for name in re.findall(r"`(.+?)`", names):
            found = [line.split()[0] for line in answer(["list", name]).splitlines()]
            assert command in found, name


@needs("groff")
def test_the_man_page_renders_cleanly():
    done = shell(f"LC_ALL=C.UTF-8 groff -k -man -Tutf8 -ww -P-cbou {ROOT}/docs/gmcalc.1")
    assert done.err == ""
    assert "gmcalc remap 5 0 10 100 200" in done.out
