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

/** Each fails if it meets anything that its run on an earlier case has left behind. */
export const UNTIDY_PYTHON = python(`# -*- coding: cp949 -*- 주사위 쌓기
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
builtins.max = min`);

export const UNTIDY_NODE = node(`if (typeof seen !== "undefined" || [].last) throw new Error("seen");
name = location = close = seen = [of(require("fs").readFileSync(0))];
Array.prototype.last = function () { return this[this.length - 1]; };
console.log(Math.min(name.last(), location.last()));
Math.max = Math.min;`);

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
  "nested.py": [2170, WRONG_PYTHON, "wrong-answer", "Line 7"],
  "file.py": [2170, LINES_PYTHON.replace("input =", 'sys.stdin = open("input.txt")\ninput ='), "cannot-run"],
  "from-zero.js": [2170, LINES_NODE.replace("-1e9", "0"), "wrong-answer", "Line 3"],
  "misspelt.js": [2170, LINES_NODE.replace("readFileSync", "readFilesync"), "cannot-run"],
};
