"""The workbook's help and drop-downs, and effects on their way through it."""

import re

import openpyxl
import pytest

from simulator.content import GAMES, ContentError
from simulator.content.loading import load_box
from simulator.content.sheets.effects import read_effects
from simulator.content.sheets.exporting import export_sheets
from simulator.content.sheets.guide import EXAMPLES
from simulator.content.sheets.importing import import_sheets
from simulator.games.registry import EFFECTS
from tests.manual.pages import DOCS

IN_THE_MANUAL = [
    cell
    for line in (DOCS / "abilities.md").read_text("utf-8").splitlines()
    for cell in re.findall(r"\| `([^`]+)` \|", line)
]
NESTED = ["heal once and slay", "gain-xp once also=(slay roll=4 and heal),(hide)", "dice against=runner and roll"]
NESTED += ["dice if=(level most=1),(wounds count=1 most=2),(indoors negate) aura=sight", "damage when=on-six"]


def with_skills(game, path, cells):
    export_sheets(game, path)
    book = openpyxl.load_workbook(path)
    header = [cell.value for cell in book["skills"][1]]
    for number, text in enumerate(cells):
        book["skills"].append([{"id": f"mine-{number}", "effects": text}.get(name) for name in header])
    book.save(path)
    return path


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.filterwarnings("error")
def test_every_example_goes_in_and_comes_out_the_same(game, tmp_path):
    cells = [*IN_THE_MANUAL, *EXAMPLES, *NESTED]
    assert len(IN_THE_MANUAL) > 20
    pack = import_sheets([with_skills(game, tmp_path / "in.xlsx", cells)])
    typed = {"skills": {f"mine-{n}": {"new": True, "effects": read_effects(text)} for n, text in enumerate(cells)}}
    assert load_box(game, [pack]).skills == load_box(game, [typed]).skills
    export_sheets(game, tmp_path / "out.xlsx", packs=[pack])
    assert load_box(game, [import_sheets([tmp_path / "out.xlsx"])]) == load_box(game, [pack])


def test_wulfsburgs_22_cards_survive_the_workbook(tmp_path):
    def copies(box):
        return sum(card.count + card.starting + card.vault for card in box.cards.values())

    box = load_box("black-plague", ["wulfsburg"])
    assert copies(box) - copies(load_box("black-plague")) == 22
    export_sheets("black-plague", tmp_path / "all.xlsx", packs=["wulfsburg"])
    assert load_box("black-plague", [import_sheets([tmp_path / "all.xlsx"])]).cards == box.cards


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("dice if=(friends", "never closed"),
        ("dice if=friends)", "never opened"),
        ("dice if=()", "is empty"),
        ("dice amount=", "expected a value for 'amount'"),
        ("dice if=friends if=wounds", "with commas"),
        ("heal and", "expected a type"),
        ("dice if=(freinds count=2)", "did you mean 'friends'"),
        ("dice" + " also=(dice" * 50, "nested"),
    ],
)
def test_a_cell_that_is_wrong_is_named_with_its_fix(tmp_path, text, message):
    (tmp_path / "skills.csv").write_text(f"id,effects\nmine,{text}\n", "utf-8")
    with pytest.raises(ContentError, match=f"(?s)B2.*{message}"):
        import_sheets([tmp_path / "skills.csv"], game="dceased")


def test_the_help_has_the_games_own_words_and_every_column(tmp_path):
    book = openpyxl.load_workbook(export_sheets("dceased", tmp_path / "cards.xlsx")[0])
    words = {cell.value for cell in book["help"]["A"]}
    assert {name for name in EFFECTS if not load_box("dceased").why_not("effects", name)} <= words
    assert "scavenge" not in words
    assert {cell.value for name in book.sheetnames if name != "help" for cell in book[name][1]} - words == {"id"}


def test_columns_with_a_fixed_list_have_drop_downs(tmp_path):
    sheet = openpyxl.load_workbook(export_sheets("black-plague", tmp_path / "cards.xlsx")[0])["equipment"]
    lists = {
        sheet.cell(1, min(check.sqref.ranges).min_col).value: check.formula1
        for check in sheet.data_validations.dataValidation
    }
    assert (lists["type"], lists["dual"]) == ('"melee,ranged,magic"', '"yes,no"')
    assert {"slot", "source", "level", "door_noisy"} <= lists.keys()
    assert "dice" not in lists
