"""Figures, plots and reports, computed from stored runs alone."""
