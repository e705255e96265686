"""Runs a solution as `python NAME` would. The interpreter's memory is put back before each call."""

import atexit
import contextlib
import importlib
import json
import linecache
import os
import sys
import threading
import traceback
import types
from typing import NoReturn

# Importing takes longer than most runs. `random` is left out, because it takes its seed when it is imported.
for common in ("bisect", "collections", "copy", "functools", "heapq", "itertools", "math", "queue", "typing"):
    importlib.import_module(common)


def leave(status: int) -> NoReturn:
    raise SystemExit(status)


# There are no threads here. Solutions start one only for its larger stack, and then wait for it.
vars(os).update(_exit=leave)
vars(threading).update(stack_size=lambda size=0: 0)
for method, stand_in in (("start", lambda self: self.run()), ("join", lambda self, timeout=None: None)):
    setattr(threading.Thread, method, stand_in)


def execute(name: str, text: str, is_dry_run: bool, main: types.ModuleType) -> int:
    try:
        code = compile(text, name, "exec", dont_inherit=True)
        if not is_dry_run:
            exec(code, vars(main))  # noqa: S102
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) & 0xFF
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:
        if isinstance(error, ModuleNotFoundError) and is_real(error.name or ""):
            raise
        # The first frame is this function's.
        traceback.print_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
        return 1
    return 0


known_packages: set[str] = {"__pypy__"}


def is_real(module: str) -> bool:
    """Whether another Python may have the module, so that its absence says nothing of the solution."""
    package = module.partition(".")[0]
    return package in sys.stdlib_module_names or package in known_packages


def cache_in_python() -> None:
    """Calls between Python functions take none of the browser's stack. Those through C's `lru_cache` do."""
    sys.modules["_functools"] = None  # type: ignore[assignment]
    importlib.reload(sys.modules["functools"])


def run(name: str, text: str, is_dry_run: bool, variables: str, is_deep: bool) -> int | str:
    """Gives the exit status, or the name of a module that is missing here."""
    if is_deep:
        cache_in_python()
    os.environ.update(json.loads(variables))
    linecache.cache[name] = (len(text), None, text.splitlines(keepends=True), name)
    sys.argv = [name]
    for stream, descriptor, mode, buffering in (("stdin", 0, "r", -1), ("stdout", 1, "w", -1), ("stderr", 2, "w", 1)):
        file = open(descriptor, mode, buffering, encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys).update({stream: file, f"__{stream}__": file})
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = name
    try:
        status = execute(name, text, is_dry_run, main)
    except ModuleNotFoundError as error:
        return error.name or ""
    atexit._run_exitfuncs()
    # Closes the files that it left open.
    vars(main).clear()
    for file in (sys.stdout, sys.__stdout__, sys.stderr):
        with contextlib.suppress(Exception):
            file.flush()
    return status
