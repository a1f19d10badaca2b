"""The columns that a game fills in, each with its type and meaning. A value that does not apply is None."""

from typing import Any

Columns = dict[str, tuple[Any, str]]

GAME_COLUMNS: Columns = {
    "heroes": (list[str], "The line-up, in seat order."),
    "team": (str, "The same heroes as one text, in order of id, such as `ann,silas`: to group by, or to write to CSV."),
    "won": (bool, "Whether the outcome is `win`."),
    "outcome": (str, "`win`, `loss`, or `timeout` when a safety cap stopped the game."),
    "reason": (str, "Why it ended."),
    "rounds": (int, "The round in which it ended."),
    "decisions": (int, "Actions applied."),
    "deaths": (int, "Heroes who died."),
    "first_death_round": (int, "The round in which the first did."),
    "death_cause": (str, "As in `heroes`: for the death that ended the game as `hero-died`, or else for the first."),
    "killer": (str, "As in `heroes`, for the same death."),
    "kills": (int, "Enemies killed."),
    "wounds": (int, "Wounds that heroes took."),
    "top_level": (int, "The highest level that a hero reached: 0 is Blue and 3 is Red."),
    "peak_enemies": (int, "The most enemies on the board at the end of a round."),
    "objectives": (int, "Objectives taken."),
    "first_turned": (str, "The color of the first face-down objective that was taken."),
    "cards_found": (int, "Cards that heroes gained after setup."),
    "escapes": (int, "Necromancers who escaped."),
    "rescues": (int, "Different bystanders rescued."),
    "goal_rounds": (list[int], "For each goal, the round in which it was first met."),
    "stopped_at": (int, "The goal, from 0, that was next to meet at the end: by stage, with exits last."),
    "arrivals": (list[str], "The enemy types that spawned."),
    "arrival_rounds": (list[int], "The round in which each of those first did."),
}

HERO_COLUMNS: Columns = {
    "seat": (int, "From 0."),
    "hero": (str, "The hero's id."),
    "xp": (int, "XP at the end."),
    "level": (int, "0 is Blue and 3 is Red."),
    "kills": (int, "Enemies killed."),
    "wounds": (int, "Wounds taken, healed ones too."),
    "exited": (bool, "Left by the exit."),
    "death_round": (int, "The round of the hero's death."),
    "death_zone": (str, "Where it happened."),
    "death_cause": (str, "How: one of the [causes of death](why-we-lose.md#causes-of-death)."),
    "killer": (
        str,
        "The enemy type that dealt most of the fatal attack's wounds, or the hero who shot or lit the fire.",
    ),
    "skills": (list[str], "Skills, in the order gained."),
    "cards": (list[str], "Cards held at the end."),
}

ROUND_COLUMNS: Columns = {
    "round": (int, "From 1. The figures are those at its end, or at the end of the game."),
    "danger_level": (int, "0 is Blue and 3 is Red."),
    "enemies": (int, "Enemies on the board."),
    "heroes_alive": (int, "Heroes alive, on the board or off it."),
    "spawn_tokens": (int, "Active spawn tokens."),
    "objectives": (int, "Objectives taken so far."),
}

USAGE_COLUMNS: Columns = {
    "group": (
        str,
        (
            "`card` and `skill` (put to use), `found` and `learnt` (gained), `spawn-card`, `enemy`, `action`, `roll` "
            "or `event`."
        ),
    ),
    "item": (str, "Its id."),
    "offered": (int, "Choices in which it was an option; 0 for what nobody chooses, such as a passive skill."),
    "used": (int, "Times that it came into play."),
}
