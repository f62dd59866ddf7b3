"""Turns a stored run into observations: one for each chance that a seat had to go wrong."""
