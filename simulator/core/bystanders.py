"""Loose bystanders: rescuing them, and their walk towards the heroes. Their wounds are in wounds.py."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.choices import Action, Question, zone_options
from simulator.core.flight import steps_to_nearest
from simulator.core.gains import gain_cards, gain_xp
from simulator.core.hero import Hero
from simulator.core.moments import RESCUE
from simulator.core.pieces import without
from simulator.core.shoves import put_bystander
from simulator.core.state import State
from simulator.model.value import NONE


def offer_rescues(state: State, hero: Hero, actions: list[Action]) -> None:
    if state.bystanders and state.crowd[hero.zone] == 0:
        for number, bystander in enumerate(state.bystanders):
            if bystander.zone == hero.zone:
                actions.append(Action("rescue", hero.zone, NONE, state.setup.card_number[bystander.card], number))


def rescue(state: State, hero: Hero, number: i64, card: i64) -> None:
    """The bystander becomes the hero's escort. Only its first rescue earns XP."""
    zone = hero.zone
    first_time = not state.bystanders[number].rescued
    state.bystanders = without(state.bystanders, number)
    gain_cards(state, hero, vec[i64]([card]))
    if first_time:
        state.rescued += (card,)
        gain_xp(state, hero, state.rules.rescue_xp)
    state.emit("bystander-rescued", hero.seat, zone, state.setup.cards[card].id)
    state.react(RESCUE, hero, zone)


def move_bystanders(state: State) -> None:
    """Each steps towards the nearest hero, unless enemies are in its zone or in the way."""
    if not state.bystanders:
        return
    heroes = vec[i64]([hero.zone for hero in state.heroes if hero.on_board])
    for number, bystander in enumerate(state.bystanders):
        if state.crowd[bystander.zone] == 0:
            steps = steps_to_nearest(state.layout, bystander.zone, heroes)
            options = zone_options("step", vec[i64]([step for step in steps if state.crowd[step] == 0]))
            if options:
                question = Question("bystander-route", options, NONE, bystander.zone)
                put_bystander(state, number, state.ask(question).zone)
