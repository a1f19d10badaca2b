"""A board as a list of plain shapes, which matplotlib and the replay page both draw. A cell is 1 wide; y runs down."""
