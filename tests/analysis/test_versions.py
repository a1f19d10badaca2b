"""`compare` on versions of one mission."""

import pytest

import simulator as sim
from simulator.analysis.experiments.versions import alterations
from simulator.content import load_scenario

TOWN = {
    "name": "Town",
    "game": "black-plague",
    "map": {
        "grid": "inn inn shed .\n. . . .",
        "start": "A2",
        "spawns": ["D1"],
        "doors": ["A1-A2", "C1-C2"],
        "objectives": ["inn", "shed"],
    },
    "goals": [{"type": "take-objectives"}, {"type": "occupy", "at": "D2"}],
    "triggers": [{"event": "round-end", "round": 2, "effects": [{"type": "open-door", "doors": ["C1-C2"]}]}],
}


def changed(edits):
    return TOWN | {"by_heroes": {"1+": edits}}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("edits", "texts"),
    [
        ({}, []),
        ({"map": {"spawns": ["D2"]}}, ["spawn token moved from D1 to D2"]),
        ({"map": {"spawns": ["D1", "D1"]}}, ["spawn token added at D1"]),
        ({"map": {"objectives": ["B1"]}}, ["objective removed from C1"]),
        ({"map": {"doors": ["C1-C2", "B1-B2"]}}, ["door moved from A1-A2 to B1-B2"]),
        ({"map": {"doors": {"1": {"open": True}}}}, ["open door in place of door at A1-A2"]),
        ({"map": {"openings": ["B1-C1"]}}, ["an opening in place of a wall at B1-C1"]),
        ({"map": {"start": "B2"}}, ["start moved from A2 to B2"]),
        # Every later zone gets another number, and the goal and the trigger still mean what they did.
        ({"map": {"grid": "inn hall shed .\n. . . ."}}, ["the board redrawn at A1 and B1"]),
        ({"deadline": 9}, ["deadline changed from none to round 9"]),
        ({"triggers": {"1": {"round": 3}}}, ["special rule changed: on round end"]),
        ({"goals": {"remove": ["take-objectives"]}}, ["goal removed: take every objective"]),
        ({"rules": {"starting_xp": 7}}, ["starting XP changed from 0 to 7"]),
        ({"equipment": {"great-sword": {"starting": 1}}}, ["Great Sword: starting copies changed from 0 to 1"]),
    ],
)
def test_what_differs_is_said_in_words(edits, texts):
    assert [own.text for own in alterations(load_scenario(TOWN), load_scenario(changed(edits)))] == texts


@pytest.mark.filterwarnings("ignore")
def test_a_turned_tile_is_one_difference_over_its_nine_places():
    turned = {"extends": "the-shepherds", "map": {"tiles": "1R@270 2R@180 9V@180 / 3V@90 4V@90 5R@180"}}
    (found,) = alterations(load_scenario("the-shepherds"), load_scenario(turned))
    assert found.text == "tile 5R replaced by 5R@180, at G4"
    assert (found.after[0], found.after[-1], len(found.after)) == ("G4", "I6", 9)


def test_versions_are_paired_and_play_the_games_of_their_own_files(gamble, quick, saved_as):
    first, second = saved_as("v1.toml", gamble((0.5, 3))), saved_as("v2.toml", gamble((0.5, 3), (0.4, 3)))
    answer = sim.compare([first, second], games=100, **quick)
    row = answer.differences.row(0, named=True)
    assert row["low"] < -0.2 < row["high"] < 0
    assert row["gained"] == 0
    assert "v2.toml against v1.toml, played by idle: harder by" in answer.verdict
    later = answer.results.games.filter(variant="v2.toml")
    assert later["outcome"].equals(sim.run(second, games=100, **quick).games["outcome"])
    assert str(second) in answer.results.replay_command(later.row(0, named=True))


def test_the_verb_draws_the_maps_and_a_saved_run_is_still_of_versions(hordesim, saved_as, tmp_path):
    files = saved_as("town.toml", TOWN), saved_as("moved.toml", {"extends": "town.toml", "map": {"spawns": ["D2"]}})
    flags = ["--strategy", "idle", "--games", 3, "--jobs", 1, "--out", tmp_path / "run"]
    status, out, _ = hordesim("compare", *files, *flags, "--chart", tmp_path / "maps.svg")
    assert status == 0
    assert "What differs in Moved: spawn token moved from D1 to D2." in out
    assert "games a side would settle it" in out
    assert "What differs" in (tmp_path / "maps.svg").read_text()
    assert "Moved against Town" in sim.compare(tmp_path / "run").verdict


def test_versions_with_one_name_and_no_difference(gamble, quick):
    answer = sim.compare([gamble(), gamble(), gamble(deadline=1, goals=gamble()["goals"][:1])], games=2, **quick)
    assert answer.differences["variant"].to_list() == ["version 2", "version 3"]
    assert "version 2 does not differ from version 1" in answer.verdict


def test_versions_are_played_with_the_heroes_of_the_first(gamble, quick, caplog):
    answer = sim.compare([gamble(), gamble(hero_count=2)], games=2, **quick)
    assert answer.results.games["hero_count"].to_list() == [1] * 4
    assert "all are played with 1" in caplog.text


def test_with_a_setting_each_mission_is_its_own(gamble, quick):
    answer = sim.compare([gamble(name="a"), gamble(name="b")], set="actions=4", games=2, **quick)
    assert not answer.of_versions
    assert answer.differences["mission"].to_list() == ["a", "b"]


@pytest.mark.parametrize(("other", "message"), [("first-night", "different games"), ("wulfsburg", "several missions")])
def test_what_is_no_version_is_refused(other, message):
    with pytest.raises(sim.InputError, match=message):
        sim.compare(["famine", other])
