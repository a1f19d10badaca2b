import polars as pl
import pytest

import simulator as sim

FRAIL = {"heroes": {"ann": {"health": 2}}}


def test_the_difference_is_paired_and_covers_the_truth(gamble, quick):
    answer = sim.compare(gamble((0.5, 3), (0.2, 2)), heroes="ann", variant={"frail": FRAIL}, games=400, **quick)
    row = answer.differences.row(0, named=True)
    assert row["low"] < -0.1 < row["high"] < 0
    assert (row["gained"], row["lost"]) == (0, round(-400 * row["difference"]))
    assert row["diverged"] == pytest.approx(row["lost"] / 400)
    assert row["pairing_gain"] > 3
    assert answer.changes.rows() == [("frail", "heroes.ann.health", "3", "2")]
    assert "frail, played by idle: harder by" in answer.verdict


def test_a_lone_setting_is_the_variant(gamble, quick):
    answer = sim.compare(gamble((0.5, 3)), heroes="ann", set="heroes.ann.health=4", games=30, **quick)
    assert answer.differences.select("variant", "win_rate").rows() == [("heroes.ann.health=4", 1)]
    assert answer.differences["baseline_rate"].item() < 1


def test_more_variants_widen_each_interval(gamble, quick):
    def width(values):
        answer = sim.compare(gamble((0.5, 3)), heroes="ann", set={"heroes.ann.health": values}, games=40, **quick)
        return answer.differences.select(pl.col("high") - pl.col("low"))[0, 0]

    assert width([4, 5, 6, 7]) > 1.2 * width([4])


def test_cells_that_share_their_luck_do_not_count_as_more_evidence(gamble, quick):
    sturdy = {"heroes": {"ann": {"health": 4}}}
    once, twice = (
        sim.compare(
            [gamble((0.5, 3), name=name) for name in names], heroes="ann", variant={"v": sturdy}, games=40, **quick
        )
        for names in ("a", "ab")
    )
    assert twice.overall["cells"].item() == 2
    assert twice.overall.drop("cells").equals(once.overall.drop("cells"))


class Walker(sim.Strategy):
    def choose_action(self, view, actions):
        return next((action for action in actions if action.kind == "move" and action.zone == "B1"), actions[-1])


class Stroller(Walker):
    pass


@pytest.mark.parametrize(("other", "sign"), [("idle", "reverses"), (Stroller, "holds")])
def test_whether_the_sign_holds_across_bots(gamble, other, sign):
    mission = gamble(deadline=2, goals=[{"type": "survive", "rounds": 1}, {"type": "occupy", "at": "A1"}])
    moved = {"goals.2.at": "B1"}
    answer = sim.compare(mission, strategy=[Walker, other], set=moved, games=20, jobs=1)
    assert answer.agreement["sign"].item() == sign


def test_usage_counts_the_games_in_which_the_change_came_into_play(gamble, quick):
    visit = {
        "event": "round-end",
        "round": 1,
        "chance": 0.3,
        "effects": [{"type": "give-card", "card": "axe", "who": "living"}],
    }
    answer = sim.compare(gamble(triggers=[visit]), set="equipment.axe.attack.dice=3", games=50, **quick)
    found = answer.results.games.filter(variant="baseline")["cards_found"].mean()
    assert 0 < found < 1
    assert answer.usage.select("event", "share").rows() == [("axe was found", found), ("axe was used", 0)]
    assert "never changed the course of a game" in answer.verdict


def test_a_variant_that_changes_nothing_says_so(gamble, quick):
    verdict = sim.compare(gamble(), set="actions=3", games=2, **quick).verdict
    assert verdict.startswith("actions=3 changes nothing here")
    assert "would settle it" not in verdict


def test_results_can_be_compared_later(gamble, quick):
    results = sim.run(gamble((0.5, 2)), heroes="ann", variant={"frail": FRAIL}, games=30, **quick)
    assert "harder by" in sim.compare(results)._repr_html_()


def test_a_run_that_recorded_no_usage_is_exported_without_it(gamble, quick, hordesim, tmp_path):
    sim.run(gamble(), set="equipment.axe.attack.dice=1,3", games=2, out=tmp_path / "run", **quick)
    assert hordesim("compare", tmp_path / "run", "--csv", tmp_path / "tables")[0] == 0
    written = {path.stem for path in (tmp_path / "tables").glob("*.csv")}
    assert written == {"differences", "overall", "agreement", "changes", "edits"}


def test_the_bot_to_add_is_not_the_one_that_played(gamble):
    assert "such as tactician" in sim.compare(gamble(), set="actions=4", strategy="novice", games=1, jobs=1).verdict


def test_there_must_be_something_to_compare(gamble, quick):
    with pytest.raises(sim.InputError, match="nothing to compare"):
        sim.compare(gamble(), **quick)
    with pytest.raises(sim.InputError, match="no games of a variant"):
        sim.compare(sim.run(gamble(), games=1, **quick))


class Watchful(sim.Effect):
    def on_round_start(self, game):
        game.used("the watch")


def test_a_rule_in_python_counts_its_own_use():
    usage = sim.compare("danse-macabre", variant={"watch": Watchful()}, strategy="idle", games=2, jobs=1).usage
    assert usage.select("event", "baseline_share", "share").rows() == [("the watch was used", 0.0, 1.0)]
