"""One table's game as a spectator reads it. The same rows print the same, live or stored."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from heapq import merge

from rich.console import Console
from rich.text import Text

from tablewright.referee.protocol import DM_SEAT, Line, Request
from tablewright.referee.rows import Event, PlainState, ProposalRow, Rows, fold
from tablewright.referee.scenario import Map, Scenario
from tablewright.referee.story.schema import Adventure, Campaign, Playable
from tablewright.referee.views.lines import tell
from tablewright.runner.screen.asides import ASIDES
from tablewright.runner.screen.board import SIDE_STYLES, Board
from tablewright.runner.screen.echoes import Echoes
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
    "vanish": "bold red",
    "motion": "dim",
    "fact": "yellow",
    "quest": "bold yellow",
    "level": "bold green",
    "fight_over": "bold",
    "ending": "bold",
}
# What a story turns on can be picked out without colour too: a mark, and one for plain terminals.
BULLETS = {"fact": ("\u25c6 Fact: ", "+ Fact: "), "quest": ("\u2605 ", "* ")}
MARKED_KINDS = {
    "unsupported": "UNSUPPORTED",
    "cut_short": "CUT SHORT",
    "guardrail": "GUARDRAIL",
    "nudge": "NUDGE",
    "restart": "RESTART",
    "challenge": "CHALLENGE",
}
SET_APART = ("fight_over", "ending", "restart")
HEADINGS = {"downtime": "Downtime", "journey": "On the road"}
THINKING = {
    "narration": "The DM is narrating",
    "ruling": "The DM is ruling",
    "summary": "The story is being summed up",
}


class Transcript:
    def __init__(self, console: Console, scenario: Playable, *, with_board: bool = True) -> None:
        self._console, self._with_board = console, with_board
        self._scenario = scenario
        # A story has no map until its first room.
        self._map = scenario.map if isinstance(scenario, Scenario) else Map(width=1, height=1)
        self._board = Board(console, self._map)
        self._state: PlainState = {}
        self._opened = False
        self._echoes = Echoes()
        self._is_after_gap = False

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
        doing = THINKING.get(request.ask, f"{request.actor or request.seat} is thinking")
        if request.attempt > 1:
            doing += f" (attempt {request.attempt})"
        spinner = glyph(self._console, "dots", "line")
        with self._console.status(self._text(doing, "dim"), spinner=spinner):
            yield

    def _print_opening(self) -> None:
        played = self._scenario
        self._print_rule(played.title)
        self._print_prose(played.scene if isinstance(played, Scenario) else played.premise)
        for member in played.party:
            persona = member.persona.strip()
            introduction = Text.assemble(
                self._text(member.name, SIDE_STYLES["party"]),
                self._text(f": {persona}" if persona else ""),
            )
            self._print(introduction, INDENT, hang=2)
        self._print_gap()

    def _print_event(self, event: Event) -> None:
        payload, line = event.payload, tell(event)
        if line and event.kind != "narration":
            self._echoes.note(line.plain)
        match event.kind:
            case "chapter":
                # An adventure on its own has had its title and premise in the opening.
                if not isinstance(self._scenario, Adventure):
                    self._print_heading(f"Chapter {payload['number']}: {payload['title']}", "=")
                    self._print_prose(payload["premise"])
            case "room":
                self._map = Map.model_validate(payload["map"])
                self._print_heading(payload["name"])
                self._print_prose(payload["text"].removeprefix(f"{payload['name']}. "))
            case "downtime" | "journey":
                self._print_heading(HEADINGS[event.kind])
                self._print_prose(payload["text"])
            case "fight":
                self._board = Board(self._console, self._map)
                self._print_heading(f"Fight: {payload['name']}")
                self._print_prose(payload["text"])
            case "round":
                self._print_heading(f"Round {payload['round']}")
                if self._with_board:
                    self._board.print(self._state)
            case "turn":
                self._print_gap()
                if actor := payload["actor"]:
                    heading = f"{glyph(self._console, chr(0x25B8), '>')} {actor}"
                    self._print(self._text(heading, self._style_of(actor)))
            case "spotlight":
                self._print_gap()
            case "speech":
                self._print_speech(payload["actor"], payload["text"])
            case "narration":
                self._print_narration(payload["text"], fallback=payload["fallback"])
            case "end":
                self._print_heading(self._last_words(payload["outcome"]))
                if self._with_board:
                    self._board.print_legend(self._state)
            case kind if kind in ASIDES:
                self._print(self._text(ASIDES[kind](payload), "dim"), INDENT, hang=2)
            case _ if line:
                if event.kind in SET_APART:
                    self._print_gap()
                self._print_line(line)

    def _last_words(self, outcome: str) -> str:
        is_endless = isinstance(self._scenario, Campaign) and self._scenario.endless
        if is_endless and outcome == "step_limit":
            return "The campaign has played all its steps"
        return f"The end: {outcome.replace('_', ' ')}"

    def _print_line(self, line: Line) -> None:
        if line.kind in MARKED_KINDS:
            self._print_marked(MARKED_KINDS[line.kind], line.text)
            return
        text = self._text(line.text, LINE_STYLES.get(line.kind, ""))
        if line.text != line.plain:
            # The dice follow the plain sentence, in place of its full stop.
            text.stylize("dim", len(self._text(line.plain)) - 1)
        bullet = glyph(self._console, *BULLETS.get(line.kind, ("", "")))
        self._print(Text.assemble((bullet, "bold yellow"), text), INDENT, hang=2)

    def _print_prose(self, words: str) -> None:
        self._print(literal(self._console, words.strip(), "italic"))
        self._print_gap()

    def _print_speech(self, actor: str, words: str) -> None:
        speech = Text.assemble(
            self._text(f"{actor}: ", self._style_of(actor)),
            self._text(f'"{words.strip()}"'),
        )
        self._print(speech, INDENT, hang=4)

    def _print_narration(self, words: str, *, fallback: bool) -> None:
        if self._echoes.only_repeats(words):
            return
        margin = Text.assemble(INDENT, (glyph(self._console, "\u2502 ", "| "), "blue"))
        style = "dim italic" if fallback else "italic"
        self._print(literal(self._console, words.strip(), style), margin)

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
                self._print(hint, INDENT * 2, hang=2)

    def _print_marked(self, mark: str, words: str) -> None:
        text = Text.assemble((f"! {mark} ", WARNING_STYLE), self._text(words, "magenta"))
        self._print(text, INDENT, hang=2)

    def _print_heading(self, title: str, plain_stroke: str = "-") -> None:
        self._print_gap()
        self._print_rule(title, plain_stroke)

    def _print_rule(self, title: str, plain_stroke: str = "-") -> None:
        stroke = glyph(self._console, {"-": "\u2500", "=": "\u2550"}[plain_stroke], plain_stroke)
        rule = Text.assemble((f"{stroke * 2} ", "dim"), self._text(title, "bold"), " ")
        rule.append(stroke * (line_width(self._console) - rule.cell_len), "dim")
        self._print(rule)

    def _print(self, text: Text, margin: Text | str = "", hang: int = 0) -> None:
        print_wrapped(self._console, text, margin, hang)
        self._is_after_gap = False

    def _print_gap(self) -> None:
        if not self._is_after_gap:
            self._console.print()
        self._is_after_gap = True

    def _style_of(self, actor: str) -> str:
        side = self._state.get("creature", {}).get(actor, {}).get("side", "")
        return SIDE_STYLES.get(side, "bold")

    def _text(self, words: str, style: str = "") -> Text:
        return one_line(self._console, words, style)
