// Usage: stopwatch.cjs RUNS INPUT_FILE COMMAND... Prints each run's time and output as JSON.
// It is a small process of its own, because starting a child from a large one is slow and would be charged to the child.
const { spawnSync } = require("node:child_process");
const { closeSync, openSync } = require("node:fs");

const [runs, inputFile, command, ...args] = process.argv.slice(2);
const results = Array.from({ length: Number(runs) }, () => {
  const stdin = openSync(inputFile, "r");
  const started = performance.now();
  const { stdout, stderr } = spawnSync(command, args, { stdio: [stdin, "pipe", "pipe"], encoding: "utf8" });
  const ms = performance.now() - started;
  closeSync(stdin);
  return { ms, stdout, stderr };
});
console.log(JSON.stringify(results));
