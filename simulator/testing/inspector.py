"""Watches a step for what no position alone can show: how pieces got there, and whom the hits went to."""

from collections import Counter

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.rules.combat import six_on
from simulator.core.state.options import Option
from simulator.core.state.plugins import Watcher
from simulator.core.state.profile import AttackProfile
from simulator.core.state.state import State
from simulator.games.registry import EFFECTS
from simulator.mechanisms.bystanders import LOOSE
from simulator.model.cards import Card, Skill
from simulator.model.effects import all_of
from simulator.model.enemies import SpawnLine
from simulator.model.scenario import Scenario, consequences_of
from simulator.model.value import NONE
from simulator.tactics.attack_odds import AttackOdds
from simulator.testing.invariants import Ways, census, check_figures, check_hero, require

_WALLS = "nothing walks through walls"
_ARRIVALS = {"enemy-spawned": 1, "split": 1, "enemy-killed": -1, "enemy-escaped": -1}


class _Attack:
    """One attack, from its choice to its last kill."""

    def __init__(self, state: State, seat: int, profile: AttackProfile, action: Option) -> None:
        self.zone = action.zone
        self.odds = AttackOdds(state, state.heroes[seat], profile, action.zone, action.power)
        self.rolls: list[tuple[list[int], int]] = []
        self.killed = [0] * len(state.catalog.enemies)
        self.targets_chosen = False
        point_blank = profile.point_blank and state.heroes[seat].zone == action.zone
        self.picks = self.odds.shot.picks_targets or point_blank or (profile.melee and not state.rules.melee_priority)

    def check_kill(self, state: State, kind: int, count: int) -> None:
        self.killed[kind] += count
        victim = state.catalog.enemies[kind]
        for other, enemy in enumerate(state.catalog.enemies):
            passed = self.picks or state.rules.spare_hits_pass or (enemy.boss and self.odds.shot.spares_bosses)
            shields = enemy.priority < victim.priority and state.count(self.zone, other) and not passed
            require(not shields, "hits respect priority", f"a {victim.id} died before a {enemy.id}")

    def check_preview(self) -> None:
        name, (dice, needs) = "the preview agrees with the dice", self.rolls[0]
        shot = self.odds.shot
        require((len(dice), needs) == (shot.dice, shot.accuracy), name, f"{len(dice)} dice were rolled at {needs}+")
        if len(self.rolls) == 1 and not self.targets_chosen:
            sixes = sum(die >= max(needs, six_on(shot)) for die in dice)
            hits = shot.hits_from(sum(die >= needs for die in dice), sixes)
            foreseen = [list(killed) for chance, count, killed in self.odds.outcomes if count == hits and chance > 0]
            require(self.killed in foreseen, name, f"{hits} hits killed {self.killed}, not one of {foreseen}")


