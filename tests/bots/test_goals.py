"""Missions that nothing but the bot's own confusion can lose: tiny maps with no spawn points."""

import pytest

import simulator as sim
from simulator.testing import grid_mission
from simulator.testing.sketching import load_table

BOTH = ("black-plague", "dceased")
STREET = ". . . . ."
# The far room's door is at E1-E2, and the near one's at A1-A2.
TOWN = "inn # # # shed / . . . . ."
DOORS = ["A1-A2", "E1-E2"]
EXIT = {"type": "reach-exit"}
TAKE = {"type": "take-objectives"}
SURE = {"type": "melee", "range": [0, 0], "dice": 6, "accuracy": 2, "damage": 3}
CASES = {}


def case(name, *goals, games=BOTH, grid=TOWN, **keys):
    board = {"start": "C2", "doors": DOORS} if grid == TOWN else {}
    for game in games:
        CASES[f"{name}, {game}"] = (game, grid, board | {"goals": list(goals)} | keys)


def locked(**lock):
    return ["A1-A2", {"at": "E1-E2", **lock}]


def on(event, *effects, **keys):
    return {"event": event, "effects": list(effects), **keys}


def event(name, **keys):
    return {"type": "event", "event": name, **keys}


def walkers(at, count=1):
    return {"at": at, "type": "walker", "count": count}


UNLOCK = {"type": "unlock-door", "doors": "E1-E2"}
BLUE = {"at": "A1", "color": "blue"}
LEVER = {"name": "lever", "at": "A2"}
IDOL = {"idol": {"new": True, "count": 0}}

# Each type of condition
case("objectives", TAKE, objectives=["A1", "E1"])
case("some objectives", TAKE | {"count": 2}, objectives=["A1", "E1", "E2"])
case("a hidden color", TAKE | {"color": "blue", "count": 1}, objectives=["A1", "E1", "E2"], hidden_colors=["blue"])
case("an objective in a place", TAKE | {"at": "E1"}, objectives=["A1", "E1"])
case("kill", {"type": "kill", "enemy": "walker", "count": 2}, enemies=[walkers("A2"), walkers("E2")])
case("kill what is shut in", {"type": "kill", "enemy": "walker", "count": 2}, enemies=[walkers("A1"), walkers("E1")])
case("kill any", {"type": "kill", "count": 2}, enemies=[walkers("A1"), walkers("E1")])
case("exit", EXIT, exit="E1")
case("one exits", EXIT | {"who": "any", "count": 1}, exit="E1")
case("a named hero exits", EXIT | {"who": "hero"}, exit="E1")
case("level by kills", {"type": "reach-level", "level": "yellow"}, enemies=[walkers("E1", 2)], rules={"starting_xp": 6})
case("level by objectives", {"type": "reach-level", "level": "yellow"}, objectives=["A1", "A2", "E1", "E2"])
case(
    "everyone's level",
    {"type": "reach-level", "level": "yellow", "who": "all"},
    objectives=["A1", "A2", "E1", "E2"],
    rules={"starting_xp": 2},
)
case("rescue", {"type": "rescue"}, games=["dceased"], bystanders=["A1", "E1"])
case(
    "rescue for each", {"type": "rescue", "per_hero": True, "count": 1}, games=["dceased"], bystanders=["A1", "E1"] * 2
)
case("survive", {"type": "survive", "rounds": 4}, enemies=[walkers("A2")])
case("hold", {"type": "hold", "cards": ["idol"]}, equipment=[{"at": "E1", "card": "idol"}])
case(
    "hold two",
    {"type": "hold", "cards": ["idol"] * 2},
    equipment=[{"at": at, "card": "idol"} for at in ("A1", "E1")],
)
case("search", {"type": "hold", "cards": ["torch"]}, games=["black-plague"])
case("occupy", {"type": "occupy", "at": "E1"})
case("one occupies", {"type": "occupy", "at": "E1", "who": "any", "count": 1})
case("occupy in peace", {"type": "occupy", "at": "E1", "clear": True, "at_round_end": True}, enemies=[walkers("E1")])
case("clear", {"type": "clear"}, enemies=[walkers("A1"), walkers("E1")])
case("clear a room", {"type": "clear", "at": "E1"}, enemies=[walkers("E1")])
case(
    "spawns",
    {"type": "spawns", "at": "E1", "count": 1},
    spawns=["A1"],
    actions=[LEVER | {"effects": [{"type": "move-spawn", "at": "A1", "to": "E1"}]}],
    rules={"spawn_points": False},
)

