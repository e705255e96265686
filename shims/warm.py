"""Runs Python solutions without starting the interpreter each time. runner/warm.rs has the protocol.

Where the system can fork, each run is a child of this process. Elsewhere it is a fresh module in this process,
which ends with any run that has changed more than can be put back.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import os
import sys
from io import BufferedReader, FileIO
from types import CodeType, ModuleType

# Importing one of these starts nothing and seeds nothing, so it can be done once for all runs.
PLAIN_MODULES = {
    *("__future__", "array", "atexit", "bisect", "builtins", "collections", "copy", "dataclasses", "enum", "functools"),
    *("gc", "heapq", "io", "itertools", "json", "math", "operator", "os", "re", "string", "sys", "time", "typing"),
}


def load(path: str) -> CodeType:
    with open(path, encoding="utf-8") as file:
        text = file.read()
    words = "".join(character if character.isidentifier() else " " for character in text).split()
    for name in PLAIN_MODULES.intersection(words):
        __import__(name)
    return compile(text, path, "exec", dont_inherit=True)


def attach(path: str, flags: int, descriptor: int) -> None:
    opened = os.open(path, flags | getattr(os, "O_BINARY", 0))
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def enter(path: str, variables: dict[str, str]) -> ModuleType:
    """Makes this process look as if it had been started for the solution."""
    for descriptor, name in enumerate(["stdin", "stdout", "stderr"]):
        attach("../" + name, os.O_WRONLY if descriptor else os.O_RDONLY, descriptor)
        errors = "backslashreplace" if name == "stderr" else "strict"
        stream = open(descriptor, "w" if descriptor else "r", encoding="utf-8", errors=errors, closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})
    os.environ.update(variables)
    sys.argv = [path]
    sys.path = [os.path.dirname(path), *sys.path[1:]]
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__file__=path, __builtins__=builtins)
    return module


def execute(code: CodeType, module: ModuleType) -> int:
    try:
        exec(code, vars(module))  # noqa: S102
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return ending.code or 0
        print(ending.code, file=sys.stderr)
        return 1
    except BaseException as error:  # noqa: BLE001
        frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        return 1
    return 0


def finish(module: ModuleType) -> None:
    """What a solution without threads can see of the interpreter's ending, which takes longer than most runs."""
    atexit._run_exitfuncs()
    for stream in [sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__]:
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    # The files that it left open are closed now, and not in the middle of the next run.
    vars(module).clear()
    gc.enable()
    gc.collect()


def run_forked(code: CodeType, variables: dict[str, str]) -> int:
    child = os.fork()
    if child == 0:
        module = enter(code.co_filename, variables)
        status = execute(code, module)
        if "threading" in sys.modules and sys.modules["threading"].active_count() > 1:
            sys.exit(status)
        finish(module)
        os._exit(status & 0xFF)
    status = os.waitpid(child, 0)[1]
    return -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)


def run_here(code: CodeType, variables: dict[str, str]) -> int:
    modules = set(sys.modules)
    saved = [(vars(sys.modules[name]), dict(vars(sys.modules[name]))) for name in modules & PLAIN_MODULES]
    environment, depth = dict(os.environ), sys.getrecursionlimit()
    module = enter(code.co_filename, variables)
    status = execute(code, module)
    if set(sys.modules) != modules or "threading" in modules:
        sys.exit(status)
    finish(module)
    for names, before in saved:
        names.update(before)
        for name in names.keys() - before.keys():
            del names[name]
    for name in os.environ.keys() - environment.keys():
        del os.environ[name]
    os.environ.update(environment)
    sys.settrace(None)
    sys.setprofile(None)
    sys.setrecursionlimit(depth)
    return status


def serve(requests: BufferedReader, replies: FileIO) -> None:
    replies.write(b"ready\n")
    loaded = None
    for request in requests:
        path, *pairs = request.decode().rstrip("\n").split("\t")
        variables = dict(pair.split("=", 1) for pair in pairs)
        if path != loaded:
            loaded, code = path, load(os.path.abspath(path))
            if hasattr(gc, "freeze"):
                # The collector of each run then passes over what is here already.
                gc.freeze()
        run = run_forked if hasattr(os, "fork") else run_here
        replies.write(b"%d\n" % run(code, variables))


# `enter` takes the name `__main__` from this module, which must live on.
this_module = sys.modules[__name__]
with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb", buffering=0) as replies:
    serve(requests, replies)
