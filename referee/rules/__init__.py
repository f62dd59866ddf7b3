"""The procedures of play.

They call one another in circles (an attack deals damage, which opens a reaction, which attacks),
so these modules import each other whole and never by name.
"""
