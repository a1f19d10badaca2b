"""Each quest's goals and special rules."""

import pytest

from simulator.testing import Position

FOOD = ["apples", "salted-meat", "water"] * 2


def quest(name):
    """Ann and Silas, with an axe each."""
    p = Position(name, "ann,silas").checked()
    return p.set_hero("ann", cards=["axe"]).set_hero("silas", cards=["axe"])


def at(p, place, hero="ann"):
    return p.set_hero(hero, at=place).turn(hero)


def take(p, place):
    return at(p, place).do("take-objective")


def take_all(p):
    """Whatever the objectives bring is cleared away."""
    for place in p.objectives:
        take(p, place).clear_enemies().set_hero(wounds=0)
    return p


def find(p, color):
    """A fork in which the first objective has just turned out to be of this color."""
    forks = (take(p.fork(seed), p.objectives[0]) for seed in range(200))
    return next(fork for fork in forks if fork.taken[-1] == color)


def collect(p, *vaults):
    for vault in vaults:
        at(p, vault).do("collect")
    return p


def kill(p, place):
    p.set_hero(cards=["hammer"], skills=["damage-melee"])
    return at(p, place).dice(6).do("attack", card="hammer")


def leave(p, place, *heroes):
    for hero in heroes:
        at(p.clear_enemies(), place, hero).choose("leave", "leave").do("end-turn")
    return p


@pytest.mark.parametrize(
    ("name", "place", "beyond", "key"),
    [
        ("danse-macabre", "E1", "F1", "green"),
        ("the-black-book", "F5", "F4", "blue"),
        ("the-black-book", "A5", "A4", "green"),
        ("famine", "A3", "yellow-vault", "blue"),
        ("famine", "E5", "yellow-vault", "blue"),
        ("the-commandry", "E1", "E2", "blue"),
        ("the-commandry", "E5", "E4", "green"),
        ("in-caligine-abditus", "G1", "F1", "blue"),
        ("in-caligine-abditus", "E1", "F1", "green"),
        ("dead-trail", "B1", "violet-vault", "blue"),
        ("dead-trail", "I5", "violet-vault", "blue"),
        ("dead-trail", "F4", "yellow-vault", "green"),
        ("the-evil-temple", "G1", "violet-vault", "blue"),
        ("the-evil-temple", "A3", "yellow-vault", "green"),
    ],
)
def test_a_locked_door_waits_for_its_own_key(name, place, beyond, key):
    p = quest(name)
    assert not at(find(p, "red"), place).can("open-door", zone=beyond)
    assert at(find(p, key), place).can("open-door", zone=beyond)


@pytest.mark.parametrize(("name", "woken"), [("danse-macabre", "E1"), ("the-black-book", "B1")])
def test_the_green_objective_wakes_the_green_spawn(name, woken):
    p = quest(name)
    assert find(p, "red").spawns == p.spawns
    assert find(p, "green").spawns == [woken, *p.spawns]


@pytest.mark.parametrize(
    ("name", "place"), [("danse-macabre", "F1"), ("the-commandry", "E2"), ("in-caligine-abditus", "I1")]
)
def test_everyone_must_leave(name, place):
    p = leave(quest(name), place, "ann")
    assert p.outcome is None
    assert leave(p, place, "silas").outcome == "win"


@pytest.mark.parametrize(
    ("name", "lost"),
    {
        "danse-macabre": True, "big-game-hunting": False, "the-black-book": False, "the-shepherds": False,
        "famine": True, "the-commandry": True, "in-caligine-abditus": True, "dead-trail": True,
        "the-evil-temple": False, "the-hellhole": False, "trial-by-fire": False,
    }.items(),
)  # fmt: skip
def test_which_quests_one_death_loses(name, lost):
    p = quest(name)
    p.set_hero(wounds=2).add_enemies(p.hero().zone, walker=1).choose("wound", hero="ann").activate_enemies()
    assert (p.hero().alive, p.reason) == (False, "hero-died" if lost else None)


def test_danse_macabre_starts_with_three_zombies_and_its_blue_key_face_up():
    p = quest("danse-macabre")
    assert p.enemies == {"C1": {"fatty": 1}, "B2": {"walker": 1}, "C3": {"runner": 1}}
    assert not at(p, "B2").can("open-door", zone="B1")
    assert at(take(p, "A3"), "B2").can("open-door", zone="B1")


def test_danse_macabre_has_no_necromancer_and_brings_fatties_for_abominations():
    p = quest("danse-macabre").clear_enemies()
    assert "necromancer" not in p.deck("spawn")
    assert p.cards("card-13").spawn_step().enemies == {"A2": {"fatty": 1}}


@pytest.mark.parametrize(
    ("out", "arrives"), [([], "necromancer"), (["necromancer"], "abomination"), (["necromancer", "abomination"], None)]
)
def test_big_game_huntings_blue_objective_brings_what_is_not_out(out, arrives):
    p = quest("big-game-hunting").add_enemies("F6", **dict.fromkeys(out, 1))
    found = find(p, "blue")
    arrivals = [(event.subject, event.zone) for event in found.events if event.kind == "enemy-spawned"]
    assert arrivals[:1] == ([(arrives, "B1")] if arrives else [])
    assert found.enemies_in("F6") == p.enemies_in("F6")
    assert find(p, "red").enemies == p.enemies


