"""A game's actions and events in words. An empty phrase is not worth telling."""

from collections.abc import Mapping

from simulator.analysis.wording.endings import CAUSES
from simulator.analysis.wording.figures import counted
from simulator.games.registry import SPAWN_RULES
from simulator.model.value import LEVELS
from simulator.play import Action, Event, Facts
from simulator.play.reading.status import HeroSheet

# Filled in from the Event's fields, and from `figures`, `wounds` and `who`.
_EVENTS = {
    "objective-taken": "it is {subject}",
    "door-opened": "a door opens at {zone}",
    "door-shut": "a door shuts at {zone}",
    "objective-discarded": "{who}gives up a {subject} objective",
    "hero-joined": "{hero} joins in {zone}",
    "deck-empty": "the {subject} deck runs out",
    "spawn-moved": "a spawn token moves to {zone}",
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
    "horde-grew": "{figures} set aside for the horde",
    "horde-lent": "{figures} taken from the horde",
    "wall-broken": "{subject} breaks through into {zone}",
    "friendly-fire": "FRIENDLY FIRE: {amount} hit",
    "wounded": "{hero} takes {wounds}",
    "hero-left": "{who}leaves by the exit",
    "bystander-revealed": "{subject} is found in {zone}",
    "bystander-moved": "{subject} to {zone}",
    "bystander-died": "{subject} DIES in {zone}",
    "spawn-woken": "the spawn token in {zone} wakes",
    "spawn-removed": "a spawn token leaves {zone}",
    "house-rule": "{subject}",
}


def crowd(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {enemy}" for enemy, count in counts.items())


def standing(hero: HeroSheet) -> str:
    power = f", {hero.power} Power" if hero.power else ""
    slots = {"holds": hero.hands, "wears": [hero.body] if hero.body else [], "carries": hero.backpack}
    cards = "".join(f"; {verb} {', '.join(held)}" for verb, held in slots.items() if held)
    return f"starts in {hero.zone} with health {hero.health}, {hero.xp} XP{power}{cards}"


def choice(topic: str, chosen: Action) -> str:
    if topic == "trade" and chosen.card:
        return f"{chosen.kind}s {chosen.card}"
    if topic == "starting-card":
        return f"{chosen.hero} takes {chosen.card}"
    if topic == "reaction" and chosen.kind == "pay-power":
        return "Power is paid to avoid a wound"
    return f"{chosen.card} is given up" if topic == "sacrifice" and chosen.card else ""


def death(hero: str, zone: str, cause: str, killer: str) -> str:
    return f"{hero} DIES in {zone}, {CAUSES[cause]}" + f" ({killer})" * bool(killer)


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
            return f"card for {told.zone} at {LEVELS[told.amount].title()}: {SPAWN_RULES[line.type]().words(line)}"
        case "enemy-killed":
            return f"{who}kills {figures}" if told.hero else f"{figures} killed in {told.zone}"
        case "split":
            return f"{told.subject} split at {told.zone}" + f", adding {told.amount}" * bool(told.amount)
        case "zone-entered" if who:
            return f"{who}to {told.zone}"
        case "trigger":
            return f"trigger {told.amount + 1} fires"
        case "counter-changed":
            return f"{told.subject} is {game.counters[told.subject or '']}"
    fields = {"hero": told.hero, "zone": told.zone, "subject": told.subject, "amount": told.amount}
    return _EVENTS.get(told.kind, "").format(who=who, figures=figures, wounds=counted(told.amount, "wound"), **fields)
