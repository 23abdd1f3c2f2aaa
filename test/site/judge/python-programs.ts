// Programs that show how Python behaves. The page must print what the real one prints, and end as it ends.

export const PYTHON_PROGRAMS = {
  "ways to read": `import fileinput, mmap, os, sys
ways = [
    input,
    lambda: sys.stdin.read(),
    lambda: sys.stdin.buffer.read(),
    lambda: list(sys.stdin),
    lambda: list(fileinput.input()),
    lambda: open(0, closefd=False).read(),
    lambda: open("/dev/stdin").read(),
    lambda: os.read(0, os.fstat(0).st_size),
    lambda: mmap.mmap(0, 0, access=mmap.ACCESS_READ).read(),
]
if __name__ == "__main__":
    for way in ways:
        print(repr(way()))
        sys.stdin.seek(0)
        os.lseek(0, 0, 0)`,

  "Korean, and an exit status": 'import sys\nprint("답:", input(), end="")\nsys.exit(3)',
  "a message for exit": 'input()\nprint(1)\nexit("why")',
  "an exit that flushes nothing": 'import os\nprint("lost")\nos.write(1, b"kept")\nos._exit(0)',
  "a file that only its method holds": 'write = open(1, "w").write\nwrite("1")\nquit()',
  "a file that nothing holds": 'open("/dev/stdout", "w").write("1")',
  "an exit handler": "import atexit\natexit.register(print, 1)\nraise SystemExit",
  "a new wrapper": "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(1)",
  "what templates ask of the streams": `import sys
for file in sys.stdin, sys.stdout, sys.stderr:
    print(file.fileno(), file.mode, file.buffer.mode, file.encoding)`,
  "a closed output": 'import sys\nprint("debug\\n" * 1000, file=sys.stderr)\nprint(1)\nsys.stdout.close()',

  "recursion to its very limit": `import sys
sys.setrecursionlimit(100_000)
def down(depth):
    try:
        return down(depth + 1)
    except RecursionError:
        return depth
def leave(left):
    if left: leave(left - 1)
    sys.exit()
print(down(0))
leave(99_000)`,

  "a thread for its deep stack": `import sys, threading
def down(left):
    return left and down(left - 1)
def main():
    print(input(), down(5000))
    sys.exit(1)
class First(threading.Thread):
    def run(self): self.result = down(5000)
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
first = First()
first.start()
first.join()
print(first.result)
threading.Thread(target=main).start()`,
};

/** The whole of a traceback that has only these lines of the program. */
export function traceback(lines, error) {
  const frames = lines.map((line) => ` {2}File "main.py", line ${line}, .*\n( {4}.*\n)*`);
  return new RegExp(`^Traceback.*\n${frames.join("")}${error}.*$`);
}

/** Each crashes, with this error output. */
export const PYTHON_ERRORS = [
  ["input()\ndef f():\n    return 1 // 0\nf()", traceback([4, 3], "ZeroDivisionError")],
  ["input()\ndef f(): f()\nf()", /line 2.*RecursionError: maximum recursion depth/s],
  ["import time\ninput()\ntime.sleep(None)", traceback([3], "TypeError")],
  ["print(1)\nif True\n", /^File "main.py", line 2.*SyntaxError/s],
  ["\nimport sy", traceback([2], "ModuleNotFoundError")],
  ["import numpy", traceback([1], "ModuleNotFoundError")],
  ["import msvcrt", traceback([1], "ModuleNotFoundError")],
  ["import os.pth", traceback([1], "ModuleNotFoundError")],
  ["from collections import dequ", traceback([1], "ImportError")],
];

/** Each meets a limit of the browser. With the words that say which. */
export const PYTHON_LIMITS = [
  [
    `import queue, threading
lines = queue.Queue()
threading.Thread(target=lambda: lines.put(input())).start()
print(lines.get())`,
    "threads side by side",
  ],
  ["import threading\nfor _ in range(2): threading.Thread(target=input).start()", "threads side by side"],
  ["import asyncio", "does not have"],
  ["from __pypy__ import builders", "does not have"],
  ["import os\nos.fork()", "does not have"],
  ["[0] * 2**32", "32 bits"],
  [
    `import functools, sys
sys.setrecursionlimit(10**6)
down = functools.lru_cache(None)(lambda left: left and down(left - 1))
down(20000)`,
    "stack is full",
  ],
];

/** Large lists fill most of it quickly. The last small one leaves no room even for a traceback. */
export const FILLS_MEMORY = `held = [None] * 10**6
count = 0
for size in [10**7, 10**4, 1]:
    try:
        while True:
            held[count] = [0] * size
            count += 1
    except MemoryError:
        if size == 1: raise`;
