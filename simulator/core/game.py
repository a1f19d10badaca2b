"""Rounds and turns."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.chance import Luck
from simulator.core.kinds.ability import Ability, Occasion
from simulator.core.mission import goals
from simulator.core.mission.carrying import drop_objectives
from simulator.core.mission.triggers import fire_triggers
from simulator.core.rules.circumstances import take_stock
from simulator.core.rules.reactions import react
from simulator.core.rules.setup import lay_out, seat_heroes
from simulator.core.state.decks import BOSS_DECK, DECK_NUMBER
from simulator.core.state.hero import Hero
from simulator.core.state.moments import LAST_TURN, TURN_START
from simulator.core.state.options import Option, Question, yes_or_no
from simulator.core.state.plugins import Players
from simulator.core.state.state import State
from simulator.model.numbers import Seat, Zone
from simulator.model.value import NONE


class Game(State):
    def start(self, heroes: tuple[str, ...]) -> None:
        lay_out(self)
        seat_heroes(self, heroes)
        self.emit("setup")
        self._new_round()
        self.settled = True

    def fork(self, luck: Luck, players: Players) -> Game:
        """The same position under other luck and other players."""
        if not self.settled:
            raise RuntimeError("a game can be forked between actions, not in the middle of a rule")
        game = Game(self.catalog, luck, players)
        game.copy_from(self)
        return game

    def play(self, last_round: i64) -> None:
        """Let the players play until the game or that round is over."""
        while not self.over and self.round <= last_round:
            self.play_action()

    def play_action(self) -> None:
        offered = self.legal_actions()
        if offered:
            action = self.players.act(self, offered)
            if self.watcher is not None:
                self.watcher.chose(self, "action", offered, action)
            self.apply(action)

    def legal_actions(self) -> list[Option]:
        """End-turn is last. Between turns, this first has the players choose who goes next."""
        if self.catalog.situational:
            take_stock(self)
        while self.active == NONE and not self.over:
            self.begin_turn(self._choose_hero())
        if self.over:
            return []
        hero = self.heroes[self.active]
        offered: list[Option] = []
        if hero.turn_length < self.rules.max_turn_actions:
            for kind in self.catalog.offers:
                kind.offer(self, hero, offered)
            if self.rules.banned_actions:
                offered = [action for action in offered if action.kind not in self.rules.banned_actions]
        self.catalog.end_turn.offer(self, hero, offered)
        return offered

    def next_heroes(self) -> list[Hero]:
        """Those who may take the next turn."""
        waiting = [hero for hero in self.heroes if hero.on_board and not hero.acted]
        for mechanism in self.catalog.with_turn_order:
            waiting = mechanism.next_heroes(self, waiting)
        return waiting

    def _choose_hero(self) -> Hero:
        waiting = self.next_heroes()
        if len(waiting) == 1:
            return waiting[0]
        options = [self.catalog.turn_of(hero.seat, hero.zone) for hero in waiting]
        return self.heroes[self.ask(Question("hero", options)).hero]

    def begin_turn(self, hero: Hero) -> None:
        self.settled = False
        self.active = hero.seat
        for mechanism in self.catalog.with_turn_order:
            if mechanism.resume(self, hero):
                self._settle(hero)
                return
        self.rolls = 0
        hero.refresh()
        self.emit_routine("turn-start", hero.seat, hero.zone, hero.name)
        self.react(hero, TURN_START, hero.zone)
        if hero.dashboard.moments & LAST_TURN and self._others_have_acted(hero):
            self.react(hero, LAST_TURN, hero.zone)
        self._settle(hero)

    def _others_have_acted(self, hero: Hero | None) -> bool:
        for other in self.heroes:
            if other is not hero and other.on_board and not other.acted:
                return False
        return True

    def apply(self, action: Option) -> None:
        """Carry out one of `legal_actions`, unchecked."""
        hero = self.heroes[self.active]
        zone = hero.zone
        self.settled = False
        self.decisions += 1
        self.chain = 0
        hero.turn_length += 1
        hero.just = 0
        kind = self.catalog.actions[action.kind]
        hero.pay(kind.cost(self, hero, action))
        kind.perform(self, hero, action)
        self.emit_routine("action", hero.seat, zone, action.kind)
        self._settle(hero)

    def _announce_deferred(self) -> None:
        if not self.catalog.awaits_deferred and self.house is None:
            return
        while not self.over:
            for name, deck in DECK_NUMBER.items():
                if deck != BOSS_DECK and self.decks[deck].passes > self.emptied.count(deck):
                    self.emptied += (deck,)
                    self.defer("deck-empty", NONE, NONE, name, 1)
            if not self.deferred:
                return
            event, hero, zone, subject, amount = self.deferred[0]
            self.deferred = self.deferred[1:]
            self.extend_chain()
            self.emit(event, hero, zone, subject, amount)

    def _settle(self, hero: Hero) -> None:
        self._announce_deferred()
        if self.catalog.situational:
            take_stock(self)
        self.judge()
        if not self.over and (self.turn_is_over or not hero.on_board):
            self._end_turn(hero)
        self.turn_is_over = False
        self.settled = True

    def _end_turn(self, hero: Hero) -> None:
        hero.acted = True
        hero.boosts = ()
        hero.just = 0
        hero.used = vec[i64]()
        if self.routine_is_heard():
            self.note("turn-end", hero.seat, hero.zone, hero.name)
        self._offer_exit(hero)
        self.active = NONE
        self.last_hero = hero.seat
        while not self.over and self._others_have_acted(None):
            self._finish_round()

    def _offer_exit(self, hero: Hero) -> None:
        """A hero who ends their turn in an exit zone with no enemies may leave."""
        zone = hero.zone
        if zone not in self.catalog.exits or self.crowd[zone]:
            return
        if self.ask(Question("leave", yes_or_no("leave", "stay"), hero=hero.seat, zone=zone)).kind == "leave":
            hero.zone = NONE
            self.emit("hero-left", hero.seat, zone, hero.name)
            self.judge()

    def _finish_round(self) -> None:
        self.phase = "enemies"
        self.rolls = self.chain = 0
        for hero in self.heroes:
            hero.used = vec[i64]()
        self.emit("enemy-phase")
        for step in self.catalog.game.enemy_phase:
            if not self.over:
                step(self)
                self._announce_deferred()
        if not self.over:
            self._end_phase()
        if not self.over:
            self._new_round()

    def _end_phase(self) -> None:
        """Goals are tested before the deadline."""
        self.emit("round-end")
        self._announce_deferred()
        self.phase = "end"
        self.rounds_done = self.round
        self.news = True
        for mechanism in self.catalog.mechanisms:
            mechanism.end_round(self)
        for zone in range(self.paths.size):
            self.spawn_draws[zone] = 0
        self.judge()
        if self.round == self.catalog.scenario.deadline:
            self.finish("loss", "deadline")
        elif self.round >= self.catalog.last_round:
            self.finish("timeout", "round-cap")

    def _new_round(self) -> None:
        self.round += 1
        self.phase = "players"
        for hero in self.heroes:
            hero.acted = hero.hidden = False
        for mechanism in self.catalog.mechanisms:
            mechanism.start_round(self)
        self.emit("round-start")
        self._announce_deferred()
        self.judge()

    def emit(self, event: str, hero: Seat = NONE, zone: Zone = NONE, subject: str = "", amount: i64 = 1) -> None:
        if self.over:
            return
        self.news = True
        self.note(event, hero, zone, subject, amount)
        if self.catalog.carries_objectives and event == "hero-died":
            drop_objectives(self, hero, zone)
        if self.catalog.event_tests:
            goals.count_event(self, event, zone, subject, amount)
        if self.catalog.scenario.triggers:
            fire_triggers(self, event, hero, zone, subject)
        if self.house is not None:
            self.house.notice(self, event, hero, zone, subject, amount)

    def offer_reactions(self, hero: Hero, abilities: list[Ability], occasion: Occasion) -> None:
        react(self, hero, abilities, occasion)

    def judge(self) -> None:
        """Most steps change nothing that a mission is judged on."""
        if self.news or not self.catalog.judged_on_news or self.routine_is_heard():
            goals.judge(self)
