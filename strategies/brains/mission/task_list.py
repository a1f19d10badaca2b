"""The tasks that open a way, obtain a card, kill an enemy or set a trigger off."""

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from simulator.core.actions.special import is_used_up
from simulator.core.counts import count_of
from simulator.core.kinds.condition import Test
from simulator.core.map.paths import FAR
from simulator.core.mission.conditions import may_be
from simulator.core.rules.gains import copies_held
from simulator.core.state.decks import EQUIPMENT_DECK
from simulator.core.state.state import State
from simulator.mechanisms.bystanders import LOOSE, RESCUED, UNREVEALED
from simulator.mechanisms.fire import POOLS
from simulator.model.numbers import CardId, DoorId, EnemyType, Zone
from simulator.model.script import Consequence
from simulator.model.value import NONE
from simulator.tactics.knowledge import Knowledge
from strategies.brains.facts.bans import Bans
from strategies.brains.facts.travel import UNREACHABLE, Travel
from strategies.brains.mission.hazards import avoided_zones, guarded_zones, objective_loses
from strategies.brains.mission.reading import in_play, is_post, may_hide, yields
from strategies.brains.mission.scripts import (
    able_heroes,
    bars_on_way,
    is_per_place,
    is_personal,
    places_to_stand,
    useful_targets,
)
from strategies.brains.mission.task import Task


