"""DCeased: A Zombicide Game."""

from pathlib import Path
from typing import Final

from simulator.core.basics import Basics
from simulator.core.kinds.spec import GameSpec
from simulator.core.rules.horde import activation_step
from simulator.core.rules.spawning import spawn_step
from simulator.mechanisms.bystanders import Bystanders, bystander_step
from simulator.mechanisms.equipment_limit import EquipmentLimit
from simulator.mechanisms.fire import DragonFire
from simulator.mechanisms.interleaving import Interleaving
from simulator.mechanisms.nearest_target import NearestTarget
from simulator.mechanisms.necromancers import Necromancers
from simulator.mechanisms.objects import Objects
from simulator.mechanisms.power import Power
from simulator.mechanisms.special_cards import SpecialCards
from simulator.mechanisms.traits import Traits

DCEASED: Final = GameSpec(
    "dceased",
    "DCeased",
    hero_count=4,
    mechanisms=(
        *(Basics, NearestTarget, Power, EquipmentLimit, Traits, Bystanders, Objects, SpecialCards),
        *(DragonFire, Necromancers),  # for users' own cards
        Interleaving,
    ),
    enemy_phase=(activation_step, bystander_step, spawn_step),
    folder=Path(__file__).parent,
    boss="zombie hero",
)
