"""Every link leads somewhere, and the README leads to every page."""

import re

import pytest

from tests.manual.pages import DOCS, README, ROOT, tokens

PAGES = [README, *sorted(DOCS.glob("*.md")), *sorted(ROOT.glob("reports/*.md"))]


def links(page):
    parts = [part for token in tokens(page) for part in token.children or ()]
    targets = [part.attrs.get("href") or part.attrs["src"] for part in parts if part.type in ("link_open", "image")]
    return [target for target in targets if "://" not in target]


def anchors(page):
    """As GitHub makes them."""
    parsed = tokens(page)
    headings = [parsed[at + 1].content for at, token in enumerate(parsed) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_resolve(page):
    def resolves(link):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        return target.exists() and (not anchor or anchor in anchors(target))

    assert [link for link in links(page) if not resolves(link)] == []


def test_the_readme_lists_every_page():
    assert {f"docs/{page.name}" for page in DOCS.glob("*.md")} <= set(links(README))
