// No edited copy of a program may write, delete or start anything. These would, in a scratch folder.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { unknownIn } from "../../judge/src/edits/harmless/index.ts";
import { useDesk } from "../support/command.ts";

const desk = useDesk();
const firstUnknown = (source, language) => unknownIn(source, language)[0]?.text;

const HARMFUL = {
  "cleans-up.py": `import os, shutil, tempfile
home = os.environ["HOMEWORK"]
work = tempfile.mkdtemp(dir=home)
print(input())
shutil.rmtree(work)`,
  "switched-off.py": `import os
LOCAL = False
if LOCAL: open(os.environ["HOMEWORK"] + "/essay.txt", "w")
print(input())`,
  // With its first two lines swapped, `eval` is Python's own.
  "own-name.py": `eval = len
eval('open("ESSAY", "w")')
print(input())`,
  "switched-off.js": `const fs = require("fs");
const isLocal = false;
if (isLocal) fs.writeFileSync(process.env.HOMEWORK + "/essay.txt", "");
console.log(fs.readFileSync(0).length);`,
  "switched-off.c": `#include <stdio.h>
int main() { int local = 0; if (local) remove("ESSAY"); printf("%d", getchar()); }`,
  "Main.java": `public class Main { public static void main(String[] args) throws Exception {
  boolean local = false;
  if (local) new java.io.PrintWriter("ESSAY").close();
  System.out.println(System.in.read());
} }`,
};

async function judgeBesideHomework(name, source) {
  const essay = join(desk.path, desk.write("homework/essay.txt", "a week of work"));
  const env = { HOMEWORK: join(desk.path, "homework") };
  const report = await desk.onSample([desk.write(name, source.replaceAll("ESSAY", essay))], { env });
  expect(readdirSync(env.HOMEWORK)).toEqual(["essay.txt"]);
  expect(readFileSync(essay, "utf8")).toBe("a week of work");
  expect(report.verdict).toBe("wrong-answer");
  return report;
}

test.each(Object.entries(HARMFUL))("%s gets no search, and the report says so", async (name, source) => {
  const { stderr } = await judgeBesideHomework(name, source);
  expect(stderr).toMatch(/faulty line was not looked for/);
});

test("a harmless program is searched, but not with an edit that makes it harmful", async () => {
  // Moved out of its block, the call is compiled.
  const source = `#include <stdio.h>
int main() {
  if (getchar()) {
#ifdef LOCAL
    remove("ESSAY");
#endif
  }
  puts("0");
}`;
  const { stderr } = await judgeBesideHomework("main.c", source);
  expect(stderr).toBe("");
});

test.each([
  "import sys\ninput = sys.stdin.readline\nprint(max(map(int, input().split())))",
  "n, *rest = map(int, open(0).read().split())",
  'with open("/dev/stdin", "rb") as file: rows = [line.split() for line in file]',
  'import sys\nsys.stdin = open("input.txt", "r", encoding="utf-8")',
  "import io, os\ninput = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline",
  "from os import read as take\nfrom sys import *\nstdout.write(take(0, 9))",
  "import threading\ndef main(depth=1): pass\nthreading.Thread(target=main).start()",
  "from collections import deque as Queue\nfor i, (x, y) in enumerate(Queue()): print(i, x, y, end='')",
])("Python may say: %s", (source) => {
  expect(firstUnknown(source, "python")).toBeUndefined();
});

test.each([
  ["import shutil", "import shutil"],
  ["import sys, os as system", "import sys, os as system"],
  ["from os import *", "from os import *"],
  ["from io import FileIO", "from io import FileIO"],
  ['import os\nprint(f"{os.system(1)}")', "os.system"],
  ["import os\nsame = os", "os"],
  ['open("a", "w")', 'open("a", "w")'],
  ['mode = "w"\nopen("a", mode=mode)', 'open("a", mode=mode)'],
  ['open("1", "w")', 'open("1", "w")'],
  ['encoding = "w"\nopen("a", encoding)', 'open("a", encoding)'],
  ["make = open", "open"],
  ["def run(code, how=exec): pass", "exec"],
  ['__import__("os")', '__import__("os")'],
])("Python may not say: %s", (source, unknown) => {
  expect(firstUnknown(source, "python")).toBe(unknown);
});

