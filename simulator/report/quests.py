"""The sections that a Difficulty gives a report: on one mission in depth, or on several side by side."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

import polars as pl
from matplotlib.axes import Axes

from simulator import plots
from simulator.analysis.questions.difficulty import Difficulty
from simulator.analysis.skill.reference import PRINTED_ORDER
from simulator.analysis.wording.cell_names import varying
from simulator.analysis.wording.figures import Row, counted, games_text, listed, percent, share_words
from simulator.analysis.wording.printed import capitalized
from simulator.batch.cells.cell import Label
from simulator.batch.cells.variants import BASELINE
from simulator.batch.results import CELL_COLUMNS
from simulator.content import default_hero_count
from simulator.errors import InputError
from simulator.games.registry import GAMES
from simulator.model.scenario import Scenario
from simulator.plots.rate_grid import rate_grid
from simulator.plots.style import axes, styled
from simulator.report.mission_sheet import setup_lists
from simulator.report.parts import Chart, Section

MOST_CHAPTERS: Final = 40  # each has a map to draw


class Quests:
    """Each mission is told as it is meant to be played: unchanged, by the first bot, with its usual heroes."""

    def __init__(self, answer: Difficulty) -> None:
        self.answer = answer
        played = set(answer.win_rates.select(CELL_COLUMNS).iter_rows())
        labels = [it for it in answer.results.labels if tuple(getattr(it, key) for key in CELL_COLUMNS) in played]
        self.labels = [
            as_meant([label for label in labels if label.mission == mission])
            for mission in dict.fromkeys(label.mission for label in labels)
        ]
        self.usual = answer.among(self.labels)
        self.each = [answer.among([label]) for label in self.labels] if len(self.labels) > 1 else [self.usual]

    @property
    def closest(self) -> Difficulty:
        """The mission that is won nearest to half of the time, which has most to show of winning and of losing."""
        return self.each[int((self.usual.win_rates["win_rate"] - 0.5).abs().to_numpy().argmin())]

    def opening(self, note: str) -> Section:
        if len(self.each) == 1:
            scenario = scenario_of(self.usual)
            return Section("", three_sentences(self.usual), note, (), [map_of(scenario)], setup_lists(scenario))
        charts = [Chart.of(plots.win_rates, self.usual), *_if_any(self.usual, plays_like=plots.plays_like)]
        return Section("", _overview(self.usual), note, charts=charts)

    def why(self) -> Section:
        one, defeats = self.usual, self.usual.defeats
        if len(self.each) > 1:
            return Section("Why games are lost", paragraphs=defeats.flags(), charts=_if_any(one, causes=plots.causes))
        charts = _if_any(one, causes=plots.causes, killers=plots.killers)
        charts += _if_any(one, deaths=plots.deaths, draws=plots.draws)
        unbeaten = ["The bot lost no game."] * one.causes.is_empty()
        return Section("Why games are lost", paragraphs=defeats.details() + unbeaten, charts=charts)

    def for_whom(self) -> Section:
        """What the opening had no room for."""
        answer, one = self.answer, self.usual
        told = three_sentences(one) if len(self.each) == 1 else []
        sentences = [text for text in (one.plays_like_sentence, one.your_table_sentence) if text and text not in told]
        charts = _if_any(one, plays_like=plots.plays_like) if len(self.each) == 1 else []
        charts += _if_any(one, your_table=plots.your_table)
        others = self.other_setups() if len(answer.win_rates) > len(self.labels) else Section("")
        return Section(
            "How hard, and for whom", paragraphs=[*sentences, *others.paragraphs], charts=[*charts, *others.charts]
        )

    def other_setups(self) -> Section:
        rates, names = self.answer.win_rates, self.answer.names
        apart = varying(rates, ["lineup", "variant", "strategy"])
        if len(self.labels) > 1:
            return Section("Other ways to play", charts=[Chart("win-rates-by-setup", partial(rate_grid, self.answer))])
        ends = rates.sort("win_rate", maintain_order=True)
        low, high = (f"{percent(row['win_rate'])} ({names.of(row, apart)})" for row in ends[[0, -1]].to_dicts())
        spread = [f"Over the {len(rates)} set-ups played, the win rate runs from {low} to {high}."]
        chart = Chart("win-rates", partial(_narrow_win_rates, self.answer))
        return Section("Other ways to play", paragraphs=spread * (rates["win_rate"].n_unique() > 1), charts=[chart])

    def course(self) -> Section:
        one = self.usual
        if len(self.each) > 1:
            return Section("How long they take", charts=_if_any(one, minutes=plots.minutes))
        sentences = [text for text in (one.minutes_sentence, _length(one)) if text and text not in three_sentences(one)]
        for goal in one.goals.filter(pl.col("stops") > 0).sort(-pl.col("stops"), "goal").head(1).to_dicts():
            if len(one.goals) > 1:
                sentences.append(f'Most lost games stop at the goal "{goal["text"]}", which is met in {_share(goal)}.')
        charts = [Chart.of(plots.lengths, one), *[Chart.of(plots.goals, one)] * (len(one.goals) > 1)]
        if "rounds" in one.results.tables:
            charts += [Chart.of(plots.horde, one), Chart.of(plots.danger, one)]
        return Section("How a game goes", paragraphs=sentences, charts=charts)

    def chapters(self) -> list[Section]:
        """One for each of several missions. The map of deaths shows the set-up too."""
        if len(self.each) == 1:
            return []
        sections = []
        for number, (label, one) in enumerate(zip(self.labels, self.each, strict=True)):
            scenario, told = scenario_of(one), three_sentences(one)
            more = [text for text in (one.minutes_sentence, *one.defeats.flags()) if text and text not in told]
            (chart,) = _if_any(one, deaths=plots.deaths) or [map_of(scenario)]
            charts = [chart._replace(name=f"{chart.name}-{number + 1}")] * (number < MOST_CHAPTERS)
            title = one.names.part({"mission": label.mission}, "mission")
            sections.append(Section(title, told, byline(scenario), more, charts, setup_lists(scenario), minor=True))
        return [
            Section(
                "Each mission", paragraphs=["A disc on a map is the share of games in which a hero dies in that zone."]
            ),
            *sections,
        ]


def _overview(usual: Difficulty) -> list[str]:
    """The three sentences on several missions."""
    rates, names = usual.win_rates, usual.names
    ends = rates.sort("win_rate", maintain_order=True)[[-1, 0]].to_dicts()
    high, low = (f"{percent(row['win_rate'])} on {names.part(row, 'mission')}" for row in ends)
    spread = f"from {high} down to {low}" if rates["win_rate"].n_unique() > 1 else percent(ends[0]["win_rate"])
    heroes = listed(dict.fromkeys(names.part(row, "lineup") for row in rates.sort("hero_count").to_dicts()), link="or")
    played = f"Over {len(rates)} missions with {heroes}, in {games_text(rates['games'])} each"
    found = [f"{played}, the {rates['strategy'][0]} bot wins {spread}."]
    if len(bands := _rates_by_label(usual)) > 1:
        found.append(f"It wins {listed(f'{span} on those labelled {label}' for label, span in bands.items())}.")
    totals = usual.causes.group_by("text").agg(pl.sum("count")).sort(-pl.col("count"), "text")
    for text, count in totals.head(1).iter_rows():
        share = percent(count / int(totals["count"].sum()))
        found.append(f"Taken together, the commonest way to lose is that {text}, in {share} of the losses.")
    return found


def _rates_by_label(answer: Difficulty) -> dict[str, str]:
    """Such as `{"Easy": "77% to 97%"}`."""
    found: dict[str, list[float]] = {label: [] for label in PRINTED_ORDER}
    for mission, rate in answer.win_rates.select("mission", "win_rate").iter_rows():
        found.setdefault(answer.names.scenarios[mission].difficulty, []).append(rate)
    ends = {label.title(): [min(rates), max(rates)] for label, rates in found.items() if label and rates}
    return {label: " to ".join(dict.fromkeys(map(percent, both))) for label, both in ends.items()}


def three_sentences(one: Difficulty) -> list[str]:
    """How often it is won, what that means for people, and why it is lost."""
    rate = one.win_rates.row(0, named=True)
    variant = f" and {rate['variant']}" * (rate["variant"] != BASELINE)
    won = f"With {one.names.part(rate, 'lineup')}{variant}, the {rate['strategy']} bot wins {share_words(rate)}."
    meanings = [one.your_table_sentence, one.plays_like_sentence, one.minutes_sentence, _length(one)]
    cause = [one.defeats.main_cause()] * (rate["wins"] < rate["games"])
    return [won, *[text for text in meanings if text][: 2 - len(cause)], *cause]


def scenario_of(one: Difficulty) -> Scenario:
    (scenario,) = one.scenarios.values()
    return scenario


def map_of(scenario: Scenario) -> Chart:
    return Chart("map", partial(plots.board, scenario, titled=False))


def byline(scenario: Scenario) -> str:
    game = GAMES[scenario.game].title if scenario.game in GAMES else scenario.game
    parts = [game, counted(scenario.hero_count, "hero"), capitalized(scenario.difficulty)]
    return " · ".join(filter(None, [*parts, scenario.author and f"by {scenario.author}"]))


def as_meant(labels: Sequence[Label]) -> Label:
    """Of one mission's cells, the first that is nearest to how it is meant to be played."""
    usual = _own_hero_count(labels[0]) if len({label.hero_count for label in labels}) > 1 else labels[0].hero_count
    return min(labels, key=lambda label: (label.variant != BASELINE, abs(label.hero_count - usual)))


