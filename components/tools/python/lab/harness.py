"""Runs a student's code in the worker, and answers the page's questions as messages.ts says."""

import ast
import importlib.util
import json
import random
import sys
from collections.abc import Iterator
from contextlib import suppress
from inspect import iscoroutine
from types import CodeType, ModuleType

from . import surroundings
from .faults import describe
from .surroundings import FILE, Lack
from .tracer import tracer

RANDOM_CODE = random.__spec__.loader.get_code("random")
# Importing these two is all that they do.
JOKES = {"this", "antigravity"}

encode = json.JSONEncoder(default=repr, skipkeys=True).encode


def load_imports(source: str) -> None:
    """The standard library is compiled as it is imported, which should not slow the first move."""
    with suppress(Exception):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for name in [getattr(node, "module", "") or alias.name for alias in node.names]:
                    if name.partition(".")[0] in sys.stdlib_module_names - JOKES:
                        with suppress(ImportError):
                            importlib.import_module(name)


class Game:
    """Has its own copy of the code and of `random`."""

    def __init__(self, number: int) -> None:
        own_random = importlib.util.module_from_spec(random.__spec__)
        exec(RANDOM_CODE, vars(own_random))
        own_random.seed(number)
        self.module = ModuleType("bot")
        self.module.__file__ = FILE
        self.modules = {"random": own_random, "bot": self.module}
        # Kept, since a stream that the code has wrapped anew would close its buffer when dropped.
        self.streams = surroundings.renew()


class Program:
    """One run of a student's code."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.code: CodeType | None = None
        self.lanes: dict[int, Game] = {}

    def answers(self, questions: str) -> Iterator[str]:
        for question in json.loads(questions):
            tracer.begin_move()
            try:
                answer = self.ask(**question)
            except BaseException as error:
                answer = describe(error)
            surroundings.flush()
            yield encode(answer)

    def ask(self, lane: int, game: int, move: int, view: dict) -> dict:
        if move == 1:
            self.lanes[lane] = Game(game)
        module = self.lanes[lane].module
        sys.modules.update(self.lanes[lane].modules)
        if move == 1:
            self.code = self.code or self.compile()
            exec(self.code, vars(module))
        bot = getattr(module, "bot", None)
        if not callable(bot):
            return {"type": "no-bot"}
        tracer.follow(bot)
        value = bot(view)
        if iscoroutine(value):
            value.close()
            raise Lack("feature", "async def bot")
        # JSON has no NaN.
        data = json.loads(encode(value), parse_constant=str)
        return {"type": "move", "move": data, "text": repr(value), "line": tracer.bot_line}

    def compile(self) -> CodeType:
        surroundings.save(self.source)
        return compile(self.source, FILE, "exec")
