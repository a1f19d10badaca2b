"""The price of what the horde will do to heroes who end the round in a zone."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.map.paths import FAR
from simulator.core.state.hero import Hero
from simulator.mechanisms.bystanders import LOOSE
from simulator.mechanisms.noise import noise_in
from simulator.model.numbers import Zone
from strategies.brains.danger.clusters import Ally, Cluster, Threat
from strategies.brains.danger.enemies import EnemyGroup, EnemyStats, Loss, NearbyEnemies
from strategies.brains.facts.spawn_risk import at_least


class Forecast:
    """Seen by the hero whose turn it is."""

    def __init__(self, enemies: NearbyEnemies) -> None:
        self.enemies = enemies
        self.prices = enemies.prices
        self.situation = situation = enemies.situation
        self.state = state = enemies.state
        self.weights = situation.weights
        self.wound = enemies.prices.wound
        self.hero = enemies.hero
        self.paths = state.paths
        self.towers = state.catalog.board.has_towers
        self.hears = situation.knowledge.horde_hears
        self.commonest = situation.knowledge.commonest
        self.spawns = state.active_spawns() if situation.risk.cards else vec[i64]()
        self.once = self.twice = self.thrice = 0.0  # the commonest type's chances of extra activations
        self.fast_once = 0.0  # and a fast type's
        for stats in enemies.types:
            if stats.kind == self.commonest:
                self.once, self.twice, self.thrice = stats.once, stats.twice, stats.thrice
            elif stats.enemy.actions > 1:
                self.fast_once = max(self.fast_once, stats.once)
        # However quiet things look, a few heroes by themselves can be overrun.
        level = float(situation.risk.level)
        self.base_risk = (
            self.weights.base_risk
            + self.weights.base_risk_level * level
            + self.weights.base_risk_activations * self.twice
        )
        self.base_risk *= 1.0 if situation.risk.cards else 0.0
        self.me = self.ally(self.hero)
        self.allies = [self.ally(other) for other in situation.party if other is not self.hero]
        for ally in self.allies:
            for other in self.allies:
                if other.acted and not ally.acted and self.paths.distance(ally.zone, other.zone) <= ally.moves:
                    ally.choices += 1.0
        self.clusters: list[Cluster] = []  # of bystanders, and of heroes who have had their turn
        self.waiting: list[Cluster] = []  # of those yet to act, who may still leave
        for zone in state.prey_zones():
            self._add_cluster(zone)

    def ally(self, hero: Hero) -> Ally:
        return Ally(self.state, hero, self.situation.memory.capabilities(hero))

    def _add_cluster(self, zone: Zone) -> None:
        cluster = self._gather(zone, None)
        waits = cluster.weight == 0.0
        together = 0.0
        for ally in self.allies:
            if ally.zone == zone:
                together += 1.0
                if waits:
                    cluster.join(ally, 1.0)
        if cluster.weight == 0.0:
            return
        self._assess(cluster)
        for ally in self.allies:
            if ally.zone == zone:
                ally.danger = min(cluster.danger, 50.0) / together
        if waits:
            cluster.weight = self.weights.waiting
            cluster.danger *= cluster.weight
        if cluster.danger > 0.01:
            (self.waiting if waits else self.clusters).append(cluster)

    def cluster_at(self, zone: Zone, joiner: Ally | None) -> Cluster:
        """Those who have ended their turn in a zone, the joiner, and a share of the others who could follow."""
        cluster = self._gather(zone, joiner)
        self._assess(cluster)
        return cluster

    def moved(self, bystanders: Cluster, zone: Zone) -> Cluster:
        cluster = Cluster(zone, bystanders.death)
        cluster.weight = bystanders.weight
        self._assess(cluster)
        return cluster

    def _gather(self, zone: Zone, joiner: Ally | None) -> Cluster:
        state, weights = self.state, self.weights
        cluster = Cluster(zone, self.prices.death)
        if joiner is not None:
            cluster.join(joiner, 1.0)
        settled = 0.0
        for ally in self.allies:
            if ally.acted and ally.zone == zone and not ally.hidden and ally is not joiner:
                cluster.join(ally, 1.0)
                settled += 1.0
        sure = cluster.members
        headings = self.situation.memory.headings
        for ally in self.allies:
            if ally.acted or ally is joiner:
                continue
            distance = self.paths.distance(ally.zone, zone)
            away = weights.help_walk * float(distance) + (0.0 if ally.shoots else weights.help_melee)
            busy = 1.0 + weights.help_engaged * float(ally.leaving_cost) if distance else 1.0
            cluster.help += ally.kill_rate * max(1.0 - away / float(max(ally.actions, 1)), 0.0) / busy
            if sure > 0.0 and distance <= ally.moves:
                # They will join one cluster, most likely the biggest, and the more likely the nearer it is.
                share = weights.following * sure / (sure + weights.rival_clusters * (ally.choices - settled))
                share *= 1.0 if headings[ally.seat] == headings[self.me.seat] else weights.other_following
                cluster.join(ally, share / (1.0 + weights.join_distance * float(distance) / float(ally.moves + 1)))
        if sure == 0.0:
            self._add_bystanders(cluster)
        if self.hears:
            cluster.noise = noise_in(state, zone) + (0 if joiner is None or joiner.zone == zone else 1)
        for spawn in self.spawns:
            distance = self.paths.distance(spawn, zone)
            if distance <= 3:
                self._add_newcomers(cluster, distance)
        return cluster

    def _add_newcomers(self, cluster: Cluster, distance: i64) -> None:
        """What one spawn token brings has no activation of its own yet, but a later card may give it some."""
        weights, risk = self.weights, self.situation.risk
        if distance == 0:
            cluster.spawn_load += weights.spawn_load * risk.menace
            cluster.spawn_arrivals += weights.spawn_arrivals * risk.menace
        cluster.spawn_wounds += weights.rush * risk.rush if distance <= 1 else 0.0
        figures = weights.spawn_activated * risk.commonest * risk.heavy
        cluster.first += figures if distance == 0 else 0.0
        cluster.second += figures if distance <= 1 else 0.0
        cluster.third += figures if distance <= 2 else weights.fourth_activation * figures
        attacks = weights.spawn_fast * risk.fast * float(max(2 - distance, 0))
        cluster.spawn_wounds += self.fast_once * attacks

    def _add_bystanders(self, cluster: Cluster) -> None:
        for bystander in LOOSE.of(self.state):
            if bystander.zone == cluster.zone:
                needed = self.situation.knowledge.wanted[self.state.catalog.card_number[bystander.card]] > 0
                price = self.weights.needed_bystander if needed else self.weights.bystander
                cluster.death = max(cluster.death * cluster.weight, price)
                cluster.weight = 1.0

    def _set_resilience(self, cluster: Cluster) -> None:
        cluster.frailty = 1.0 / (cluster.spare_health + 1.0)
        cluster.early = min(self.weights.early_death_risk * cluster.frailty * cluster.frailty, 1.0)
        cluster.through = 1.0 / (1.0 + self.weights.armor * cluster.armored * cluster.frailty)

    def _assess(self, cluster: Cluster) -> None:
        self._set_resilience(cluster)
        if cluster.members > 0.0:
            cluster.unforeseen = cluster.death * self.base_risk * cluster.frailty
        threat = cluster.threat
        for group in self.enemies.groups:
            distance = group.stats.paths.distance(cluster.zone, group.zone) + group.delay
            if distance < group.stats.horizon:
                self._add(threat, cluster, group, distance, group.count)
                if distance < 4 and self.paths.range_to(cluster.zone, group.zone) < FAR:
                    cluster.targets += group.count * group.stats.approaches[distance].target
            if self.towers and distance >= 4 and self.paths.range_to(cluster.zone, group.zone) <= 2:
                cluster.targets += group.count
        cluster.danger = self._price(cluster, threat)

    def _add(self, threat: Threat, cluster: Cluster, group: EnemyGroup, distance: i64, count: float) -> None:
        """Some enemies may not see the cluster, or be drawn to a louder one."""
        weights, stats = self.weights, group.stats
        approach = stats.approaches[distance]
        ease = weights.ease_within
        if distance:
            seen = self.paths.range_to(cluster.zone, group.zone) < FAR
            ease = weights.ease_hidden if not seen else 1.0 if distance == 1 else weights.ease_far
            if self.towers or stats.enemy.breaks_walls:
                seen = stats.paths.enemy_range_to(group.zone, cluster.zone) < FAR
            if self.hears and not seen:
                count *= weights.unseen * (weights.distracted if group.drawn else 1.0)
            elif group.drawn > cluster.noise:
                count *= weights.distracted
        load = count * (approach.load + stats.once * approach.extra_load)
        arriving = count * (approach.arrives + stats.once * approach.extra_arrives)
        urgent = load + count * approach.now
        threat.urgent += urgent
        threat.easy += urgent * ease * stats.ease
        if stats.unkillable:
            threat.stuck += arriving
            threat.monsters += load
            threat.cornered += count if distance == 0 else 0.0
        else:
            threat.arriving += arriving
            threat.load += load
            threat.tough += arriving * stats.tough
        if group.delay or (cluster.immune and stats.kind < 62 and cluster.immune >> stats.kind & 1):
            return
        threat.now += count * approach.now
        common = count * stats.common
        threat.first += common * approach.first
        threat.second += common * approach.second
        threat.third += common * approach.third
        threat.other += (count - common) * approach.first
        threat.other_mean += (count - common) * (stats.once * approach.first + stats.twice * approach.second)

    def danger(self, cluster: Cluster, losses: Loss | None) -> float:
        if losses is None:
            return cluster.danger
        if losses is not cluster.last_losses:
            cluster.last_losses, cluster.last_danger = losses, self._danger_after(cluster, losses)
        return cluster.last_danger

    def _danger_after(self, cluster: Cluster, losses: Loss | None) -> float:
        felt = False
        threat = cluster.last_threat
        while losses is not None:
            distance = losses.group.stats.paths.distance(cluster.zone, losses.group.zone) + losses.group.delay
            if distance < losses.group.stats.horizon:
                if not felt:
                    felt = True
                    threat.copy_from(cluster.threat)
                self._add(threat, cluster, losses.group, distance, -losses.dead)
            losses = losses.earlier
        cluster.last_felt = felt
        return self._price(cluster, threat) if felt else cluster.danger

    def threat_to(self, cluster: Cluster, losses: Loss | None) -> Threat:
        self.danger(cluster, losses)
        return cluster.last_threat if losses is not None and cluster.last_felt else cluster.threat

    def danger_to_others(self, losses: Loss | None) -> float:
        total = 0.0
        for cluster in self.clusters:
            total += self.danger(cluster, losses)
        for cluster in self.waiting:
            total += self.danger(cluster, losses)
        return total

    def _price(self, cluster: Cluster, threat: Threat) -> float:
        weights = self.weights
        if threat.urgent + threat.other + cluster.spawn_load + cluster.third < 1e-6:
            return cluster.weight * cluster.unforeseen
        helped = min(weights.help * cluster.help / (threat.urgent + 0.5), weights.most_help)
        unhelped = max(1.0 - helped * threat.easy / (threat.urgent + 1e-6), 0.05)
        through = unhelped * cluster.through
        wounds = threat.now * through + cluster.spawn_wounds
        calm = self._wound_price(cluster, wounds)
        total = self._price_with_activations(cluster, threat, wounds, through, calm)
        if threat.other_mean > 1e-3:
            # As though the other types all activated together, or none of them.
            lump = max(threat.other, threat.other_mean)
            more = wounds + lump * through
            after_extra = self._price_with_activations(cluster, threat, more, through, self._wound_price(cluster, more))
            total += threat.other_mean / lump * (after_extra - total)
        work = threat.load * unhelped + weights.load_monster * threat.monsters + cluster.spawn_load
        undone = work * work / (work + weights.capacity * (cluster.kill_rate + 1.0))
        # Those in the zone can be fought only hand to hand, and hold everyone up until they are dead.
        arriving = max(threat.arriving * unhelped + cluster.spawn_arrivals, 0.0)
        tough = max(threat.tough * unhelped + 0.3 * cluster.spawn_arrivals, 0.0)
        engaged = arriving * arriving / (arriving + weights.close_capacity * cluster.close_kill_rate + 0.1)
        engaged += (
            weights.tough_share * tough * tough / (tough + weights.tough_capacity * cluster.tough_kill_rate + 0.1)
        )
        undone += weights.close_share * engaged
        total += weights.overrun * (self._wound_price(cluster, wounds + undone) - calm)
        total += weights.held_up * engaged * cluster.members
        crowding = 1.0 + weights.load_each * max(cluster.members - 1.0, 0.0)
        total += crowding * (weights.load * work + weights.with_monster * threat.cornered)
        if threat.stuck > 1e-3:
            held = (threat.stuck + engaged + weights.trap_margin - float(cluster.actions)) / 2.0
            total += weights.trapped * cluster.death * min(threat.stuck, 1.0) * max(min(held, 1.0), 0.0)
        return cluster.weight * (total + cluster.unforeseen)

    def _price_with_activations(
        self, cluster: Cluster, threat: Threat, wounds: float, through: float, none: float
    ) -> float:
        """Given the price with none."""
        if threat.third + cluster.third < 1e-3 or self.once < 1e-3:
            return none
        wounds += threat.first * through + cluster.first * cluster.through
        one = self._wound_price(cluster, wounds)
        wounds += threat.second * through + cluster.second * cluster.through
        two = self._wound_price(cluster, wounds)
        three = self._wound_price(cluster, wounds + threat.third * through + cluster.third * cluster.through)
        return none + self.once * (one - none) + self.twice * (two - one) + self.thrice * (three - two)

    def _wound_price(self, cluster: Cluster, wounds: float) -> float:
        """The price of so many expected wounds. The chance of a death grows with their share of its health."""
        share = wounds * cluster.frailty
        if share >= 1.0:
            risk = 1.0 + self.weights.further_deaths * (share - 1.0)
        else:
            square = share * share
            late = square * (self.weights.death_curve + (1.0 - self.weights.death_curve) * square * square)
            risk = share * (cluster.early + (1.0 - cluster.early) * late)
        return self.wound * wounds + cluster.death * risk

    def activation_risk(self, zone: Zone, cards: i64) -> float:
        """The price of drawing spawn cards right now, with the hero in this zone: one may activate those at hand."""
        clusters = [Cluster(zone, self.prices.death)]
        clusters[0].join(self.me, 1.0)
        for ally in self.allies:
            shared = [cluster for cluster in clusters if cluster.zone == ally.zone]
            if not shared:
                clusters.append(Cluster(ally.zone, self.prices.death))
            (shared[0] if shared else clusters[-1]).join(ally, 1.0)
        total = 0.0
        for cluster in clusters:
            self._set_resilience(cluster)
            for stats in self.enemies.types:
                total += self._activations_at_door(cluster, stats, self.paths.distance(zone, cluster.zone), cards)
        return total

    def _activations_at_door(self, cluster: Cluster, stats: EnemyStats, from_door: i64, cards: i64) -> float:
        """The price of one type's activations. Those that the first cards place take part in the later ones."""
        expected = self.situation.risk.activations(stats.kind, self.state.spare_figures(stats.kind), cards)
        if expected < 0.01:
            return 0.0
        first = second = third = fourth = 0.0
        for group in self.enemies.groups:
            distance = stats.paths.distance(group.zone, cluster.zone)
            if group.stats is stats and distance < stats.horizon:
                approach = stats.approaches[distance]
                first += group.left * approach.now
                second += group.left * approach.first
                third += group.left * approach.second
                fourth += group.left * approach.third
        if stats.kind == self.commonest and from_door <= 1:
            inside = self.weights.door_newcomers * min(float(cards) * self.situation.risk.commonest, 12.0)
            inside *= self.situation.risk.heavy
            third += inside if from_door == 0 else 0.0
            fourth += 2.0 * inside
        total = before = wounds = 0.0
        for times in range(i64(4)):
            wounds += cluster.through * (
                first if times == 0 else second if times == 1 else third if times == 2 else fourth
            )
            price = self._wound_price(cluster, wounds)
            total += at_least(times + 1, expected, cards) * (price - before) if price > before else 0.0
            before = price
        return total
