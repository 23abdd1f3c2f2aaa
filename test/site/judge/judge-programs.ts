// Programs as students write them. Most are dice programs, since those pass every case in a moment.

/** Defines `best(dice)`. */
const PYTHON_DICE = `def best(dice):
    totals = []
    for bottom in range(1, 7):
        total = 0
        for die in dice:
            top = die[[5, 3, 4, 1, 2, 0][die.index(bottom)]]
            total += max(number for number in die if number != top and number != bottom)
            bottom = top
        totals.append(total)
    return max(totals)
def of(text):
    return best([list(map(int, line.split())) for line in text.strip().splitlines()[1:]])
`;

const NODE_DICE = `function of(text) {
  const dice = String(text).trim().split("\\n").slice(1).map((line) => line.split(" ").map(Number));
  return Math.max(...[1, 2, 3, 4, 5, 6].map((bottom) => dice.reduce((total, die) => {
    const top = die[[5, 3, 4, 1, 2, 0][die.indexOf(bottom)]];
    total += Math.max(...die.filter((number) => number !== top && number !== bottom));
    bottom = top;
    return total;
  }, 0)));
}
`;

/** `of(text)` gives the answer for a whole input. It follows JavaScript, so that line numbers are easy to see. */
export const python = (main) => `${PYTHON_DICE}${main}\n`;
export const node = (main) => `${main}\n${NODE_DICE}`;

export const RIGHT_PYTHON = python(`import sys
input = sys.stdin.readline
print(best([list(map(int, input().split())) for _ in range(int(input()))]))`);

export const RIGHT_NODE = node(`console.log(of(require("fs").readFileSync(0, "utf8")));`);

export const LINES_PYTHON = `import sys
input = sys.stdin.readline
lines = sorted(tuple(map(int, input().split())) for _ in range(int(input())))
total, reach = 0, -10**9
for start, end in lines:
    total += max(0, end - max(start, reach))
    reach = max(reach, end)
print(total)
`;

/** It forgets that a segment may lie inside the one before. */
export const WRONG_PYTHON = LINES_PYTHON.replace("reach = max(reach, end)", "reach = end");

