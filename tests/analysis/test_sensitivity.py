import pytest

import simulator as sim
from simulator import content
from simulator.analysis.experiments.changes import changes
from simulator.analysis.experiments.doubts import Doubt, rulings, stand_in_groups


@pytest.mark.parametrize(("game", "mission"), [("black-plague", "the-shepherds"), ("dceased", "first-night")])
def test_every_second_reading_differs_from_our_own(game, mission):
    ours = content.load_scenario(mission)
    for doubt in rulings(game):
        assert changes(ours, content.load_scenario(mission, settings=doubt.settings)), doubt.subject


def test_only_figures_marked_as_stand_ins_are_moved():
    def dice_moved(*packs):
        doubts = stand_in_groups(content.load_scenario("first-night", packs=packs))
        return next(doubt.settings for doubt in doubts if doubt.name == "Heroes' attack dice: one more")

    assert dice_moved()["heroes.green-arrow.attack.dice"] == "3"
    assert "heroes.batman.attack.dice" not in dice_moved()
    assert "heroes.green-arrow.attack.dice" not in dice_moved({"heroes": {"green-arrow": {"attack": {"dice": 2}}}})
    assert stand_in_groups(content.load_scenario("famine")) == []


def test_the_figure_that_matters_comes_first(gamble, quick):
    answer = sim.sensitivity(gamble((0.5, 3), game="dceased"), heroes="hawkgirl", games=40, **quick)
    moved = answer.swings.filter(answer.swings["difference"] != 0)
    assert moved.select("subject", "reading", "win_rate").rows() == [("Heroes' health", "one more", 1)]
    assert answer.swings["subject"][0] == "Heroes' health"
    assert '"Heroes\' health: one more", easier by' in answer.verdict


@pytest.mark.parametrize("players", [1, 2, 6])  # our reading, neither, and the second one
def test_a_ruling_that_the_user_has_set_is_left_alone_and_named(gamble, quick, players):
    answer = sim.sensitivity(gamble(), set={"players": players}, games=1, **quick)
    subjects = answer.swings["subject"]
    assert len(subjects) == len(rulings("black-plague")) - 1
    assert not subjects.str.contains("Turn order").any()
    assert 'decides the point: "Turn order is fixed, as with six players".' in answer.verdict


def test_a_pack_or_the_mission_decides_a_ruling_by_restating_it(gamble, quick):
    pack = {
        "equipment": {"hammer": {"attack": {"accuracy": "3+"}}, "crossbow": {"attack": {"damage": 1}}},
        "by_heroes": {"2-6": {"rules": {"door_roll": "symbol"}}},
    }
    answer = sim.sensitivity(gamble(rules={"Noise Target": "most"}), rules=pack, games=1, **quick)
    left_alone = {doubt.subject for doubt in rulings("black-plague")} - set(answer.swings["subject"])
    assert left_alone == {"Zombies go for the quietest zone in sight", "The hammer hits on 3+, and is not dual"}


def test_rulings_that_are_all_set_are_varied_for_want_of_anything_else(gamble, quick, monkeypatch, caplog):
    monkeypatch.setattr("simulator.analysis.questions.sensitivity.rulings", lambda *given: rulings(*given)[:2])
    answer = sim.sensitivity(gamble(), set=["noise_target=most", "door_roll=accuracy"], games=1, **quick)
    assert answer.swings["subject"].to_list() == ["Zombies go for the quietest zone in sight"]
    assert "those set to our own reading are varied" in caplog.text
    with pytest.raises(sim.InputError, match="nothing to vary"):
        sim.sensitivity(gamble(), set=["noise_target=fewest", "door_roll=accuracy"], games=1, **quick)


def test_one_corrected_figure_of_an_invented_hero_is_not_moved(gamble, quick, monkeypatch):
    def health_only(*arguments):
        return [doubt for doubt in stand_in_groups(*arguments) if doubt.name == "Heroes' health: one more"]

    monkeypatch.setattr("simulator.analysis.questions.sensitivity.rulings", lambda *_: [])
    monkeypatch.setattr("simulator.analysis.questions.sensitivity.stand_in_groups", health_only)
    guess = {"heroes": {"the-flash": {"health": 5, "stand_ins": ["health"]}}}
    answer = sim.sensitivity(gamble(game="dceased"), rules=guess, set="heroes.hawkgirl.health=5", games=1, **quick)
    health = {hero.id: hero.health for hero in answer.results.scenario(answer.results.labels[1]).characters}
    assert (health["hawkgirl"], health["the-flash"]) == (5, 6)


def test_a_doubt_about_one_mission_is_tried_there_unless_a_setting_decides_it(quick, monkeypatch):
    doubt = Doubt("ruling", "One objective", "second reading", {"map.objectives": '["A1"]'}, "famine")
    noise = rulings("black-plague")[0]
    monkeypatch.setattr(
        "simulator.analysis.questions.sensitivity.rulings", lambda _, mission, __: [noise, doubt][: 1 + bool(mission)]
    )

    def subjects(**settings):
        return sim.sensitivity("famine", set={"max_rounds": 1, **settings}, games=1, **quick).swings["subject"]

    assert "One objective" in subjects()
    assert "One objective" not in subjects(**{"map.objectives": ["B1", "A1"]})


def test_saved_games_are_resumed_and_an_unclear_swing_says_what_would_settle_it(gamble, quick, tmp_path):
    first = sim.sensitivity(gamble((0.5, 3)), games=4, out=tmp_path / "run", **quick)
    assert len(sim.load(tmp_path / "run")) == len(first.results)
    again = sim.sensitivity(gamble((0.5, 3)), games=4, out=tmp_path / "run", **quick)
    assert again.swings.equals(first.swings)
    assert f"about {first.swings['games_to_settle'].max():,} games for each would settle it" in first.verdict
