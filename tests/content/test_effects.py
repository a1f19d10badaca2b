"""The keys of a card's or a skill's effects."""

import pytest

from simulator.content import ContentError, load_box
from simulator.games.registry import EFFECTS


def load(effect, table="equipment"):
    return load_box("black-plague", [{table: {"gadget": {"new": True, "effects": [effect]}}}])


@pytest.mark.parametrize("table", ["equipment", "skills"])
@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ({"type": "range", "range": 2}, "'range' does not use 'range'; it takes amount, attack, card, against"),
        ({"type": "reaper", "amount": 2}, "'reaper' does not use 'amount'"),
        ({"type": "slippery", "power": 1}, "'slippery' does not use 'power'; it takes if, per"),
        ({"type": "extra-action", "attack": "melee"}, "does not use 'attack'; it takes amount, action"),
        ({"type": "stun", "enemies": ["walker"]}, "'stun' does not use 'enemies'; it takes range, actions"),
        ({"type": "slippery", "also": [{"type": "dice"}]}, "'slippery' does not use 'also'"),
        ({"type": "dice", "noisy": True}, "does not use 'noisy'; it always applies"),
        ({"type": "dice", "when": "always", "power": 1}, "does not use 'power'; it always applies"),
        ({"type": "dice", "once": True, "also": [{"type": "roll", "attack": "melee"}]}, "shares the filters"),
        ({"type": "dice", "also": [{"type": "heal"}]}, "'heal' cannot join 'dice'"),
    ],
)
def test_a_key_that_would_be_ignored_is_refused(effect, words, table):
    with pytest.raises(ContentError) as refusal:
        load(effect, table)
    assert words in str(refusal.value)


@pytest.mark.parametrize(("kind", "meaning"), [(name, kind.about.words) for name, kind in EFFECTS.items()])
def test_a_type_takes_the_keys_that_its_description_names(kind, meaning):
    named = {key for key in ("amount", "range", "action", "enemies") if f"`{key}`" in meaning}
    assert named <= set(EFFECTS[kind].about.keys)


def test_a_boost_takes_costs_and_further_modifiers():
    boost = {"type": "dice", "attack": "melee", "once": True, "noisy": True, "also": [{"type": "roll", "amount": 2}]}
    (effect,) = load(boost).cards["gadget"].effects
    assert (effect.when, effect.noisy, effect.also[0].amount) == ("attack", True, 2)


def test_a_bystander_has_no_slot():
    with pytest.raises(ContentError, match="takes no slot"):
        load_box("black-plague", [{"bystanders": {"monk": {"new": True, "slot": "hand"}}}])
