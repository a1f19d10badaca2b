"""Zombicide: Black Plague. The box has no bystanders: a mission's own are as in docs/missions.md."""

from itertools import combinations_with_replacement
from typing import ClassVar

from tests.second_opinion.naive.table import Figure, Lost, Table, best, standing_in


class BlackPlague(Table):
    MINIATURES: ClassVar = {"walker": 35, "fatty": 14, "abomination": 1, "runner": 14, "necromancer": 1}
    ACTIONS: ClassVar = {"runner": 2}
    DAMAGE_NEEDED: ClassVar = {"walker": 1, "fatty": 2, "abomination": 3, "runner": 1, "necromancer": 1}
    PRIORITY: ClassVar = {"walker": 1, "fatty": 2, "abomination": 2, "runner": 3, "necromancer": 4}

    def __init__(self, *arguments, **keywords):
        super().__init__(*arguments, **keywords)
        # Reading: a necromancer who starts on the map came in where he stands.
        self.entry = next((zombie.zone for zombie in self.of_type("necromancer")), None)

    def attack_with(self, zombies):
        escaped = [zombie for zombie in zombies if zombie.name == "necromancer" and self.escapes(zombie)]
        attackers = [zombie for zombie in zombies if zombie not in escaped and self.prey_in(zombie.zone)]
        for zone in self.board.zones:
            if here := standing_in(zone, attackers):
                self.strike(zone, here)
        return attackers + escaped

    def strike(self, zone, zombies):
        self.share_wounds(zone, len(zombies))

    def loudness(self, zone):
        return self.noise.count(zone) + len(self.prey_in(zone))

    def ways(self, zone):
        """Towards the loudest survivors in sight, or else the loudest zone of all. Distance does not count."""
        seen = [other for other in self.board.sight(zone, "enemies_see_towers") if self.prey_in(other)]
        goals = best(seen or self.board.zones, self.loudness)
        # Reading: zombies that already stand in one of the loudest zones all stay there.
        return [] if zone in goals else self.ways_towards(zone, goals)

    def ways_towards(self, zone, goals):
        """With no open path, zombies go as though the doors were open, and stop at a closed one."""
        ways = set()
        for goal in goals:
            steps = self.board.first_steps(zone, goal) or self.board.first_steps(zone, goal, through_doors=True)
            ways |= {step for step in steps if step in self.board.neighbors(zone)}
        return [way for way in self.board.zones if way in ways]

    def move(self, zombies):
        for name in self.MINIATURES:
            kind = [zombie for zombie in zombies if zombie.name == name]
            if name == "necromancer" and kind:
                self.flee(kind[0])
                continue
            groups = [standing_in(zone, kind) for zone in self.board.zones]
            moves = [(group, ways) for group in groups if group and (ways := self.ways(group[0].zone))]
            # Each type is made up to equal parts while the box has miniatures, so the one abomination never is.
            uneven = [(group, ways) for group, ways in moves if len(group) % len(ways)]
            if len(uneven) > 1 and 0 < self.spare(name) < sum(-len(group) % len(ways) for group, ways in uneven):
                moves = self.in_any_order(uneven) + [move for move in moves if move not in uneven]
                self.open_question = True
            for group, ways in moves:
                self.divide(group + self.place(name, -len(group) % len(ways), group[0].zone), ways)

    def exits(self):
        return {token.zone for token in self.spawns} - {self.entry}

    def escapes(self, necromancer):
        """Survivors in his zone do not stop him."""
        if self.exits() and necromancer.zone not in self.exits():
            return False
        self.enemies.remove(necromancer)
        if len(self.spawns) >= 6:
            raise Lost
        return True

    def flee(self, necromancer):
        exits = self.exits()
        for through_doors in (False, True):
            distances = self.board.distances(necromancer.zone, through_doors)
            if nearest := best(exits & set(distances), lambda zone: -distances[zone]):  # noqa: B023
                necromancer.zone = self.choose(self.ways_towards(necromancer.zone, nearest) or [necromancer.zone])
                return

    def spawn_step(self):
        self.spawn_round([token.zone for token in self.spawns])

    def spawn_in_building(self, rooms):
        self.spawn_round(self.in_any_order(rooms))

    def spawn_round(self, zones):
        """Each Double Spawn gives the next zone two cards, and after the last zone comes the first."""
        doubles = 0
        for zone in zones:
            doubles = self.spawn(zone, 2 * doubles or 1)
        while doubles:
            for zone in zones:
                doubles = self.spawn(zone, 2 * doubles)

    def spawn(self, zone, cards):
        """Returns the number of Double Spawns among the cards."""
        return sum(self.resolve(self.draw(), zone) for _ in range(cards))

    def resolve(self, line, zone):
        match line:
            case ["double"]:
                return 1
            case ["activation", name]:
                self.activate(self.of_type(name))
            case [count, name]:
                if len(self.place(name, int(count), zone)) < int(count):
                    self.activate(self.of_type(name))
                elif name == "necromancer":
                    self.entry = zone
                    self.add_spawn_token(zone)
                    return self.spawn(zone, 1)
        return 0

    def add_spawn_token(self, zone):
        """Tokens draw clockwise, so those of one zone are together. Reading: a new zone comes last."""
        before = max((n for n, token in enumerate(self.spawns, 1) if token.zone == zone), default=len(self.spawns))
        self.spawns.insert(before, Figure("spawn", zone))

    def open_door(self, beyond):
        self.noise.append(self.heroes[0].zone)
        super().open_door(beyond)

    def attack(self, zone, weapon, dice):
        attacker, hits = self.heroes[0], sum(die >= weapon["accuracy"] for die in dice)
        for _ in range(hits):
            zombies = standing_in(zone, self.enemies)
            if weapon["type"] != "melee":
                zombies = best(zombies, lambda zombie: -self.PRIORITY[zombie.name])
            if mortal := {it.name: it for it in zombies if self.DAMAGE_NEEDED[it.name] <= weapon["damage"]}:
                self.kill(self.choose(mortal.values()), attacker)
        friends = [hero for hero in standing_in(zone, self.heroes) if hero is not attacker]
        if friends and weapon["type"] != "melee":
            self.wound(self.choose(combinations_with_replacement(friends, len(dice) - hits)), weapon["damage"])

    def kill(self, zombie, survivor):
        self.enemies.remove(zombie)
        survivor.xp += 5 if zombie.name.endswith("bomination") else 1
        if zombie.name == "necromancer" and self.spawns:
            self.spawns.remove(self.choose(self.spawns))
