"""One table's game as a spectator reads it. The same rows print the same, live or stored."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from heapq import merge

from rich.console import Console
from rich.text import Text

from tablewright.referee.protocol import DM_SEAT, Line, Request
from tablewright.referee.rows import Event, PlainState, ProposalRow, Rows, fold
from tablewright.referee.scenario import Scenario
from tablewright.referee.views.lines import tell
from tablewright.runner.screen.board import SIDE_STYLES, Board
from tablewright.runner.screen.text import (
    INDENT,
    WARNING_STYLE,
    glyph,
    line_width,
    literal,
    one_line,
    print_wrapped,
)

LINE_STYLES = {
    "initiative": "dim",
    "move": "dim",
    "damage": "red",
    "heal": "green",
    "downed": "bold red",
    "death": "bold red",
}
MARKED_KINDS = {"unsupported": "UNSUPPORTED", "cut_short": "CUT SHORT"}


class Transcript:
    def __init__(self, console: Console, scenario: Scenario) -> None:
        self._console = console
        self._scenario = scenario
        self._board = Board(console, scenario)
        self._state: PlainState = {}
        self._opened = False
        self._told: set[str] = set()  # Since the last narration, in plain words.

    def add(self, rows: Rows) -> None:
        if not self._opened:
            self._opened = True
            self._print_opening()
        # Within a step, the proposals come before the events that they led to.
        in_order: Iterator[ProposalRow | Event] = merge(
            rows.proposals, rows.events, key=lambda row: row.step
        )
        for row in in_order:
            if isinstance(row, Event):
                fold(self._state, row.changes)
                self._print_event(row)
            else:
                self._print_proposal(row)

    @contextmanager
    def waiting(self, request: Request) -> Iterator[None]:
        """A spinner while a seat thinks. It leaves nothing behind, and a pipe never sees it."""
        if not self._console.is_interactive:
            yield
            return
        doing = "The DM is narrating" if request.actor is None else f"{request.actor} is thinking"
        if request.attempt > 1:
            doing += f" (attempt {request.attempt})"
        spinner = glyph(self._console, "dots", "line")
        with self._console.status(self._text(doing, "dim"), spinner=spinner):
            yield

    def _print_opening(self) -> None:
        self._print_rule(self._scenario.title)
        print_wrapped(self._console, literal(self._console, self._scenario.scene.strip(), "italic"))
        self._console.print()
        for member in self._scenario.party:
            persona = member.persona.strip()
            introduction = Text.assemble(
                self._text(member.name, SIDE_STYLES["party"]),
                self._text(f": {persona}" if persona else ""),
            )
            print_wrapped(self._console, introduction, INDENT, hang=2)
        self._console.print()

    def _print_event(self, event: Event) -> None:
        match event.kind:
            case "round":
                self._console.print()
                self._print_rule(f"Round {event.payload['round']}")
                self._board.print(self._state)
            case "turn":
                self._console.print()
                actor = event.payload["actor"]
                heading = f"{glyph(self._console, chr(0x25B8), '>')} {actor}"
                print_wrapped(self._console, self._text(heading, self._style_of(actor)))
            case "speech":
                self._print_speech(event.payload["actor"], event.payload["text"])
            case "narration":
                self._print_narration(event.payload["text"], fallback=event.payload["fallback"])
            case "end":
                self._console.print()
                self._print_rule(f"The end: {event.payload['outcome'].replace('_', ' ')}")
                self._board.print_legend(self._state)
            case _:
                if line := tell(event):
                    self._print_line(line)

    def _print_line(self, line: Line) -> None:
        self._told.add(line.plain)
        if line.kind in MARKED_KINDS:
            self._print_marked(MARKED_KINDS[line.kind], line.text)
            return
        text = self._text(line.text, LINE_STYLES.get(line.kind, ""))
        if line.text != line.plain:
            # The dice follow the plain sentence, in place of its full stop.
            text.stylize("dim", len(self._text(line.plain)) - 1)
        print_wrapped(self._console, text, INDENT, hang=2)

    def _print_speech(self, actor: str, words: str) -> None:
        speech = Text.assemble(
            self._text(f"{actor}: ", self._style_of(actor)),
            self._text(f'"{words.strip()}"'),
        )
        print_wrapped(self._console, speech, INDENT, hang=4)

    def _print_narration(self, words: str, *, fallback: bool) -> None:
        """A baseline's narration only repeats the lines above it, and is left out."""
        told, self._told = self._told, set()
        new = words
        for plain in sorted(told, key=len, reverse=True):
            new = new.replace(plain, "")
        if not (words if fallback else new).strip():
            return
        margin = Text.assemble(INDENT, (glyph(self._console, "\u2502 ", "| "), "blue"))
        style = "dim italic" if fallback else "italic"
        print_wrapped(self._console, literal(self._console, words.strip(), style), margin)

    def _print_proposal(self, row: ProposalRow) -> None:
        seat = "The DM" if row.seat == DM_SEAT else row.seat
        if row.fallback:
            self._print_marked(
                "FALLBACK", f"{seat} has no attempts left, so the referee fills in this {row.ask}."
            )
        elif not row.accepted:
            attempt = f"attempt {row.attempt}" if row.attempt else "not asked"
            self._print_marked(
                "REFUSED", f"{seat} ({attempt}), {row.rejection_code}: {row.rejection_reason}"
            )
            if row.rejection_hint:
                hint = self._text(f"Try: {row.rejection_hint}", "magenta")
                print_wrapped(self._console, hint, INDENT * 2, hang=2)

    def _print_marked(self, mark: str, words: str) -> None:
        text = Text.assemble((f"! {mark} ", WARNING_STYLE), self._text(words, "magenta"))
        print_wrapped(self._console, text, INDENT, hang=2)

    def _print_rule(self, title: str) -> None:
        stroke = glyph(self._console, "\u2500", "-")
        rule = Text.assemble((f"{stroke * 2} ", "dim"), self._text(title, "bold"), " ")
        rule.append(stroke * (line_width(self._console) - rule.cell_len), "dim")
        print_wrapped(self._console, rule)

    def _style_of(self, actor: str) -> str:
        side = self._state.get("creature", {}).get(actor, {}).get("side", "")
        return SIDE_STYLES.get(side, "bold")

    def _text(self, words: str, style: str = "") -> Text:
        return one_line(self._console, words, style)