/** Each picks one of its ways by the input, so that one judging tries them all. */
export const RIGHT = {
  "Python's ways to read": python(`import io, mmap, os, sys, fileinput
ways = [
    lambda: "\\n".join([count := input()] + [input() for _ in range(int(count))]),
    sys.stdin.read,
    sys.stdin.buffer.read,
    lambda: "".join(sys.stdin),
    lambda: "".join(fileinput.input()),
    lambda: open(0).read(),
    lambda: open("/dev/stdin").read(),
    lambda: os.read(0, os.fstat(0).st_size),
    lambda: mmap.mmap(0, 0, access=mmap.ACCESS_READ).read(),
]
if __name__ == "__main__":
    print(of(ways[sum(os.pread(0, 99, 0)[::5]) % len(ways)]()))`),

  "Python's ways to print and end": python(`import atexit, io, os, sys
answer = of(sys.stdin.read())
way = answer % 8
if way == 0: print(answer); exit()
if way == 1: sys.stdout.write(str(answer)); sys.exit(0)
if way == 2: os.write(1, b"%d" % answer); os._exit(0)
if way == 3: write = open(1, "w").write; write(str(answer)); quit()
if way == 4: atexit.register(print, answer); raise SystemExit
if way == 5: sys.stdout = io.TextIOWrapper(sys.stdout.detach()); print(answer); exit(0)
if way == 6: print("debug\\n" * 1000, file=sys.stderr); print(answer); sys.stdout.close(); exit()
open("/dev/stdout", "w").write(str(answer))`),

  "Python that leaves things behind": python(`# -*- coding: cp949 -*- 주사위 쌓기
import builtins, collections, decimal, io, os, sys
print(of(sys.stdin.read()))
assert not hasattr(collections, "seen") and not os.path.exists("/tmp/seen") and "seen" not in globals()
assert sys.getrecursionlimit() == 1000 and decimal.getcontext().prec == 28 and sys.maxsize > 2**62
seen = collections.seen = open("/tmp/seen", "w")
decimal.getcontext().prec = 3
sys.setrecursionlimit(50)
os.chdir("/tmp")
sys.stdout.flush()
sys.stdin = sys.stdout = io.StringIO()
builtins.max = min`),

  "Python that recurses to its limit": python(`import sys
text = sys.stdin.read()
depth = 10 * len(text.splitlines()) + 100
answer = of(text)
sys.setrecursionlimit(depth + 2)
def down(left):
    if left: down(left - 1)
    print(answer)
    sys.exit()
down(depth)`),

  "Python with a thread for its deep stack": python(`import sys, threading
text = sys.stdin.read()
def down(left):
    return left and down(left - 1)
def main():
    print(of(text) + down(5000))
    sys.exit(1)
class Main(threading.Thread):
    def run(self): self.answer = of(text)
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
if of(text) % 2: threading.Thread(target=main).start()
else: thread = Main(); thread.start(); thread.join(); print(thread.answer)`),

  "Node's ways to read": node(`#!/usr/bin/env node
const { start } = require("repl");
const fs = require("node:fs"), readline = require("readline");
const size = fs.fstatSync(0).size, lines = [];
const print = (text) => console.log(of(text));
const ways = [
  () => print(fs.readFileSync(process.platform === "linux" ? "/dev/stdin" : __dirname + "/input.txt").toString()),
  () => print(fs.readFileSync(require("path").basename(__filename) && "./dev/stdin", { encoding: "utf-8" })),
  () => fs.readFile(process.stdin.fd, "utf8", (_, text) => print(text)),
  () => { const all = Buffer.alloc(size); for (let at = 0; at < size; ) at += fs.readSync(0, all, at, Math.min(99, size - at)); print(all); },
  () => readline.createInterface({ input: process.stdin, output: process.stdout })
    .on("line", (line) => lines.push(line)).on("close", () => { print(lines.join("\\n")); process.exit(); }),
  () => { const rl = readline.createInterface(fs.createReadStream("/dev/stdin"));
    rl.on("line", (line) => lines.push(line) > lines[0] && (print(lines.join("\\n")), rl.close())); },
  async () => { for await (const line of readline.createInterface({ input: process.stdin })) lines.push(line); print(lines.join("\\n")); },
  () => process.stdin.setEncoding("utf8").on("data", (chunk) => lines.push(chunk)).on("end", () => print(lines.join(""))),
  async () => { for await (const chunk of process.stdin) lines.push(chunk); print(Buffer.concat(lines)); },
  () => process.stdin.on("readable", () => lines.push(process.stdin.read() ?? "")).on("end", () => print(lines.join(""))),
  async () => print((await import("fs")).readFileSync(0)),
];
if (require.main === module) ways[size % ways.length]();`),

  "a Node module, and its ways to print and end": node(`import fs, { readFileSync as read } from "node:fs";
import * as os from "os"
import { off } from "process";
const answer = await of(read(0));
export const ways = [
  () => console.log("%d", answer),
  () => process.stdout.write(answer + os.EOL, () => process.exit(0)),
  () => fs.writeSync(1, BigInt(answer).toString()),
  () => setTimeout(() => console.log(answer), 5),
  () => process.on("exit", () => fs.writeFileSync("/dev/stdout", String(answer))),
  () => { console.error([1n]); console.log(answer); try { process.exit(); } catch {} console.log("more"); },
];
ways[answer % ways.length]();`),

  "Node that leaves things behind": node(`if (typeof seen !== "undefined" || [].last) throw new Error("seen");
name = location = close = seen = [of(require("fs").readFileSync(0))];
Array.prototype.last = function () { return this[this.length - 1]; };
console.log(Math.min(name.last(), location.last()));
Math.max = Math.min;`),
};

