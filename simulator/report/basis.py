"""What a report rests on."""

import re
from collections.abc import Collection, Iterable, Sequence

from simulator.analysis.answer import TextTable
from simulator.analysis.experiments.changes import from_base_game, mixed_in
from simulator.analysis.questions.difficulty import Difficulty
from simulator.analysis.wording.figures import counted, listed
from simulator.analysis.wording.printed import printed_name, respelling, spaced
from simulator.analysis.wording.settings import key_words
from simulator.batch.cells.cell import Label
from simulator.batch.cells.variants import BASELINE
from simulator.batch.notes import stand_ins_by_table
from simulator.batch.results import Results
from simulator.core.map.board import has_towers
from simulator.games.registry import GAMES
from simulator.model.scenario import Scenario
from simulator.report.parts import Section


def caveats(runs: Sequence[Results]) -> list[str]:
    """What a reader must know before any figure."""
    if not runs:
        return []
    found = ["These are bots' win rates. No figures for human players exist to check them against."]
    tables = {table for run in runs for table in run.stand_ins}
    if tables:
        missions = " The stand-in missions were set with the bots and never play-tested." * ("mission" in tables)
        found.append(f"They rest on stand-ins: invented figures, where the printed ones are not known.{missions}")
    if any(run.scenario(label).source == "fan" for run in runs for label in run.labels):
        found.append("The maps and many cards come from fans' transcriptions, and may differ from the printed ones.")
    if any(has_towers(run.scenario(label).map) for run in runs for label in run.labels):
        found.append("The rules of towers are only partly known; `hordesim sensitivity` tries the other readings.")
    return found


def basis_section(runs: Sequence[Results], difficulties: Sequence[Difficulty], notes: Sequence[str]) -> Section:
    labels = [label for run in runs for label in run.labels]
    baselines = [(run, label) for run in runs for label in _baselines(run)]
    given = [text for _, label in baselines for text in (*label.flags.rules, *label.flags.settings)]
    facts = [
        ["Version", f"hordesim {_distinct(run.manifest.engine for run in runs)}"],
        ["Seed", _distinct(str(run.seed) for run in runs)],
        ["Bots", _distinct(label.strategy for label in labels)],
        ["Packs and settings", _distinct(given) or "none"],
        ["Heroes drawn from", _distinct(label.flags.pool or "the base box" for label in labels)],
    ]
    scenarios = {(label.mission, label.content_hash): run.scenario(label) for run, label in baselines}
    if packs := _distinct(pack for scenario in scenarios.values() for pack in mixed_in(scenario)):
        facts.append(["Expansions", packs])
    edits: dict[tuple[str, ...], list[str]] = {}
    for scenario in scenarios.values():
        for change in from_base_game(scenario):
            values = map(respelling(scenario), (change.before, change.after))
            edits.setdefault((scenario.name, key_words(scenario, change.path), *values), []).append(
                str(scenario.hero_count)
            )
    every = [run.scenario(label) for run in runs for label in {it.mission: it for it in run.labels}.values()]
    stand_ins = stand_ins_by_table(labels).items()
    tables = [
        TextTable("The run", ["fact", "value"], facts),
        TextTable(
            "Changes from the base game, by packs, settings and the missions themselves",
            ["mission", "what", "base game", "here", "with heroes"],
            [[*edit, _distinct(counts)] for edit, counts in edits.items()],
        ),
        TextTable(
            "Stand-ins, in whole or in part",
            ["kind", "names"],
            [[spaced(table), ", ".join(_named(every, key) for key in ids)] for table, ids in stand_ins],
        ),
    ]
    paragraphs = [
        "Ranges in brackets are 95% intervals. They cover the luck of the games played, and nothing else.",
        *dict.fromkeys(note for answer in difficulties for note in _notes(answer)),
        *dict.fromkeys(notes),
        *_remaking(runs),
    ]
    flags = {id(answer.results): answer.skill_flags for answer in difficulties}
    commands = list(dict.fromkeys(_report_command(run.command) + flags.get(id(run), "") for run in runs))
    return Section("Method", paragraphs=paragraphs, commands=commands, tables=[table for table in tables if table.rows])


def title_of(runs: Sequence[Results]) -> str:
    missions = {run.scenario(label).name: label.game for run in runs for label in run.labels}
    games = {name: game.title for name, game in GAMES.items()}
    return (
        listed(missions if len(missions) <= 3 else dict.fromkeys(games.get(game, game) for game in missions.values()))
        or "Odds"
    )


def _notes(answer: Difficulty) -> list[str]:
    notes = list(answer.skill_notes)
    if timeouts := int(answer.win_rates["timeouts"].sum()):
        notes.append(f"A safety cap stopped {counted(timeouts, 'game')}, counted here as not won.")
    if not set(answer.NEEDS.values()) <= set(answer.results.tables):
        notes.append("A run was made without --tables heroes,rounds, so some charts are missing.")
    return notes


def _named(scenarios: Collection[Scenario], key: str) -> str:
    names = [scenario.name if scenario.id == key else printed_name(scenario, key) for scenario in scenarios]
    return next((name for name in names if name != spaced(key)), spaced(key))


def _remaking(runs: Sequence[Results]) -> list[str]:
    """What leads in to the commands."""
    reasons = dict.fromkeys(filter(None, [run.manifest.other_engine() for run in runs]))
    if not reasons:
        return ["With this version, these commands play the same games again:"]
    return [
        *(f"A run here is from another version: {reason}." for reason in reasons),
        "Its changes from the base game are counted from the base game of today.",
        "Only the version that played a run gives its games. Under another, these commands may give other figures:",
    ]


def _baselines(run: Results) -> Sequence[Label]:
    """A tuning may have played only the settings that it chose, which then stand for them."""
    return [label for label in run.labels if label.variant == BASELINE] or run.labels


def _report_command(command: str) -> str:
    """`report` takes the flags of `run`, and picks its own tables."""
    return re.sub(r"(?s)^hordesim run (.*?)( --tables \S+)?$", r"hordesim report \1", command)


def _distinct(texts: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(texts))
