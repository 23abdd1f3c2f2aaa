const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const n = numbers[0];
const lines = [];
for (let i = 0; i < n; i++) {
  lines.push({ x: numbers[1 + 2 * i], y: numbers[2 + 2 * i] });
}
lines.sort((a, b) => a.x - b.x);
let total = 0;
let start = lines[0].x;
let end = lines[0].y;
for (let i = 1; i < n; i++) {
  if (lines[i].x <= end) {
    end = Math.max(end, lines[i].y);
  } else {
    total += end - start;
    start = lines[i].x;
    end = lines[i].y;
  }
}
total += end - start;
console.log(total);
