"""A replay, filling the terminal."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from roundkeeper.server.cli.archives.playhead import Playhead, Unit
from roundkeeper.server.cli.drawing.rows import FAINT, GOOD, STRONG, Row, formatted, wrapped
from roundkeeper.server.cli.drawing.table import heading, line_row, log_pane, scene
from roundkeeper.server.cli.screens.tasks import first_of

_STEPS: dict[Unit, tuple[str, str]] = {
    "commit": (",", "."),
    "action": ("left", "right"),
    "turn": ("up", "down"),
    "round": ("pageup", "pagedown"),
    "fight": ("[", "]"),
}
_KEYS = (
    "Space play|←→ action|↑↓ turn|PgUp PgDn round|[ ] fight|, . commit|0-9 Home End scrub|"
    "< > 1%|+ - speed|s seat|x struck|q quit"
)

_Move = Callable[[], Awaitable[object]]


class ReplayScreen:
    def __init__(self, playhead: Playhead) -> None:
        self._playhead = playhead
        self._playing = False
        self._speed = 1.0
        """Actions a second."""
        self._moves: asyncio.Queue[_Move] = asyncio.Queue()
        self._app: Application[None] = Application(
            Layout(Window(FormattedTextControl(self._draw, show_cursor=False))),
            key_bindings=self._keys(),
            full_screen=True,
        )

    async def run(self) -> None:
        await first_of(self._app.run_async(set_exception_handler=False), self._move())

    async def _move(self) -> None:
        while True:
            try:
                async with asyncio.timeout(1 / self._speed if self._playing else None):
                    move = await self._moves.get()
            except TimeoutError:
                move = self._play_on
            await move()
            self._app.invalidate()

    async def _play_on(self) -> None:
        """Play the next action. At the end of a file it pauses; at a live table it waits."""
        if not await self._playhead.forward("action") and self._playhead.archive.client is None:
            self._playing = False

    async def _toggle(self) -> None:
        self._playing = not self._playing
        if self._playing:
            await self._play_on()

    async def _change_speed(self, factor: float) -> None:
        self._speed = min(max(self._speed * factor, 0.25), 16)

    async def _next_seat(self) -> None:
        archive = self._playhead.archive
        archive.look_as(archive.seats[1 % len(archive.seats)])
        await self._playhead.go(self._playhead.seq)

    async def _toggle_struck(self) -> None:
        self._playhead.with_struck = not self._playhead.with_struck

    async def _nudge(self, by: float) -> None:
        start = self._playhead.seq
        await self._playhead.scrub(self._share() + by)
        if self._playhead.seq == start:  # A hundredth of a short log is less than a commit.
            await (self._playhead.forward if by > 0 else self._playhead.back)("commit")

    def _keys(self) -> KeyBindings:
        playhead, keys = self._playhead, KeyBindings()
        moves: dict[str, _Move] = {
            " ": self._toggle,
            "s": self._next_seat,
            "x": self._toggle_struck,
            "+": partial(self._change_speed, 2),
            "-": partial(self._change_speed, 0.5),
            "<": partial(self._nudge, -0.01),
            ">": partial(self._nudge, 0.01),
            "home": partial(playhead.scrub, 0),
            "end": partial(playhead.scrub, 1),
        }
        moves |= {str(tenths): partial(playhead.scrub, tenths / 10) for tenths in range(10)}
        for unit, (back, forward) in _STEPS.items():
            moves |= {back: partial(playhead.back, unit), forward: partial(playhead.forward, unit)}

        def queue(move: _Move, _: KeyPressEvent) -> None:
            self._moves.put_nowait(move)

        for key, move in moves.items():
            keys.add(key)(partial(queue, move))
        for key in ("q", "c-c", "c-d"):
            keys.add(key)(lambda event: event.app.exit())
        return keys

    def _share(self) -> float:
        playhead = self._playhead
        return min(
            max((playhead.seq - playhead.first) / max(playhead.last - playhead.first, 1), 0), 1
        )

    def _draw(self) -> FormattedText:
        (height, width), playhead = self._app.output.get_size(), self._playhead
        keys = "   ".join(key.replace(" ", "\u00a0") for key in _KEYS.split("|"))
        foot = [self._bar(width), *wrapped([(FAINT, f" {keys}")], width)]
        top = [heading(playhead.view, f"replay as {playhead.archive.seats[0]}", width)]
        top += scene(playhead.view, width, max((height - 2) * 3 // 5, 3))
        shown = (
            entry for entry in playhead.recent if playhead.shows(entry) or entry.seq == playhead.seq
        )
        lines = [line_row(line, struck=entry.struck) for entry in shown for line in entry.log]
        log, _ = log_pane(reversed(lines), width, height - len(top) - len(foot))
        return formatted(top + log + foot)

    def _bar(self, width: int) -> Row:
        state = f" playing ×{self._speed:g} " if self._playing else " paused "
        place = (
            f" {self._playhead.seq}/{self._playhead.last}"
            + " with struck" * self._playhead.with_struck
        )
        length = max(width - len(state) - len(place) - 2, 0)
        done = round(length * self._share())
        bar = [(GOOD, "━" * done + "●"), (FAINT, "─" * (length - done))]
        return [(STRONG, state), *bar, (STRONG, place)]
