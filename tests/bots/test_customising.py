"""The shipped bots as users meet them: by name, with parameters, subclassed and wrapped."""

import pytest

import simulator as sim
from simulator.testing import Position
from strategies import Novice, Planner, Tactician


def games(strategy, missions="danse-macabre", count=3, **keywords):
    return sim.run(missions, strategy=strategy, games=count, jobs=1, **keywords).games


def stories(strategy, **keywords):
    return games(strategy, **keywords).select("outcome", "rounds", "decisions", "kills", "wounds").rows()


@pytest.mark.parametrize(
    ("bot", "parameter"),
    [
        *[("tactician:", f"{name}=20") for name in ("caution", "haste", "cohesion", "greed")],
        ("tactician:", "horizon=1"),
        ("novice:", "haze=10"),
        ("novice:", "haste=20"),
        ("planner:rounds=1,simulations=4,", "haste=20"),
        ("planner:simulations=4,", "rounds=1"),
    ],
)
def test_each_parameter_changes_play(bot, parameter):
    size = {"heroes": 2, "count": 2} if "planner" in bot else {}
    assert stories(bot + parameter, **size) != stories(bot[:-1], **size)


def test_the_planners_budget_changes_play():
    small, large = (stories(Planner(simulations=budget, rounds=1), heroes=2, count=2) for budget in (4, 50))
    assert small != large


def test_parameters_are_the_same_typed_or_passed(hordesim, tmp_path):
    typed = "tactician:caution=3,horizon=2"
    status, out, _ = hordesim("run", "danse-macabre", "--strategy", typed, "--games", 3, "--jobs", 1, "--out", tmp_path)
    saved = sim.load(tmp_path).games
    assert (status, saved["strategy"][0]) == (0, typed), out
    assert saved["decisions"].equals(games(Tactician(caution=3, horizon=2))["decisions"])


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("tactician:cuation=2", "caution"),
        ("tactician:caution=lots", "caution must be a number"),
        ("tactician:caution=0", "from 0.01 to 100"),
        ("tactician:haste=nan", "haste must be a number"),
        ("tactician:horizon=9", "from 1 to 8"),
        ("tactician:weights=3", "weights"),
        ("novice:haze=-1", "haze must be a number"),
        ("planner:simulations=0", "simulations must be a number"),
        ("player:skill=3.5", "skill must be a number from 0 to 3"),
        ("random:caution=2", "caution"),
        ("tactitian", "tactician"),
    ],
)
def test_a_bad_parameter_is_named(hordesim, typed, cause):
    status, _, error = hordesim("run", "danse-macabre", "--strategy", typed, "--games", 1, "--jobs", 1)
    assert status == 2
    assert cause in " ".join(error.split())


@pytest.mark.parametrize(("base", "keywords"), [(Novice, {}), (Tactician, {}), (Planner, {"simulations": 4})])
def test_a_subclass_that_hands_everything_back_is_the_same_bot(base, keywords):
    class Echo(base):
        def choose_action(self, view, actions):
            return super().choose_action(view, actions)

        def choose(self, view, options):
            return super().choose(view, options)

    size = {"missions": ["danse-macabre", "first-night"], "heroes": 2, "count": 1}
    assert stories(Echo(**keywords), **size) == stories(base(**keywords), **size)


@pytest.mark.parametrize("mission", ["danse-macabre", "first-night"])
@pytest.mark.parametrize("bot", [Novice(), Tactician(), Planner(simulations=4, rounds=1)], ids=lambda bot: bot.name)
@pytest.mark.parametrize("most", [1, 3])
def test_a_shipped_bot_chooses_among_what_it_is_handed(mission, bot, most):
    """The subsets come in any order, and need not hold end-turn or decline."""

    class Picky(sim.Strategy):
        def ask(self, method, view, options):
            few = view.random.sample(options, min(most, len(options)))
            chosen = method(view, few)
            assert chosen in few
            return chosen

        def choose_action(self, view, actions):
            return self.ask(bot.choose_action, view, actions)

        def choose(self, view, options):
            return self.ask(bot.choose, view, options)

    game = sim.new_game(mission, heroes=3, strategy=Picky)
    game.play(5)
    assert game.over or game.round == 6


def test_a_subclass_can_forbid_an_action():
    class NoLooting(Tactician):
        def choose_action(self, view, actions):
            return super().choose_action(view, [action for action in actions if action.kind != "search"])

    def searches(bot):
        usage = sim.run("famine", strategy=bot, games=1, jobs=1, tables="usage").table("usage")
        return usage.filter(group="action", item="search")["used"].sum()

    assert searches(NoLooting) == 0 < searches(Tactician)


def test_a_subclass_can_take_over_one_lesser_choice():
    class Martyr(Tactician):
        def choose_wound(self, view, options):
            return options[0]

    def deaths(bot):
        p = Position.on_grid("black-plague", ".", ["hero", "friend"], strategy=bot).add_enemies("A1", walker=3)
        return sum(not hero.alive for hero in p.activate_enemies().heroes)

    assert (deaths(Tactician), deaths(Martyr)) == (0, 1)


@pytest.mark.parametrize("bot", ["novice", "tactician", "planner:simulations=4,rounds=1"])
def test_any_rung_takes_a_blunder_rate(bot):
    size = {"missions": "first-night", "heroes": 2, "count": 2}
    assert stories(sim.Blundering(bot, 0), **size) == stories(bot, **size) != stories(sim.Blundering(bot, 0.3), **size)


def test_an_unknown_weight_is_named():
    with pytest.raises(sim.InputError, match="impatience"):
        Tactician(weights={"impatiense": 3.0})


def test_a_method_or_hook_added_to_a_class_between_two_runs_is_called():
    class Bot(Tactician):
        pass

    class Rule(sim.Effect):
        pass

    def endings():
        return games(Bot, count=1, rules=Rule).select("reason", "kills").row(0)

    assert endings()[1] > 0
    Bot.choose_action = lambda self, view, actions: actions[-1]
    Rule.on_round_end = lambda self, game: game.lose("called")
    assert endings() == ("called", 0)
