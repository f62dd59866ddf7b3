"""Fills the page's template from a run's summary, and writes it beside its plots."""

from __future__ import annotations

from base64 import b64encode
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from tablewright.analysis import wording
from tablewright.analysis.interventions import INTERVENTIONS
from tablewright.analysis.metrics import METRICS
from tablewright.analysis.report.plots import as_svg, plot_outcomes, plot_rates
from tablewright.analysis.safeguards import USES
from tablewright.analysis.summary import Summary, summarize
from tablewright.referee.record.reading import Run, RunError


def write_report(run: Run, folder: Path) -> Path:
    """Writes `folder/report/index.html`, and each plot as a file too. Returns the page's path."""
    summary = summarize(run)
    plots = _plots(summary)
    report = folder / "report"
    page = report / "index.html"
    html = _render(run, summary, plots)
    try:
        report.mkdir(parents=True, exist_ok=True)
        for name, svg in plots.items():
            if svg:
                (report / f"{name}.svg").write_bytes(svg)
            else:
                (report / f"{name}.svg").unlink(missing_ok=True)
        page.write_text(html, "utf-8")
    except OSError as error:
        raise RunError(f"Cannot write the report to {report}: {error.strerror}.") from error
    return page


def _plots(summary: Summary) -> dict[str, bytes | None]:
    """A plot with nothing to show is left out."""
    measured = any(role.measured for role in summary.roles)
    return {
        "outcomes": as_svg(plot_outcomes(summary)) if summary.finished else None,
        "rates": as_svg(plot_rates(summary)) if measured else None,
    }


def _render(run: Run, summary: Summary, plots: dict[str, bytes | None]) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["thousands"] = "{:,}".format
    template = (files(__package__) / "page.html.jinja").read_text("utf-8")
    return environment.from_string(template).render(
        summary=summary,
        manifest=run.manifest,
        metrics=METRICS,
        interventions=INTERVENTIONS,
        uses=USES,
        wording=wording,
        # Inside the page, so that the one file can be sent on.
        plots={name: b64encode(svg).decode() for name, svg in plots.items() if svg},
    )
