"""A mission's goals in words."""

from collections import Counter

from simulator.analysis.wording.figures import counted, listed
from simulator.analysis.wording.printed import enemies_text, places_text, printed_name, spaced
from simulator.model.scenario import Scenario
from simulator.model.script import Condition
from simulator.model.value import NONE, RANKS


def goal_text(scenario: Scenario, goal: Condition) -> str:
    """The name that its author gave it, or else what it asks."""
    # A negated `clear` has words of its own, to spare the reader a double negative.
    return goal.name or ("do not " if goal.negate and goal.type != "clear" else "") + _demand(scenario, goal)


def _demand(scenario: Scenario, goal: Condition) -> str:
    zones = places_text(scenario, goal.zones, 3, "or" if goal.type in ("occupy", "event") else "and")
    where = f" in {zones}" if zones else ""
    held = Counter(printed_name(scenario, card) for card in goal.cards)
    cards = listed(card if count == 1 else f"{card} ×{count}" for card, count in held.items())
    enemy = printed_name(scenario, goal.enemy or "enemy")
    enemies = enemies_text(scenario, goal.enemy, goal.count)
    crowd = {
        "self": "the hero",
        "all": "every hero",
        "living": "every living hero",
        "any": counted(max(goal.count, 1), "hero"),
    }
    who = enemies if goal.who == "enemies" else crowd.get(goal.who) or printed_name(scenario, goal.who)
    match goal.type:
        case "take-objectives":
            objective = f"{goal.color} objective".strip()
            return f"take {counted(goal.count, objective) if goal.count else 'every ' + objective}{where}"
        case "kill":
            return f"kill {enemies}"
        case "reach-exit":
            return (
                f"get {who} out"
                + f" at {RANKS[goal.level].title()}" * bool(goal.level)
                + (f" with {cards}" if cards else "")
            )
        case "reach-level":
            return f"get {who} to {RANKS[goal.level].title()}"
        case "rescue" if goal.per_hero and not cards:
            return f"rescue {counted(max(goal.count, 1), 'bystander')} for each hero"
        case "rescue":
            return f"rescue {cards or (counted(goal.count, 'bystander') if goal.count else 'every bystander')}"
        case "survive":
            return f"survive {counted(goal.count, 'round')}"
        case "hold":
            return f"hold {cards}"
        case "occupy":
            return f"have {who}{where}" + (" with no enemy there" if goal.clear else "")
        case "clear":
            return (
                f"leave {'some' if goal.negate else 'no'} {enemy}{where}"
                + " once the spawn deck is used up" * goal.reserve
            )
        case "spawns" if goal.color:
            return f"have a {goal.color} spawn token{where}"
        case "spawns":
            bound = f"at most {goal.count} outside" if goal.outside else f"at least {goal.count}"
            return f"gather spawn tokens{where} ({bound})"
        case "indoors":
            return "be indoors"
        case "round" if goal.most == NONE:
            return f"reach round {goal.count}"
    if not goal.event:
        bounds = [f"at least {goal.count}"] * bool(goal.count) + [f"at most {goal.most}"] * (goal.most != NONE)
        return f"have {measure_text(scenario, goal)}: {' and '.join(bounds)}"
    times = f" ({goal.count} times)" if goal.count > 1 else ""
    subject = printed_name(scenario, goal.subject)
    return (subject if goal.event == "mission-action" and subject else f"{spaced(goal.event)} {subject}").strip() + (
        where + times
    )


def measure_text(scenario: Scenario, measure: Condition) -> str:
    """What a condition counts, such as `walkers within range 1`."""
    near = f" within range {measure.range}" if measure.range else " in the hero's zone"
    kinds = {
        "enemies": enemies_text(scenario, measure.enemy) + near,
        "friends": f"other heroes{near}",
        "cards": f"{printed_name(scenario, measure.card)} cards".strip(),
        "carrying": f"{measure.color} objectives carried".strip(),
        "counter": spaced(measure.counter),
        "noise": "noise tokens",
        "spawns": "spawn tokens",
        "kill": f"{enemies_text(scenario, measure.enemy)} killed",
        "take-objectives": f"{measure.color} objectives taken".strip(),
        "round": "rounds begun",
        "xp": "XP",
        "power": "Power",
    }
    where = f" in {places_text(scenario, measure.zones, 3)}" if measure.zones else ""
    return kinds.get(measure.type, spaced(measure.type)) + where
