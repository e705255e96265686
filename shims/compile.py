"""Checks the syntax of a solution, as the judge does before it runs one, and prints the interpreter's own path."""

import sys
import traceback


def main(path: str) -> int:
    with open(path, "rb") as source:
        try:
            compile(source.read(), path, "exec")
        except (SyntaxError, ValueError) as error:
            sys.stderr.writelines(traceback.format_exception_only(type(error), error))
            return 1
    print(sys.executable)
    return 0


sys.exit(main(sys.argv[1]))