# Events
case("open a door", event("door-opened", at="E2"))
case("enter", event("zone-entered", at="E1"))
case("enter thrice", event("zone-entered", at="E2", count=5))
case("pull a lever twice", event("mission-action", count=2), actions=[LEVER | {"effects": [{"type": "heal"}]}])
case("make noise", event("action", subject="make-noise", at="E2"), games=["black-plague"])
case("search thrice", event("action", subject="search", count=3), games=["black-plague"])
case("find any card", event("card-gained"), equipment=[{"at": "E1", "card": "idol"}])
case("one leaves", event("hero-left"), exit="E2")
case(
    "light a fire",
    event("fire-lit", at="E1"),
    games=["black-plague"],
    equipment=[{"at": "A1", "card": "torch"}, {"at": "E2", "card": "dragon-bile"}],
)

# Goals together
case("objectives, then out", TAKE, EXIT, objectives=["A1"], exit="E1")
case("hold out, then out", {"type": "survive", "rounds": 3}, EXIT, exit="E1")
case("stages", event("zone-entered", at="E1"), event("zone-entered", at="A1", stage=1))
case("there, then out", {"type": "occupy", "at": "A1", "stays_met": True}, EXIT, exit="E1")
case("there, then fetch", {"type": "occupy", "at": "A1", "stays_met": True}, TAKE | {"stage": 1}, objectives=["E1"])
case(
    "two places at once",
    {"type": "occupy", "at": "A2", "who": "any", "count": 1},
    {"type": "occupy", "at": "E2", "who": "any", "count": 1},
)
case("two of three exit", EXIT | {"who": "any", "count": 2}, exit="E1", party=3)
case("get away", {"type": "occupy", "at": "C2", "who": "any", "negate": True})
case(
    "leave one alone",
    TAKE | {"count": 1},
    TAKE | {"color": "blue", "negate": True},
    objectives=[BLUE, {"at": "E1", "color": "green"}],
    start="A2",
)
case(
    "a cursed objective",
    TAKE | {"count": 1},
    losses=[TAKE | {"color": "blue"}],
    objectives=[BLUE, {"at": "E1", "color": "green"}],
    start="A2",
)
case("a deadly zone", EXIT, grid=". . . / . . .", exit="C1", losses=[{"type": "occupy", "at": "B1", "who": "any"}])
case(
    "a trap",
    EXIT,
    grid=". . . / . . .",
    exit="C1",
    triggers=[on("zone-entered", {"type": "wound", "count": 9}, at="B1")],
)

