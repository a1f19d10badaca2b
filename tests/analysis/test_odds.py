import polars as pl
import pytest
from scipy import stats

import simulator as sim


def chances(game, zone, **keywords):
    return sim.odds(game, zone, **keywords).kills["chance"].to_list()


def test_plain_dice_are_binomial_up_to_the_size_of_the_zone():
    hits = stats.binom(4, 0.5)
    assert chances("black-plague", "3 walkers", weapon="sword,sword") == pytest.approx(
        [*hits.pmf([0, 1, 2]), hits.sf(2)]
    )


def test_a_fatty_shields_runners_from_weak_shots_but_not_from_swords():
    answer = sim.odds("black-plague", "1 fatty, 2 runners", weapon=["short-bow", "sword"])
    assert answer.attacks.select("attack", "mean_kills").rows() == [("sword", 1), ("short-bow", 0)]
    assert "No attack here can kill the fatty" in answer.verdict


def test_power_buys_the_dice_that_reach_a_toughness():
    found = chances("dceased", {"superman": 1}, hero="batman", weapon="own", power=4)
    assert found[1] == pytest.approx(stats.binom(6, 2 / 3).sf(4))


def test_skills_come_with_levels_and_choices():
    def attack(**keywords):
        return sim.odds("black-plague", "9 walkers", hero="clovis", weapon="sword", **keywords).attacks

    assert attack().select("dice", "accuracy").row(0) == (3, 4)
    assert attack(level="red", skills="roll-combat").select("dice", "accuracy").row(0) == (3, 3)


@pytest.mark.parametrize(
    ("game", "zone", "keywords"),
    [
        ("black-plague", "2 walkers, 1 fatty, 2 runners", {"weapon": ["orcish-crossbow", "dagger,dagger", "inferno"]}),
        ("black-plague", "6 walkers", {"weapon": "great-sword", "skills": "lucky,roll-six-combat,reaper-combat"}),
        ("dceased", "1 aquaman, 1 brute, 2 walkers", {"hero": "cyborg", "weapon": "own", "power": 4, "distance": 1}),
        (
            "dceased",
            "5 walkers, 1 catwoman",
            {"hero": "green-canary", "weapon": ["own", "phone-booth"], "skills": "canary-cry"},
        ),
    ],
)
def test_the_engines_own_rolls_agree(game, zone, keywords):
    rolled = sim.odds(game, zone, rolls=1500, **keywords).rolled
    assert rolled.filter(pl.col("count") > 0)["kills"].n_unique() > 1
    for count, chance in rolled.select("count", "chance").rows():
        assert stats.binomtest(count, 1500, min(chance, 1)).pvalue > 0.0005


@pytest.mark.parametrize("game", ["black-plague", "dceased"])
def test_by_default_every_weapon_is_listed_best_first(game):
    answer = sim.odds(game, "4 walkers")
    assert len(answer.attacks) > 10
    assert answer.attacks["mean_kills"].round(9).is_sorted(descending=True)
    assert answer.kills.group_by("attack").agg(pl.col("chance").sum())["chance"].to_list() == pytest.approx(
        [1] * len(answer.attacks)
    )


@pytest.mark.parametrize(
    ("zone", "keywords", "message"),
    [
        ("3 wlakers", {}, "did you mean 'walker'"),
        ("", {}, "cannot read the zone"),
        ("0 walkers", {}, "from 1 to 99"),
        ("walker", {"weapon": "swrod"}, "did you mean 'sword'"),
        ("walker", {"weapon": "torch"}, "not a weapon"),
        ("walker", {"weapon": "longbow", "distance": 0}, "from that distance"),
        ("walker", {"hero": "ann", "weapon": "own"}, "no attack of their own"),
        ("walker", {"hero": "anne"}, "did you mean 'ann'"),
        ("walker", {"power": 1}, "Power"),
    ],
)
def test_bad_input(zone, keywords, message):
    with pytest.raises(sim.InputError, match=message):
        sim.odds("black-plague", zone, **keywords)


def test_stand_ins_are_named_even_where_nothing_is_killed_and_skills_count():
    guess = {"skills": {"mine": {"new": True, "source": "stand-in", "effects": [{"type": "dice", "amount": 1}]}}}
    answer = sim.odds("black-plague", "1 abomination", weapon="sword", skills="mine", rules=guess)
    assert answer.stand_ins == {"skills": ("mine",)}
    assert "rest on stand-ins, not printed figures: mine." in answer.verdict
    assert "stand-in" not in sim.odds("black-plague", "1 walker", weapon="sword").verdict
