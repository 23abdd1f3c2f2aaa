const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const n = numbers[0];
const dice = [];
for (let i = 0; i < n; i++) {
  dice.push(numbers.slice(1 + 6 * i, 7 + 6 * i));
}
const opposite = [5, 3, 4, 1, 2, 0];
let totals = [0, 0, 0, 0, 0, 0, 0];
for (const die of dice) {
  const next = [0, 0, 0, 0, 0, 0, 0];
  for (let face = 0; face < 6; face++) {
    let side = Math.max(die[0], die[5], die[1], die[3]);
    if (face === 0 || face === 5) side = Math.max(die[1], die[2], die[3], die[4]);
    if (face === 1 || face === 3) side = Math.max(die[0], die[2], die[4], die[5]);
    next[die[opposite[face]]] = totals[die[face]] + side;
  }
  totals = next;
}
let best = 0;
for (let top = 1; top <= 6; top++) {
  best = Math.max(best, totals[top]);
}
console.log(best);
