const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const n = numbers[0];
const dice = [];
for (let i = 0; i < n; i++) {
  dice.push(numbers.slice(1 + 6 * i, 7 + 6 * i));
}
function topOf(die, bottom) {
  if (die[0] === bottom) return die[5];
  if (die[1] === bottom) return die[3];
  if (die[2] === bottom) return die[4];
  if (die[3] === bottom) return die[1];
  if (die[4] === bottom) return die[2];
  return die[0];
}
function sideOf(bottom, top) {
  if (bottom !== 6 && top !== 6) return 6;
  if (bottom !== 5 && top !== 5) return 5;
  return 4;
}
let best = 0;
for (let first = 1; first < 7; first++) {
  let bottom = first;
  let total = sideOf(topOf(dice[0], first), first);
  for (let i = 1; i < n; i++) {
    const top = topOf(dice[i], bottom);
    total += sideOf(bottom, top);
    bottom = top;
  }
  best = Math.max(best, total);
}
console.log(best);
