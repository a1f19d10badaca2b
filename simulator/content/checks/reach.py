"""All that the heroes could possibly reach and do, given endless time and perfect luck.

Whatever is in doubt counts as possible, so what this rules out really cannot happen.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import inf

from simulator.content.mechanisms import has
from simulator.model.effects import PrintedEffect, all_of
from simulator.model.mission import Door
from simulator.model.scenario import Scenario
from simulator.model.script import Condition, Consequence, MissionAction, Trigger
from simulator.model.value import LEVELS, NONE

_HERO_EVENTS = ("turn-start", "action", "mission-action", "zone-entered", "objective-taken", "hero-left")


def open_ways(scenario: Scenario) -> list[set[int]]:
    """For each zone, the zones next to it with no wall or door between."""
    board = scenario.map
    barred = {*board.walls, *(door.cells for door in board.doors)}
    openings = set(board.openings)
    ways: list[set[int]] = [set() for _ in board.zones]
    for cell, here in enumerate(board.cells):
        right = [cell + 1] if (cell + 1) % board.width else []
        for other in (*right, cell + board.width):
            there = board.cells[other] if other < len(board.cells) else NONE
            if NONE in (here, there) or (cell, other) in barred:
                continue
            if board.zones[here].kind == board.zones[there].kind == "street" or (cell, other) in openings:
                ways[here].add(there)
                ways[there].add(here)
    return ways


class Reach:
    """`colors` holds, for each objective, the colors that it may turn out to have."""

    def __init__(self, scenario: Scenario, ways: list[set[int]], colors: Sequence[Sequence[str]]) -> None:
        self.scenario, self.board, self.rules = scenario, scenario.map, scenario.rules
        self.objectives = [(token.zone, own) for token, own in zip(self.board.objectives, colors, strict=True)]
        self.zones: set[int] = set()
        self.shut = dict(enumerate(self.board.doors))
        self.fired: list[Trigger | MissionAction] = []
        self.happenings: list[Consequence] = []
        waiting: list[Trigger | MissionAction] = [*scenario.triggers, *scenario.actions]
        self.bars = list(scenario.bars)  # those that have yet to lift
        held_back: set[int] = set()
        frontier = list(self.board.starts)
        while True:
            while frontier:
                zone = frontier.pop()
                if zone not in self.board.starts and any(zone in bar.zones for bar in self.bars):
                    held_back.add(zone)
                elif zone not in self.zones:
                    self.zones.add(zone)
                    frontier += ways[zone]
            for known in ("cards", "effects"):  # they grow with the zones
                self.__dict__.pop(known, None)
            fired = [rule for rule in waiting if not self.why_never(rule)]
            opened = [n for n, door in self.shut.items() if self.beside(door) and not self.why_shut(n)]
            lifted = [bar for bar in self.bars if bar.until and not any(map(self.why_not, bar.until))]
            if not fired and not opened and not lifted:
                return
            self.bars = [bar for bar in self.bars if bar not in lifted]
            waiting = [rule for rule in waiting if rule not in fired]
            self.fired += fired
            self.happenings += [effect for rule in fired for effect in rule.consequences]
            frontier = [zone for n in opened for zone in self.shut.pop(n).zones] + sorted(held_back)
            frontier += [zone for effect in self._happens("add-hero") for zone in effect.zones]

    def beside(self, door: Door) -> bool:
        return not self.zones.isdisjoint(door.zones)

    def _allowed(self, kind: str) -> bool:
        return kind not in self.rules.banned_actions

    def _happens(self, *kinds: str) -> list[Consequence]:
        return [effect for effect in self.happenings if effect.type in kinds]

    def _names(self, zones: Sequence[int]) -> str:
        return ", ".join(self.board.zones[zone].name for zone in list(dict.fromkeys(zones))[:6])

    def why_never(self, rule: Trigger | MissionAction) -> str:
        """Why a trigger or action can never happen, or nothing if it might."""
        if reason := next(filter(None, map(self.why_not, rule.conditions)), ""):
            return reason
        if isinstance(rule, MissionAction):
            zones = () if rule.max_range else rule.zones
            return self._why_not_there(zones) if self._allowed("mission") else "the mission's actions are banned"
        return self._why_no_event(rule.event, rule.subject, rule.zones) if rule.chance else "its chance is 0"

    def why_shut(self, index: int) -> str:
        """Why a door can never open, or nothing if it can."""
        door = self.board.doors[index]
        if door.open or any(index in effect.doors for effect in self._happens("open-door")):
            return ""
        if not any(index in effect.doors for effect in self._happens("unlock-door")):
            if door.locked:
                return "it is locked, and no trigger that can happen unlocks it"
            if reason := next(filter(None, map(self.why_not, door.needs)), ""):
                return reason
        if self._allowed("open-door") and self._has_tool():
            return ""
        if any(effect.type == "break-door" for effect in self.effects):
            return ""
        return "no card within reach opens doors" if self._allowed("open-door") else "opening doors is banned"

    def _has_tool(self) -> bool:
        tools = [card for card in self.scenario.cards if card.door]
        at_hand = not has(self.scenario.game, "door rolls") or any(tool.starting for tool in tools)
        return at_hand or any(self.cards[tool.id] for tool in tools)

    @cached_property
    def cards(self) -> Counter[str]:
        """The most copies of each card that heroes could get."""
        scenario = self.scenario
        lying = (*self.board.cards, *self.board.bystanders, *self.board.objects)
        within = [card for card in lying if card.zone in self.zones]
        given = self._happens("give-card", "place-card", "edit-deck")
        decks = {"trait", *(card.deck for card in within if not card.card), *(e.deck for e in given if not e.card)}
        indoors = any(self.board.zones[zone].kind == "room" for zone in self.zones)
        scavengers = any(effect.type == "scavenge" for skill in scenario.skills for effect in skill.effects)
        if has(scenario.game, "searching") and self._allowed("search") and (indoors or scavengers):
            decks.add("equipment")
        copies = Counter(card.card for card in within if card.card)
        copies.update(card for hero in scenario.characters for card in hero.equipment or ())
        copies.update(e.card for skill in scenario.skills for e in skill.effects if e.type == "starts-with")
        copies.update({effect.card: 1_000_000 for effect in given if effect.card and effect.count > 0})
        taken = Counter((str(card.deck), card.card) for card in lying)
        for card in scenario.cards:
            copies[card.id] += card.starting
            for deck, count in ((card.kind, card.count), ("vault", card.vault)):
                copies[card.id] += count - taken[deck, card.id] if deck in decks else 0
        return copies

    @cached_property
    def effects(self) -> list[PrintedEffect]:
        """Those of every skill that a hero has, and of every card within reach."""
        learnt = {skill for hero in self.scenario.characters for level in hero.skills for skill in level}
        learnt.update(effect.skill for effect in self._happens("give-skill"))
        effects = [effect for skill in self.scenario.skills if skill.id in learnt for effect in skill.effects]
        effects += [effect for card in self.scenario.cards if self.cards[card.id] for effect in card.effects]
        return all_of(tuple(effects))

    def why_not(self, condition: Condition) -> str:
        """Why a condition can never hold, or nothing if it might."""
        kind, count, zones = condition.type, condition.count, condition.zones
        if condition.negate:
            return ""
        counts_heroes = condition.who == "any" and kind in ("reach-exit", "reach-level", "occupy")
        if counts_heroes and count > self.scenario.hero_count and not self._happens("add-hero"):
            return f"it needs {count} heroes, and there are fewer"
        match kind:
            case "take-objectives":
                return self._why_no_objectives(condition.color, zones, count)
            case "kill":
                return self._why_no_kill(condition.enemy, count)
            case "reach-exit" if not self.board.exits:
                return 'the map has no exit; add one under [map], as in exit = "E2"'
            case "reach-exit":
                return self._why_not_there(self.board.exits, "the exit at ") or self._why_not_held(condition.cards)
            case "reach-level" if (
                not self.rules.ultrared
                and condition.level
                and 0 < self.rules.max_xp < self.rules.level_xp[condition.level - 1]
            ):
                return f"the XP track ends at {self.rules.max_xp}, short of {LEVELS[condition.level]}"
            case "rescue":
                return self._why_no_rescue(condition)
            case "survive" if 0 < self.scenario.deadline < count:
                return f"the deadline, round {self.scenario.deadline}, comes before round {count}"
            case "hold":
                return self._why_not_held(condition.cards)
            case "occupy" if condition.who != "enemies":
                return self._why_not_there(zones)
            case "cards" if condition.card and not any(condition.card in card.tags for card in self.scenario.cards):
                return self._why_not_held([condition.card] * count)
            case "carrying" if count:
                return self._why_no_objectives(condition.color, (), count)
            case "counter" if count:
                return self._why_no_count(condition.counter, count)
            case "event":
                return self._why_no_event(condition.event, condition.subject, zones)
        return ""

    def _why_no_count(self, counter: str, count: int) -> str:
        most = 0.0
        for rule in self.fired:
            for effect in rule.consequences:
                if effect.counter == counter and effect.count > 0:
                    times = 1 if effect.type == "set-counter" else rule.times or inf
                    most += inf if effect.per else effect.count * times
        if most >= count:
            return ""
        if most:
            return f"the counter {counter!r} can reach only {most:.0f}, not {count}"
        return f"nothing that can happen raises the counter {counter!r}; check its spelling, or add an 'add-counter'"

    def _why_not_there(self, zones: Sequence[int], what: str = "") -> str:
        if zones and all(any(zone in bar.zones for bar in self.bars) for zone in set(zones) - self.zones):
            return "" if self.zones.intersection(zones) else f"{what}{self._names(zones)} stays barred"
        return f"{what}{self._names(zones)} cannot be reached" if zones and self.zones.isdisjoint(zones) else ""

    def _why_no_objectives(self, color: str, zones: Sequence[int], count: int) -> str:
        if not self._allowed("take-objective"):
            return "taking objectives is banned"
        if any(color in ("", effect.color or "red") for effect in self._happens("place-objective")):
            return ""
        there = [(zone, own) for zone, own in self.objectives if not zones or zone in zones]
        wanted = [zone for zone, own in there if not color or color in own]
        named = f"{color} objective".strip()
        if not wanted:
            return f"there is no {named}" + (f" in {self._names(zones)}" if zones else " on the map")
        if len(wanted) < count:
            return f"it needs {count} {named}s, and the map has {len(wanted)}"
        missed = [zone for zone in wanted if zone not in self.zones]
        unsure = color and any(len(own) > 1 for _, own in there)
        if len(wanted) - len(missed) < (count or (1 if unsure else len(wanted))):
            return f"the {named} in {self._names(missed)} cannot be reached"
        return ""

    def _why_not_held(self, cards: Sequence[str]) -> str:
        for card, count in Counter(cards).items():
            if self.cards[card] < count:
                have = f"only {self.cards[card]} can" if self.cards[card] else "none can"
                return f"it needs {count} of {card!r}, and {have} be found; raise its `count` or put it within reach"
        return ""

    def _why_no_rescue(self, condition: Condition) -> str:
        if not self._allowed("rescue"):
            return "rescuing is banned"
        if self._happens("place-card", "give-card"):
            return ""
        placed = len(self.board.bystanders)
        wanted = condition.count * (self.scenario.hero_count if condition.per_hero else 1) or max(placed, 1)
        if placed < wanted:
            return f"the map has too few bystanders ({placed}); add some under [map]"
        missed = [token.zone for token in self.board.bystanders if token.zone not in self.zones]
        if placed - len(missed) < wanted:
            return f"the bystander in {self._names(missed)} cannot be reached"
        return self._why_not_held(condition.cards)

    def _arrivals(self) -> Iterator[tuple[str, float]]:
        """Each enemy, or `boss`, that can come into play, with how many."""
        yield from ((figures.enemy, figures.count) for figures in self.board.enemies)
        yield from ((effect.enemy, inf) for effect in self._happens("place-enemy"))
        yield from ((name, inf) for effect in self.effects if effect.type == "ambush" for name in effect.enemies)
        rooms = self.rules.building_spawns != "none" and self.board.doors
        if rooms or (self.board.spawns and self.rules.spawn_points) or self._happens("draw-spawn", "add-spawn"):
            added = {effect.card for effect in self._happens("edit-deck")}
            for line in (line for c in self.scenario.spawn_cards if c.count or c.id in added for line in c.lines):
                names = {"spawn": [line.enemy], "rush": [line.enemy], "boss": ["boss", line.enemy]}
                yield from ((name, inf) for name in names.get(line.type, [line.becomes]) if name)

    def _why_no_kill(self, name: str, count: int) -> str:
        targets = [enemy for enemy in self.scenario.enemies if name in ("", enemy.id, enemy.boss and "boss")]
        kinds = {word for enemy in targets if enemy.figures for word in (enemy.id, enemy.boss and "boss")}
        coming = sum(number for arrival, number in self._arrivals() if arrival in kinds)
        what = name or "enemy"
        if not coming:
            return f"no {what} ever appears; put one on the map, or in the spawn deck"
        if coming < count:
            return f"it needs {count} of {what!r}, and only {coming} can appear"
        if not self._why_no_fire() or any(effect.type in ("slay", "trample") for effect in self.effects):
            return ""
        attacks = [attack for card in self.scenario.cards if self.cards[card.id] for attack in card.attacks]
        attacks += [hero.attack for hero in self.scenario.characters if hero.attack]
        if not attacks or not self._allowed("attack"):
            return "the heroes have no way to attack"
        bonus = sum(inf if it.per else max(it.amount, 0) for it in self.effects if it.type in ("damage", "pierce"))
        needed = min(enemy.hurt_by if enemy.health else enemy.toughness for enemy in targets)
        if not self.rules.hits_add_up and max(attack.damage for attack in attacks) + bonus < needed:
            return f"no card or skill within reach deals the {needed} damage that hurts {what!r}"
        return ""

    def _why_no_fire(self) -> str:
        kinds = {effect.type for effect in self.effects}
        if "burn" in kinds:
            return ""
        if "spill" not in kinds and not self._happens("place-bile"):
            return "no card within reach spills bile"
        return "" if "ignite" in kinds else "no card within reach lights bile"

    def _why_no_event(self, event: str, subject: str, zones: Sequence[int]) -> str:
        if event == "objective-taken":
            return self._why_no_objectives(subject, zones, 1)
        if event == "fire-lit":
            return self._why_no_fire()
        if event == "card-gained" and subject:
            return self._why_not_held([subject])
        if event == "door-opened" and not any(subject in ("", door.color) for door in self.board.doors):
            return f"there is no {subject} door".replace("  ", " ")
        causes = {"door-shut": ("shut-door", "lock-door"), "hero-joined": ("add-hero",)}
        if event in causes and not self._happens(*causes[event]):
            return f"no {causes[event][0]!r} effect can happen"
        if event == "counter-changed" and subject:
            return self._why_no_count(subject, 1)
        if event == "mission-action":
            doable = [rule.name for rule in self.fired if isinstance(rule, MissionAction)]
            return "" if doable and subject in ("", *doable) else "the action can never be taken"
        return self._why_not_there(zones) if event in _HERO_EVENTS else ""
