const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const n = numbers[0];
const lines = [];
for (let i = 0; i < n; i++) {
  lines.push({ x: numbers[1 + 2 * i], y: numbers[2 + 2 * i] });
}
lines.sort((a, b) => a.x - b.x || a.y - b.y);
let total = 0;
let reach = -1000000000;
for (let i = 0; i < n; i++) {
  if (lines[i].y <= reach) continue;
  total += lines[i].y - Math.max(lines[i].x, reach);
  reach = lines[i].y;
}
console.log(total);
