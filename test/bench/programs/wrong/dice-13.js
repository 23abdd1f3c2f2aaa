const fs = require('fs');
const input = fs.readFileSync(0).toString().trim().split('\n');

const N = Number(input[0]);
const dices = input.slice(1, N + 1).map((row) => row.trim().split(' ').map(Number));
const opposite = [5, 3, 4, 1, 2, 0];

const getTotal = (start) => {
  let bottom = start;
  let total = 0;
  for (const dice of dices) {
    const top = dice[opposite[dice.indexOf(bottom)]];
    const sides = dice.filter((v) => v !== top && v !== bottom);
    total += Math.max(...sides);
    bottom = top;
  }
  return total;
};

const totals = [1, 2, 3, 4, 5, 6].map(getTotal);
totals.sort();
console.log(totals[totals.length - 1]);
