const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const n = numbers[0];
const lines = [];
for (let i = 0; i < n; i++) {
  lines.push({ x: numbers[1 + 2 * i], y: numbers[2 + 2 * i] });
}
lines.sort((a, b) => (a.x === b.x ? b.y - a.y : a.x - b.x));
let total = lines[0].y - lines[0].x;
let end = lines[0].y;
for (let i = 1; i < n; i++) {
  const x = lines[i].x;
  const y = lines[i].y;
  if (x === lines[i - 1].x) continue;
  if (x >= end) {
    total += y - x;
    end = y;
  } else if (x < end && y > end) {
    total += y - end;
    end = y;
  }
}
console.log(total);
