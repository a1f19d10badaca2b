"""What a table needs to play a mission: its set-up, its goals and its special rules."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import fields, replace
from functools import partial
from itertools import groupby
from typing import Final

from simulator.analysis.experiments.changes import Change, from_base_game, mixed_in
from simulator.analysis.wording.figures import counted, listed
from simulator.analysis.wording.goals import goal_text
from simulator.analysis.wording.printed import capitalized, enemies_text, places_text, printed_name, respelling, spaced
from simulator.analysis.wording.special_rules import conditions_text, special_rules
from simulator.content.schema.pack import CARD_TABLES
from simulator.model.mission import Placement
from simulator.model.rules import Rules
from simulator.model.scenario import Scenario
from simulator.model.value import LEVELS
from simulator.report.parts import Bullets

MOST_CHANGES: Final = 10  # a pack may replace every card, and the method lists them all

_MEANINGS: Final = {rule.name: rule.metadata["doc"] for rule in fields(Rules)}


def setup_lists(scenario: Scenario) -> list[Bullets]:
    lists = [
        Bullets("To win", _goals(scenario)),
        Bullets("Set-up", _setup(scenario)),
        Bullets("Special rules", [*special_rules(scenario), *_changes(scenario)] or ["None."]),
    ]
    return [bullets for bullets in lists if bullets.items]


def _goals(scenario: Scenario) -> list[str]:
    found = []
    stages = groupby(sorted(scenario.goals, key=lambda goal: goal.stage), lambda goal: goal.stage)
    for number, (_, goals) in enumerate(stages):
        for goal in goals:
            terms = goal_text(scenario, replace(goal, name="")) + ", at the end of a round" * goal.at_round_end
            found.append("then " * bool(number) + (f"{goal.name}: {terms}" if goal.name else terms))
    if scenario.deadline:
        found.append(f"do all this by the end of round {scenario.deadline}")
    found += [f"the game is lost if {conditions_text(scenario, [loss])}" for loss in scenario.losses]
    return [f"{capitalized(text)}." for text in found]


def _setup(scenario: Scenario) -> list[str]:
    plan = scenario.map

    places = partial(places_text, scenario)

    def laid(placements: Iterable[Placement]) -> str:
        cards = defaultdict(list)
        for it in placements:
            cards[printed_name(scenario, it.card) or f"a face-down {f'{it.deck} ' * bool(it.deck)}card"].append(it.zone)
        return "; ".join(f"{card} in {_tallied(scenario, zones)}" for card, zones in cards.items())

    def tokens(colored: Iterable[tuple[int, str]]) -> str:
        return ", ".join(places([zone]) + f" ({color})" * bool(color) for zone, color in colored)

    hidden = listed(f"one is {color}" for color in plan.hidden_colors)
    facts = {
        "Tiles": ", ".join(tile.id for tile in plan.tiles),
        "Expansions": listed(capitalized(spaced(pack)) for pack in mixed_in(scenario)),
        "Start": f"{counted(scenario.hero_count, 'hero')} in {places(plan.starts[: scenario.hero_count])}",
        "Exit": places(plan.exits),
        "Spawn tokens, in order": tokens((it.zone, it.color) for it in plan.spawns),
        "Objectives": tokens((it.zone, it.color) for it in plan.objectives)
        + f". Of those face down, {hidden}" * bool(hidden),
        "Enemies": "; ".join(
            f"{enemies_text(scenario, it.enemy, it.count)} in {places([it.zone])}" for it in plan.enemies
        ),
        "Equipment": laid(plan.cards),
        "Bystanders": laid(plan.bystanders),
        "Objects": laid(plan.objects),
    }
    return [f"{name}: {text}." for name, text in facts.items() if text]


def _tallied(scenario: Scenario, zones: list[int]) -> str:
    counts = Counter(zones)
    return listed((places_text(scenario, [zone]) + f" (×{n})" * (n > 1) for zone, n in counts.items()), len(counts))


def _changes(scenario: Scenario) -> list[str]:
    changes = from_base_game(scenario)
    shown = changes if len(changes) <= MOST_CHANGES else changes[: MOST_CHANGES - 1]
    more = [f"{len(changes) - len(shown)} more changes are listed under the method."] * (shown != changes)
    return [f"{capitalized(_change(scenario, change))}." for change in shown] + more


def _change(scenario: Scenario, change: Change) -> str:
    before, after = map(respelling(scenario), (change.before, change.after))
    if change.table == "rules":
        meaning = _MEANINGS[change.item].removesuffix(".")
        if after in ("true", "false"):
            return meaning if after == "true" else f"this rule is off: {meaning}"
        return f"{meaning}. Here: {spaced(after)} (usually {spaced(before)})"
    name = printed_name(scenario, change.item)
    if change.table == "spawn_cards":
        card = next((card.name for card in scenario.spawn_cards if card.id == change.item), name)
        name = f'the spawn card "{card}"'
    if not change.key:
        return f"{name} is {'new' if change.after == 'new' else 'left out'}"
    if change.key == "count" and change.table in (*CARD_TABLES, "spawn_cards"):
        return f"take {name} out of the deck" if after == "0" else f"{name}: {after} in the deck (usually {before})"
    key = f"at {change.key.title()}" if change.key in LEVELS else spaced(change.key).replace(".", " ")
    return f"{name}, {key}: {after} (usually {before})"