const LINES_NODE = `const [, ...lines] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((line) => line.split(" ").map(Number));
lines.sort((a, b) => a[0] - b[0]);
let total = 0, reach = -1e9;
for (const [start, end] of lines) {
  total += Math.max(0, end - Math.max(start, reach));
  reach = Math.max(reach, end);
}
console.log(total);
`;

/** By file name: the problem, the source, the verdict, and perhaps words of its cause. */
export const FAILING = {
  "nested.py": [2170, WRONG_PYTHON, "wrong-answer", "where the previous segment ended"],
  "prompt.py": [
    2170,
    LINES_PYTHON.replace("print(total)", 'print("답:", total)'),
    "wrong-answer",
    "one whole number alone",
  ],
  "second-row.py": [2170, LINES_PYTHON.replace("print(", "lines[1]\nprint("), "crash"],
  "file.py": [2170, LINES_PYTHON.replace("input =", 'sys.stdin = open("input.txt")\ninput ='), "cannot-run"],
  "syntax.py": [2170, LINES_PYTHON.replace("lines:", "lines"), "cannot-run"],
  "status.py": [2116, `${RIGHT_PYTHON}sys.exit(3)`, "crash"],
  "five-bottoms.py": [2116, RIGHT_PYTHON.replace("range(1, 7)", "range(1, 6)"), "wrong-answer"],
  "nested.js": [
    2170,
    LINES_NODE.replace("Math.max(reach, end)", "end"),
    "wrong-answer",
    "lie inside another",
  ],
  "from-zero.js": [2170, LINES_NODE.replace("-1e9", "0"), "wrong-answer"],
  "bigint.js": [2170, LINES_NODE.replace("log(total)", "log([BigInt(total)], { a: -0 })"), "wrong-answer"],
  "second-row.js": [2170, LINES_NODE.replace("let total", "lines[1][0];\nlet total"), "crash"],
  "misspelt.js": [2170, LINES_NODE.replace("readFileSync", "readFilesync"), "cannot-run"],
  "one-chunk.js": [
    2116,
    node(`process.stdin.once("data", (text) => console.log(of(text)));`),
    "wrong-answer",
  ],
};

/** Each may be right, or may fail for a reason that a browser cannot show. With the words that say why. */
export const UNDECIDED = {
  "Python that waits for what its thread sends": [
    python(`import queue, threading
answers = queue.Queue()
threading.Thread(target=lambda: answers.put(of(open(0).read()))).start()
print(answers.get())`),
    "threads side by side",
  ],
  "two threads in Python": [
    "import threading\nfor _ in range(2): threading.Thread(target=input).start()",
    "threads side by side",
  ],
  numpy: [python("import numpy\nprint(of(open(0).read()))"), "No module named 'numpy'"],
  "Python recursion through C": [
    python(`import functools, sys
sys.setrecursionlimit(10**6)
down = functools.lru_cache(None)(lambda left: left and down(left - 1))
print(of(open(0).read()) + down(20000))`),
    "stack is full",
  ],
  "Python that eats memory": ["input()\nheld = []\nwhile True: held.append([0] * 10**7)", "more memory"],
  "JavaScript recursion": [
    `const down = (left) => left && down(left - 1) + 0;\ntry { down(1e5); } catch (error) { console.log(error); }`,
    "stack is full",
  ],
  "a part of Node that is missing": ['require("child_process").execSync("cat");', "child_process.execSync"],
  "a value of Node's that is missing": [
    "console.log(process.version.length + process.pid);",
    "process.version",
  ],
  "a file that JavaScript writes": ['require("fs").writeFileSync("log.txt", "");', "log.txt"],
  "JavaScript that eats memory": [
    "const held = [];\nfor (;;) held.push(new Int32Array(1e7));",
    "more memory",
  ],
};
