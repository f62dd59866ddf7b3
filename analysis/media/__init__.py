"""Voices, ambient loops and pictures for the viewer."""
