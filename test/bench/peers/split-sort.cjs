// Line drawing as it is usually written in JavaScript: split the text, sort an array of pairs. It checks nothing.
const [, ...segments] = require("node:fs")
  .readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" ").map(Number));
segments.sort((a, b) => a[0] - b[0]);

let total = 0;
let reach = Number.NEGATIVE_INFINITY;
for (const [start, end] of segments) {
  if (end <= reach) continue;
  total += end - Math.max(start, reach);
  reach = end;
}
console.log(total);
