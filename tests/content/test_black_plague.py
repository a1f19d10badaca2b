"""The shipped Black Plague content, against figures that were counted apart from it."""

from collections import Counter

import pytest

from simulator.content import check, find_missions, load_box, load_scenario
from simulator.content.checks.reach import Reach, open_ways

BOX = load_box("black-plague")

# Difficulty, grid, plain closed doors, vault doors, spawn tokens, objectives, hidden colors, cards in vaults, goals.
QUESTS = {
    "danse-macabre": ("easy", (6, 3), 3, 2, 2, 3, "green", 0, "reach-exit"),
    "big-game-hunting": ("easy", (6, 6), 10, 4, 3, 7, "blue", 2, "take-objectives kill kill"),
    "the-black-book": ("easy", (6, 6), 4, 4, 4, 5, "blue green", 2, "take-objectives hold hold reach-level"),
    "the-shepherds": ("medium", (9, 6), 12, 4, 3, 6, "blue green", 2, "take-objectives"),
    "famine": ("medium", (9, 6), 11, 2, 4, 4, "blue", 1, "hold occupy"),
    "the-commandry": ("medium", (9, 6), 11, 4, 3, 6, "blue green", 2, "reach-exit"),
    "in-caligine-abditus": ("medium", (9, 6), 8, 4, 4, 4, "blue green", 2, "reach-exit"),
    "dead-trail": ("medium", (9, 6), 12, 3, 4, 6, "blue green", 2, "take-objectives hold hold reach-exit"),
    "the-evil-temple": ("hard", (9, 6), 9, 2, 3, 4, "blue green", 4, "hold hold kill"),
    "the-hellhole": ("hard", (9, 6), 12, 0, 4, 4, "", 0, "spawns event"),
    "trial-by-fire": ("hard", (9, 9), 12, 1, 3, 3, "blue", 4, "kill"),
}


def test_the_zombie_deck():
    cards = BOX.spawn_cards.values()
    assert sum(card.count for card in cards) == 54
    for level, expected in enumerate([(24, 8, 6, 2), (48, 12, 12, 2), (72, 18, 18, 2), (96, 24, 24, 2)]):
        figures, kinds = Counter(), Counter()
        for card in cards:
            figures[card.lines[level].enemy] += card.count * card.lines[level].count
            kinds[card.lines[level].type] += card.count
        assert tuple(figures[enemy] for enemy in ("walker", "fatty", "runner", "abomination")) == expected
        assert (figures["necromancer"], kinds["double"], kinds["activation"]) == (6, 8, 4 if level else 0)


def test_the_equipment_deck():
    cards = BOX.cards.values()
    assert sum(card.count for card in cards) == 63
    starting = {card.id: card.starting for card in cards if card.starting}
    assert starting == {"hammer": 1, "mana-blast": 1, "short-bow": 1, "short-sword": 3}
    assert {card.id: card.vault for card in cards if card.vault} == {"inferno": 1, "orcish-crossbow": 1}
    assert max(attack.damage for card in cards for attack in card.attacks) == 2


def test_the_zombies():
    assert {e.id: (e.actions, e.toughness, e.xp, e.priority, e.figures) for e in BOX.enemies.values()} == {
        "walker": (1, 1, 1, 1, 35),
        "fatty": (1, 2, 1, 2, 14),
        "abomination": (1, 3, 5, 2, 1),
        "runner": (2, 1, 1, 3, 14),
        "necromancer": (1, 1, 1, 4, 1),
    }


def test_the_survivors():
    assert BOX.pools["base"] == ("ann", "baldric", "clovis", "nelly", "samson", "silas")
    assert len(BOX.heroes) == 14
    for hero in BOX.heroes.values():
        assert [len(level) for level in hero.skills] == [1, 1, 2, 3]
        assert hero.skills[1] == ("extra-action",)


def test_the_quests_come_in_their_printed_order():
    assert find_missions("black-plague") == list(QUESTS)


@pytest.mark.parametrize("name", QUESTS)
def test_each_quest(name):
    quest = load_scenario(name)
    board = quest.map
    assert QUESTS[name] == (
        quest.difficulty,
        (board.width, board.height),
        sum(bool(door.cells and not door.color and not door.open) for door in board.doors),
        sum(door.cells is None for door in board.doors),
        len(board.spawns),
        len(board.objectives),
        " ".join(board.hidden_colors),
        len(board.cards),
        " ".join(goal.type for goal in quest.goals),
    )
    reach = Reach(quest, open_ways(quest), [[token.color, *board.hidden_colors] for token in board.objectives])
    scenery = {"in-caligine-abditus": {"E5"}, "trial-by-fire": {"E5", "I1"}}.get(name, set())
    assert {zone.name for n, zone in enumerate(board.zones) if n not in reach.zones} == scenery


@pytest.mark.parametrize("name", ["danse-macabre", "the-black-book", "in-caligine-abditus"])
def test_three_quests_need_their_vaults(name):
    vaults = [zone.name for zone in load_scenario(name).map.zones if zone.kind == "vault"]
    problems = check({"extends": name, "map": {"vaults": {vault: {"doors": []} for vault in vaults}}})
    assert "unwinnable" in {problem.severity for problem in problems}


def test_the_tutorial_has_no_necromancer_and_no_abomination():
    deck = {card.id: card for card in load_scenario("danse-macabre").spawn_cards if card.count}
    assert {line.enemy for card in deck.values() for line in card.lines} == {"", "walker", "fatty", "runner"}
    assert (deck["card-13"].lines[0].enemy, deck["card-13"].lines[0].count) == ("fatty", 1)
