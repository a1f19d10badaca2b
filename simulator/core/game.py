"""Rounds and turns. Each game fills in its own actions and steps."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core import actions, goals
from simulator.core.abilities import react
from simulator.core.bystanders import move_bystanders
from simulator.core.chance import Luck
from simulator.core.choices import Action, Question, yes_or_no
from simulator.core.combat import objects_in
from simulator.core.hero import Hero
from simulator.core.horde import activate, muster
from simulator.core.moments import LAST_TURN, TURN_START
from simulator.core.plugs import Players
from simulator.core.preparation import lay_out, seat_heroes
from simulator.core.setup import Ability
from simulator.core.spawning import spawn_step
from simulator.core.state import State
from simulator.core.triggers import fire_triggers
from simulator.model.value import NONE


class Game(State):
    def blank(self, luck: Luck, players: Players) -> Game:
        """An empty game of the same kind."""
        raise NotImplementedError

    def offer_own_actions(self, hero: Hero, offered: list[Action]) -> None:
        raise NotImplementedError

    def perform(self, hero: Hero, action: Action) -> None:
        raise NotImplementedError

    def start_round(self) -> None:
        pass

    def clean_up(self) -> None:
        """The game's own part of the end phase."""

    def next_heroes(self) -> list[Hero]:
        """Those who may take the next turn."""
        return [hero for hero in self.heroes if hero.on_board and not hero.acted]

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
        game = self.blank(luck, players)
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

    def legal_actions(self) -> list[Action]:
        """End-turn is last. Between turns, this first has the players choose who goes next."""
        while self.active == NONE and not self.over:
            self.begin_turn(self._choose_hero())
        if self.over:
            return []
        hero = self.heroes[self.active]
        offered: list[Action] = []
        if hero.turn_length < self.rules.max_turn_actions:
            objects = objects_in(self, hero.zone)
            actions.offer_attacks(self, hero, offered)
            actions.offer_moves(self, hero, objects, offered)
            self.offer_own_actions(hero, offered)
            actions.offer_abilities(self, hero, objects, offered)
            actions.offer_mission_actions(self, hero, offered)
            if self.house is not None:
                offered = self.house.actions(self, hero, offered)
            if self.rules.banned_actions:
                offered = [action for action in offered if action.kind not in self.rules.banned_actions]
        offered.append(self.setup.stock.end_turn)
        return offered

    def _choose_hero(self) -> Hero:
        waiting = self.next_heroes()
        if len(waiting) == 1:
            return waiting[0]
        options = [self.setup.stock.turn_of(hero.seat, hero.zone) for hero in waiting]
        return self.heroes[self.ask(Question("hero", options)).hero]

    def begin_turn(self, hero: Hero) -> None:
        self.settled = False
        self.active = hero.seat
        self.rolls = 0
        hero.refresh()
        self.emit_routine("turn-start", hero.seat, hero.zone, hero.name)
        self.react(TURN_START, hero, hero.zone)
        if hero.kit.moments & LAST_TURN and self._others_have_acted(hero):
            self.react(LAST_TURN, hero, hero.zone)
        self._settle(hero, False)

    def _others_have_acted(self, hero: Hero | None) -> bool:
        for other in self.heroes:
            if other is not hero and other.on_board and not other.acted:
                return False
        return True

    def apply(self, action: Action) -> None:
        """Carry out one of `legal_actions`, unchecked."""
        hero = self.heroes[self.active]
        zone = hero.zone
        self.settled = False
        self.decisions += 1
        self.chain = 0
        hero.turn_length += 1
        hero.just = 0
        ending = action.kind == "end-turn"
        if not ending:
            self.perform(hero, action)
        self.emit_routine("action", hero.seat, zone, action.kind)
        self._settle(hero, ending)

    def _settle(self, hero: Hero, ending: bool) -> None:
        self.judge()
        if not self.over and (ending or not hero.on_board):
            self._end_turn(hero)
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
        if zone not in self.setup.exits or self.crowd[zone]:
            return
        if self.ask(Question("leave", yes_or_no("leave", "stay"), hero.seat, zone)).kind == "leave":
            hero.zone = NONE
            self.emit("hero-left", hero.seat, zone, hero.name)
            self.judge()

    def _finish_round(self) -> None:
        self.phase = "enemies"
        self.rolls = self.chain = 0
        for hero in self.heroes:
            hero.used = vec[i64]()
        self.emit("enemy-phase")
        activate(self, muster(self, self.setup.by_priority))
        self.stunned = ()
        if not self.over:
            move_bystanders(self)
            spawn_step(self)
        if not self.over:
            self._end_phase()
        if not self.over:
            self._new_round()

    def _end_phase(self) -> None:
        """Goals are tested before the deadline."""
        self.emit("round-end")
        self.phase = "end"
        self.rounds_done = self.round
        self.news = True
        self.clean_up()
        for zone in range(self.layout.size):
            self.noise[zone] = self.spawn_draws[zone] = 0
        self.judge()
        if self.round == self.setup.scenario.deadline:
            self.finish("loss", "deadline")
        elif self.round >= self.setup.last_round:
            self.finish("timeout", "round-cap")

    def _new_round(self) -> None:
        self.round += 1
        self.phase = "players"
        for hero in self.heroes:
            hero.acted = hero.hidden = False
        self.start_round()
        self.emit("round-start")
        self.judge()

    def emit(self, event: str, hero: i64 = NONE, zone: i64 = NONE, subject: str = "", amount: i64 = 1) -> None:
        if self.over:
            return
        self.news = True
        self.note(event, hero, zone, subject, amount)
        if self.setup.event_tests:
            goals.count_event(self, event, zone, subject, amount)
        if self.setup.scenario.triggers:
            fire_triggers(self, event, hero, zone, subject)
        if self.house is not None:
            self.house.notice(self, event, hero, zone, subject, amount)

    def offer_reactions(
        self, moment: i64, hero: Hero, abilities: list[Ability], zone: i64, victim: i64, amount: i64
    ) -> i64:
        return react(self, moment, hero, abilities, zone, victim, amount)

    def judge(self) -> None:
        """Most steps change nothing that a mission is judged on."""
        if self.news or not self.setup.judged_on_news or self.routine_is_heard():
            goals.judge(self)
