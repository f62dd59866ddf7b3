"""Menus: the legal options of a turn or a window, each tried by the rules before it is listed."""
