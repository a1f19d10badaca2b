"""A mission's goals in words."""

from collections import Counter

from simulator.analysis.wording.figures import counted, listed
from simulator.model.scenario import Scenario
from simulator.model.script import Condition
from simulator.model.value import NONE, RANKS


def goal_text(scenario: Scenario, goal: Condition) -> str:
    """The name that its author gave it, or else what it asks."""
    # A negated `clear` has words of its own, to spare the reader a double negative.
    return goal.name or ("do not " if goal.negate and goal.type != "clear" else "") + _demand(scenario, goal)


def _demand(scenario: Scenario, goal: Condition) -> str:
    zones = listed([scenario.map.zones[zone].name for zone in goal.zones], 3)
    where = f" in {zones}" if zones else ""
    cards = listed(card if count == 1 else f"{card} ×{count}" for card, count in Counter(goal.cards).items())
    enemy = goal.enemy or "enemy"
    enemies = counted(goal.count, enemy) if goal.count else f"every {enemy}"
    crowd = {"all": "every hero", "living": "every living hero", "any": counted(max(goal.count, 1), "hero")}
    who = enemies if goal.who == "enemies" else crowd.get(goal.who, goal.who)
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
            return f"leave {'some' if goal.negate else 'no'} {enemy}{where}"
        case "spawns" if goal.color:
            return f"have a {goal.color} spawn token{where}"
        case "spawns":
            bound = f"at most {goal.count} outside" if goal.outside else f"at least {goal.count}"
            return f"gather spawn tokens{where} ({bound})"
    if not goal.event:
        counted_thing = goal.counter or goal.card or goal.enemy or goal.type.replace("carrying", "objectives carried")
        bounds = [f"at least {goal.count}"] * bool(goal.count) + [f"at most {goal.most}"] * (goal.most != NONE)
        return f"have {counted_thing}{where}: {' and '.join(bounds)}"
    times = f" ({goal.count} times)" if goal.count > 1 else ""
    return " ".join(filter(None, [goal.event.replace("-", " "), goal.subject])) + where + times
