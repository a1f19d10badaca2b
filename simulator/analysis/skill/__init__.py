"""Missions played at several levels of skill, and what that says of a table: how hard, how likely and how long."""
