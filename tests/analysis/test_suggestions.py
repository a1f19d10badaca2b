"""`tune` with no `vary`, and missions dealt for a target."""

import shlex
import tomllib
import warnings

import pytest
import tomli_w

import simulator as sim
from simulator import content
from simulator.analysis.experiments.changes import changes
from simulator.analysis.experiments.editing.drafting import Drafts
from simulator.analysis.experiments.editing.edit import tables_of
from simulator.analysis.experiments.experiment import Experiment
from simulator.analysis.experiments.versions import alterations
from simulator.analysis.exports import tuned_files
from simulator.analysis.questions.fitted_deals import _edited
from simulator.content import dealing

# Each round brings the win one time in four, so it comes by round 2 in 44% of games, by 3 in 58% and by 4 in 68%.
WAIT = {
    "name": "Wait",
    "game": "black-plague",
    "hero_count": 1,
    "map": {"grid": ". .", "start": "A1"},
    "goals": [{"type": "event", "event": "card-gained", "subject": "torch"}],
    "triggers": [
        {"event": "enemy-phase", "chance": 0.25, "effects": [{"type": "give-card", "card": "torch", "who": "living"}]}
    ],
}


# With a second spawn token, for which there are two places, it is also won 58% of the time.
DEATH = [{"type": "wound", "who": "living", "count": 9}]
CURSE = {"event": "round-start", "round": 1, "chance": 0.42, "if": [{"type": "spawns", "count": 2}], "effects": DEATH}
THREE_WAYS = WAIT | {
    "map": {"grid": ". . . . .", "start": "A1", "spawns": ["D1"]},
    "rules": {"spawn_points": False},
    "triggers": [*WAIT["triggers"], CURSE],
}


def drafts_of(mission, **keywords):
    experiment = Experiment(mission, None, "idle", (), keywords.get("set", ()), None)
    base = experiment.only_cell("tune")
    return base, Drafts(experiment, base)


@pytest.fixture(scope="module")
def tuned(quick, tmp_path_factory):
    mission = tmp_path_factory.mktemp("missions") / "wait.toml"
    mission.write_text(tomli_w.dumps(THREE_WAYS))
    return sim.tune(mission, target=0.58, games=400, **quick)


def test_the_edits_that_give_the_target_are_found_within_the_budget(tuned):
    wanted = ["Add a spawn token at C1", "Add a spawn token at E1", "Set a deadline of round 3"]
    assert sorted(tuned.choices["change"]) == wanted
    assert tuned.baseline["win_rate"].item() == 1
    assert len(tuned.results) + tuned.trials["games"].sum() <= 10 * 400
    assert tuned.results.games["index"].max() == 399
    assert ": Set a deadline of round 3. It is then won in" in tuned.verdict


def test_each_file_extends_the_mission_and_plays_the_confirming_games(tuned, quick, tmp_path):
    files = tuned.save(tmp_path / "out" / "tuned.toml")
    assert [file.name for file in files] == ["tuned.toml", "tuned-option-2.toml", "tuned-option-3.toml"]
    for file, change in zip(files, tuned.choices["change"], strict=True):
        assert tomllib.loads(file.read_text())["extends"].endswith("wait.toml")
        assert content.check(file) == []
        confirmed = tuned.results.games.filter(variant=change).head(30)
        assert (
            sim.run(file, games=30, **quick)
            .games.select("outcome", "rounds")
            .equals(confirmed.select("outcome", "rounds"))
        )


def test_a_further_option_never_replaces_a_file_that_the_user_changed(tuned, tmp_path):
    _, second, _ = tuned.save(tmp_path / "tuned.toml")
    tuned.save(tmp_path / "tuned.toml", overwrite=True)
    second.write_text(mine := second.read_text() + "# mine")
    with pytest.raises(sim.InputError, match="not as hordesim wrote it"):
        tuned.save(tmp_path / "tuned.toml", overwrite=True)
    assert second.read_text() == mine
    with pytest.raises(sim.InputError, match="no option 4"):
        tuned.toml(option=4)


