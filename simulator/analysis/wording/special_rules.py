"""A mission's triggers, actions and locks, as sentences for the players."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Final

from simulator.analysis.wording.figures import counted, listed, percent
from simulator.analysis.wording.goals import goal_text, measure_text
from simulator.analysis.wording.printed import an, capitalized, enemies_text, places_text, printed_name, spaced
from simulator.model.mission import Door
from simulator.model.scenario import Scenario, consequences_of
from simulator.model.script import Condition, Consequence, MissionAction, Trigger
from simulator.model.value import NONE, RANKS
from simulator.names import cell_name

# Filled in by `_event`.
EVENT_WORDS: Final = {
    "setup": "at setup",
    "round-start": "at the start of {round}",
    "enemy-phase": "as the enemies' phase of {round} begins",
    "round-end": "at the end of {round}",
    "turn-start": "when {hero} starts a turn",
    "action": "when a hero takes {action}",
    "mission-action": "when a hero takes {action}",
    "zone-entered": "when {hero} arrives",
    "objective-taken": "when {objective} is taken",
    "door-opened": "when {door} opens",
    "door-shut": "when {door} shuts",
    "card-gained": "when a hero gains {card}",
    "level-reached": "when a hero reaches {level}",
    "fire-lit": "when a fire is lit",
    "enemy-spawned": "when {enemy} spawns",
    "enemy-entered": "when {enemy} moves",
    "enemy-killed": "when {enemy} is killed",
    "enemy-escaped": "when {enemy} escapes",
    "hero-died": "when {hero} dies",
    "hero-left": "when {hero} leaves by the exit",
    "bystander-rescued": "when {bystander} is rescued",
    "bystander-died": "when {bystander} dies",
    "hero-joined": "when {hero} joins",
    "noise-made": "when a noise is made",
    "deck-empty": "when {deck} runs out",
    "counter-changed": "when {counter} changes",
}

# Filled in by `_effect`.
EFFECT_WORDS: Final = {
    "give-xp": "{who} {gains} {size} XP",
    "give-power": "{who} {gains} {size} Power",
    "heal": "{who} heals {wounds}",
    "wound": "{who} takes {wounds}",
    "give-card": "{who} gains {cards}",
    "discard-card": "{who} discards {cards}",
    "give-skill": "{who} gains {skill}",
    "discard-objective": "{who} gives up {objectives}",
    "add-hero": "{joiner} joins {at}",
    "add-counter": "the {counter} counter {rises} by {size}",
    "set-counter": "the {counter} counter becomes {size}",
    "place-enemy": "place {enemies} {at}",
    "place-objective": "place {objectives} {at}",
    "place-card": "place {cards} {at}",
    "place-noise": "place {noise} {at}",
    "place-bile": "place a pool of bile {at}",
    "draw-spawn": "draw {spawn_cards} {at}{level}",
    "spawn-step": "play {spawn_steps}",
    "add-spawn": "place a spawn token {at}",
    "wake-spawn": "wake {token}",
    "move-spawn": "move {token} to {to}",
    "remove-spawn": "remove {token}",
    "edit-deck": "{edit} the {deck} deck",
    "unlock-door": "unlock {doors}",
    "open-door": "open {doors}",
    "shut-door": "shut {doors}",
    "lock-door": "lock {doors}",
}


def special_rules(scenario: Scenario) -> list[str]:
    plan = scenario.map
    locks: dict[tuple[tuple[Condition, ...], bool], list[Door]] = {}
    for door in plan.doors:
        if door.needs or door.locked:
            locks.setdefault((door.needs, door.locked), []).append(door)
    rules = [_lock(scenario, doors, needs, locked) for (needs, locked), doors in locks.items()]
    placed = [effect.color for effect in consequences_of(scenario) if effect.type == "place-objective"]
    colors = {"red", *plan.hidden_colors, *placed, *(objective.color for objective in plan.objectives)} - {""}
    for point in plan.spawns:
        token = f"the spawn token in {places_text(scenario, [point.zone])}"
        if not point.active:
            waking = f"{_objective(point.wakes_on)} is taken" if point.wakes_on in colors else "a rule wakes it"
            rules.append(f"{token} sleeps until {waking}")
    if fixed := [point.zone for point in plan.spawns if point.fixed]:
        rules.append(f"only these rules can remove a spawn token from {places_text(scenario, fixed)}")
    for bar in scenario.bars:
        until = f" until {conditions_text(scenario, bar.until)}" if bar.until else ""
        rules.append(f"heroes cannot enter {places_text(scenario, bar.zones)}{until}")
    rules += [_action(scenario, action) for action in scenario.actions]
    rules += [_trigger(scenario, trigger) for trigger in scenario.triggers]
    return [f"{capitalized(rule)}." for rule in rules]


def conditions_text(scenario: Scenario, conditions: Iterable[Condition]) -> str:
    """As a statement: `the blue objective is taken`."""
    return " and ".join(
        "it is not so that " * (it.negate and it.type != "clear") + _statement(scenario, it) for it in conditions
    )


def _statement(scenario: Scenario, it: Condition) -> str:
    link = "and" if it.type == "take-objectives" and not it.count else "or"
    where = " there" if it.here else f" in {places_text(scenario, it.zones, link=link)}" if it.zones else ""
    who = {"self": "the hero", "all": "every hero", "living": "every living hero"}.get(it.who)
    who = who or ("a hero" if it.who == "any" else printed_name(scenario, it.who))
    several = it.count > 1 and it.who in ("any", "enemies")
    match it.type:
        case "take-objectives":
            kind = f"{it.color} objective".strip()
            which = counted(it.count, kind) if it.count > 1 else _objective(it.color) if it.count else f"every {kind}"
            return f"{which}{where} {'are' if it.count > 1 else 'is'} taken"
        case "kill":
            which = enemies_text(scenario, it.enemy, it.count)
            return f"{which} {'have' if it.count > 1 else 'has'} been killed"
        case "clear":
            name = printed_name(scenario, it.enemy or "enemy")
            which = an(name) if it.negate else f"no {name}"
            drawn = ", and the spawn deck has been drawn through" * it.reserve
            return f"there is {which}{where or ' on the board'}{drawn}"
        case "occupy":
            if it.who == "enemies":
                who = enemies_text(scenario, it.enemy, max(it.count, 1))
            elif several:
                who = counted(it.count, "hero")
            return f"{who} {'are' if several else 'is'}{where}" + " with no enemy there" * it.clear
        case "spawns" if it.outside:
            return f"the spawn tokens are{where}, but for at most {it.count}"
        case "spawns":
            kind = f"{it.color} spawn token".strip()
            return f"there {f'are {counted(it.count, kind)}' if it.count > 1 else f'is {an(kind)}'}{where}"
        case "event":
            times = f" {it.count} times" if it.count > 1 else ""
            return _event(scenario, it.event, it.subject).removeprefix("when ") + where + times
        case "cards" | "carrying" if it.count and it.most == NONE:
            kind = f"{it.color} objective" if it.type == "carrying" else f"{printed_name(scenario, it.card)} card"
            return f"{who} has {_some(it.count, kind.strip())}"
        case "indoors":
            return f"{who} is indoors"
        case "survive":
            return f"round {it.count} has ended"
        case "reach-exit" | "reach-level" | "hold" | "rescue":
            return f"the players {goal_text(scenario, replace(it, name='', negate=False))}"
    bounds = [f"at least {it.count}"] * bool(it.count) + [f"at most {it.most}"] * (it.most != NONE)
    if it.type == "round":
        return f"the round is {' and '.join(bounds)}"
    if it.type == "counter":
        return f"the {spaced(it.counter)} counter is {' and '.join(bounds)}"
    if it.type in ("xp", "power"):
        return f"{who} has {' and '.join(bounds)} {measure_text(scenario, it)}"
    owner = "the count of" if it.type == "noise" else f"{who}'s count of"
    return f"{owner} {measure_text(scenario, it)}{' there' * it.here} is {' and '.join(bounds)}"


def _lock(scenario: Scenario, doors: Sequence[Door], needs: Sequence[Condition], locked: bool) -> str:
    until = "a rule unlocks the way" if locked else conditions_text(scenario, needs)
    return f"{_doors(scenario, doors)} cannot be opened until {until}"


def _trigger(scenario: Scenario, trigger: Trigger) -> str:
    parts = [_event(scenario, trigger.event, trigger.subject, trigger.round)]
    if trigger.zones:
        parts[0] += f" in {places_text(scenario, trigger.zones, link='or')}"
    if trigger.conditions:
        parts.append(f"if {conditions_text(scenario, trigger.conditions)}")
    if trigger.chance < 1:
        faces = 6 * trigger.chance
        die = round(faces) and abs(faces - round(faces)) < 1e-6
        parts.append(f"on a roll of {7 - round(faces)}+" if die else f"with a chance of {percent(trigger.chance)}")
    limits = [f"once each {trigger.once_each}"] * bool(trigger.once_each) + _times(trigger.times)
    return f"{', '.join(parts)}: {_effects(scenario, trigger.consequences)}" + _bracketed(limits)


def _action(scenario: Scenario, action: MissionAction) -> str:
    place = places_text(scenario, action.zones, link="or")
    if action.max_range:
        place = f" with {place or 'a zone'} in sight at range {action.min_range} to {action.max_range}"
    elif place:
        place = f" in {place}"
    price = [counted(action.actions, "action")] * bool(action.actions) + [f"{action.power} Power"] * bool(action.power)
    text = f"{spaced(action.name)}: a hero{place} may do this for {listed(price) or 'free'}"
    if action.conditions:
        text += f", if {conditions_text(scenario, action.conditions)}"
    text += _bracketed(_times(action.times))
    if action.payment:
        text += f". To pay, {_effects(scenario, action.payment)}"
    if action.roll:
        text += f". It works on a roll of {action.roll}+"
    return text + (f". Then {_effects(scenario, action.consequences)}" if action.consequences else "")


def _event(scenario: Scenario, event: str, subject: str, round_number: int = 0) -> str:
    name = printed_name(scenario, subject)
    words = EVENT_WORDS[event]
    text = words.format(
        round=f"round {round_number}" if round_number else "each round",
        hero=name or "a hero",
        action=f'the action "{spaced(subject)}"' if subject else "an action",
        objective=_objective(subject),
        door=an(f"{subject} door".strip()),
        card=name or "a card",
        level=subject.title() or "a level",
        enemy=enemies_text(scenario, subject, 1),
        bystander=name or "a bystander",
        deck=f"the {subject} deck" if subject else "a deck",
        counter=f"the {spaced(subject)} counter" if subject else "a counter",
    )
    return text + (f" in round {round_number}" if round_number and "{round}" not in words else "")


def _effects(scenario: Scenario, effects: Sequence[Consequence]) -> str:
    return "; ".join(_effect(scenario, effect) for effect in effects)


def _effect(scenario: Scenario, it: Consequence) -> str:
    size, at = abs(it.count), f"in {places_text(scenario, it.zones)}" if it.zones else "there"
    cards = printed_name(scenario, it.card) + f" ×{size}" * (size != 1) if it.card else _some(size, "card")
    crowd = {"": "the hero", "living": "every hero", "here": "every hero there"}
    level = RANKS[it.level].title() if it.level != NONE else ""
    doors = [scenario.map.doors[door] for door in it.doors]
    colors = {door.color for door in doors}
    text = EFFECT_WORDS.get(it.type, spaced(it.type)).format(
        who=crowd.get(it.who) or printed_name(scenario, it.who),
        joiner=printed_name(scenario, it.who) or "another hero",
        gains="loses" if it.count < 0 else "gains",
        rises="falls" if it.count < 0 else "rises",
        size=size,
        wounds=counted(size, "wound"),
        cards=cards + " of the players' choice" * it.choose + f" from the {it.deck} deck" * bool(it.deck),
        skill=printed_name(scenario, it.skill) or f"all their {level} skills",
        objectives=_some(size, f"{it.color} objective".strip()),
        counter=spaced(it.counter),
        enemies=enemies_text(scenario, it.enemy, size) if size else "nothing",
        noise=_some(size, "noise token"),
        spawn_cards=_some(size, "spawn card"),
        spawn_steps=_some(size, "spawn step"),
        level=f", read at {level} or higher" if it.level > 0 else "",
        at=at,
        token=f"the {it.color} spawn token" if it.color else f"a spawn token {at}",
        to=places_text(scenario, [it.to]) if it.to != NONE else "that zone",
        edit=f"take {cards} out of" if it.count < 0 else f"shuffle {cards} into",
        deck=it.deck,
        doors=" ".join(["any", *filter(None, colors if len(colors) == 1 else []), "door there"])
        if it.here
        else _doors(scenario, doors),
    )
    return text + (f", times the count of {measure_text(scenario, it.per)}" if it.per else "")


def _doors(scenario: Scenario, doors: Sequence[Door]) -> str:
    width = scenario.map.width
    edges = ["-".join(cell_name(cell % width, cell // width) for cell in door.cells) for door in doors if door.cells]
    vaults = [door.zones[1] for door in doors if not door.cells]
    parts = [f"the door{'s' * (len(edges) > 1)} at {listed(edges, len(edges))}"] * bool(edges)
    parts += [f"the door{'s' * (len(vaults) > 1)} of {places_text(scenario, vaults)}"] * bool(vaults)
    return " and ".join(parts)


def _objective(color: str) -> str:
    return f"the {color} objective" if color not in ("", "red") else an(f"{color} objective".strip())


def _some(count: int, noun: str) -> str:
    return an(noun) if count == 1 else counted(count, noun)


def _times(times: int) -> list[str]:
    return ["once only" if times == 1 else f"at most {times} times"] if times else []


def _bracketed(notes: Sequence[str]) -> str:
    return f" ({', '.join(notes)})" if notes else ""
