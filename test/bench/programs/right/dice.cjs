const [, ...rows] = require("node:fs").readFileSync(0, "utf8").trim().split("\n");
const dice = rows.map((row) => row.split(" ").map(Number));
const OPPOSITE = [5, 3, 4, 1, 2, 0];
let best = 0;
for (let first = 1; first <= 6; first++) {
  let [total, bottom] = [0, first];
  for (const die of dice) {
    const top = die[OPPOSITE[die.indexOf(bottom)]];
    total += Math.max(...die.filter((side) => side !== top && side !== bottom));
    bottom = top;
  }
  best = Math.max(best, total);
}
console.log(best);
