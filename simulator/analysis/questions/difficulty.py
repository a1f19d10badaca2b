"""How hard is it?"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar, Final

import polars as pl

from simulator.analysis.answer import TextTable
from simulator.analysis.questions.defeats import Defeats
from simulator.analysis.skill.answer import SKILL_FRAMES, SkillAnswer
from simulator.analysis.skill.evidence import Evidence, gather
from simulator.analysis.skill.log import PlaysSpec, read_log
from simulator.analysis.skill.reference import PRINTED_ORDER
from simulator.analysis.sources import WON, Source, finished_run, results_of
from simulator.analysis.statistics import summaries
from simulator.analysis.statistics.estimates import rank_correlation, with_share
from simulator.analysis.wording.cell_names import NAMED_COLUMNS, cell_keys, varying
from simulator.analysis.wording.endings import reason_text
from simulator.analysis.wording.figures import (
    Columns,
    Row,
    counted,
    listed,
    share_figures,
    share_words,
)
from simulator.batch.cells.cell import Label
from simulator.batch.cells.limits import MAX_GAMES, checked_count
from simulator.batch.cells.specs import as_list
from simulator.batch.results import CELL_COLUMNS, Results
from simulator.batch.storage.folders import run_folder
from simulator.content import find_missions
from simulator.errors import InputError, unknown
from simulator.games.registry import GAMES
from simulator.model.scenario import Scenario

MOST_DETAILED_CELLS: Final = 4  # with more, only the summary is shown; the frames always hold everything
MOST_LISTED: Final = 5


def difficulty(
    missions: Source,
    *,
    plays: "PlaysSpec | None" = None,
    skill_games: int | None = None,
    early: int = 3,
    **keywords: Any,
) -> "Difficulty":
    """How often missions are won, what they play like, how long they take, and how the games go.

    Args:
        missions: What `run` takes; or Results, or the folder of a saved run.
        plays: A table's log, as a CSV or XLSX file or a dataframe, with the columns `quest`, `heroes` and `result`,
            and optionally `minutes`. It fills `your_table`.
        skill_games: Games at each of five levels of skill, for `plays_like`, `minutes` and `your_table`. By default a
            tenth of the run's, up to 100; and none for a finished run, unless there is a log.
        early: An enemy that arrives by this round counts as early, for `luck`.
        keywords: Those of `run`, such as `heroes`, `strategy`, `games` and `precision`.
    """
    early = checked_count("early", early, 1, 1000)
    if skill_games is not None:
        skill_games = checked_count("skill_games", skill_games, 0 if plays is None else 1, MAX_GAMES)
    given = as_list(missions)
    finished = finished_run(given, keywords)
    if finished is None:
        asked, folder = [found for mission in given for found in find_missions(mission)], keywords.get("out")
    else:
        asked = list(dict.fromkeys(label.flags.mission for label in finished.labels))
        folder = None if isinstance(given[0], Results) else given[0]
    log = None if plays is None else read_log(plays, asked)  # a bad log is refused before any game
    results = results_of(given, list(Difficulty.NEEDS.values()), keywords) if finished is None else finished
    where = {name: value for name, value in keywords.items() if name in ("jobs", "scheduler", "progress")}
    saved = None if folder is None else run_folder(folder)
    evidence = gather(results, skill_games, log, fresh=finished is None, folder=saved, where=where)
    return Difficulty(results, results.labels, early, evidence)


class Difficulty(SkillAnswer):
    """A frame about cells starts with the columns that tell them apart. `low` and `high` bound a 95% interval."""

    FRAMES = (
        *("win_rates", "flawless", "losses", "goals", "lengths", "rounds", "deaths", "luck", "ranking"),
        *("causes", "killers", "openings", "draws"),
        *SKILL_FRAMES,
    )
    NEEDS: ClassVar[dict[str, str]] = {"rounds": "rounds", "deaths": "heroes"}

    def __init__(self, results: Results, labels: Sequence[Label], early: int, evidence: Evidence | None = None) -> None:
        super().__init__(results, labels, evidence or Evidence())
        self.early = early

    def only(self, **values: object) -> "Difficulty":
        """The same answer for fewer cells, such as `only(mission="famine", hero_count=4)`."""
        labels = self._labels
        for column, value in values.items():
            if column not in CELL_COLUMNS:
                raise InputError(unknown("column", column, CELL_COLUMNS))
            known = {str(getattr(label, column)) for label in labels}
            if str(value) not in known:
                raise InputError(unknown(column, str(value), known))
            labels = [label for label in labels if str(getattr(label, column)) == str(value)]
        return self.among(labels)

    @cached_property
    def win_rates(self) -> pl.DataFrame:
        """games, wins, timeouts, win_rate, low, high."""
        return self._keyed(with_share(self._totals.drop("flawless"), "wins", "win_rate"))

    @cached_property
    def flawless(self) -> pl.DataFrame:
        """The `count` and `share` of games that were won without a death."""
        return self._keyed(with_share(self._totals.select("cell", "games", count="flawless"), "count"))

    @cached_property
    def losses(self) -> pl.DataFrame:
        """The `count` and `share` of all games that ended for each `reason`, timeouts included; commonest first."""
        return self._keyed(summaries.losses(self._scan("games"), self._sizes))

    @cached_property
    def goals(self) -> pl.DataFrame:
        """For each goal: how many games `met` it, their `share` and `median_round`, and how many it `stops`."""
        return self._keyed(summaries.goals(self._scan("games"), self._sizes, self.scenarios))

    @cached_property
    def lengths(self) -> pl.DataFrame:
        """Rounds played, for each `outcome`: p10, median, p90 and mean."""
        return self._keyed(summaries.lengths(self._scan("games")))

    @cached_property
    def rounds(self) -> pl.DataFrame:
        """Mean `enemies` and `danger_level` (0 is Blue) in each `round`, over the games that reached it."""
        return self._keyed(summaries.rounds(self._scan("rounds")))

    @cached_property
    def deaths(self) -> pl.DataFrame:
        """For each `zone`: its `deaths`, and the `count` and `share` of games in which a hero died there."""
        return self._keyed(summaries.deaths(self._scan("heroes"), self._sizes))

    @cached_property
    def luck(self) -> pl.DataFrame:
        """Win rates with and without an early arrival of each `enemy`, and their `difference`."""
        return self._keyed(summaries.luck(self._scan("games"), self.scenarios, self.early))

    @cached_property
    def ranking(self) -> pl.DataFrame:
        """The rank `correlation` of win rate with printed difficulty: -1 if harder quests are always won less.

        Stand-in missions are left out, since their labels were set with the bots.
        """
        places = {
            mission: PRINTED_ORDER.index(scenario.difficulty)
            for mission, scenario in self.names.scenarios.items()
            if scenario.difficulty in PRINTED_ORDER and scenario.source != "stand-in"
        }
        rates = self.win_rates.filter(pl.col("mission").is_in(list(places)))
        if rates.n_unique(["mission", "lineup"]) == rates["mission"].n_unique() and rates["lineup"].n_unique() > 1:
            rates = rates.with_columns(lineup=pl.lit("each mission's own count"))
        rows = []
        for key, group in rates.group_by("variant", "strategy", "lineup", maintain_order=True):
            printed = [places[mission] for mission in group["mission"]]
            if len(group) >= 4 and len(set(printed)) > 1 and group["win_rate"].n_unique() > 1:
                rows.append((*key, len(group), *rank_correlation(printed, group["win_rate"])))
        schema = dict.fromkeys(["variant", "strategy", "lineup"], str) | {"missions": int}
        return pl.DataFrame(rows, schema=schema | dict.fromkeys(["correlation", "p_value"], float), orient="row")

    @property
    def causes(self) -> pl.DataFrame:
        """The `count` and `share` of the `lost` games for each `reason` and `cause` of death, with its `text`."""
        return self.defeats.causes

    @property
    def killers(self) -> pl.DataFrame:
        """The `count` and `share` of the `lost` games in which each `killer` dealt the fatal blow."""
        return self.defeats.killers

    @property
    def openings(self) -> pl.DataFrame:
        """The `count` and `share` of the `lost` games that went wrong early, and the flag `decided_early`."""
        return self.defeats.openings

    @property
    def draws(self) -> pl.DataFrame:
        """Win rates with and without each `draw`, their `difference`, and the flag `decisive`."""
        return self.defeats.draws

    # For the layers above; not public.

    def among(self, labels: Sequence[Label]) -> "Difficulty":
        """The same answer for just these cells."""
        return Difficulty(self.results, labels, self.early, self._evidence)

    @cached_property
    def defeats(self) -> Defeats:
        return Defeats(self.results, self._labels, self.early)

    @cached_property
    def scenarios(self) -> dict[str, Scenario]:
        """By cell."""
        return {label.id: self.results.scenario(label) for label in self._labels}

    def enemy_text(self, row: Row) -> str:
        boss = GAMES[self.names.scenarios[row["mission"]].game].boss
        return boss if row["enemy"] == "boss" else str(row["enemy"])

    def text_tables(self) -> list[TextTable]:
        return self.summary_tables() + (self.detail_tables() if len(self.win_rates) <= MOST_DETAILED_CELLS else [])

    def summary_tables(self) -> list[TextTable]:
        return [self._summary_table(), self._ranking_table(), *self.skill_tables()]

    def _findings(self) -> list[str]:
        rates = self.win_rates
        findings = self._story(rates.row(0, named=True)) if len(rates) == 1 else self._overview()
        if timeouts := int(rates["timeouts"].sum()):
            findings.append(f"A safety cap stopped {counted(timeouts, 'game')}, counted here as not won.")
        return findings + self._skill_findings()

    def _story(self, rate: Row) -> list[str]:
        findings = [self._headline(rate)]
        if rate["wins"]:
            length = counted(round(self.lengths.filter(WON)["median"].item()), "round")
            flawless = share_words(self.flawless.row(0, named=True), "share")
            findings.append(f"A typical win takes {length}. The bot wins with no death in {flawless}.")
        if rate["wins"] + rate["timeouts"] < rate["games"]:  # a safety cap is no way to lose
            findings += self.defeats.findings()
        for goal in self._stops.iter_rows(named=True):
            met = share_words(goal, "share")
            findings.append(f'The goal that stops most games is "{goal["text"]}", which is met in {met}.')
        return findings

    def _overview(self) -> list[str]:
        size = f"{counted(int(self.win_rates['games'].sum()), 'game')} in {len(self.win_rates):,} set-ups."
        findings = [
            ": ".join(filter(None, [self.names.shared(self.win_rates), size])),
            *self._extremes(),
            *self._never_won(),
            *self.defeats.findings(),
        ]
        return findings + (self._ranking_words() if len(self.ranking) else [])

    def _extremes(self) -> list[str]:
        """Missions are set against each other at one number of heroes, the largest."""
        rates, start = self.win_rates, "The"
        largest = rates.filter(pl.col("hero_count") == pl.col("hero_count").max())
        if 1 < largest["mission"].n_unique() == rates["mission"].n_unique() and len(largest) < len(rates):
            rates, start = largest, f"With {counted(largest['hero_count'][0], 'hero')}, the"
        ordered = with_share(rates, "wins", "win_rate", len(rates)).sort("win_rate", maintain_order=True)
        if rates["win_rate"].n_unique() == 1:
            return [f"{start} win rate is the same throughout: {share_words(rates.row(0, named=True))}."]
        findings = []
        for word, end in (("highest", ordered.row(-1, named=True)), ("lowest", ordered.row(0, named=True))):
            level = len(rates.filter(win_rate=end["win_rate"])) - 1
            others = f", level with {counted(level, 'other')}" if level else ""
            name = self.names.of(end, varying(rates))
            findings.append(f"{start} {word} win rate is {share_words(end)}, for {name}{others}.")
        return [*findings, f"Those two intervals are widened, as luck helps to pick the ends of {len(rates):,}."]

    def _never_won(self) -> list[str]:
        """The largest teams come first, as theirs is the greater surprise."""
        never = self._stops.join(self.win_rates.filter(wins=0), on=CELL_COLUMNS, how="semi", maintain_order="left")
        rows = never.sort("hero_count", descending=True, maintain_order=True).head(MOST_LISTED).to_dicts()
        stops = [f'{self.names.of(row, varying(self.win_rates))}, at "{row["text"]}"' for row in rows]
        more = f"; and {len(never) - len(rows)} more" if len(never) > len(rows) else ""
        return [f"Never won, with the goal at which most games stop: {'; '.join(stops)}{more}."] if stops else []

    def _ranking_words(self) -> list[str]:
        apart = varying(self.ranking)
        found = [
            f"{row['correlation']:+.2f}" + (f" ({self.names.of(row, apart)})" if apart else "")
            for row in self.ranking.iter_rows(named=True)
        ]
        meaning = "It would be near -1 if the missions labelled harder were always won less."
        # Of several correlations, one may pass the usual 0.05 by luck.
        doubtful = self.ranking.filter(pl.col("p_value") > 0.05 / len(self.ranking))
        if len(doubtful):
            which = "this much" if len(doubtful) == len(self.ranking) else f"{len(doubtful)} of these"
            meaning += f" With {doubtful['missions'][0]} missions, {which} could be chance."
        return [f"The rank correlation of win rate with printed difficulty is {listed(found)}. {meaning}"]

    def _summary_table(self) -> TextTable:
        top = self.losses.unique(CELL_COLUMNS, keep="first", maintain_order=True).select(*CELL_COLUMNS, "reason")
        flawless = self.flawless.select("share", flawless_low="low", flawless_high="high")
        frame = self.win_rates.hstack(flawless).join(top, on=CELL_COLUMNS, how="left", maintain_order="left")
        stops = self._stops.select(*CELL_COLUMNS, "text")
        frame = frame.join(stops, on=CELL_COLUMNS, how="left", maintain_order="left")
        columns: Columns = {
            **self.names.columns(["mission", "lineup", *varying(frame, NAMED_COLUMNS[2:])]),
            "games": lambda row: row["games"],
            "win rate": share_figures,
            "with no death": lambda row: share_figures(row, "share", "flawless_"),
            "timeouts": lambda row: row["timeouts"],
            "most losses": lambda row: (
                row["reason"] and reason_text(self.names.scenarios[row["mission"]], row["reason"])
            ),
            "most stop at": lambda row: row["text"],
        }
        return TextTable.of("Win rates, with 95% intervals", frame, columns)

    def _ranking_table(self) -> TextTable:
        columns: Columns = {
            **self.names.columns(varying(self.ranking) or ["lineup"]),
            "missions": lambda row: row["missions"],
            "rank correlation": lambda row: f"{row['correlation']:+.2f}",
            "p": lambda row: f"{max(row['p_value'], 0.001):.3f}",
        }
        return TextTable.of("Win rate against printed difficulty", self.ranking, columns)

    def detail_tables(self) -> list[TextTable]:
        def table(title: str, frame: pl.DataFrame, columns: Columns) -> TextTable:
            return TextTable.of(title, frame, {**self.names.columns(varying(self.win_rates)), **columns})

        share: Columns = {"share of games": lambda row: share_figures(row, "share")}
        goals: Columns = {
            "goal": lambda row: row["text"],
            "met in": lambda row: share_figures(row, "share"),
            "median round": lambda row: row["median_round"],
            "games stopped": lambda row: row["stops"],
        }
        lengths: Columns = {
            "outcome": lambda row: row["outcome"],
            "games": lambda row: row["games"],
            "median": lambda row: row["median"],
            "middle 80%": lambda row: f"{row['p10']:.0f} to {row['p90']:.0f}",
        }
        tables = [
            *self.defeats.tables(),
            table("Goals", self.goals, goals),
            table("Length in rounds", self.lengths, lengths),
        ]
        if "heroes" in self.results.tables:
            worst = self.deaths.group_by(CELL_COLUMNS, maintain_order=True).head(3)
            tables.append(table("Where heroes die most", worst, {"zone": lambda row: row["zone"], **share}))
        return tables

    @cached_property
    def _stops(self) -> pl.DataFrame:
        """For each cell with a lost game, the goal at which most stop."""
        most = (pl.col("stops") == pl.col("stops").max().over(CELL_COLUMNS)) & (pl.col("stops") > 0)
        return self.goals.filter(most).unique(CELL_COLUMNS, keep="first", maintain_order=True)

    @cached_property
    def _totals(self) -> pl.DataFrame:
        return summaries.totals(self._scan("games"))

    @property
    def _sizes(self) -> pl.DataFrame:
        return self._totals.select("cell", "games")

    def _scan(self, table: str) -> pl.LazyFrame:
        return self.results.scan(table).filter(pl.col("cell").is_in([label.id for label in self._labels]))

    def _keyed(self, frame: pl.DataFrame) -> pl.DataFrame:
        return cell_keys(self._labels).join(frame, on="cell", maintain_order="left_right").drop("cell")
