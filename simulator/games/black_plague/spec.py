"""Zombicide: Black Plague."""

from pathlib import Path
from typing import Final

from simulator.core.basics import Basics
from simulator.core.kinds.spec import GameSpec
from simulator.core.rules.horde import activation_step
from simulator.core.rules.spawning import spawn_step
from simulator.mechanisms.bystanders import Bystanders, bystander_step
from simulator.mechanisms.door_rolls import DoorRolls
from simulator.mechanisms.fire import DragonFire
from simulator.mechanisms.first_player import FirstPlayer
from simulator.mechanisms.interleaving import Interleaving
from simulator.mechanisms.necromancers import Necromancers
from simulator.mechanisms.noise import Noise
from simulator.mechanisms.noise_stalkers import NoiseStalkers
from simulator.mechanisms.objects import Objects
from simulator.mechanisms.reloading import Reloading
from simulator.mechanisms.searching import Searching
from simulator.mechanisms.slots import Slots
from simulator.mechanisms.towers import Towers
from simulator.mechanisms.waiting_horde import WaitingHorde
from simulator.mechanisms.wall_breakers import WallBreakers

BLACK_PLAGUE: Final = GameSpec(
    "black-plague",
    "Zombicide: Black Plague",
    hero_count=6,
    mechanisms=(
        *(Basics, FirstPlayer, DoorRolls, Searching, Reloading, Slots, Noise, DragonFire, Necromancers),
        *(Bystanders, Objects),  # for users' own quests
        Interleaving,
        *(Towers, WaitingHorde, WallBreakers, NoiseStalkers),  # for its expansions
    ),
    enemy_phase=(activation_step, bystander_step, spawn_step),
    folder=Path(__file__).parent,
)
