"""What a program finds round it in CPython: its file, its streams, and no traces of an earlier one."""

import io
import linecache
import logging
import os
import socket
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NoReturn, TextIO

HOME = os.getcwd()
FILE = f"{HOME}/bot.py"
RECURSION_LIMIT = sys.getrecursionlimit()


class Lack(OSError):
    """The code needs what the lab does not have. `kind` is one of `LACKS` in messages.ts."""

    # Shown as a plain OSError.
    __module__ = "builtins"
    __qualname__ = "OSError"

    def __init__(self, kind: str, name: str) -> None:
        super().__init__(f"{name} is not available")
        self.kind = kind
        self.name = name


class Keyboard(io.FileIO):
    def read(self, *_: object) -> NoReturn:
        raise Lack("input", "input")

    readall = readinto = read


def save(source: str) -> None:
    """For `__file__`, and for the lines that a warning or a traceback quotes."""
    Path(FILE).write_text(source, encoding="utf-8", errors="replace")
    linecache.clearcache()


def renew() -> list[TextIO]:
    """Undoes what the top of a file commonly sets, so that it can run again. Gives the new streams."""
    flush()
    keyboard = io.BufferedReader(Keyboard(0, closefd=False))
    sys.stdin = sys.__stdin__ = io.TextIOWrapper(keyboard, encoding="utf-8")
    sys.stdout = sys.__stdout__ = open(1, "w", 1, "utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    sys.argv = ["bot.py"]
    sys.setrecursionlimit(RECURSION_LIMIT)
    os.chdir(HOME)
    logging.root.handlers.clear()
    logging.root.manager.loggerDict.clear()
    logging.root.setLevel(logging.WARNING)
    logging.disable(logging.NOTSET)
    return [sys.stdin, sys.stdout, sys.stderr]


def flush() -> None:
    for stream in sys.__stdout__, sys.stdout, sys.stderr:
        # The code may have closed or replaced it, or be in the middle of a write.
        with suppress(Exception):
            stream.flush()


def sleep(seconds: float) -> None:
    """Pyodide's own keeps the processor as busy, and lets no signal in."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def refuse_network(*_: object, **__: object) -> NoReturn:
    raise Lack("network", "the network")


time.sleep = sleep
# Pyodide's sockets would seem to connect.
socket.socket.__init__ = socket.getaddrinfo = socket.gethostbyname = refuse_network
