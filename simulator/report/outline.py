"""The order of a report: the mission and the answer, then why, then what to change, and the method last."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from simulator import plots
from simulator.analysis.answer import Answer, AnswerFromGames
from simulator.analysis.questions.comparison import Comparison
from simulator.analysis.questions.difficulty import Difficulty
from simulator.analysis.questions.lineups import Lineups
from simulator.analysis.questions.odds import Odds
from simulator.analysis.questions.sensitivity import Sensitivity
from simulator.analysis.questions.suggestions import Suggestions
from simulator.analysis.questions.tuning import TunedSettings, Tuning
from simulator.analysis.statistics.estimates import ABOVE_ZERO, BELOW_ZERO
from simulator.analysis.wording.figures import listed
from simulator.analysis.wording.printed import capitalized, respelling
from simulator.batch.cells.cell import Label
from simulator.batch.cells.commands import command
from simulator.batch.cells.variants import BASELINE
from simulator.batch.notes import conditions_sentence, hero_count_sentence
from simulator.errors import InputError
from simulator.model.scenario import Scenario
from simulator.report.basis import basis_section, caveats
from simulator.report.mission_sheet import setup_lists
from simulator.report.parts import Chart, Section
from simulator.report.quests import Quests, as_meant, byline, map_of, scenario_of
from simulator.report.typical import typical_games


def outline(answers: Sequence[Answer], with_pages: bool) -> list[Section]:
    """The first section has no title. It follows the report's."""
    runs = [answer.results for answer in answers if isinstance(answer, AnswerFromGames)]
    note = " ".join(filter(None, [*caveats(runs), hero_count_sentence([it for run in runs for it in run.labels])]))
    difficulties = [answer for answer in answers if isinstance(answer, Difficulty)]
    others = [answer for answer in answers if not isinstance(answer, Difficulty)]
    for answer in difficulties:
        with suppress(InputError):  # a run with no variants
            others.append(Comparison(answer.results))
    if difficulties:
        changes = [_section(it) for it in others if isinstance(it, Tuning | Comparison)]
        sections = _on_missions([Quests(answer) for answer in difficulties], note, changes, with_pages)
        sections += [_section(it) for it in others if not isinstance(it, Tuning | Comparison)]
    else:
        first, *rest = map(_section, others)
        told = 3
        opening = Section("", first.paragraphs[:told], note)
        if isinstance(others[0], Suggestions) and others[0].options > 1:
            told -= 1  # so that the options stand together
        if scenario := _only_mission(answers):
            opening = replace(opening, charts=[map_of(scenario)], lists=setup_lists(scenario))
        sections = [opening, replace(first, paragraphs=first.paragraphs[told:]), *rest]
    for names in (answer.names for answer in answers if isinstance(answer, AnswerFromGames)):
        sections = [_worded(section, names.worded) for section in sections]
    notes = [text for answer in others if isinstance(answer, Comparison) for text in answer.method_notes]
    method = [basis_section(runs, difficulties, notes)] if runs else []
    return [section for section in sections + method if section]


def byline_of(answers: Sequence[Answer]) -> str:
    """For a report on one mission."""
    for answer in answers:
        if isinstance(answer, Difficulty):
            quests = Quests(answer)
            return byline(scenario_of(quests.usual)) if len(quests.labels) == 1 else ""
    scenario = _only_mission(answers)
    return byline(scenario) if scenario else ""


def _worded(section: Section, worded: Callable[[str], str]) -> Section:
    """Readers of a report did not type its settings. Commands and the method keep them as typed."""

    def sentence(text: str) -> str:
        return text if (told := worded(text)) == text else capitalized(told)

    return replace(
        section,
        answer=[*map(sentence, section.answer)],
        note=sentence(section.note),
        paragraphs=[*map(sentence, section.paragraphs)],
        tables=[table._replace(rows=[[*map(worded, row)] for row in table.rows]) for table in section.tables],
    )


