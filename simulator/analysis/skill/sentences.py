"""What the levels of skill show, in words."""

from collections.abc import Mapping, Sequence
from typing import Final

from simulator.analysis.skill.levels import MOST_SKILL, SKILLS
from simulator.analysis.skill.log import Log
from simulator.analysis.skill.reference import Quest, agreement, reference
from simulator.analysis.wording.figures import Row, counted, listed, percent
from simulator.games.registry import GAMES

NOT_CHECKED: Final = "This way of judging a table has been checked on bots' logs only, never on people."
NOT_PLACED: Final = (
    "To say how hard and how long this is beside the printed quests, more games are needed: ask with --skill-games 100."
)


def plays_like(row: Row, peers: Sequence[Quest]) -> str:
    by_name = {quest.name: quest for quest in peers}
    easier, harder = by_name.get(row["easier"]), by_name.get(row["harder"])
    score = f"{row['difficulty']:.0f} ({row['low']:.0f} to {row['high']:.0f}) on a scale of difficulty from 0 to 100"
    if row["difficulty"] in (0, 100):
        return f"Bots of every skill {'lost' if row['difficulty'] else 'won'} every game: it is {score}."
    if easier and harder and easier.label == harder.label:
        return f"It plays between {easier.name} and {harder.name}, both {_label(easier)}: {score}."
    if easier and harder:
        return f"It plays between {_labelled(easier)} and {_labelled(harder)}: {score}."
    if nearest := easier or harder:
        among = "our stand-in missions" if nearest.stand_in else "the printed quests"
        return f"It plays at the {'hard' if easier else 'easy'} end of {among}, next to {_labelled(nearest)}: {score}."
    return f"It is {score}."


def clear_bounds(row: Row, peers: Sequence[Quest]) -> str:
    by_name = {quest.name: quest for quest in peers}
    sides = [("harder", by_name.get(row["clearly_easier"])), ("easier", by_name.get(row["clearly_harder"]))]
    parts = [f"clearly {word} than {_labelled(quest)}" for word, quest in sides if quest]
    return f"Allowing for luck, it is {' and '.join(parts)}." if parts else ""


def labels_note(peers: Sequence[Quest]) -> str:
    """How far a neighbour's label can be trusted."""
    right, pairs = agreement(peers)
    if pairs:
        return (
            f"Printed labels are a loose guide: of {pairs} pairs of quests with different labels, "
            f"this scale puts {right} ({percent(right / pairs)}) in the labels' order, and chance would put half."
        )
    return "The missions that it is placed among are our stand-ins, whose labels were set with the bots." * bool(peers)


def scale_note() -> str:
    skills = listed(map(str, SKILLS))
    return (
        f"Difficulty is the games lost in 100 by bots of skill {skills}, where 0 is a first game and {MOST_SKILL} is "
        "our best bot. Each shipped mission is placed with its own number of heroes."
    )


def minutes(by_outcome: Mapping[str, Row], yours: bool) -> str:
    win, loss, table = by_outcome.get("win"), by_outcome.get("loss"), " your table" * yours
    if not (row := win or loss):
        return ""
    start = f"A {'win' if win else 'loss'} takes{table} about {round_minutes(row['minutes'])} minutes"
    shortest, longest = round_minutes(row["p10"]), round_minutes(row["p90"])
    end = f" A loss takes about {round_minutes(loss['minutes'])}." if win and loss else ""
    return f"{start}; four in five take {shortest} to {longest}.{end}"


def minutes_note(unprinted: Sequence[str], skill: Row | None) -> str:
    fit = reference().calibration
    text = (
        f"Minutes are fitted to {fit.quests} printed times, and miss one that is left out by {fit.error:.0f} on "
        f"average; always guessing the mean misses by {fit.error_of_mean:.0f}."
    )
    if unprinted:
        text += f" None of them is for {listed(GAMES[game].title for game in unprinted)}, so its ranges are wider."
    if skill and skill["timed"]:
        text += f" Going by {counted(skill['timed'], 'timed game')}, you take {skill['pace']:.1f} times as long."
    return text


def your_chance(row: Row) -> str:
    record = f" Your log has {counted(row['played'], 'game')} of it, with {counted(row['won'], 'win')}."
    return f"Your table's chance to win is about {chance_figures(row)}.{record if row['played'] else ''}"


def your_skill(row: Row) -> str:
    return (
        f"With {counted(row['wins'], 'win')} in {counted(row['games'], 'game')}, your table plays at skill "
        f"{row['skill']:.1f} ({row['low']:.1f} to {row['high']:.1f}), where 0 is a first game, 1 the novice bot, "
        "2 the tactician and 3 the planner."
    )


def log_notes(log: Log, lacking: Sequence[str], conditions: str) -> list[str]:
    """All that was assumed of the log."""
    notes = []
    if log.unfinished:
        notes.append(f"Left out of the log: {counted(log.unfinished, 'row')} with no result.")
    if log.without_heroes:
        games = counted(log.without_heroes, "game")
        notes.append(f"The log gives no number of heroes for {games}, so the quest's own number was taken.")
    if lacking:
        titles = listed(GAMES[game].title for game in lacking)
        notes.append(f"The log has no game of {titles}, so your skill is taken to carry over, with a wider interval.")
    if conditions:
        notes.append("The logged games are taken as their files and the log's packs column have them, with no more.")
    return notes


def chance_figures(row: Row) -> str:
    return f"{percent(row['win_rate'])} ({percent(row['low'])} to {percent(row['high'])})"


def round_minutes(value: float) -> int:
    """No finer than they are known."""
    return max(5, 5 * round(value / 5))


def _label(quest: Quest) -> str:
    return quest.label.title() + " stand-ins" * quest.stand_in


def _labelled(quest: Quest) -> str:
    return f"{quest.name} ({quest.label.title()}{', a stand-in' * quest.stand_in})"
