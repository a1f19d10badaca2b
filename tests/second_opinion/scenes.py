"""Generated scenes: plain data from which both the model's table and the engine's position are laid out."""

import tomllib
from collections import Counter
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files

from hypothesis import strategies as st

from simulator.content import load_scenario
from simulator.content.finding import game_missions
from simulator.model.value import NONE
from simulator.names import cell_name
from simulator.testing import Position
from simulator.testing.generators import maps
from tests.second_opinion.naive.black_plague import BlackPlague
from tests.second_opinion.naive.board import Board
from tests.second_opinion.naive.dceased import ZOMBIE_HEROES, DCeased
from tests.second_opinion.naive.expansions import Orcs, Wulfsburg
from tests.second_opinion.naive.table import Figure

MODELS = {"black-plague": BlackPlague, "dceased": DCeased, "wolfz": Wulfsburg, "orcs": Orcs}
EXPANSIONS = {"wolfz": "wulfsburg", "orcs": "orcs"}  # the packs among them, with their folders
HEROES = ["hero", "friend", "third"]
BYSTANDERS = ["monk", "nun"]
# These abilities are our inventions, so the rules texts have no opinion on them.
STAND_INS_OFF = {
    "martian-manhunter": {"ambushes": 0},
    "aquaman": {"deflects": 0},
    "catwoman": {"ripostes": 0},
    "hawkman": {"arrival_moves": 0, "drags": False},
}
SWORD = {"type": "melee", "range": [0, 0], "dice": 1, "accuracy": 4}
_XP = st.sampled_from([0, 6, 7, 18, 19, 42, 43])


def base_of(game):
    return "black-plague" if game in EXPANSIONS else game


def ground(table):
    """Only the zones, walls and doors of a map, with nothing locked."""

    def doors(listed):
        tables = [{"at": door} if isinstance(door, str) else door for door in listed]
        return list({door["at"]: {"at": door["at"], "open": door.get("open", False)} for door in tables}.values())

    return {
        "grid": table["grid"].replace("/", "\n"),
        "openings": table.get("openings", []),
        **{key: table.get(key, []) for key in ("walls", "ramparts", "tower_tops", "stairs", "guard_rooms")},
        "doors": doors(table.get("doors", [])),
        "vaults": {name: {"doors": doors(vault["doors"])} for name, vault in table.get("vaults", {}).items()},
    }


@dataclass
class Stage:
    """What the mission file says. Loading it is slow, so many scenes share one."""

    game: str
    map: dict
    start: str = "A1"
    hero_count: int = 1
    marked: list = field(default_factory=list)
    """The rooms that spawn, in DCeased."""
    figures: int = 99
    """The box has at most this many miniatures of a type."""
    weapon: dict = field(default_factory=SWORD.copy)
    readings: dict = field(default_factory=dict)
    """Rules that are read another way."""

    @cached_property
    def board(self):
        return Board(ground(self.map), self.readings)

    @cached_property
    def miniatures(self):
        return {name: min(count, self.figures) for name, count in MODELS[self.game].MINIATURES.items()}

    @cached_property
    def position(self):
        enemies = {name: {"figures": count, **STAND_INS_OFF.get(name, {})} for name, count in self.miniatures.items()}
        tool = {"new": True, "attack": self.weapon} | ({"door": 1} if self.game != "dceased" else {})
        return Position.on_grid(
            base_of(self.game),
            rules=[self.game] if self.game in EXPANSIONS else [],
            set=self.readings | ({"spawn_cards.orc-necromancer.count": 0} if self.game == "orcs" else {}),
            heroes=HEROES[: self.hero_count],
            **ground(self.map),
            start=self.start,
            building_spawns=self.marked,
            enemies=enemies,
            equipment={"tool": tool},
            bystanders={name: {"new": True} for name in BYSTANDERS},
        ).turn("hero")