class Inspector(Watcher):
    def __init__(self, scenario: Scenario) -> None:
        results = [result for result in consequences_of(scenario) if result.type != "discard-card"]
        # The mission itself makes or removes copies of these.
        self.uncounted = {result.card for result in results if result.type == "edit-deck" or not result.deck}
        sources: list[Card | Skill] = [*scenario.cards, *scenario.skills]
        self.jumps = {it.id for it in sources for effect in all_of(it.effects) if EFFECTS[effect.type].leaps}
        self.known_ways: dict[object, Ways] = {}

    def begin(self, state: State) -> None:
        self.cards = census(state)
        self.figures = list(state.on_board)
        self.enemies = list(state.enemies)
        self.bystanders = LOOSE.of(state)
        self.zones = [hero.zone for hero in state.heroes]
        self.purses = [(list(hero.spent), hero.dashboard.stats.allowance) for hero in state.heroes]
        self.jumping = False
        self.line = SpawnLine()
        self.attack: _Attack | None = None

    def end(self, state: State) -> None:
        self._close_attack(state)
        ways = self._ways(state)
        check_figures(state)
        for hero, (before, allowed) in zip(state.heroes, self.purses, strict=False):
            check_hero(state, hero)
            for purpose, spent in enumerate(hero.spent):
                most = max(before[purpose], allowed[purpose], hero.dashboard.stats.allowance[purpose])
                require(spent <= most, "heroes stay in bounds", f"{hero.name} spent more actions than they had")
        now = census(state)
        for card in sorted({*now, *self.cards} - self.uncounted):
            # A house rule in Python may make extra copies, and put a hero anywhere.
            kept = now[card] == self.cards[card] or (state.house is not None and now[card] > self.cards[card])
            require(kept, "cards are conserved", f"there were {self.cards[card]} of {card}, and are {now[card]}")
        require(state.reason != "chain-cap", "every game ends", "cards or triggers set each other off for ever")
        require(state.round <= state.catalog.last_round, "every game ends", f"it is round {state.round}")
        if not state.over:  # the last events of a game go unannounced
            self._check_marches(state, ways, NONE)
            require(list(state.on_board) == self.figures, "miniatures are conserved", "some came or went unannounced")
            for hero in state.heroes:
                require(hero.zone in (self.zones[hero.seat], NONE), _WALLS, f"{hero.name} moved unannounced")

    def notice(self, state: State, event: str, hero: i64, zone: i64, subject: str, amount: i64) -> None:
        if state.over:
            return
        for joiner in state.heroes[len(self.zones) :]:
            self.zones.append(joiner.zone)
        if event == "hero-joined":  # with cards from outside the game
            self.cards = census(state)
        ways = self._ways(state)
        self._check_marches(state, ways, zone if _ARRIVALS.get(event) == 1 else NONE)
        if event in _ARRIVALS:
            self._count_figures(state, event, subject, amount)
        elif event == "spawn-card":
            self.line = state.catalog.spawn_cards[state.catalog.spawn_card_number[subject]].lines[amount]
        elif event == "ability-used":
            self.jumping = subject in self.jumps
        elif event == "zone-entered":
            reach = ways.in_line if self.jumping else ways.touching
            came = zone in reach[self.zones[hero]] or state.house is not None
            require(came, _WALLS, f"{subject} got into {state.catalog.map.zones[zone].name}")
            self.zones[hero] = zone
        elif event == "bystander-moved":
            came = any(old.card == subject and old.zone in ways.touching[zone] for old in self.bystanders)
            require(came, _WALLS, f"{subject} got into {state.catalog.map.zones[zone].name}")
        self.bystanders = LOOSE.of(state)
        if event in ("action", "trigger", "spawn-card", "enemy-attack", "enemy-entered", "wounded", "ability-used"):
            self._close_attack(state, event != "trigger")
        if event in ("action", "shortage"):
            self.line, self.jumping = SpawnLine(), False

    def rolled(self, state: State, hero: i64, purpose: str, dice: vec[i64], needs: i64) -> None:
        if self.attack is not None and purpose in ("attack", "re-roll", "extra", "deflected"):
            self.attack.rolls.append((list(dice), needs))

    def chose(self, state: State, topic: str, options: list[Option], chosen: Option) -> None:
        if topic == "target" and self.attack is not None:
            self.attack.targets_chosen = True
        # A house rule in Python may change hits and targets.
        if chosen.kind == "attack" and chosen.profile is not None and state.house is None:
            self.attack = _Attack(state, state.active, chosen.profile, chosen)

    def _close_attack(self, state: State, undisturbed: bool = True) -> None:
        if self.attack is not None and self.attack.rolls and undisturbed and not state.over:
            self.attack.check_preview()
        self.attack = None

    def _count_figures(self, state: State, event: str, name: str, amount: int) -> None:
        kind = state.catalog.enemy_number[name]
        self.figures[kind] += _ARRIVALS[event] * amount
        if event == "enemy-spawned" and self.line.type == "enrage" and name == self.line.becomes:
            self.figures[state.catalog.enemy_number[self.line.enemy]] -= amount
        if event == "enemy-killed" and self.attack is not None:
            self.attack.check_kill(state, kind, amount)

    def _check_marches(self, state: State, ways: Ways, spawned_in: int) -> None:
        """No zone gains more figures of a type than the zones next to it had."""
        before, self.enemies = self.enemies, list(state.enemies)
        if before == self.enemies:
            return
        kinds = len(state.catalog.enemies)
        for place, gained in (Counter(dict(enumerate(self.enemies))) - Counter(dict(enumerate(before)))).items():
            zone, kind = divmod(place, kinds)
            nearby = sum(before[step * kinds + kind] for step in ways.touching[zone])
            detail = f"a {state.catalog.enemies[kind].id} got into {state.catalog.map.zones[zone].name}"
            require(gained <= nearby or zone == spawned_in, _WALLS, detail)

    def _ways(self, state: State) -> Ways:
        opened = tuple(state.paths.is_open), state.paths.holes
        if opened not in self.known_ways:
            ways = Ways(state.catalog.map, *opened)
            ways.check(state.paths)
            self.known_ways[opened] = ways
        return self.known_ways[opened]
