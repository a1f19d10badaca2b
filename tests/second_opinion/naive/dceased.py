"""DCeased. Zombie heroes have only the abilities that their cards show in full."""

from typing import ClassVar

from tests.second_opinion.naive.table import Table, best, standing_in

ZOMBIE_HEROES = {"superman": 5, "green-lantern": 4, "martian-manhunter": 4, "aquaman": 4, "catwoman": 3, "hawkman": 3}
TOUGHNESS = {"walker": 1, "brute": 2, "runner": 1, **ZOMBIE_HEROES}
PRIORITY = {**dict.fromkeys(ZOMBIE_HEROES, 1), "brute": 2, "walker": 3, "runner": 4}
REACH = {"superman": 1, "green-lantern": 1}


class DCeased(Table):
    MINIATURES: ClassVar = {"walker": 35, "brute": 14, "runner": 14, **dict.fromkeys(ZOMBIE_HEROES, 1)}
    ACTIONS: ClassVar = dict.fromkeys(["runner", *ZOMBIE_HEROES], 2)

    def nearest_prey(self, distances):
        return best([zone for zone in distances if self.prey_in(zone)], lambda zone: -distances[zone])

    def attack_with(self, enemies):
        wounds, attackers = dict.fromkeys(self.board.zones, 0), []
        for enemy in enemies:
            sight = self.board.sight(enemy.zone)
            if zones := self.nearest_prey(
                {zone: far for zone, far in sight.items() if far <= REACH.get(enemy.name, 0)}
            ):
                wounds[self.choose(zones)] += 2 if enemy.name == "superman" else 1
                attackers.append(enemy)
        for zone in wounds:
            self.share_wounds(zone, wounds[zone])
        return attackers

    def ways(self, zone):
        """Towards the closest prey in sight, or else the closest by an open path."""
        goals = self.nearest_prey(self.board.sight(zone)) or self.nearest_prey(self.board.distances(zone))
        steps = {step for goal in goals for step in self.board.first_steps(zone, goal)}
        return [way for way in self.board.zones if way in steps]

    def move(self, enemies):
        self.step(enemies)
        self.step([enemy for enemy in enemies if enemy.name == "superman"])

    def step(self, enemies):
        """Each type splits on its own, and the zombie heroes are one type."""
        groups = {}
        for enemy in enemies:
            groups.setdefault((enemy.zone, PRIORITY[enemy.name]), []).append(enemy)
        for (zone, _), group in groups.items():
            if len(ways := self.ways(zone)) > 1 and group[0].name in ZOMBIE_HEROES:
                self.divide(self.in_any_order(group), ways)
            elif ways:
                self.divide(group, ways)

    def spawn_step(self):
        for token in self.spawns:
            self.spawn(token.zone)

    def spawn_in_building(self, rooms):
        for room in self.in_any_order(room for room in rooms if room in self.marked):
            self.spawn(room)

    def spawn(self, zone):
        match self.draw():
            case ["activation", name]:
                self.activate(self.of_type(name))
            case ["assault", zones, name]:
                self.assault(name, int(zones))
            case ["enrage", far, name, "into", other]:
                self.enrage(int(far), name, other)
            case ["slam", name]:
                self.slam(name)
            case ["boss", count, name]:
                if self.bosses:
                    self.place(self.bosses.pop(0), 1, zone)
                else:
                    self.activate([enemy for enemy in self.enemies if enemy.name in ZOMBIE_HEROES])
                self.bring(name, int(count), zone)
            case ["rush", count, name]:
                self.bring(name, int(count), zone, rush=True)
            case [count, name]:
                self.bring(name, int(count), zone)

    def bring(self, name, count, zone, rush=False):
        new = self.place(name, count, zone)
        if rush:
            self.activate(new)
        if len(new) < count:
            self.activate(self.of_type(name))

    def assault(self, name, zones):
        for _ in range(zones):
            before = {enemy: enemy.zone for enemy in self.of_type(name)}
            self.step(self.of_type(name))
            for hero in self.heroes:
                if any(enemy.zone == hero.zone != was for enemy, was in before.items()):
                    hero.power = 0

    def enrage(self, far, name, other):
        short = False
        for zone in self.board.zones:
            near = any(self.board.sight(hero.zone).get(zone, far + 1) <= far for hero in self.heroes)
            if near and (here := standing_in(zone, self.of_type(name))):
                if self.spare(other):
                    here[0].name = other
                else:
                    short = True
        if short:
            self.activate(self.of_type(other))

    def slam(self, name):
        self.step(self.of_type(name))
        # Reading: all shove at once, and a shove leaves the zone, even if that has most enemies.
        shoved = []
        for zone in self.board.zones:
            for _ in standing_in(zone, self.of_type(name)):
                prey = [each for each in self.prey_in(zone) if id(each) not in shoved]
                if prey and (near := self.board.neighbors(zone)):
                    victim = self.choose(prey)
                    shoved.append(id(victim))
                    victim.zone = self.choose(best(near, lambda to: len(standing_in(to, self.enemies))))

    def targets(self, weapon):
        shielded = {enemy.zone for enemy in self.of_type("green-lantern")} - {self.heroes[0].zone}
        return [zone for zone in super().targets(weapon) if zone not in shielded]

    def attack(self, zone, weapon, dice):
        """Hits add up, in order of priority. Those that cannot kill what comes first are lost."""
        hero, hits = self.heroes[0], sum(die >= weapon["accuracy"] for die in dice)
        while True:
            first = best(standing_in(zone, self.enemies), lambda enemy: -PRIORITY[enemy.name])
            mortal = {enemy.name: enemy for enemy in first if TOUGHNESS[enemy.name] <= hits}
            if not mortal:
                return
            enemy = self.choose(mortal.values())
            self.enemies.remove(enemy)
            hits -= TOUGHNESS[enemy.name]
            hero.xp = min(43, hero.xp + ZOMBIE_HEROES.get(enemy.name, 1))
