"""Whether a condition holds, and whether it still can."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.counts import count_of
from simulator.core.hero import Hero
from simulator.core.setup import BYSTANDER_DECK, SPAWN_DECK, Test
from simulator.core.state import State


def all_hold(state: State, tests: list[Test]) -> bool:
    for test in tests:
        if not holds(state, test):
            return False
    return True


def holds(state: State, test: Test) -> bool:
    """A condition that stays met, or is tested only in the end phase, answers from its last test."""
    condition = test.condition
    if state.met[test.number] and condition.stays_met:
        return True
    if condition.at_round_end and state.phase != "end":
        return state.met[test.number] != 0
    return (shortfall(state, test) <= 0) != condition.negate


def shortfall(state: State, test: Test) -> i64:
    """How many objectives, kills, heroes, cards or rounds a condition still lacks."""
    condition = test.condition
    kind = condition.type
    if kind == "take-objectives":
        return _objectives_missing(state, test)
    if kind == "kill":
        return _kills_missing(state, test)
    if kind == "reach-exit":
        return _heroes_missing(state, test) + _cards_missing(state, test, True)
    if kind == "reach-level":
        return _heroes_missing(state, test)
    if kind == "hold":
        return _cards_missing(state, test, False)
    if kind == "rescue":
        return _rescues_missing(state, test)
    if kind == "survive":
        return condition.count - state.rounds_done
    if kind == "occupy":
        if condition.who == "enemies":
            return condition.count - enemies_in(state, test)
        return _heroes_missing(state, test) + (enemies_in(state, test) if condition.clear else i64(0))
    if kind == "clear":
        return enemies_in(state, test) + (1 if condition.reserve and state.decks[SPAWN_DECK].passes == 0 else 0)
    if kind == "spawns":
        return _spawns_missing(state, test)
    return condition.count - state.progress[test.number]


def _objectives_missing(state: State, test: Test) -> i64:
    color = test.condition.color
    if test.condition.count:
        missing: i64 = test.condition.count
        for taken in state.taken:
            if test.covers(taken.zone) and (not color or taken.color == color):
                missing -= 1
        return missing
    if not color and len(test.zones) == 0:
        return len(state.objectives)
    left: i64 = 0
    for objective in state.objectives:
        if test.covers(objective.zone) and may_be(state, objective.color, color):
            left += 1
    return left


def may_be(state: State, shown: str, wanted: str) -> bool:
    """Whether an objective that shows one color (none, if face down) could be of the wanted one."""
    if not wanted or shown:
        return not wanted or shown == wanted
    return wanted in state.hidden_colors or (wanted == "red" and face_down(state) > len(state.hidden_colors))


def face_down(state: State) -> i64:
    return len([objective for objective in state.objectives if not objective.color])


def _kills_missing(state: State, test: Test) -> i64:
    missing: i64 = test.condition.count
    for kind in test.kinds:
        if test.condition.count:
            missing -= state.kills[kind]
        else:
            missing += max(state.on_board[kind], 0 if state.kills[kind] else 1)
    return missing


def enemies_in(state: State, test: Test) -> i64:
    total: i64 = 0
    for kind in test.kinds:
        if len(test.zones) == 0:
            total += state.on_board[kind]
        for zone in test.zones:
            total += state.count(zone, kind)
    return total


def _spawns_missing(state: State, test: Test) -> i64:
    inside: i64 = 0
    outside: i64 = 0
    for point in state.spawns:
        if point.active and test.covers(point.zone):
            inside += 1
        elif point.active:
            outside += 1
    return outside - test.condition.count if test.condition.outside else test.condition.count - inside


def concerns(hero: Hero, who: str) -> bool:
    return who in ("any", "all") or (hero.alive if who == "living" else who == hero.name)


def qualifies(hero: Hero, test: Test) -> bool:
    kind = test.condition.type
    if kind == "reach-exit":
        return hero.exited
    if kind == "reach-level":
        return hero.level >= test.condition.level
    return hero.on_board and test.covers(hero.zone)


def _heroes_missing(state: State, test: Test) -> i64:
    who = test.condition.who
    asked: i64 = 0
    done: i64 = 0
    for hero in state.heroes:
        if concerns(hero, who):
            asked += 1
            if qualifies(hero, test):
                done += 1
    return max((i64(test.condition.count) if who == "any" else asked) - done, 0 if done else 1)


def copies_held(state: State, card: i64, exited_only: bool) -> i64:
    copies: i64 = 0
    for hero in state.heroes:
        if hero.exited or not exited_only:
            copies += hero.kit.count(card)
    return copies


def _cards_missing(state: State, test: Test, exited_only: bool) -> i64:
    if len(test.cards) == 0:
        return 0
    return _copies_missing(test, vec[i64]([copies_held(state, card, exited_only) for card in test.cards]))


def _copies_missing(test: Test, had: vec[i64]) -> i64:
    """A card that is named twice is needed twice. `had` has the copies of each card as it is named."""
    missing: i64 = 0
    for place in range(i64(len(test.cards))):
        if had[place] <= count_of(test.cards[:place], test.cards[place]):
            missing += 1
    return missing


def _rescues_missing(state: State, test: Test) -> i64:
    condition = test.condition
    if len(test.cards):
        return _copies_missing(test, vec[i64]([i64(state.rescued.count(card)) for card in test.cards]))
    if condition.count or condition.per_hero:
        wanted = max(condition.count, 1) * (len(state.heroes) if condition.per_hero else 1)
        return wanted - len(state.rescued)
    return _still_to_rescue(state) + len(state.lost)


def _still_to_rescue(state: State) -> i64:
    return len([bystander for bystander in state.bystanders if not bystander.rescued]) + len(state.unrevealed)


def _copies_to_be_had(state: State, card: i64, for_rescue: bool) -> i64:
    """Of a bystander: those that a goal has counted, and those that it still could."""
    name = state.setup.cards[card].id
    copies: i64 = state.rescued.count(card) if for_rescue else copies_held(state, card, False)
    face_down_places: i64 = 0
    for bystander in state.bystanders + state.unrevealed:
        if bystander.card == name and not (for_rescue and bystander.rescued):
            copies += 1
        elif not bystander.card:
            face_down_places += 1
    in_deck = state.decks[BYSTANDER_DECK].left[card]
    return copies + (in_deck if state.setup.adds_bystanders else min(in_deck, face_down_places))


def lost_to_death(state: State, test: Test) -> str:
    """`hero` or `bystander` if such a death has put one of the `mortal_goals` out of reach, else the empty string."""
    condition = test.condition
    if state.met[test.number] and condition.stays_met:
        return ""
    if test.needs_heroes:
        lost: i64 = 0
        for hero in state.heroes:
            if not hero.alive and concerns(hero, condition.who) and not qualifies(hero, test):
                lost += 1
        if lost and (condition.who != "any" or len(state.heroes) - lost < condition.count):
            return "hero"
    if not test.about_bystanders:
        return ""
    dead = state.decks[BYSTANDER_DECK].discards
    for card in test.cards:
        if dead[card] and _copies_to_be_had(state, card, condition.type == "rescue") < count_of(test.cards, card):
            return "bystander"
    if condition.type == "rescue" and len(test.cards) == 0 and state.lost:
        everyone = condition.count == 0 and not condition.per_hero
        if everyone or (not state.setup.adds_bystanders and shortfall(state, test) > _still_to_rescue(state)):
            return "bystander"
    return ""
