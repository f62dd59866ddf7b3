"""A run's report: one static page that needs no network, and its plots."""

from tablewright.analysis.report.page import write_report

__all__ = ["write_report"]
