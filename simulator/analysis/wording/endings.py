"""How a game was lost, in words."""

from typing import Final

from simulator.analysis.wording.printed import enemies_text, printed_name, spaced
from simulator.analysis.wording.special_rules import conditions_text
from simulator.core.rules import deaths
from simulator.model.scenario import Scenario

# Each follows "a hero dies".
CAUSES: Final = {
    deaths.ACTIVATION: "in the enemies' ordinary activation",
    deaths.EXTRA_ACTIVATION: "in an extra activation from a spawn card",
    deaths.RUSH: "in a rush from a spawn card",
    deaths.SHORTAGE: "when the box runs out of miniatures",
    deaths.LURE: "after luring enemies",
    deaths.RIPOSTE: "of a riposte",
    deaths.AMBUSH: "in an ambush",
    deaths.FRIENDLY_FIRE: "of friendly fire",
    deaths.FIRE: "in a fire that the heroes lit",
    deaths.EFFECT: "of a special rule or a card",
}
BY_HEROES: Final = (deaths.FRIENDLY_FIRE, deaths.FIRE)  # the causes whose killer is a hero

_DEATHS: Final = {
    "hero-died": "a hero dies",
    "all-heroes-dead": "every hero dies",
    "nobody-left": "no hero is left on the board",
}
_OTHERS: Final = {
    "goals-met": "every goal is met",
    "deadline": "time runs out",
    "bystander-died": "a bystander who is needed dies",
    "round-cap": "the game reaches the limit on rounds",
    "chain-cap": "rules set each other off without end",
    "piece-cap": "pieces are added without end",
}


def fatal_reasons(scenario: Scenario) -> list[str]:
    """The reasons for a loss that come down to heroes dying."""
    return [*_DEATHS, *(loss.name or loss.type for loss in scenario.losses if loss.event == "hero-died")]


def reason_text(scenario: Scenario, reason: str) -> str:
    """A game's `reason`, such as `time runs out`. A name that an author gave it follows in brackets."""
    for enemy in scenario.enemies:
        if reason == f"{enemy.id}-escaped":
            return f"{enemies_text(scenario, enemy.id, 1)} escapes with too many spawn tokens out"
    if known := _DEATHS.get(reason) or _OTHERS.get(reason):
        return known
    if losses := [loss for loss in scenario.losses if reason == (loss.name or loss.type)]:
        terms = " or ".join(conditions_text(scenario, [loss]) for loss in losses)
        return terms + f" ({spaced(reason)})" * bool(losses[0].name)
    return f"a house rule ends the game ({spaced(reason)})"


def ending_text(scenario: Scenario, reason: str, cause: str | None) -> str:
    """With the cause of the death behind it, if there is one: `a hero dies of friendly fire`."""
    if cause is None:
        return reason_text(scenario, reason)
    text = reason_text(scenario, reason)
    if text.partition(" (")[0] == (one := _DEATHS["hero-died"]):
        return f"{one} {CAUSES[cause]}{text.removeprefix(one)}"
    link = "the first" if reason == "all-heroes-dead" else "after a death"
    return f"{text}, {link} {CAUSES[cause]}"


def death_text(scenario: Scenario, hero: str, cause: str, killer: str) -> str:
    """`Ann dies in an ambush (Catwoman)`."""
    name = printed_name(scenario, killer) if cause in BY_HEROES else enemies_text(scenario, killer)
    return f"{printed_name(scenario, hero)} dies {CAUSES[cause]}" + (f" ({name})" if killer else "")
