"""Abilities that wait for a moment, in combinations that no shipped card has."""


def with_card(build, *effects, copies=1, **keys):
    return build(equipment={"charm": {"new": True, "effects": list(effects)}}, **keys).set_hero(
        cards=["charm"] * copies
    )


def test_blocks_are_offered_for_the_wounds_that_are_left_and_no_further(bp):
    p = with_card(bp, {"type": "block", "discard": True}, copies=3).add_enemies("A1", walker=2)
    p.choose("reaction", "use").choose("reaction", "use").activate_enemies()
    assert [choice.question.amount for choice in p.asked("reaction")] == [2, 1]
    assert (p.hero().wounds, p.hero().cards) == (0, ["charm"])


def test_declining_one_copy_declines_them_all(bp):
    p = with_card(bp, {"type": "block", "discard": True}, copies=3).add_enemies("A1", walker=2).activate_enemies()
    assert (len(p.asked("reaction")), p.hero().wounds) == (1, 2)


def test_the_found_effects_of_a_found_card_happen(bp):
    effects = [{"type": "gain-xp", "amount": 2, "when": "found"}]
    assert with_card(bp, *effects, copies=0, grid="hall").cards("charm").do("search").hero().xp == 2


def test_a_move_made_out_of_turn_offers_no_follow_up_in_the_heros_own(bp):
    dash = {"dash": {"new": True, "effects": [{"type": "slip", "when": "after-move"}]}}
    p = bp(heroes="hero,friend", skills=dash).set_hero(cards=["speed"]).set_hero("friend", skills=["dash"])
    assert not p.do("use", hero="friend", zone="B1").do("end-turn").can("use")
    assert p.do("move", zone="C1").can("use")