@dataclass
class Scene:
    """The pieces on a stage."""

    stage: Stage
    heroes: list
    """A zone, wounds and XP for each. The first is the one who acts."""
    enemies: list = field(default_factory=list)
    """A zone, a type and a count for each group."""
    bystanders: list = field(default_factory=list)
    noise: list = field(default_factory=list)
    spawns: list = field(default_factory=list)
    """In drawing order, with those of one zone together."""
    cards: list = field(default_factory=list)
    """The top of the spawn deck. The rest follows in the order of its file."""

    @property
    def power(self):
        return 2 if self.stage.game == "dceased" else 0

    def table(self):
        stage, deck = self.stage, spawn_deck(self.stage.game)
        copies = Counter({name: card.get("count", 1) for name, card in deck.items()})
        top = [card for n, card in enumerate(self.cards) if self.cards[:n].count(card) < copies[card]]
        placed = [name for _, name, _ in self.enemies]
        return MODELS[stage.game](
            stage.board,
            start=stage.start,
            heroes=[Figure(name, *hero, self.power) for name, hero in zip(HEROES, self.heroes, strict=False)],
            enemies=[Figure(name, zone) for zone, name, count in self.enemies for _ in range(count)],
            bystanders=[Figure(*pair) for pair in zip(BYSTANDERS, self.bystanders, strict=False)],
            noise=list(self.noise),
            spawns=self.spawns,
            marked=stage.marked,
            miniatures=stage.miniatures,
            cards=[deck[card] | {"id": card} for card in [*top, *(copies - Counter(top)).elements()]],
            bosses=[name for name in ZOMBIE_HEROES if name in stage.miniatures and name not in placed],
        )

    def position(self):
        p = self.stage.position.fork()
        for name, (zone, wounds, xp) in zip(HEROES[: self.stage.hero_count], self.heroes, strict=True):
            p.set_hero(name, at=zone, wounds=wounds, xp=xp, power=self.power, cards=["tool"] * (name == "hero"))
        for zone, name, count in self.enemies:
            p.add_enemies(zone, **{name: count})
        for name, zone in zip(BYSTANDERS, self.bystanders, strict=False):
            p.add_card(zone, name)
        for token, zones in (("noise", self.noise), ("spawn", self.spawns)):
            for zone in zones:
                p.add_token(zone, token)
        return p


def _packs(folder):
    return [tomllib.loads(path.read_text(encoding="utf-8")) for path in sorted(folder.iterdir(), key=str)]