# Locks and triggers
case("a key", EXIT, exit="E1", objectives=[BLUE], doors=locked(color="blue"))
case("a hidden key", EXIT, exit="E1", objectives=["A1", "E2"], hidden_colors=["blue"], doors=locked(color="blue"))
case(
    "a card as key",
    EXIT,
    exit="E1",
    equipment=[{"at": "A1", "card": "idol"}],
    doors=locked(needs={"type": "hold", "cards": ["idol"]}),
)
case("a kill as key", EXIT, exit="E1", enemies=[walkers("A1")], doors=locked(needs={"type": "kill", "count": 1}))
case("a timed lock", EXIT, exit="E1", doors=locked(needs={"type": "survive", "rounds": 3}))
case("a lever", EXIT, exit="E1", doors=locked(locked=True), actions=[LEVER | {"effects": [UNLOCK]}])
case("a slow lever", EXIT, exit="E1", doors=locked(locked=True), actions=[LEVER | {"effects": [UNLOCK], "actions": 3}])
case(
    "a powered lever",
    EXIT,
    games=["dceased"],
    exit="E1",
    doors=locked(locked=True),
    actions=[LEVER | {"effects": [UNLOCK], "power": 4}],
)
case("a pressure plate", EXIT, exit="E1", doors=locked(locked=True), triggers=[on("zone-entered", UNLOCK, at="A1")])
case(
    "a held plate",
    EXIT | {"who": "any", "count": 1},
    exit="E1",
    doors=locked(needs={"type": "occupy", "at": "A2", "who": "any"}),
)
case("a door on a clock", EXIT, exit="E1", doors=locked(locked=True), triggers=[on("round-start", UNLOCK, round=3)])
case(
    "a trigger with a condition",
    EXIT,
    exit="E1",
    objectives=["A1"],
    doors=locked(locked=True),
    triggers=[on("round-end", UNLOCK, **{"if": [TAKE]})],
)
case(
    "an objective that appears",
    TAKE | {"count": 1},
    actions=[LEVER | {"times": 1, "effects": [{"type": "place-objective", "at": "E1"}]}],
)
case(
    "a card that is given",
    {"type": "hold", "cards": ["idol"]},
    objectives=["E1"],
    triggers=[on("objective-taken", {"type": "give-card", "card": "idol"})],
)
case(
    "XP that is given",
    {"type": "reach-level", "level": "yellow"},
    actions=[LEVER | {"effects": [{"type": "give-xp", "count": 7}]}],
)
case(
    "a foe to summon",
    {"type": "kill", "count": 1},
    actions=[LEVER | {"times": 1, "effects": [{"type": "place-enemy", "enemy": "walker", "at": "E2"}]}],
)

# Odd maps, heroes and rules
case("two exits", EXIT, exit=["A1", "E1"])
case("two starts", TAKE, EXIT, start=["A1", "E1"], objectives=["C2"], exit="E2")
case("two islands", EXIT, grid=". . # . .", start=["A1", "E1"], exit=["B1", "D1"])
case("the nearer exit is locked", EXIT, start="E2", exit=["A1", "E1"], doors=locked(locked=True))
TWO_WAYS = {"grid": ". . . hall hall / . . . . .", "start": "D2", "exit": "D1"}
FAR_DOOR = {"at": "E1-E2", "locked": True}
PULL = LEVER | {"effects": [UNLOCK]}
NEAR = {"type": "unlock-door", "doors": "D1-D2"}
case("round a door with no key", EXIT, **TWO_WAYS, doors=[{"at": "D1-D2", "locked": True}, FAR_DOOR], actions=[PULL])
case(
    "round a door whose lever is behind it",
    EXIT,
    **TWO_WAYS,
    doors=[{"at": "D1-D2", "locked": True}, FAR_DOOR],
    actions=[PULL, {"name": "bolt", "at": "D1", "effects": [NEAR]}],
)
case(
    "round a door that opens too late",
    EXIT,
    **TWO_WAYS,
    doors=[{"at": "D1-D2", "needs": {"type": "survive", "rounds": 60}}, FAR_DOOR],
    actions=[PULL],
)
case(
    "the first exit never opens",
    EXIT,
    exit=["A1", "E1"],
    doors=[{"at": "A1-A2", "locked": True}, FAR_DOOR],
    actions=[PULL],
)
case("one start is locked in", EXIT, start=["C2", "E1"], exit="A2", objectives=[BLUE], doors=locked(color="blue"))
case("a long street", EXIT, grid=". " * 24, exit="X1")
case(
    "a vault", TAKE, games=["black-plague"], grid=". # .", objectives=["C1"], vaults={"crypt": {"doors": ["A1", "C1"]}}
)
case("many objectives", TAKE, grid=" / ".join([STREET] * 3), objectives=[f"{x}{y}" for x in "ABCDE" for y in "123"])
case("one action", TAKE, objectives=["E1"], rules={"actions": 1})
for name, idle in {"black-plague": ["search", "make-noise"], "dceased": ["power-up", "gain-trait"]}.items():
    case("no ways of passing time", TAKE, games=[name], objectives=["E1"], rules={"banned_actions": ["trade", *idle]})
