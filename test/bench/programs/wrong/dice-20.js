const input = require('fs').readFileSync(0).toString().trim().split('\n');
const n = Number(input[0]);
const dices = input.slice(1).map((line) => line.trim().split(' ').map(Number));
const opposite = [5, 3, 4, 1, 2, 0];

const sums = [];
for (let first = 1; first <= 6; first++) {
  let bottom = first;
  let sum = 0;
  for (let i = 0; i < n; i++) {
    const top = dices[i][opposite[dices[i].indexOf(bottom)]];
    sum += Math.max(...dices[i].filter((v) => v !== top && v !== bottom));
    bottom = top;
  }
  sums.push(sum);
}

sums.sort();
console.log(sums[5]);