def test_a_confirming_game_can_be_replayed(tuned, hordesim):
    row = tuned.results.games.filter(variant="Set a deadline of round 3", outcome="loss").row(0, named=True)
    status, out, _ = hordesim(*shlex.split(tuned.results.replay_command(row))[1:])
    assert status == 0
    assert "deadline" in out


def test_the_pictures_and_the_report_show_each_option(tuned, tmp_path):
    rows = [" ".join(text.get_text().split()) for text in sim.plots.tuning(tuned).get_yticklabels()]
    assert rows[:2] == ["As it is", f"1. {tuned.choices['change'][0]}"]
    assert sim.plots.edits(tuned).get_xlim()[1] > 2.5 * sim.plots.edits(tuned, option=2).get_xlim()[1]
    sim.write_report(tuned, tmp_path / "report.md")
    section = (tmp_path / "report.md").read_text().partition("## What to change")[2]
    assert [change for change in tuned.choices["change"] if change not in section] == []
    assert section.count("report/edits") == 2  # a deadline has nothing to show on a map


def test_edits_that_do_not_help_are_not_offered(quick):
    assert sim.tune(WAIT, target=0.58, games=100, **quick).choices["change"].to_list() == ["Set a deadline of round 3"]


def test_a_mission_on_target_needs_no_change(quick):
    answer = sim.tune(WAIT | {"deadline": 8}, target=0.9, games=200, **quick)
    assert answer.choices["change"].to_list() == ["No change"]
    assert "it needs no change" in answer.verdict


def test_a_target_that_no_edit_reaches_is_said_to_be_missed(gamble, quick):
    answer = sim.tune(gamble((1, 9)), target=0.6, games=20, **quick)
    assert answer.choices.select("change", "status").rows() == [("No change", "too hard")]
    assert "too hard" in answer.verdict


def test_a_draft_that_misses_on_fresh_seeds_is_not_offered(tuned, tmp_path):
    def judged_against(target):
        return sim.Suggestions(tuned.results, tuned._found, target, Experiment(WAIT, None, "idle", (), (), None), ())

    assert judged_against(0.9).choices["status"].to_list() == ["too hard"]
    assert judged_against(0.2).choices["status"].to_list() == ["too easy"]
    # Just past the lowest interval's end, that draft alone is a clear miss.
    lowest, *others = tuned.choices.sort("high").to_dicts()
    answer = judged_against(lowest["high"] + 0.005)
    kept = [row["change"] for row in others if row["high"] > lowest["high"] + 0.005]
    assert sorted(answer.choices["change"]) == sorted(answer.trials.filter("chosen")["change"]) == sorted(kept) != []
    assert "that missed the target on fresh seeds" in answer.verdict
    assert len(answer.save(tmp_path / "tuned.toml")) == len(kept)


def test_an_unclear_option_says_what_would_settle_it(gamble, quick):
    answer = sim.tune(gamble((0.5, 3)), target=0.5, games=30, **quick)
    assert answer.choices["status"][0] == "unclear"
    assert f"about {answer.choices['games_to_settle'][0]:,} games would settle it" in answer.verdict


def test_like_edits_only_the_other_numbers_of_heroes(quick):
    mission = WAIT | {"by_heroes": {"2": {"deadline": 1}, "1": {"deadline": 12}}}
    answer = sim.tune(mission, like=2, games=60, **quick)
    written = tomllib.loads(answer.toml())
    assert [content.load_scenario(written, hero_count=count).deadline for count in (1, 2, 3)] in ([1, 1, 0], [2, 1, 0])


def test_an_unwinnable_mission_is_refused():
    with pytest.warns(content.ContentWarning), pytest.raises(sim.InputError, match="mend the mission"):
        sim.tune(WAIT | {"deadline": 2, "goals": [{"type": "survive", "rounds": 3}]}, target=0.5)


