"""Cards go out to spreadsheets and come back as a pack."""

import csv
import datetime as dt
import tomllib

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simulator.content import GAMES, ContentError, ContentWarning, load_box
from simulator.content.sheets.exporting import export_sheets
from simulator.content.sheets.importing import import_sheets
from simulator.content.sheets.rows import KEYS, heading
from simulator.content.starters import starter
from simulator.errors import InputError

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")

CLEAN = "id,count,range,dice,accuracy\ncrossbow,3,1-3,2,4\nlongbow,2,1-3,1,3\n"
CHANGE = {"format": 1, "game": "black-plague", "equipment": {"crossbow": {"count": 3, "attack": {"range": [1, 3]}}}}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["cards.xlsx", "folder"])
def test_a_round_trip_changes_nothing(tmp_path, game, name):
    export_sheets(game, tmp_path / name)
    assert import_sheets([tmp_path / name]) == {"format": 1, "game": game}


@pytest.mark.parametrize("game", GAMES)
def test_a_packs_cards_survive_a_round_trip(tmp_path, game):
    pack = tomllib.loads(starter("pack", game))
    del pack["rules"]
    export_sheets(game, tmp_path, packs=[pack])
    assert load_box(game, [import_sheets([tmp_path])]) == load_box(game, [pack])


@pytest.mark.parametrize("game", GAMES)
def test_every_cell_is_read_and_not_merely_left_alone(tmp_path, game):
    """Each card comes back under a new id, and so is built from its row alone."""
    for path in export_sheets(game, tmp_path):
        _, *rows = csv.reader(path.read_text("utf-8-sig").splitlines())
        with path.open("a", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([f"copy-{row[0]}", *row[1:]] for row in rows)
    box = load_box(game, [import_sheets([tmp_path], game=game)])
    for table in (box.heroes, box.skills, box.cards, box.enemies, box.spawn_cards):
        for key, item in table.items():
            if not key.startswith("copy-"):
                assert repr(table[f"copy-{key}"]).replace(f"copy-{key}", key, 1) == repr(item)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        f"sep=,\nMy cards, typed in 2024\n\n{CLEAN}\n,,,,\n".replace("\n", "\r\n").encode("utf-8-sig"),
        "Accuracy, Range ,Count,ID,dice,Notes\n4+,1 to 3,3.0,Crossbow,2,très bien\n".encode("cp1252"),
        'name;count;range\nCrossbow;"3,0";1–3\n',
        f"{CLEAN}Total,5,,3,\ntyped from my own box\n",
        "id,count,range,remarks\ncrossbow,3,1-3,worn\n",
    ],
    ids=range(8),
)
def test_sheets_as_people_save_them(write, saved):
    assert import_sheets([write("mine.csv", saved)]) == CHANGE


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        *(
            (CLEAN.replace("3,1-3", f"3,{date}"), r"cell C2 \(range\): holds the date")
            for date in ("3-Jan", "01/03/2024", "45294", "Jan-03")
        ),
        (CLEAN.replace("3,1-3", "three,1-3"), r"mine.csv:2: cell B2 \(count\): expected a whole number"),
        (CLEAN.replace("3,1-3", ",1-3"), r"cell B2 \(count\): is blank"),
        (CLEAN.replace("accuracy", "acuracy"), "cell E1: .* did you mean 'accuracy'"),
        (CLEAN.replace("crossbow", "crosbow"), "did you mean 'crossbow'"),
        (CLEAN.replace("longbow", "Crossbow"), "in row 2 too"),
        (CLEAN.replace("dice", "count"), "there twice"),
        (CLEAN.replace("1,3\n", "1,3,9\n"), "more cells than the header"),
        (CLEAN.replace("crossbow,3,1-3,2,4", "crossbow,3"), r"\(dice\): is blank"),
        (CLEAN.replace("longbow", '"longbow'), "quote left open"),
        ("crossbow,3\n", "no header row"),
        ("id,effects\nlucky,rerol\n", r"cell B2 \(effects\): .* did you mean 'reroll'"),
    ],
)
def test_what_is_wrong_is_told_by_cell(write, saved, message):
    with pytest.raises(ContentError, match=message):
        import_sheets([write("mine.csv", saved)], game="black-plague")


