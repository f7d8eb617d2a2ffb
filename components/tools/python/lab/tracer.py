"""Knows the student's line where no traceback names it: that of a move, or of an endless loop."""

import signal
import sys
import traceback
from collections import deque
from collections.abc import Callable
from types import CodeType, FrameType

from lab_worker import busy_at

from .surroundings import FILE, flush

TOOL = sys.monitoring.DEBUGGER_ID
# To keep more would be to free a long chain at once, which overflows the browser's stack.
OUTER_FRAMES = 100


class Tracer:
    def __init__(self) -> None:
        self.code: CodeType | None = None
        self.begin_move()
        sys.monitoring.use_tool_id(TOOL, "lab")
        sys.monitoring.register_callback(TOOL, sys.monitoring.events.PY_RETURN, self.on_return)
        # The worker raises it a few times a second once a move is slow.
        signal.signal(signal.SIGALRM, self.sample)

    def begin_move(self) -> None:
        # Where the bot returned, or until then where it is defined.
        self.bot_line: int | None = None
        # The frames that every sample has met, innermost first, each with its earliest line.
        self.lasting: dict[FrameType, int] = {}

    def follow(self, bot: Callable) -> None:
        code = getattr(bot, "__code__", None)
        if not code or code.co_filename != FILE:
            return
        self.bot_line = code.co_firstlineno
        if code is not self.code:
            self.code = code
            sys.monitoring.set_local_events(TOOL, code, sys.monitoring.events.PY_RETURN)

    def on_return(self, *_: object) -> None:
        self.bot_line = sys._getframe(1).f_lineno

    def sample(self, _: int, top: FrameType | None) -> None:
        """The innermost call that has not returned holds the loop that has not ended."""
        stack = deque(traceback.walk_stack(top), maxlen=OUTER_FRAMES)
        now = {frame: line for frame, line in stack if line and frame.f_code.co_filename == FILE}
        still = [(frame, line) for frame, line in self.lasting.items() if frame in now]
        self.lasting = {frame: min(line, now[frame]) for frame, line in still} or now
        flush()
        busy_at(next(iter(self.lasting.values()), None))


tracer = Tracer()
