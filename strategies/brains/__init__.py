"""The compiled cores of the shipped bots. Not public.

Each folder imports only from those before it: facts, mission, valuation, team, danger, turn, choices.
"""
