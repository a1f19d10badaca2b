"""The README and the first page of the manual work as they are written, and every link leads somewhere."""

import re
import shlex
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import simulator as sim

ROOT = Path(__file__).parents[1]
README, GETTING_STARTED = ROOT / "README.md", ROOT / "docs" / "getting-started.md"
PAGES = [README, *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("reports/*.md"))]


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def blocks(page, language):
    found = [token.content for token in tokens(page) if token.type == "fence" and token.info == language]
    assert found
    return found


def commands(page):
    return [shlex.split(line, comments=True) for block in blocks(page, "sh") for line in block.splitlines()]


def links(page):
    parts = [part for token in tokens(page) for part in token.children or ()]
    targets = [part.attrs.get("href") or part.attrs["src"] for part in parts if part.type in ("link_open", "image")]
    return [target for target in targets if "://" not in target]


def anchors(page):
    """As GitHub makes them."""
    parsed = tokens(page)
    headings = [parsed[at + 1].content for at, token in enumerate(parsed) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, GETTING_STARTED], ids=lambda page: page.name)
def test_python_examples_run(page, tmp_path, monkeypatch, capsys):
    run = sim.run
    monkeypatch.setattr(sim, "run", lambda *given, **keywords: run(*given, **keywords | {"games": 2, "jobs": 1}))
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks(page, "python")), {"__name__": "example"})
    assert "win_rate" in capsys.readouterr().out


def test_the_first_commands_run(hordesim, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for program, *arguments in commands(GETTING_STARTED):
        assert program == "hordesim"
        fewer = ["--games", 2, "--jobs", 1] if "--games" in arguments else []
        status, _, errors = hordesim(*arguments, *fewer)
        assert status == 0, (arguments, errors)
    assert {"macabre.html", "game.html", "cellar.png"} <= {path.name for path in tmp_path.iterdir()}


def test_the_readme_names_real_make_targets():
    for program, target in commands(README):
        assert program == "make"
        assert f"\n{target}:" in (ROOT / "Makefile").read_text("utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_resolve(page):
    def resolves(link):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        return target.exists() and (not anchor or anchor in anchors(target))

    assert [link for link in links(page) if not resolves(link)] == []


def test_the_readme_lists_every_page():
    assert {f"docs/{page.name}" for page in ROOT.glob("docs/*.md")} <= set(links(README))
