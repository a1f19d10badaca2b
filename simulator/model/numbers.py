"""What the engine's numbers stand for. Each is a place in one of the scenario's lists, or NONE."""

from typing import TypeAlias

from mypy_extensions import i64

Zone: TypeAlias = i64
Seat: TypeAlias = i64  # a hero's place in the line-up
EnemyType: TypeAlias = i64
CardId: TypeAlias = i64  # equipment, a trait, a bystander or an object
SkillId: TypeAlias = i64
DoorId: TypeAlias = i64
