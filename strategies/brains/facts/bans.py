"""Which actions a plan may count on. A ban by parameter and one by a house rule in Python give the same answers."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.profile import AttackProfile
from simulator.core.state.state import State
from simulator.mechanisms.bystanders import LOOSE
from simulator.mechanisms.fire import Ignite, Spill
from simulator.model.numbers import CardId, Seat, Zone
from simulator.model.value import NONE


class _Answer:
    def __init__(self, seat: Seat, zone: Zone, action: Option, allowed: bool) -> None:
        self.seat = seat
        self.zone = zone
        self.action = action
        self.allowed = allowed


class Bans:
    """Each `allows` method asks about a hero who is imagined in a zone. Python is slow, so its answers are kept."""

    def __init__(self, state: State) -> None:
        self.state = state
        house = state.house
        self._by_code = house is not None and house.may_ban()
        self.any = self._by_code or len(state.rules.banned_actions) > 0 or state.catalog.has_bars
        self._answers: dict[object, _Answer] = {}
        self._counters = state.counters.copy() if self._by_code else state.counters

    def still_hold(self) -> bool:
        """A rule that changes its mind within a turn keeps the reason in the counters."""
        if not self._by_code or self._counters == self.state.counters:
            return True
        self._counters = self.state.counters.copy()
        for answer in self._answers.values():
            if self._ask(self.state.heroes[answer.seat], answer.zone, answer.action) != answer.allowed:
                return False
        return True

    def allows(self, hero: Hero, zone: Zone, action: Option) -> bool:
        if action.kind in self.state.rules.banned_actions or (
            action.kind == "move" and self.state.is_barred(action.zone)
        ):
            return False
        if not self._by_code:
            return True
        what = (action.kind, action.zone, action.hero, action.card, action.number, action.power)
        key = (hero.seat, zone, what, action.profile, action.ability)
        answer = self._answers.get(key)
        if answer is None:
            answer = self._answers[key] = _Answer(hero.seat, zone, action, self._ask(hero, zone, action))
        return answer.allowed

    def _ask(self, hero: Hero, zone: Zone, action: Option) -> bool:
        house = self.state.house
        return house is None or house.would_allow(self.state, hero, zone, action)

    def allows_move(self, hero: Hero, zone: Zone, to: Zone) -> bool:
        return not self.any or self.allows(hero, zone, Option("move", to))

    def allows_attack(self, hero: Hero, zone: Zone, profile: AttackProfile, target: Zone, power: i64) -> bool:
        if not self.any:
            return True
        return self.allows(hero, zone, Option("attack", target).attacking(profile, power))

    def allows_plain(self, hero: Hero, kind: str, card: CardId = NONE) -> bool:
        """An action that names no zone, where the hero stands."""
        return not self.any or self.allows(hero, hero.zone, Option(kind, card=card))

    def allows_fire(self, hero: Hero, zone: Zone, target: Zone) -> bool:
        """Pouring and lighting, with whichever of the cards for that the hero carries."""
        if not self.any:
            return True
        for item in hero.dashboard.items:
            for ability in self.state.catalog.card_abilities[item.card]:
                if isinstance(ability, (Spill, Ignite)) and not self.allows(hero, zone, ability.use_on(target)):
                    return False
        return True

    def allows_interaction(self, hero: Hero, zone: Zone, kind: str, number: i64 = NONE) -> bool:
        """`number` is the objective, card on the floor, bystander, door, mission action or trade partner."""
        return not self.any or self.allows(hero, zone, self._offer(hero, zone, kind, number))

    def _offer(self, hero: Hero, zone: Zone, kind: str, number: i64) -> Option:
        """As the engine would offer it."""
        state, catalog = self.state, self.state.catalog
        if kind == "trade":
            return Option("trade", hero=number)
        action = Option(kind, zone, number=number)
        if kind == "open-door":
            action.zone = catalog.board.across(number, zone)
            action.card = hero.dashboard.stats.tools[0] if len(hero.dashboard.stats.tools) else i64(NONE)
        elif kind == "mission":
            action.name = catalog.scenario.actions[number].name
        elif kind in ("collect", "rescue"):
            name = (state.floor if kind == "collect" else LOOSE.of(state))[number].card
            action.card = catalog.card_number[name] if name else NONE
        return action

    def allows_anyone(self, zone: Zone, kind: str, number: i64 = NONE) -> bool:
        if not self.any:
            return True
        return any(hero.on_board and self.allows_interaction(hero, zone, kind, number) for hero in self.state.heroes)

    def allows_searching(self) -> bool:
        """By someone, somewhere."""
        if not self.any:
            return True
        board = self.state.catalog.board
        rooms = [zone for zone in range(board.size) if board.searchable[zone]]
        places = rooms or [hero.zone for hero in self.state.heroes if hero.on_board]
        return any(self.allows_anyone(zone, "search") for zone in places)

    def allows_trading(self, hero: Hero) -> bool:
        """With someone."""
        if not self.any:
            return True
        partners = [other for other in self.state.heroes if other is not hero] or [hero]
        return any(self.allows_interaction(hero, hero.zone, "trade", other.seat) for other in partners)

    def barred_steps(self) -> vec[i64]:
        """Each step that nobody may take, as `origin * zones + destination`.

        A ban near enemies may end with their death, so it does not change the party's route.
        """
        if not self.any:
            return vec[i64]()
        state, board = self.state, self.state.catalog.board
        barred: list[i64] = []
        party = [hero for hero in state.heroes if hero.on_board]
        for zone in range(board.size):
            for to in state.catalog.open_paths.neighbours[zone]:
                if state.is_barred(to) or not (state.crowd[zone] or state.crowd[to] or self._can_step(party, zone, to)):
                    barred.append(zone * board.size + to)
        return vec[i64](barred)

    def _can_step(self, party: list[Hero], zone: Zone, to: Zone) -> bool:
        board = self.state.catalog.board
        if not any(self.allows_move(hero, zone, to) for hero in party):
            return False
        if to in self.state.paths.neighbours[zone]:
            return True
        doors = [door for door in board.doors_of[zone] if board.across(door, zone) == to]
        return any(self.allows_anyone(zone, "open-door", door) for door in doors)
