"""Words an error for the page: its text, the student's line, and what the lab lacks if that is why."""

import traceback
from types import TracebackType

from .surroundings import FILE, Lack
from .tracer import tracer

# What is lacking when one of these modules is missing, or fails for a reason not the student's.
MODULES = {
    "network": {"aiohttp", "http", "httpx", "requests", "socket", "ssl", "urllib"},
    "window": {"curses", "pygame", "tkinter", "turtle", "webbrowser"},
    "input": {"getpass", "keyboard", "msvcrt", "pynput"},
    "threads": {"concurrent", "multiprocessing", "subprocess", "threading"},
}


def describe(error: BaseException) -> dict:
    # Without the limit, it looks for each frame's file: seconds, after an endless recursion.
    report = traceback.TracebackException.from_exception(error, limit=0)
    # The indented parts of a syntax error quote the code.
    text = next(part for part in report.format_exception_only() if not part.startswith(" "))
    line = tracer.bot_line
    # Where the error arose, if in a package that the student's line called.
    package = None
    for file, number, module in take_apart(error.__traceback__):
        if file == FILE:
            line, package = number, None
        else:
            package = package or module.partition(".")[0]
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line = error.lineno
    return {"type": "threw", "text": text.strip(), "line": line, "lack": lack_in(error, package)}


def take_apart(call: TracebackType | None) -> list[tuple[str, int, str]]:
    """
    The file, line and module of each call, outermost first. It frees them one by one from the
    inside: freed as a chain, those of a deep recursion would overflow the browser's stack.
    """
    calls, places = [], []
    while call:
        calls.append(call)
        call.tb_next, call = None, call.tb_next
    while calls:
        call = calls.pop()
        file, module = call.tb_frame.f_code.co_filename, call.tb_frame.f_globals.get("__name__", "")
        places.append((file, call.tb_lineno, module))
    return places[::-1]


def lack_in(error: BaseException, package: str | None) -> dict | None:
    match error:
        case Lack(kind=kind, name=name):
            return {"kind": kind, "name": name}
        case SystemExit():
            return {"kind": "exit"}
        case FileNotFoundError():
            return {"kind": "files"}
        case ModuleNotFoundError(name=str(name)):
            return {"kind": kind_of(package) or kind_of(name) or "module", "name": name}
        case RuntimeError() if package in ("asyncio", "pyodide"):
            return {"kind": "feature", "name": "asyncio"}
        case OSError() | RuntimeError() if kind := kind_of(package):
            return {"kind": kind}
    return None


def kind_of(module: str | None) -> str | None:
    return next((kind for kind, names in MODULES.items() if module in names), None)
