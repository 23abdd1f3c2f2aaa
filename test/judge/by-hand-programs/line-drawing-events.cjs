const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const n = numbers[0];
const events = [];
for (let i = 0; i < n; i++) {
  events.push({ at: numbers[1 + 2 * i], change: 1 });
  events.push({ at: numbers[2 + 2 * i], change: -1 });
}
events.sort((a, b) => a.at - b.at || a.change - b.change);
let total = 0;
let depth = 0;
let start = 0;
for (const event of events) {
  if (depth === 0) start = event.at;
  depth += event.change;
  if (depth === 0) total += event.at - start;
}
console.log(total);
