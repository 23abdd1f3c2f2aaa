const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const n = numbers[0];
const dice = [];
for (let i = 0; i < n; i++) {
  dice.push(numbers.slice(1 + 6 * i, 7 + 6 * i));
}
const opposite = [5, 3, 4, 1, 2, 0];
let best = 0;
for (let first = 0; first < 6; first++) {
  let top = dice[0][first];
  let total = 0;
  for (let i = 0; i < n; i++) {
    let face = 0;
    for (let j = 0; j < 6; j++) {
      if (dice[i][j] === top) face = j;
    }
    let side = 0;
    for (let j = 0; j < 6; j++) {
      if (j === face || j === opposite[face]) continue;
      if (dice[i][j] > side) side = dice[i][j];
    }
    total += side;
    top = dice[i][opposite[face]];
  }
  if (total > best) best = total;
}
console.log(best);
