"""The vocabulary that every game has. A game's list of mechanisms starts with it."""

from typing import ClassVar

from simulator.core.abilities import counts, modifiers, moves, on_enemies, on_heroes, on_the_board, passives
from simulator.core.actions.attacking import AttackZone
from simulator.core.actions.moving import Move, OpenDoor
from simulator.core.actions.special import DoHouseAction, DoMissionAction, EndTurn, Use
from simulator.core.actions.taking import Collect, TakeObjective
from simulator.core.actions.trading import Trade
from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.mission import carrying, conditions, door_results, measures, results
from simulator.core.rules import spawn_lines


class Basics(Mechanism):
    brings: ClassVar = Brings(
        "the basic rules",
        kinds=(
            # In the order in which they are offered.
            *(AttackZone, Move, OpenDoor, TakeObjective, Collect, Trade, Use, DoMissionAction, DoHouseAction, EndTurn),
            *modifiers.KINDS,
            *passives.KINDS,
            *moves.KINDS,
            *on_heroes.KINDS,
            *on_enemies.KINDS,
            *on_the_board.KINDS,
            *conditions.KINDS,
            *measures.KINDS,
            *counts.KINDS,
            *results.KINDS,
            *door_results.KINDS,
            *carrying.KINDS,
            *spawn_lines.KINDS,
        ),
    )
