const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const n = numbers[0];
const dice = [];
for (let i = 0; i < n; i++) {
  dice.push(numbers.slice(1 + 6 * i, 7 + 6 * i));
}
const opposite = [5, 3, 4, 1, 2, 0];
let best = 0;
for (let first = 1; first <= 6; first++) {
  let bottom = first;
  let total = 0;
  for (let i = 0; i < n; i++) {
    const top = dice[i][opposite[dice[i].indexOf(bottom)]];
    let side = 0;
    for (let value = 1; value <= 6; value++) {
      if (value !== bottom && value !== top) side = value;
    }
    total += side;
    bottom = top;
  }
  best = Math.max(best, total);
}
console.log(best);
