"""Runs a student's code in the worker, and answers the page's questions as protocol.ts says."""

import importlib.util
import io
import json
import random
import sys
import traceback
from types import CodeType, ModuleType

from lab_worker import print as show, reply

FILE_NAME = "bot.py"
LONGEST_LINE = 10_000
RANDOM_CODE = random.__spec__.loader.get_code("random")

encode = json.JSONEncoder(default=repr, allow_nan=False).encode


class Console(io.TextIOBase):
    """Gathers the pieces of a `print` into one entry of the lab's console."""

    pending = ""

    def write(self, text: str) -> int:
        self.pending = (self.pending + text)[:LONGEST_LINE]
        if text.endswith("\n"):
            self.send()
        return len(text)

    def send(self) -> None:
        if self.pending:
            show(self.pending.removesuffix("\n"))
        self.pending = ""


class ImportHeartbeat:
    """The standard library is compiled as it is imported, which must not count as a slow move."""

    seen: set[str] = set()

    def find_spec(self, name: str, *_: object) -> None:
        if name not in self.seen and name.partition(".")[0] in sys.stdlib_module_names:
            self.seen.add(name)
            reply(encode({"type": "ready"}))


class Program:
    """One run of a student's code. Each game has its own copy of the code and of `random`."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.code: CodeType | None = None
        self.lanes: dict[int, dict[str, ModuleType]] = {}

    def answer(self, questions: str) -> None:
        for question in json.loads(questions):
            sys.stdout = sys.stderr = console = Console()
            try:
                message = encode(self.ask(**question))
            except BaseException as error:
                message = encode(describe(error))
            console.send()
            reply(message)

    def ask(self, lane: int, game: int, move: int, view: dict) -> dict:
        if move == 1:
            self.start_game(lane, game)
        sys.modules.update(self.lanes[lane])
        bot = getattr(self.lanes[lane]["bot"], "bot", None)
        return {"type": "move", "move": bot(view)} if callable(bot) else {"type": "no-bot"}

    def start_game(self, lane: int, game: int) -> None:
        self.code = self.code or compile(self.source, FILE_NAME, "exec")
        own_random = importlib.util.module_from_spec(random.__spec__)
        exec(RANDOM_CODE, vars(own_random))
        own_random.seed(game)
        modules = self.lanes[lane] = {"random": own_random, "bot": ModuleType("bot")}
        sys.modules.update(modules)
        exec(self.code, vars(modules["bot"]))


def describe(error: BaseException) -> dict:
    """The error's own words, and the student's lines that led to it, the innermost first."""
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        text = f"{type(error).__name__}: {error.msg}"
        return {"type": "threw", "text": text, "lines": [error.lineno]}
    frames = reversed(list(traceback.walk_tb(error.__traceback__)))
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE_NAME]
    # Without the limit, it looks for each frame's file: seconds, after an endless recursion.
    report = traceback.TracebackException.from_exception(error, limit=0)
    return {"type": "threw", "text": next(report.format_exception_only()).strip(), "lines": lines}


sys.meta_path.insert(0, ImportHeartbeat())
