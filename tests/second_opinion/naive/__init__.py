"""A slow, plain model of both games, written from the rules texts. It imports nothing of the simulator.

Keep it that way: it is worth something only while it shares no code and no shortcuts with the engine. Where the texts
are silent and the model follows the engine, a comment starts with "Reading:", and the game's doc says the same.
"""
