"""Runs main.py as `python3 main.py` would. The worker puts the whole interpreter back before each run."""

import atexit
import collections
import contextlib
import gc
import io
import os
import pathlib
import random
import re
import signal
import sys
import threading
import time
import traceback
import types

PROGRAM = "main.py"
PATH = pathlib.Path("/", PROGRAM)
# The frames below the program's own: the worker's call, and `run`.
OWN_FRAMES = 2
SHOWN_FRAMES = 50
# What an error's last line says when the browser is at fault, and not the program.
LIMITS = {
    "memory": r"MemoryError",
    "stack": r"RecursionError: Stack overflow",
    "threads": r"RuntimeError: .*new thread",
    "numbers": r"OverflowError: .*(index-sized|C s?size_t|C (unsigned )?long|too many items|too long)",
    "library": r"ModuleNotFoundError|ImportError|OSError: .*(not implemented|not support)|AttributeError: module '(os|signal)'",
}
started = []


def set_up():
    """Makes Python for browsers look like Python on a 64-bit Linux."""
    # These lead out of the interpreter, or need the browser's event loop.
    for name in ["js", *sys.modules]:
        if re.match(r"js$|_?pyodide|asyncio", name):
            sys.modules[name] = None
    sys.argv = [PROGRAM]
    sys.maxsize = 2**63 - 1
    sys.platform = "linux"
    set_limit, get_limit = sys.setrecursionlimit, sys.getrecursionlimit
    sys.setrecursionlimit = lambda limit: set_limit(limit + OWN_FRAMES if limit < 2**30 else limit)
    sys.getrecursionlimit = lambda: get_limit() - OWN_FRAMES
    sys.setrecursionlimit(1000)
    signal.signal(signal.SIGALRM, time_out)
    # With the usual threshold, a third of a full-size run goes to looking for cycles.
    gc.set_threshold(500_000)
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = start_later
    threading.Thread.join = threading.Thread.is_alive = run_thread
    time.sleep = lambda seconds, sleep=time.sleep: run_thread() or sleep(seconds)
    threading.Condition.wait = lambda *_, **__: end_as("threads")


def start_later(thread):
    """There are no threads. But one that is started only for its deep stack can run once the program waits for it."""
    if started:
        end_as("threads")
    started.append(thread)


def run_thread(_thread=None, timeout=None):
    try:
        if started:
            started.pop().run()
    except SystemExit:
        pass  # It ends only the thread.
    except BaseException as error:
        report(error)


def time_out(_signal, frame):
    while frame and frame.f_code.co_filename != PROGRAM:
        frame = frame.f_back
    if frame:
        os.write(2, "".join(traceback.format_stack(frame, limit=1)).encode())
    end_as("threads" if started else "timed-out")


def end_as(end):
    """Never returns: the worker leaves the interpreter when this file is written."""
    os.write(os.open("/dev/end", os.O_WRONLY), str(end).encode())


def import_ahead():
    """The standard library comes as source, and compiling a module for each case would take longer than the case."""
    for module, modules in re.findall(r"\bfrom +([\w.]+) +import\b|\bimport +([\w., ]+)", PATH.read_text("utf-8")):
        for name in re.findall(r"[\w.]+", module or modules):
            if name.split(".")[0] in sys.stdlib_module_names:
                with contextlib.suppress(Exception):  # The program's own import will report it.
                    __import__(name)
    gc.freeze()


def run():
    random.seed()
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = str(PATH)
    main.__builtins__ = sys.modules["builtins"]
    try:
        exec(compile(PATH.read_text("utf-8"), PROGRAM, "exec"), vars(main))
    # The run ends within these, since freeing a long traceback would overflow the browser's stack.
    except SystemExit as leaving:
        traceback.clear_frames(leaving.__traceback__)
        finish(main, status_of(leaving.code))
    except BaseException as error:
        finish(main, report(error))
    finish(main, 0)


def status_of(code):
    if code is None or isinstance(code, int):
        return (code or 0) % 256
    os.write(2, f"{code}\n".encode())
    return 1


def report(error):
    """Prints the program's part of the traceback. Gives an exit status, unless the browser is at fault."""
    sys.setrecursionlimit(1000)
    summary = f"{type(error).__name__}: {error}"
    limit = next((name for name, pattern in LIMITS.items() if re.match(pattern, summary)), None)
    if limit == "memory":
        vars(sys.modules["__main__"]).clear()
        traceback.clear_frames(error.__traceback__)
    lines = traceback.format_exception(type(error), error, last_frames(error.__traceback__.tb_next))
    os.write(2, "".join(lines).encode(errors="backslashreplace"))
    if limit:
        end_as(limit)
    return 1


def last_frames(entry):
    """The traceback module takes seconds to get through a million frames."""
    kept = collections.deque([entry], SHOWN_FRAMES)
    while entry and (entry := entry.tb_next):
        kept.append(entry)
    return kept[0]


def finish(main, status):
    """Writes what is still in a buffer, as the end of a process does."""
    run_thread()
    atexit._run_exitfuncs()
    sys.unraisablehook = lambda _: None
    flush(sys.stdout, *(value for value in vars(main).values() if isinstance(value, io.IOBase)))
    vars(main).clear()
    gc.collect()
    flush(sys.__stdout__, sys.stderr, sys.__stderr__)
    end_as(status)


def flush(*files):
    for file in files:
        with contextlib.suppress(Exception):  # It is closed, or it is no file.
            file.flush()
