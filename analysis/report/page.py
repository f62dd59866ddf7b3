"""Fills the pages' templates from a run's figures, and writes them beside their plots."""

from __future__ import annotations

from base64 import b64encode
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from tablewright.analysis import score_wording, wording
from tablewright.analysis.interventions import INTERVENTIONS
from tablewright.analysis.judge import wording as fun_wording
from tablewright.analysis.judge.figures import fun_of
from tablewright.analysis.metrics import METRICS
from tablewright.analysis.report.fun import plot_fun
from tablewright.analysis.report.plots import as_svg, plot_outcomes, plot_rates, plot_victories
from tablewright.analysis.report.scored import scored_parts
from tablewright.analysis.safeguards import USES
from tablewright.analysis.study import Study, study_of
from tablewright.analysis.summary import Summary
from tablewright.referee.record.reading import Run, RunError

_Plots = dict[str, bytes | None]


def write_report(
    run: Run, folder: Path, study: Study | None = None, *, trust_judge: bool = False
) -> Path:
    """Writes `folder/report/index.html`, and each of its plots as a file too. Returns its path.

    An experiment also has a page for each condition.
    """
    study = study or study_of(run)
    pages = {}
    scored, fun = scored_parts(run), fun_of(run, trust=trust_judge)
    over_time = plot_fun(run, fun) if fun else None
    more = (scored.plots if scored else {}) | {"fun": as_svg(over_time) if over_time else None}
    if study.only:
        plots = _plots(study.only) | more
        pages["index"] = _render(
            "page", run, study, plots, summary=study.only, condition=None, scored=scored, fun=fun
        )
    else:
        plots = {"victories": as_svg(plot_victories(study)) if study.finished else None}
        plots |= more
        pages["index"] = _render("study", run, study, plots, scored=scored, fun=fun)
        for number, (name, one) in enumerate(study.conditions.items(), 1):
            page = _render(
                "page", run, study, _plots(one), summary=one, condition=name, scored=None, fun=None
            )
            pages[f"condition-{number}"] = page
    report = folder / "report"
    try:
        report.mkdir(parents=True, exist_ok=True)
        for name, svg in plots.items():
            if svg:
                (report / f"{name}.svg").write_bytes(svg)
            else:
                (report / f"{name}.svg").unlink(missing_ok=True)
        for name, html in pages.items():
            (report / f"{name}.html").write_text(html, "utf-8")
    except OSError as error:
        raise RunError(f"Cannot write the report to {report}: {error.strerror}.") from error
    return report / "index.html"


def _plots(summary: Summary) -> _Plots:
    """A plot with nothing to show is left out."""
    measured = any(role.measured for role in summary.roles)
    return {
        "outcomes": as_svg(plot_outcomes(summary)) if summary.finished else None,
        "rates": as_svg(plot_rates(summary)) if measured else None,
    }


def _render(template: str, run: Run, study: Study, plots: _Plots, **more: Any) -> str:
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["thousands"] = "{:,}".format
    return environment.get_template(f"{template}.html.jinja").render(
        study=study,
        manifest=run.manifest | {"scenarios": study.scenarios, "fork": study.as_json()["fork"]},
        metrics=METRICS,
        interventions=INTERVENTIONS,
        uses=USES,
        wording=wording,
        words=score_wording,
        fun_words=fun_wording,
        # Inside the page, so that the one file can be sent on.
        plots={name: b64encode(svg).decode() for name, svg in plots.items() if svg},
        **more,
    )
