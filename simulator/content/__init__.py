"""Mission and pack files in, a valid Scenario out.

    load_scenario(mission, hero_count=, packs=, settings=, pool=)   the Scenario
    find_missions(name)           a game's missions in order, or the one mission that is named
    default_hero_count(mission)   the number of heroes that it is meant for
    load_box(game, packs)         a game's heroes, cards and rules, with no mission
    check(file)                   every problem of a mission or pack
    content_hash(scenario), stand_ins(scenario)   what a result rests on
    normalize_id(text)            the id that a typed name means

Bad input raises InputError; ContentError is the kind that lists problems in files. Whatever is odd but playable is a
ContentWarning, given through `warnings`.
"""

from simulator.content.checking import check
from simulator.content.finding import Reference, find_missions
from simulator.content.loading import default_hero_count, load_box, load_scenario
from simulator.content.problems import ContentError, ContentWarning, Problem
from simulator.content.provenance import content_hash, stand_ins
from simulator.games.registry import GAMES
from simulator.names import normalize_id

__all__ = [
    "GAMES",
    "ContentError",
    "ContentWarning",
    "Problem",
    "Reference",
    "check",
    "content_hash",
    "default_hero_count",
    "find_missions",
    "load_box",
    "load_scenario",
    "normalize_id",
    "stand_ins",
]