def _only_mission(answers: Sequence[Answer]) -> Scenario | None:
    """As the first run played it unchanged, if the runs are all on one mission."""
    runs = [answer.results for answer in answers if isinstance(answer, AnswerFromGames)]
    if len({label.mission for run in runs for label in run.labels}) != 1:
        return None
    cells = [(run, label) for run in runs for label in run.labels if label.variant == BASELINE]
    if not cells:  # a tuning confirms only the settings that it chose
        return next((answer.unchanged for answer in answers if isinstance(answer, TunedSettings)), None)
    first = cells[0][0]
    return first.scenario(as_meant([label for run, label in cells if run is first]))


def _on_missions(parts: Sequence[Quests], note: str, changes: Sequence[Section], with_pages: bool) -> list[Section]:
    """A later answer on the missions of the first adds only its win rates."""
    first, *later = parts
    told = {label.mission for label in first.labels}
    again = [quests for quests in later if {label.mission for label in quests.labels} <= told]
    sections = [first.opening(f"{conditions_sentence(first.answer.conditions)} {note}".strip()), first.why(), *changes]
    if len(told) == 1 and not changes:
        sections.append(_how_to_tune(first.labels[0]))
    sections += [first.for_whom(), *(quests.other_setups() for quests in again), *_in_play(first, with_pages)]
    for quests in later:
        if quests not in again:
            opening = replace(quests.opening(conditions_sentence(quests.answer.conditions)), title=_names(quests))
            sections += [opening, quests.why(), quests.for_whom(), *_in_play(quests, with_pages)]
    return sections


def _in_play(quests: Quests, with_pages: bool) -> list[Section]:
    return [quests.course(), *quests.chapters(), *typical_games(quests.closest, with_pages)]


def _names(quests: Quests) -> str:
    return listed(quests.usual.names.part({"mission": label.mission}, "mission") for label in quests.labels)


def _how_to_tune(label: Label) -> Section:
    own = label.flags
    flags = {
        "heroes": label.lineup,
        "strategy": own.strategy,
        "rules": own.rules,
        "set": own.settings,
        "pool": own.pool,
    }
    advice = (
        "No change has been tried yet. With the win rate that you want as its target, this command looks for the "
        "smallest edits that reach it, and puts them here:"
    )
    return Section(
        "What to change", paragraphs=[advice], commands=[command("report", [own.mission], flags | {"target": 0.6})]
    )


def _section(answer: Answer) -> Section:
    """A table is left out where a chart shows the same figures."""
    tables = [table for table in answer.text_tables() if table.rows]
    match answer:
        case Comparison() if answer.of_versions:
            charts = [Chart.of(plots.differences, answer), Chart.of(plots.versions, answer)]
            title, tables = "What the versions do", tables[2:]
        case Suggestions():
            changed = [
                n
                for n in range(1, answer.options + 1)
                if any(old.map != new.map for old, new, _ in answer.scenarios(n))
            ]
            charts = [Chart.of(plots.tuning, answer), *(Chart.of(plots.edits, answer, option=n) for n in changed)]
            title, tables = "What to change", []
        case Comparison():
            title, charts, tables = "What the changes do", [Chart.of(plots.differences, answer)], tables[1:]
        case Tuning():
            title, charts, tables = "What to change", [Chart.of(plots.tuning, answer)], []
        case Lineups():
            drawn = [plots.teams, plots.contributions, *[plots.synergies] * (len(answer.synergies) > 0)]
            drawn += [plots.heroes_by_mission] * (len(answer.missions) > 1)
            title, charts, tables = "Which team", [Chart.of(plot, answer) for plot in drawn], []
        case Sensitivity():  # a tornado of swings that could all be luck would only rank noise
            telling = len(answer.swings.filter(ABOVE_ZERO | BELOW_ZERO)) > 0
            title, charts, tables = "How far to trust it", [Chart.of(plots.tornado, answer)] * telling, []
        case Odds():
            title, charts, tables = "Which weapon", [Chart.of(plots.kills, answer)], tables[1:]
        case _:
            title, charts = type(answer).__name__, []
    shown_above = hero_count_sentence(answer.results.labels) if isinstance(answer, AnswerFromGames) else ""
    elsewhere = [shown_above, *(answer.method_notes if isinstance(answer, Comparison) else [])]
    lines = [line for line in answer.verdict.splitlines() if line not in elsewhere]
    if isinstance(answer, Odds):
        lines = list(map(respelling(answer._street.scenario), lines))
    return Section(title, paragraphs=lines, charts=charts, tables=tables)
