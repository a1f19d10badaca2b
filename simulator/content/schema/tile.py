"""One side of a tile, as a pack defines it."""

from typing import Annotated

from simulator.content.schema.values import FileTable, Flag, Id, Positive, Several, Text, choice


class TileTable(FileTable):
    new: Flag = False
    """Replaces a shipped side of this id whole. Otherwise that side is edited."""
    source: Annotated[str, choice("source", ("printed", "model-read", "fan", "stand-in", "user"))] = "user"
    """printed, model-read, fan, stand-in or user."""
    box: Id = ""
    """The box that it comes in."""
    count: Positive = 1
    """The copies that you own. Ids such as `9R` and `9V` are two sides of the same tile."""
    landmark: Text = ""
    """Something in its art by which its turn can be told."""
    landmark_at: Text = ""
    """The cell of the landmark."""
    grid: str
    """Three rows of three words, as in a map's grid."""
    openings: Several[Text] = []
    """Gaps in the walls of rooms within the tile, such as `A1-A2`."""
    doorways: Several[Text] = []
    """Gaps in the walls of rooms on the tile's border, as a cell and N, E, S or W: `C1:N`."""
    walls: Several[Text] = []
    """Walled edges of street cells, within the tile or on its border."""
    ramparts: Several[Text] = []
    """A tower's ramparts, likewise."""
    tower_tops: Several[Text] = []
    """The street cells on top of a tower."""
    stairs: Several[Text] = []
    """The street cells that lead up it."""
    guard_rooms: Several[Text] = []
    """The rooms on top of it."""