class TaskList:
    def __init__(
        self,
        state: State,
        knowledge: Knowledge,
        travel: Travel,
        bans: Bans,
        killable: vec[bool],
        has_tool: bool,
        shunned: vec[DoorId],
    ) -> None:
        self.state = state
        self.knowledge = knowledge
        self.travel = travel
        self.bans = bans
        self.searches = knowledge.searches and bans.allows_searching()
        self.killable = killable  # by enemy type: some hero has a weapon for it
        self.has_tool = has_tool  # some hero can open doors
        self.shunned = shunned  # locked doors to go round
        self.opening = vec[DoorId]()  # locked doors whose keys are on the agenda
        self.tasks: list[Task] = []
        self.later = vec[Zone]()  # the zones of tasks behind locks
        self.keys: i64 = 0  # if the tasks are only a search for face-down colors, how many of those
        self.rests_on_places = False  # it may change with a hero's move
        self.avoided = avoided_zones(state)
        self.must_kill = vec[EnemyType]()  # enemy types that must die
        self.sought = vec[CardId]()  # cards to search for
        self.guarded = guarded_zones(state)
        self.posts: list[Task] = []  # where only some of the heroes must stand
        self.entries = vec[Zone]()  # zones to enter, perhaps again and again
        self.counted_actions: list[Task] = []  # ordinary actions that a goal counts, with NONE for any zone
        self.leaving = False  # a goal counts heroes who leave
        self.fire_zones = vec[Zone]()  # where a goal wants a fire
        self.saves_fire = False  # a goal needs bile and torch
        self.wants_xp = False
        self.goal_level: i64 = 3
        self.xp_for_all: i64 = 0  # the level that everyone must reach
        self.waits = False  # some goal needs time or luck, not only legwork
        self.finish: Zone = NONE  # where everyone must end up
        self.measures: list[Test] = []  # the conditions that count, on which it rests
        self._pursued: list[Test] = []
        self._set_off = vec[i64]()
        self._seeks_tool = False
        self._key_tasks: i64 = 0  # tasks that are only a search for a key

    def pursue(self, test: Test) -> None:
        """Add the tasks that make a condition hold."""
        raise NotImplementedError

    def way_to(self, zone: Zone) -> float:
        """The nearest hero's way there."""
        return self._from_party(self.travel.to(zone))

    def _from_party(self, way: vec[float]) -> float:
        least = UNREACHABLE
        for hero in self.state.heroes:
            if hero.on_board:
                least = min(least, way[hero.zone])
        return least

    def _nearest(self, zones: vec[Zone]) -> Zone:
        nearest: Zone = NONE
        for zone in zones:
            if nearest == NONE or self.way_to(zone) < self.way_to(nearest):
                nearest = zone
        if len(self.shunned) and len(zones) > 1 and self.way_to(nearest) >= UNREACHABLE:
            least = UNREACHABLE
            for zone in zones:
                way = self._from_party(self.travel.through_locks(zone, self.shunned))
                if way < least:
                    nearest, least = zone, way
        return nearest

    def add(self, kind: str, zone: Zone, number: i64 = NONE) -> None:
        if (
            zone == NONE
            or self.find(kind, zone, number) is not None
            or (kind == "take-objective" and objective_loses(self.state, number))
        ):
            return
        if self._unlock_way_to(zone) and self._has_tool_for(zone):
            self.tasks.append(Task(kind, zone, number))
        elif zone not in self.later and zone != self.finish:
            self.later = append(self.later, zone)

    def is_open_to_party(self, zone: Zone) -> bool:
        for hero in self.state.heroes:
            if hero.on_board and self.state.paths.distance(hero.zone, zone) < FAR:
                return True
        return False

    def _has_tool_for(self, zone: Zone) -> bool:
        """With nothing that opens a door, finding such a card comes before any task behind one."""
        if self.has_tool or self.is_open_to_party(zone):
            return True
        if not self._seeks_tool:
            self._seeks_tool = True
            for card, printed in enumerate(self.state.catalog.cards):
                if printed.door:
                    self._obtain(card, 1)
        return False

    def find(self, kind: str, zone: Zone, number: i64) -> Task | None:
        for task in self.tasks:
            if task.zone == zone and task.number == number and task.kind == kind:
                return task
        return None

    def _unlock_way_to(self, zone: Zone) -> bool:
        """Whether the way is clear of locks already; if not, their keys join the agenda."""
        if self.state.catalog.has_bars and bars_on_way(self.state, zone):
            for tests in self.state.catalog.bar_tests:
                for test in tests:
                    self.pursue(test)
            return False
        if self.way_to(zone) < UNREACHABLE:
            return True
        for hero in self.state.heroes:
            if hero.on_board:
                for door in self.travel.locks_between(hero.zone, zone, self.shunned):
                    self._unlock(door)
                break
        return False

    def _unlock(self, door: DoorId) -> None:
        if door in self.opening:
            return
        self.opening = append(self.opening, door)
        for test in self.state.catalog.locks[door]:
            self.pursue(test)
            if is_post(test):
                self.add("stand", self._nearest(vec[i64]([i64(side) for side in self.travel.board.doors[door].zones])))
        if door in self.state.locked:
            self._bring_about("unlock-door", door=door)
            self._bring_about("open-door", door=door)

    def _cause(self, event: str, subject: str, zones: vec[Zone]) -> None:
        """Add the tasks that make an event happen."""
        state = self.state
        before = len(self.tasks)
        if event == "objective-taken":
            for number, objective in enumerate(state.objectives):
                if (len(zones) == 0 or objective.zone in zones) and may_be(state, objective.color, subject):
                    self.add("take-objective", objective.zone, number)
            if subject in state.hidden_colors:
                self.keys += 1
                self._key_tasks += len(self.tasks) - before
            elif len(self.tasks) == before:
                self._bring_about("place-objective")
        elif event == "mission-action":
            self._do_mission_actions(subject, zones)
        elif event == "enemy-killed":
            kinds = in_play(state, self.knowledge, state.catalog.kinds_named(subject))
            for enemy in kinds:
                self._hunt(enemy, vec[i64](), len(kinds) == 1)
        elif event == "bystander-rescued":
            self._rescue(vec[i64]([i64(state.catalog.card_number[subject])] if subject else []))
        elif event == "card-gained" and subject:
            self._obtain(state.catalog.card_number[subject], 1)
        elif event == "fire-lit":
            self.saves_fire = True
            self.fire_zones = zones if len(zones) else vec[i64](range(state.paths.size))
            if self._obtain_fire():
                self.add("burn", self._nearest(zones))
        elif event == "door-opened":
            for door, printed in enumerate(state.catalog.board.doors):
                sides = vec[i64]([i64(side) for side in printed.zones if len(zones) == 0 or side in zones])
                if not state.paths.is_open[door] and len(sides) and subject in ("", printed.color):
                    if door in self.travel.locked:
                        self._unlock(door)
                    else:
                        self.add("open-door", self._nearest(sides), door)
        elif event == "door-shut":
            self._bring_about("shut-door")
            self._bring_about("lock-door")
        elif event == "hero-joined":
            self._bring_about("add-hero")
        elif event == "counter-changed":
            self._bring_about("add-counter", subject)
        elif event == "noise-made":
            self._cause("action", "make-noise", zones)
        elif event == "hero-left":
            self.leaving = True
            self.add("exit", self._nearest(state.catalog.exits))
        elif event in ("zone-entered", "turn-start", "action"):
            self.add("stand", self._nearest(zones))
            self.entries = extend(self.entries, zones) if event == "zone-entered" else self.entries
            if event == "action":
                self.counted_actions += [Task(subject, zone) for zone in zones] or [Task(subject, NONE)]
        self.wants_xp = self.wants_xp or event == "level-reached"
        self.waits = self.waits or (len(self.tasks) == before and event not in ("objective-taken", "mission-action"))

    def _do_mission_actions(self, name: str, zones: vec[Zone]) -> None:
        state = self.state
        for number, printed in enumerate(state.catalog.scenario.actions):
            if (name and name != printed.name) or is_used_up(state, number):
                continue
            for test in state.catalog.action_tests[number]:
                if not test.by_zone:
                    self.pursue(test)
            targets = useful_targets(state, number, zones)
            if len(targets) == state.paths.size:
                targets = vec[i64]([hero.zone for hero in state.heroes if hero.on_board])
            for target in targets if is_per_place(printed) else vec[i64]([self._nearest(targets)]):
                if target != NONE:
                    self._add_mission_action(number, target)

    def _add_mission_action(self, number: i64, target: Zone) -> None:
        state = self.state
        origin = self._nearest(places_to_stand(state, state.catalog.scenario.actions[number], target))
        if origin == NONE:
            self._unlock_way_to(target)
            return
        able = able_heroes(state, number, origin, target)
        if able:
            self.add("mission", origin, number)
            task = self.find("mission", origin, number)
            if task is not None and any(is_personal(test) for test in state.catalog.action_tests[number]):
                task.heroes = able

    def _bring_about(self, kind: str, name: str = "", door: DoorId = NONE, actions: bool = True) -> None:
        """Set off any trigger or mission action with such a consequence, for this card, enemy or door."""
        state = self.state
        for number, trigger in enumerate(state.catalog.scenario.triggers):
            spent = number in self._set_off or 0 < trigger.times <= state.fired[number]
            if not spent and yields(trigger.consequences, kind, name, door):
                self._set_off = append(self._set_off, number)
                for test in state.catalog.trigger_tests[number] if kind != "place-enemy" else []:
                    self.pursue(test)
                zones = vec[i64]([i64(zone) for zone in trigger.zones])
                if len(zones) == 0 and trigger.event == "zone-entered":
                    zones = self._beside(trigger.consequences, door)
                self._cause(trigger.event, trigger.subject, zones)
        for action in state.catalog.scenario.actions:
            if actions and yields(action.consequences, kind, name, door):
                self._do_mission_actions(action.name, self._beside(action.consequences, door))

    def _beside(self, consequences: tuple[Consequence, ...], door: DoorId) -> vec[Zone]:
        """The door's near side, if it is worked from `here`."""
        if door == NONE or not any(result.here for result in consequences):
            return vec[i64]()
        return vec[i64]([self._nearest(vec[i64]([i64(side) for side in self.travel.board.doors[door].zones]))])

    def _hunt(self, enemy: EnemyType, zones: vec[Zone], named: bool) -> None:
        state = self.state
        if enemy in self.must_kill:
            return
        self.must_kill = append(self.must_kill, enemy)
        burns = not self.killable[enemy] and (named or state.on_board[enemy] > 0)
        armed = not burns
        if burns:
            self.saves_fire = self.saves_fire or state.catalog.enemies[enemy].toughness > 2
            self.waits = True
            if self.saves_fire:
                armed = self._obtain_fire()
            else:
                self._obtain_weapon(enemy)
        for zone in range(state.paths.size):
            if state.count(zone, enemy) and (len(zones) == 0 or zone in zones):
                if armed:
                    self.add("burn" if burns else "hunt", zone, enemy)
                else:
                    self._unlock_way_to(zone)
        if state.on_board[enemy] == 0:
            self.waits = True
            self._bring_about("place-enemy", state.catalog.enemies[enemy].id)

    def _rescue(self, cards: vec[CardId]) -> None:
        state = self.state
        for bystander in LOOSE.of(state) + UNREVEALED.of(state):
            if len(cards) == 0 and not bystander.rescued:
                self.add("rescue", bystander.zone)
        if len(cards) == 0 and not any(task.kind == "rescue" for task in self.tasks):
            for printed in state.catalog.cards:
                if printed.kind == "bystander":
                    self._bring_about("place-card", printed.id)
        for card in cards:
            missing = count_of(cards, card) - RESCUED.of(state).count(card)
            if missing > 0:
                self._obtain(card, copies_held(state, card, False) + missing)

    def _obtain_weapon(self, enemy: EnemyType) -> None:
        """Put every card that would kill this enemy on the agenda."""
        for card, printed in enumerate(self.state.catalog.cards):
            if any(attack.damage >= self.state.catalog.enemies[enemy].toughness for attack in printed.attacks):
                self._obtain(card, 1)

    def _obtain_fire(self) -> bool:
        """Whether the party has bile and a torch; if not, getting them joins the agenda."""
        has_bile = len(POOLS.of(self.state)) > 0 or self._obtain_any(self.knowledge.spills)
        return self._obtain_any(self.knowledge.ignites) and has_bile

    def _obtain_any(self, serves: vec[bool]) -> bool:
        """Whether the party has one of these cards; if not, each joins the agenda."""
        cards = vec[i64]([card for card in range(len(serves)) if serves[card]])
        for card in cards:
            if copies_held(self.state, card, False):
                return True
        for card in cards:
            self._obtain(card, 1)
        return False

    def _obtain(self, card: CardId, copies: i64) -> None:
        """From where it is known to lie if possible; otherwise from wherever it may be."""
        state = self.state
        if copies_held(state, card, False) >= copies:
            return
        printed = state.catalog.cards[card]
        lying = LOOSE.of(state) + UNREVEALED.of(state) if printed.kind == "bystander" else state.floor
        places = list(range(len(lying)))
        if printed.kind != "bystander" and self.searches and self.bans.any:
            places = [place for place in places if self.bans.allows_anyone(lying[place].zone, "collect", place)]
        known = [place for place in places if lying[place].card == printed.id]
        for number in known or [place for place in places if may_hide(state, lying[place], card)]:
            if printed.kind == "bystander":
                self.add("rescue", lying[number].zone)
            else:
                self.add("collect", lying[number].zone, number)
        if not known:
            self._bring_about("give-card", printed.id)
            self._bring_about("place-card", printed.id)
            deck = state.decks[EQUIPMENT_DECK]
            if self.searches and card not in self.sought and deck.left[card] + deck.discards[card] > 0:
                self.sought = append(self.sought, card)
                self.waits = True
