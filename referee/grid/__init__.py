"""Geometry on a square grid, with sets of squares held as integer bitboards."""
