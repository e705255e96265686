import atexit
import builtins
import math
import os
import sys

mood = input()
math.runs = getattr(math, "runs", 0) + 1
if mood == "count":
    print(max(math.runs, len(os.listdir()) + 1, sys.getrecursionlimit() // 1000), os.environ.get("MOOD", "none"))
elif mood == "spoil":
    builtins.max = None
    os.environ["MOOD"] = "spoilt"
    sys.setrecursionlimit(9000)
    sys.stdout = sys.stderr
    open(0).close()
elif mood == "throw":
    raise ValueError("on purpose")
elif mood == "write":
    with open("output.txt", "w") as file:
        file.write("16")
elif mood == "exit":
    print("so far")
    sys.exit(7)
elif mood == "later":
    atexit.register(print, "later")
while mood == "loop":
    pass
