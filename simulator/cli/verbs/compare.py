"""`hordesim compare`: what a house rule or a new version does."""

import simulator as sim
from simulator.cli import answers, options
from simulator.cli.interrupts import resume_hint


def command(
    missions: answers.MissionsOrRun,
    heroes: options.Heroes = None,
    strategy: options.Strategies = None,
    rules: options.Rules = None,
    variant: options.Variants = None,
    settings: options.Settings = None,
    pool: options.Pool = None,
    games: options.Games = None,
    precision: options.Precision = None,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    out: options.Out = None,
    scheduler: options.Scheduler = None,
    chart: options.Chart = None,
    csv: answers.Csv = None,
    report: answers.Report = None,
) -> None:
    """Say what a house rule, a setting or a new version does to the win rate.

    Each --variant, and each value of a --set that has several, is played beside the baseline on the same seeds. With
    neither, the settings are the variant. With no settings either, later missions are versions of the first, and
    --chart draws what differs on their maps.
    """
    answers.plan_tables(sim.Comparison, csv)
    with resume_hint(out):
        answer = sim.compare(missions, **answers.keywords(locals()))
        answers.show(
            answer,
            lambda: (sim.plots.versions if answer.of_versions else sim.plots.differences)(answer),
            chart,
            csv,
            report,
        )