def _own_hero_count(label: Label) -> int:
    """A run records only the counts that were played. Without the mission's file, the game's count stands for it."""
    try:
        return default_hero_count(label.flags.mission)
    except InputError:
        return GAMES[label.game].hero_count if label.game in GAMES else label.hero_count


def _if_any(answer: Difficulty, **charts: Callable[[Difficulty], Axes]) -> list[Chart]:
    """Each chart is given under the name of the frame that it draws."""
    recorded = [name for name in charts if answer.NEEDS.get(name, "games") in answer.results.tables]
    return [Chart.of(charts[name], answer) for name in recorded if len(getattr(answer, name))]


@styled
def _narrow_win_rates(answer: Difficulty) -> Axes:
    rates = answer.win_rates
    by_count = rates["lineup"].n_unique() > 1 and rates["lineup"].str.contains(r"^\d+$").all()
    return plots.win_rates(answer, axes(None, height=3.4) if by_count else None)


def _length(one: Difficulty) -> str:
    for row in one.lengths.filter(outcome="win").iter_rows(named=True):
        flawless = one.flawless.row(0, named=True)
        unhurt = f", and the bot wins with no death in {_share(flawless)}" * (flawless["count"] < row["games"])
        return f"A typical win takes {counted(round(row['median']), 'round')}{unhurt}."
    return ""


def _share(row: Row) -> str:
    return share_words(row, "share")
