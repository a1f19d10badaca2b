"""How long the way is through all the tasks, starting from each."""

from typing import Final

from librt.vecs import append, remove, vec
from mypy_extensions import i64

from simulator.model.numbers import Zone
from simulator.model.value import NONE
from strategies.brains.facts.travel import UNREACHABLE
from strategies.brains.mission.agenda import Agenda
from strategies.brains.mission.task import Task

_MOST_TASKS: Final = 12
_LONGEST_LEG: Final = 60.0
_LOCKED_LEG: Final = 4.0  # added to a way that is not open yet


def measure_tours(agenda: Agenda) -> None:
    longest = 0.0
    for number, task in enumerate(agenda.tasks):
        if number < _MOST_TASKS:
            _measure(agenda, task)
            longest = max(longest, task.tour)
        else:
            task.tour = longest


def _measure(agenda: Agenda, first: Task) -> None:
    """Always on to the nearest task left, then to those behind locks, and last to the finish.

    A search for keys may end at any objective, so each leg counts by the chance that it is still needed.
    """
    left = vec[i64]()
    for task in agenda.tasks[:_MOST_TASKS]:
        if task is not first:
            left = append(left, task.zone)
    zone = first.zone
    places = len(left) + 1
    looking = 1.0
    first.tour = 0.0
    while True:
        still = _still_looking(agenda.keys, places - len(left), places)
        if still < looking:
            first.tour += (looking - still) * _way_out(agenda, zone)
            looking = still
        if len(left) == 0:
            return
        onward = _nearest(agenda, zone, left)
        first.tour += looking * _leg(agenda, zone, onward)
        left, zone = remove(left, onward), onward


def _still_looking(keys: i64, seen: i64, places: i64) -> float:
    """The chance that some key has yet to turn up. With no keys, every place must be seen."""
    found = 1.0
    for key in range(keys if 0 < keys < places else places):
        found *= float(max(seen - key, 0)) / float(places - key)
    return 1.0 - found


def _way_out(agenda: Agenda, zone: Zone) -> float:
    way = 0.0
    left = agenda.later[:]
    while len(left):
        onward = _nearest(agenda, zone, left)
        way += _leg(agenda, zone, onward)
        left, zone = remove(left, onward), onward
    return way if agenda.finish == NONE else way + _leg(agenda, zone, agenda.finish)


def _nearest(agenda: Agenda, zone: Zone, places: vec[Zone]) -> Zone:
    nearest = places[0]
    least = UNREACHABLE
    for place in places:
        leg = _leg(agenda, zone, place)
        if leg < least:
            nearest, least = place, leg
    return nearest


def _leg(agenda: Agenda, zone: Zone, to: Zone) -> float:
    way = agenda.travel.to(to)[zone]
    if way >= UNREACHABLE:
        way = _LOCKED_LEG + float(agenda.state.catalog.open_paths.distance(zone, to))
    return min(way, _LONGEST_LEG)