case("twenty Power", {"type": "clear"}, games=["dceased"], enemies=[walkers("E1", 3)], rules={"max_power": 20})
case("a tool in the backpack", EXIT, games=["black-plague"], exit="E1", kit=["inferno", "fireball", "axe"])
case(
    "a tool on the floor",
    EXIT,
    games=["black-plague"],
    exit="E1",
    kit=["inferno"],
    equipment=[{"at": "A2", "card": "short-sword"}],
)
case(
    "a tool to search for",
    EXIT,
    games=["black-plague"],
    exit="E1",
    kit=["inferno"],
    doors=["E1-E2"],
    openings=["A1-A2"],
)
case(
    "a weapon to fetch",
    {"type": "clear"},
    games=["black-plague"],
    kit=["axe"],
    enemies=[{"at": "E1", "type": "fatty"}],
    equipment=[{"at": "A1", "card": "inferno"}],
)
case(
    "a weapon to search for",
    {"type": "clear"},
    games=["black-plague"],
    kit=["axe"],
    enemies=[{"at": "E1", "type": "fatty"}],
)
case(
    "only a long bow", {"type": "clear"}, games=["black-plague"], grid=STREET, kit=["longbow"], enemies=[walkers("E1")]
)
case(
    "full hands",
    {"type": "hold", "cards": ["idol"]},
    games=["black-plague"],
    kit=["maul"] * 7,
    equipment=[{"at": "E1", "card": "idol"}],
)

# Payments, counters, tokens and newcomers
GATE = {"type": "open-door", "doors": "E1-E2"}
SHED = {"type": "take-objectives", "at": "E1"}
SEALED = {"objectives": ["E1"], "doors": locked(locked=True)}
NO_TOKENS = {"type": "spawns", "negate": True}
CALM = {"rules": {"spawn_points": False}}
COUNT = {"type": "add-counter", "counter": "keys"}
for coins in (1, 2):
    case(
        f"a toll of {coins}",
        SHED,
        games=BOTH[: 3 - coins],
        actions=[{"name": "toll", "at": "E2", "pay": {"card": "idol", "count": coins}, "effects": [GATE]}],
        equipment=[{"at": at, "card": "idol"} for at in ("A1", "D2")[:coins]],
        **SEALED,
    )
case(
    "a toll in a counter",
    SHED,
    actions=[
        LEVER | {"effects": [COUNT]},
        {"name": "toll", "at": "E2", "pay": {"counter": "keys", "count": 2}, "effects": [GATE]},
    ],
    **SEALED,
)
case(
    "objectives carried to spawn tokens",
    NO_TOKENS,
    objectives=["A1", "E1"],
    spawns=["B2", "D2"],
    actions=[{"name": "seal", "pay": {"objective": "any"}, "effects": ["remove-spawn"]}],
    **CALM,
)
case(
    "a token that is shot",
    NO_TOKENS,
    spawns=["E2"],
    start="A2",
    barred={"at": ["D2", "E2"]},
    actions=[{"name": "shoot", "at": "E2", "range": "1-2", "roll": 5, "effects": ["remove-spawn"]}],
    **CALM,
)
case(
    "a token that is moved",
    {"type": "spawns", "at": "A2"},
    spawns=["E2"],
    actions=[{"name": "push", "at": "E2", "effects": [{"type": "move-spawn", "to": "A2"}]}],
    **CALM,
)
case(
    "a key on a walker",
    SHED,
    objectives=["E1"],
    doors=locked(needs={"type": "counter", "counter": "keys"}),
    enemies=[walkers("A1")],
    triggers=[on("enemy-killed", COUNT, subject="walker", once_each="action")],
)
case("a barred zone", SHED, objectives=[BLUE, "E1"], barred={"at": "D2", "until": "blue"})
case(
    "a hero to be found",
    event("hero-joined"),
    EXIT,
    exit="E2",
    objectives=[BLUE],
    triggers=[on("objective-taken", {"type": "add-hero", "who": "third"})],
)
case(
    "a captive whom a kill sets free",
    {"type": "rescue", "count": 1},
    enemies=[walkers("A1")],
    bystanders={"captive": {"new": True}},
    triggers=[on("enemy-killed", {"type": "place-card", "card": "captive"})],
)
case(
    "a gate to be shut",
    event("door-shut"),
    doors=["A1-A2", {"at": "E1-E2", "open": True}],
    actions=[LEVER | {"effects": [GATE | {"type": "shut-door"}]}],
)
case(
    "a door that appears where the key is found",
    {"type": "occupy", "at": "crypt", "clear": True},
    objectives=["A1", "E1"],
    hidden_colors=["blue"],
    vaults={"crypt": {"color": "violet", "doors": [{"at": at, "locked": True} for at in ("A1", "E1")]}},
    triggers=[on("objective-taken", {"type": "unlock-door", "doors": "violet", "at": "here"}, subject="blue")],
)
case("an exit at a level", EXIT | {"who": "any", "level": "yellow"}, exit="C2", objectives=["A1", "A2", "E1"])
case("noise in a place", {"type": "noise", "at": "E2", "count": 2}, games=["black-plague"])
case("interleaved turns", TAKE, EXIT, exit="C2", objectives=["A1", "E1"], rules={"interleave": True})