def _as_grid(plan):
    """A loaded map as a `[map]` table, since the model knows nothing of tiles."""

    def name(cell):
        return cell_name(cell % plan.width, cell // plan.width)

    def edges(pairs):
        return ["-".join(map(name, pair)) for pair in pairs]

    words = ["#" if zone == NONE else "." * (plan.zones[zone].kind == "street") + f"zone{zone}" for zone in plan.cells]
    table = {
        "grid": "\n".join(" ".join(words[row : row + plan.width]) for row in range(0, len(words), plan.width)),
        "openings": edges(plan.openings),
        "walls": edges(pair for pair in plan.walls if pair not in plan.ramparts),
        "ramparts": edges(plan.ramparts),
        "doors": edges(door.cells for door in plan.doors if door.cells),
        "vaults": {zone.name: {"doors": []} for zone in plan.zones if zone.kind == "vault"},
    }
    for key in ("tower_tops", "stairs", "guard_rooms"):
        table[key] = [plan.zones[zone].name for zone in getattr(plan, key)]
    for above, vault in (door.zones for door in plan.doors if not door.cells):
        table["vaults"][plan.zones[vault].name]["doors"].append(plan.zones[above].name)
    return table


@cache
def shipped_maps(game):
    missions = game_missions(EXPANSIONS.get(game, game)) or game_missions(base_of(game))
    return {name: ground(_as_grid(load_scenario(name).map)) for name in missions}


@cache
def spawn_deck(game):
    folder = files("simulator.games") / base_of(game).replace("-", "_")
    packs = _packs(folder / "packs")
    if game in EXPANSIONS:
        packs += _packs(folder / "expansions" / EXPANSIONS[game] / "packs")
    deck = {}
    for name, card in (item for pack in packs for item in pack.get("spawn_cards", {}).items()):
        deck[name] = deck.get(name, {}) | card
    return {name: card for name, card in deck.items() if name != "orc-necromancer"}


@st.composite
def _streets(draw):
    """Open ground, where routes tie. Plazas bend, so that the straight line is not always the shortest way."""
    width, height = draw(st.integers(2, 5)), draw(st.integers(2, 4))
    word = st.sampled_from([".", ".", ".", ".", ".plaza", ".plaza", "#"])
    rows = [[draw(word) if x or y else "." for x in range(width)] for y in range(height)]
    return {"grid": "\n".join(map(" ".join, rows))}


@st.composite
def _quests(draw, game):
    table = ground(draw(st.sampled_from(list(shipped_maps(game).values()))))
    for door in table["doors"] + [door for vault in table["vaults"].values() for door in vault["doors"]]:
        door["open"] = draw(st.booleans())
    return table


def grounds(game):
    return st.one_of(maps(base_of(game)), _streets(), _quests(game)).map(ground)


@st.composite
def stages(draw, game, with_doors=False):
    table = draw(grounds(game).filter(lambda table: not with_doors or not all(Board(table).doors.values())))
    board = Board(table)
    rooms = [room for room in board.zones if board.is_room(room)]
    return Stage(
        game,
        table,
        start=draw(st.sampled_from(board.zones)),
        hero_count=draw(st.sampled_from([2, 3, 1])),
        marked=[room for room in rooms if game == "dceased" and draw(st.sampled_from([True, True, False]))],
        figures=draw(st.sampled_from([99, 3, 5, 7])),
        weapon=draw(_weapons(base_of(game))),
        readings=draw(_readings(game)),
    )


@st.composite
def scenes(draw, stage, first=None, crowded=False):
    """The first hero stands in one of `first`. In a crowded scene, everyone is in one or two zones that it sees."""
    board, box = stage.board, dict(stage.miniatures)
    zone = anywhere = st.sampled_from(board.zones)
    places = [draw(st.sampled_from(first or board.zones))]
    if crowded:
        near = [zone for zone, far in board.sight(places[0]).items() if far <= stage.weapon["range"][1] + 1]
        zone = st.sampled_from([draw(st.sampled_from(near)) for _ in range(2)])
    places += [draw(zone) for _ in range(stage.hero_count - 1)]
    kinds = st.sampled_from([name for name in box for _ in range(3 if box[name] > 1 else 1)])
    enemies = []
    for _ in range(draw(st.integers(1, 7 if crowded else 4))):
        name = draw(kinds)
        if count := min(draw(st.integers(1, 3)), box[name]):
            box[name] -= count
            enemies.append((draw(zone), name, count))
    spawns = [draw(anywhere) for _ in range(draw(st.sampled_from([1, 2, 2, 3, 5, 0])))]
    return Scene(
        stage,
        heroes=[(place, draw(st.sampled_from([0, 0, 1, 2])), draw(_XP)) for place in places],
        enemies=enemies,
        bystanders=[draw(zone) for _ in range(draw(st.sampled_from([0, 0, 1, 2])) * (stage.game != "orcs"))],
        noise=[draw(anywhere) for _ in range(draw(st.integers(0, 3)))] if stage.game != "dceased" else [],
        spawns=sorted(spawns, key=spawns.index),
        cards=[draw(_spawn_cards(stage.game)) for _ in range(4)],
    )


@cache
def _spawn_cards(game):
    """Rich in the cards that do more than place zombies."""
    deck = spawn_deck(game)
    if game == "orcs":
        return st.sampled_from([*(name for name in deck if "orc-" in deck[name]["red"]), *["enter-the-horde"] * 9])
    special = [name for name in deck if not deck[name]["red"][0].isdigit() or "necromancer" in deck[name]["red"]]
    return st.sampled_from([*deck, *special * 3])


def _readings(game):
    upward = ["clear-line", "mutual", "never"]
    choices = {"tower_sight": ["over-buildings", "ramparts"], "stairs_sight": ["ground", "tower"]}
    choices |= {"shots_at_towers": upward, "enemies_see_towers": upward}
    if game == "orcs":
        choices = {"horde_shortage": ["stays", "lends"], "horde_ends_spawns": [True, False]}
    return st.fixed_dictionaries({rule: st.sampled_from(choices[rule]) for rule in choices if game in EXPANSIONS})


def _weapons(game):
    shots = ["ranged", "magic"] if game == "black-plague" else ["ranged"]
    reach = st.sampled_from([("melee", [0, 0]), *((kind, far) for kind in shots for far in ([0, 1], [0, 3], [1, 2]))])
    damage = st.integers(1, 3 if game == "black-plague" else 1)
    return st.builds(
        lambda reach, dice, damage: {
            "type": reach[0],
            "range": reach[1],
            "dice": dice,
            "accuracy": 3,
            "damage": damage,
        },
        reach,
        st.integers(1, 5 if game == "black-plague" else 12),
        damage,
    )
