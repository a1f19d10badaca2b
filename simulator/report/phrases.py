"""A game's actions and events in words. An empty phrase is not worth telling."""

from collections.abc import Mapping

from simulator.analysis.wording.figures import counted
from simulator.model.cards import SpawnLine
from simulator.model.value import LEVELS
from simulator.play import Action, Event, Facts
from simulator.play.sheets import HeroSheet

_ACTIONS = {
    "discard": "makes room",
    "search": "searches",
    "take-objective": "takes an objective",
    "reorganize": "reorganizes",
    "make-noise": "makes noise",
    "power-up": "powers up",
    "gain-trait": "draws a trait",
}
# Filled in from the Event's fields, and from `figures`, `wounds` and `who`.
_EVENTS = {
    "objective-taken": "it is {subject}",
    "door-opened": "a door opens at {zone}",
    "card-gained": "{who}gains {subject}",
    "card-discarded": "{who}discards {subject}",
    "ability-used": "{who}uses {subject}",
    "level-reached": "{who}reaches {subject}",
    "skill-gained": "{who}learns {subject}",
    "fire-lit": "{zone} burns",
    "enemy-spawned": "+{figures} in {zone}",
    "enemy-entered": "{figures} to {zone}",
    "enemy-hurt": "{subject} has {wounds}",
    "enemy-escaped": "{subject} ESCAPES from {zone}",
    "enemy-attack": "enemies attack {zone} for {wounds}",
    "activation": "extra activation of {figures}",
    "shortage": "the box is short of {figures}",
    "friendly-fire": "FRIENDLY FIRE: {amount} hit",
    "wounded": "{hero} takes {wounds}",
    "hero-died": "{hero} DIES in {zone}",
    "hero-left": "{who}leaves by the exit",
    "bystander-revealed": "{subject} is found in {zone}",
    "bystander-moved": "{subject} to {zone}",
    "bystander-died": "{subject} DIES in {zone}",
    "spawn-woken": "the spawn token in {zone} wakes",
    "spawn-removed": "a spawn token leaves {zone}",
    "trigger": "a special rule of the mission applies",
    "house-rule": "{subject}",
}


def crowd(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {enemy}" for enemy, count in counts.items())


def standing(hero: HeroSheet) -> str:
    power = f", {hero.power} Power" if hero.power else ""
    slots = {"holds": hero.hands, "wears": [hero.body] if hero.body else [], "carries": hero.backpack}
    cards = "".join(f"; {verb} {', '.join(held)}" for verb, held in slots.items() if held)
    return f"starts in {hero.zone} with health {hero.health}, {hero.xp} XP{power}{cards}"


def action(game: Facts, taken: Action) -> str:
    tool = f" with {taken.card}" if taken.card else ""
    match taken.kind:
        case "move":
            return f"moves to {taken.zone}{tool}"
        case "attack":
            power = f", spending {taken.power} Power" if taken.power else ""
            return f"attacks {taken.zone} ({crowd(game.enemies_in(taken.zone or ''))}){tool}{power}"
        case "open-door":
            return f"tries the door to {taken.zone}{tool}"
        case "trade":
            return f"trades with {taken.hero}"
        case "reload" | "rescue" | "collect":
            return f"{taken.kind}s {taken.card or 'a face-down card'}"
        case "use":
            return f"uses {taken.ability} ({taken.effect}){_targets(taken)}"
        case "mission" | "house-rule":
            return f"takes the action '{taken.name}'{_targets(taken)}"
        case "end-turn":
            left = game.hero().actions
            return f"ends the turn, with {counted(left, 'action')} unused" if left else ""
    return _ACTIONS[taken.kind]


def _targets(taken: Action) -> str:
    whom = taken.hero or taken.enemy or taken.card
    return "".join(f" {word} {what}" for word, what in [("on", whom), ("at", taken.zone), ("to", taken.to)] if what)


def choice(topic: str, chosen: Action) -> str:
    if topic == "trade" and chosen.card:
        return f"{chosen.kind}s {chosen.card}"
    if topic == "starting-card":
        return f"{chosen.hero} takes {chosen.card}"
    if topic == "reaction" and chosen.kind == "pay-power":
        return "Power is paid to avoid a wound"
    return f"{chosen.card} is given up" if topic == "sacrifice" and chosen.card else ""


def roll(hero: str | None, purpose: str, dice: list[int], needs: int) -> str:
    faces = " ".join(map(str, dice)) or "no dice"
    if purpose == "house-rule":
        return f"a house rule rolls {faces}"
    verb = {"attack": "rolls", "door": "rolls", "re-roll": "re-rolls", "armor": f"{hero}'s armor rolls"}
    return f"{verb.get(purpose, f'{purpose} roll')} {faces} ({needs}+)"


def event(game: Facts, told: Event) -> str:
    who = "" if told.hero in (None, game.active) else f"{told.hero} "
    figures = f"{told.amount} {told.subject}"
    match told.kind:
        case "spawn-card":
            line = game.spawn_card(told.subject or "").lines[told.amount]
            return f"card for {told.zone} at {LEVELS[told.amount].title()}: {_spawn_line(line)}"
        case "enemy-killed":
            return f"{who}kills {figures}" if told.hero else f"{figures} killed in {told.zone}"
        case "split":
            return f"{told.subject} split at {told.zone}" + f", adding {told.amount}" * bool(told.amount)
        case "zone-entered" if who:
            return f"{who}to {told.zone}"
        case "game-over":
            return f"GAME OVER: {game.outcome} ({told.subject})"
    fields = {"hero": told.hero, "zone": told.zone, "subject": told.subject, "amount": told.amount}
    return _EVENTS.get(told.kind, "").format(who=who, figures=figures, wounds=counted(told.amount, "wound"), **fields)


def _spawn_line(line: SpawnLine) -> str:
    figures = f"{line.count} {line.enemy}"
    return {
        "nothing": "nothing",
        "spawn": figures,
        "rush": f"{figures} in a rush",
        "double": "double spawn",
        "boss": "a boss" + f" with {figures}" * bool(line.count),
    }.get(line.type, f"{line.enemy} {line.type}".strip())
