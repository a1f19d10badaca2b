"""What a sheet holds is read as it was meant, or refused by its cell."""

import zipfile

import openpyxl
import pytest
from openpyxl.styles import Font

from simulator.content import ContentError, ContentWarning, load_box, load_scenario
from simulator.content.sheets.exporting import export_sheets
from simulator.content.sheets.importing import import_sheets

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")

THREE_AXES = {"axe": {"count": 3}}


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def imported(book, folder, *swaps):
    """`swaps` change the saved XML, for what openpyxl cannot write."""
    book.save(folder / "plain.xlsx")
    with zipfile.ZipFile(folder / "plain.xlsx") as plain, zipfile.ZipFile(folder / "mine.xlsx", "w") as mine:
        for name in plain.namelist():
            part = plain.read(name).replace(b"<v></v>", b"<v/>").replace(b"<v />", b"<v/>")
            for old, new in swaps:
                part = part.replace(old, new)
            mine.writestr(name, part)
    return import_sheets([folder / "mine.xlsx"], game="black-plague")


@pytest.mark.parametrize("code", ["#REF!", "#N/A", "#NAME?", "#DIV/0!"])
@pytest.mark.parametrize(("place", "cell"), [((0, 2), "C1"), ((1, 0), "A2"), ((1, 1), "B2"), ((1, 2), "C2")])
def test_an_error_cell_is_no_text(tmp_path, write, code, place, cell):
    rows = [["id", "name", "tags"], ["axe", "Axe", "blades"]]
    rows[place[0]][place[1]] = code
    with pytest.raises(ContentError, match=f"cell {cell}.*error"):
        imported(workbook(*rows), tmp_path)
    with pytest.raises(ContentError, match=f"cell {cell}.*error"):
        import_sheets([write("mine.csv", "\n".join(map(",".join, rows)))], game="black-plague")


@pytest.mark.parametrize("name", ["equipment.csv", "cards.xlsx"])
def test_a_name_like_an_error_stays_text(tmp_path, name):
    pack = {"equipment": {"axe": {"name": "#N/A"}, "sword": {"name": "#1"}}}
    paths = export_sheets("black-plague", tmp_path / name, packs=[pack], table="equipment")
    assert import_sheets(paths)["equipment"] == pack["equipment"]


def test_spoilt_cells_that_are_not_read_do_no_harm(tmp_path):
    book = workbook(["id", "count", "share"], ["axe", 3, "#DIV/0!"], ["Total", "=SUM(B2)"])
    assert imported(book, tmp_path)["equipment"] == THREE_AXES


def test_a_formulas_zero_counts_only_if_it_was_calculated(tmp_path):
    book, zero = workbook(["id", "count"], ["axe", "=2-2"]), (b"<v/>", b"<v>0</v>")
    with pytest.raises(ContentError, match=r"cell B2.*never calculated"):
        imported(book, tmp_path, zero)
    assert imported(book, tmp_path, zero, (b'fullCalcOnLoad="1"', b""))["equipment"] == {"axe": {"count": 0}}


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_of_items_is_refused(tmp_path, state):
    book = workbook(["id", "count"], ["axe", 3])
    hidden = book.create_sheet("draft")
    hidden.sheet_state = state
    hidden.append(["melee", "ranged"])
    assert imported(book, tmp_path)["equipment"] == THREE_AXES
    hidden.append(["id", "count"])
    hidden.append(["sword", 9])
    with pytest.raises(ContentError, match=r"\[draft\]: is a hidden sheet"):
        imported(book, tmp_path)


def test_a_cell_that_is_only_formatted_takes_no_room(tmp_path):
    book = workbook(["id", "count"], ["axe", 3])
    book.active["Z1000000"].font = Font(bold=True)
    assert imported(book, tmp_path)["equipment"] == THREE_AXES
    book.active["Z1000000"] = "x"
    with pytest.raises(ContentError, match="reaches to Z1000000, past the limit"):
        imported(book, tmp_path)


@pytest.mark.parametrize(
    ("row", "blank"),
    [
        ("bola,,0 to 1,,4,2,", r"B2 \(type\): .*fill in type and dice,"),
        ("bola,ranged,0 to 1,2,,,", r"E2 \(accuracy\): .*fill in accuracy,"),
        ("axe,,0 to 0,,4,1,no", r"B2 \(type\): .*fill in type and dice,"),
        ("torch,,,,,,yes", "fill in type and dice and accuracy,"),
    ],
)
def test_a_half_filled_attack_names_its_blank_cells(write, row, blank):
    with pytest.raises(ContentError, match=blank):
        import_sheets([write("mine.csv", f"id,type,range,dice,accuracy,damage,dual\n{row}\n")], game="black-plague")


@pytest.mark.parametrize("rows", ["cyborg,baes", "cyborg,baes\nbatman,baes", "cyborg,starter"])
def test_an_unknown_pool_is_refused(write, rows):
    with pytest.raises(ContentError, match=r"cell B2 \(pools\): unknown pool .* did you mean 'base'"):
        import_sheets([write("mine.csv", f"id,pools\n{rows}\n")])


@pytest.mark.parametrize("rows", ['cyborg,"base, mine",', "cyborg,mine,yes", "cyborg,mine,\nbatman,mine,"])
def test_a_sheet_can_start_a_pool(write, rows):
    assert "cyborg" in import_sheets([write("mine.csv", f"id,pools,new\n{rows}\n")])["pools"]["mine"]


def without_row(folder, table, key):
    [path] = export_sheets("dceased", folder / f"{table}.csv")
    lines = path.read_text("utf-8").splitlines(keepends=True)
    path.write_text("".join(line for line in lines if not line.startswith(f"{key},")), "utf-8")
    return [path]


def test_an_enemy_whose_row_is_deleted_leaves_the_box(tmp_path):
    sheets = without_row(tmp_path, "enemies", "aquaman")
    with pytest.warns(ContentWarning, match="leaves out aquaman"):
        assert "enemies" not in import_sheets(sheets)
    assert import_sheets(sheets, replace=True)["enemies"] == {"aquaman": {"figures": 0}}


def test_an_object_whose_row_is_deleted_leaves_the_map(tmp_path, cellar):
    pack = import_sheets(without_row(tmp_path, "objects", "lightpost"), replace=True)
    cellar["map"]["objects"] = [{"at": "A2", "card": card} for card in ("lightpost", "phone-booth", "cart")]
    cellar |= {"game": "dceased", "objects": {"cart": {"new": True, "count": 0}}}
    assert [token.card for token in load_scenario(cellar, packs=[pack]).map.objects] == ["phone-booth", "cart"]


def test_a_skill_that_a_hero_has_cannot_be_deleted(tmp_path):
    with pytest.raises(ContentError, match="leaves out batarang, which batman still has"):
        import_sheets(without_row(tmp_path, "skills", "batarang"), replace=True)


def test_skills_and_cards_go_by_their_names_too(write):
    sheets = [
        write("heroes.csv", 'id,blue,red\nann,+1 free Move,"Hit & run, +1 die: Melee"\n'),
        write("equipment.csv", "id,count\nAaahh!!,1\n"),
    ]
    box = load_box("black-plague", [import_sheets(sheets)])
    assert box.heroes["ann"].skills[::3] == (("free-move",), ("hit-and-run", "die-melee"))
    assert box.cards["aaahh"].count == 1
