"""Logs of plays, as people type and save them."""

import datetime as dt

import openpyxl
import pandas as pd
import polars as pl
import pytest

import simulator as sim
from simulator.analysis.skill.log import read_log
from simulator.analysis.skill.log_values import minutes_of
from tests.manual.pages import DOCS, blocks

CLEAN = "quest,heroes,result,minutes\nthe-black-book,6,won,90\nfamine,4,lost,\n"
GAMES = [("The Black Book", 6, True, 90), ("Famine", 4, False, None)]


def games_of(plays, asked=()):
    log = read_log(plays, asked)
    return [
        (log.cells[play.setup].scenario.name, log.cells[play.setup].label.hero_count, *play[1:]) for play in log.plays
    ]


@pytest.fixture
def typed(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "log.csv").write_text(text, encoding)
        return tmp_path / "log.csv"

    return save


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "Games\n\nDate;Quest ;Survivors;Result;Time (min);Notes\n1.2;BLACK BOOK;6,0;W;90;a, b\n;;;;;\n;famine;4;l;;",
        "Won?\tMission\tPlayers\t# of heroes\tDuration\nyes\tQuest 2: Black Book\t2\tsix\t1h30\nno\tQ4 Famine\t2\t4\t-",
        'Quest,Heroes,Outcome,Hours\nThe Black Book,6,Won!,1.5\nFamine,"Ann, Silas, Nelly and Clovis",Lost (wolves),?',
        "quest,heroes,result,time,minutes\nThe Black Book,6,1,19:30,90\nFamine,4,0,20:00,0\nTotal,,1,,90\nA fine year",
        "#,quest,heroes,result,time\n#1,The Black Book,6,won,90\n#2,Famine,4,lost,7:30",
        "felt,quest,heroes,result,minutes\nAverage,The Black Book,6,won,90\nHard,Famine,4,lost,\nTotal,2 games,,1 of 2",
        "quest,mode,heroes,result,minutes\nThe Black Book,Scenario,6,Won,90\nFamine,Campaign,4,Lost,",
        CLEAN.replace("famine,4,lost,", "\nheroes,quest,won\n4,famine,no"),
        CLEAN.replace("famine", "quest,heroes,result,minutes\nfamine"),
    ],
)
def test_typed_logs_give_the_same_games(typed, text):
    assert games_of(typed(text)) == GAMES


def test_a_workbook_gives_the_games_of_each_sheet_that_is_a_log(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    for row in (["The Black Book", 6, True, dt.time(1, 30)], ["Famine", 4.0, False]):
        sheet = book.create_sheet()
        sheet.append(["Quest", "Heroes", "Result", "Minutes"])
        sheet.append(row)
    book.save(tmp_path / "log.xlsx")
    assert games_of(tmp_path / "log.xlsx") == GAMES
    sheet.sheet_state = "hidden"
    book.save(tmp_path / "log.xlsx")
    with pytest.raises(sim.InputError, match="hidden sheet"):
        read_log(tmp_path / "log.xlsx")


@pytest.mark.parametrize("read", [pl.read_csv, pd.read_csv], ids=["polars", "pandas"])
def test_a_dataframe_is_a_log(typed, read):
    assert games_of(read(typed(CLEAN))) == GAMES


@pytest.mark.parametrize(
    "time",
    [
        "90",
        "90.0",
        "90 min",
        "90'",
        "~90",
        "1:30",
        "01:30:00",
        "1h30",
        "1 hr 30 mins",
        "1,5 h",
        dt.timedelta(hours=1.5),
    ],
)
def test_times(time):
    assert minutes_of(time) == 90


def test_what_is_assumed_is_counted(typed):
    log = read_log(typed("quest,result\nfamine,won\ndanse macabre,lost\nfamine,abandoned\nfamine,\n"))
    assert [cell.label.hero_count for cell in log.cells.values()] == [6, 4]
    assert (len(log.plays), log.unfinished, log.without_heroes) == (2, 2, 2)


def test_own_missions_are_found_by_file_or_title(typed, saved_as, gamble, tmp_path):
    saved_as("crypt.toml", gamble(name="The Miller’s Crypt"))
    saved_as("famine.toml", gamble(name="My Famine"))
    (tmp_path / "broken.toml").write_text("=")
    names = ["crypt.toml", "Crypt", "millers crypt", "famine.toml", "Famine", "cellar"]
    log = typed("quest,result\n" + "".join(f"{name},won\n" for name in names))
    found = [name for name, *_ in games_of(log, [gamble(name="Cellar")])]
    assert found == ["The Miller’s Crypt"] * 3 + ["My Famine", "Famine", "Cellar"]
    saved_as("crypt-2.toml", gamble(name="The Miller’s Crypt"))
    with pytest.raises(sim.InputError, match=r"4: cell A4: 'millers crypt' could be .*crypt-2.toml or .*crypt.toml"):
        read_log(log)


def test_a_game_with_packs_is_another_set_up(typed):
    log = read_log(typed("quest,result,packs\nfamine,won,\nfamine,won,wolfz\nFAMINE,lost,Wolfz\n"))
    assert [play.setup for play in log.plays] == [*log.cells, [*log.cells][1]]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("famin,6,won", "cell A2: unknown quest 'famin'; did you mean 'famine'"),
        ("Quest 4,6,won", "write the quest's name"),
        ("gone.toml,6,won", "no such mission file"),
        (",6,won", "a result but no quest"),
        ("famine,6,draw", "cell C2: cannot tell whether 'draw' is a win"),
        ("famine,6,#REF!", "the spreadsheet's error"),
        ("famine,4-6,won", "cell B2: cannot read the heroes"),
        ("famine,0,won", "at least 1 hero"),
        ("famine,60,won", "heroes, not 60"),
        ("famine,Ann + Bob,won", "cell B2: unknown hero 'bob'"),
        ("famine,6,won,2", "reads as 2 minutes"),
        ("famine,6,won,45:00", "reads as 2700 minutes"),
        ("famine,6,won,ages", "cannot read the time"),
        ("famine,6,won,,rule.py:Rule", "a log cannot run"),
        ("famine,6,won,,,more", "more cells than the headings"),
        ("famine,6,", "no game with a result"),
    ],
)
def test_a_bad_row_is_named(typed, row, message):
    with pytest.raises(sim.InputError, match=message):
        read_log(typed(f"quest,heroes,result,minutes,packs\n{row}\n"))


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "no row of headings"), ("famine,6,won", "no row of headings"), ("quest,result,Result\n", "two columns")],
)
def test_bad_headings_are_refused(typed, text, message):
    with pytest.raises(sim.InputError, match=message):
        read_log(typed(text))


def test_the_manuals_log_is_read(typed):
    games = games_of(typed(blocks(DOCS / "your-table.md", "csv")[0]))
    assert [game[1:] for game in games] == [(4, True, 50), (6, True, 80), (6, False, 70), (6, True, 95)]
