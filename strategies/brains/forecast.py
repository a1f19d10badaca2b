"""The price of what the horde will do to heroes who end the round in a zone."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.hero import Hero
from simulator.core.layout import FAR
from simulator.games.black_plague.hunting import noise_in
from strategies.brains.approach import HORIZON
from strategies.brains.camps import Camp, Mate, Threat
from strategies.brains.deck_risk import at_least
from strategies.brains.groups import Breed, Group, Horde, Loss


class Forecast:
    """Seen by the hero whose turn it is."""

    def __init__(self, horde: Horde) -> None:
        self.horde = horde
        self.prices = horde.prices
        self.briefing = briefing = horde.briefing
        self.state = state = horde.state
        self.weights = briefing.weights
        self.wound = horde.prices.wound
        self.hero = horde.hero
        self.layout = state.layout
        self.hears = briefing.lore.horde_hears
        self.commonest = briefing.lore.commonest
        self.spawns = state.active_spawns() if briefing.risk.cards else vec[i64]()
        self.once = self.twice = self.thrice = 0.0  # the commonest type's chances of extra activations
        self.fast_once = 0.0  # and a fast type's
        for breed in horde.breeds:
            if breed.kind == self.commonest:
                self.once, self.twice, self.thrice = breed.once, breed.twice, breed.thrice
            elif breed.enemy.actions > 1:
                self.fast_once = max(self.fast_once, breed.once)
        # However quiet things look, a few heroes by themselves can be overrun.
        level = float(briefing.risk.level)
        self.hazard = self.weights.lone + self.weights.lone_level * level + self.weights.lone_surge * self.twice
        self.hazard *= 1.0 if briefing.risk.cards else 0.0
        self._scratch = Threat()
        self.me = self.mate(self.hero)
        self.mates = [self.mate(other) for other in briefing.party if other is not self.hero]
        for mate in self.mates:
            for other in self.mates:
                if other.acted and not mate.acted and self.layout.distance(mate.zone, other.zone) <= mate.moves:
                    mate.choices += 1.0
        self.camps: list[Camp] = []  # of bystanders, and of heroes who have had their turn
        self.waiting: list[Camp] = []  # of those yet to act, who may still leave
        for zone in state.prey_zones():
            self._add_camp(zone)

    def mate(self, hero: Hero) -> Mate:
        return Mate(self.state, hero, self.briefing.memory.armory(hero))

    def _add_camp(self, zone: i64) -> None:
        camp = self._gather(zone, None)
        waits = camp.weight == 0.0
        together = 0.0
        for mate in self.mates:
            if mate.zone == zone:
                together += 1.0
                if waits:
                    camp.join(mate, 1.0)
        if camp.weight == 0.0:
            return
        self._survey(camp)
        for mate in self.mates:
            if mate.zone == zone:
                mate.plight = min(camp.danger, 50.0) / together
        if waits:
            camp.weight = self.weights.waiting
            camp.danger *= camp.weight
        if camp.danger > 0.01:
            (self.waiting if waits else self.camps).append(camp)

    def camp_at(self, zone: i64, joiner: Mate | None) -> Camp:
        """Those who have ended their turn in a zone, the joiner, and a share of the others who could follow."""
        camp = self._gather(zone, joiner)
        self._survey(camp)
        return camp

    def moved(self, bystanders: Camp, zone: i64) -> Camp:
        camp = Camp(zone, bystanders.death)
        camp.weight = bystanders.weight
        self._survey(camp)
        return camp

    def _gather(self, zone: i64, joiner: Mate | None) -> Camp:
        state, weights = self.state, self.weights
        camp = Camp(zone, self.prices.death)
        if joiner is not None:
            camp.join(joiner, 1.0)
        settled = 0.0
        for mate in self.mates:
            if mate.acted and mate.zone == zone and not mate.hidden and mate is not joiner:
                camp.join(mate, 1.0)
                settled += 1.0
        sure = camp.members
        headings = self.briefing.memory.headings
        for mate in self.mates:
            if mate.acted or mate is joiner:
                continue
            distance = self.layout.distance(mate.zone, zone)
            away = weights.help_walk * float(distance) + (0.0 if mate.shoots else weights.help_melee)
            busy = 1.0 + weights.help_beset * float(mate.beset) if distance else 1.0
            camp.help += mate.punch * max(1.0 - away / float(max(mate.actions, 1)), 0.0) / busy
            if sure > 0.0 and distance <= mate.moves:
                # They will join one camp, most likely the biggest, and the more likely the nearer it is.
                share = weights.following * sure / (sure + weights.rivals * (mate.choices - settled))
                share *= 1.0 if headings[mate.seat] == headings[self.me.seat] else weights.other_following
                camp.join(mate, share / (1.0 + weights.reluctance * float(distance) / float(mate.moves + 1)))
        if sure == 0.0:
            self._add_bystanders(camp)
        if self.hears:
            camp.noise = noise_in(state, zone) + (0 if joiner is None or joiner.zone == zone else 1)
        for spawn in self.spawns:
            distance = self.layout.distance(spawn, zone)
            if distance <= 3:
                self._add_newcomers(camp, distance)
        return camp

    def _add_newcomers(self, camp: Camp, distance: i64) -> None:
        """What one spawn token brings has no activation of its own yet, but a later card may give it some."""
        weights, risk = self.weights, self.briefing.risk
        if distance == 0:
            camp.spawn_load += weights.spawn_load * risk.menace
            camp.spawn_arrivals += weights.spawn_arrivals * risk.menace
        elif distance == 1:
            camp.spawn_load += weights.spawn_near * risk.menace
        camp.spawn_wounds += weights.rush * risk.rush if distance <= 1 else 0.0
        figures = weights.spawn_surge * risk.commonest
        camp.first += figures if distance == 0 else 0.0
        camp.second += figures if distance <= 1 else 0.0
        camp.third += figures if distance <= 2 else weights.fourth_surprise * figures
        blows = weights.spawn_sprint * risk.fast * float(max(2 - distance, 0))
        camp.spawn_wounds += self.fast_once * blows

    def _add_bystanders(self, camp: Camp) -> None:
        for bystander in self.state.bystanders:
            if bystander.zone == camp.zone:
                needed = self.briefing.lore.wanted[self.state.setup.card_number[bystander.card]] > 0
                price = self.weights.needed_bystander if needed else self.weights.bystander
                camp.death = max(camp.death * camp.weight, price)
                camp.weight = 1.0

    def _brace(self, camp: Camp) -> None:
        camp.frailty = 1.0 / (camp.buffer + 1.0)
        camp.early = min(self.weights.frailty * camp.frailty * camp.frailty, 1.0)
        camp.through = 1.0 / (1.0 + self.weights.armor * camp.armored * camp.frailty)

    def _survey(self, camp: Camp) -> None:
        self._brace(camp)
        if camp.members > 0.0:
            camp.unforeseen = camp.death * self.hazard * camp.frailty
        threat = camp.threat
        for group in self.horde.groups:
            distance = self.layout.distance(camp.zone, group.zone) + group.delay
            if distance < HORIZON:
                self._add(threat, camp, group, distance, group.count)
                if distance < 4 and self.layout.range_to(camp.zone, group.zone) < FAR:
                    camp.targets += group.count * group.breed.approaches[distance].target
        camp.danger = self._price(camp, threat)

    def _add(self, threat: Threat, camp: Camp, group: Group, distance: i64, count: float) -> None:
        """Some enemies may not see the camp, or be drawn to a louder one."""
        weights, breed = self.weights, group.breed
        approach = breed.approaches[distance]
        ease = weights.ease_within
        if distance:
            seen = self.layout.range_to(camp.zone, group.zone) < FAR
            ease = weights.ease_hidden if not seen else 1.0 if distance == 1 else weights.ease_far
            if self.hears and not seen:
                count *= weights.unseen * (weights.decoy if group.drawn else 1.0)
            elif group.drawn > camp.noise:
                count *= weights.decoy
        load = count * (approach.load + breed.once * approach.surge_load)
        arriving = count * (approach.arrives + breed.once * approach.surge_arrives)
        urgent = load + count * approach.now
        threat.urgent += urgent
        threat.easy += urgent * ease * breed.ease
        if breed.unkillable:
            threat.stuck += arriving
            threat.monsters += load
            threat.cornered += count if distance == 0 else 0.0
        else:
            threat.arriving += arriving
            threat.load += load
            threat.tough += arriving * breed.tough
        if group.delay:
            return
        threat.now += count * approach.now
        common = count * breed.common
        threat.first += common * approach.first
        threat.second += common * approach.second
        threat.third += common * approach.third
        threat.other += (count - common) * approach.first
        threat.other_mean += (count - common) * (breed.once * approach.first + breed.twice * approach.second)

    def danger(self, camp: Camp, losses: Loss | None) -> float:
        if losses is None:
            return camp.danger
        if losses is not camp.last_losses:
            camp.last_losses, camp.last_danger = losses, self._danger_after(camp, losses)
        return camp.last_danger

    def _danger_after(self, camp: Camp, losses: Loss | None) -> float:
        felt = False
        threat = self._scratch
        while losses is not None:
            distance = self.layout.distance(camp.zone, losses.group.zone) + losses.group.delay
            if distance < HORIZON:
                if not felt:
                    felt = True
                    threat.copy_from(camp.threat)
                self._add(threat, camp, losses.group, distance, -losses.dead)
            losses = losses.earlier
        return self._price(camp, threat) if felt else camp.danger

    def danger_to_others(self, losses: Loss | None) -> float:
        total = 0.0
        for camp in self.camps:
            total += self.danger(camp, losses)
        for camp in self.waiting:
            total += self.danger(camp, losses)
        return total

    def _price(self, camp: Camp, threat: Threat) -> float:
        weights = self.weights
        if threat.urgent + threat.other + camp.spawn_load + camp.third < 1e-6:
            return camp.weight * camp.unforeseen
        helped = min(weights.help * camp.help / (threat.urgent + 0.5), weights.most_help)
        unhelped = max(1.0 - helped * threat.easy / (threat.urgent + 1e-6), 0.05)
        through = unhelped * camp.through
        wounds = threat.now * through + camp.spawn_wounds
        calm = self._toll(camp, wounds)
        total = self._toll_with_surges(camp, threat, wounds, through, calm)
        if threat.other_mean > 1e-3:
            # As though the other types all activated together, or none of them.
            lump = max(threat.other, threat.other_mean)
            more = wounds + lump * through
            surged = self._toll_with_surges(camp, threat, more, through, self._toll(camp, more))
            total += threat.other_mean / lump * (surged - total)
        work = threat.load * unhelped + self.prices.dread * weights.load_monster * threat.monsters + camp.spawn_load
        undone = work * work / (work + weights.capacity * (camp.punch + 1.0))
        # Those in the zone can be fought only hand to hand, and hold everyone up until they are dead.
        arriving = max(threat.arriving * unhelped + camp.spawn_arrivals, 0.0)
        tough = max(threat.tough * unhelped + 0.3 * camp.spawn_arrivals, 0.0)
        clinging = arriving * arriving / (arriving + weights.close_capacity * camp.close_punch + 0.1)
        clinging += weights.tough_share * tough * tough / (tough + weights.tough_capacity * camp.tough_punch + 0.1)
        undone += weights.close_share * clinging
        total += weights.overrun * (self._toll(camp, wounds + undone) - calm)
        total += weights.bogged * clinging * camp.members
        crowding = 1.0 + weights.load_each * max(camp.members - 1.0, 0.0)
        total += crowding * (
            self.prices.load * weights.load * work + self.prices.dread * weights.cornered * threat.cornered
        )
        if threat.stuck > 1e-3:
            held = (threat.stuck + clinging + weights.trap_margin - float(camp.actions)) / 2.0
            total += weights.trapped * camp.death * min(threat.stuck, 1.0) * max(min(held, 1.0), 0.0)
        return camp.weight * (total + camp.unforeseen)

    def _toll_with_surges(self, camp: Camp, threat: Threat, wounds: float, through: float, none: float) -> float:
        """Given the toll with none."""
        if threat.third + camp.third < 1e-3 or self.once < 1e-3:
            return none
        wounds += threat.first * through + camp.first * camp.through
        one = self._toll(camp, wounds)
        wounds += threat.second * through + camp.second * camp.through
        two = self._toll(camp, wounds)
        three = self._toll(camp, wounds + threat.third * through + camp.third * camp.through)
        return none + self.once * (one - none) + self.twice * (two - one) + self.thrice * (three - two)

    def _toll(self, camp: Camp, wounds: float) -> float:
        """The price of so many expected wounds. The chance of a death grows with their share of the camp's health."""
        share = wounds * camp.frailty
        if share >= 1.0:
            risk = 1.0 + self.weights.doom * (share - 1.0)
        else:
            square = share * share
            late = square * (self.weights.dread + (1.0 - self.weights.dread) * square * square)
            risk = share * (camp.early + (1.0 - camp.early) * late)
        return self.wound * wounds + camp.death * risk

    def activation_risk(self, zone: i64, cards: i64) -> float:
        """The price of drawing spawn cards right now, with the hero in this zone: one may activate those at hand."""
        camps = [Camp(zone, self.prices.death)]
        camps[0].join(self.me, 1.0)
        for mate in self.mates:
            shared = [camp for camp in camps if camp.zone == mate.zone]
            if not shared:
                camps.append(Camp(mate.zone, self.prices.death))
            (shared[0] if shared else camps[-1]).join(mate, 1.0)
        total = 0.0
        for camp in camps:
            self._brace(camp)
            for breed in self.horde.breeds:
                total += self._surge_at_door(camp, breed, self.layout.distance(zone, camp.zone), cards)
        return total

    def _surge_at_door(self, camp: Camp, breed: Breed, from_door: i64, cards: i64) -> float:
        """The price of one type's activations. Those that the first cards place take part in the later ones."""
        expected = self.briefing.risk.activations(breed.kind, self.state.spare_figures(breed.kind), cards)
        if expected < 0.01:
            return 0.0
        first = second = third = fourth = 0.0
        for group in self.horde.groups:
            distance = self.layout.distance(group.zone, camp.zone)
            if group.breed is breed and distance < HORIZON:
                approach = breed.approaches[distance]
                first += group.left * approach.now
                second += group.left * approach.first
                third += group.left * approach.second
                fourth += group.left * approach.third
        if breed.kind == self.commonest and from_door <= 1:
            inside = self.weights.door_newcomers * min(float(cards) * self.briefing.risk.commonest, 12.0)
            third += inside if from_door == 0 else 0.0
            fourth += 2.0 * inside
        total = before = wounds = 0.0
        for times in range(i64(4)):
            wounds += camp.through * (
                first if times == 0 else second if times == 1 else third if times == 2 else fourth
            )
            toll = self._toll(camp, wounds)
            total += at_least(times + 1, expected, cards) * (toll - before) if toll > before else 0.0
            before = toll
        return total
