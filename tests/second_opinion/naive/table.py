"""What lies on the table, one miniature at a time, and the rules that the two games share."""

from copy import copy
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement

LEVELS = {"blue": 0, "yellow": 7, "orange": 19, "red": 43}
HEALTH = 3


@dataclass(eq=False)
class Figure:
    name: str
    zone: str
    wounds: int = 0
    xp: int = 0
    power: int = 0


class Lost(Exception):  # noqa: N818
    pass


def best(items, score):
    """All the items that tie for the highest score."""
    items = list(items)
    top = max(map(score, items), default=None)
    return [item for item in items if score(item) == top]


def standing_in(zone, figures):
    return [figure for figure in figures if figure.zone == zone]


class Table:
    """`decide` is given a number of options and picks one. `cards` and `bosses` are the decks, top first."""

    horde = ()  # the figures that are set aside

    def __init__(self, board, *, start, heroes, enemies, bystanders, noise, spawns, marked, miniatures, cards, bosses):
        self.board = board
        self.heroes, self.enemies, self.bystanders = heroes, enemies, bystanders
        self.noise, self.marked, self.miniatures = noise, marked, miniatures
        self.spawns = [Figure("spawn", zone) for zone in spawns]
        self.cards, self.bosses = cards, bosses
        self.decide = None
        self.open_question = False  # the texts allow several results here, and do not say that the players pick
        self.sealed = [room for room in board.zones if board.is_room(room) and not self._starts_open(room, start)]

    def copy(self):
        table = copy(self)
        table.open_question = False
        for name, value in vars(self).items():
            if isinstance(value, list):
                setattr(table, name, [copy(item) if isinstance(item, Figure) else item for item in value])
        return table

    def choose(self, options):
        options = list(options)
        return options[self.decide(len(options)) if len(options) > 1 else 0]

    def in_any_order(self, items):
        left = list(items)
        return [left.pop(self.choose(range(len(left)))) for _ in range(len(left))]

    def of_type(self, name):
        return [enemy for enemy in self.enemies if enemy.name == name]

    def spare(self, name):
        return self.miniatures[name] - len(self.of_type(name))

    def prey_in(self, zone):
        return standing_in(zone, self.heroes + self.bystanders)

    # Enemies

    def activate_enemies(self):
        self.activate(list(self.enemies))

    def activate(self, enemies):
        """All attacks, then all moves; then the same again for those with a second action, or a third."""
        for action in (1, 2, 3):
            acting = [enemy for enemy in enemies if enemy in self.enemies and self.ACTIONS.get(enemy.name, 1) >= action]
            attackers = self.attack_with(acting)
            before = list(self.enemies)
            self.move([enemy for enemy in acting if enemy not in attackers])
            enemies = enemies + [enemy for enemy in self.enemies if enemy not in before]

    def share_wounds(self, zone, wounds):
        """Any number may go to one hero, even past death. A bystander takes one at most."""
        heroes, bystanders = standing_in(zone, self.heroes), standing_in(zone, self.bystanders)
        most = min(wounds, len(bystanders))
        for bystander in self.choose(combinations(bystanders, self.choose(range(most + 1)) if heroes else most)):
            self.bystanders.remove(bystander)
            wounds -= 1
            for hero in self.heroes:
                hero.power = max(0, hero.power - 1)
        if heroes:
            self.wound(self.choose(combinations_with_replacement(heroes, wounds)), 1)

    def wound(self, victims, damage):
        for hero in victims:
            hero.wounds += damage
        self.heroes = [hero for hero in self.heroes if hero.wounds < HEALTH]
        if not self.heroes:
            raise Lost

    def divide(self, group, ways):
        """Equal parts, and the players say which ways get one more."""
        share, odd = divmod(len(group), len(ways))
        for enemy, way in zip(group, [*ways * share, *self.choose(combinations(ways, odd))], strict=True):
            enemy.zone = way

    def move_bystanders(self):
        for bystander in self.bystanders:
            here = bystander.zone
            distances = self.board.distances(here)
            nearest = best({hero.zone for hero in self.heroes} & set(distances), lambda zone: -distances[zone])  # noqa: B023
            steps = {step for zone in nearest for step in self.board.first_steps(here, zone)}
            clear = [step for step in sorted(steps) if not standing_in(step, self.enemies)]
            if clear and not standing_in(here, self.enemies):
                bystander.zone = self.choose(clear)

    # Spawning

    def draw(self):
        """The words of the top card's line, for the most experienced hero still in play."""
        xp = max(hero.xp for hero in self.heroes)
        return self.cards.pop(0)[[level for level, needed in LEVELS.items() if xp >= needed][-1]].split()

    def place(self, name, count, zone):
        """As many as the box still has."""
        new = [Figure(name, zone) for _ in range(min(count, self.spare(name)))]
        self.enemies += new
        return new

    def open_door(self, beyond):
        here = self.heroes[0].zone
        door = self.choose(door for door in self.board.shut_doors(here) if beyond in map(self.board.zone.get, door))
        self.board = self.board.opening(door)
        self.reveal(beyond)

    def walk(self, zone):
        """Only from a vault can a hero come into a building without having opened it."""
        self.heroes[0].zone = zone
        self.reveal(zone)

    def reveal(self, zone):
        if zone in self.sealed:
            rooms = [room for room in self.sealed if room in self.board.building(zone)]
            self.sealed = [room for room in self.sealed if room not in rooms]
            self.spawn_in_building(rooms)

    def _starts_open(self, room, start):
        rooms = self.board.building(room)
        ways_out = {zone for inside in rooms for zone in self.board.neighbors(inside)} - rooms
        return start in rooms or bool(ways_out - set(self.board.vaults))

    # Heroes' attacks

    def targets(self, weapon):
        least, most = weapon["range"]
        in_range = [zone for zone, far in self.board.sight(self.heroes[0].zone).items() if least <= far <= most]
        return [zone for zone in in_range if standing_in(zone, self.enemies)]