@pytest.mark.parametrize("mission", ["the-shepherds", "high-tide"])
def test_every_kind_of_edit_does_what_it_says_on_tiles_and_grids(mission, tmp_path):
    base, drafts = drafts_of(mission)
    edits = {edit.kind: edit for edit in drafts.edits()}
    kinds = {f"{verb} {what}" for verb in ("add", "move", "remove") for what in ("spawns", "objectives", "a door")}
    assert kinds <= edits.keys()
    assert {"gear", "experience", "open a door"} <= edits.keys()
    for kind, edit in edits.items():
        assert drafts.is_sound((edit,)), edit.text
        written = tuned_files.edited(base, "tuned", {"1+": tables_of((edit,))}, mission, tmp_path)
        after = content.load_scenario(written)
        assert changes(after, drafts.cell((edit,)).scenario) == []
        assert after.map.tiles == base.scenario.map.tiles
        if kind in kinds:
            (found,) = alterations(base.scenario, after)
            assert {"add": " added", "move": " moved", "remove": " removed"}[kind.split()[0]] in found.text
            assert all(place in edit.text for place in (*found.before, *found.after))


def test_edits_that_spoil_a_mission_are_not_sound():
    _, drafts = drafts_of("danse-macabre")
    assert not all(drafts.is_sound((edit,)) for edit in drafts.edits() if edit.kind == "move objectives")  # a key
    _, drafts = drafts_of("first-night")
    both = tuple(edit for edit in drafts.edits() if edit.kind == "remove spawns")
    assert [drafts.is_sound(draft) for draft in (both[:1], both[1:], both)] == [True, True, False]


def test_a_setting_and_an_edit_of_the_same_list_are_both_written(tmp_path):
    base, drafts = drafts_of("first-night", set='map.spawns={add=["B2"]}')
    draft = (next(edit for edit in drafts.edits() if edit.kind == "add spawns"),)
    written = content.load_scenario(
        tuned_files.edited(base, "tuned", {"1+": tables_of(draft)}, "first-night", tmp_path)
    )
    assert len(written.map.spawns) == 4
    assert written.map == drafts.cell(draft).scenario.map


def test_the_verb_writes_and_draws_and_refuses_early(hordesim, saved_as, tmp_path):
    command = ["tune", saved_as("wait.toml", WAIT), "--target", 0.5, "--strategy", "idle", "--jobs", 1]
    status, out, _ = hordesim(*command, "--games", 10, "--write", tmp_path / "a.toml", "--chart", tmp_path / "a.svg")
    assert status == 0
    assert "Option 1: " in out
    assert content.check(tmp_path / "a.toml") == []
    (tmp_path / "b-option-3.toml").write_text("mine")
    status, _, error = hordesim(*command, "--games", 1_000_000, "--write", tmp_path / "b.toml", "--force")
    assert status == 2
    assert "b-option-3.toml" in error


def test_a_deal_without_a_target_is_the_plain_deal():
    assert sim.random_mission("dceased", 5) == dealing.random_mission("dceased", 5)
    with pytest.raises(sim.InputError, match="target"):
        sim.random_mission("dceased", 5, games=10)


@pytest.mark.parametrize("game", ["black-plague", "dceased"])
def test_a_deal_for_a_target_is_one_sound_file_that_states_its_win_rate(hordesim, tmp_path, game):
    file, flags = tmp_path / "dealt.toml", ["--heroes", 3, "--games", 4, "--jobs", 1, "--seed", 1]
    status, out, _ = hordesim("new", "mission", file, "--random", "--game", game, "--target", 0.6, *flags)
    assert status == 0
    assert content.check(file) == []
    wins = sim.run(file, games=4, jobs=1).win_rates()["win_rate"].item()
    assert f"With 3 heroes, the tactician bot won {wins:.0%} of 4 games" in out
    assert "--target 0.6 --heroes 3 --games 4`" in file.read_text()


def test_a_target_is_for_a_dealt_mission(hordesim):
    status, _, error = hordesim("new", "mission", "--target", 0.6)
    assert status == 2
    assert "--random" in error


@pytest.mark.parametrize("game", ["black-plague", "dceased"])
def test_edits_worked_into_a_deal_give_the_mission_that_was_played(game):
    deal = sim.random_mission(game, 3)
    _, drafts = drafts_of(deal)
    for edit in {edit.kind: edit for edit in drafts.edits()}.values():
        written = tomllib.loads(dealing.as_toml(_edited(deal, edit.tables)))
        with warnings.catch_warnings(action="ignore"):
            assert changes(content.load_scenario(written), drafts.cell((edit,)).scenario) == [], edit.text