@pytest.mark.parametrize(("value", "message"), [(dt.date(2024, 1, 2), "holds the date"), ("=1+1", "no saved value")])
def test_cells_that_a_workbook_has_spoilt(tmp_path, value, message):
    book = openpyxl.Workbook()
    book.active.append(["id", "range"])
    book.active.append(["crossbow", value])
    book.save(tmp_path / "mine.xlsx")
    with pytest.raises(ContentError, match=f"cell B2.*{message}"):
        import_sheets([tmp_path / "mine.xlsx"])


def test_a_file_that_is_no_workbook(write):
    with pytest.raises(ContentError, match="cannot be read as a workbook"):
        import_sheets([write("mine.xlsx", CLEAN)])


def test_rows_that_are_left_out_stay_unless_replaced(write):
    path = write("deck.csv", "id,count,blue,yellow,orange,red\nhorde,40,1 walker,2 walkers,,rush 9 walker\n")
    with pytest.warns(ContentWarning, match="--replace takes them out"):
        kept = import_sheets([path], game="black-plague")
    replaced = import_sheets([path], game="black-plague", replace=True)
    decks = [load_box("black-plague", [pack]).spawn_cards.values() for pack in (kept, replaced)]
    assert [sum(card.count for card in deck) for deck in decks] == [94, 40]


def test_a_blank_attack_takes_it_away_and_a_pool_is_a_column(write):
    sheets = [write("a.csv", "id,type,dice,count\naxe,,,2\n"), write("b.csv", "id,pools\nkarl,base\n")]
    box = load_box("black-plague", [import_sheets(sheets)])
    assert box.cards["axe"].attacks == ()
    assert ("karl" in box.pools["base"], "karl" in box.pools["extra"]) == (True, False)


@pytest.mark.parametrize("name", ["equipment.csv", "cards.xlsx"])
def test_names_stay_text(tmp_path, name):
    pack = {"equipment": {"axe": {"name": "=1+1"}, "sword": {"name": "'Tis"}}}
    [path] = export_sheets("black-plague", tmp_path / name, packs=[pack], table="equipment")
    if path.suffix == ".csv":
        assert "axe,'=1+1," in path.read_text("utf-8")
    else:
        assert "f" not in {cell.data_type for row in openpyxl.load_workbook(path).active for cell in row}
    assert import_sheets([path])["equipment"] == pack["equipment"]


def test_export_overwrites_nothing(write):
    path = write("heroes.csv", "mine")
    with pytest.raises(InputError, match="exists already"):
        export_sheets("black-plague", path.parent)
    assert [file.read_text() for file in path.parent.iterdir()] == ["mine"]


HEADINGS = st.sampled_from(sorted({heading(key) for keys in KEYS.values() for key in keys} | {"new"}))
CELLS = st.sampled_from(
    ["", "1", "yes", "0-1", "melee", "2 walker", "heal once", "ann", "axe", "walker", "a.b"]
) | st.text("a1 ,;=.-\"'", max_size=5)


@settings(max_examples=settings().max_examples // 2)
@given(
    st.lists(HEADINGS, min_size=1, max_size=3),
    st.lists(st.lists(CELLS, min_size=1, max_size=4), max_size=2),
    st.booleans(),
)
def test_any_sheet_gives_a_pack_that_loads_or_is_refused(tmp_path_factory, header, rows, replace):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([["id", *header], *rows])
    try:
        pack = import_sheets([path], game="black-plague", replace=replace)
    except ContentError:
        return
    assert load_box("black-plague", [pack]).game == "black-plague"
