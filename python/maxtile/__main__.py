"""Runs the program that was installed with this package, whether or not it is on the PATH."""

from __future__ import annotations

import os
import signal
import sys
from importlib.metadata import distributions
from pathlib import Path
from typing import NoReturn

NAME = "maxtile.exe" if sys.platform == "win32" else "maxtile"


def find_program() -> Path | None:
    """The installer's record names the program, so another installation's is never taken for it."""
    site = Path(__file__).parent.parent
    # `pip install --target` moves the program here after it has written the record.
    moved = site / "bin" / NAME
    recorded = [
        Path(file.locate())
        for distribution in distributions(name="maxtile", path=[str(site)])
        for file in distribution.files or []
        if file.name == NAME
    ]
    return next((path.resolve() for path in [moved, *recorded] if path.is_file()), None)


def run(command: list[str]) -> NoReturn:
    if sys.platform == "win32":
        import ctypes
        import subprocess

        # Windows cannot replace a process. The console sends Ctrl-C to both, and the program answers it.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        # Many Pythons turn a status of 2^31 or more into -1, unless it is given as a signed number.
        sys.exit(ctypes.c_int32(subprocess.call(command)).value)
    else:
        # Python ignores these, which the program and the solutions that it runs would inherit.
        for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(ignored, signal.SIG_DFL)
        os.execv(command[0], command)


def main() -> NoReturn:
    program = find_program()
    if program is None:
        # The message catalogues are in the program that is missing.
        print("error: the maxtile program is missing. Install maxtile again.", file=sys.stderr)
        print("오류: maxtile 실행 파일이 없습니다. maxtile을 다시 설치해 주세요.", file=sys.stderr)
        sys.exit(2)
    run([str(program), *sys.argv[1:]])


if __name__ == "__main__":
    main()
