"""The quests, hero counts and rules that the bots learn from."""

import numpy as np

import simulator as sim
from simulator.content import load_scenario
from simulator.model.scenario import Scenario

# Random missions from lower seeds, and the shipped missions that are not listed here, are never learned from.
FIRST_SEED = 1000

# Each with its share of the set-ups. A box stands for its random missions.
QUESTS = {
    "black-plague": 52,
    "dceased": 45,
    "wulfsburg": 6,
    "danse-macabre": 1.5,
    "the-black-book": 1,
    "the-shepherds": 1,
    "famine": 2.5,
    "the-commandry": 0.5,
    "in-caligine-abditus": 3.5,
    "dead-trail": 3,
    "the-evil-temple": 1,
    "the-hellhole": 2,
    "welcome-to-wulfsburg": 1,
    "the-evil-twins": 1,
    "immortal": 1,
    "blood-red": 1,
    "the-zombie-army": 1,
    "lexcorp-lockdown": 0.8,
    "stop-the-presses": 0.8,
    "hold-the-hospital": 0.8,
    "high-tide": 0.8,
    "last-train-out": 0.8,
}
BOXES = "black-plague", "dceased", "wulfsburg"

# By game: the shares of 1 to 6 heroes, then the packs and settings that now and then vary the rules.
HEROES = {"black-plague": [0.02, 0.04, 0.06, 0.14, 0.11, 0.63], "dceased": [0.06, 0.12, 0.16, 0.48, 0.09, 0.09]}
PACKS = {
    "black-plague": [
        *("wolfz", "orcs", "abominarat", "abominotaur", "abomination-health", "even-split", "healing-food"),
        *("no-friendly-fire", "no-shortage", "spare-miniatures", "start-at-yellow", "dropped-cards"),
    ],
    "dceased": ["no-shortage", "start-at-yellow"],
}
SETTINGS = [
    *({"extra_spawn_cards": 1}, {"max_spawn_cards": 1}, {"spawn_points": False}),
    *({"actions": 4}, {"deadline": 12}, {"deadline": 18}, {"objective_xp": 0}),
]


def scenario_for(setup: int) -> Scenario:
    random = np.random.default_rng(setup)
    shares = np.array(list(QUESTS.values()))
    name = str(random.choice(list(QUESTS), p=shares / shares.sum()))
    quest = sim.random_mission(name, FIRST_SEED + setup) if name in BOXES else name
    game = quest["game"] if name in BOXES else load_scenario(quest).game
    varied = random.random()
    return load_scenario(
        quest,
        hero_count=int(random.choice(range(1, 7), p=HEROES[game])),
        packs=[str(random.choice(PACKS[game]))] if varied < 0.15 else [],
        settings=SETTINGS[random.integers(len(SETTINGS))] if varied > 0.9 else {},
        pool="all" if random.random() < 0.4 else None,
    )