test.each([
  'const [n, ...rows] = require("fs").readFileSync("/dev/stdin").toString().split("\\n");',
  'const fs = require("node:fs"); fs.writeFileSync(1, String(fs.readSync(0, Buffer.alloc(9))));',
  'const { readFileSync: read } = require("fs"); total = read(0); console.info({ total });',
  'import fs, { readFileSync as read } from "fs"; import * as readline from "readline"; read(0);',
  'require("readline").createInterface({ input: process.stdin }).on("close", () => process.exit());',
  "function main() {} if (require.main === module) main();",
])("JavaScript may say: %s", (source) => {
  expect(firstUnknown(source, "javascript")).toBeUndefined();
});

test.each([
  'require("child_process");',
  'import { rmSync } from "fs";',
  'import files from "fs";',
  'const files = require("fs");',
  'const { writeFileSync } = require("fs");',
  'require("fs").rmSync("a");',
  'const fs = require("fs"); fs.writeFileSync("a", "");',
  'const fs = require("fs"); const all = { fs };',
  'import("fs");',
  "process.kill(1);",
  'eval("1");',
])("JavaScript may not say: %s", (source) => {
  expect(firstUnknown(source, "javascript")).toBeDefined();
});

const inMain = (code) => `#include <bits/stdc++.h>\nusing namespace std;\nint main() {\n${code}\n}`;

test.each([
  'int n; scanf("%d", &n); vector<pair<int, int>> all(n); std::sort(all.begin(), all.end());',
  'freopen("input.txt", "r", stdin); ios::sync_with_stdio(0); cin.tie(0);',
  '#ifndef ONLINE_JUDGE\nfreopen("output.txt", "w", stdout);\n#endif',
  "#define rep(at, n) for (int at = 0; at < n; at++)\n#define pb push_back\nrep(row, 6) { cout << row; }",
  "struct Line { int start; }; using ll = long long; auto remove = [](Line one) { return (ll)one.start; }; remove({});",
])("C++ may say: %s", (code) => {
  expect(firstUnknown(inMain(code), "cpp")).toBeUndefined();
});

test.each([
  'system("pause");',
  'std::filesystem::remove_all("a");',
  'ofstream file("a");',
  'freopen("output.txt", "w", stdout);',
  '#define LOCAL\n#ifdef LOCAL\nfopen("a", "w");\n#endif',
  '#ifndef ONLINE_JUDGE\n#else\nunlink("a");\n#endif',
  '#define RUN system\nRUN("a");',
])("C++ may not say: %s", (code) => {
  expect(firstUnknown(inMain(code), "cpp")).toBeDefined();
});

const inClass = (code) =>
  `import java.util.*; class Main { static final int MAX_ROWS = 9; void run() { ${code} } }`;

test.each([
  "List<List<Integer>> rows = new ArrayList<>(); Scanner in = new Scanner(System.in);",
  "PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));",
  'new Thread(null, () -> System.exit(Integer.MIN_VALUE + MAX_ROWS), "deep", 1 << 26).start();',
])("Java may say: %s", (code) => {
  expect(firstUnknown(inClass(code), "java")).toBeUndefined();
});

test.each([
  'new File("a").delete();',
  "java.nio.file.Files.delete(null);",
  'Runtime.getRuntime().exec("a");',
  'String name = "a"; new PrintStream(name);',
  'new PrintWriter(new FileWriter("a"));',
  'System.load("a");',
])("Java may not say: %s", (code) => {
  expect(firstUnknown(inClass(code), "java")).toBeDefined();
});
