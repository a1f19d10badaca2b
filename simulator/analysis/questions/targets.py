"""`sim.tune`: it searches the settings that are given, or else an author's edits."""

from simulator.analysis.experiments.experiment import Experiment, Runner
from simulator.analysis.experiments.race import MOST_GAMES
from simulator.analysis.experiments.tuning_search import checked_target
from simulator.analysis.questions.suggestions import suggest
from simulator.analysis.questions.tuning import Tuning, tune_settings, values_of
from simulator.batch.cells.cell import Cell
from simulator.batch.cells.limits import checked_count
from simulator.batch.cells.lineups import HeroesSpec
from simulator.batch.cells.specs import PoolSpec, RulesSpec, StrategySpec
from simulator.batch.cells.variants import SettingsSpec, setting_texts
from simulator.batch.notes import note_caveats
from simulator.batch.outputs import reading
from simulator.batch.run import DEFAULT_GAMES
from simulator.content import Reference
from simulator.errors import InputError


def tune(
    mission: Reference,
    *,
    vary: SettingsSpec | None = None,
    target: float | None = None,
    like: int | None = None,
    heroes: HeroesSpec | None = None,
    strategy: StrategySpec = "tactician",
    rules: RulesSpec = (),
    set: SettingsSpec = (),  # noqa: A002
    pool: PoolSpec = None,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: bool = True,
) -> Tuning:
    """Searches for a change that gives a win rate, and confirms it on fresh seeds. Other keywords are those of `run`.

    Args:
        vary: The values to try for each key, such as `{"starting_xp": range(8)}` or `"starting_xp=0..20:5"`. Without
            it, an author's edits are tried, and the answer is `Suggestions`: the three smallest that reach the target.
        target: The win rate wanted, such as 0.6.
        like: Instead of `target`: the number of heroes whose odds are wanted.
        heroes: Each number of heroes is tuned apart. By default the mission's own, or with `like` all below it.
        games: To confirm each choice. With `vary`, the search starts with a fifth as many for each combination.
            Without, at most ten times as many are played in all, for each number of heroes.
    """
    if (target is None) == (like is None):
        raise InputError("give either a target win rate, such as 0.6, or `like`: the number of heroes to match")
    target = None if target is None else checked_target(target)
    games = checked_count("games", games, 1, MOST_GAMES)
    values = {} if vary is None else values_of(vary)
    if like is not None and heroes is None:
        heroes = range(1, checked_count("like", like, 2, 99))
    experiment = Experiment(mission, heroes, strategy, rules, set, pool)
    aim = target or experiment.only_cell("tune", heroes=checked_count("like", like, 1, 99))
    with reading() as inputs:
        bases = _bases(experiment, like)
    note_caveats([base.label for base in bases])

    varied = setting_texts({key: ",".join(own) for key, own in values.items()})
    command = experiment.grid().command("tune", vary=varied, target=target, like=like, games=games, seed=seed)
    runner = Runner(seed, jobs, scheduler, progress, command)
    if values:
        return tune_settings(experiment, bases, values, aim, runner, games, inputs)
    return suggest(experiment, bases, aim, runner, games, inputs)


def _bases(experiment: Experiment, like: int | None) -> list[Cell]:
    cells = experiment.grid().cells()
    if len({cell.label.hero_count for cell in cells}) < len(cells) or len({cell.label.mission for cell in cells}) > 1:
        raise InputError("tune takes one mission, bot and value for each setting, and one line-up of each size")
    if not (bases := [cell for cell in cells if cell.label.hero_count != like]):
        raise InputError(f"{like} heroes already have the odds of {like}; name another number of heroes to tune")
    return bases