def mission_and_party(name):
    """Its heroes hardly ever miss, and break any door."""
    game, grid, keys = CASES[name]
    keys = dict(keys)
    party = ["hero", "friend", "third"][: keys.pop("party", 2)]
    sheet = {"attack": SURE, "equipment": []} if game == "dceased" else {"equipment": keys.pop("kit", ["maul"])}
    rules = {"building_spawns": "none", "max_rounds": 40} | keys.pop("rules", {})
    mission = grid_mission(game, grid, heroes={hero: {"new": True, "health": 9, **sheet} for hero in party}, **keys)
    cards = IDOL | ({} if game == "dceased" else {"maul": {"new": True, "count": 0, "attack": SURE, "door": 1}})
    return mission | {"rules": rules, "equipment": cards}, party


@pytest.mark.filterwarnings("ignore:.*this door can never open")
@pytest.mark.parametrize("name", CASES)
def test_the_tactician_wins(name):
    table = load_table(*mission_and_party(name), strategy="tactician")
    rows = [table.play(0, index).row() for index in range(2)]
    assert [(row["outcome"], row["deaths"]) for row in rows] == [("win", 0)] * 2


class Offering(sim.Effect):
    """The game is won by laying the idol down in the shed."""

    def goals(self, game):
        held = {"type": "hold", "cards": "idol"}
        return [{"type": "occupy", "at": "shed"} if game.holds("hold", cards="idol") else held]

    def extra_actions(self, game, hero, actions):
        there = game.hero(hero).zone == game.zone("shed") and "idol" in game.hero(hero).cards
        return [sim.HouseAction("offer", worth=9)] * there

    def perform(self, game, hero, action):
        game.win("offered")


@pytest.mark.parametrize("game", BOTH)
def test_the_tactician_follows_the_goals_of_a_rule_in_python(game):
    mission, party = mission_and_party(f"objectives, {game}")
    mission["map"] |= {"objectives": [], "equipment": [{"at": "A1", "card": "idol"}]}
    table = load_table(
        mission | {"goals": [{"type": "survive", "rounds": 30}]}, party, Offering(), strategy="tactician"
    )
    assert [table.play(0, index).row()["reason"] for index in range(2)] == ["offered"] * 2


@pytest.mark.parametrize(("worth", "prayers"), [(0, 0), (3, 1)])
def test_an_action_that_no_goal_needs_is_taken_for_its_worth(worth, prayers):
    pray = {"name": "pray", "times": 1, "worth": worth, "effects": [{"type": "add-counter", "counter": "prayers"}]}
    mission = grid_mission("dceased", STREET, actions=[pray], goals=[{"type": "survive", "rounds": 2}])
    game = load_table(mission, ["hero"], strategy="tactician").new_game(0, 0)
    game.play()
    assert game.counters["prayers"] == prayers
