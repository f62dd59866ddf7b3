"""Figures in words, the same on the screen and in the report."""

from __future__ import annotations

from tablewright.analysis.rates import Rate

ROLE_TITLES = {"player": "Players", "monster": "Monsters", "dm": "DM", "summary": "Summaries"}


def percent(share: float) -> str:
    """Rounding never turns something into 0% or 100%."""
    if share in (0, 1):
        return f"{share:.0%}"
    if share < 0.001:
        return "<0.1%"
    return ">99.9%" if share > 0.999 else f"{share:.1%}"


def interval(rate: Rate) -> str:
    return " to ".join(percent(end) for end in rate.interval) if rate.interval else ""


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def outcome_title(outcome: str, *, endless: bool) -> str:
    if endless and outcome == "step_limit":
        return "Played all its steps"
    return outcome.replace("_", " ").capitalize()
