"""Equipment that packs can make, and hands that shipped games seldom deal."""


def test_each_card_goes_back_to_its_own_discard_pile(bp):
    p = bp(heroes={"hero": "A1", "friend": "E1"}, equipment={"axe": {"vault": 1}, "torch": {"count": 0}})
    p.set_hero(cards=["axe", "inferno", "torch"]).add_enemies("A1", walker=3).activate_enemies()
    assert (p.discards(), p.discards("vault")) == ({"axe": 1, "torch": 1}, {"inferno": 1})


def test_of_two_shields_or_two_armors_the_better_counts(bp):
    cards = {"buckler": {"new": True, "slot": "hand", "armor": 6}, "charm": {"new": True, "slot": "any", "armor": 2}}
    p = bp(equipment=cards)
    for held, needs in ((["buckler", "shield"], 4), (["shield", "buckler"], 4), (["charm", "plate-armor"], 2)):
        assert p.set_hero(cards=held).hero().armor == needs
    assert p.set_hero(skills=["iron-hide"]).hero().armor == 1


def test_a_door_roll_of_two_is_still_a_roll_and_a_tool_need_be_no_weapon(bp):
    tools = {"pick": {"new": True, "door": 2, "door_noisy": False}, "sword": {"door": 2}}
    p = bp(". .", doors=["A1-B1"], equipment=tools).set_hero(cards=["pick", "sword"])
    assert (p.dice(1).do("open-door", card="pick").can("move"), p.noise) == (False, {})
    assert p.dice(1, 2).do("open-door", card="sword").can("move")


def test_two_daggers_that_are_not_dual_still_help_each_other(bp):
    p = bp(equipment={"dagger": {"attack": {"dual": False}}}).set_hero(cards=["dagger"] * 2).add_enemies("A1", fatty=1)
    assert len(p.do("attack").rolls[0].dice) == 2


def test_a_reload_fills_the_pair_in_hand_and_no_spare(bp):
    p = bp(heroes="hero,friend").set_hero(cards=["hand-crossbow"] * 2).set_hero("friend", cards=["hand-crossbow"])
    p.add_enemies("B1", fatty=1).turn("friend").do("attack").choose("trade", "give").do("trade")
    assert p.turn("hero").do("attack").do("reload").hero().unloaded == ["hand-crossbow"]
