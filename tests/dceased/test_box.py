"""What the packs hold, against the published counts and figures."""

from collections import Counter

import pytest

from simulator.content import load_box


@pytest.fixture(scope="module")
def box():
    return load_box("dceased")


def test_the_decks_and_miniatures_are_the_boxs(box):
    decks = Counter()
    for card in box.cards.values():
        decks[card.kind] += card.count
    assert decks == {"trait": 45, "bystander": 9, "equipment": 10, "object": 3}
    assert sum(card.count for card in box.spawn_cards.values()) == 45
    assert [box.enemies[name].figures for name in ("walker", "runner", "brute")] == [35, 14, 14]
    assert sum(enemy.figures for enemy in box.enemies.values() if enemy.boss) == 6


def test_eight_heroes_have_a_skill_at_each_level(box):
    assert len(box.pools["base"]) == 8
    assert all([len(level) for level in box.heroes[name].skills] == [1] * 4 for name in box.pools["base"])


def test_every_card_and_skill_does_something(box):
    assert all(item.effects for item in (*box.cards.values(), *box.skills.values()))


@pytest.mark.parametrize(
    ("card", "kind", "enemy", "counts"),
    [
        ("walkers", "spawn", "walker", [2, 3, 8, 9]),
        ("walker-rush", "rush", "walker", [3, 5, 7, 9]),
        ("brute-rush", "rush", "brute", [2, 3, 4, 6]),
        ("zombie-hero-with-walkers", "boss", "walker", [2, 2, 6, 8]),
        ("zombie-hero-with-runners", "boss", "runner", [4, 6]),  # Blue and Yellow are not known
    ],
)
def test_the_spawn_cards_seen_in_the_rulebook(box, card, kind, enemy, counts):
    lines = box.spawn_cards[card].lines[-len(counts) :]
    assert [(line.type, line.enemy, line.count) for line in lines] == [(kind, enemy, count) for count in counts]


def test_only_what_is_known_whole_is_free_of_stand_in_marks(box):
    def known(table):
        return {name for name, item in table.items() if item.source != "stand-in" and not item.stand_ins}

    assert known(box.heroes) == {"batman", "green-canary"}
    assert known(box.enemies) == {"walker", "brute", "runner", "superman", "green-lantern"}
    assert known(box.spawn_cards) == set()
    assert known(box.cards) == {
        *("martha-kent", "lois-lane", "mercy-graves", "jimmy-olsen"),
        *("phone-booth", "lightpost", "daily-planet-globe"),
    }


def test_an_owner_can_replace_a_stand_in_and_its_mark_goes():
    box = load_box("dceased", [{"enemies": {"catwoman": {"toughness": 4, "xp": 4}}}])
    assert (box.enemies["catwoman"].toughness, box.enemies["catwoman"].stand_ins) == (4, ())
