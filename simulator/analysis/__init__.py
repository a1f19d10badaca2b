"""Answers from many games. Each question has a function, which returns dataframes and a verdict in words."""
