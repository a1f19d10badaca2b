"""Missions: a map with goals, losses, triggers and actions."""

from hypothesis import assume
from hypothesis import strategies as st

from simulator.model.script import EVENTS
from simulator.model.value import LEVELS
from simulator.testing.generators.boards import cells_of, maps
from simulator.testing.generators.common import COLORS, Table, box_of, cards_of, few, loads, one_from, table, words_of

_COUNT = st.integers(1, 3)
_OF_A_HERO = ("enemies", "friends", "cards", "carrying", "wounds", "xp")


@st.composite
def missions(draw: st.DrawFn, game: str, boards: st.SearchStrategy[Table] | None = None) -> Table:
    """A mission in the file's shape, on one of `boards` or on any small map. It loads, but may be unwinnable."""
    board = draw(maps(game) if boards is None else boards)
    cell = one_from(cells_of(board))
    conditions = _conditions(game, cell)
    effects = few(_consequences(game, cell, [door["at"] for door in board.get("doors", ())]), 2, 1)
    events = words_of(game, "events", EVENTS)
    triggers = table(
        {"event": one_from(events), "effects": effects, "times": _COUNT},
        chance=st.just(0.5),
        once_each=one_from(["action", "turn", "round"]),
        **{"if": few(conditions, 1)},
    )
    payments = one_from(["any", {"objective": "any"}, {"counter": "tally"}])
    actions = table(
        {"name": "ritual", "effects": effects},
        at=cell,
        times=_COUNT,
        pay=payments,
        roll=st.just(4),
        range=st.just("0-2"),
        **{"if": few(conditions, 1)},
    )
    mission = {
        "game": game,
        "map": board,
        # The first goal keeps the game from being won at setup.
        "goals": [{"type": "survive", "rounds": draw(st.integers(2, 6))}, *draw(few(conditions))],
        "losses": draw(few(table({"type": "event", "event": one_from(events[5:]), "count": st.integers(3, 9)}), 1)),
        "triggers": draw(few(triggers)),
        "actions": draw(few(actions, 1)),
        "barred": draw(few(table({"at": cell}, until=conditions), 1)),
        "deadline": draw(st.integers(6, 12)),
    }
    mission = {key: value for key, value in mission.items() if value}
    assume(loads(mission))
    return mission


def _conditions(game: str, cell: st.SearchStrategy[str]) -> st.SearchStrategy[Table]:
    enemy = one_from(box_of(game).enemies)
    who = one_from(["any", "all", "living"])
    kinds = [
        table({"type": "take-objectives"}, color=COLORS, count=_COUNT),
        table({"type": "kill"}, enemy=enemy, count=_COUNT),
        table({"type": "reach-exit"}, who=who),
        table({"type": "reach-level", "level": one_from(LEVELS[1:])}, who=who),
        table({"type": "hold", "cards": few(one_from(cards_of(game, "equipment")), 2, 1)}, stays_met=st.just(True)),
        table({"type": "occupy", "at": cell}, who=who, at_round_end=st.just(True)),
        table({"type": "clear"}, at=cell, enemy=enemy, negate=st.just(True)),
        table({"type": "spawns", "at": cell}, outside=st.just(True)),
        table({"type": "event", "event": one_from(words_of(game, "events", EVENTS))}, count=_COUNT),
        table({"type": "counter", "counter": "tally"}, count=_COUNT),
        table({"type": one_from(_OF_A_HERO)}, who=who, most=_COUNT),
    ]
    return st.one_of(*kinds, *[table({"type": "rescue"}, count=_COUNT)] * bool(cards_of(game, "bystander")))


def _consequences(game: str, cell: st.SearchStrategy[str], doors: list[str]) -> st.SearchStrategy[Table]:
    card = one_from(cards_of(game, "equipment", "bystander"))
    tokens = ["place-noise", "place-objective", "place-bile", "draw-spawn", "add-spawn", "wake-spawn", "remove-spawn"]
    gains = words_of(game, "results", ["give-xp", "give-power", "heal", "wound"])
    kinds = [
        table({"type": one_from(gains), "who": "living"}, count=_COUNT, per=one_from(_OF_A_HERO)),
        table({"type": one_from(["discard-card", "discard-objective"]), "who": "living"}, count=_COUNT),
        table({"type": "give-skill", "who": "living", "level": one_from(LEVELS)}),
        table({"type": one_from(["add-counter", "set-counter"]), "counter": "tally"}, count=_COUNT),
        table({"type": "add-hero", "at": cell}),
        table({"type": "spawn-step"}),
        table({"type": "give-card", "who": "living", "card": card}),
        table(
            {
                "type": "give-card",
                "who": "living",
                "deck": one_from(words_of(game, "decks", ["equipment", "vault", "trait"])),
            },
            choose=st.just(True),
        ),
        table({"type": one_from(words_of(game, "results", tokens)), "at": cell}),
        table({"type": "place-enemy", "at": cell, "enemy": one_from(box_of(game).enemies)}, count=_COUNT),
        table({"type": "place-card", "at": cell, "deck": one_from(["equipment", "bystander"])}),
        table({"type": "move-spawn", "at": cell, "to": cell}),
        table({"type": "edit-deck", "card": card, "count": one_from([1, -1])}),
    ]
    if doors:
        kinds.append(
            table({"type": one_from(["open-door", "unlock-door", "shut-door", "lock-door"]), "doors": one_from(doors)})
        )
    return st.one_of(kinds)