def test_big_game_hunting_is_won_in_any_order():
    p = kill(quest("big-game-hunting").add_enemies("A3", abomination=1), "A3")
    assert take_all(p).outcome is None
    assert kill(p.add_enemies("A3", necromancer=1), "A3").outcome == "win"


@pytest.mark.parametrize("last", range(4))
def test_the_black_book_needs_the_book_both_artifacts_and_red(last):
    goals = [
        lambda p: take(p, "C3"),
        lambda p: collect(p, "violet-vault"),
        lambda p: collect(p, "yellow-vault"),
        lambda p: p.set_hero("silas", xp=42, cards=["water"]).turn("silas").do("use", ability="water"),
    ]
    p = quest("the-black-book")
    for goal in goals[:last] + goals[last + 1 :]:
        assert goal(p).outcome is None
    assert goals[last](p).outcome == "win"


@pytest.mark.parametrize("color", ["blue", "green"])
def test_the_shepherds_colored_objectives_spawn_after_their_xp(color):
    p = quest("the-shepherds").set_hero(xp=2)
    cards = [(event.zone, event.amount) for event in find(p, color).events if event.kind == "spawn-card"]
    assert set(cards) == {("B1", 1)}
    assert find(p, "red").discards("spawn") == {}


def test_the_shepherds_is_won_by_the_last_objective():
    p = take_all(quest("the-shepherds"))
    assert (p.outcome, sorted(p.taken)) == ("win", ["blue", "green", *["red"] * 4])


@pytest.mark.parametrize(
    ("food", "silas", "walkers", "outcome"),
    [
        (FOOD, "yellow-vault", 0, "win"),
        (FOOD[1:], "yellow-vault", 0, None),
        (FOOD, "I1", 0, None),
        (FOOD, "yellow-vault", 1, None),
    ],
)
def test_famine_needs_the_food_and_everyone_in_a_clear_vault_in_the_end_phase(food, silas, walkers, outcome):
    p = quest("famine").set_hero("ann", at="yellow-vault", cards=food[:3]).set_hero("silas", at=silas, cards=food[3:])
    assert p.add_enemies("yellow-vault", walker=walkers).do("make-noise").outcome is None
    assert p.end_round().outcome == outcome


def test_in_caligine_abditus_keeps_both_artifacts_in_the_yellow_vault():
    p = collect(quest("in-caligine-abditus"), "yellow-vault", "yellow-vault")
    assert (p.hero().cards, p.floor) == (["axe", "inferno", "orcish-crossbow"], {})


def test_dead_trail_is_won_only_by_leaving_with_everything_done():
    p = take_all(quest("dead-trail"))
    early = leave(collect(p.fork(), "violet-vault"), "A6", "ann", "silas")
    assert (early.outcome, early.reason) == ("loss", "nobody-left")
    assert leave(collect(p, "violet-vault", "yellow-vault"), "A6", "ann", "silas").outcome == "win"


def test_the_evil_temple_has_one_dose_of_dragon_fire():
    p = quest("the-evil-temple")
    assert not {"dragon-bile", "torch"} & set(p.deck())
    collect(p, "violet-vault", "violet-vault").set_hero("silas", cards=[])
    at(p, "yellow-vault", "silas").do("collect", card="dragon-bile").do("collect", card="torch")
    at(p.set_open("F1", "G1"), "F1", "silas").do("use", zone="G1")
    assert p.outcome is None
    assert p.do("use", ability="torch").outcome == "win"


def test_each_objective_of_the_hellhole_fetches_bile_from_the_deck_or_its_discards():
    p = take(quest("the-hellhole"), "A1")
    assert (p.hero().cards, p.deck()["dragon-bile"]) == (["axe", "dragon-bile"], 3)
    p.do("use", zone="A1", ability="dragon-bile").set_hero("silas", cards=["dragon-bile"] * 3)
    assert (take(p, "I1").hero().cards, p.discards()) == (["axe", "dragon-bile"], {})
    assert take(p, "A5").hero().cards == ["axe", "dragon-bile"]


def test_the_hellholes_fire_counts_only_there_and_once_no_token_is_outside():
    def burn(place):
        return at(p.set_hero(cards=["torch"]).add_token(place, "bile"), "C4").do("use", ability="torch", zone=place)

    p = quest("the-hellhole")
    assert burn("hellhole").outcome is None
    for token in ("I4", "A4"):
        p.add_enemies("B2", necromancer=1).set_hero(at="B2", cards=["hammer"]).turn("ann")
        assert p.dice(6).choose("spawn-token", zone=token).do("attack").outcome is None
    assert burn("C5").outcome is None
    assert burn("hellhole").outcome == "win"


def test_trial_by_fire_keeps_all_the_bile_behind_three_objectives():
    p = quest("trial-by-fire")
    assert ("dragon-bile" in p.deck(), p.floor) == (False, {"violet-vault": ["dragon-bile"] * 4})
    assert not at(take(take(p, "A1"), "I4"), "G6").can("open-door", zone="violet-vault")
    assert at(take(p, "A9"), "G6").can("open-door", zone="violet-vault")


def test_trial_by_fires_blue_objective_gives_an_artifact():
    p = quest("trial-by-fire")
    assert find(p, "red").hero().cards == ["axe"]
    assert find(p, "blue").hero().cards in (["axe", "inferno"], ["axe", "orcish-crossbow"])


def test_trial_by_fire_is_won_by_killing_the_abomination():
    assert kill(quest("trial-by-fire"), "D7").outcome == "win"
