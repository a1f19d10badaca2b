"""Reads the README and the pages of the manual."""

import tomllib
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
README, DOCS = ROOT / "README.md", ROOT / "docs"


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def blocks(page, language):
    found = [token.content for token in tokens(page) if token.type == "fence" and token.info == language]
    assert found
    return found


def toml_examples(name):
    return [tomllib.loads(block) for block in blocks(DOCS / name, "toml")]
