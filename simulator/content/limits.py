"""Limits on what a file may hold. All are far above real use; docs/missions.md lists them."""

from typing import Final

FILE_BYTES: Final = 1_000_000
WORKBOOK_BYTES: Final = 20_000_000  # unpacked
SHEET_CELLS: Final = 200_000
NESTING: Final = 24
EXTENDS_DEPTH: Final = 10
CELLS: Final = 2_500
ITEMS: Final = 1_000  # in one list or table
NAME_LENGTH: Final = 200
DICE: Final = 100
FIGURES: Final = 1_000  # of one enemy
COPIES: Final = 1_000  # of one card
ROUNDS: Final = 10_000
NUMBER: Final = 999  # any other number
